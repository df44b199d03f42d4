"""The question that every engine answers."""

from dataclasses import dataclass

from masterbrain._core.arrays import Codes, select, within_lies
from masterbrain._core.codes import Clue
from masterbrain._core.rules import Rules


@dataclass(frozen=True)
class Problem:
    """Which codes make a number of `clues` false that lies within `rules.lies`?"""

    rules: Rules
    clues: tuple[Clue, ...]

    def with_lies(self, fewest: int, most: int) -> "Problem":
        return Problem(self.rules._with(lies=(fewest, most)), self.clues)

    def fitting(self, codes: Codes) -> Codes:
        """Those of `codes` that are possible secrets."""
        fewest, most = self.rules.lies
        codes, lies = within_lies(codes, self.clues, self.rules.whites, most)
        return select(codes, lies >= fewest) if fewest else codes
