"""What a worker process does with a heavy job."""

import os
import signal
from collections.abc import Callable
from typing import Any

from masterbrain._core.watch import Watch

_NICENESS = 10


def in_the_background(work: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> Any:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its workers
    if hasattr(os, "nice"):
        os.nice(max(0, _NICENESS - os.nice(0)))
    return work(*arguments, Watch(seconds))
