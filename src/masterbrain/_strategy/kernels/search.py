"""Depth-first branch and bound. The stack is explicit, so a search can pause and go on."""

from masterbrain._core.kernel import inlined, kernel
from masterbrain._strategy.kernels.bounds import bound_guesses
from masterbrain._strategy.kernels.buckets import next_bound
from masterbrain._strategy.kernels.lanes import WIDTH, splat, store
from masterbrain._strategy.kernels.normal_form import normal_key
from masterbrain._strategy.kernels.orbits import is_canonical
from masterbrain._strategy.kernels.parts import ascend, descend, split
from masterbrain._strategy.kernels.queue import pop
from masterbrain._strategy.kernels.state import NEVER, NO_GUESS, SOME_GUESS, Stack, Tables
from masterbrain._strategy.kernels.transpositions import depth_key, look_up, remember

FINISHED, TOO_DEEP = -1, -2

_QUICKER_TO_SEARCH = 3  # guesses left, with which a normal form costs more than it saves


@kernel
def search(tables: Tables, stack: Stack, top: int, until: int) -> int:  # noqa: C901
    """Work on frame `top` until the work counter reaches `until`; return the frame to go on from.

    Once `FINISHED`, the first frame's `result` is exact if it has a `best` guess. If not, no guess
    beats the bound, and `result` is a lower bound. With a `width`, both hold only among the guesses
    in the beam. The four steps are one state machine, and so stay in one function.
    """
    while stack.work[0] < until:
        frame = stack.frames[top]
        # 1. In a new position, queue the guesses, each with a lower bound.
        if frame.needs_bounds:
            frame.needs_bounds = False
            if frame.is_given or not (
                _solve_small(tables, stack, top) or _recall(tables, stack, top)
            ):
                bound_guesses(tables, stack, top)
            continue
        # 2. Reject the current guess, accept it as the best so far, or go into its next part.
        if frame.guess != NO_GUESS:
            if frame.cost >= frame.bound:
                frame.floor, frame.guess = min(frame.floor, frame.cost), NO_GUESS
            elif not frame.open:
                frame.bound, frame.best, frame.guess = frame.cost, frame.guess, NO_GUESS
            elif top + 1 == len(stack.frames):
                return TOO_DEEP
            else:
                descend(tables, stack, top)
                top += 1
            continue
        # 3. Take up the next guess, if it could beat the bound and no symmetry covers it.
        if frame.known >= frame.bound:
            untried = frame.known
        elif 0 < frame.width <= frame.tried:
            untried = NEVER
        else:
            untried = next_bound(tables, stack, top)
        if untried < frame.bound:
            guess = pop(stack, top)
            if frame.is_given or _is_distinct(tables, stack, top, guess):
                split(tables, stack, top, guess)
            continue
        # 4. No guess is left: remember the result, and hand it to the position above.
        lower = max(min(frame.floor, untried), frame.known)
        frame.result = lower if frame.best == NO_GUESS else frame.bound
        if top == 0:
            return FINISHED
        remember(tables, frame.key0, frame.key1, frame, stack.starts[top, -1])
        if frame.normal0:
            remember(tables, frame.normal0, frame.normal1, frame, stack.starts[top, -1])
        top -= 1
        ascend(stack, top)
    return top


@inlined
def _solve_small(tables: Tables, stack: Stack, top: int) -> bool:
    """Try each of a few secrets as the guess; True if that settles it, as any other costs 2n."""
    frame, size = stack.frames[top], stack.starts[top, -1]
    is_few = size <= len(tables.board.answers) and tables.board.answers[-1] < WIDTH
    if not (tables.is_total and tables.board.ends_on_hit and is_few and frame.depth > 2):
        return False
    secrets, fewest_pairs, best = stack.secrets[top, :size], size, NO_GUESS
    for guess in secrets:
        truths, pairs = tables.truths[guess], 0
        store(stack.tallies, 0, splat(0))
        for secret in secrets:
            pairs += stack.tallies[0, truths[secret]]
            stack.tallies[0, truths[secret]] += 1
        if pairs < fewest_pairs:
            fewest_pairs, best = pairs, guess
            if not pairs:
                break
    # Playing each part's secrets one by one costs one more guess for each pair in the same part.
    enough = 2 * size - 1 + fewest_pairs
    frame.known = max(frame.known, min(enough, 2 * size))
    # A part of three may cost less than that, and a beam might never come back to this guess.
    most_pairs = min(size - 1, 2) if frame.width else size - 1
    if fewest_pairs <= most_pairs and frame.depth > 1 + fewest_pairs and enough < frame.bound:
        frame.bound, frame.best = enough, best
    return bool(frame.known >= frame.bound)


@inlined
def _recall(tables: Tables, stack: Stack, top: int) -> bool:
    """Look the position up by its normal form; True if that settles it."""
    frame = stack.frames[top]
    # The first frame must name a real guess, and a beam's guesses depend on the symbols' order.
    if top == 0 or frame.width or frame.depth <= _QUICKER_TO_SEARCH:
        return False
    key0, frame.normal1 = normal_key(tables, stack, top)
    frame.normal0 = key0 + depth_key(tables, frame.depth)
    known, is_exact = look_up(tables, frame.normal0, frame.normal1)
    frame.known = max(frame.known, known)
    if is_exact:
        frame.bound, frame.best = known, SOME_GUESS
    return bool(frame.known >= frame.bound)


@inlined
def _is_distinct(tables: Tables, stack: Stack, top: int, guess: int) -> bool:
    """Whether no lower guess is bound to do just as well."""
    frame = stack.frames[top]
    symmetries = stack.symmetries[top, : frame.symmetry_count]
    return not tables.symbols[guess] & frame.spare_symbols and is_canonical(
        tables.board, guess, symmetries, stack.names
    )
