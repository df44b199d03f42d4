"""Bounds all the guesses with the same multiset of symbols at once, for the least total.

A position of n secrets costs at least 3n less what its guess *saves*: one for each part that it
makes, and two for a hit. A guess's *total*, its blacks plus its whites, depends only on its
multiset, and the secrets of one total can be told apart only by their blacks. That bounds the
parts, nearly always to within one of the truth, and 5 pegs have 30 to 40 codes to a multiset.
"""

from typing import Any

import numpy as np

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.lanes import (
    WIDTH,
    count_equal,
    greatest,
    larger,
    load,
    ones_in,
    smaller,
    splat,
    store,
)
from masterbrain._strategy.kernels.layout import Ints
from masterbrain._strategy.kernels.state import PEG_BITS, Stack, Tables


@inlined
def answer_to(tables: Tables, guess: int, secret: int) -> Any:
    """As in `truths`, for packed codes, with no wait for memory."""
    wrong = ones_in((guess ^ secret) + tables.low_bits & tables.high_bits)
    total = tables.totals[np.uint32(guess >> PEG_BITS), np.uint32(secret >> PEG_BITS)]
    return np.uint8((tables.board.pegs - wrong) * tables.board.pegs + total)


@inlined
def bound_parts(tables: Tables, stack: Stack, secrets: Ints) -> int:
    """Fill `stack.most_parts` for up to 255 secrets, and return the most of all."""
    blocks, most = len(stack.most_parts) // WIDTH, splat(0)
    for block in range(blocks):
        parts = splat(0)
        for total in range(0, len(tables.splits), 2):  # two sums are what most registers hold
            a = b = splat(0)
            for secret in secrets:
                totals = load(tables.totals, (secret >> PEG_BITS) * blocks + block)
                a = count_equal(a, totals, splat(total))
                b = count_equal(b, totals, splat(total + 1))
            parts = parts + smaller(a, load(tables.splits[total], block))
            parts = parts + smaller(b, load(tables.splits[total + 1], block))
        store(stack.most_parts, block, parts)
        most = larger(most, parts)
    stack.work[0] += len(secrets) * len(stack.most_parts)
    result: int = greatest(most)
    return result
