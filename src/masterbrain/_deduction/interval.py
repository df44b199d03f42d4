"""An estimate of a count with a 95% interval, for when the count itself is out of reach."""

import math
import time
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context
from random import Random
from typing import Any, NamedTuple

import numpy as np

from masterbrain._core.documents import exact
from masterbrain._core.watch import Watch
from masterbrain._deduction.estimate import can_estimate, culled
from masterbrain._deduction.problem import Problem
from masterbrain._errors import LimitError

CONFIDENCE = 0.95
_NORMAL = 1.96
_DRAWS_AT_ONCE = 1 << 15
_MOST_BATCHES = 64
_PLENTY_OF_HITS = 10_000
ENOUGH_HITS = 30
# Student's t for the mean of so many crowds.
_STUDENT = {5: 2.78, 6: 2.57, 7: 2.45, 8: 2.36, 9: 2.31, 10: 2.26, 11: 2.23, 12: 2.2}
_SECONDS_TO_DRAW = 0.3
_SECONDS_TO_CULL = 1.0
_PATIENCE = 3  # times as long, until there are enough crowds for an interval


class Estimate(NamedTuple):
    """About `value` secrets fit. In 95 cases of 100 their number is from `low` to `high`."""

    value: int
    low: int
    high: int

    def document(self) -> dict[str, Any]:
        numbers = exact("value", self.value) | exact("low", self.low) | exact("high", self.high)
        return numbers | {"confidence": CONFIDENCE}


def estimate_count(problem: Problem, at_least: int = 0, seed: int = 0) -> Estimate | None:
    """From random codes, or from culled crowds if too few of those fit. None if none is found."""
    random = Random(seed)
    hits, draws = _drawn(problem, random)
    shares = _wilson(hits, draws) if hits else None
    if hits < ENOUGH_HITS and can_estimate(problem) and problem.answered_rows:
        shares = _from_crowds(problem, random) or shares
    if shares is None:
        return None
    ways = (ROUND_HALF_EVEN, ROUND_FLOOR, ROUND_CEILING)
    size = problem.space.size
    rounded = (
        Context(3, way).create_decimal(share * size).to_integral_value(way)
        for share, way in zip(shares, ways, strict=True)
    )
    return Estimate(*(min(max(int(number), at_least, 1), size) for number in rounded))


def _drawn(problem: Problem, random: Random) -> tuple[int, int]:
    """How many uniform codes fit, of how many. One that breaks a condition is a miss."""
    hits = draws = 0
    batch, start = _DRAWS_AT_ONCE // (1 + len(problem.clues) // 32), time.monotonic()
    for _ in range(_MOST_BATCHES):
        hits += len(problem.fitting(problem.space.scatter(batch, random)))
        draws += batch
        if hits >= _PLENTY_OF_HITS or time.monotonic() > start + _SECONDS_TO_DRAW:
            break
    return hits, draws


def _wilson(hits: int, draws: int) -> tuple[float, float, float]:
    """The share, and Wilson's score interval for it."""
    middle, whole = hits + _NORMAL**2 / 2, draws + _NORMAL**2
    margin = _NORMAL * math.sqrt(hits * (draws - hits) / draws + _NORMAL**2 / 4)
    return hits / draws, (middle - margin) / whole, (middle + margin) / whole


def _from_crowds(problem: Problem, random: Random) -> tuple[float, float, float] | None:
    """The mean of independent crowds. Their shares are skewed, so the margin is a factor."""
    watch, shares = Watch(_SECONDS_TO_CULL * _PATIENCE), list[float]()
    while len(shares) < max(_STUDENT):
        if sum(map(bool, shares)) >= min(_STUDENT):
            watch.timeout = _SECONDS_TO_CULL
        try:
            share, crowd = culled(problem, watch, random.getrandbits(64))
        except LimitError:
            break
        shares.append(share * len(problem.fitting(crowd)) / max(len(crowd), 1))
    # Crowds that mostly die out have a spread that says little about the error.
    if sum(map(bool, shares)) < min(_STUDENT):
        return None
    mean, error = float(np.mean(shares)), float(np.std(shares, ddof=1)) / math.sqrt(len(shares))
    factor = math.exp(_STUDENT[len(shares)] * error / mean)
    return mean, mean / factor, mean * factor
