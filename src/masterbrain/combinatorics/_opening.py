"""Rows of items that may not start with one of them, such as numbers with no leading zero."""

from collections.abc import Sequence

from masterbrain.combinatorics._family import Family, Member
from masterbrain.combinatorics._working import Working, shown


class NotStartingWith(Family):
    """`whole` is in dictionary order, and each of its `items` starts equally many members."""

    def __init__(self, whole: Family, items: Sequence[str], barred: str) -> None:
        self._whole, self._barred, self._length = whole, barred, whole._length
        self._share = whole.count // len(items)
        self._first_barred = items.index(barred) * self._share

    def _is_empty(self) -> bool:
        return not self.count

    def _count(self) -> int:
        return self._whole.count - self._share

    def _unrank(self, rank: int) -> Member:
        return self._whole[rank + self._share * (rank >= self._first_barred)]

    def _encode(self, member: Member) -> list[int] | None:
        return None if member[:1] == (self._barred,) else self._whole._encode(member)

    def _rank(self, encoded: list[int]) -> int:
        rank = self._whole._rank(encoded)
        return rank - self._share * (rank >= self._first_barred)

    def _working(self) -> Working:
        whole = self._whole._working()
        idea = f"{whole.idea} Those that start with {self._barred} are then taken away."
        formula = f"{whole.steps[0]} - (those that start with {self._barred})"
        return Working(idea, [formula, f"{shown(self._whole.count)} - {shown(self._share)}"], [])
