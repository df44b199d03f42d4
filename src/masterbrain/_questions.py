"""Counting questions as people type them, and members as they read them."""

import re
import unicodedata
from collections.abc import Hashable, Sequence

from masterbrain._core.codes import split_symbols
from masterbrain._core.rule_values import read_symbols
from masterbrain._core.rules import Rules
from masterbrain._errors import AmbiguousError, InputError, LimitError, quote
from masterbrain.combinatorics import (
    Anagrams,
    Assignments,
    Bins,
    Combinations,
    Family,
    Permutations,
)
from masterbrain.combinatorics._family import Member
from masterbrain.combinatorics._numbers import from_decimal
from masterbrain.combinatorics._opening import NotStartingWith

_MAX_ARGUMENT_DIGITS = 1000
# 1,000 might also be the two items 1 and 000, but nobody means that.
_LIKE_A_NUMBER = r"[-+−]?[0-9]*\.?[0-9]+(?:[eE/^][-+]?[0-9]+)?|[0-9]{1,3}(?:[,_][0-9]{3})+"


def assignments(items: str, values: str) -> Assignments:
    return Assignments(_items(items, "ITEMS"), _items(values, "VALUES"))


def permutations(n: str, m: str | None) -> Permutations:
    return Permutations(_items(n, "N"), None if m is None else _size(m, "M"))


def combinations(n: str, m: str) -> Combinations:
    return Combinations(_items(n, "N"), _size(m, "M"))


def anagrams(word: str) -> Anagrams:
    """Commas part names; spaces only part words, and are no letters."""
    return Anagrams(_names(word if "," in word else "".join(word.split())))


def bins(counts: Sequence[str], bins: str, ordered: bool) -> Bins:
    if not counts:
        raise InputError("say how many items there are, such as 7, or red=4 blue=3")
    copies: dict[Hashable, int] = {}
    for place, text in enumerate(counts):
        name, _, number = text.rpartition("=")
        if name in copies or not name.isprintable():
            raise InputError(f"the kind {quote(name)} needs a visible name of its own")
        copies[name or place] = _size(number, "COUNT")
    return Bins(copies, _items(bins, "BINS"), ordered)


def read_number(text: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]+|[0-9]{1,3}(?:[,_][0-9]{3})+", text.strip()):
        raise InputError(f"{name} must be a whole number in digits, 0 or more, not {quote(text)}")
    return from_decimal(re.sub("[,_]", "", text.strip()))


def spell_member(member: Member) -> str:
    """Letters run together, names and numbers stand apart, and bars divide bins."""
    if member and isinstance(member[0], tuple):
        return " | ".join(" ".join(map(str, content)) or "-" for content in member)
    if member and isinstance(member[0], int):
        return " ".join(map(str, member))
    word = "".join(member)
    return word if len(word) == len(member) else ",".join(member)


def _size(text: str, name: str) -> int:
    if len(text) > _MAX_ARGUMENT_DIGITS:
        raise LimitError(f"{name} is over the limit of {_MAX_ARGUMENT_DIGITS} digits")
    return read_number(text, name)


def _items(text: str, name: str) -> int | list[str]:
    text = text.strip()
    if re.fullmatch("[1-9][0-9]{2}(?:,[1-9][0-9]{2})+", text):
        raise AmbiguousError(
            f"{quote(text)} may be one number or several items; drop the commas for a number, "
            "or put spaces between items"
        )
    if not text or (re.fullmatch(_LIKE_A_NUMBER, text) and not re.fullmatch("0[0-9]+", text)):
        return _size(text, name)
    if re.fullmatch("[0-9]+-[0-9]{2,}", text):
        raise InputError(f"{name} cannot be the range {quote(text)}; say how many there are")
    return _names(read_symbols(text))


def _names(text: str) -> list[str]:
    """Symbols ignore letter case, so each is spelled as it first was."""
    spelling: dict[str, str] = {}
    names = split_symbols(unicodedata.normalize("NFC", text))
    if not "".join(names).isprintable():
        raise InputError(f"{quote(text)} holds a control character; remove it")
    if text != text.lower() and all(len(name) == len(name.upper()) == 1 for name in names):
        return [name.upper() for name in names]
    return [spelling.setdefault(name.casefold(), name) for name in names]


def code_family(rules: Rules) -> Family:
    symbols = list(rules.symbols)
    codes = Assignments(rules.pegs, symbols) if rules.repeats else Permutations(symbols, rules.pegs)
    if rules.leading_zero or "0" not in symbols:
        return codes
    return NotStartingWith(codes, symbols, "0")
