"""Quick drafts on a board that is small enough to hold every code."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import contradicts
from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._core.space import guesses_of, secrets_of
from masterbrain._game.puzzles.drafts import lie_about
from masterbrain.combinatorics._chance import below, distinct

_TRIES = 200


class _Row(NamedTuple):
    clue: Clue
    against: NDArray[np.bool_]  # for each code, whether it makes the row false
    is_false: bool


class Workbench:
    """Drafts for one secret. A *lean* below 0 picks plainer rows, and one above 0 murkier ones."""

    def __init__(self, rules: Rules, secret: Code, random: Random) -> None:
        self.secret, self._rules, self._random = secret, rules, random
        self._scoring, self._codes = scoring_of(rules), secrets_of(rules).codes()

    def draft(self, lean: int) -> list[Clue]:
        """Rows with one answer and none to spare, in random order."""
        rows = self._finished(self._lies(lean), lean)
        return [rows[place].clue for place in distinct(len(rows), len(rows), self._random)]

    def _lies(self, lean: int) -> list[_Row]:
        fewest, most = self._rules.lies
        rows: list[_Row] = []
        for _ in range(fewest + below(most - fewest + 1, self._random)):
            rows.append(self._row(lean, rows, is_false=True))
        return rows

    def _finished(self, start: Sequence[_Row], lean: int) -> list[_Row]:
        """With true rows added until one answer is left, and then without those that are spare."""
        rows, most = list(start), self._rules.lies[1]
        lies = np.zeros(len(self._codes), np.int16)
        for row in rows:
            lies += row.against
        while np.count_nonzero(lies <= most) > 1:
            row = self._row(lean, rows, alive=np.flatnonzero(lies <= most))
            rows, lies = [*rows, row], lies + row.against
        # When the aim is a plain puzzle the murky rows go first, and the other way round.
        order = sorted(rows, key=lambda row: -lean * self._plainness(row.clue))
        told, kept = sum(row.is_false for row in rows), []
        for row in order:
            is_needed = told - row.is_false < self._rules.lies[0]
            if is_needed or np.count_nonzero(lies - row.against <= most) > 1:
                kept.append(row)
            else:
                lies, told = lies - row.against, told - row.is_false
        return kept

    def _row(
        self,
        lean: int,
        rows: Sequence[_Row],
        is_false: bool = False,
        alive: NDArray[np.intp] | None = None,
    ) -> _Row:
        """A true row tells against some code that is still `alive`."""
        used, found = {row.clue.guess for row in rows}, list[Clue]()
        rivals = None if alive is None else np.asfortranarray(self._codes[alive[:500]])
        tries = 0
        while len(found) <= abs(lean):
            guess, tries = guesses_of(self._rules).board.sample(seed=self._random), tries + 1
            if tries > _TRIES and rivals is not None:
                guess = tuple(rivals[below(len(rivals), self._random)].tolist())
            if guess == self.secret or (guess in used and tries < _TRIES):
                continue
            said = self._scoring.score(guess, self.secret)
            clue = Clue(
                guess, lie_about(guess, said, self._rules, self._random) if is_false else said
            )
            if rivals is None or contradicts(clue, rivals, self._scoring).any():
                found.append(clue)
        clue = min(found, key=lambda clue: lean * self._plainness(clue))
        return _Row(clue, contradicts(clue, self._codes, self._scoring), is_false)

    def _plainness(self, clue: Clue) -> int:
        """How much a row says on its face."""
        assert clue.feedback
        (black, found), pegs = self._scoring.tallies[clue.feedback], self._rules.pegs
        if not found:
            return 3 * pegs + len(set(clue.guess))
        if found == pegs:
            return 3 * pegs
        return found + 2 * (black == found) + (not black)
