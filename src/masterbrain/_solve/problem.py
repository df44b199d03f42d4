"""The question that every engine answers."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes, select, within_lies
from masterbrain._core.codes import Clue, Code
from masterbrain._core.facts import NO_FACTS, Facts
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules, amended, scoring_of
from masterbrain._core.scoring import Scoring
from masterbrain._core.space import Space, secrets_of
from masterbrain._read.reading import Reading


@dataclass(frozen=True)
class Problem:
    """Which codes meet the `facts`, and make a number of `clues` false within `rules.lies`?

    `among` holds the only codes that need be tried, where the asker has already listed them.
    """

    rules: Rules
    clues: tuple[Clue, ...]
    facts: Facts = NO_FACTS
    among: Codes | None = field(default=None, compare=False)

    def __reduce__(self) -> tuple[type["Problem"], tuple[object, ...]]:
        # An error carries its problem out of a worker, and a cached scoring cannot be pickled.
        return Problem, (self.rules, self.clues, self.facts, self.among)

    @cached_property
    def scoring(self) -> Scoring:
        return scoring_of(self.rules)

    @cached_property
    def space(self) -> Space:
        """The codes that could be the secret before any row is read."""
        space = secrets_of(self.rules).narrowed(*self.facts.conditions(self.rules))
        return replace(space, others=self.facts.others(self.rules)) if self.facts.where else space

    @cached_property
    def known_secret(self) -> Code | None:
        """The code that is given as the secret, or that a trusted row won with."""
        wins = (guess for guess, said in self.trusted if said == self.scoring.win)
        return self.facts.whole_secret(self.rules) or next(wins, None)

    @cached_property
    def shortlist(self) -> Codes | None:
        """The only codes worth trying, if known. A true win leaves one on a board of any size."""
        if self.among is not None or self.known_secret is None:
            return self.among
        return self.space.within(np.array([self.known_secret], np.uint8))

    def can_be_a_win(self, row: int) -> bool:
        """Whether the guess in a row, from 1, meets the conditions and the trusted rows."""
        guess = self.clues[row - 1].guess
        return guess in self.space and self.false_rows(guess).keys().isdisjoint(self.facts.trust)

    @cached_property
    def ill_formed(self) -> list[int]:
        """The rows, from 1, with an answer that the scoring never gives."""
        rows = enumerate(self.clues, 1)
        return [row for row, (_, said) in rows if said and said not in self.scoring.tallies]

    @cached_property
    def trusted(self) -> list[Clue]:
        return [clue for row, clue in enumerate(self.clues, 1) if row in self.facts.trust]

    @cached_property
    def doubted(self) -> list[Clue]:
        return [clue for row, clue in enumerate(self.clues, 1) if row not in self.facts.trust]

    @cached_property
    def answered_rows(self) -> list[tuple[Code, Feedback]]:
        """The rows with a well-formed answer, doubted before trusted. Any other row is false."""
        rows = [*self.doubted, *self.trusted]
        return [(guess, said) for guess, said in rows if said and said in self.scoring.tallies]

    @cached_property
    def excusable(self) -> int:
        """How many of `answered_rows` may be false: the doubted ones, which come first."""
        return sum(said in self.scoring.tallies for _, said in self.doubted)

    @cached_property
    def lies_among_answered(self) -> tuple[int, int]:
        """The fewest and the most false `answered_rows`; an empty range if no number will do."""
        if len(self.answered_rows) < self.excusable + len(self.trusted):
            return 0, -1
        known, (fewest, most) = len(self.doubted) - self.excusable, self.rules.lies
        return max(fewest - known, 0), min(most - known, self.excusable)

    @property
    def is_hopeless(self) -> bool:
        """Whether the number of lies alone rules out every code."""
        fewest, most = self.lies_among_answered
        return fewest > most

    @property
    def has_holes(self) -> bool:
        """Whether some guess has a peg that is none of the board's symbols."""
        return any(max(guess) >= self.space.colors for guess, _ in self.clues)

    def trusting(self, row: int) -> "Problem":
        trust = tuple(sorted({*self.facts.trust, row}))
        return replace(self, facts=replace(self.facts, trust=trust))

    def with_lies(self, fewest: int, most: int) -> "Problem":
        return replace(self, rules=amended(self.rules, lies=(fewest, most)))

    def without(self, row: int) -> "Problem":
        """The problem with one row, counted from 1, left out."""
        trust = tuple(each - (each > row) for each in self.facts.trust if each != row)
        clues = self.clues[: row - 1] + self.clues[row:]
        return Problem(self.rules, clues, replace(self.facts, trust=trust))

    def lies_of(self, codes: Codes, most: int) -> tuple[Codes, NDArray[np.int16]]:
        """The `codes` that fit the trusted rows and need at most `most` lies, and their lies."""
        if self.facts.trust:
            codes, _ = within_lies(codes, self.trusted, self.scoring, 0)
        return within_lies(codes, self.doubted, self.scoring, most)

    def fitting(self, codes: Codes) -> Codes:
        """The possible secrets among `codes`, which must already belong to `space`."""
        fewest, most = self.rules.lies
        codes, lies = self.lies_of(codes, most)
        return select(codes, lies >= fewest) if fewest else codes

    def fits(self, code: Code) -> bool:
        """Whether it could be the secret."""
        return len(self.fitting(self.space.within(np.array([code], np.uint8)))) > 0

    def false_rows(self, secret: Code) -> dict[int, Feedback]:
        return self.scoring.false_rows(secret, self.clues)


def problem_in(reading: Reading) -> Problem:
    return Problem(reading.rules, reading.clues, reading.facts)
