"""The state of the optimal search: shared `Tables`, and a `Stack` for each thread.

One search serves both aims. For the least total, a position costs the sum of the guesses that its
secrets need. For the worst case, it costs 0 if the guesses that are left always suffice. Either
way, a position that cannot be finished in time costs `NEVER`.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.kernel import kernel
from masterbrain._strategy.kernels.costs import answers_to_block
from masterbrain._strategy.kernels.lanes import (
    MOST_IN_A_BYTE,
    WIDTH,
    Bytes,
    empty_lines,
    if_equal,
    splat,
    store,
)
from masterbrain._strategy.kernels.layout import Board, Floats, Guesses, Ints
from masterbrain._strategy.kernels.records import Records, zeroed
from masterbrain._strategy.kernels.references import by_reference

Ranks: TypeAlias = NDArray[np.int32]
Singles: TypeAlias = NDArray[np.float32]

NEVER = 1 << 22
NO_GUESS, SOME_GUESS = -1, -2
PEG_BITS = 48  # of a packed code; its multiset is above them


class Keyed:
    """A position's Zobrist hash: two sums of random numbers, one pair for each secret and lies."""

    key0: int
    key1: int


class Transposition(Keyed):
    """A position that was searched before; see `transpositions`."""

    finding: int
    padding: int  # so that a pair fills a line of the processor's cache


class Branch(Keyed):
    """The position that one answer to the current guess leaves."""

    size: int  # how many secrets
    cost: int  # a lower bound, which rises as the part is searched
    volume: float  # the weights of its secrets, summed


class Frame(Keyed):
    """A position on the current path, and how far its search has come."""

    normal0: int  # the hash of its `normal_form`, or 0 if that was not needed
    normal1: int
    depth: int  # guesses left
    fewest_lies: int  # that any of its secrets has used
    spare_symbols: int  # with repeats, a bit for each symbol but the first that no secret holds
    symmetry_count: int  # how many symmetries still hold
    branching: int  # the most parts that a guess can make

    needs_bounds: bool  # the guesses have yet to be bounded and queued
    is_given: bool  # the caller chose the only guess, or wants them all queued
    waiting: int  # the lower bound of the guesses that are still in `buckets`, or `NEVER`
    base_bound: int  # the lower bound of the guesses in bucket 0
    is_laid_out: bool  # its secrets are those in the stack's `laid_out`
    queued: int  # how many guesses are in the heap
    width: int  # the most guesses to try in each position, or 0 for all; see `beam`
    tried: int  # how many of those it has tried

    known: int  # a lower bound on the position's cost
    bound: int  # the cost to beat
    best: (
        int  # the guess that costs `bound`; `SOME_GUESS` if only that cost is known; or `NO_GUESS`
    )
    floor: int  # the least that any rejected guess could cost
    result: int  # once finished: the cost if there is a `best`, and else a lower bound

    guess: int  # the current one, or `NO_GUESS`
    cost: int  # its lower bound
    open: int  # how many of its parts are unsolved
    turn: int  # the place among those of the one being searched
    is_probing: bool  # this is the first round of turns; see `parts`


@by_reference
class Tables(NamedTuple):
    """What all threads of a search share. Only `transpositions` changes."""

    board: Board
    truths: Bytes  # for each code, the answers of all codes, padded to whole blocks
    bits: Bytes  # the same with one bit for each answer, eight to a plane; may be empty
    answers: Ints  # those that leave a position, the commonest first
    symbols: Ints  # for each code, a bit for each symbol that it holds
    packed: Ints  # these seven are the `Multisets`
    low_bits: int
    high_bits: int
    by_multiset: Ranks
    firsts: Ints
    totals: Bytes
    splits: Bytes
    ranks: NDArray[np.int32]  # of each code, by its pegs read as a number
    transpositions: Records[Transposition]
    zobrist: Ints  # the hash's random numbers, by lies used and secret
    weights: Floats  # these three are the `Volumes` of the rules
    capacities: Floats
    crowds: Floats
    estimates: Singles  # by number of secrets: their likely total, to order a beam's guesses
    is_total: bool
    is_limited: bool  # the guesses left matter, and so are part of the hash
    consistent: bool


