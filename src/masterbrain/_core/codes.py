"""Codes, clues and conditions on codes, and the symbols in which codes are written."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from masterbrain._core.feedback import Feedback
from masterbrain._errors import InputError, LimitError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote

Code: TypeAlias = tuple[int, ...]
"""One index into the rules' symbols for each peg."""

HOLE = 63
"""In a guess, a place that was left empty. It is no symbol, so it earns nothing."""

CodeLike: TypeAlias = str | Iterable[object]
"""A code as users give it: `"1234"`, `"red, green"` or `["red", "green"]`."""

_LONGEST_ROW = 10_000


class Clue(NamedTuple):
    """One row of the board. `feedback` is None when the answer is known to be false."""

    guess: Code
    feedback: Feedback | None


class Condition(NamedTuple):
    """The `weights` of the symbols at these `places` add up to between `least` and `most`."""

    places: tuple[int, ...]
    weights: tuple[int, ...]
    least: int
    most: int


def symbols_tried(clues: Iterable[Clue], symbols: tuple[str, ...]) -> set[str]:
    return {symbols[peg] for guess, _ in clues for peg in guess if peg != HOLE}


def split_symbols(code: CodeLike) -> list[str]:
    """Split on commas or spaces if there are any, else into characters."""
    if isinstance(code, str):
        # A variation selector only picks how an emoji is drawn.
        text = code.strip().replace("\ufe0f", "")
        return re.findall(r"[^\s,]+", text) if re.search(r"[\s,]", text) else list(text)
    if isinstance(code, int):
        raise InputError(Message("code-is-a-number", code=quote(code)))
    if isinstance(code, bytes | set | frozenset) or not isinstance(code, Iterable):
        raise InputError(Message("code-of-other-type", code=quote(code)))
    symbols = [str(symbol).strip() for symbol in islice(code, _LONGEST_ROW + 1)]
    if len(symbols) > _LONGEST_ROW:  # it may have no end
        raise LimitError(Message("endless-code", kind=type(code).__name__, most=_LONGEST_ROW))
    return symbols


class Alphabet:
    """The symbols of a game. `index` finds each by its case-folded name."""

    def __init__(self, symbols: tuple[str, ...]) -> None:
        self.index = {symbol.casefold(): place for place, symbol in enumerate(symbols)}
        self.separator = "," if any(len(symbol) > 1 for symbol in symbols) else ""
        self.holes = [mark for mark in "_." if mark not in self.index]
        self.symbols = symbols
        self._names = dict(enumerate(symbols)) | {HOLE: "".join(self.holes[:1])}

    def __str__(self) -> str:
        return self.separator.join(self.symbols)

    def spell(self, code: Iterable[int]) -> str:
        return self.separator.join([self._names[index] for index in code])


alphabet = lru_cache(maxsize=32)(Alphabet)
