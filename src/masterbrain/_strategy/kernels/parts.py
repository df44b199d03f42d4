"""The parts that a guess splits a position into: bounding them, and going into each in turn.

Most guesses lose, and to show that, the parts' lower bounds must together rise by the guess's
*slack*. The more that one part is asked to rise, the dearer each step gets. So they take turns, in
rounds: first each is asked for one step, with a null window, and then for its share of the slack.
"""

import numpy as np

from masterbrain._core.kernel import inlined, subroutine
from masterbrain._strategy.kernels.beam import beam_key, is_new_shape
from masterbrain._strategy.kernels.bounds import capacity, size_bound
from masterbrain._strategy.kernels.orbits import stabilize
from masterbrain._strategy.kernels.screen import screen
from masterbrain._strategy.kernels.state import NEVER, NO_GUESS, Stack, Tables
from masterbrain._strategy.kernels.transpositions import depth_key, look_up

_WORK_OF_A_SPLIT = 100  # for each secret, in scorings
# A part is asked for so many times its share, as the later ones are dearer. Both are tuned.
_GENEROSITY, _GENEROSITY_AMONG_MANY, _MANY = 1.25, 2.0, 2000
_ROUNDING = 1 + 1e-9


@subroutine
def split(tables: Tables, stack: Stack, top: int, guess: int) -> None:
    """Make `guess` the current one: hash and bound each part, and list those that need solving."""
    frame, size = stack.frames[top], stack.starts[top, -1]
    if not frame.width and _is_screened_out(tables, stack, top, guess):
        return
    stack.work[0] += (size + len(tables.answers)) * _WORK_OF_A_SPLIT
    key0, key1, carried, volume = _sort_by_truth(tables, stack, top, guess)
    key0 += depth_key(tables, frame.depth - 1)
    if frame.width:
        if not is_new_shape(tables, stack, top) or _is_screened_out(tables, stack, top, guess):
            return
        key = beam_key(stack, top, _pass_symmetries_down(tables, stack, top, guess))
        key0, key1 = key0 + (key >> 20), key1 + key
    frame.guess, frame.cost = guess, size * tables.is_total
    most, branching = capacity(tables, stack, top) * _ROUNDING, np.float32(frame.branching)
    for said in tables.answers:
        part = stack.parts[top][said]
        part.key0, part.key1 = part.key0 + key0, part.key1 + key1
        part.size, part.volume = part.size + carried, part.volume + volume
        if part.volume > most or (part.size == size and not tables.board.lies):
            frame.cost = NEVER
            return
        part.cost = int(size_bound(tables, np.float32(part.size), branching)) * tables.is_total
        part.cost = max(part.cost, stack.floors[said])
        frame.cost += part.cost
    _list_unsolved(tables, stack, top)


@inlined
def _is_screened_out(tables: Tables, stack: Stack, top: int, guess: int) -> bool:
    if not len(tables.packed):
        return False
    frame, cost = stack.frames[top], screen(tables, stack, top, guess)
    if cost >= frame.bound:
        frame.floor = min(frame.floor, cost)
    return cost >= frame.bound


@inlined
def _sort_by_truth(
    tables: Tables, stack: Stack, top: int, guess: int
) -> tuple[int, int, int, float]:
    """Return the key, size and volume that every part holds through a lie.

    Each part is set to what it holds beyond that, as the true answer of some secrets.
    """
    frame, parts, starts = stack.frames[top], stack.parts[top], stack.starts[top]
    truths, weights = tables.truths[guess], tables.weights[frame.depth - 1, frame.fewest_lies]
    for said in tables.answers:
        parts[said].key0 = parts[said].key1 = parts[said].size = parts[said].volume = 0
    key0, key1, size, volume = 0, 0, 0, 0.0
    for lies in range(len(starts) - 1):
        gain = weights[lies] - weights[lies + 1]
        for secret in stack.secrets[top, starts[lies] : starts[lies + 1]]:
            if secret == guess and tables.board.ends_on_hit:
                continue
            part, kept = parts[truths[secret]], tables.zobrist[lies, secret]
            part.key0, part.key1 = part.key0 + kept[0], part.key1 + kept[1]
            part.volume += gain
            if lies == tables.board.lies:
                part.size += 1
            else:
                lost = tables.zobrist[lies + 1, secret]
                part.key0, part.key1 = part.key0 - lost[0], part.key1 - lost[1]
                key0, key1 = key0 + lost[0], key1 + lost[1]
                size, volume = size + 1, volume + weights[lies + 1]
    return key0, key1, size, volume


