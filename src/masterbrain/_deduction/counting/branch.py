"""The secrets that start with one prefix: how many there are, and how to get hold of some."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes, contradicts
from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._core.workers import in_parallel
from masterbrain._deduction.counting.one_row import answers_to
from masterbrain._deduction.counting.sweep import count_fitting
from masterbrain._deduction.counting.terms import Term
from masterbrain._deduction.engine import TooLargeError
from masterbrain._deduction.problem import Problem
from masterbrain.combinatorics._chance import below

MAX_TRACED = 200_000


class Branch:
    def __init__(self, problem: Problem, terms: Sequence[Term], prefix: Code, watch: Watch) -> None:
        self.prefix = prefix
        self._problem, self._watch = problem, watch
        counted = in_parallel(
            self._count, terms, watch, "Finding secrets" if prefix else "Counting"
        )
        counted = [(term, counts) for term, counts in counted if len(counts)]
        self.terms = [term for term, _ in counted]
        self.count = sum(term.weight * int(counts.sum()) for term, counts in counted)
        # The terms that excuse the most rows hold every secret between them, some more than once.
        most = problem.lies_among_answered[1]
        self._cover = [(term, counts) for term, counts in counted if len(term.excused) == most]
        self._cover_ends = list(accumulate(int(counts.sum()) for _, counts in self._cover))

    @property
    def is_swept(self) -> bool:
        return any(term.orders is None and len(term.rows) > 1 for term in self.terms)

    def longer(self, symbol: int) -> "Branch":
        return Branch(self._problem, self.terms, (*self.prefix, symbol), self._watch)

    def listed(self) -> Codes:
        """Every secret in order, unless they are too many."""
        if self._cover_ends[-1] > MAX_TRACED:
            raise TooLargeError
        codes = self._traced(range(self._cover_ends[-1]))
        return codes[np.lexsort(codes.T[::-1])]

    def drawn(self, draws: int, random: Random) -> list[Code]:
        """Independent uniform secrets, in no random order."""
        whole, secrets = self._cover_ends[-1], list[Code]()
        if whole > 1000 * self.count:
            raise TooLargeError
        while missing := draws - len(secrets):
            tries = min(MAX_TRACED, (missing + 8) * 3 * whole // (2 * self.count))
            codes = self._traced(sorted(below(whole, random) for _ in range(tries)))
            kept = random.sample(range(len(codes)), min(missing, len(codes)))
            secrets += map(tuple, codes[kept].tolist())
        return secrets

    def _count(self, term: Term, watch: Watch) -> tuple[Term, NDArray[Any]]:
        """The term without the bags that add nothing, and what each of the others adds."""
        if term.orders is None:
            count = without_bags(term, self._problem.rules, dict(enumerate(self.prefix)), watch)
            return term, np.array([count] if count else [], object)
        orders = replace(term.orders, prefix=self.prefix)
        counts = orders.counts(watch)[:, 0]
        [useful] = counts.nonzero()
        return replace(term, orders=replace(orders, bags=orders.bags[useful])), counts[useful]

    def _traced(self, ranks: Sequence[int]) -> Codes:
        """The secrets at these sorted ranks in the cover."""
        if any(counts.dtype == object for _, counts in self._cover):
            raise TooLargeError
        wanted = defaultdict(list)
        for rank in ranks:
            part = bisect_right(self._cover_ends, rank)
            wanted[part].append(rank - (self._cover_ends[part - 1] if part else 0))

        def trace(part: int, inner: Watch) -> Codes:
            term, counts = self._cover[part]
            assert term.orders
            ends = counts.astype(np.int64).cumsum()
            bags = ends.searchsorted(wanted[part], "right")
            within = wanted[part] - (ends - counts.astype(np.int64))[bags]
            return self._owned(term, term.orders.codes(np.stack([bags, within], 1), inner))

        return np.concatenate(in_parallel(trace, list(wanted), self._watch, "Finding secrets"))

    def _owned(self, term: Term, codes: Codes) -> Codes:
        """A secret belongs to the one term that excuses its false rows and the first true ones."""
        problem = self._problem
        rows = problem.answered_rows
        first_kept = next(row for row in range(len(rows) + 1) if row not in term.excused)
        lies, owned = np.zeros(len(codes), np.int64), np.ones(len(codes), np.bool_)
        for row in term.excused:
            is_false = contradicts(Clue(*rows[row]), codes, problem.scoring)
            lies += is_false
            owned &= is_false | (row < first_kept)
        return codes[owned & (lies >= problem.lies_among_answered[0])]


def without_bags(term: Term, rules: Rules, pins: dict[int, int], watch: Watch) -> int:
    """The codes with these symbols at these positions that fit a term that has no `orders`."""
    if len(term.rows) > 1:
        return count_fitting(rules, term.rows, pins, watch)
    if term.rows:
        [(guess, feedback)] = term.rows
        return answers_to(guess, rules, pins)[feedback]
    is_possible = rules.repeats or len(set(pins.values())) == len(pins)
    return guesses_of(rules).completions(len(pins)) if is_possible else 0
