"""The arrays of the optimal search.

One search serves both aims. For the least total, a position costs the sum of the guesses that its
secrets need. For the worst case, it costs 0 if the guesses that are left always suffice. Either
way, a position that cannot be finished in time costs `NEVER`.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.kernel import kernel
from masterbrain._strategy.kernels.costs import answers_to_block
from masterbrain._strategy.kernels.lanes import WIDTH, Bytes, empty_lines, store
from masterbrain._strategy.kernels.layout import Board, Floats, Guesses, Ints

Records: TypeAlias = NDArray[Any]
Record: TypeAlias = Any

NEVER = 1 << 22
NO_GUESS = -1


def _record(names: str, kind: type = np.int64) -> list[tuple[str, type]]:
    return [(name, kind) for name in names.split()]


# A position is known by two sums of random numbers, one pair for each secret and its lies.
_KEY = _record("key0 key1")
# `cost` is exact if there is a `guess`, and else a lower bound.
MEMO = np.dtype(_KEY + _record("cost guess size unused", np.int32))
PART = np.dtype(_KEY + _record("size cost") + _record("volume", np.float64))
FRAME = np.dtype(
    _KEY
    + _record("depth maps ways")  # guesses left, symmetries, and the most parts a guess can make
    + _record("queued is_graded ideal")  # see `queue`
    + _record("known bound best")  # a lower bound, the cost to beat, and the guess that costs that
    + _record("floor")  # the least that any rejected guess could cost
    + _record("guess cost open")  # the guess in hand, its lower bound, and its unsolved parts
    + _record("unprobed")  # of those, how many have yet to be asked for a quick bound
)


class Arena(NamedTuple):
    """What never changes, and is shared by all threads."""

    board: Board
    truths: Bytes  # for each code, the answers of all codes, padded to whole blocks
    bits: Bytes  # the same with one bit for each answer, eight to a plane; may be empty
    answers: Ints  # those that leave a position, the commonest first
    randoms: Ints  # by lies used and secret
    weights: Floats  # by guesses left and lies used
    capacities: Floats  # by guesses left and the fewest lies used: the most volume that can be won
    is_total: bool
    is_limited: bool
    consistent: bool


class Stack(NamedTuple):
    """One thread's search. The first arrays have a line for each position on the current path."""

    frames: Records
    secrets: NDArray[np.int32]  # by lies used
    starts: Ints  # where each number of lies starts among those, and then the end
    queues: Ints
    grades: Bytes
    ties: Bytes
    parts: Records  # by answer
    unsolved: Ints  # answers, the most telling last
    maps: Ints
    memo: Records
    marks: Bytes  # 1 for each possible secret of the position being surveyed
    relief: NDArray[np.float32]
    tallies: Bytes
    sums: NDArray[np.float32]
    names: Ints
    work: Ints


def stack_for(arena: Arena, depth: int, maps: int, memo_entries: int) -> Stack:
    (codes, padded), width = arena.truths.shape, arena.board.traits.shape[1]
    return Stack(
        np.zeros(depth, FRAME),
        np.empty((depth, codes + 1), np.int32),
        np.zeros((depth, arena.board.lies + 2), np.int64),
        np.empty((depth, codes), np.int64),
        empty_lines(depth, padded // WIDTH).reshape(depth, -1),
        empty_lines(depth, padded // WIDTH).reshape(depth, -1),
        np.zeros((depth, 256), PART),
        np.empty((depth, 256), np.int64),
        np.empty((depth, maps, width), np.int64),
        np.zeros(memo_entries, MEMO),
        empty_lines(padded // WIDTH).reshape(-1),
        np.zeros(padded, np.float32),
        empty_lines(4),
        np.zeros((7, WIDTH), np.float32),
        np.empty(width, np.int64),
        np.zeros(1, np.int64),
    )


@kernel
def fill_table(board: Board, guesses: Guesses, first: int, stop: int, table: Bytes) -> None:
    for secret in range(first, stop):
        for block in range(len(guesses.planes)):
            store(table[secret], block, answers_to_block(board, guesses.planes[block], secret))
