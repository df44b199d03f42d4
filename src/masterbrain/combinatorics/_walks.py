"""Rows, sets and bins with any condition: one memoised walk counts, ranks, lists and samples.

A state holds what is left of the condition. Items that it does not tell apart are counted as one.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, repeat
from typing import Any, NamedTuple

from masterbrain._errors import LimitError
from masterbrain._messages.message import Message
from masterbrain.combinatorics import _residual as r
from masterbrain.combinatorics._family import Member
from masterbrain.combinatorics._meaning import Meaning
from masterbrain.combinatorics._members import OfBins, OfRows, OfSets
from masterbrain.combinatorics._pool import Pool
from masterbrain.combinatorics._residual import Expression
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._stepwise import State, Stepwise
from masterbrain.combinatorics._working import Working

MAX_PLACES = 1000
MAX_STEPS = 1_500_000


class Budget:
    """The steps that one question may still take."""

    def __init__(self) -> None:
        self._left = MAX_STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise LimitError(Message("condition-too-much-work"))


class Walk(Stepwise[State]):
    """The first field of a state is what is left of the condition."""

    def __init__(self, setup: Setup, size: int, budget: Budget) -> None:
        if size > MAX_PLACES:
            raise LimitError(Message("condition-too-large", most=MAX_PLACES))
        super().__init__(0, 0)
        self._setup, self.length, self._budget = setup, size, budget
        self._pool, self._work = Pool(setup.items, "items"), [0]

    def _condition(self, meaning: Meaning) -> Expression:
        condition = meaning.condition()
        self._budget.spend(4 * meaning.parts)
        return condition

    def _after(self, rest: Expression, place: int, value: int, is_new: bool = False) -> Expression:
        return r.after(rest, place, value, is_new, self._work)

    @abstractmethod
    def _is_finished(self, state: Any) -> bool: ...

    def _memo_key(self, state: State) -> Any:
        return state

    def _moves(self, key: Any) -> Iterable[tuple[int, Any]]:
        """Each key that may follow, with the number of choices that lead to it."""
        return ((1, self._memo_key(after)) for _, after in self._options(key))

    def _paid_moves(self, key: Any) -> Iterator[tuple[int, Any]]:
        self._work[0] = 0
        for move in self._moves(key):
            self._budget.spend(2 + self._work[0])
            self._work[0] = 0
            yield move

    def _completions(self, state: State) -> int:
        """Depth first with a stack of its own, as the choices may be thousands deep."""
        known, start = self._memo, self._memo_key(state)
        stack: list[tuple[Any, list[tuple[int, Any]] | None]] = [(start, None)]
        while stack:
            key, moves = stack.pop()
            if moves is not None:
                known[key] = sum(ways * known[after] for ways, after in moves)
            elif key[0] == 0 or self._is_finished(key):
                known[key] = int(key[0] == 1)
            elif key not in known:
                moves = list(self._paid_moves(key))
                stack += [
                    (key, moves),
                    *((after, None) for _, after in moves if after not in known),
                ]
        return known[start]

    def _accepted(self, choices: list[int] | None) -> list[int] | None:
        """The choices, if they make a member."""
        state: Any = self._start
        for made in choices or ():
            if (state := dict(self._options(state)).get(made)) is None:
                return None
        return (
            choices if choices is not None and self._is_finished(state) and state[0] == 1 else None
        )

    def working(self) -> Working:
        return Working(Message("counted-by-states"), [])


class _Row(NamedTuple):
    rest: Expression
    filled: int
    drawn: tuple[tuple[int, int], ...]  # items, each with how many of it are used


class Rows(Walk[_Row]):
    """With `same`, only the rows in which place i repeats place `same[i - 1]` of a shorter row."""

    def __init__(
        self, setup: Setup, size: int, budget: Budget, same: Sequence[int] | None = None
    ) -> None:
        super().__init__(setup, size, budget)
        self._start = _Row(self._condition(OfRows(setup, size, same)), 0, ())
        self._uses = [*Counter(same).values()] if same else [1] * size
        self._classes = cache(self._classes_for)

    def _classes_for(self, tells: frozenset[Any]) -> tuple[list[int], Counter[int]]:
        """For each item the first that is like it, and how many each of those stands for."""
        setup, firsts = self._setup, dict[Hashable, int]()
        sets = tells - {r.BY_VALUE, r.BY_NOVELTY}
        self._budget.spend(len(setup.values) * (1 + len(sets)) // 50)
        like = [
            item
            if r.BY_VALUE in tells
            else firsts.setdefault(
                (setup.copies and setup.copies[item], *(value in each for each in sets)), item
            )
            for item, value in enumerate(setup.values)
        ]
        return like, Counter(like)

    def _is_finished(self, state: _Row) -> bool:
        return state.filled == len(self._uses)

    def _memo_key(self, state: _Row) -> _Row:
        rest, filled, drawn = state
        tells = r.tells(rest)
        if (
            rest == 0
            or self._is_finished(state)
            or not (self._setup.copies or r.BY_NOVELTY in tells)
        ):
            return _Row(rest, filled, ())
        like, is_limited = self._classes(tells)[0], self._setup.copies is not None
        self._work[0] += len(drawn) // 8
        return _Row(rest, filled, tuple(sorted((like[item], n * is_limited) for item, n in drawn)))

    def _with(self, state: _Row, item: int, used: int | None) -> Iterator[_Row]:
        """The state after an item, of which so many were `used`, if enough of it is left."""
        copies, wanted = self._setup.copies, (used or 0) + self._uses[state.filled]
        if copies is None or wanted <= copies[item]:
            drawn = list(state.drawn)
            if used is not None:
                drawn.remove((item, used))
            rest = self._after(state.rest, state.filled + 1, self._setup.values[item], used is None)
            yield _Row(rest, state.filled + 1, (*drawn, (item, wanted)))

    def _options(self, state: _Row) -> Iterator[tuple[int, _Row]]:
        used = dict(state.drawn)
        for item in () if self._is_finished(state) else range(self._pool.size):
            yield from ((item, after) for after in self._with(state, item, used.get(item)))

    def _moves(self, key: _Row) -> Iterator[tuple[int, _Row]]:
        touched = Counter(item for item, _ in key.drawn)
        choices: dict[tuple[int, int | None], int] = {
            (item, None): n - touched[item]
            for item, n in self._classes(r.tells(key.rest))[1].items()
        }
        choices.update(Counter(key.drawn).items())
        for (item, used), ways in choices.items():
            for after in self._with(key, item, used) if ways else ():
                yield ways, self._memo_key(after)

    def _member_from(self, choices: list[int]) -> Member:
        return self._pool.at(choices)

    def encode(self, member: Member) -> list[int] | None:
        return self._accepted(self._pool.places(member))


class _Set(NamedTuple):
    rest: Expression
    filled: int
    item: int
    taken: int  # of that item


class Sets(Walk[_Set]):
    """A choice is 0 to take the item at hand, perhaps again, and 1 to go on to the next."""

    def __init__(self, setup: Setup, size: int, budget: Budget) -> None:
        super().__init__(setup, size, budget)
        self._start = _Set(self._condition(OfSets(setup, size)), 0, 0, 0)

    def _is_finished(self, state: _Set) -> bool:
        return state.filled == self.length

    def _options(self, state: _Set) -> Iterator[tuple[int, _Set]]:
        (rest, filled, item, taken), copies = state, self._setup.copies
        if self._is_finished(state) or item == self._pool.size:
            return
        if copies is None or taken < copies[item]:
            left = self._after(rest, filled + 1, self._setup.values[item], not taken)
            yield 0, _Set(left, filled + 1, item, taken + 1 if copies else 1)
        yield 1, _Set(rest, filled, item + 1, 0)

    def _member_from(self, choices: list[int]) -> Member:
        takes = [at for at, choice in enumerate(choices) if not choice]
        return self._pool.at(at - before for before, at in enumerate(takes))

    def encode(self, member: Member) -> list[int] | None:
        if (items := self._pool.places(member)) is None:
            return None
        takes = {item + before for before, item in enumerate(sorted(items))}
        return self._accepted([int(at not in takes) for at in range(max(takes, default=-1) + 1)])


class _Sharing(NamedTuple):
    rest: Expression
    cell: int  # each kind has one for each bin
    left: int  # of that kind
    ties: int  # a bit for each bin that so far holds the same as the one before it
    most: int  # what the bin before was given, if that is a limit


class Shares(Walk[_Sharing]):
    """Bins without order. A choice is how many of a kind a bin gets.

    Of bins that are alike and so far hold the same, none gets more than the one before it.
    """

    def __init__(self, setup: Setup, size: int, budget: Budget) -> None:
        super().__init__(setup, size, budget)
        self._bins, self._copies = size, [*(setup.copies or ()), 0]
        self.length += sum(self._copies)
        rest = self._condition(OfBins(setup, size, lambda kind, at: kind * size + at + 1))
        ties = ((1 << size) - 1) & ~1 if setup.alike else 0
        self._start = _Sharing(
            rest if size or not any(self._copies) else 0, 0, self._copies[0], ties, 0
        )

    def _is_finished(self, state: _Sharing) -> bool:
        return state.cell == self._bins * self._pool.size

    def _options(self, state: _Sharing) -> Iterator[tuple[int, _Sharing]]:
        if self._is_finished(state):
            return
        rest, cell, left, ties, most = state
        kind, at = divmod(cell, self._bins)
        later = self._bins - at - 1
        # If all the later bins are tied with this one, it must take its share.
        least = -(-left // (later + 1)) if (ties >> at + 1).bit_count() == later else 0
        for given in range(min(left, most) if ties >> at & 1 else left, least - 1, -1):
            tied = ties if given == most and ties >> at & 1 else ties & ~(1 << at)
            tied &= (
                -2 << at if kind == self._pool.size - 1 else -1
            )  # the earlier ones are done with
            after = left - given if later else self._copies[kind + 1]
            limit = given if ties >> at + 1 & 1 else 0
            yield given, _Sharing(self._after(rest, cell + 1, given), cell + 1, after, tied, limit)

    def _member_from(self, choices: list[int]) -> Member:
        shares = (choices[at :: self._bins] for at in range(self._bins))
        return tuple(tuple(chain(*map(repeat, self._pool.items, share))) for share in shares)

    def encode(self, member: Member) -> list[int] | None:
        if (bins := _contents(member, self._pool)) is None:
            return None
        shares = [[held.count(kind) for kind in range(self._pool.size)] for held in bins]
        shares = sorted(shares, reverse=True) if self._setup.alike else shares
        choices = list(chain(*zip(*shares, strict=True)))
        return self._accepted(choices) if len(bins) == self._bins else None


class _Queueing(NamedTuple):
    rest: Expression
    closed: int  # bins
    left: tuple[int, ...]  # of each kind
    held: tuple[int, ...]  # by the open bin


class Queues(Walk[_Queueing]):
    """Bins with order. A choice is the next item's kind, or one past the kinds to close the bin."""

    def __init__(self, setup: Setup, size: int, budget: Budget) -> None:
        super().__init__(setup, size, budget)
        self._bins, copies, kinds = size, tuple(setup.copies or ()), self._pool.size
        self.length += sum(copies)
        rest = self._condition(OfBins(setup, size, lambda kind, at: at * kinds + kind + 1))
        self._start = _Queueing(rest if size or not any(copies) else 0, 0, copies, (0,) * kinds)

    def _is_finished(self, state: _Queueing) -> bool:
        return state.closed == self._bins

    def _options(self, state: _Queueing) -> Iterator[tuple[int, _Queueing]]:
        (rest, closed, left, held), kinds = state, range(self._pool.size)
        for kind in (kind for kind in kinds if left[kind]):
            self._work[0] += len(kinds) // 4
            fewer = tuple(n - (at == kind) for at, n in enumerate(left))
            more = tuple(n + (at == kind and rest != 1) for at, n in enumerate(held))
            yield kind, _Queueing(rest, closed, fewer, more)
        if closed + bool(any(left)) < self._bins:
            for kind in kinds:
                rest = self._after(rest, closed * len(kinds) + kind + 1, held[kind])
            yield len(kinds), _Queueing(rest, closed + 1, left, (0,) * len(kinds))

    def _member_from(self, choices: list[int]) -> Member:
        ends = [at for at, choice in enumerate(choices) if choice == self._pool.size]
        return tuple(
            self._pool.at(choices[a + 1 : b]) for a, b in zip([-1, *ends], ends, strict=False)
        )

    def encode(self, member: Member) -> list[int] | None:
        bins = _contents(member, self._pool)
        return (
            None
            if bins is None
            else self._accepted([x for held in bins for x in (*held, self._pool.size)])
        )


def _contents(member: Member, pool: Pool) -> list[list[int]] | None:
    bins = [pool.places(tuple(held)) if isinstance(held, Iterable) else None for held in member]
    return None if None in bins else [held or [] for held in bins]
