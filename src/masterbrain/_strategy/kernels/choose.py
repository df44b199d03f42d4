"""Picks the best guess for many positions, with a block of guesses across the lanes."""

import numpy as np

from masterbrain._core.kernel import inlined, kernel
from masterbrain._strategy.kernels.costs import (
    EMPTY,
    LARGEST,
    NONE,
    SQUARES,
    Costing,
    Scratch,
    cost_block,
)
from masterbrain._strategy.kernels.frontier import Frontier
from masterbrain._strategy.kernels.lanes import WIDTH
from masterbrain._strategy.kernels.layout import Board, Floats, Guesses, Ints


@kernel
def choose(
    board: Board,
    frontier: Frontier,
    first: int,
    stop: int,
    guesses: Guesses,
    costing: Costing,
    scratch: Scratch,
    chosen: Ints,
) -> None:
    """Fill `chosen[first:stop]`. Ties in cost go to a possible secret, then to the lowest code."""
    for node in range(first, stop):
        start, end = frontier.starts[node], frontier.starts[node + 1]
        chosen[node] = frontier.secrets[start]
        weights, size = costing.weights[node], end - start
        if costing.kind == NONE or size == 1 or (size == 2 and not board.lies):
            continue
        base, floor = _sort_by_lies(board, frontier, start, end, costing, weights, scratch)
        listed = _list_candidates(board, frontier, start, end, guesses, costing, weights, scratch)
        best, spare_symbols = np.inf, 0
        for among, count in ((scratch.candidates, listed), (guesses, len(guesses.codes))):
            for block in range((count + WIDTH - 1) // WIDTH):
                if among.common[block] & spare_symbols:
                    continue
                planes, hits = among.planes[block], scratch.hit_weights[block + 1 if listed else 0]
                is_better = cost_block(board, planes, costing, weights, base, hits, best, scratch)
                scratch.scorings[0] += size * min(WIDTH, count - block * WIDTH)
                for lane in range(min(WIDTH, count - block * WIDTH) if is_better else 0):
                    if scratch.costs[lane] < best:
                        best, chosen[node] = scratch.costs[lane], among.codes[block * WIDTH + lane]
                if best <= floor and not listed:
                    break
            if best <= floor or costing.consistent:
                break
            listed, spare_symbols = 0, _spare_symbols(board, scratch.secrets, size)


@inlined
def _sort_by_lies(
    board: Board,
    frontier: Frontier,
    start: int,
    end: int,
    costing: Costing,
    weights: Floats,
    scratch: Scratch,
) -> tuple[float, float]:
    """Sort the secrets into `scratch`. Return the weight that every part holds through lies, and
    a lower bound on the cost of any guess that is no possible secret."""
    placed, base, gains, squares = 0, 0.0, 0.0, 0.0
    for level in range(len(scratch.ends)):
        gain = weights[level] - weights[level + 1]
        for i in range(start, end):
            if min(frontier.lies[i], len(scratch.ends) - 1) == level:
                scratch.secrets[placed] = frontier.secrets[i]
                placed += 1
                base += weights[level + 1]
                gains, squares = gains + gain, squares + gain * gain
        scratch.ends[level] = placed
    losing_answers = len(board.answers) - 1
    if costing.kind == LARGEST:
        return base, np.ceil(placed / losing_answers)
    if costing.kind == EMPTY:
        return base, float(costing.parts - min(placed, losing_answers))
    if costing.kind == SQUARES:
        return base, costing.parts * (base * base) + 2 * base * gains + squares
    return base, 0.0


@inlined
def _list_candidates(
    board: Board,
    frontier: Frontier,
    start: int,
    end: int,
    guesses: Guesses,
    costing: Costing,
    weights: Floats,
    scratch: Scratch,
) -> int:
    """Lay out, as guesses, those of the secrets that are among `guesses`."""
    listed = place = 0
    for i in range(start, end):
        code = frontier.secrets[i]
        if len(guesses.codes) < len(board.features):
            while place < len(guesses.codes) - 1 and guesses.codes[place] < code:
                place += 1
            if guesses.codes[place] != code:
                continue
        scratch.candidates.codes[listed] = code
        for feature in range(board.features.shape[1]):
            plane = scratch.candidates.planes[listed // WIDTH, feature]
            plane[listed % WIDTH] = board.features[code, feature]
        if costing.parts < len(board.answers):
            scratch.hit_weights[listed // WIDTH + 1, listed % WIDTH] = weights[frontier.lies[i] + 1]
        listed += 1
    return listed


@inlined
def _spare_symbols(board: Board, secrets: Ints, size: int) -> int:
    """A mask of the symbols that no secret holds, less the first, which stands in for them all."""
    unused = (1 << board.features.shape[1] - board.pegs) - 1
    for i in range(size):
        for peg in range(board.pegs):
            unused &= ~(1 << board.features[secrets[i], peg])
    return unused & (unused - 1) if board.repeats else 0
