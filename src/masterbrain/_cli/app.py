"""Finds the subcommand, runs it, and turns every way of failing into a message and a status."""

import gc
import os
import re
import sys
from contextlib import suppress
from decimal import Decimal
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn, cast

from masterbrain import __version__
from masterbrain._cli import BAD_INPUT, INTERRUPTED, LIMIT_REACHED, STDIN
from masterbrain._cli.terminal.output import as_options, print_json
from masterbrain._cli.terminal.streams import (
    even_if_unread,
    flush_or_drop,
    is_closed_pipe,
    prepare_streams,
    remark,
)
from masterbrain._errors import InputError, LimitError, MasterbrainError
from masterbrain._messages.catalogue import ENGLISH, speaking
from masterbrain._messages.findings import Fix
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable, quote

if TYPE_CHECKING:
    from cyclopts import ArgumentCollection

    from masterbrain._read.draft import DraftError

_OBJECTS_BETWEEN_COLLECTIONS = 500_000

# Each is a module in `commands` with a `command`, imported only when it is run.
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
    # Imports and the compiler make many objects that last, which the collector would keep visiting.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    prepare_streams()
    status = run(sys.argv[1:])
    if status in (LIMIT_REACHED, INTERRUPTED):
        # A normal exit would wait for threads that may be in the middle of compiling.
        os._exit(status)
    gc.freeze()  # or every object is looked over several times on the way out
    sys.exit(status)


@speaking(ENGLISH)  # until the command chooses a language
def run(arguments: list[str]) -> int:
    try:
        status = _dispatch(arguments)
        with even_if_unread():
            sys.stdout.flush()
    except (MasterbrainError, KeyboardInterrupt, MemoryError, OSError) as error:
        if hasattr(error, "draft"):  # a `DraftError`, whose module most commands need not load
            return _report_draft(cast("DraftError", error), "--json" in arguments)
        flush_or_drop(sys.stdout)
        return _reported(error)
    return status


def _report_draft(error: "DraftError", as_json: bool) -> int:
    draft, message = error.draft, error.worded(as_options)
    if as_json:
        print_json({"error": message, "draft": draft.rows})
    else:
        with even_if_unread():
            print(draft.clue_file())
    flush_or_drop(sys.stdout)
    _fail(message, BAD_INPUT)
    return _fail(draft.advice(), BAD_INPUT)


def _reported(error: BaseException | None) -> int:
    if isinstance(error, MasterbrainError):
        status = LIMIT_REACHED if isinstance(error, LimitError) else BAD_INPUT
        return _fail(error.worded(as_options), status)
    if isinstance(error, KeyboardInterrupt):
        return _fail(Message("interrupted"), INTERRUPTED)
    if isinstance(error, MemoryError):
        return _fail(Message("out-of-memory"), LIMIT_REACHED)
    if not isinstance(error, OSError):
        return 0
    if is_closed_pipe(error):
        # That is no failure, but it may have cut short what was being said about one.
        return _reported(error.__context__)
    return _fail(f"{error.filename or 'cannot write'}: {error.strerror or error}", BAD_INPUT)


def _dispatch(arguments: list[str]) -> int:
    from cyclopts import App, CycloptsError, Parameter, RepeatArgumentError, UnusedCliTokensError

    app = App(
        name="masterbrain",
        help=_HELP,
        version=__version__,
        default_parameter=Parameter(negative=()),
        config=_require_whole_numbers,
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
    except UnusedCliTokensError as error:
        command = app.parse_commands(arguments)[1][-1]
        options = {name for each in command.assemble_argument_collection() for name in each.names}
        return _fail(_on_stray_words(error.unused_tokens or [], options), BAD_INPUT)
    except RepeatArgumentError as error:
        return _fail(Message("option-twice", option=error.token.keyword), BAD_INPUT)
    except CycloptsError as error:
        where = f"masterbrain {named}" if named else "masterbrain"
        return _fail(f"{' '.join(str(error).split())} See {where} --help.", BAD_INPUT)


def _on_stray_words(stray: list[str], options: set[str]) -> Message:
    from masterbrain._core.rules import PRESETS

    words = " ".join(stray)
    option = "--game " if words in PRESETS else "--check " if os.path.isfile(words) else "--"
    meant = option + words
    if meant.split()[0] in options:
        return Message("stray-option", words=quote(words), meant=meant)
    return Message("stray-row" if "--clue" in options else "stray-words", words=quote(words))


def _require_whole_numbers(
    _app: object, _commands: object, arguments: "ArgumentCollection"
) -> None:
    """Runs before the parser, which would round a fraction, and speak of a word as "no int"."""
    for argument in arguments:
        for token in argument.tokens if argument.hint in (int, int | None) else ():
            if not _is_whole(token.value):
                is_a_list = "--colors" in argument.names and "," in token.value
                fixes = [Fix({"symbols": token.value}, Message("choose-symbols"))] * is_a_list
                cause = Message("rule-not-a-number", text=quote(token.value))
                raise InputError(f"{token.keyword or argument.name}: {cause}", fixes=fixes)


def _is_whole(text: str) -> bool:
    with suppress(ArithmeticError):
        return Decimal(text) == Decimal(text).to_integral_value()
    return bool(re.fullmatch("(?i)0x[0-9a-f]+|0o[0-7]+|0b[01]+", text))


def _load(name: str) -> Any:
    return import_module(f"{__package__}.commands.{name}").command


def _fail(message: Message | str, status: int) -> int:
    remark(printable(str(message)))
    return status
