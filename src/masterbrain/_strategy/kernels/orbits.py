"""`symmetry.distinct_guesses` as a kernel, for searches that need it many times."""

from collections.abc import Sequence

import numpy as np

from masterbrain._core.codes import Code
from masterbrain._core.kernel import kernel
from masterbrain._strategy.kernels.layout import Board, Ints
from masterbrain._strategy.symmetry import symmetries


def lowest_codes(board: Board, played: Sequence[Code]) -> Ints:
    colors = board.traits.shape[1] - board.pegs
    maps = np.array([[*order, *names] for order, names in symmetries(played, board.pegs, colors)])
    unplayed = np.array(sorted(set(range(colors)).difference(*played)), np.int64)
    codes = np.arange(len(board.traits))
    if len(maps) == 1 and len(unplayed) < 2:
        return codes
    maps[:, board.pegs + unplayed] = -1
    return codes[: _keep_lowest(board, maps, unplayed, np.empty(colors, np.int64), codes)]


@kernel
def _keep_lowest(board: Board, maps: Ints, unplayed: Ints, names: Ints, kept: Ints) -> int:
    """A map is an order of the pegs and then a name for each symbol, or -1 if it is unplayed."""
    count = 0
    for code in range(len(board.traits)):
        pegs, difference = board.traits[code], 0
        for each in range(len(maps)):
            named = fresh = 0
            for place in range(board.pegs):
                symbol = pegs[maps[each, place]]
                image = maps[each, board.pegs + symbol]
                if image < 0:  # unplayed symbols take the lowest names, as they first appear
                    if not named >> symbol & 1:
                        names[symbol] = unplayed[fresh]
                        named, fresh = named | 1 << symbol, fresh + 1
                    image = names[symbol]
                difference = image - pegs[place]
                if difference:
                    break
            if difference < 0:
                break
        kept[count] = code
        count += difference >= 0
    return count
