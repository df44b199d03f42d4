"""Subtrees on a Dask cluster. Dask runs a lost worker's tasks again."""

import time
import uuid
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from typing import Any

from masterbrain._core.notices import announce
from masterbrain._core.watch import OutOfTimeError, Watch
from masterbrain._errors import InputError, MasterbrainError, quote
from masterbrain._strategy.optimal.crew import Task, carry_out
from masterbrain._strategy.optimal.goal import Goal
from masterbrain._strategy.optimal.searcher import Outcome, Searchers

_CONNECT_SECONDS = 10
_POLL_SECONDS = 2
_setting_up = Lock()


def _distributed() -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            'a scheduler needs Dask; install it with pip install ".[cluster]"'
        ) from None
    return distributed


class Cluster:
    def __init__(self, address: str, goal: Goal, megabytes: int) -> None:
        dask = _distributed()
        try:
            self._client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"cannot reach a scheduler at {quote(address)} ({quote(error, 100)}); "
                "start one with: dask scheduler"
            ) from None
        self._executor = self._client.get_executor(pure=False)
        self._over = dask.Event(f"masterbrain-{uuid.uuid4()}", self._client)
        self._job = goal, megabytes, self._over.name
        self._threads, self._counted = 0, -float("inf")
        if self.places() == 1:
            announce("the cluster has no workers yet; start some with: dask worker ADDRESS")

    def places(self) -> int:
        """Workers may come and go. Two tasks to a thread hide the time on the network."""
        if time.monotonic() - self._counted > _POLL_SECONDS:
            with _minding_the_cluster():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return max(1, 2 * self._threads)

    def start(self, task: Task) -> Future[Outcome]:
        with _minding_the_cluster():
            future: Future[Outcome] = self._executor.submit(_on_a_worker, task, *self._job)
        return future

    def outcome(self, future: Future[Outcome]) -> Outcome:
        with _minding_the_cluster():
            return future.result()

    def abandon(self, future: Future[Outcome]) -> None:
        future.cancel()

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._over.set()
        self._executor.shutdown(wait=False)
        self._client.close()


@contextmanager
def _minding_the_cluster() -> Iterator[None]:
    """If the cluster fails, the search ends as at a time limit: with its best strategy so far."""
    try:
        yield
    except MasterbrainError:
        raise
    except Exception as error:
        cause = quote(f"{type(error).__name__}: {error}", 200)
        raise OutOfTimeError(f"the cluster failed with {cause}") from None


@dataclass
class _RemoteWatch(Watch):
    """Dask cannot stop a running task, so a long one asks now and then if the search is over."""

    event: str = ""

    def check(self) -> None:
        if time.monotonic() - self.started > _POLL_SECONDS:
            self.started = time.monotonic()
            if _distributed().Event(self.event).is_set():
                self.stopped.set()
        super().check()


def _on_a_worker(task: Task, goal: Goal, megabytes: int, event: str) -> Outcome:
    with _setting_up:
        searchers = _searchers(goal, megabytes)
    try:
        return carry_out(task, searchers, _RemoteWatch(event=event))
    except OutOfTimeError:
        return Outcome(0, None)  # nobody is listening any more


@lru_cache(maxsize=1)
def _searchers(goal: Goal, megabytes: int) -> Searchers:
    return Searchers(goal, megabytes, _distributed().get_worker().state.nthreads, Watch())
