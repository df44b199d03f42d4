"""Families whose members are made one choice at a time, from a count of the ways to go on."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from masterbrain._errors import LimitError
from masterbrain.combinatorics._family import Family, Member

State = TypeVar("State")

MAX_COUNTED = 5000
MAX_LISTED = 400


class Stepwise(Family, Generic[State]):
    """Members are in the order of their choices, and `_encode` gives a member's choices."""

    _start: State

    def __init__(self, items: int, places: int) -> None:
        self._size, self._known = max(items, places), dict[object, int]()
        if self._size > MAX_COUNTED:
            raise LimitError(
                f"a count with such a condition takes {MAX_COUNTED:,} items, values or bins at most"
            )

    @abstractmethod
    def _options(self, state: State) -> Iterable[tuple[int, State]]:
        """Each next choice in order, with where it leads. A finished member has none."""

    @abstractmethod
    def _shape(self, state: State) -> object:
        """As much of the state as its number of completions depends on."""

    @abstractmethod
    def _completions(self, state: State) -> int: ...

    @abstractmethod
    def _made_by(self, choices: list[int]) -> Member: ...

    def _ways(self, state: State) -> int:
        if (shape := self._shape(state)) not in self._known:
            self._known[shape] = self._completions(state)
        return self._known[shape]

    def _count(self) -> int:
        return int(self._ways(self._start))

    def _is_empty(self) -> bool:
        return not self.count

    def _members(self) -> Iterator[Member]:
        self._check_size()
        return super()._members()

    def _unrank(self, rank: int) -> Member:
        self._check_size()
        state, choices = self._start, []
        while options := list(self._options(state)):
            for choice, state in options:
                if rank < self._ways(state):
                    choices.append(choice)
                    break
                rank -= self._ways(state)
        return self._made_by(choices)

    def _rank(self, encoded: list[int]) -> int:
        self._check_size()
        state, rank = self._start, 0
        for made in encoded:
            for choice, after in self._options(state):
                if choice == made:
                    state = after
                    break
                rank += self._ways(after)
        return int(rank)

    def _check_size(self) -> None:
        if self._size > MAX_LISTED:
            raise LimitError(
                f"with such a condition, members are made for {MAX_LISTED} items, values or bins "
                "at most; the count alone goes further"
            )


def alternating(terms: Iterable[int]) -> int:
    """Inclusion and exclusion: the first term, less the second, plus the third, and so on."""
    return sum(-term if j % 2 else term for j, term in enumerate(terms))
