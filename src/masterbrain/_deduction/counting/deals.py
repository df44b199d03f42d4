"""The order in which a sweep deals the symbols out, chosen so that few places are open at once.

A place is open from the first symbol that some guess holds there until the last.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from masterbrain._core.codes import Code
from masterbrain._core.rules import Rules, scoring_of

_ORDERS_KEPT = 12


class Deal(NamedTuple):
    """One symbol's turn. An open place has a slot, which is used again once the place is closed."""

    places: tuple[tuple[int, tuple[int, ...]], ...]  # a slot, and the rows with the symbol there
    closed: frozenset[int]  # the slots that no later symbol wants
    wanted: tuple[int, ...]  # for each row, how many copies would add to its total
    is_spare: bool  # its loose copies change no total, so they are dealt with the unused symbols
    still_open: int


def deals_of(
    rules: Rules, guesses: Sequence[Code], totals: Sequence[int], pins: Mapping[int, int]
) -> tuple[list[Deal], int]:
    """The deals, and the number of spare symbols. `totals` is what each row is still owed."""
    has_whites, pinned = scoring_of(rules).has_whites, list(pins.values())
    wanted, places, spares = {}, {}, set()
    for symbol in range(len(rules.symbols)):
        held = pinned.count(symbol)
        wants = tuple(max(guess.count(symbol) - held, 0) * has_whites for guess in guesses)
        overpays = any(want and not total for want, total in zip(wants, totals, strict=True))
        if overpays or (held and not rules.repeats):
            continue
        at = {p for guess in guesses for p, s in enumerate(guess) if s == symbol and p not in pins}
        if not any(wants) and (rules.repeats or not at):
            spares.add(symbol)
        if at or any(wants):
            wanted[symbol], places[symbol] = wants, at
    symbols = list(places)
    masks = tuple(sum(1 << place for place in places[symbol]) for symbol in symbols)
    order = [symbols[index] for index in _narrow_order(masks)]
    deals, slots = [], dict[int, int]()
    for done, symbol in enumerate(order, 1):
        last = places[symbol].difference(*(places[later] for later in order[done:]))
        steps = []
        for place in sorted(places[symbol], key=lambda place: place not in last):
            if place not in slots:
                slots[place] = next(slot for slot in count() if slot not in slots.values())
            rows = tuple(row for row, guess in enumerate(guesses) if guess[place] == symbol)
            steps.append((slots[place], rows))
        closed = frozenset(slots.pop(place) for place in last)
        deals.append(Deal(tuple(steps), closed, wanted[symbol], symbol in spares, len(slots)))
    return deals, len(spares)


@lru_cache(maxsize=256)
def _narrow_order(masks: tuple[int, ...]) -> tuple[int, ...]:
    """A beam search for the least sum of 2 ** (open places). A mask holds one symbol's places."""
    beam: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, 0, ())]
    for _ in masks:
        longer: dict[int, tuple[int, int, int, tuple[int, ...]]] = {}
        for cost, dealt, touched, order in beam:
            rest = [index for index in range(len(masks)) if not dealt >> index & 1]
            once = twice = 0
            for index in rest:
                once, twice = once | masks[index], twice | once & masks[index]
            for index in rest:
                now, mask = dealt | 1 << index, masks[index]
                still_open = (touched | mask) & (once & ~mask | twice)
                option = cost + (1 << still_open.bit_count()), now, touched | mask, (*order, index)
                longer[now] = min(option, longer.get(now, option))
        beam = sorted(longer.values())[:_ORDERS_KEPT]
    return beam[0][3]
