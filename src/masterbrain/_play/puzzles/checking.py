"""Finds the rows that a puzzle can spare, and those that it lacks."""

from dataclasses import replace
from itertools import islice
from operator import eq

import numpy as np

from masterbrain._core.arrays import contradicts
from masterbrain._core.codes import Clue, Code
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver

_RIVALS_WEIGHED = 2000
_EVERY_GUESS_UP_TO = 10_000
_GUESSES_DRAWN = 2000


def _leaves_only(secret: Code, problem: Problem, watch: Watch) -> bool:
    return problem.fits(secret) and Solver(problem, watch).count == 1


def spare_rows(problem: Problem, secret: Code, watch: Watch) -> tuple[list[int], list[int]]:
    """The rows of which any one can go, and some that can all go at once."""
    rows = range(1, len(problem.clues) + 1)
    spare = [row for row in rows if _leaves_only(secret, problem.without(row), watch)]
    dropped: list[int] = []
    for row in reversed(spare):  # from the last up, so that their numbers hold
        if _leaves_only(secret, problem.without(row), watch):
            problem, dropped = problem.without(row), [row, *dropped]
    return spare, dropped


def rows_to_add(problem: Problem, secret: Code, watch: Watch) -> tuple[Clue, ...]:
    """True rows that make `secret` the only answer."""
    given = len(problem.clues)
    while not _leaves_only(secret, problem, watch):
        problem = replace(problem, clues=(*problem.clues, _best_row(problem, secret, watch)))
    return problem.clues[given:]


def _best_row(problem: Problem, secret: Code, watch: Watch) -> Clue:
    """The true row that most rivals contradict. Of equals, one that looks least like the secret."""
    most, space = problem.rules.lies[1], guesses_of(problem.rules)
    # A code with too few lies is a rival too, since one more row may make it an answer.
    found = Solver(problem.with_lies(0, most), watch).engine.secrets()
    rivals = [code for code in islice(found, _RIVALS_WEIGHED) if code != secret]
    codes = np.asfortranarray(np.array(rivals, np.uint8))
    if space.size <= _EVERY_GUESS_UP_TO:
        guesses = list(space.board)
    else:
        guesses = [*space.board.sample(_GUESSES_DRAWN, seed=len(problem.clues)), *rivals]
    used = {guess for guess, _ in problem.clues}

    def merit(clue: Clue) -> tuple[int, bool, int, int]:
        watch.check()
        caught = int(contradicts(clue, codes, problem.scoring).sum())
        giveaway = sum(map(eq, clue.guess, secret))
        return caught, clue.guess not in used, -giveaway, len(set(clue.guess))

    rows = (Clue(guess, problem.scoring.score(guess, secret)) for guess in guesses)
    return max((row for row in rows if row.guess != secret), key=merit)
