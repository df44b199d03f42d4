"""A bot named on the command line as FILE.py:NAME."""

import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import cast

from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, listed, printable, quote
from masterbrain._strategy.bots import Bot
from masterbrain._strategy.build import Built, build_by_bot
from masterbrain._strategy.one_step import Request


def names_a_bot(text: str) -> bool:
    return ".py:" in text.lower() or text.lower().endswith(".py")


def play_bot(named: str, request: Request, watch: Watch) -> Built:
    with redirect_stdout(sys.stderr):  # what a bot prints is not our result
        return build_by_bot(request, _load(named), watch, printable(Path(named).name))


def _load(named: str) -> Bot:
    file, _, name = named.rpartition(":")
    if not (file and name.isidentifier()):
        raise InputError(f"{quote(named, 200)} names no function; write it like mine.py:bot")
    if not Path(file).is_file():
        raise InputError(f"there is no file {quote(file, 200)}; check its name")
    sys.path.append(str(Path(file).resolve().parent))  # for the modules beside it
    try:
        defined = runpy.run_path(file)
    except (Exception, SystemExit) as error:
        cause = printable(f"{type(error).__name__}: {error}")
        raise InputError(f"{quote(file, 200)} does not run: {cause}") from None
    if not callable(defined.get(name)):
        own = [key for key, value in defined.items() if _is_defined_in(value, file)]
        advice = f"it has {listed(own)}" if own else f"add def {name}(clues, rules)"
        raise InputError(f"{quote(file, 200)} has no function {quote(name)}; {advice}")
    return cast(Bot, defined[name])


def _is_defined_in(value: object, file: str) -> bool:
    return getattr(getattr(value, "__code__", None), "co_filename", None) == file
