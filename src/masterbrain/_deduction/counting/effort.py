"""Guesses at what a sweep and the bags would cost, to choose between them. Either is exact."""

import math
from collections.abc import Sequence

from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._deduction.counting.deals import deals_of
from masterbrain._deduction.problem import Problem

FEW_BAGS = 3_000_000
QUICK_SWEEP = 5e7  # done sooner than Numba is imported
_LONG_SWEEP = 1e9  # beyond this it tends to run out of memory first
_HOPELESS_BAGS = 2 * 10**8
_LONGEST_SWEEP = 1e13
MOST_ROWS_SWEPT = 6
MOST_TERMS_SWEPT = 40


def sweep_effort(
    rules: Rules, rows: Sequence[tuple[Code, Feedback]], asked: tuple[Code, ...] = ()
) -> float:
    """The states that a sweep could hold, over all its steps. It reaches a tenth or far fewer."""
    has_whites = scoring_of(rules).has_whites
    guesses = [*(guess for guess, _ in rows), *asked]
    blacks = [said.black for _, said in rows] + [rules.pegs // 4] * len(asked)
    totals = [sum(said) for _, said in rows] + [rules.pegs // 2] * len(asked)
    deals, _ = deals_of(rules, guesses, totals, {})
    places = sum((len(deal.places) + 1) << deal.still_open for deal in deals)
    debts = math.prod(owed + 1 for owed in blacks + totals * has_whites)
    return float(places * rules.pegs**2 * debts)


def effort_worth_spending(problem: Problem) -> float:
    """The most that the sweep of one term may cost and still beat the bags; 0 if they are few."""
    rules = problem.rules
    if not rules.repeats:
        bags = math.comb(len(rules.symbols), rules.pegs)
    else:
        guessed = {symbol for guess, _ in problem.answered_rows for symbol in guess}
        kinds = min(len(guessed) * problem.scoring.has_whites + 1, len(rules.symbols))
        bags = math.comb(rules.pegs + kinds - 1, rules.pegs)
    return 0 if bags <= FEW_BAGS else _LONG_SWEEP if bags < _HOPELESS_BAGS else _LONGEST_SWEEP
