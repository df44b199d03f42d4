"""Static puzzles with one answer and no row to spare.

A seed must give the same puzzle for ever, so all that happens here rests on exact counts and on
`_chance`, and the order of the draws may never change.
"""

from dataclasses import dataclass
from random import Random
from typing import Any

from masterbrain._core.codes import Clue, Code
from masterbrain._core.documents import clues_document, rules_document
from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules, amended, scoring_of, spell
from masterbrain._core.space import guesses_of, secrets_of
from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.solution import Solution
from masterbrain._errors import InputError, LimitError, one_of
from masterbrain._notation.writer import sentence
from masterbrain._questions import code_family
from masterbrain.combinatorics._chance import below, distinct

DIFFICULTIES = ("easy", "medium", "hard")
MAX_LIES = 10
RANDOM_SEEDS = 1_000_000  # short enough to pass on
_LARGE_BOARD = 10**6
_TRIES = 30


@dataclass(frozen=True)
class Puzzle:
    """`decoys` counts the codes that are ruled out by just one row too many."""

    rules: Rules
    seed: int
    difficulty: str
    clues: tuple[Clue, ...]
    secret: Code
    decoys: int

    def document(self) -> dict[str, Any]:
        """All but the answer."""
        rows, is_sayable = (
            clues_document(self.clues, self.rules),
            scoring_of(self.rules).counts_pegs,
        )
        for row, (_, said) in zip(rows, self.clues, strict=True):
            row["sentence"] = sentence(said, self.rules) if said and is_sayable else row["feedback"]
        about = {"seed": self.seed, "difficulty": self.difficulty, "decoys": self.decoys}
        return about | {"rules": rules_document(self.rules), "clues": rows}

    def solution(self) -> dict[str, Any]:
        truths = scoring_of(self.rules).false_rows(self.secret, self.clues)
        lies = [{"row": row, "truth": str(truth)} for row, truth in truths.items()]
        return {"secret": spell(self.secret, self.rules), "lies": lies}


def make_puzzle(rules: Rules, seed: int, difficulty: str, watch: Watch) -> Puzzle:
    """Of several puzzles from the seed, the one with the fewest, median or most decoys."""
    difficulty = one_of(difficulty, DIFFICULTIES, "difficulty")
    if code_family(rules).count < 2:
        raise InputError("a puzzle needs at least two codes; add symbols")
    if rules.lies[1] > MAX_LIES:
        raise LimitError(f"a puzzle may have {MAX_LIES} lies at most")
    drafts = 9 if guesses_of(rules).size <= _LARGE_BOARD else 3
    puzzles = []
    for draft in range(drafts):
        watch.report("Setting a puzzle", draft / drafts)
        secret, clues = _Setter(rules, Random(f"puzzle {seed} {draft}"), watch).draft()
        decoys = _count(rules, clues, rules.lies[1] + 1, watch) - 1
        puzzles.append(Puzzle(rules, seed, difficulty, tuple(clues), secret, decoys))
    puzzles.sort(key=lambda puzzle: puzzle.decoys)
    return puzzles[DIFFICULTIES.index(difficulty) * (drafts // 2)]


def _count(rules: Rules, clues: list[Clue], most_lies: int, watch: Watch) -> int:
    return Solution(Problem(amended(rules, lies=(0, most_lies)), tuple(clues)), watch).count


class _Setter:
    """Adds rows until every other code needs too many lies, then drops all that it can.

    No code then fits every row if a lie is required. And without any one row, either the secret has
    too few lies, or some rival has just the most allowed and so is a second answer.
    """

    def __init__(self, rules: Rules, random: Random, watch: Watch) -> None:
        self._rules, self._random, self._watch = rules, random, watch
        self._codes = guesses_of(rules).board
        self._secret = secrets_of(rules).draw(random)
        self._guessed = {self._secret}

    def draft(self) -> tuple[Code, list[Clue]]:
        rules, (fewest, most) = self._rules, self._rules.lies
        lies = [
            self._row(is_false=True) for _ in range(fewest + below(most - fewest + 1, self._random))
        ]
        # Starting with too many rows keeps clear of counts that are out of reach.
        batch = (guesses_of(rules).size.bit_length() + 3) // (
            2 if scoring_of(rules).has_whites else 1
        ) + most
        clues = list(lies)
        while len(clues) == len(lies) or not self._is_unique(clues):
            clues += [self._row(is_false=False) for _ in range(batch)]
            if len(clues) > MAX_ROWS:
                raise LimitError(f"these rules need over {MAX_ROWS} rows; use a smaller board")
        told = len(lies)
        for place in reversed(range(len(clues))):
            rest, is_lie = clues[:place] + clues[place + 1 :], place < len(lies)
            if told - is_lie >= fewest and self._is_unique(rest):
                clues, told = rest, told - is_lie
        return self._secret, [clues[i] for i in distinct(len(clues), len(clues), self._random)]

    def _is_unique(self, clues: list[Clue]) -> bool:
        return _count(self._rules, clues, self._rules.lies[1], self._watch) == 1

    def _row(self, is_false: bool) -> Clue:
        """Never the secret itself, and a guess is repeated only if others are hard to find."""
        tries, guess = 0, self._secret
        while guess == self._secret or (guess in self._guessed and tries < _TRIES):
            tries, guess = tries + 1, self._codes.sample(seed=self._random)
        self._guessed.add(guess)
        truth = scoring_of(self._rules).score(guess, self._secret)
        return Clue(guess, self._lie(guess, truth) if is_false else truth)

    def _lie(self, guess: Code, truth: Feedback) -> Feedback:
        """What some other code would have earned, so that it does not stand out."""
        for code in self._codes.sample(_TRIES, seed=self._random):
            said = scoring_of(self._rules).score(guess, code)
            if code != guess and said != truth:
                return said
        return next(said for said in scoring_of(self._rules).answers if said != truth)
