"""The partition kernel: how one block of guesses splits a position, and what each split costs."""

from typing import NamedTuple

import numpy as np

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.lanes import (
    MOST_IN_A_BYTE,
    WIDTH,
    Bytes,
    Lanes,
    bits_set,
    count_equal,
    empty_lines,
    if_equal,
    larger,
    least,
    load,
    smaller,
    splat,
    store,
)
from masterbrain._strategy.kernels.layout import Board, Floats, Guesses, Ints
from masterbrain._strategy.kernels.references import by_reference

# How the sizes of the parts make a cost.
LARGEST, EMPTY, SQUARES, FROM_TABLE, NONE = range(5)


@by_reference
class Costing(NamedTuple):
    """A one-step method, in the form that kernels read."""

    kind: int
    table: Floats  # for `FROM_TABLE`, the cost of a part by its size
    weights: Floats  # for each position, the weight of a secret by the lies used, and then a 0
    parts: int  # how many answers count; the winning one is last, and may be left out
    consistent: bool


@by_reference
class Scratch(NamedTuple):
    answers: Bytes  # a line for each secret
    tallies: Bytes  # a line for each answer, and a few to spare
    sizes: Floats  # a line for each answer
    costs: Floats
    secrets: Ints  # of the current position, by the lies used
    ends: Ints  # where each number of lies ends among those
    candidates: Guesses  # the possible secrets, laid out as guesses
    hit_weights: Floats  # zeros, then for each candidate the weight that all parts lose to its hit
    scorings: Ints


def scratch_for(board: Board, secrets: int, levels: int) -> Scratch:
    blocks = secrets // WIDTH + 1
    planes = empty_lines(blocks, board.features.shape[1])
    return Scratch(
        answers=empty_lines(MOST_IN_A_BYTE),
        tallies=empty_lines(len(board.answers) + 4),
        sizes=np.zeros((len(board.answers), WIDTH)),
        costs=np.empty(WIDTH),
        secrets=np.empty(secrets, np.int64),
        ends=np.empty(levels, np.int64),
        candidates=Guesses(
            codes=np.empty(secrets, np.int64), planes=planes, common=np.zeros(blocks, np.int64)
        ),
        hit_weights=np.zeros((blocks + 1, WIDTH)),
        scorings=np.zeros(1, np.int64),
    )


@inlined
def cost_block(
    board: Board,
    planes: Bytes,
    costing: Costing,
    weights: Floats,
    base: float,
    hit_weights: Floats,
    best: float,
    scratch: Scratch,
) -> bool:
    """Says whether any guess costs less than `best`; if so, `scratch.costs` has every cost."""
    size = scratch.ends[-1]
    if costing.kind == EMPTY and board.pegs < 8:
        return _store_if_better(_empty_parts(board, planes, size, scratch), best, scratch)
    largest, start = splat(0), 0
    for level in range(len(scratch.ends)):
        while start < scratch.ends[level]:
            end = min(start + MOST_IN_A_BYTE, scratch.ends[level])
            _tally(board, planes, start, end, scratch)
            if costing.kind == LARGEST and size <= MOST_IN_A_BYTE:
                for part in range(costing.parts):
                    largest = larger(largest, load(scratch.tallies, part))
                return _store_if_better(largest, best, scratch)
            gain, kept = weights[level] - weights[level + 1], 1.0 if start else 0.0
            for part in range(costing.parts):
                sizes, tally = scratch.sizes[part], scratch.tallies[part]
                for lane in range(WIDTH):
                    sizes[lane] = kept * sizes[lane] + gain * tally[lane]
            start = end
    return _cost_of_sizes(costing, base, hit_weights, best, scratch)


@inlined
def _matches_of_symbol(board: Board, planes: Bytes, secret: int, peg: int) -> Lanes:
    """What this peg's symbol adds to the total, if it is the first of that symbol in the secret."""
    guessed = load(planes, board.pegs + board.features[secret, peg])
    held = splat(board.copies[secret, peg])
    return smaller(guessed, held)


@inlined
def answers_to_block(board: Board, planes: Bytes, secret: int) -> Lanes:
    per_black, blacks, total = splat(board.pegs), splat(0), splat(0)
    for peg in range(board.pegs):
        symbol = splat(board.features[secret, peg])
        blacks = if_equal(load(planes, peg), symbol, blacks + per_black, blacks)
        total = total + _matches_of_symbol(board, planes, secret, peg)
    return blacks + total


@inlined
def _tally(board: Board, planes: Bytes, start: int, end: int, scratch: Scratch) -> None:
    """Fill `scratch.tallies`: for each answer and guess, how many of these secrets give it."""
    for i in range(start, end):
        store(scratch.answers, i - start, answers_to_block(board, planes, scratch.secrets[i]))
    last = len(board.answers) - 1
    for part in range(0, last + 1, 2):  # two sums at a time are what most registers hold
        is_a, is_b = splat(board.answers[part]), splat(board.answers[min(part + 1, last)])
        a = b = splat(0)
        for i in range(end - start):
            answer = load(scratch.answers, i)
            a, b = count_equal(a, answer, is_a), count_equal(b, answer, is_b)
        store(scratch.tallies, part, a)
        store(scratch.tallies, part + 1, b)


@inlined
def _empty_parts(board: Board, planes: Bytes, size: int, scratch: Scratch) -> Lanes:
    """Count each guess's empty parts, with a bit for each (total, blacks) that occurs."""
    seen = scratch.tallies
    for total in range(board.pegs + 1):
        store(seen, total, splat(0))
    for i in range(size):
        secret, bit, totals = scratch.secrets[i], splat(1), splat(0)
        for peg in range(board.pegs):
            bit = if_equal(load(planes, peg), splat(board.features[secret, peg]), bit + bit, bit)
            totals = totals + _matches_of_symbol(board, planes, secret, peg)
        for total in range(board.pegs + 1):
            before = load(seen, total)
            store(seen, total, if_equal(totals, splat(total), before | bit, before))
    empty = splat(len(board.answers))
    for total in range(board.pegs + 1):
        empty = empty - bits_set(load(seen, total))
    return empty


@inlined
def _store_if_better(costs: Lanes, best: float, scratch: Scratch) -> bool:
    if least(costs) >= best:
        return False
    store(scratch.tallies, 0, costs)
    for lane in range(WIDTH):
        scratch.costs[lane] = scratch.tallies[0, lane]
    return True


@inlined
def _cost_of_sizes(  # noqa: C901 (a plain loop for each kind of cost, so that each vectorizes)
    costing: Costing, base: float, hit_weights: Floats, best: float, scratch: Scratch
) -> bool:
    costs = scratch.costs
    for lane in range(WIDTH):
        costs[lane] = 0
    for part in range(costing.parts):
        sizes = scratch.sizes[part]
        if costing.kind == LARGEST:
            for lane in range(WIDTH):
                costs[lane] = max(costs[lane], sizes[lane])
        elif costing.kind == EMPTY:
            for lane in range(WIDTH):
                costs[lane] += sizes[lane] == 0
        elif costing.kind == SQUARES:
            for lane in range(WIDTH):
                weight = sizes[lane] + base - hit_weights[lane]
                costs[lane] += weight * weight
        else:
            for lane in range(WIDTH):
                costs[lane] += costing.table[np.uint32(sizes[lane])]
    better = 0
    for lane in range(WIDTH):
        better += costs[lane] < best
    return better > 0
