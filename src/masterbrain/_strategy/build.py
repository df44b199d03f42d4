"""`build_strategy`: checks the request, and hands it to the right search."""

from dataclasses import dataclass
from typing import Any

from masterbrain._core.codes import CodeLike
from masterbrain._core.files import Location
from masterbrain._core.rules import Rules, checked_rules
from masterbrain._core.watch import OutOfTimeError, Watch
from masterbrain._errors import InputError, LimitError, plural
from masterbrain._strategy.methods import OPTIMAL, Measure, Method, method_for
from masterbrain._strategy.one_step import Request, one_step, request_for
from masterbrain._strategy.optimal.goal import Resources, goal_for
from masterbrain._strategy.strategy import Strategy


@dataclass(frozen=True)
class Built:
    """A strategy, what to report about it, and what cut its search short if anything did."""

    strategy: Strategy
    report: dict[str, Any]
    stopped_by: BaseException | None = None


def build_strategy(
    rules: Rules | None = None,
    *,
    method: str | Measure | None = None,
    first: CodeLike | None = None,
    consistent: bool = False,
    max_guesses: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    minimize: str | None = None,
    checkpoint: Location | None = None,
    scheduler: str | None = None,
    memory: int | None = None,
) -> Strategy:
    """Play every game by one method. The rules' own `max_guesses` is for play, and is ignored.

    The last four keywords are for the method "optimal". If that runs out of time, the `LimitError`
    carries the best strategy so far.
    """
    request = request_for(checked_rules(rules), first, consistent, jobs, max_guesses)
    chosen, resources = method_for(request.rules, method), Resources(checkpoint, scheduler, memory)
    check_options([chosen], request, minimize, resources)
    built = build(request, chosen, minimize, resources, Watch(timeout))
    if isinstance(built.stopped_by, LimitError):
        raise LimitError(str(built.stopped_by), built.strategy)
    if built.stopped_by:
        raise built.stopped_by
    return built.strategy


def check_options(
    methods: list[Method], request: Request, minimize: str | None, resources: Resources
) -> None:
    if OPTIMAL in methods:
        goal_for(request.rules, minimize, request.consistent)
    elif minimize is not None or resources != Resources():
        raise InputError("minimize, checkpoint, scheduler and memory need the method optimal")


def build(
    request: Request, method: Method, minimize: str | None, resources: Resources, watch: Watch
) -> Built:
    if method is OPTIMAL:
        return _optimal(request, minimize, resources, watch)
    strategy, scorings = one_step(request, method, watch)
    worst, limit = strategy.figures.worst, request.rules.max_guesses
    if limit is not None and worst > limit:
        raise LimitError(
            f"{method.name} needs up to {plural(worst, 'guess')} and the limit is {limit}; "
            "try the method optimal"
        )
    return Built(strategy, _report(method, strategy, scorings))


def _optimal(request: Request, minimize: str | None, resources: Resources, watch: Watch) -> Built:
    from masterbrain._strategy.optimal.prover import Prover

    goal = goal_for(request.rules, minimize, request.consistent)
    prover, stopped_by = Prover(request, goal, resources, watch), None
    for phase in (prover.run, prover.write_out):
        try:
            phase()
        except (OutOfTimeError, KeyboardInterrupt) as reason:
            stopped_by = stopped_by or reason
    if (strategy := prover.best()) is None:
        raise stopped_by or LimitError("no strategy was found")
    bounds = {
        "minimize": goal.minimize,
        "lower_bound": prover.lower,
        "complete": prover.is_complete,
    }
    return Built(strategy, _report(OPTIMAL, strategy, prover.work) | bounds, stopped_by)


def _report(method: Method, strategy: Strategy, scorings: int) -> dict[str, Any]:
    figures = strategy.figures._document()
    return {"method": method.name, **figures, "proven": strategy.proven, "scorings": scorings}
