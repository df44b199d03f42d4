"""Of guesses that are bound to be equally good, keeps the lowest."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes, codes_of
from masterbrain._core.codes import Code
from masterbrain._core.rules import Rules


def distinct_guesses(rules: Rules, played: Sequence[Code]) -> NDArray[np.int64]:
    """The ranks of the codes that no symmetry of the `played` guesses turns into a lower code."""
    colors = len(rules.symbols)
    unplayed = sorted(set(range(colors)).difference(*played))
    pegs, ranks = codes_of(rules).T, np.arange(rules._size)
    for order, renaming in symmetries(played, rules.pegs, colors):
        is_identity = order == tuple(range(rules.pegs))
        if is_identity and len(unplayed) < 2:
            continue
        image = pegs if is_identity else np.array(renaming, np.uint8).take(pegs[list(order)])
        if len(unplayed) > 1:
            image = _unplayed_in_order(image, unplayed)
        keep = np.flatnonzero(~_is_lower(image, pegs))
        pegs, ranks = pegs.take(keep, axis=1), ranks[keep]
    return ranks


def symmetries(played: Sequence[Code], pegs: int, colors: int) -> Iterator[tuple[Code, list[int]]]:
    """Orders of the pegs, each with a renaming of symbols, that change no played guess."""
    for order in _orders(pegs):
        renamed: dict[int, int] = {}
        pairs = ((guess[old], guess[new]) for guess in played for new, old in enumerate(order))
        if all(renamed.setdefault(old, new) == new for old, new in pairs):
            yield order, [renamed.get(symbol, symbol) for symbol in range(colors)]


@cache
def _orders(pegs: int) -> list[Code]:
    """Leaving some out costs only time, so longer codes make do with one swap or two."""
    if pegs <= 4:
        return list(permutations(range(pegs)))
    swaps = list(combinations(range(pegs), 2))
    doubles = [(a, b) for a, b in combinations(swaps, 2) if pegs <= 8 and not set(a) & set(b)]
    orders = []
    for chosen in [(), *zip(swaps), *doubles]:
        order = list(range(pegs))
        for one, other in chosen:
            order[one], order[other] = other, one
        orders.append(tuple(order))
    return orders


def _unplayed_in_order(pegs: Codes, unplayed: list[int]) -> Codes:
    """Rename the symbols that were never played, so that they first appear in their own order."""
    names = np.array([*unplayed, 0], np.uint8)
    is_new = np.zeros(64, np.bool_)
    is_new[unplayed] = True
    renamed, seen = pegs.copy(), np.zeros(pegs.shape[1], np.uint8)
    for place, peg in enumerate(pegs):
        is_first = is_new.take(peg)
        for earlier in range(place):
            is_same = peg == pegs[earlier]
            renamed[place] += is_same * (renamed[earlier] - renamed[place])
            is_first &= ~is_same
        renamed[place] += is_first * (names.take(seen) - peg)
        seen += is_first
    return renamed


def _is_lower(ours: Codes, theirs: Codes) -> NDArray[np.bool_]:
    is_lower = np.zeros(ours.shape[1], np.bool_)
    for our_peg, their_peg in zip(ours[::-1], theirs[::-1], strict=True):
        is_lower = (our_peg < their_peg) | (is_lower & (our_peg == their_peg))
    return is_lower
