"""Turns a question with lies into a weighted sum of questions without.

Let N(D) count the codes that fit every row outside the set D, whatever they make of those in D.
Of m doubted rows, exactly k are false for  sum over D of (-1)^(k-|D|) C(m-|D|, k-|D|) N(D)  codes.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.watch import Watch
from masterbrain._deduction.counting.effort import MOST_ROWS_SWEPT, MOST_TERMS_SWEPT, sweep_effort
from masterbrain._deduction.engine import TooLargeError
from masterbrain._deduction.problem import Problem

if TYPE_CHECKING:
    from masterbrain._deduction.counting.orders import Orders

MAX_TERMS = 100_000
MAX_TERM_BYTES = 150_000_000
_BAGS_IN_A_TERM = 1 << 15


@dataclass(frozen=True)
class Term:
    """N(`excused`), or the part of it that holds the bags of `orders`.

    A term without `orders` is counted by a sweep, or by formula if it has at most one row.
    """

    weight: int
    excused: tuple[int, ...]
    rows: tuple[tuple[Code, Feedback], ...]
    orders: "Orders | None" = None


def terms_of(
    problem: Problem, watch: Watch, asked: tuple[Code, ...] = (), effort: float = 0
) -> list[Term]:
    """`asked` holds a guess whose answers the terms must be able to tell apart, if there is one.

    Terms are left to sweeps if each would take no more than `effort`.
    """
    rows, weights = problem.answered_rows, _weights(problem)

    def term(excused: tuple[int, ...]) -> Term:
        kept = dict.fromkeys(row for i, row in enumerate(rows) if i not in excused)
        return Term(weights[len(excused)], excused, tuple(kept))

    easy, hard = _shared_out(problem, asked, effort)
    terms = list(map(term, easy))
    if hard:
        terms += _with_bags(problem, asked, hard, set(easy), term, watch)
    return terms


def needs_bags(problem: Problem, effort: float) -> bool:
    """Whether sweeps of at most that `effort` each would leave any term to the bags."""
    return bool(_shared_out(problem, (), effort)[1])


def _shared_out(
    problem: Problem, asked: tuple[Code, ...], effort: float
) -> tuple[list[tuple[int, ...]], list[int]]:
    """The excused rows of each term that needs no bags, and how many the other terms excuse."""
    rows, easy, hard = problem.answered_rows, list[tuple[int, ...]](), []

    def is_worth_a_sweep(excused: tuple[int, ...]) -> bool:
        kept = [row for i, row in enumerate(rows) if i not in excused]
        return sweep_effort(problem.rules, kept, asked) <= effort

    for size in _weights(problem):
        terms, every = math.comb(problem.excusable, size), range(problem.excusable)
        height, found = len(rows) - size + len(asked), []
        if height <= 1:
            found = list(combinations(every, size))
        elif effort and terms <= MOST_TERMS_SWEPT and height <= MOST_ROWS_SWEPT:
            found = list(filter(is_worth_a_sweep, combinations(every, size)))
        easy += found
        if len(found) < terms:
            hard.append(size)
    return easy, hard


def _weights(problem: Problem) -> dict[int, int]:
    """By the number of rows excused, without the weights of 0."""
    fewest, most = problem.lies_among_answered
    weights = {size: _weight(problem.excusable, size, fewest, most) for size in range(most + 1)}
    return {size: weight for size, weight in weights.items() if weight}


def _weight(rows: int, excused: int, fewest: int, most: int) -> int:
    return sum(
        (-1) ** (lies - excused) * math.comb(rows - excused, lies - excused)
        for lies in range(max(fewest, excused), most + 1)
    )


def _with_bags(
    problem: Problem,
    asked: tuple[Code, ...],
    sizes: list[int],
    swept: set[tuple[int, ...]],
    term: Callable[[tuple[int, ...]], Term],
    watch: Watch,
) -> Iterator[Term]:
    """A bag can only count towards the terms that excuse every row whose total it misses."""
    from masterbrain._deduction.counting.bags import find_bags, kinds_of
    from masterbrain._deduction.counting.orders import Orders

    rules, rows = problem.rules, problem.answered_rows
    kinds = kinds_of(rules, [*(guess for guess, _ in rows), *asked])
    totals = [(guess, sum(feedback)) for guess, feedback in rows if problem.scoring.has_whites]
    bags = find_bags(rules, kinds, totals, max(sizes), watch)
    order = bags.false_rows.argsort(kind="stable")
    patterns, starts = np.unique(bags.false_rows[order], return_index=True)
    groups = defaultdict(list)
    bytes_left = MAX_TERM_BYTES
    for pattern, members in zip(patterns.tolist(), np.split(order, starts)[1:], strict=True):
        for excused in _supersets(pattern, problem.excusable, sizes):
            watch.check()
            if excused in swept:
                continue
            groups[excused].append(members)
            bytes_left -= len(members) * (bags.counts.shape[1] + 8)
            if len(groups) > MAX_TERMS or bytes_left < 0:
                raise TooLargeError
    for excused, parts in groups.items():
        bare, counts = term(excused), bags.counts[np.sort(np.concatenate(parts))]
        blacks = tuple((guess, feedback.black) for guess, feedback in bare.rows)
        for start in range(0, len(counts), _BAGS_IN_A_TERM):
            orders = Orders(blacks, counts[start : start + _BAGS_IN_A_TERM], kinds, rules.pegs)
            yield replace(bare, orders=orders)


def _supersets(pattern: int, rows: int, sizes: list[int]) -> Iterator[tuple[int, ...]]:
    if pattern >> rows:
        return  # it misses a trusted row
    missed = [row for row in range(rows) if pattern >> row & 1]
    others = [row for row in range(rows) if not pattern >> row & 1]
    for size in sizes:
        if size >= len(missed):
            for more in combinations(others, size - len(missed)):
                yield tuple(sorted([*missed, *more]))
