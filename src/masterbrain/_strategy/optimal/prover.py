"""A whole optimal strategy: a heuristic one first, then better ones until none can be."""

from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from functools import partial
from typing import TypeVar

import numpy as np

from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._core.workers import aside, cores
from masterbrain._errors import LimitError, plural
from masterbrain._strategy.builder import Builder, Visit
from masterbrain._strategy.kernels.arena import NEVER
from masterbrain._strategy.methods import METHODS
from masterbrain._strategy.one_step import Request, finished_by, one_step
from masterbrain._strategy.optimal.campaign import Campaign, Plan
from masterbrain._strategy.optimal.checkpoint import Checkpoint
from masterbrain._strategy.optimal.cluster import Cluster
from masterbrain._strategy.optimal.crew import Crew, Threads
from masterbrain._strategy.optimal.fronts import least_total_with_lies
from masterbrain._strategy.optimal.goal import Goal, OverBudgetError, Resources, first_lower_bound
from masterbrain._strategy.optimal.searcher import Searchers, Subtree
from masterbrain._strategy.strategy import Strategy

Result = TypeVar("Result")

_WORK_FOR_A_QUICK_TRY = 5_000_000_000
_SECONDS_OF_GRACE = 3


class Prover:
    """However `run` ends, `write_out` and `best` follow, and `lower` is a lower bound."""

    is_cut = False

    def __init__(self, request: Request, goal: Goal, resources: Resources, watch: Watch) -> None:
        self.lower, self.work = first_lower_bound(goal), 0
        self._request, self._goal, self._resources, self._watch = request, goal, resources, watch
        self._strategy: Strategy | None = None
        self._plan: Plan | None = None
        self._upper, self._has_ended = NEVER, False
        self._space, first = guesses_of(goal.rules), request.first
        self._first = None if first is None else self._space.board.index(first)

    @property
    def is_complete(self) -> bool:
        return self.lower >= self._upper

    def run(self) -> None:
        goal, resources = self._goal, self._resources
        checkpoint = Checkpoint(resources.checkpoint, goal, self.is_cut)
        self._start_from_heuristics()
        if self._space.size == 1:
            self.lower = self._upper
        elif goal.is_total and goal.rules.lies[1]:
            self._adopt(least_total_with_lies(goal, self._request.first, self._watch))
            self.lower = self._upper
        else:
            jobs = 1 if resources.scheduler else self._request.jobs or cores()
            self._searchers = self._aside(
                lambda watch: Searchers(goal, resources.megabytes, jobs, watch)
            )
            crew: Crew = Threads(self._searchers, jobs)
            if resources.scheduler:
                crew = Cluster(resources.scheduler, goal, resources.megabytes, self._watch)
            with closing(crew):
                self._search(crew, checkpoint)
        if self._upper == NEVER:
            raise self._none_found()
        self._has_ended = True

    def write_out(self) -> None:
        """Turn the best plan into a tree. A search that was cut short has little time for that."""
        if not (plan := self._plan):
            return
        watch = self._with_grace()
        try:
            with nullcontext() if self._has_ended else watch.briefly(0):
                self._strategy = aside(partial(self._written_out, plan), watch, "Writing the tree")
        except BaseException:
            # The bound was the plan's, and says nothing for the strategy that is left.
            self._upper = self._cost_of(self._strategy) if self._strategy else NEVER
            raise

    def best(self) -> Strategy | None:
        if self._strategy:
            self._strategy.proven = self.is_complete and self._first is None
        return self._strategy

    def _search(self, crew: Crew, checkpoint: Checkpoint) -> None:
        (self._least_total if self._goal.is_total else self._least_worst)(crew, checkpoint)

    def _none_found(self) -> LimitError:
        limit = plural(self._goal.most_guesses, "guess")
        among = " of consistent guesses" * self._goal.consistent
        among += " with this first guess" * (self._first is not None)
        return LimitError(f"no strategy{among} always wins within {limit}; the search was complete")

    def _start_from_heuristics(self) -> None:
        """With some grace, so that even the shortest search of a small board has a strategy."""
        watch = self._with_grace()
        for name in ["volume"] if self._goal.rules.lies[1] else ["most-parts", "entropy", "knuth"]:
            self._adopt(one_step(self._request, METHODS[name], watch)[0])
            watch = self._watch if self._strategy else watch

    def _with_grace(self) -> Watch:
        return self._watch.with_grace(_SECONDS_OF_GRACE)

    def _cost_of(self, strategy: Strategy) -> int:
        return strategy.figures.total if self._goal.is_total else strategy.figures.worst

    def _adopt(self, strategy: Strategy | None) -> None:
        if strategy and strategy.figures.worst <= self._goal.most_guesses:
            cost = self._cost_of(strategy)
            if cost < self._upper:
                self._strategy, self._upper = strategy, cost

    def _least_total(self, crew: Crew, checkpoint: Checkpoint) -> None:
        campaign = self._campaign(self._goal.most_guesses, self._upper, checkpoint)
        try:
            campaign.run(crew, lambda: self._report(campaign.lower, campaign.upper))
        finally:
            self.lower, self.work = max(self.lower, campaign.lower), campaign.work
            self._upper, self._plan = campaign.upper, campaign.plan

    def _least_worst(self, crew: Crew, checkpoint: Checkpoint) -> None:
        """Finding a strategy is often quick where refuting one is not, so that is tried first."""
        limit = self._goal.most_guesses
        with suppress(OverBudgetError):
            while (depth := min(self._upper - 1, limit)) and self._is_quickly_won(depth):
                self._upper, self._plan = depth, Plan(depth, self._first, [])
        for depth in range(self.lower, limit + 1):
            self.lower = depth
            if self.is_complete:
                return
            campaign = self._campaign(depth, 1, checkpoint)
            campaign.run(crew, lambda: self._report(self.lower, self._upper))
            self.work += campaign.work
            if campaign.plan:
                self._upper, self._plan = depth, campaign.plan
                return

    def _is_quickly_won(self, depth: int) -> bool:
        def attempt(watch: Watch) -> bool:
            with self._searchers.lend() as searcher:
                outcome = searcher.solve(
                    self._root(depth), 1, watch, self._first, _WORK_FOR_A_QUICK_TRY
                )
            return outcome.guess is not None

        return self._aside(attempt)

    def _campaign(
        self,
        depth: int,
        upper: int,
        checkpoint: Checkpoint,
        width: int = 0,
        first: int | None = None,
    ) -> Campaign:
        root, first = self._root(depth, width), self._first if first is None else first

        def prepare(watch: Watch) -> Campaign:
            with self._searchers.lend() as searcher:
                return Campaign(searcher, root, first, upper, checkpoint)

        return self._aside(prepare)

    def _root(self, depth: int, width: int = 0) -> Subtree:
        size = self._space.size
        return Subtree((), np.arange(size, dtype=np.int32), np.zeros(size, np.uint8), depth, width)

    def _aside(self, work: Callable[[Watch], Result]) -> Result:
        return aside(work, self._watch, "Preparing the search")

    def _report(self, lower: int, upper: int) -> None:
        aim, best = "total" if self._goal.is_total else "worst case", f"{upper:,}"
        self._watch.report(
            f"Least {aim}: at least {lower:,}, at most {'?' if upper == NEVER else best}"
        )

    def _written_out(self, plan: Plan, watch: Watch) -> Strategy:
        """Below the plan, solve again only what is on the way: a small part of the search."""
        planned = {
            (each.secrets.tobytes(), each.lies.tobytes()): guess for each, guess in plan.seconds
        }
        with self._searchers.lend() as searcher:

            def choose(visit: Visit) -> int:
                key = visit.secrets.tobytes(), visit.lies.tobytes()
                if len(visit.played) == 1 and key in planned:
                    return planned[key]
                subtree = Subtree(*visit, plan.depth - len(visit.played), plan.width)
                guess = searcher.solve(subtree, searcher.any_cost, watch).guess
                if guess is None:
                    raise LimitError(
                        "the checkpoint does not match the game; start afresh without it"
                    )
                return guess

            builder = Builder(self._request.rules, choose, False, 1, watch)
            builder.run(None if plan.first is None else self._space.board[plan.first])
        return finished_by(builder, self._request.rules)
