"""Plain output: results to standard output, remarks to standard error."""

import json
import shlex
import sys
from collections.abc import Mapping
from typing import Any

from masterbrain._arguments import language_named
from masterbrain._cli.terminal.streams import even_if_unread, remark
from masterbrain._core.json_data import json_data
from masterbrain._core.rules import RULES
from masterbrain._errors import InputError
from masterbrain._messages.catalogue import ENGLISH, is_complete, language_codes, spoken
from masterbrain._messages.findings import value_text
from masterbrain._messages.message import Message


def print_json(*results: object) -> None:
    """Prints the results' keys as one object: on one line, or indented on a terminal."""
    with even_if_unread():
        print(json.dumps(json_object(*results), indent=2 if sys.stdout.isatty() else None))


def json_object(*results: object) -> dict[str, Any]:
    return {key: item for each in results for key, item in json_data(each, as_options).items()}


def speak(name: str, is_for_a_sheet: bool = False) -> None:
    """Chooses the language for the rest of the command. Some have only the words of a sheet."""
    code = language_named(name)
    if code != ENGLISH and not (is_for_a_sheet or is_complete(code)):
        complete = list(filter(is_complete, language_codes()))
        raise InputError(Message("language-only-for-sheets", code=code, others=complete))
    spoken.set(code)


def note(message: Message | str) -> None:
    remark(str(Message("note", text=message)))


def as_options(changes: Mapping[str, Any]) -> str:
    """Some changes to the rules, as they are asked for on the command line."""
    options = []
    for name, value in changes.items():
        flag, off = name.replace("_", "-"), RULES[name].off if name in RULES else ""
        if value is None or isinstance(value, bool):
            options.append(f"--{off if value is False else flag}")
        else:
            options.append(f"--{flag} {shlex.quote(value_text(name, value))}")
    return " ".join(options)