@inlined
def _list_unsolved(tables: Tables, stack: Stack, top: int) -> None:
    """Raise each part's bound to what is known of it, and list those that are not settled."""
    frame, parts, unsolved = stack.frames[top], stack.parts[top], stack.unsolved[top]
    frame.open = 0
    # For a total, small parts rise most cheaply. For a worst case, one large part refutes a guess.
    urgency = -1 if tables.is_total else 1
    for said in tables.answers:
        part = parts[said]
        if frame.cost >= frame.bound:
            return
        if part.size <= (1 if tables.board.lies else 2):
            continue
        known, is_exact = look_up(tables, part.key0, part.key1)
        frame.cost, part.cost = frame.cost + max(known - part.cost, 0), max(known, part.cost)
        if not is_exact:
            place, frame.open = frame.open, frame.open + 1
            while place and urgency * (parts[unsolved[place - 1]].volume - part.volume) > 0:
                unsolved[place], place = unsolved[place - 1], place - 1
            unsolved[place] = said
    frame.turn, frame.is_probing = frame.open - 1, True


@subroutine
def descend(tables: Tables, stack: Stack, top: int) -> None:
    """Start on the part whose turn it is."""
    parent, frame = stack.frames[top], stack.frames[top + 1]
    said, truths = stack.unsolved[top, parent.turn], tables.truths[parent.guess]
    part, starts, size = stack.parts[top][said], stack.starts[top], 0
    hit, frame.fewest_lies = parent.guess if tables.board.ends_on_hit else NO_GUESS, 0
    for lies in range(len(starts) - 1):
        for i in range(starts[max(lies - 1, 0)], starts[lies + 1]):
            secret, was_here = stack.secrets[top, i], i >= starts[lies]
            stack.secrets[top + 1, size] = secret
            size += ((truths[secret] == said) == was_here) & (secret != hit)
        stack.starts[top + 1, lies + 1] = size
        frame.fewest_lies += size == 0
    frame.symmetry_count = _pass_symmetries_down(tables, stack, top, parent.guess)
    frame.key0, frame.key1, frame.normal0, frame.depth = part.key0, part.key1, 0, parent.depth - 1
    frame.known, frame.width, frame.tried = part.cost, parent.width, 0
    # The branching orders the guesses, and a beam must not depend on how the position was reached.
    frame.branching = len(tables.answers) if parent.width else parent.branching
    frame.bound, frame.floor, frame.queued = part.cost + _share(tables, stack, top), NEVER, 0
    frame.needs_bounds, frame.is_given, frame.waiting = True, False, NEVER
    frame.best = frame.guess = NO_GUESS
    frame.is_laid_out = parent.is_laid_out = False


@inlined
def _pass_symmetries_down(tables: Tables, stack: Stack, top: int, guess: int) -> int:
    held = stack.symmetries[top, : stack.frames[top].symmetry_count]
    return stabilize(
        tables.board.features[guess, : tables.board.pegs], held, stack.symmetries[top + 1]
    )


@inlined
def _share(tables: Tables, stack: Stack, top: int) -> int:
    """How far the bound of the part whose turn it is should rise."""
    frame, parts, unsolved = stack.frames[top], stack.parts[top], stack.unsolved[top]
    slack = frame.bound - frame.cost
    if slack > NEVER // 2:  # there is no cost to beat yet
        return slack
    if frame.is_probing:
        return 1
    waiting = 0
    for said in unsolved[: frame.turn + 1]:
        waiting += parts[said].size
    generosity = _GENEROSITY if stack.starts[top, -1] < _MANY else _GENEROSITY_AMONG_MANY
    return min(slack, 1 + int(generosity * slack * parts[unsolved[frame.turn]].size / waiting))


@inlined
def ascend(stack: Stack, top: int) -> None:
    """Add what was found about a part to the cost of the current guess, and pass the turn on."""
    frame, below, unsolved = stack.frames[top], stack.frames[top + 1], stack.unsolved[top]
    part = stack.parts[top][unsolved[frame.turn]]
    frame.cost, part.cost = frame.cost + below.result - part.cost, below.result
    if below.best != NO_GUESS:
        frame.open -= 1
        for place in range(frame.turn, frame.open):
            unsolved[place] = unsolved[place + 1]
    frame.turn -= 1
    if frame.turn < 0:
        frame.turn, frame.is_probing = frame.open - 1, False
