"""The bounding step of the search: a lower bound for every guess of a position, block by block."""

from typing import Any

import numpy as np

from masterbrain._core.kernel import inlined, subroutine
from masterbrain._strategy.kernels.buckets import fill_buckets, queue_unscreened
from masterbrain._strategy.kernels.lanes import MOST_IN_A_BYTE, WIDTH, least, store
from masterbrain._strategy.kernels.queue import TIE_BITS, push
from masterbrain._strategy.kernels.sieve import overfull
from masterbrain._strategy.kernels.state import Stack, Tables
from masterbrain._strategy.kernels.tallies import tally_four

_FEW = 40  # among more secrets, a beam orders guesses by estimate
_ROUNDING = 1.0001


@inlined
def size_bound(tables: Tables, size: Any, parts: Any) -> Any:
    """A lower bound on the total for `size` secrets, if no guess makes more than `parts` parts."""
    zero, one = size - size, np.float32(1)  # all in 32 bits, to fill the vector lanes
    if tables.board.ends_on_hit:
        bound, reach = max(size + size - one, zero), parts + one
        return bound + max(size - reach, zero) + max(size - reach - parts * parts, zero)
    return (size if size > 1 else zero) + max(size - parts, zero) + max(size - parts * parts, zero)


@inlined
def bound_guesses(tables: Tables, stack: Stack, top: int) -> None:
    """Queue the guesses: by `buckets` where bytes can count the parts, and else by volume."""
    frame, size = stack.frames[top], stack.starts[top, -1]
    unused = (1 << tables.board.features.shape[1] - tables.board.pegs) - 1
    for secret in stack.secrets[top, :size]:
        unused &= ~tables.symbols[secret]
    frame.spare_symbols = unused & (unused - 1) if tables.board.repeats else 0
    fits_a_byte = tables.is_total and size + len(tables.answers) < MOST_IN_A_BYTE
    if not fits_a_byte or frame.is_given or _is_estimated(tables, stack, top):
        _queue_all(tables, stack, top)
    elif len(tables.packed):
        fill_buckets(tables, stack, top)
    else:
        queue_unscreened(tables, stack, top)


@subroutine
def _queue_all(tables: Tables, stack: Stack, top: int) -> None:
    frame, secrets, starts = stack.frames[top], stack.secrets[top], stack.starts[top]
    size, weights, base = starts[-1], tables.weights[frame.depth - 1, frame.fewest_lies], 0.0
    # Mark the secrets, and sum the volume that every part holds through a lie.
    for lies in range(len(starts) - 1):
        base += weights[lies + 1] * (starts[lies + 1] - starts[lies])
        for secret in secrets[starts[lies] : starts[lies + 1]]:
            stack.marks[secret] = 1
            stack.hit_weights[secret] = weights[lies + 1] * tables.board.ends_on_hit
    room = capacity(tables, stack, top) * _ROUNDING - base
    for block in range(len(stack.marks) // WIDTH):
        ruled_out = overfull(tables, stack, top, block, room)
        if not least(ruled_out):
            store(stack.ruled_out, 0, ruled_out)
            _queue_by_volume(tables, stack, top, block, base)
    for secret in secrets[:size]:
        stack.marks[secret] = stack.hit_weights[secret] = 0
    stack.work[0] += size * len(tables.truths)


@inlined
def _is_estimated(tables: Tables, stack: Stack, top: int) -> bool:
    """Whether a beam orders guesses by estimate, as bounds say little among many secrets."""
    is_beam = 0 < stack.frames[top].width < len(tables.truths)
    return bool(is_beam and tables.is_total and stack.starts[top, -1] > _FEW)


@inlined
def capacity(tables: Tables, stack: Stack, top: int) -> float:
    """The most volume that any part may have after one more guess."""
    most: float = tables.capacities[stack.frames[top].depth - 1, stack.frames[top].fewest_lies]
    return most


@subroutine
def _queue_by_volume(tables: Tables, stack: Stack, top: int, block: int, base: float) -> None:  # noqa: C901
    """Push each guess of the block whose parts all fit Berlekamp's volume bound.

    It is long because each loop over the lanes must be plain to be vectorized.
    """
    frame, starts = stack.frames[top], stack.starts[top]
    weights = tables.weights[frame.depth - 1, frame.fewest_lies]
    volumes, largest, squares, bounds = stack.volumes, stack.largest, stack.squares, stack.bounds
    most, whole = np.float32(capacity(tables, stack, top) * _ROUNDING), base
    hit_weights = stack.hit_weights[block * WIDTH :]
    branching = np.float32(stack.frames[top].branching)
    is_estimated = _is_estimated(tables, stack, top)
    for lane in range(WIDTH):
        largest[lane] = np.inf if stack.ruled_out[0, lane] else 0
        squares[lane] = bounds[lane] = 0
    for first in range(0, len(tables.answers), 4):
        for line in range(4):
            for lane in range(WIDTH):
                volumes[line, lane] = np.float32(base) - hit_weights[lane]
        whole = base
        for lies in range(len(starts) - 1):
            gain = np.float32(weights[lies] - weights[lies + 1])
            whole += gain * (starts[lies + 1] - starts[lies])
            for start in range(starts[lies], starts[lies + 1], MOST_IN_A_BYTE):
                end = min(start + MOST_IN_A_BYTE, starts[lies + 1])
                tally_four(tables, stack, top, block, start, end, first)
                for line in range(4):
                    for lane in range(WIDTH):
                        volumes[line, lane] += gain * np.float32(stack.tallies[line, lane])
        per_whole, alive = np.float32(1 / whole), 0
        for line in range(min(4, len(tables.answers) - first)):
            for lane in range(WIDTH):
                largest[lane] = max(largest[lane], volumes[line, lane])
                share = volumes[line, lane] * per_whole
                squares[lane] += share * share
            if is_estimated:
                for lane in range(WIDTH):
                    bounds[lane] += tables.estimates[np.uint32(volumes[line, lane])]
            elif tables.is_total:
                for lane in range(WIDTH):
                    bounds[lane] += size_bound(tables, volumes[line, lane], branching)
        for lane in range(WIDTH):
            alive += largest[lane] <= most
        if not alive:
            return
    for lane in range(min(WIDTH, len(tables.truths) - block * WIDTH)):
        is_secret = stack.marks[block * WIDTH + lane]
        if largest[lane] <= most and is_secret >= tables.consistent:
            bound = int(bounds[lane]) + starts[-1] * tables.is_total
            tie = int(squares[lane] / len(tables.answers) * (1 << TIE_BITS - 2))
            if is_estimated:  # a secret needs under 8 guesses by the estimate, so this fits
                bound, tie = starts[-1], int(bounds[lane] / starts[-1] * (1 << TIE_BITS - 4))
            push(stack, top, block * WIDTH + lane, bound, 2 * tie + 1 - is_secret)
