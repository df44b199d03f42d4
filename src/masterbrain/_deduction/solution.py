"""`count` and `solve`: the secrets that fit, and the rows that they make false."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules
from masterbrain._core.scoring import answer
from masterbrain._core.watch import Watch
from masterbrain._deduction.enumeration import Enumeration
from masterbrain._deduction.problem import Problem
from masterbrain._notation.values import Clues, clues_from_values


class Correction(NamedTuple):
    """What a row should have said, and for how many secrets."""

    feedback: Feedback
    count: int  # type: ignore[assignment]


class Suspect(NamedTuple):
    """A row (from 1) that is false for `count` secrets, with the likeliest correction first."""

    row: int
    count: int  # type: ignore[assignment]
    corrections: tuple[Correction, ...]


class Solution:
    """What the clues say about the secret, as returned by `solve`. Every figure is exact."""

    def __init__(self, problem: Problem, watch: Watch) -> None:
        self._problem = problem
        self._watch = watch
        self._engine = Enumeration(problem, watch)
        self._relatives: dict[tuple[int, int], Solution] = {}

    def __repr__(self) -> str:
        return f"<Solution: {self.count} fit {self.rules}>"

    @property
    def rules(self) -> Rules:
        """The rules that were used."""
        return self._problem.rules

    @cached_property
    def count(self) -> int:
        """How many secrets make as many rows false as the rules ask for."""
        return self._engine.count()

    @property
    def secrets(self) -> Iterator[str]:
        """A new lazy iterator over the secrets, in order."""
        return map(self.rules._spell, self._engine.secrets())

    @cached_property
    def fits_all(self) -> int:
        """How many secrets fit every row, whether or not the rules allow that."""
        return self._with_lies(0, 0).count

    @cached_property
    def fewest_lies(self) -> int:
        """The fewest false rows that any secret needs, whatever the rules allow."""
        return 0 if self.fits_all else self._engine.fewest_lies()

    @cached_property
    def suspects(self) -> list[Suspect]:
        """The rows that are false for some secret, in row order."""
        if not self.count or not self.rules.lies[1]:
            return []
        suspects = []
        for row, counts in enumerate(self._engine.corrections(), 1):
            ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
            if ranked:
                corrections = tuple(Correction(*item) for item in ranked)
                suspects.append(Suspect(row, counts.total(), corrections))
        return suspects

    @cached_property
    def positions(self) -> list[dict[str, int]]:
        """For each position, the symbols still possible there and how many secrets hold each."""
        return [
            {symbol: n for symbol, n in zip(self.rules.symbols, counts, strict=True) if n}
            for counts in self._engine.positions()
        ]

    def _with_lies(self, fewest: int, most: int) -> "Solution":
        """The same clues under another allowance of lies."""
        if (fewest, most) == self.rules.lies:
            return self
        if (fewest, most) not in self._relatives:
            problem = self._problem.with_lies(fewest, most)
            self._relatives[fewest, most] = Solution(problem, self._watch)
        return self._relatives[fewest, most]

    def _false_rows(self, secret: Code) -> tuple[int, ...]:
        return tuple(
            row
            for row, (guess, feedback) in enumerate(self._problem.clues, 1)
            if answer(guess, secret, self.rules.whites) != feedback
        )


def solve(clues: Clues, rules: Rules | None = None) -> Solution:
    """Find the secrets that fit `clues`, which rows they make false and what those should say.

    >>> solve([("6172", "3b 0w"), ("6162", (2, 1)), ("3617", "0b 3w")]).suspects[0].count
    8
    """
    return Solution(Problem(*clues_from_values(clues, rules)), Watch())


def count(clues: Clues, rules: Rules | None = None) -> int:
    """How many secrets fit `clues`. By default exactly one row must be false.

    >>> count([("1575", "4b 0w")])
    2400
    """
    return solve(clues, rules).count
