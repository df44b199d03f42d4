"""Gathers clues from a file, a pipe and the command line."""

import os
import stat
import sys
import time
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from masterbrain._cli import STDIN
from masterbrain._cli.options import ClueOptions
from masterbrain._cli.terminal.output import note
from masterbrain._core.files import read_file
from masterbrain._core.limits import MAX_CLUE_BYTES
from masterbrain._core.rules import Settings
from masterbrain._errors import InputError, MasterbrainError, located
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable, quote
from masterbrain._read.reader import read
from masterbrain._read.reading import Reading

if TYPE_CHECKING:
    from masterbrain._strategy.strategy import Strategy

_PIPE_WAIT_SECONDS = 0.05


def gather_clues(
    file: str | None, given: ClueOptions, settings: Settings | None = None, lenient: bool = False
) -> Reading:
    """Any `settings` replace those that were given."""
    settings = settings or given.settings()
    data = read_bytes(file) if file is not None else _piped(wait=not given.clues)
    with blaming(file, MasterbrainError):
        return read(data or "", settings, given.clues, lenient=lenient, encoding=given.encoding)


def blaming(
    file: str | None, kind: type[MasterbrainError] = InputError
) -> AbstractContextManager[None]:
    """Names the file in any such error that is raised inside."""
    return nullcontext() if file in (None, STDIN) else located(printable(file or ""), kind)


def read_bytes(file: str, limit: int = MAX_CLUE_BYTES) -> bytes:
    """The content of a file, cut off one byte past the limit so that an endless one ends."""
    if file == STDIN:
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    with located(Message("cannot-read", file=quote(file, 200))):
        if file[:1].isdigit() and " " in file and not os.path.exists(file):
            raise InputError(Message("clue-for-a-file"))
        return read_file(file, limit)


def _piped(wait: bool) -> bytes:
    """What is piped in. A script that gives -c may leave a pipe open that nobody writes to."""
    if not sys.stdin or sys.stdin.isatty():
        return b""
    if wait:
        return read_bytes(STDIN)
    try:
        descriptor = sys.stdin.fileno()
        source = os.fstat(descriptor)
    except OSError:
        return b""
    will_end = stat.S_ISREG(source.st_mode) or _is_from_a_pipeline(source)
    start = b"" if will_end else _first_byte(descriptor)
    if start is None:
        note(Message("pipe-not-awaited"))
        return b""
    return start + read_bytes(STDIN)


def _is_from_a_pipeline(pipe: os.stat_result) -> bool:
    """A shell lets go of the pipe between two commands; a caller that leaves it open holds on."""
    try:
        held = [os.readlink(file) for file in Path(f"/proc/{os.getppid()}/fd").iterdir()]
    except OSError:
        return False
    return stat.S_ISFIFO(pipe.st_mode) and f"pipe:[{pipe.st_ino}]" not in held


def _first_byte(pipe: int) -> bytes | None:
    """Empty at the end of the input, and None if nothing comes at once, or there is no telling."""
    with suppress(OSError, AttributeError), ExitStack() as stack:  # Windows needs Python 3.12
        stack.callback(os.set_blocking, pipe, os.get_blocking(pipe))
        os.set_blocking(pipe, False)
        with suppress(BlockingIOError):
            return os.read(pipe, 1)
        time.sleep(_PIPE_WAIT_SECONDS)
        return os.read(pipe, 1)
    return None


def require_clues(reading: Reading, file: str | None) -> None:
    """An empty file is a mistake, while no file at all may be a question about the rules."""
    if not reading.clues:
        if file is not None:
            raise InputError(Message("file-without-rows", file=quote(file, 200)))
        note(Message("no-rows-given"))


def read_strategy(file: str) -> "Strategy":
    from masterbrain._strategy.strategy import MAX_FILE_BYTES, strategy_in

    data = read_bytes(file, MAX_FILE_BYTES)
    with located(printable(file)):
        return strategy_in(data)
