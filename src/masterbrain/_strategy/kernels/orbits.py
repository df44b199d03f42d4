"""`symmetry.distinct_guesses` as kernels, for searches that need it many times.

A *map* is an order of the pegs and then a new name for each symbol, or -1 if it is unplayed. The
first map is always the identity.
"""

from collections.abc import Sequence

import numpy as np

from masterbrain._core.codes import Code
from masterbrain._core.kernel import inlined, kernel
from masterbrain._core.space import Space
from masterbrain._strategy.kernels.layout import Board, Ints
from masterbrain._strategy.symmetry import interchangeable, symmetries


def maps_after(board: Board, played: Sequence[Code]) -> Ints:
    codes = Space(board.pegs, board.traits.shape[1] - board.pegs, board.repeats)
    maps = np.array([[*order, *names] for order, names in symmetries(codes, played)])
    maps[:, [board.pegs + symbol for symbol in interchangeable(codes, played)]] = -1
    return maps


def lowest_codes(board: Board, played: Sequence[Code]) -> Ints:
    maps, codes = maps_after(board, played), np.arange(len(board.traits))
    if len(maps) == 1 and (maps < 0).sum() < 2:
        return codes
    return codes[: _keep_lowest(board, maps, np.empty(maps.shape[1], np.int64), codes)]


@kernel
def _keep_lowest(board: Board, maps: Ints, names: Ints, kept: Ints) -> int:
    count = 0
    for code in range(len(board.traits)):
        kept[count] = code
        count += is_lowest(board, code, maps, names)
    return count


@inlined
def is_lowest(board: Board, code: int, maps: Ints, names: Ints) -> bool:
    """Whether no map turns the code into a lower one. `names` is scratch space."""
    pegs = board.traits[code]
    for each in range(len(maps)):
        named, fresh = 0, -1
        for place in range(board.pegs):
            symbol = pegs[maps[each, place]]
            image = maps[each, board.pegs + symbol]
            if image < 0:  # unplayed symbols take the lowest names, as they first appear
                if not named >> symbol & 1:
                    fresh += 1
                    while maps[each, board.pegs + fresh] >= 0:
                        fresh += 1
                    names[symbol], named = fresh, named | 1 << symbol
                image = names[symbol]
            if image < pegs[place]:
                return False
            if image > pegs[place]:
                break
    return True


@inlined
def narrow(board: Board, guess: int, maps: Ints, narrowed: Ints) -> int:
    """Keep the maps that also leave this guess as it is, and count them."""
    pegs, count = board.traits[guess], 0
    for each in range(len(maps)):
        for column in range(maps.shape[1]):
            narrowed[count, column] = maps[each, column]
        names, fits = narrowed[count, board.pegs :], True
        for place in range(board.pegs):
            old, new = pegs[maps[each, place]], pegs[place]
            if names[old] < 0 and maps[each, board.pegs + new] < 0:
                names[old] = new
            fits &= names[old] == new
        count += fits
    return count
