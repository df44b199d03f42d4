"""The arguments for rows and sets."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import comb

from masterbrain._messages.message import Message, sentences
from masterbrain.combinatorics import _residual as r
from masterbrain.combinatorics._members import OfRows, OfSets
from masterbrain.combinatorics._residual import Expression
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._textbook.cases import (
    MOST_TRIED,
    PLACE,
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


class Choices:
    """A class is the values of items that the conditions do not tell apart."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.size = setup, setup.sizes[0]
        self.condition = (OfRows if setup.kind == "row" else OfSets)(setup, self.size).condition()
        self.copies = dict(zip(setup.values, setup.copies or (), strict=False))
        self.has_alike = setup.copies is not None and not setup.are_different
        self.is_whole = setup.kind == "row" and sum(self.copies.values()) == self.size
        sets, classes = (
            r.tells(self.condition) - {r.BY_VALUE, r.BY_NOVELTY},
            dict[object, list[int]](),
        )
        for value in setup.values:
            classes.setdefault(
                value if self.has_alike else (*(value in x for x in sets),), []
            ).append(value)
        self.classes = list(classes.values())

    def arguments(self) -> Iterator[Working]:
        setup, words = (
            self.setup,
            words_in(self.setup) - {"size", "even", "odd", "prime", "square"},
        )
        if self.is_whole and (setup.are_different or not setup.is_symmetric):
            yield from self._glued_or_apart()
        if setup.is_symmetric or r.tells(self.condition) & {r.BY_VALUE, r.BY_NOVELTY}:
            return
        if words <= {"count", "all", "this"} and not self.has_alike:
            yield from self._by_groups()
            yield from self._by_missing_groups()
        has_others = self.size > 1 and (self.is_whole or not self.has_alike)
        if words == {"x"} and setup.kind == "row" and has_others:
            yield from self._named_places_first()

    def _plain(self, items: int, size: int) -> str:
        """The ways with no condition, from so many different items."""
        if self.setup.kind == "set":
            return choose(items if self.setup.copies else max(items + size - 1, 0), size)
        if not self.setup.copies:
            return power(items, size)
        if size > items or size < 2:
            return str(0 if size > items else items**size)
        return f"{items}!" if size == items else f"{items}!/{items - size}!"

    def _name(self, values: Sequence[int]) -> str:
        """That of the item or group, or else the first few items in braces."""
        if named := [name for name, x in self.setup.by_name.items() if x == set(values)]:
            return named[0]
        pairs = zip(self.setup.items, self.setup.values, strict=True)
        items = [str(item) for item, value in pairs if value in values]
        return "{" + ", ".join([*items[:3], "…", items[-1]] if items[5:] else items) + "}"

    def _by_groups(self) -> Iterator[Working]:
        """Cases by how many come from each class."""
        is_row, cases = self.setup.kind == "row", []
        if comb(len(self.classes) + self.size - 1, self.size) > MOST_TRIED // (1 + self.size // 10):
            return
        for chosen in combinations_with_replacement(range(len(self.classes)), self.size):
            taken = [(self.classes[at], n) for at, n in Counter(chosen).items()]
            places = orders(n for _, n in taken) if is_row else "1"
            if is_row and len(taken) == 2:
                places = choose(self.size, taken[0][1])
            factors = [self._plain(len(values), n) for values, n in taken]
            name = Message(
                "all-of", items=[Message("so-many-of", n=n, group=self._name(x)) for x, n in taken]
            )
            holds = filled_in(
                self.condition, {place: self.classes[at][0] for place, at in enumerate(chosen, 1)}
            )
            cases += [(holds, Case(name, times(places, *factors)))] * ("0" not in factors)
        idea = Message("groups-in-a-row" if is_row else "groups-in-a-set")
        yield from by_cases(
            idea, self._plain(len(self.copies or self.setup.values), self.size), cases
        )

    def _by_missing_groups(self) -> Iterator[Working]:
        """Inclusion and exclusion, where each condition is that some group is there."""
        groups: list[str] = []
        for part in conjuncts(self.setup):
            match = re.fullmatch(r"count\('?(.+?)'?\)(?: >= 1| > 0| != 0)?", ast.unparse(part))
            if not match or match[1] not in self.setup.by_name or len(groups) > 3:
                return
            groups.append(match[1])
        terms, table, everything = [], [], set(self.setup.values)
        for missing in (each for n in range(len(groups) + 1) for each in combinations(groups, n)):
            left = everything.difference(*(self.setup.by_name[name] for name in missing))
            terms.append(((-1) ** len(missing), self._plain(len(left), self.size)))
            name = Message("without-groups", groups=missing)
            table += [Message("case-and-ways", case=name, ways=terms[-1][1])] * bool(missing)
        if groups:
            idea = Message(
                "missing-groups" if groups[1:] else "missing-group", everything=terms[0][1]
            )
            yield Working(idea, [signed(terms)], table)

    def _named_places_first(self) -> Iterator[Working]:
        """Fills the places that the conditions name, and then the others."""
        names = re.findall(rf"\b(?:{PLACE})\b", " ".join(self.setup.conditions))
        places = sorted(
            {{"first": 1, "last": self.size}.get(name) or int(name[1:]) for name in names}
        )
        partial: list[tuple[Expression, tuple[int, ...]]] = [(self.condition, ())]
        for place in places:  # a beginning that has failed is not followed up
            partial = [
                (r.after(rest, place, values[0]), (*chosen, at))
                for rest, chosen in partial
                for at, values in enumerate(self.classes)
                if rest != 0
            ] + [each for each in partial if each[0] == 0]
            if len(partial) > MOST_TRIED:
                return
        cases = [(rest, self._filled(places, chosen)) for rest, chosen in partial]
        possible = [(rest, case) for rest, case in cases if not re.search(r"\b0\b", case.formula)]
        yield from by_cases(
            Message("named-places-first"), self._filled(places, ()).formula, possible
        )

    def _filled(self, places: Sequence[int], chosen: Sequence[int]) -> Case:
        factors, used = [], Counter[int]()
        for at in chosen:
            factors.append(max(len(self.classes[at]) - (used[at] if self.setup.copies else 0), 0))
            used[at] += 1
        rest = self._plain(
            len(self.setup.values) - len(chosen) * bool(self.copies), self.size - len(chosen)
        )
        if self.has_alike:
            left = [self.copies[values[0]] - used[at] for at, values in enumerate(self.classes)]
            factors, rest = [], orders(left) if min(left) >= 0 else "0"
        told = [
            Message("group-in-place", group=self._name(self.classes[at]), place=x)
            for x, at in zip(places, chosen, strict=False)
        ]
        return Case(Message("all-of", items=told), times(*factors, rest))

    def _arranged(self, copies: Sequence[int]) -> str:
        """The orders of all these; on a circle, with one seat fixed."""
        return f"{sum(copies) - 1}!" if self.setup.circle else orders(copies)

    def _glued_or_apart(self) -> Iterator[Working]:
        """Blocks that must stay together, a pair that must not, or a group that fills the gaps."""
        setup, parts = self.setup, [ast.unparse(part) for part in conjuncts(self.setup)]
        pattern = r"(not )?(?:together\((\w+)\)|next_to\((\w+), (\w+)\))( == 0| >= 1| > 0| == 1)?"
        asked = [match for part in parts if (match := re.fullmatch(pattern, part))]
        names = [[*filter(None, match.groups()[1:4])] for match in asked]
        if len(asked) < len(parts) or not setup.by_name.keys() >= {
            x for each in names for x in each
        }:
            return
        blocks = [frozenset().union(*map(setup.by_name.__getitem__, each)) for each in names]
        denied = [bool(match[1]) != (match[5] == " == 0") for match in asked]
        inside = [[self.copies[value] for value in block] for block in blocks]
        others = [n for value, n in self.copies.items() if not any(value in x for x in blocks)]
        glued = times(self._arranged(others + [1] * len(blocks)), *map(orders, inside))
        are_blocks = all(
            len(each) == 1 or (sum(x) == 2) for each, x in zip(names, inside, strict=True)
        )
        groups = [Message("all-of", items=[*dict.fromkeys(each)]) for each in names]
        if denied == [True] and len(set(names[0])) < len(names[0]):
            gaps = sum(others) + (not setup.circle)
            idea: Message | None = Message(
                "fill-the-gaps", n=sum(others), gaps=gaps, group=groups[0], many=sum(inside[0])
            )
            formula = times(self._arranged(others), choose(gaps, sum(inside[0])), orders(inside[0]))
        elif denied == [True] and are_blocks:
            idea, formula = (
                Message("all-less-the-glued", group=groups[0]),
                f"{self._arranged([*self.copies.values()])} - {glued}",
            )
        elif not any(denied) and are_blocks:
            idea, formula = (
                Message("glue-blocks", n=len(blocks), groups=groups) if blocks else None,
                glued,
            )
        else:
            return
        ideas = [
            Message("fix-one-seat") if setup.circle else None,
            idea,
            Message("halve-for-flips") if setup.flip else None,
        ]
        yield Working(
            sentences(ideas),
            [f"({formula})/2" if setup.flip and " - " in formula else formula + "/2" * setup.flip],
        )
