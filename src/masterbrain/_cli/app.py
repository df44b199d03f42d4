"""Finds the subcommand, runs it, and turns every way of failing into a message and a status."""

import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

from masterbrain import __version__
from masterbrain._cli import STDIN
from masterbrain._cli.output import as_options
from masterbrain._errors import LimitError, MasterbrainError, message_of, printable

BAD_INPUT, LIMIT_REACHED, INTERRUPTED = 2, 3, 130

# Each is a module here with a `command`, imported only when it is run.
COMMANDS = (
    "solve",
    "explain",
    "count",
    "hint",
    "assist",
    "play",
    "review",
    "puzzle",
    "serve",
    "strategy",
    "score",
    "ways",
)

_HELP = """Mastermind in which an answer may be false.

For example:

```
masterbrain solve game.txt
masterbrain count -c "6172 3b 0w" -c "6162 2b 1w" --lies 0-1
masterbrain score 1234 2335
```

`masterbrain COMMAND --help` shows a command's options and more examples."""


def main() -> NoReturn:
    # Nothing here multiplies matrices, and starting a pool of threads for it takes time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = run(sys.argv[1:])
    if status in (LIMIT_REACHED, INTERRUPTED):
        # A normal exit would wait for threads that may be in the middle of compiling.
        _flush()
        os._exit(status)
    sys.exit(status)


def run(arguments: list[str]) -> int:
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except MasterbrainError as error:
        return _fail(
            message_of(error, as_options),
            LIMIT_REACHED if isinstance(error, LimitError) else BAD_INPUT,
        )
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)
    except MemoryError:
        return _fail("out of memory; try a smaller board or more clues", LIMIT_REACHED)
    except BrokenPipeError:
        _flush()
        return 0
    except OSError as error:
        _flush()
        return _fail(f"{error.filename or 'cannot write'}: {error.strerror or error}", BAD_INPUT)
    return status


def _dispatch(arguments: list[str]) -> int:
    from cyclopts import App, CycloptsError, Parameter

    app = App(
        name="masterbrain",
        help=_HELP,
        version=__version__,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    named = arguments[0] if arguments and arguments[0] in COMMANDS else None
    for place, name in enumerate([named] if named else COMMANDS):
        app.command(_load(name), name=name)
        app[name].sort_key = place
    if not named:
        app.register_install_completion_command()
    try:
        # The parser would take a lone hyphen for an option.
        arguments = [STDIN if argument == "-" else argument for argument in arguments]
        return app(arguments, exit_on_error=False, print_error=False) or 0
    except CycloptsError as error:
        where = f"masterbrain {named}" if named else "masterbrain"
        return _fail(f"{' '.join(str(error).split())} See {where} --help.", BAD_INPUT)


def _load(name: str) -> Any:
    return import_module(f"{__package__}.{name}").command


def _fail(message: str, status: int) -> int:
    print(f"masterbrain: {printable(message)}", file=sys.stderr)
    return status


def _flush() -> None:
    """Drop what cannot be written, or Python would complain again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
