"""What the breaker knows in a game that is still going on."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes, select, within_lies
from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules
from masterbrain._core.watch import Watch
from masterbrain._deduction.advice import nearest, nothing_fits, rows_named
from masterbrain._deduction.choice import SMALL_BOARD, is_slow_to_count
from masterbrain._deduction.estimate import estimate
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.solution import Solution

SAMPLED_SECRETS = 2000
_MAX_HELD_ON_SMALL_BOARDS = 1 << 21
_MAX_HELD = 50_000


@dataclass(frozen=True)
class Position:
    """The `count` possible secrets, or a sample of them, with the `lies` that each has used."""

    rules: Rules
    played: tuple[Code, ...]
    secrets: Codes
    lies: NDArray[Any]
    count: int
    is_counted: bool = True  # or only estimated

    @property
    def is_whole(self) -> bool:
        return self.is_counted and len(self.secrets) == self.count

    @property
    def secret(self) -> Code | None:
        """The secret, once it is certain."""
        return tuple(self.secrets[0].tolist()) if self.count == 1 and self.is_counted else None


def problem_in_play(rules: Rules, clues: Sequence[Clue]) -> Problem:
    return Problem(rules._in_play(), tuple(clues))


def is_hit(clue: Clue, rules: Rules) -> bool:
    return rules.ending == "hit" and clue.feedback == (rules.pegs, 0)


def possible(problem: Problem, codes: Codes) -> tuple[Codes, NDArray[np.int16]]:
    """Those of `codes` that could be the secret, and their lies. A hit is never false or denied."""
    rules = problem.rules
    if not rules.repeats:
        codes = select(codes, (np.diff(np.sort(codes)) != 0).all(1))
    codes, lies = within_lies(codes, problem.clues, rules.whites, rules.lies[1])
    for clue in problem.clues if rules.ending == "hit" else ():
        keep = np.equal((codes == np.array(clue.guess, np.uint8)).all(1), is_hit(clue, rules))
        codes, lies = select(codes, keep), lies[keep]
    return codes, lies


def is_possible(code: Code, rules: Rules, clues: Sequence[Clue]) -> bool:
    return len(possible(problem_in_play(rules, clues), np.array([code], np.uint8))[0]) > 0


def position_of(rules: Rules, clues: Sequence[Clue], watch: Watch) -> Position:
    problem = problem_in_play(rules, clues)
    played = tuple(clue.guess for clue in clues)
    guessed = np.array(sorted(set(played)), np.uint8).reshape(-1, rules.pegs)
    if any(is_hit(clue, rules) for clue in clues):
        secrets, lies = possible(problem, guessed)
        return Position(rules, played, secrets, lies, len(secrets))
    if is_slow_to_count(problem):
        rough, codes = estimate(problem, watch)
        secrets, lies = possible(problem, codes)
        if len(secrets):
            return Position(rules, played, secrets, lies, max(rough, 2), is_counted=False)
    solution = Solution(problem, watch)
    count = solution.count
    if rules.ending == "hit":
        as_named = Problem(problem.rules._with(ending="name"), problem.clues)
        count -= len(possible(as_named, guessed)[0])
    if solution.count <= (_MAX_HELD_ON_SMALL_BOARDS if rules._size <= SMALL_BOARD else _MAX_HELD):
        codes = np.concatenate([guessed[:0], *solution._engine.blocks()])
    else:
        codes = _sample(solution, watch)
    return Position(rules, played, *possible(problem, np.asfortranarray(codes)), count)


def _sample(solution: Solution, watch: Watch) -> Codes:
    problem = solution._problem
    # With a row or two the count is a formula, from which exact draws come slowly.
    if problem.rules._size > SMALL_BOARD and 0 < len(problem.answered_rows) < 3:
        codes = estimate(problem, watch)[1]
        if len(codes):
            return codes
    return np.array(sorted(solution._engine.sample(SAMPLED_SECRETS, Random(0))), np.uint8)


def conflict(rules: Rules, clues: Sequence[Clue], watch: Watch) -> tuple[str, list[int]]:
    """When no secret is possible: why, and the rows to check, the likeliest first."""
    solution = Solution(problem_in_play(rules, clues), watch)
    hits = [row for row, clue in enumerate(clues, 1) if is_hit(clue, rules)]
    if hits:
        rows = list(solution._false_rows(clues[hits[0] - 1].guess)) or hits[:1]
        return (
            f"Row {hits[0]} wins the game, but that secret does not fit {rows_named(rows)}.",
            rows,
        )
    if closest := nearest(solution):
        suspects = sorted(closest.suspects, key=lambda suspect: -suspect.count)
        return nothing_fits(solution) or "", [suspect.row for suspect in suspects]
    fitting = set(solution._engine.secrets())
    rows = [row for row, clue in enumerate(clues, 1) if clue.guess in fitting]
    return (
        f"Every code that fits has been guessed, so a win was denied in {rows_named(rows, 'or')}.",
        rows,
    )
