"""The method "optimal": start from a heuristic strategy, and improve it until the bounds meet."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from masterbrain._core.space import guesses_of
from masterbrain._core.watch import OutOfTimeError, Watch
from masterbrain._core.workers import aside, cores
from masterbrain._errors import LimitError
from masterbrain._messages.message import Message
from masterbrain._strategy.builder import Builder, Visit
from masterbrain._strategy.kernels.state import NEVER
from masterbrain._strategy.methods import METHODS, OPTIMAL
from masterbrain._strategy.optimal.checkpoint import Checkpoint
from masterbrain._strategy.optimal.executor import Executor, ThreadExecutor
from masterbrain._strategy.optimal.goal import AIMS, OverBudgetError, goal_for, strategies_searched
from masterbrain._strategy.optimal.incumbent import Incumbent, builder_of, follow
from masterbrain._strategy.optimal.pareto import least_total_with_lies
from masterbrain._strategy.optimal.root_split import Plan, RootSplit
from masterbrain._strategy.optimal.searcher import Searcher, Searchers, Subtree
from masterbrain._strategy.optimal.volumes import volume_bound
from masterbrain._strategy.request import Built, Request
from masterbrain._strategy.strategy import Strategy

Result = TypeVar("Result")

DEFAULT_MEGABYTES = 1000
_WORK_FOR_A_QUICK_TRY = 5_000_000_000
_SECONDS_OF_GRACE = 3
_FEW_CODES = 4000  # among more, it pays to try several heuristics for the opening to search first


class Prover:
    """Runs one search. The optimum is from `_lower` to `_upper`, and `_work` counts scorings."""

    is_beam = False

    def __init__(self, request: Request, watch: Watch) -> None:
        self._request, self._watch, self._space = request, watch, guesses_of(request.rules)
        self._goal = goal_for(request.rules, request.minimize, request.consistent)
        self._lower, self._upper, self._work = volume_bound(self._goal), NEVER, 0
        self._strategy: Strategy | None = None
        self._incumbent: Incumbent | None = None  # of the strategy, if its parts may be kept
        self._plan: Plan | None = None  # better than the strategy, but not yet a tree
        self._first = None if request.first is None else self._space.board.index(request.first)

    def solve(self) -> Built:
        """The best strategy found. Its plan is written out however late, until a second stop."""
        stops: list[BaseException] = []
        try:
            self._run()
        except (OutOfTimeError, KeyboardInterrupt) as reason:
            stops.append(reason)
        while self._plan and len(stops) < 2:
            write, untimed = partial(self._tree_of, self._plan), replace(self._watch, timeout=None)
            try:
                self._strategy, self._plan = aside(write, untimed, Message("writing-tree")), None
            except (OutOfTimeError, KeyboardInterrupt) as reason:
                stops.append(reason)
        if self._strategy is None:
            raise stops[-1]
        return self._result(self._strategy, stops[-1] if stops else None)

    def _result(self, strategy: Strategy, stopped_by: BaseException | None) -> Built:
        complete = self._lower >= self._cost_of(strategy)  # not the cost of a plan that was dropped
        strategy.proven = complete and self._first is None
        aim, work = self._goal.minimize, self._work
        return Built(OPTIMAL.name, strategy, work, aim, self._lower, complete, None, stopped_by)

    def _run(self) -> None:
        goal, request = self._goal, self._request
        self._checkpoint = Checkpoint(request, goal, self.is_beam)
        self._start_from_heuristics()
        if self._space.size == 1:
            self._lower = self._upper
        elif goal.is_total and goal.rules.lies[1]:
            self._adopt(least_total_with_lies(goal, request.first, self._watch))
            self._lower = self._upper
        else:
            jobs, megabytes = request.jobs or cores(), request.memory or DEFAULT_MEGABYTES
            prepare = partial(Searchers, goal, megabytes, jobs)
            self._searchers = aside(prepare, self._watch, Message("preparing-search"))
            self._executor: Executor = ThreadExecutor(self._searchers, jobs)
            if request.scheduler:
                from masterbrain._strategy.optimal.cluster import DaskExecutor

                self._executor = DaskExecutor(request.scheduler, goal, megabytes, self._watch)
            with closing(self._executor):
                self._search()
        if self._upper == NEVER:
            raise self._none_found()

    def _none_found(self) -> LimitError:
        cause = Message(
            "no-strategy-wins" if self._first is None else "no-strategy-wins-so",
            strategy=strategies_searched(self._goal.rules, self._goal.consistent),
            n=self._goal.most_guesses,
        )
        return LimitError(cause)

    def _start_from_heuristics(self) -> None:
        """Adopt the best strategy at hand. The first may overrun the time limit, to have one."""
        goal, watch = self._goal, self._watch.with_grace(_SECONDS_OF_GRACE)
        is_soon_beaten = goal.is_total and not goal.rules.max_guesses and not self.is_beam
        is_soon_beaten &= self._space.size < _FEW_CODES
        names = ["most-parts"] if is_soon_beaten else ["most-parts", "entropy", "knuth"]
        if start := self._request.start:
            self._build(builder_of(start, goal, replace(watch, timeout=None)))
        for name in ["volume"] if goal.rules.lies[1] else names:
            allowed = self._watch if self._strategy else watch
            self._build(Builder(self._request, METHODS[name], allowed))

    def _build(self, builder: Builder) -> None:
        self._adopt(strategy := builder.build())
        if strategy is self._strategy and self._goal.is_total and not self.is_beam:
            self._incumbent = Incumbent(builder.first, builder.lengths)

    def _cost_of(self, strategy: Strategy) -> int:
        return strategy.figures.total if self._goal.is_total else strategy.figures.worst

    def _adopt(self, strategy: Strategy | None) -> None:
        if strategy and strategy.figures.worst <= self._goal.most_guesses:
            cost = self._cost_of(strategy)
            if cost < self._upper:
                self._strategy, self._upper = strategy, cost

    def _search(self) -> None:
        if not self._goal.is_total:
            self._least_worst()
            return
        root_split = self._root_split(self._goal.most_guesses, self._upper)
        try:
            self._try(root_split)
        finally:
            self._lower = max(self._lower, root_split.lower)

    def _least_worst(self) -> None:
        """Iterative deepening. Winning is often quicker than refuting, so it is tried first."""
        limit = self._goal.most_guesses
        with suppress(OverBudgetError):
            while (depth := min(self._upper - 1, limit)) and self._wins_within_budget(depth):
                self._upper, self._plan = depth, Plan(depth, self._first, [])
        while self._lower < min(self._upper, limit + 1):
            self._try(self._root_split(self._lower, 1))
            self._lower += self._lower < self._upper

    def _wins_within_budget(self, depth: int) -> bool:
        root, first, budget = self._root(depth), self._first, _WORK_FOR_A_QUICK_TRY
        outcome = self._aside(lambda searcher, watch: searcher.solve(root, 1, watch, first, budget))
        return outcome.guess is not None

    def _try(self, root_split: RootSplit) -> None:
        """Runs it, and keeps its plan if that is the best so far, even if it is stopped."""
        try:
            root_split.run(self._executor, partial(self._report, root_split))
        finally:
            self._work += root_split.work
            if plan := root_split.plan:
                cost = root_split.upper if self._goal.is_total else plan.depth
                if cost < self._upper:
                    self._upper, self._plan = cost, plan

    def _root_split(
        self, depth: int, upper: int, width: int = 0, first: int | None = None
    ) -> RootSplit:
        root, first = self._root(depth, width), self._first if first is None else first
        known = self._checkpoint, self._incumbent
        return self._aside(lambda it, _: RootSplit(it, root, first, upper, *known))

    def _root(self, depth: int, width: int = 0) -> Subtree:
        size = self._space.size
        return Subtree((), np.arange(size, dtype=np.int32), np.zeros(size, np.uint8), depth, width)

    def _aside(self, work: Callable[[Searcher, Watch], Result]) -> Result:
        def with_a_searcher(watch: Watch) -> Result:
            with self._searchers.lend() as searcher:
                return work(searcher, watch)

        return aside(with_a_searcher, self._watch, Message("preparing-search"))

    def _report(self, root_split: RootSplit) -> None:
        lower, upper = self._lower, self._upper
        if self._goal.is_total:
            lower, upper = root_split.lower, root_split.upper
        aim, best = AIMS[self._goal.minimize], "?" if upper == NEVER else f"{upper:,}"
        self._watch.report(Message("search-bounds", aim=aim, lower=lower, best=best))

    def _tree_of(self, plan: Plan, watch: Watch) -> Strategy:
        """The plan's strategy. Only the positions in its tree are solved again, which is cheap."""
        planned = {
            (each.secrets.tobytes(), each.lies.tobytes()): guess for each, guess in plan.seconds
        }
        kept = {secret for subtree in plan.kept for secret in subtree.secrets.tolist()}

        def choose(visit: Visit, watch: Watch) -> int:
            if self._strategy and visit.secrets[0] in kept:
                return follow(self._strategy, self._goal, visit, watch)
            key = visit.secrets.tobytes(), visit.lies.tobytes()
            if len(visit.played) == 1 and key in planned:
                return planned[key]
            # The beams of another release's checkpoint may have held guesses that ours do not.
            for width in (plan.width, 4 * plan.width, 0):
                subtree = Subtree(*visit, plan.depth - len(visit.played), width)
                with self._searchers.lend() as searcher:
                    guess = searcher.solve(subtree, searcher.any_cost, watch).guess
                if guess is not None:
                    return guess
            raise LimitError(Message("checkpoint-misleads"))

        first = None if plan.first is None else self._space.board[plan.first]
        return Builder(replace(self._request, first=first), choose, watch).build()
