"""Scoring habits that would make every row true."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from masterbrain._core.codes import Clue
from masterbrain._core.partition import part_sizes
from masterbrain._core.rules import amended, scoring_of, spell
from masterbrain._core.scoring import BUGS, HABITS, STANDARD, suits
from masterbrain._core.space import guesses_of
from masterbrain._errors import LimitError
from masterbrain._solve.choice import briefly_if_large
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver

_SECONDS_EACH = 1.5
_SECONDS_FOR_A_BUG = 0.5
_SECRETS_TOLD_APART = 200
_GUESSES_TRIED = 1500


class Habits(NamedTuple):
    """A solver for each scoring under which every row is true, and the scorings left untried."""

    fitting: list[Solver]
    unchecked: list[str]


def habits_of(solver: Solver, with_bugs: bool) -> Habits:
    """Solves the same rows under each other scoring, with no lie. On a huge board each is brief."""
    problem, watch, habits = solver.problem, solver.watch, Habits([], [])
    for habit in (STANDARD, *HABITS, *BUGS * with_bugs) if problem.scoring.has_whites else ():
        if habit.name == problem.scoring.name or not suits(habit, problem.rules.pegs):
            continue
        attempt = Solver(_scored_by(habit.name, problem), watch)
        seconds = _SECONDS_FOR_A_BUG if habit in BUGS else _SECONDS_EACH
        try:
            with briefly_if_large(attempt.problem, watch, seconds):
                if not _totals_disagree(attempt.problem) and attempt.count:
                    habits.fitting.append(attempt)
        except LimitError:
            habits.unchecked.append(habit.name)
    return habits


def telling_guess(fitting: list[Solver]) -> tuple[str, bool] | None:
    """The guess likeliest to tell the first habit from the others, and whether it is sure to."""
    rules = fitting[0].rules
    if len(fitting) < 2 or max(each.count for each in fitting) > _SECRETS_TOLD_APART:
        return None
    guesses = guesses_of(rules).scatter(_GUESSES_TRIED, Random(0))
    answers = [*{said for each in fitting for said in each.problem.scoring.answers}]
    shares = np.zeros((len(fitting), len(guesses), len(answers)))
    for own, each in zip(shares, fitting, strict=True):
        sizes = part_sizes(guesses, np.array([*each.engine.secrets()], np.uint8), each.rules)
        own[:, [*map(answers.index, each.problem.scoring.answers)]] = sizes / each.count
    overlaps = np.minimum(shares[0], shares[1:]).sum(2)
    best = overlaps.sum(0).argmin()
    if np.isclose(overlaps[:, best], 1).all():
        return None
    return spell(guesses[best], rules), not overlaps[:, best].any()


def _totals_disagree(problem: Problem) -> bool:
    """A quick refutation of "swapped": a full answer fixes the secret's pegs, and so each total."""
    if problem.scoring.name != "swapped":
        return False
    totals = [(guess, sum(said)) for guess, said in problem.answered_rows]
    full = next((guess for guess, total in totals if total == problem.rules.pegs), None)
    return full is not None and any(sum(STANDARD.score(guess, full)) != n for guess, n in totals)


def _scored_by(name: str, problem: Problem) -> Problem:
    """A win line says that the guess is the secret, however the habit would write that."""
    rules = amended(problem.rules, scoring=name, lies=0)
    won = problem.facts.whole_secret(rules), problem.scoring.win
    clues = tuple(
        Clue(guess, scoring_of(rules).score(guess, guess) if (guess, said) == won else said)
        for guess, said in problem.clues
    )
    # Every row is to be true, and a win that is trusted spares the search.
    return Problem(rules, clues, replace(problem.facts, trust=tuple(range(1, len(clues) + 1))))
