"""k^n: every item is given one of the values."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from masterbrain._errors import whole_number, yes_or_no
from masterbrain.combinatorics._chance import below
from masterbrain.combinatorics._family import Family, Member
from masterbrain.combinatorics._numbers import from_digits, power, to_digits
from masterbrain.combinatorics._onto import Onto
from masterbrain.combinatorics._pool import Items, Pool, tally
from masterbrain.combinatorics._working import Working, are_small, shown


class Assignments(Family):
    """One value for each item, with replacement, in the order of `itertools.product`.

    With `onto`, every value is used.

    >>> list(Assignments(2, "HT"))
    [('H', 'H'), ('H', 'T'), ('T', 'H'), ('T', 'T')]
    """

    def __init__(self, items: Items, values: Items, *, onto: bool = False) -> None:
        if isinstance(items, Iterable):
            items = sum(tally(items, "items").values())
        self._length = whole_number(items, "items")
        self._values = Pool(values, "values")
        if yes_or_no(onto, "onto"):
            self._narrowed = Onto(self._length, self._values)

    def __repr__(self) -> str:
        onto = "" if self._narrowed is None else ", onto=True"
        return f"Assignments({self._length}, {self._values}{onto})"

    def _is_empty(self) -> bool:
        return self._length > 0 and not self._values.size

    def _count(self) -> int:
        return power(self._values.size, self._length)

    def _members(self) -> Iterator[Member]:
        if not self._values.fits_in_memory:
            return super()._members()
        return product(self._values.items, repeat=self._length)

    def _unrank(self, rank: int) -> Member:
        return self._values.at(to_digits(rank, [self._values.size] * self._length))

    def _encode(self, member: Member) -> list[int] | None:
        return self._values.places(member) if len(member) == self._length else None

    def _rank(self, encoded: list[int]) -> int:
        return from_digits(encoded, [self._values.size] * self._length)

    def _draw(self, random: Random) -> Member:
        return self._values.at(below(self._values.size, random) for _ in range(self._length))

    def _working(self) -> Working:
        n, k = self._length, self._values.size
        recurrence = "Recurrence: W(1,k) = k and W(n+1,k) = k * W(n,k)"
        if n > 1 and are_small(n, k):
            recurrence += f", so W({n},{k}) = {k} * W({n - 1},{k}) = {k} * {k ** (n - 1)}"
        idea = (
            f"Each of n = {shown(n)} items takes any of k = {shown(k)} values, whatever the "
            "others took. So every further item multiplies the number of ways by k."
        )
        if not n:
            idea = "With no items there is nothing to decide, and one way to do that."
        return Working(idea, ["k^n", f"{shown(k)}^{shown(n)}"], [f"{recurrence}."])
