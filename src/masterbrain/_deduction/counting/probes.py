"""Counts that are broken down by something else about each secret."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules
from masterbrain._core.watch import Watch
from masterbrain._core.workers import in_parallel
from masterbrain._deduction.counting.branch import without_bags
from masterbrain._deduction.counting.one_row import answers_to
from masterbrain._deduction.counting.sweep import answers_within
from masterbrain._deduction.counting.terms import Term, terms_of
from masterbrain._deduction.problem import Problem


def answers_among(
    problem: Problem, guess: Code, watch: Watch, effort: float = 0
) -> Counter[Feedback]:
    """How many secrets give each answer: the probe counts blacks, and the bag gives the total."""
    rules, scoring = problem.rules, problem.scoring
    probe = (np.array(guess)[:, None] == np.arange(len(rules.symbols))).astype(np.int64)

    def tally(term: Term, inner: Watch) -> Counter[Feedback]:
        if term.orders is None:
            if term.rows:
                return answers_within(rules, term.rows, guess, inner)
            return answers_to(guess, rules, {})
        counts, bags = replace(term.orders, probe=probe).counts(inner), term.orders.bags
        if not scoring.has_whites:
            return Counter(
                {scoring.say(black, black): int(n) for black, n in enumerate(counts.sum(0))}
            )
        copies = np.bincount(term.orders.kinds[list(guess)], minlength=bags.shape[1])
        totals = np.minimum(bags, copies).sum(1)
        return Counter(
            {
                scoring.say(black, total): int(n)
                for total in set(totals.tolist())
                for black, n in enumerate(counts[totals == total].sum(0))
            }
        )

    terms, answers = terms_of(problem, watch, (guess,), effort), Counter[Feedback]()
    for term, part in zip(terms, in_parallel(tally, terms, watch, "Weighing answers"), strict=True):
        answers.update({answer: term.weight * count for answer, count in part.items()})
    return +answers


def symbols_at(place: int, terms: Sequence[Term], rules: Rules, watch: Watch) -> list[int]:
    """How many secrets hold each symbol at one position: the probe is that symbol."""
    symbols = range(len(rules.symbols))
    probe = np.zeros((rules.pegs, len(symbols)), np.int64)
    probe[place] = symbols

    def tally(term: Term, inner: Watch) -> list[int]:
        if term.orders is None:
            # The symbols that no row holds are all alike, so the first stands for the rest.
            unused = [s for s in symbols if not any(s in guess for guess, _ in term.rows)]
            alike = [unused[0] if symbol in unused else symbol for symbol in symbols]
            counts = {s: without_bags(term, rules, {place: s}, inner) for s in set(alike)}
            return [term.weight * counts[symbol] for symbol in alike]
        return [
            term.weight * int(n) for n in replace(term.orders, probe=probe).counts(inner).sum(0)
        ]

    parts = in_parallel(tally, terms, watch, f"Counting symbols at position {place + 1}")
    return [sum(part[symbol] for part in parts) for symbol in symbols]
