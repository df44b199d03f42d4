"""A rough count and some secrets, in fixed time, where exact counting would take too long.

A crowd of random codes is culled to those nearest to fitting, refilled, and shaken, again and
again. The shares that survive multiply to the estimate.
"""

from decimal import Decimal
from random import Random

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes
from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem

_CROWD = 1000
_SHAKES = 20
_MAX_CULLS = 60


def can_estimate(problem: Problem) -> bool:
    return problem.scoring.is_usual and not problem.space.conditions and not problem.facts.trust


def estimate(problem: Problem, watch: Watch) -> tuple[int, Codes]:
    """For the codes that need at most the most lies. It may find none even if there are some."""
    share, codes = culled(problem, watch, 0)
    return int(Decimal(f"{problem.space.size * share:.0e}")), codes


def culled(problem: Problem, watch: Watch, seed: int) -> tuple[float, Codes]:
    """One crowd's estimate of the share of all codes that need at most the most lies, and some."""
    rules, chance = problem.rules, np.random.default_rng(seed)
    crowd, share = problem.space.scatter(_CROWD, Random(seed)).T, 1.0
    distances = _distances(problem, crowd)
    for _ in range(_MAX_CULLS):
        watch.report("Estimating")
        if not distances.any() or distances.min() == distances.max():
            break
        bar = min(int(np.quantile(distances, 0.3)), int(distances.max()) - 1)
        [survivors] = (distances <= bar).nonzero()
        share *= len(survivors) / _CROWD
        chosen = np.resize(survivors, _CROWD)
        crowd, distances = crowd[:, chosen], distances[chosen]
        for _ in range(_SHAKES):
            shaken = _shaken(crowd, len(rules.symbols), rules.repeats, chance)
            moved = _distances(problem, shaken)
            crowd, distances = (
                np.where(moved <= bar, shaken, crowd),
                np.where(moved <= bar, moved, distances),
            )
    return share * float((distances == 0).mean()), crowd[:, distances == 0].T


def _distances(problem: Problem, crowd: Codes) -> NDArray[np.int64]:
    """How many key pegs each code is off by, with its worst rows excused as lies."""
    rules, rows = problem.rules, problem.answered_rows
    guesses = np.array([guess for guess, _ in rows], np.uint8)
    blacks = (guesses.T[:, :, None] == crowd[:, None]).sum(0, dtype=np.int8)
    errors = abs(blacks - np.array([[said.black] for _, said in rows], np.int8))
    if problem.scoring.has_whites:
        totals = np.zeros_like(blacks)
        for symbol in range(len(rules.symbols)):
            guessed, held = (guesses == symbol).sum(1), (crowd == symbol).sum(0, dtype=np.int8)
            for copies in range(guessed.max()):
                totals[guessed > copies] += held > copies
        errors += abs(totals - np.array([[sum(said)] for _, said in rows], np.int8))
    distances: NDArray[np.int64] = errors.sum(0, dtype=np.int64)
    if lies := problem.lies_among_answered[1]:
        distances -= np.sort(errors.astype(np.int32), 0)[-lies:].sum(0)
    return distances


def _shaken(crowd: Codes, colors: int, repeats: bool, chance: "np.random.Generator") -> Codes:
    """Each code with two pegs swapped, or else one peg changed."""
    shaken, each = crowd.copy(), np.arange(crowd.shape[1])
    one, other = chance.integers(len(crowd), size=(2, len(each)))
    symbols = chance.integers(colors, size=len(each), dtype=np.uint8)
    is_swap = chance.random(len(each)) < 0.5
    if not repeats:
        is_swap |= (crowd == symbols).any(0)
    shaken[other, each] = np.where(is_swap, crowd[one, each], crowd[other, each])
    shaken[one, each] = np.where(is_swap, crowd[other, each], symbols)
    return shaken
