"""Queues the guesses for the least total of a position that is small enough to count in bytes.

Each of the `multisets` waits in the bucket of its lower bound. Most never leave it, and so their
guesses are never scored. Bucket b stands for a bound of the frame's `base_bound` plus b.
"""

from masterbrain._core.kernel import inlined, subroutine
from masterbrain._strategy.kernels.costs import answers_to_block
from masterbrain._strategy.kernels.lanes import (
    MOST_IN_A_BYTE,
    WIDTH,
    count_equal,
    greatest,
    if_less,
    larger,
    least,
    load,
    smaller,
    splat,
    store,
)
from masterbrain._strategy.kernels.layout import lay_out
from masterbrain._strategy.kernels.multisets import bound_parts
from masterbrain._strategy.kernels.queue import first_bound, push
from masterbrain._strategy.kernels.state import NEVER, PEG_BITS, Ranks, Stack, Tables

_EMPTIED = MOST_IN_A_BYTE
_LISTED_AT_ONCE = 5 * WIDTH


@subroutine
def fill_buckets(tables: Tables, stack: Stack, top: int) -> None:
    frame, buckets = stack.frames[top], stack.buckets[top]
    secrets = stack.members[: stack.starts[top, -1]]
    for i in range(len(secrets)):
        secrets[i] = tables.packed[stack.secrets[top, i]]
    frame.branching = min(frame.branching, bound_parts(tables, stack, secrets))
    frame.base_bound = 3 * len(secrets) - frame.branching - 2
    for multiset in range(len(buckets)):
        is_of_use = multiset < len(tables.totals) and not tables.consistent
        parts = min(stack.most_parts[multiset], frame.branching)
        buckets[multiset] = frame.branching + 2 - parts if is_of_use else _EMPTIED
    for secret in secrets:
        multiset = secret >> PEG_BITS
        buckets[multiset] = max(frame.branching - stack.most_parts[multiset], 0)
    frame.waiting = _lowest_waiting(stack, top)


@inlined
def _lowest_waiting(stack: Stack, top: int) -> int:
    lowest = splat(_EMPTIED)
    for block in range(stack.buckets.shape[1] // WIDTH):
        lowest = smaller(lowest, load(stack.buckets[top], block))
    bound: int = stack.frames[top].base_bound + least(lowest)
    return NEVER if least(lowest) == _EMPTIED else bound


@subroutine
def next_bound(tables: Tables, stack: Stack, top: int) -> int:
    """The lower bound of the next guess, which then heads the heap if it can beat the bound."""
    frame, buckets = stack.frames[top], stack.buckets[top]
    # A beam needs all the guesses of one bound, to take the best. An exact search takes any.
    while frame.waiting < min(frame.bound, first_bound(stack, top) + (frame.width > 0)):
        listed = 0
        for multiset in range(len(tables.totals)):
            if buckets[multiset] == frame.waiting - frame.base_bound:
                buckets[multiset] = _EMPTIED
                listed = _list_guesses(tables, stack, top, multiset, listed)
                if listed > _LISTED_AT_ONCE:
                    break
        for first in range(0, listed, WIDTH):
            guesses = stack.listed[first : min(first + WIDTH, listed)]
            lay_out(tables.board, guesses, stack.planes)
            for i in range(stack.starts[top, -1]):
                said = answers_to_block(tables.board, stack.planes[0], stack.secrets[top, i])
                store(stack.tallies, i, said)
            _queue_block(tables, stack, top, guesses)
        frame.waiting = _lowest_waiting(stack, top)
    return min(first_bound(stack, top), frame.waiting)


@inlined
def _list_guesses(tables: Tables, stack: Stack, top: int, multiset: int, listed: int) -> int:
    guesses = tables.by_multiset[tables.firsts[multiset] : tables.firsts[multiset + 1]]
    if tables.symbols[guesses[0]] & stack.frames[top].spare_symbols:
        return listed
    for place in range(len(guesses)):
        stack.listed[listed + place] = guesses[place]
    return listed + len(guesses)


@inlined
def queue_unscreened(tables: Tables, stack: Stack, top: int) -> None:
    """Score every guess at once, for the rules and boards that have no `multisets`."""
    frame, size, codes = stack.frames[top], stack.starts[top, -1], len(tables.truths)
    blocks, most_parts = tables.truths.shape[1] // WIDTH, 0
    frame.base_bound = (2 + tables.board.ends_on_hit) * size - frame.branching - 2
    for block in range(blocks):
        for i in range(size):
            store(stack.tallies, i, load(tables.truths, stack.secrets[top, i] * blocks + block))
        guesses = stack.listed[: min(WIDTH, codes - block * WIDTH)]
        for lane in range(len(guesses)):
            guesses[lane] = block * WIDTH + lane
        most_parts = max(most_parts, _queue_block(tables, stack, top, guesses))
    frame.branching = most_parts


@subroutine
def _queue_block(tables: Tables, stack: Stack, top: int, guesses: Ranks) -> int:
    """Push the guesses whose `size_bound` beats the bound, and return the most parts of any.

    `stack.tallies` has a line for each secret, with its answers to these guesses.
    """
    frame, size, lines = stack.frames[top], stack.starts[top, -1], stack.tallies
    answers, hit, one = tables.board.answers, tables.board.ends_on_hit, splat(1)
    # The excess is the secrets that one more guess cannot single out.
    reach = splat(frame.branching + hit)
    parts = singles = excess = largest = hits = splat(0)
    for place in range(len(answers) - 1, -1, -2):
        is_a, is_b = splat(answers[place]), splat(answers[place - 1] if place else MOST_IN_A_BYTE)
        a = b = splat(0)
        for i in range(size):
            a, b = count_equal(a, load(lines, i), is_a), count_equal(b, load(lines, i), is_b)
        if place == len(answers) - 1:
            hits = a
        parts, largest = parts + smaller(a, one) + smaller(b, one), larger(largest, larger(a, b))
        singles = count_equal(count_equal(singles, a, one), b, one)
        excess = excess + larger(a, reach) - reach + larger(b, reach) - reach
    # Under `name`, only a part that is a single secret saves a guess.
    bounds = splat(frame.branching + 2) + excess - (parts + hits if hit else singles)
    most = splat(int(min(tables.capacities[frame.depth - 1, 0], size)))
    bounds = if_less(most, largest, splat(_EMPTIED), bounds)
    store(lines, 0, if_less(hits, splat(1 * tables.consistent), splat(_EMPTIED), bounds))
    store(lines, 1, largest)
    stack.work[0] += size * WIDTH
    _push_block(stack, top, guesses)
    most_parts: int = greatest(parts - hits if hit else parts)
    return most_parts


@inlined
def _push_block(stack: Stack, top: int, guesses: Ranks) -> None:
    """The first two of `stack.tallies` are each guess's bucket and its largest part."""
    frame, lines = stack.frames[top], stack.tallies
    lowest = least(load(lines, 0))
    if frame.base_bound + lowest >= frame.bound:  # as in most blocks
        frame.floor = min(frame.floor, frame.base_bound + lowest)
        return
    for lane in range(len(guesses)):
        bound = NEVER if lines[0, lane] == _EMPTIED else frame.base_bound + lines[0, lane]
        if bound < frame.bound:
            push(stack, top, guesses[lane], bound, lines[1, lane])
        else:
            frame.floor = min(frame.floor, bound)
