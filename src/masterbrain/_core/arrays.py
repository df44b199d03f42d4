"""Many codes at once, as NumPy arrays: one row for each code, one column for each peg."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import BlackOnly, Feedback
from masterbrain._core.rules import Rules

Codes: TypeAlias = NDArray[np.uint8]

# Small enough for a block's columns to stay in the processor's cache.
BLOCK_SIZE = 1 << 17


@lru_cache(maxsize=8)
def all_codes(pegs: int, colors: int, repeats: bool) -> Codes:
    """Every code in order, read-only and with each column contiguous."""
    columns = np.zeros((0, 1), np.uint8)
    for length in range(1, pegs + 1):
        firsts = np.arange(colors if repeats else colors - pegs + length, dtype=np.uint8)
        first = np.repeat(firsts, columns.shape[1])
        rest = np.tile(columns, len(firsts))
        if not repeats:
            rest += rest >= first  # step over the symbol that the first peg took
        columns = np.vstack([first, rest])
    columns.flags.writeable = False
    return columns.T


def codes_of(rules: Rules) -> Codes:
    return all_codes(rules.pegs, len(rules.symbols), rules.repeats)


def completions(rules: Rules, length: int) -> int:
    """How many codes share any one prefix of that length."""
    return rules._size // rules._codes(pegs=length).count


def code_blocks(rules: Rules) -> Iterator[Codes]:
    """Every code in order, a bounded block at a time."""
    length = next(n for n in range(rules.pegs + 1) if completions(rules, n) <= BLOCK_SIZE)
    for prefix in rules._codes(pegs=length):
        yield codes_starting(rules, prefix)


def codes_starting(rules: Rules, prefix: Code) -> Codes:
    """The codes that start with `prefix`, in order."""
    if not prefix:
        return codes_of(rules)
    free = [s for s in range(len(rules.symbols)) if rules.repeats or s not in prefix]
    tails = all_codes(rules.pegs - len(prefix), len(free), rules.repeats)
    block = np.empty((len(tails), rules.pegs), np.uint8, order="F")
    block[:, : len(prefix)] = prefix
    block[:, len(prefix) :] = tails
    for taken in () if rules.repeats else sorted(prefix):
        block[:, len(prefix) :] += block[:, len(prefix) :] >= taken
    return block


def random_codes(rules: Rules, draws: int, random: Random) -> Codes:
    """Independent uniform codes."""
    generator, colors = np.random.default_rng(random.getrandbits(64)), len(rules.symbols)
    if rules.repeats:
        return generator.integers(colors, size=(rules.pegs, draws), dtype=np.uint8).T
    shuffles = generator.permuted(np.tile(np.arange(colors, dtype=np.uint8), (draws, 1)), axis=1)
    return np.asfortranarray(shuffles[:, : rules.pegs])


def select(codes: Codes, keep: NDArray[np.bool_]) -> Codes:
    """`codes[keep]`, with the columns still contiguous."""
    return np.compress(keep, codes.T, axis=1).T


def blacks_and_totals(guess: Code, codes: Codes, whites: bool) -> tuple[Codes, Codes]:
    """For each code, its blacks and its blacks plus whites against `guess`."""
    columns = codes.T
    black = _count_true(columns == np.array(guess, np.uint8)[:, None])
    if not whites:
        return black, black
    total = np.zeros(len(codes), np.uint8)
    for symbol, copies in Counter(guess).items():
        held = _count_true(columns == symbol)
        total += np.minimum(held, np.full_like(held, copies))
    return black, total


def _count_true(flags: NDArray[np.bool_]) -> Codes:
    counts: Codes = np.add.reduce(flags.view(np.uint8), axis=0, dtype=np.uint8)
    return counts


def contradicts(clue: Clue, codes: Codes, whites: bool) -> NDArray[np.bool_]:
    """For each code, whether it makes the row false."""
    if clue.feedback is None:
        return np.ones(len(codes), np.bool_)
    black, total = blacks_and_totals(clue.guess, codes, whites)
    wrong: NDArray[np.bool_] = (black != clue.feedback.black) | (total != sum(clue.feedback))
    return wrong


def within_lies(
    codes: Codes, clues: Iterable[Clue], whites: bool, most: int
) -> tuple[Codes, NDArray[np.int16]]:
    """The codes that make at most `most` rows false, and how many each makes false."""
    lies = np.zeros(len(codes), np.int16)
    for rows_seen, clue in enumerate(clues, 1):
        lies += contradicts(clue, codes, whites)
        if rows_seen > most:
            keep = lies <= most
            codes, lies = select(codes, keep), lies[keep]
            if not len(codes):
                break
    return codes, lies


def answer_counts(guess: Code, codes: Codes, whites: bool) -> Counter[Feedback]:
    """How many of the codes give each answer to `guess`."""
    black, total = blacks_and_totals(guess, codes, whites)
    width = len(guess) + 1
    counts = np.bincount(black.astype(np.intp) * width + (total - black))
    kind = Feedback if whites else BlackOnly
    return Counter({kind(*divmod(int(i), width)): int(counts[i]) for i in np.flatnonzero(counts)})