@by_reference
class Stack(NamedTuple):
    """One thread's search. The first arrays have a line for each position on the current path."""

    frames: Records[Frame]
    secrets: NDArray[np.int32]  # by lies used
    starts: Ints  # where each number of lies starts among those, and then the end
    queues: Ints  # a heap of guesses; see `queue`
    buckets: Bytes  # by multiset; see `buckets`
    parts: Records[Records[Branch]]  # by answer
    unsolved: Ints  # answers, the first to be searched last
    symmetries: Ints  # see `orbits`
    shapes: Ints  # hashes of the part sizes of the guesses tried; see `beam`

    marks: Bytes  # 1 for each possible secret of the position being bounded
    hit_weights: Singles  # for each of those, the weight that all parts lose if it is guessed
    tallies: Bytes  # part sizes, for four answers and each guess of a block; or scratch
    ruled_out: Bytes  # for each guess of a block; see `sieve`
    volumes: Singles  # for four answers and each guess of a block, the volume of that part
    largest: Singles  # for each guess of a block, the volume of its largest part
    squares: Singles  # for the same, the sum of its parts' squared shares
    bounds: Singles  # for the same, the sum of its parts' lower bounds
    laid_out: Bytes  # for `screen`: the secrets of one position, as in `Guesses`,
    said: Bytes  # their answers to a guess,
    sizes: Ints  # how many give each answer,
    floors: Ints  # a lower bound on the cost of those,
    members: Ints  # and the secrets of one part, packed
    most_parts: Bytes  # by multiset; see `multisets`
    listed: Ranks  # the guesses of one bucket,
    planes: Bytes  # and a block of them, as in `Guesses`
    cells: Ints  # scratch space for `normal_form`: two numbers for each peg and symbol
    names: Ints  # scratch space: a number for each peg and each symbol
    work: Ints  # one counter, in scorings


def stack_for(tables: Tables, depth: int, symmetries: int) -> Stack:
    (codes, padded), width = tables.truths.shape, tables.board.features.shape[1]
    blocks = tables.totals.shape[1] // WIDTH
    return Stack(
        frames=zeroed(Frame, depth),
        secrets=np.empty((depth, codes + 1), np.int32),
        starts=np.zeros((depth, tables.board.lies + 2), np.int64),
        queues=np.empty((depth, codes), np.int64),
        buckets=empty_lines(depth, blocks).reshape(depth, blocks * WIDTH),
        parts=zeroed(Branch, depth, 256),
        unsolved=np.empty((depth, 256), np.int64),
        symmetries=np.empty((depth + 1, symmetries, width), np.int64),
        shapes=np.empty((depth, codes), np.int64),
        marks=empty_lines(padded // WIDTH).reshape(-1),
        hit_weights=np.zeros(padded, np.float32),
        tallies=empty_lines(MOST_IN_A_BYTE),
        ruled_out=empty_lines(1),
        volumes=np.zeros((4, WIDTH), np.float32),
        largest=np.zeros(WIDTH, np.float32),
        squares=np.zeros(WIDTH, np.float32),
        bounds=np.zeros(WIDTH, np.float32),
        laid_out=empty_lines(padded // WIDTH, width),
        said=np.empty(padded + WIDTH, np.uint8),
        members=np.empty(MOST_IN_A_BYTE, np.int64),
        sizes=np.zeros(256, np.int64),
        floors=np.zeros(256, np.int64),
        most_parts=empty_lines(blocks).reshape(-1),
        listed=np.empty(codes, np.int32),
        planes=empty_lines(1, width),
        cells=np.empty((2, tables.board.pegs, width - tables.board.pegs), np.int64),
        names=np.empty(width, np.int64),
        work=np.zeros(1, np.int64),
    )


@kernel
def fill_rows(
    board: Board, guesses: Guesses, answers: Ints, first: int, stop: int, truths: Bytes, bits: Bytes
) -> None:
    """Fill these rows of `Tables.truths`, and of `Tables.bits` unless it is empty."""
    for secret in range(first, stop):
        for block in range(len(guesses.planes)):
            said = answers_to_block(board, guesses.planes[block], secret)
            store(truths[secret], block, said)
            for plane in range(bits.shape[1] if len(bits) else 0):
                bit = splat(0)
                for place in range(8 * plane, min(8 * plane + 8, len(answers))):
                    bit = if_equal(said, splat(answers[place]), splat(1 << place % 8), bit)
                store(bits[secret, plane], block, bit)
