"""Which engines to try on a problem, and in what order. Each is imported only when it is tried."""

from collections.abc import Iterator
from random import Random

import numpy as np

from masterbrain._core.arrays import contradicts, random_codes
from masterbrain._core.watch import Watch
from masterbrain._deduction.engine import Engine
from masterbrain._deduction.enumeration import Enumeration
from masterbrain._deduction.problem import Problem

ENGINES = ("auto", "enumerate", "count", "sat")

SMALL_BOARD = 10**7  # every code is tried in less time than it takes to import another engine
_TRYABLE_BOARD = 10**9
_EASILY_COUNTED_BOARD = 10**14
_FEW_ON_A_HUGE_BOARD = 500
_ESTIMATE_DRAWS = 4096


def engines_for(problem: Problem, watch: Watch, name: str) -> Iterator[Engine]:
    """An engine that turns out not to suit raises `TooLargeError`, and the next one is tried."""
    size = problem.rules._size
    if name == "enumerate" or (name == "auto" and size <= SMALL_BOARD):
        yield Enumeration(problem, watch)
    elif name == "count":
        yield _counting(problem, watch)
    elif name == "sat":
        yield _sat(problem, watch)
    else:
        # CP-SAT pays for each secret; the counter pays for the size of the board.
        few = 100 if size <= _EASILY_COUNTED_BOARD else 20_000
        if len(problem.answered_rows) > 1 and expected_secrets(problem) < few:
            yield _sat(problem, watch, 8 * few)
        yield _counting(problem, watch)
        yield Enumeration(problem, watch) if size <= _TRYABLE_BOARD else _sat(problem, watch)


def is_slow_to_count(problem: Problem) -> bool:
    """Whether an exact count may take more than a second or two."""
    if problem.rules._size <= _EASILY_COUNTED_BOARD or problem.lies_among_answered[1] < 0:
        return False
    return len(problem.answered_rows) > 1 and expected_secrets(problem) > _FEW_ON_A_HUGE_BOARD


def expected_secrets(problem: Problem) -> float:
    """A rough number of codes within the most lies, as if the rows were independent."""
    rules = problem.rules
    codes = random_codes(rules, _ESTIMATE_DRAWS, Random(0))
    chance_of_lies = np.ones(1)
    for clue in problem.clues:
        fitting = len(codes) - contradicts(clue, codes, rules.whites).sum()
        true = (fitting + 0.1) / (len(codes) + 0.2)
        chance_of_lies = np.convolve(chance_of_lies, [true, 1 - true])[: rules.lies[1] + 1]
    return rules._size * float(chance_of_lies.sum())


def _counting(problem: Problem, watch: Watch) -> Engine:
    from masterbrain._deduction.counting.counter import Counting

    return Counting(problem, watch)


def _sat(problem: Problem, watch: Watch, *most: int) -> Engine:
    from masterbrain._deduction.sat import Sat

    return Sat(problem, watch, *most)
