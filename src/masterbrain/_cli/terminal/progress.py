"""Shows long work on standard error: a bar on a terminal, a line now and then in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from masterbrain._cli.terminal.output import note
from masterbrain._cli.terminal.streams import remark
from masterbrain._core.installed import lack_of_threads
from masterbrain._core.notices import listeners
from masterbrain._core.watch import Watch
from masterbrain._messages.message import Message

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BEFORE_BAR = 0.7
_SECONDS_BETWEEN_LINES = 5.0


@contextmanager
def watching(timeout: float = 0) -> Iterator[Watch]:
    """A new `Watch` whose progress is shown. A `timeout` of 0 means none."""
    watch = Watch(timeout or None)
    with showing(watch):
        yield watch


@contextmanager
def showing(watch: Watch) -> Iterator[None]:
    """Shows a watch's progress, and then clears the bar so that results can be printed."""
    display = _Display()
    listeners.add(note)
    watch.on_progress = display.show
    try:
        yield
    finally:
        watch.on_progress = None
        display.close()


class _Display:
    def __init__(self) -> None:
        self._has_bar = sys.stderr.isatty() and not lack_of_threads()  # a thread draws the bar
        wait = _SECONDS_BEFORE_BAR if self._has_bar else _SECONDS_BETWEEN_LINES
        self._due = time.monotonic() + wait
        self._bar: Progress | None = None

    def show(self, task: Message, done: float | None) -> None:
        if time.monotonic() < self._due:
            return
        if self._has_bar:
            self._bar = self._bar or _start_bar()
            self._bar.tasks[0].total = None if done is None else 1
            self._bar.update(self._bar.task_ids[0], description=str(task), completed=done or 0)
        else:
            line = Message("progress" if done is None else "progress-so-far", task=task, done=done)
            remark(str(line))
            self._due = time.monotonic() + _SECONDS_BETWEEN_LINES

    def close(self) -> None:
        if self._bar:
            self._bar.stop()


def _start_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("")
    bar.start()
    return bar
