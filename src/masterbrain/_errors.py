"""The package's errors, and the checks and wording that their messages share."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any


class MasterbrainError(ValueError):
    """The base of every error that this package raises on purpose."""


class InputError(MasterbrainError):
    """The input is malformed or breaks the rules."""


class AmbiguousError(InputError):
    """The input can be read in more than one way."""


class LimitError(MasterbrainError):
    """A size or time limit was reached. `partial` holds what is known for certain, or None."""

    def __init__(self, message: str, partial: Any = None) -> None:
        super().__init__(message)
        self.partial = partial


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of the message of any of our errors raised inside."""
    try:
        yield
    except MasterbrainError as error:
        error.args = (f"{place}: {error}",)
        raise


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object, width: int = 60) -> str:
    """A user's value, shortened and made safe to show in a message."""
    if isinstance(value, int) and value.bit_length() > 3 * width:
        return "a huge number"
    text = str(value).strip().replace("\t", " ")
    return '"' + printable(text if len(text) <= width else text[: width - 3] + "...") + '"'


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    *rest, final = map(str, items)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def whole_number(value: Any, name: str, least: int = 0) -> int:
    """`value` as an int, provided that it is a whole number from `least` up."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise InputError(f"{name} must be a whole number, {least} or more, not {quote(value)}")
    return operator.index(value)


def one_of(value: object, choices: Iterable[str] | Mapping[str, object], name: str) -> str:
    """The choice that `value` names, whatever its case and word separators."""
    key = "-".join(str(value).lower().replace("_", " ").split())
    known = list(choices)
    if key in known:
        return key
    close = get_close_matches(key, known, n=1)
    advice = f"did you mean {close[0]}?" if close else f"choose {listed(known, 'or')}"
    raise InputError(f"unknown {name} {quote(value)}; {advice}")
