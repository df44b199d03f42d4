"""The interface that every family shares."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from random import Random
from typing import Any, TypeAlias, overload

from masterbrain._errors import InputError, quote, whole_number
from masterbrain.combinatorics._chance import Seed, below, generator
from masterbrain.combinatorics._pool import check_length
from masterbrain.combinatorics._working import Working, shown

Member: TypeAlias = tuple[Any, ...]


class RankError(InputError, IndexError):
    """There is no member of that rank."""


class Family(ABC):
    """An ordered set of tuples that is never held in memory.

    It is no `Sequence`, because `len()` cannot return a large number; use `count`.
    """

    _length: int  # how many items it takes to write one member down

    @cached_property
    def count(self) -> int:
        """How many members there are, exactly."""
        return self._count()

    def __bool__(self) -> bool:
        return not self._is_empty()

    def __iter__(self) -> Iterator[Member]:
        if self._is_empty():
            return iter(())
        check_length(self._length)
        return self._members()

    def __getitem__(self, rank: int) -> Member:
        """The member of that rank, from 0; a negative rank counts from the end."""
        if isinstance(rank, bool) or not hasattr(rank, "__index__"):
            raise InputError(f"a rank must be a whole number, not {quote(rank)}")
        rank = operator.index(rank)
        if not -self.count <= rank < self.count:
            ranks = f"ranks run from 0 to {shown(self.count - 1)}" if self else "there are none"
            raise RankError(f"no member has the rank {quote(rank)}; {ranks}")
        check_length(self._length)
        return self._unrank(rank % self.count)

    def __contains__(self, member: object) -> bool:
        return self._encoded(member) is not None

    def index(self, member: Iterable[Any]) -> int:
        """The rank of `member`."""
        encoded = self._encoded(member)
        if encoded is None:
            raise InputError(f"{quote(member)} is not a member of this family")
        return self._rank(encoded)

    @overload
    def sample(self, *, seed: Seed = None) -> Member: ...
    @overload
    def sample(self, draws: int, *, seed: Seed = None) -> list[Member]: ...
    def sample(self, draws: int | None = None, *, seed: Seed = None) -> Member | list[Member]:
        """One uniformly random member, or a list of so many independent draws."""
        if self._is_empty():
            raise InputError("there is nothing to sample, as the count is 0")
        check_length(self._length)
        random = generator(seed)
        if draws is None:
            return self._draw(random)
        check_length(whole_number(draws, "draws"))
        return [self._draw(random) for _ in range(draws)]

    def explain(self) -> str:
        """The idea, the formula, the numbers put in and the result."""
        return self._working().text(self.count)

    def _encoded(self, member: object) -> list[int] | None:
        if self._is_empty() or not isinstance(member, Iterable):
            return None
        return self._encode(tuple(member))

    def _members(self) -> Iterator[Member]:
        return map(self._unrank, range(self.count))

    def _draw(self, random: Random) -> Member:
        return self._unrank(below(self.count, random))

    @abstractmethod
    def _is_empty(self) -> bool: ...

    @abstractmethod
    def _count(self) -> int: ...

    @abstractmethod
    def _unrank(self, rank: int) -> Member: ...

    @abstractmethod
    def _encode(self, member: Member) -> list[int] | None:
        """The member as numbers for `_rank`, or None if it is no member."""

    @abstractmethod
    def _rank(self, encoded: list[int]) -> int: ...

    @abstractmethod
    def _working(self) -> Working: ...
