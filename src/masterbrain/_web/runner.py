"""Runs the work behind a request, for a limited time and only while someone is waiting for it.

Light work takes a thread. Heavy work takes another process, where it holds no lock that the rest
needs, and where it can be stopped at any point.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeAlias, TypeVar, cast

import anyio
from anyio import to_thread
from fastapi import Depends, HTTPException, Request

from masterbrain._core.rules import Rules
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError
from masterbrain._web.background import Worker, timed

Result = TypeVar("Result")

_HEAVY_AT_ONCE, _HEAVY_WAITING, _LIGHT_AT_ONCE = 3, 20, 4
_GRACE_SECONDS = 7  # for work that has run out of time to say what it found


def is_heavy(rules: Rules, rows: int) -> bool:
    return guesses_of(rules).size > 6000 or rules.pegs > 6 or rules.lies[1] > 3 or rows > 40


class Workers:
    def __init__(self, seconds: float, is_closing: Callable[[], bool]) -> None:
        self.seconds, self.is_closing = seconds, is_closing
        self.heavy = anyio.CapacityLimiter(_HEAVY_AT_ONCE)
        self.light = anyio.CapacityLimiter(_LIGHT_AT_ONCE)
        self._idle = [Worker() for _ in range(_HEAVY_AT_ONCE)]

    async def in_the_background(self, job: Callable[[], Any]) -> Any:
        async with self.heavy:
            worker = self._idle.pop()
            try:
                return await worker.run(job)
            finally:
                self._idle.append(worker)


class _Runner:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._workers: Workers = request.app.state.workers

    async def __call__(self, work: Callable[..., Result], *arguments: Any, heavy: bool) -> Result:
        """`work` is given the arguments and then a `Watch`."""
        workers = self._workers
        if not heavy:
            job = partial(work, *arguments, Watch(workers.seconds))
            return await to_thread.run_sync(job, limiter=workers.light)
        if workers.heavy.statistics().tasks_waiting >= _HEAVY_WAITING:
            raise HTTPException(429, "too many large requests are waiting; try again shortly")
        outcome: Any = LimitError(
            f"the time limit of {workers.seconds:g} s was reached; try a smaller board"
        )
        async with anyio.create_task_group() as group:
            group.cancel_scope.deadline = anyio.current_time() + workers.seconds + _GRACE_SECONDS
            group.start_soon(self._cancel_when_abandoned, group.cancel_scope)
            group.start_soon(self._cancel_when_closing, group.cancel_scope)
            outcome = await workers.in_the_background(
                partial(timed, work, arguments, workers.seconds)
            )
            group.cancel_scope.cancel()
        if workers.is_closing():
            raise HTTPException(503, "the server is stopping")
        if isinstance(outcome, Exception):
            raise outcome
        return cast(Result, outcome)

    async def _cancel_when_closing(self, scope: anyio.CancelScope) -> None:
        while not self._workers.is_closing():
            await anyio.sleep(0.1)
        scope.cancel()

    async def _cancel_when_abandoned(self, scope: anyio.CancelScope) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()


async def _runner(request: Request) -> _Runner:
    return _Runner(request)


Runner: TypeAlias = Annotated[_Runner, Depends(_runner)]
