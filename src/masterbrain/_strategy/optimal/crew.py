"""Who solves the subtrees: threads on this machine. `cluster` has the same for Dask."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from masterbrain._core.watch import Watch
from masterbrain._strategy.optimal.searcher import Outcome, Searchers, Subtree


class Task(NamedTuple):
    """All that a worker needs. Without a `guess`, it tries them all."""

    subtree: Subtree
    bound: int
    guess: int | None


class Crew(Protocol):
    def places(self) -> int:
        """How many tasks to keep going at once."""

    def start(self, task: Task) -> Future[Outcome]: ...

    def outcome(self, future: Future[Outcome]) -> Outcome: ...

    def abandon(self, future: Future[Outcome]) -> None: ...

    def close(self) -> None: ...


def carry_out(task: Task, searchers: Searchers, watch: Watch) -> Outcome:
    with searchers.lend() as searcher:
        return searcher.solve(task.subtree, task.bound, watch, task.guess)


class Threads:
    def __init__(self, searchers: Searchers, jobs: int) -> None:
        self._searchers, self._jobs = searchers, jobs
        self._pool = ThreadPoolExecutor(jobs)
        self._watches = WeakKeyDictionary[Future[Outcome], Watch]()

    def places(self) -> int:
        return self._jobs

    def start(self, task: Task) -> Future[Outcome]:
        watch = Watch()
        future = self._pool.submit(carry_out, task, self._searchers, watch)
        self._watches[future] = watch
        return future

    def outcome(self, future: Future[Outcome]) -> Outcome:
        return future.result()

    def abandon(self, future: Future[Outcome]) -> None:
        self._watches[future].stopped.set()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
