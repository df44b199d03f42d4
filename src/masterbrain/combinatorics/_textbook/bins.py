"""The arguments for items in bins."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, product
from math import comb

from masterbrain._messages.message import Message, sentences
from masterbrain.combinatorics._members import OfBins
from masterbrain.combinatorics._residual import Expression
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._syntax import name_of, parsed
from masterbrain.combinatorics._textbook.cases import (
    MOST_TRIED,
    Case,
    by_cases,
    choose,
    conjuncts,
    filled_in,
    orders,
    power,
    signed,
    times,
    words_in,
)
from masterbrain.combinatorics._working import Working


class Bins:
    """Items that are all alike or all different, in bins without order."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.bins, self.items = setup, setup.sizes[0], sum(setup.copies or ())
        self.kinds, self.words = len(setup.items), words_in(setup) - {"size"}

    def arguments(self) -> Iterator[Working]:
        if self.setup.ordered or not self.bins or not (self.kinds == 1 or self.setup.are_different):
            return
        condition = OfBins(
            self.setup, self.bins, lambda kind, at: kind * self.bins + at + 1
        ).condition()
        if self.words <= {"x", "all", "this", "count", "index"} and "count(" not in re.sub(
            r"count\((?=this)", "", " ".join(self.setup.conditions)
        ):
            yield from self._by_loads(condition)
        if self.words == {"x"} and self.kinds == 1:
            yield from self._by_dividers()
        if self.words <= {"place", "together"} and self.setup.are_different:
            yield from self._named_items_first(condition)

    def _holds(self, condition: Expression, bins: Sequence[int]) -> Expression:
        """`bins` has the bin of each item."""
        cells = Counter(
            (item if self.kinds > 1 else 0) * self.bins + at + 1 for item, at in enumerate(bins)
        )
        return filled_in(
            condition, {cell: cells[cell] for cell in range(1, self.kinds * self.bins + 1)}
        )

    def _by_loads(self, condition: Expression) -> Iterator[Working]:
        if (
            self.kinds == 1
            or comb(self.bins + self.items - 1, self.items) * self.kinds * self.bins
            > 10 * MOST_TRIED
        ):
            return
        shapes = Counter(
            (self._holds(condition, bins), (*sorted(Counter(bins).values(), reverse=True),))
            for bins in combinations_with_replacement(range(self.bins), self.items)
        )
        cases = [
            (
                holds,
                Case(Message("bins-of-sizes", sizes=loads), times(n, orders(loads))),
            )
            for (holds, loads), n in shapes.items()
        ]
        yield from by_cases(Message("bins-by-sizes"), power(self.bins, self.items), cases)

    def _by_dividers(self) -> Iterator[Working]:
        """Limits on single bins, by inclusion and exclusion."""
        least, most = Counter[str](), dict[str, int]()
        for part in conjuncts(self.setup):
            if not (match := re.fullmatch(r"(x[0-9]+) (>=|>|<=|<|==) ([0-9]+)", ast.unparse(part))):
                return
            name, sign, limit = (
                match[1],
                match[2],
                int(match[3]) + {">": 1, "<": -1}.get(match[2], 0),
            )
            least[name] = max(least[name], limit * (sign[0] != "<"))
            most |= {name: min(limit, most.get(name, limit))} if sign[0] != ">" else {}
        spare, excess = (
            self.items - least.total(),
            [n - least[name] + 1 for name, n in most.items()],
        )
        terms = Counter[int]()
        for overfull in (x for n in range(len(excess[:8]) + 1) for x in combinations(excess, n)):
            terms[spare - sum(overfull)] += (-1) ** len(overfull)
        formula = signed(
            (n, choose(left + self.bins - 1, self.bins - 1))
            for left, n in terms.items()
            if left >= 0
        )
        ideas = [
            Message("fill-the-minimums") if least.total() else None,
            Message(
                "tokens-left" if least.total() else "tokens-in-a-row",
                r=spare,
                dividers=self.bins - 1,
            ),
            Message("less-the-overfull") if most else None,
        ]
        yield Working(sentences(ideas), [formula])

    def _named_items_first(self, condition: Expression) -> Iterator[Working]:
        trees = [node for text in self.setup.conditions for node in ast.walk(parsed(text))]
        groups = (
            self.setup.by_name.get(name_of(x) or "", ()) for x in trees if isinstance(x, ast.expr)
        )
        named = [self.setup.values.index(value) for value in set().union(*groups)]
        if self.bins ** len(named) * self.kinds * self.bins > 10 * MOST_TRIED:
            return
        choices = (
            dict(zip(named, bins, strict=True))
            for bins in product(range(self.bins), repeat=len(named))
        )
        ways = sum(
            self._holds(condition, [each.get(item, 0) for item in range(self.kinds)]) == 1
            for each in choices
        )
        idea = Message("named-items-first", n=len(named), ways=ways, others=self.items - len(named))
        yield Working(idea, [times(ways, power(self.bins, self.items - len(named)))])
