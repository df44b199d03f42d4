"""The arrays of the optimal search.

One search serves both aims. For the least total, a position costs the sum of the guesses that its
secrets need. For the worst case, it costs 0 if the guesses that are left always suffice. Either
way, a position that cannot be finished in time costs `NEVER`.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.kernel import kernel
from masterbrain._strategy.kernels.costs import answers_to_block
from masterbrain._strategy.kernels.lanes import WIDTH, Bytes, empty_lines, store
from masterbrain._strategy.kernels.layout import Board, Floats, Guesses, Ints
from masterbrain._strategy.kernels.records import Int32, Records, zeroed

Singles: TypeAlias = NDArray[np.float32]

NEVER = 1 << 22
NO_GUESS = -1
FEW_PAIRS = 24  # among so few secrets, comparing all pairs is quicker than tallying every answer


class Keyed:
    """A position is known by two sums of random numbers, one pair for each secret and its lies."""

    key0: int
    key1: int


class Memo(Keyed):
    """A position that was searched before."""

    cost: Int32  # a lower bound, which is exact if there is a `guess`
    guess: Int32  # the best, or `NO_GUESS`
    size: Int32  # how many secrets; larger positions are kept longer


class Part(Keyed):
    """The position that one answer to the guess in hand leaves."""

    size: int  # how many secrets
    cost: int  # a lower bound, which rises as the part is searched
    volume: float  # the weights of its secrets, summed


class Frame(Keyed):
    """A position on the current path, and how far its search has come."""

    depth: int  # guesses left
    map_count: int  # how many symmetries still hold
    ways: int  # the most parts that a guess can make

    needs_survey: bool  # the guesses have yet to be lined up
    is_given: bool  # the caller chose the only guess, so symmetry must not skip it
    is_graded: bool  # more guesses wait as grades; see `queue`
    ideal: int  # the lower bound that grade 0 stands for
    queued: int  # how many guesses are in the heap
    width: int  # the most guesses to try in each position, or 0 for all; see `cut`
    tried: int  # how many of those it has tried

    known: int  # a lower bound on the position's cost
    bound: int  # the cost to beat
    best: int  # the guess that costs `bound`, or `NO_GUESS`
    floor: int  # the least that any rejected guess could cost
    result: int  # once finished: the cost if there is a `best`, and else a lower bound

    guess: int  # the one in hand, or `NO_GUESS`
    cost: int  # its lower bound
    open: int  # how many of its parts are unsolved
    unprobed: int  # of those, how many have yet to be asked for a quick bound


class Arena(NamedTuple):
    """What never changes, and is shared by all threads."""

    board: Board
    truths: Bytes  # for each code, the answers of all codes, padded to whole blocks
    bits: Bytes  # the same with one bit for each answer, eight to a plane; may be empty
    answers: Ints  # those that leave a position, the commonest first
    randoms: Ints  # by lies used and secret
    weights: Floats  # by guesses left and lies used
    capacities: Floats  # by guesses left and the fewest lies used: the most volume that can be won
    estimates: Singles  # by number of secrets: their likely total, to order a cut search's guesses
    is_total: bool
    is_limited: bool
    consistent: bool


class Stack(NamedTuple):
    """One thread's search. The first arrays have a line for each position on the current path."""

    frames: Records[Frame]
    secrets: NDArray[np.int32]  # by lies used
    starts: Ints  # where each number of lies starts among those, and then the end
    queues: Ints  # a heap of guesses; see `queue`
    grades: Bytes  # by guess
    ties: Bytes  # by guess: what decides between equal grades
    parts: Records[Records[Part]]  # by answer
    unsolved: Ints  # answers, the most telling last
    maps: Ints  # see `orbits`
    shapes: Ints  # of the guesses tried; see `cut`

    memo: Records[Memo]
    marks: Bytes  # 1 for each possible secret of the position being surveyed
    relief: Singles  # for each of those, the weight that playing it takes from all parts
    tallies: (
        Bytes  # for four answers and each guess of a block, how many secrets give it; or scratch
    )
    volumes: Singles  # for the same, the volume of that part
    largest: Singles  # for each guess of a block, the volume of its largest part
    squares: Singles  # for the same, the sum of its parts' squared shares
    bounds: Singles  # for the same, the sum of its parts' lower bounds
    names: Ints  # scratch space for `is_lowest`
    work: Ints  # one counter, in scorings


def stack_for(arena: Arena, depth: int, maps: int, memo_entries: int) -> Stack:
    (codes, padded), width = arena.truths.shape, arena.board.traits.shape[1]
    return Stack(
        frames=zeroed(Frame, depth),
        secrets=np.empty((depth, codes + 1), np.int32),
        starts=np.zeros((depth, arena.board.lies + 2), np.int64),
        queues=np.empty((depth, codes), np.int64),
        grades=empty_lines(depth, padded // WIDTH).reshape(depth, -1),
        ties=empty_lines(depth, padded // WIDTH).reshape(depth, -1),
        parts=zeroed(Part, depth, 256),
        unsolved=np.empty((depth, 256), np.int64),
        maps=np.empty((depth + 1, maps, width), np.int64),
        shapes=np.empty((depth, codes), np.int64),
        memo=zeroed(Memo, memo_entries),
        marks=empty_lines(padded // WIDTH).reshape(-1),
        relief=np.zeros(padded, np.float32),
        tallies=empty_lines(FEW_PAIRS),
        volumes=np.zeros((4, WIDTH), np.float32),
        largest=np.zeros(WIDTH, np.float32),
        squares=np.zeros(WIDTH, np.float32),
        bounds=np.zeros(WIDTH, np.float32),
        names=np.empty(width, np.int64),
        work=np.zeros(1, np.int64),
    )


@kernel
def fill_table(board: Board, guesses: Guesses, first: int, stop: int, table: Bytes) -> None:
    for secret in range(first, stop):
        for block in range(len(guesses.planes)):
            store(table[secret], block, answers_to_block(board, guesses.planes[block], secret))
