"""Items into bins, by way of tokens and dividers."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from masterbrain._errors import InputError, printable, whole_number, yes_or_no
from masterbrain.combinatorics._anagrams import Anagrams
from masterbrain.combinatorics._bounded_bins import BoundedQueues, BoundedSpreads
from masterbrain.combinatorics._combinations import Combinations
from masterbrain.combinatorics._family import Family, Member
from masterbrain.combinatorics._numbers import (
    binomial,
    from_digits,
    product_of_binomials,
    to_digits,
)
from masterbrain.combinatorics._pool import MAX_LENGTH, Items, Pool, check_length, counted, tally
from masterbrain.combinatorics._working import Working, are_small, joined, shown


class Bins(Family):
    """Ways to put items into distinct bins. A member has one tuple of items for each bin.

    `items` is a number of alike items, a list of such numbers (the kinds are then called 0, 1,
    ...), a mapping from kinds to numbers, or the items themselves. With `ordered`, the order
    inside a bin matters. Each bin holds `at_least` and `at_most` so many items, of all kinds
    together. The first member has all that it can in the first bin.

    >>> list(Bins("xx", 2))
    [(('x', 'x'), ()), (('x',), ('x',)), ((), ('x', 'x'))]
    """

    def __init__(
        self,
        items: Items | Mapping[Hashable, int],
        bins: Items,
        ordered: bool = False,
        *,
        at_least: int = 0,
        at_most: int | None = None,
    ) -> None:
        copies = _copies_of_each_kind(items)
        self._kinds, self._copies = Pool(list(copies), "items"), list(copies.values())
        self._bins = Pool(bins, "bins").size
        self._dividers = max(self._bins - 1, 0)
        self._ordered = yes_or_no(ordered, "ordered")
        self._length = sum(self._copies) + self._bins
        least = whole_number(at_least, "the least in a bin")
        most = None if at_most is None else whole_number(at_most, "the most in a bin")
        if most is not None and most < least:
            raise InputError(f"no bin holds at least {least} and at most {most}; swap the two")
        self._limits = {"at_least": least or None, "at_most": most}
        if least or (most is not None and most < sum(self._copies)):
            bounded = BoundedQueues if ordered or len(copies) <= 1 else BoundedSpreads
            self._narrowed = bounded(self, least, most)

    def __repr__(self) -> str:
        copies = dict(zip(self._kinds.items, self._copies, strict=True))
        limits = "".join(f", {name}={n}" for name, n in self._limits.items() if n is not None)
        return f"Bins({copies}, {self._bins}, ordered={self._ordered}{limits})"

    @cached_property
    def _queues(self) -> Anagrams:
        """With order: one row of all the tokens, and dividers as one more kind."""
        return Anagrams(dict(enumerate([*self._copies, self._dividers])))

    @cached_property
    def _spreads(self) -> list[Combinations]:
        """Without order: for each kind, the places of its tokens in a row with the dividers."""
        return [Combinations(copies + self._dividers, copies) for copies in self._copies]

    def _from_queue(self, row: Member) -> Member:
        bins: list[list[Any]] = [[]]
        for kind in row:
            if kind == self._kinds.size:
                bins.append([])
            else:
                bins[-1].append(self._kinds.items[kind])
        return tuple(map(tuple, bins[: self._bins]))

    def _from_spreads(self, spreads: Iterable[Member]) -> Member:
        bins: list[list[Any]] = [[] for _ in range(self._bins)]
        for kind, places in zip(self._kinds.items, spreads, strict=True):
            for tokens_before, place in enumerate(places):
                bins[place - tokens_before].append(kind)
        return tuple(map(tuple, bins))

    def _is_empty(self) -> bool:
        return not self._bins and any(self._copies)

    def _count(self) -> int:
        if self._is_empty():
            return 0
        if self._ordered:
            return self._queues.count
        return product_of_binomials((n + self._dividers, n) for n in self._copies)

    def _members(self) -> Iterator[Member]:
        if self._ordered:
            return map(self._from_queue, self._queues)
        return map(self._from_spreads, _lazy_product(self._spreads))

    def _unrank(self, rank: int) -> Member:
        if self._ordered:
            return self._from_queue(self._queues[rank])
        ranks = to_digits(rank, [spread.count for spread in self._spreads])
        return self._from_spreads(spread[i] for spread, i in zip(self._spreads, ranks, strict=True))

    def _encode(self, member: Member) -> list[int] | None:
        """The row of tokens and dividers."""
        row: list[int] = []
        for content in member:
            kinds = self._kinds.places(tuple(content)) if isinstance(content, Iterable) else None
            if kinds is None:
                return None
            row += [*kinds, self._kinds.size]
        return row[:-1] if len(member) == self._bins and row[:-1] in self._queues else None

    def _rank(self, encoded: list[int]) -> int:
        if self._ordered:
            return self._queues.index(encoded)
        places: list[list[int]] = [[] for _ in self._copies]
        dividers = 0
        for kind in encoded:
            if kind == self._kinds.size:
                dividers += 1
            else:
                places[kind].append(dividers + len(places[kind]))
        ranks = [spread.index(own) for spread, own in zip(self._spreads, places, strict=True)]
        return from_digits(ranks, [spread.count for spread in self._spreads])

    def _draw(self, random: Random) -> Member:
        if self._ordered:
            return self._from_queue(self._queues._draw(random))
        return self._from_spreads(spread._draw(random) for spread in self._spreads)

    def _working(self) -> Working:
        n, m, copies = sum(self._copies), self._bins, self._copies
        if not m:
            idea = "With no bins there is one way to place nothing, and no way to place anything."
            return Working(idea, ["ways with no bins"], [])
        idea = (
            f"Draw the n = {shown(n)} items as tokens in a row, with m-1 = {shown(m - 1)} dividers "
            "between the bins. "
        )
        terms = joined(f"C({shown(i + m - 1)},{shown(i)})" for i in copies)
        if len(copies) == 1:
            idea += "Each choice of places for the tokens is one way."
            steps = ["C(n+m-1, n)", terms]
        elif self._ordered:
            idea += "Order matters, so each anagram of all the tokens and dividers is one way."
            divisor = joined((f"{shown(i)}!" for i in [m - 1, *copies]), " ")
            steps = ["(n+m-1)!/((m-1)! i1! ... ik!)", f"{shown(n + m - 1)}!/({divisor})"]
        else:
            idea += "Each kind chooses its places among the dividers on its own, so multiply."
            steps = ["C(i1+m-1, i1) * ... * C(ik+m-1, ik)", terms]
            if are_small(n, m):
                steps.append(joined(binomial(i + m - 1, i) for i in copies))
        return Working(idea, steps, [self._drawing()] if n and are_small(n + m) else [])

    def _drawing(self) -> str:
        bins = self[self.count * 5 // 8]
        alike = len(self._copies) == 1
        tokens = (" ".join("o" if alike else printable(str(x)) for x in each) for each in bins)
        sizes = ", ".join(str(len(each)) for each in bins)
        return f"For example  [{' | '.join(tokens)}]  has bins of {sizes} items."


def _copies_of_each_kind(items: Items | Mapping[Hashable, int]) -> dict[Hashable, int]:
    if isinstance(items, Mapping):
        return counted(items)
    given = list(islice(items, MAX_LENGTH + 1)) if isinstance(items, Iterable) else [items]
    check_length(len(given))
    if not isinstance(items, Iterable) or any(hasattr(item, "__float__") for item in given):
        return counted(dict(enumerate(given)))
    return tally(given, "items")


def _lazy_product(families: list[Combinations]) -> Iterator[list[Member]]:
    """`itertools.product` would list every family before it began."""
    wheels = [iter(family) for family in families]
    current = [next(wheel) for wheel in wheels]
    while True:
        yield current
        for i in reversed(range(len(wheels))):
            if (following := next(wheels[i], None)) is not None:
                current[i] = following
                break
            wheels[i] = iter(families[i])
            current[i] = next(wheels[i])
        else:
            return
