"""`build_strategy`: checks the request, and hands it to the right search."""

from dataclasses import dataclass

import numpy as np

from masterbrain._core.codes import Code, CodeLike
from masterbrain._core.rules import Rules
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError, plural, whole_number
from masterbrain._notation.values import checked_rules
from masterbrain._strategy.hint import opening
from masterbrain._strategy.methods import MAX_WEIGHED_LIES, Measure, Method, method_for
from masterbrain._strategy.strategy import Figures, Strategy, check_board

MAX_PEGS = 15  # so that an answer fits in a byte
MAX_JOBS = 1024


@dataclass(frozen=True)
class Request:
    """`rules.max_guesses` binds the strategy here."""

    rules: Rules
    first: Code | None = None
    consistent: bool = False
    jobs: int | None = None

    def __post_init__(self) -> None:
        check_board(self.rules)
        if self.rules.pegs > MAX_PEGS or self.rules.lies[1] > MAX_WEIGHED_LIES:
            raise LimitError(
                f"the limits for a whole strategy are {MAX_PEGS} pegs and {MAX_WEIGHED_LIES} lies; "
                "hint works with any"
            )
        if self.jobs is not None and whole_number(self.jobs, "jobs", 1) > MAX_JOBS:
            raise LimitError(f"the limit for jobs is {MAX_JOBS}")


def request_for(
    rules: Rules,
    first: CodeLike | None,
    consistent: bool,
    jobs: int | None,
    max_guesses: int | None,
) -> Request:
    rules = rules._with(lies=(0, rules.lies[1]), max_guesses=max_guesses)
    return Request(rules, opening(first, rules), consistent, jobs)


def build_strategy(
    rules: Rules | None = None,
    *,
    method: str | Measure | None = None,
    first: CodeLike | None = None,
    consistent: bool = False,
    max_guesses: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
) -> Strategy:
    """Play every game by one method. The rules' own `max_guesses` is for play, and is ignored."""
    request = request_for(checked_rules(rules), first, consistent, jobs, max_guesses)
    return within_limit(one_step(request, method_for(request.rules, method), Watch(timeout))[0])


def one_step(request: Request, method: Method, watch: Watch) -> tuple[Strategy, int]:
    """The strategy, and how many pairs of codes were scored to choose its guesses."""
    from masterbrain._strategy.builder import Builder

    builder = Builder(request.rules, method, request.consistent, request.jobs, watch)
    builder.run(request.first)
    histogram = {
        n: count for n, count in enumerate(np.bincount(builder.finished).tolist()) if count
    }
    return Strategy(request.rules, builder.tree, Figures(histogram)), builder.scorings


def within_limit(strategy: Strategy) -> Strategy:
    worst, limit = strategy.figures.worst, strategy.rules.max_guesses
    if limit is not None and worst > limit:
        raise LimitError(
            f"this method needs up to {plural(worst, 'guess')} and the limit is {limit}; "
            "try another method or first guess"
        )
    return strategy
