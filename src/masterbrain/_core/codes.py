"""Codes, and how their written forms split into symbols."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from masterbrain._core.feedback import Feedback
from masterbrain._errors import InputError, quote

Code: TypeAlias = tuple[int, ...]
"""One index into the rules' symbols for each peg."""

CodeLike: TypeAlias = str | Iterable[object]
"""A code as users give it: `"1234"`, `"red, green"` or `["red", "green"]`."""


class Clue(NamedTuple):
    """One row of the board. `feedback` is None when the answer is known to be false."""

    guess: Code
    feedback: Feedback | None


def split_symbols(code: CodeLike) -> list[str]:
    """Split on commas or spaces if there are any, else into characters."""
    if isinstance(code, str):
        # A variation selector only picks how an emoji is drawn.
        text = code.strip().replace("\ufe0f", "")
        return re.findall(r"[^\s,]+", text) if re.search(r"[\s,]", text) else list(text)
    if isinstance(code, bytes | set | frozenset) or not isinstance(code, Iterable):
        raise InputError(f'{quote(code)} is not a row of symbols; give text like "1234" or a list')
    return [str(symbol).strip() for symbol in code]
