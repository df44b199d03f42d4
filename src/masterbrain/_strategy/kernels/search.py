"""Depth-first branch and bound. The stack is explicit, so a search can pause and go on."""

import numpy as np

from masterbrain._core.kernel import inlined, kernel
from masterbrain._strategy.kernels.arena import NEVER, NO_GUESS, Arena, Stack
from masterbrain._strategy.kernels.cut import cut_key, is_new_shape
from masterbrain._strategy.kernels.lanes import WIDTH, splat, store
from masterbrain._strategy.kernels.memo import recall, remember
from masterbrain._strategy.kernels.orbits import is_lowest, narrow
from masterbrain._strategy.kernels.queue import next_bound, pop
from masterbrain._strategy.kernels.survey import capacity, size_bound, survey

FINISHED, TOO_DEEP = -1, -2

_DEPTH_KEY = 0x2545F4914F6CDD1D
_WORK_OF_A_SPLIT = 100  # for each secret, in scorings
_WORTH_PROBING = 150
_ROUNDING = 1 + 1e-9


@kernel
def search(arena: Arena, stack: Stack, top: int, until: int) -> int:
    """Work on frame `top` until the work counter reaches `until`; return the frame to go on from.

    Once `FINISHED`, the first frame's `result` is exact if it has a `best` guess. If not, no guess
    beats the bound, and `result` is a lower bound. With a `width`, both hold only among the guesses
    that make the cut.
    """
    while stack.work[0] < until:
        frame = stack.frames[top]
        # 1. In a new position, line up the guesses, each with a lower bound.
        if frame.needs_survey:
            frame.needs_survey = False
            if not _settled_by_its_secrets(arena, stack, top):
                survey(arena, stack, top)
            continue
        # 2. Reject the guess in hand, accept it as the best so far, or go into its next part.
        if frame.guess != NO_GUESS:
            if frame.cost >= frame.bound:
                frame.floor, frame.guess = min(frame.floor, frame.cost), NO_GUESS
            elif not frame.open:
                frame.bound, frame.best, frame.guess = frame.cost, frame.guess, NO_GUESS
            elif top + 1 == len(stack.frames):
                return TOO_DEEP
            else:
                _descend(arena, stack, top)
                top += 1
            continue
        # 3. Take the next guess in hand, if it could beat the bound and no symmetry covers it.
        if frame.known >= frame.bound:
            untried = frame.known
        elif 0 < frame.width <= frame.tried:
            untried = NEVER
        else:
            untried = next_bound(arena, stack, top)
        if untried < frame.bound:
            guess, maps = pop(stack, top), stack.maps[top, : frame.map_count]
            if frame.is_given or is_lowest(arena.board, guess, maps, stack.names):
                _split(arena, stack, top, guess)
            continue
        # 4. No guess is left: remember the result, and hand it to the position above.
        lower = max(min(frame.floor, untried), frame.known)
        frame.result = lower if frame.best == NO_GUESS else frame.bound
        if top == 0:
            return FINISHED
        remember(stack.memo, frame, stack.starts[top, -1])
        top -= 1
        _take_back(stack, top)
    return top


@inlined
def _settled_by_its_secrets(arena: Arena, stack: Stack, top: int) -> bool:
    """A guess that cannot win costs 2n at least, so few secrets often need no survey."""
    frame, size = stack.frames[top], stack.starts[top, -1]
    is_few = size <= len(arena.board.answers) and arena.board.answers[-1] < WIDTH
    if not (arena.is_total and arena.board.ends_on_hit and is_few and frame.depth > 2):
        return False
    secrets, fewest_clashes, best = stack.secrets[top, :size], size, NO_GUESS
    for guess in secrets:
        truths, clashes = arena.truths[guess], 0
        store(stack.tallies, 0, splat(0))
        for secret in secrets:
            clashes += stack.tallies[0, truths[secret]]
            stack.tallies[0, truths[secret]] += 1
        if clashes < fewest_clashes:
            fewest_clashes, best = clashes, guess
            if not clashes:
                break
    # Playing each part's secrets one by one costs one more guess for each pair that clashes.
    enough = 2 * size - 1 + fewest_clashes
    frame.known = max(frame.known, min(enough, 2 * size))
    # A part of three may cost less than that, and a cut might never come back to this guess.
    most_clashes = min(size - 1, 2) if frame.width else size - 1
    if fewest_clashes <= most_clashes and frame.depth > 1 + fewest_clashes and enough < frame.bound:
        frame.bound, frame.best = enough, best
    return bool(frame.known >= frame.bound)


