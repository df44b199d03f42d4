"""Bins that each hold at least, or at most, so many items."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from masterbrain._errors import LimitError, plural
from masterbrain.combinatorics._family import Member
from masterbrain.combinatorics._numbers import binomial, multinomial
from masterbrain.combinatorics._stepwise import State, Stepwise, alternating
from masterbrain.combinatorics._working import Working, are_small, joined, shown, signed

if TYPE_CHECKING:
    from masterbrain.combinatorics._bins import Bins

MAX_STEPS = 400_000


class _Bounded(Stepwise[State]):
    """Those members of `whole` whose bins hold from `least` to `most` items, in the same order."""

    def __init__(self, whole: "Bins", least: int, most: int | None) -> None:
        self._whole, self._bins, self._length = whole, whole._bins, whole._length
        self._copies, self._items = tuple(whole._copies), sum(whole._copies)
        self._least, self._most = least, self._items if most is None else min(most, self._items)
        super().__init__(self._items, self._bins)

    def _count(self) -> int:
        if not self._bins * self._least <= self._items <= self._bins * self._most:
            return 0
        return super()._count() if self._bins else 1

    def _row(self, member: Member) -> list[int] | None:
        """Tokens and dividers, as `whole` writes them."""
        bins = tuple(tuple(each) if isinstance(each, Iterator) else each for each in member)
        row = self._whole._encode(bins)
        is_within = row is not None and all(self._least <= len(each) <= self._most for each in bins)
        return row if is_within else None

    @abstractmethod
    def _counted(self) -> Working: ...

    def _working(self) -> Working:
        if not self._bins:
            return self._whole._working()
        if self:
            return self._counted()
        is_short = self._items < self._bins * self._least
        verb, each = ("need", self._least) if is_short else ("take", self._most)
        return Working(
            f"With {each} in each, {plural(self._bins, 'bin')} would {verb} "
            f"{plural(self._bins * each, 'item')}, not {self._items}.",
            ["0"],
            [],
        )


class _Queued(NamedTuple):
    left: tuple[int, ...]  # of each kind
    later_bins: int
    load: int  # of the bin that is being filled


class BoundedQueues(_Bounded[_Queued]):
    """Order matters, or all items are alike. A choice is the next token's kind, or a divider."""

    def __init__(self, whole: "Bins", least: int, most: int | None) -> None:
        super().__init__(whole, least, most)
        self._start = _Queued(self._copies, whole._dividers, 0)

    def _options(self, state: _Queued) -> Iterator[tuple[int, _Queued]]:
        left, later_bins, load = state
        for kind, copies in enumerate(left):
            if copies and load < self._most:
                yield (
                    kind,
                    _Queued((*left[:kind], copies - 1, *left[kind + 1 :]), later_bins, load + 1),
                )
        if later_bins and load >= self._least:
            yield len(left), _Queued(left, later_bins - 1, 0)

    def _shape(self, state: _Queued) -> object:
        return tuple(sorted(state.left)), state.later_bins, state.load

    def _completions(self, state: _Queued) -> int:
        left, bins = sum(state.left), state.later_bins
        owed, too_many = max(self._least - state.load, 0), self._most - state.load + 1
        sizes = self._sizes(left - owed, bins) - self._sizes(left - too_many, bins)
        return sizes * multinomial(state.left)

    def _sizes(self, items: int, bins: int) -> int:
        """Ways to share alike items among so many bins within the limits and one without any."""
        spare, overfull = items - bins * self._least, self._most - self._least + 1
        return alternating(
            binomial(bins, j) * binomial(spare - j * overfull + bins, bins)
            for j in range(min(bins, spare // overfull) + 1)
        )

    def _made_by(self, choices: list[int]) -> Member:
        return self._whole._from_queue(tuple(choices))

    def _encode(self, member: Member) -> list[int] | None:
        return self._row(member)

    def _counted(self) -> Working:
        m, least = self._bins, self._least
        spare, overfull = self._items - m * least, self._most - least + 1
        idea = f"First put {least} in each of the m = {m} bins. " if least else ""
        idea += (
            f"Draw the r = {spare} items{' that are left' * bool(least)} as tokens in a row, with "
            f"m-1 = {m - 1} dividers between the bins."
        )
        tops = [spare - j * overfull + m - 1 for j in range(min(m, spare // overfull) + 1)]
        steps = ["C(r+m-1, m-1)", f"C({tops[0]},{m - 1})"]
        if tops[1:]:
            idea += (
                f" A bin that gets t = {overfull} or more of them is too full. Take away the ways "
                "in which a chosen bin is, add back those in which two are, and so on."
            )
            steps = [
                "C(r+m-1, m-1) - C(m,1) * C(r-t+m-1, m-1) + C(m,2) * C(r-2t+m-1, m-1) - ...",
                signed(f"C({m},{j}) * C({top},{m - 1})" for j, top in enumerate(tops)),
            ]
            if are_small(self._items, m):
                steps.append(
                    signed(binomial(m, j) * binomial(n, m - 1) for j, n in enumerate(tops))
                )
        if len(self._copies) > 1:
            idea += " That fixes the bins' sizes. Then fill them with any anagram of the items."
            orders = f"{self._items}!/({joined((f'{n}!' for n in self._copies), ' ')})"
            steps = [f"({steps[0]}) * n!/(i1! ... ik!)", f"({steps[1]}) * {orders}"]
        return Working(idea, steps, [])


class _Spread(NamedTuple):
    """Tokens of one `kind` are going into the bins, of which it has `passed` some."""

    kind: int
    left: int
    passed: tuple[int, ...]  # the bins' loads
    ahead: tuple[int, ...]


class BoundedSpreads(_Bounded[_Spread]):
    """Several kinds, and no order within a bin. A choice is how many of a kind a bin gets."""

    def __init__(self, whole: "Bins", least: int, most: int | None) -> None:
        super().__init__(whole, least, most)
        # With no upper limit, all bins that have enough are alike.
        self._full = least if self._most == self._items else self._most
        self._start = self._starting(0, (0,) * self._bins)

    def _starting(self, kind: int, loads: tuple[int, ...]) -> _Spread:
        return _Spread(kind, sum(self._copies[kind : kind + 1]), (), loads)

    def _options(self, state: _Spread) -> Iterator[tuple[int, _Spread]]:
        kind, left, passed, ahead = state
        if kind == len(self._copies) or not ahead:
            return
        for given in range(min(left, self._most - ahead[0]), -1 if ahead[1:] else left - 1, -1):
            loads = (*passed, min(ahead[0] + given, self._full))
            if ahead[1:]:
                yield given, _Spread(kind, left - given, loads, ahead[1:])
            else:
                yield given, self._starting(kind + 1, loads)

    def _shape(self, state: _Spread) -> _Spread:
        """The bins may be taken in any order."""
        return state._replace(passed=tuple(sorted(state.passed)), ahead=tuple(sorted(state.ahead)))

    def _completions(self, state: _Spread) -> int:
        """Depth first with a stack of its own, as the choices may be thousands deep."""
        known, stack, steps = self._known, [start := self._shape(state)], 0
        while stack:
            if (here := stack.pop()) in known:
                continue
            following = [self._shape(after) for _, after in self._options(here)]
            if (steps := steps + len(following) * (1 + self._bins // 16)) > MAX_STEPS:
                raise LimitError(
                    "these kinds can share these bins in too many different patterns to count "
                    "with limits; use fewer items or bins, or let the order in a bin matter"
                )
            if missing := [after for after in following if after not in known]:
                stack += [here, *missing]
            elif here.kind == len(self._copies):
                known[here] = int(min(here.ahead) >= self._least)
            else:
                known[here] = sum(known[after] for after in following)
        return known[start]

    def _made_by(self, choices: list[int]) -> Member:
        kinds = self._whole._kinds.items
        return tuple(
            tuple(
                kind
                for kind, n in zip(kinds, choices[at :: self._bins], strict=True)
                for _ in range(n)
            )
            for at in range(self._bins)
        )

    def _encode(self, member: Member) -> list[int] | None:
        if (row := self._row(member)) is None:
            return None
        given, at = Counter[tuple[int, int]](), 0
        for kind in row:
            given[kind, at] += 1
            at += kind == len(self._copies)
        return [given[kind, at] for kind in range(len(self._copies)) for at in range(self._bins)]

    def _counted(self) -> Working:
        idea = (
            "The kinds compete for room, so their counts no longer multiply and there is no short "
            "formula. Share out one kind at a time, keep a tally of the ways to reach each pattern "
            "of loads, and add up the tallies of the patterns that keep the limits."
        )
        whole = self._whole._count()
        return Working(
            idea,
            [
                "(all ways) - (those that break a limit)",
                f"{shown(whole)} - {shown(whole - self.count)}",
            ],
            [],
        )
