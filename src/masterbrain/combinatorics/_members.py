"""The words of a condition that depend on what a member is: a set, a row or some bins."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Container, Sequence
from itertools import pairwise

from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain.combinatorics import _residual as r
from masterbrain.combinatorics._meaning import Meaning
from masterbrain.combinatorics._residual import Expression
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._syntax import name_of, shown


class OfSets(Meaning):
    """Each place holds an item. Under a symmetry, place i repeats the place `same[i - 1]`."""

    def __init__(self, setup: Setup, size: int, same: Sequence[int] | None = None) -> None:
        super().__init__(setup, size)
        self._same = same or range(1, size + 1)
        self._range = min(setup.values, default=0), max(setup.values, default=0)
        self._row = [self.at(place) for place in range(1, size + 1)]

    def at(self, place: int) -> Expression:
        return r.value_at(self._same[place - 1], *self._range)

    def _compared(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Expression:
        """What is said of one place becomes a set, so that the items in it are counted as one."""
        found = super()._compared(left, op, right)
        if isinstance(found, int) or found.soonest < found.latest or found.tells != {r.BY_VALUE}:
            return found
        self.parts += len(self.setup.values)
        values = frozenset(
            each for each in self.setup.values if r.after(found, found.soonest, each)
        )
        return r.among(r.value_at(found.soonest, *self._range), values)

    def _in_group(self, group: Container[int], *more: ast.expr) -> Expression:
        if more:
            raise InputError(Message("condition-arguments", text='"count"'))
        self.parts += self.size
        return r.total(r.among(item, group) for item in self._row)

    def _word_size(self) -> Expression:
        return self.size

    def _word_distinct(self) -> Expression:
        return r.total(map(r.novelty_at, set(self._same)))

    def _word_sum(self) -> Expression:
        self._needs_numbers("sum")
        return r.total(self._row)

    def _word_product(self) -> Expression:
        self._needs_numbers("product")
        return r.joined(r.multiply, self._row, 1)

    def _word_number(self) -> Expression:
        self._needs_places("number")
        if not (self.setup.numbers and self._range[0] >= 0 and self._range[1] <= 9):
            raise InputError(Message("condition-needs-digits"))
        return r.total(r.multiply(10**at, item) for at, item in enumerate(reversed(self._row)))


class OfRows(OfSets):
    """The order of the places matters."""

    def condition(self) -> Expression:
        own = zip(self._row, self.setup.values, strict=False) if self.setup.deranged else ()
        away = [r.is_zero(r.among(item, frozenset([value]))) for item, value in own]
        return r.every([super().condition(), *away])

    def _neighbours(self, least_for_a_circle: int) -> list[tuple[Expression, Expression]]:
        is_closed = self.setup.circle and self.size >= least_for_a_circle
        self.parts += self.size
        return [*pairwise(self._row + self._row[:1] * is_closed)]

    def _call_place(self, item: ast.expr) -> Expression:
        self._needs_places("place")
        one = frozenset([self._single(item)])
        return r.total(r.multiply(at, r.among(x, one)) for at, x in enumerate(self._row, 1))

    def _call_next_to(self, one: ast.expr, other: ast.expr) -> Expression:
        ours, theirs = self._group(one), self._group(other)

        def in_order(x: Expression, y: Expression) -> Expression:
            return r.multiply(r.among(x, ours), r.among(y, theirs))

        pairs = self._neighbours(3)
        return r.total(r.truth(r.add(in_order(x, y), in_order(y, x))) for x, y in pairs)

    def _call_together(self, node: ast.expr) -> Expression:
        group, pairs = self._group(node), self._neighbours(2)
        starts = [r.multiply(r.is_zero(r.among(x, group)), r.among(y, group)) for x, y in pairs]
        starts += [r.among(item, group) for item in self._row[:1] if not self.setup.circle]
        return r.is_natural(r.subtract(1, r.total(starts)))

    def _call_black(self, guess: ast.expr) -> Expression:
        pegs = self._pegs(guess)
        return r.total(r.among(item, peg) for item, peg in zip(self._row, pegs, strict=True))

    def _call_white(self, guess: ast.expr) -> Expression:
        found = [
            r.is_natural(r.subtract(self._in_group(peg), copy + 1))
            for peg, copies in Counter(self._pegs(guess)).items()
            for copy in range(copies)
        ]
        return r.subtract(r.total(found), self._call_black(guess))

    def _pegs(self, guess: ast.expr) -> list[frozenset[int]]:
        self._needs_places("black")
        text = name_of(guess) or ""
        names = re.split("[, ]+", text) if re.search("[, ]", text) else list(text)
        if len(names) != self.size:
            raise InputError(Message("condition-guess-length", text=quote(text), n=self.size))
        return [self._listed(ast.Constant(name)) for name in names]


class OfBins(Meaning):
    """A place is a bin, which stands for its load. `cell` numbers each kind's share of each bin."""

    def __init__(self, setup: Setup, size: int, cell: Callable[[int, int], int]) -> None:
        super().__init__(setup, size)
        self._cell = cell
        self._is_matching_bins = False

    def _held(self, group: Container[int], place: int) -> Expression:
        kinds = enumerate(zip(self.setup.values, self.setup.copies or (), strict=True))
        self.parts += len(self.setup.values)
        return r.total(
            r.value_at(self._cell(kind, place - 1), 0, n)
            for kind, (value, n) in kinds
            if value in group
        )

    def at(self, place: int) -> Expression:
        return self._held(self.setup.values, place)

    def _copies(self, group: Container[int]) -> int:
        kinds = zip(self.setup.values, self.setup.copies or (), strict=True)
        return sum(copies for value, copies in kinds if value in group)

    def _in_group(self, group: Container[int], *more: ast.expr) -> Expression:
        if not more:
            return self._held(group, self._index) if self._index else self._copies(group)
        self._needs_places(ast.unparse(more[0]))
        place = self._number(more[0])
        if not (isinstance(place, int) and 1 <= place <= self.size):
            raise InputError(
                Message("condition-no-such-place", text=shown(more[0]), most=self.size)
            )
        return self._held(group, place)

    def _compared(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Expression:
        """Whether two items share a bin does not depend on the bins' numbers."""
        are_places = all(re.fullmatch(r"place\([^()]*\)", ast.unparse(x)) for x in (left, right))
        self._is_matching_bins = are_places and isinstance(op, ast.Eq | ast.NotEq)
        found, self._is_matching_bins = super()._compared(left, op, right), False
        return found

    def _word_size(self) -> Expression:
        return self._copies(self.setup.values)

    def _call_place(self, item: ast.expr) -> Expression:
        if not self._is_matching_bins:
            self._needs_places("place")
        one = [self._single(item)]
        return r.total(r.multiply(at, self._held(one, at)) for at in range(1, self.size + 1))

    def _call_together(self, node: ast.expr) -> Expression:
        group = self._group(node)
        used = r.total(r.truth(self._held(group, at)) for at in range(1, self.size + 1))
        return r.is_natural(r.subtract(1, used))