@inlined
def _split(arena: Arena, stack: Stack, top: int, guess: int) -> None:
    """Take a guess in hand: bound each of its parts, and line up those that need solving."""
    frame, parts, starts = stack.frames[top], stack.parts[top], stack.starts[top]
    truths, weights = arena.truths[guess], arena.weights[frame.depth - 1]
    for said in arena.answers:
        parts[said].key0 = parts[said].key1 = parts[said].size = parts[said].volume = 0
    # What every part holds through a lie, and then what the true answer's part holds instead.
    key0, key1, size, volume = 0, frame.depth * _DEPTH_KEY * arena.is_limited, 0, 0.0
    for lies in range(len(starts) - 1):
        for secret in stack.secrets[top, starts[lies] : starts[lies + 1]]:
            if secret == guess and arena.board.ends_on_hit:
                continue
            part, kept = parts[truths[secret]], arena.randoms[lies, secret]
            part.key0, part.key1 = part.key0 + kept[0], part.key1 + kept[1]
            part.volume += weights[lies] - weights[lies + 1]
            if lies == arena.board.lies:
                part.size += 1
            else:
                lost = arena.randoms[lies + 1, secret]
                part.key0, part.key1 = part.key0 - lost[0], part.key1 - lost[1]
                key0, key1 = key0 + lost[0], key1 + lost[1]
                size, volume = size + 1, volume + weights[lies + 1]
    stack.work[0] += (starts[-1] + len(arena.answers)) * _WORK_OF_A_SPLIT

    if frame.width:
        if not is_new_shape(arena, stack, top):
            return
        maps = stack.maps[top, : frame.map_count]
        key = cut_key(stack, top, narrow(arena.board, guess, maps, stack.maps[top + 1]))
        key0, key1 = key0 + (key >> 20), key1 + key

    frame.guess, frame.cost, frame.open = guess, starts[-1] * arena.is_total, 0
    most, unsolved = capacity(arena, stack, top) * _ROUNDING, stack.unsolved[top]
    ways = np.float32(frame.ways)
    for said in arena.answers:
        part = parts[said]
        part.key0, part.key1 = part.key0 + key0, part.key1 + key1
        part.size, part.volume = part.size + size, part.volume + volume
        if part.volume > most or (part.size == starts[-1] and not arena.board.lies):
            frame.cost = NEVER
            return
        part.cost = int(size_bound(arena, np.float32(part.size), ways)) * arena.is_total
        frame.cost += part.cost
    for said in arena.answers:
        part = parts[said]
        if frame.cost >= frame.bound:
            return
        if part.size <= (1 if arena.board.lies else 2):
            continue
        slot = recall(stack.memo, part.key0, part.key1)
        if slot >= 0 and stack.memo[slot].cost > part.cost:
            frame.cost += stack.memo[slot].cost - part.cost
            part.cost = stack.memo[slot].cost
        if slot < 0 or stack.memo[slot].guess == NO_GUESS:
            place, frame.open = frame.open, frame.open + 1
            while place and parts[unsolved[place - 1]].volume > part.volume:
                unsolved[place], place = unsolved[place - 1], place - 1
            unsolved[place] = said
    frame.unprobed = frame.open if arena.is_total and starts[-1] > _WORTH_PROBING else 0


@inlined
def _next_answer(stack: Stack, top: int) -> int:
    frame = stack.frames[top]
    said: int = stack.unsolved[top, (frame.unprobed or frame.open) - 1]
    return said


@inlined
def _take_back(stack: Stack, top: int) -> None:
    """Add what was found about a part to the cost of the guess in hand."""
    frame, cost = stack.frames[top], stack.frames[top + 1].result
    part = stack.parts[top][_next_answer(stack, top)]
    frame.cost, part.cost = frame.cost + cost - part.cost, cost
    if frame.unprobed:
        frame.unprobed -= 1
    else:
        frame.open -= 1


@inlined
def _descend(arena: Arena, stack: Stack, top: int) -> None:
    """Start on the next part, which may cost whatever the others' bounds leave.

    A probe asks only whether the part can meet its bound. That is quick, usually raises the bound,
    and so leaves less slack for every part when they are solved in full.
    """
    parent, frame = stack.frames[top], stack.frames[top + 1]
    said, truths = _next_answer(stack, top), arena.truths[parent.guess]
    part, starts, size = stack.parts[top][said], stack.starts[top], 0
    hit = parent.guess if arena.board.ends_on_hit else NO_GUESS
    for lies in range(len(starts) - 1):
        for i in range(starts[max(lies - 1, 0)], starts[lies + 1]):
            secret, was_here = stack.secrets[top, i], i >= starts[lies]
            stack.secrets[top + 1, size] = secret
            size += ((truths[secret] == said) == was_here) & (secret != hit)
        stack.starts[top + 1, lies + 1] = size
    maps = stack.maps[top, : parent.map_count]
    frame.map_count = narrow(arena.board, parent.guess, maps, stack.maps[top + 1])
    frame.key0, frame.key1, frame.depth = part.key0, part.key1, parent.depth - 1
    frame.known, frame.width, frame.tried = part.cost, parent.width, 0
    # The ways order the guesses, and a cut must not depend on how the position was reached.
    frame.ways = len(arena.answers) if parent.width else parent.ways
    frame.bound = part.cost + (1 if parent.unprobed else parent.bound - parent.cost)
    frame.floor, frame.queued = NEVER, 0
    frame.needs_survey, frame.is_given, frame.is_graded = True, False, False
    frame.best = frame.guess = NO_GUESS
