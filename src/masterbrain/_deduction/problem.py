"""The question that every engine answers."""

from dataclasses import dataclass
from functools import cached_property

from masterbrain._core.arrays import Codes, select, within_lies
from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules


@dataclass(frozen=True)
class Problem:
    """Which codes make a number of `clues` false that lies within `rules.lies`?"""

    rules: Rules
    clues: tuple[Clue, ...]

    @cached_property
    def answered_rows(self) -> list[tuple[Code, Feedback]]:
        """The rows that are not already known to be false."""
        return [(guess, said) for guess, said in self.clues if said is not None]

    @cached_property
    def lies_among_answered(self) -> tuple[int, int]:
        """How many of those rows must be false; the range is empty if no number will do."""
        answered, (fewest, most) = len(self.answered_rows), self.rules.lies
        known = len(self.clues) - answered
        return max(fewest - known, 0), min(most - known, answered)

    def with_lies(self, fewest: int, most: int) -> "Problem":
        return Problem(self.rules._with(lies=(fewest, most)), self.clues)

    def fitting(self, codes: Codes) -> Codes:
        """Those of `codes` that are possible secrets."""
        fewest, most = self.rules.lies
        codes, lies = within_lies(codes, self.clues, self.rules.whites, most)
        return select(codes, lies >= fewest) if fewest else codes
