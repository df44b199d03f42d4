"""Rules as text: the lines of a clue file, and the options that override them."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any, TypeAlias

from masterbrain._core.rules import PRESETS, Rules, first_symbols
from masterbrain._errors import InputError, one_of, quote
from masterbrain._notation.vocabulary import NUMBER_WORDS

Settings: TypeAlias = dict[str, Any]
"""Keywords for `Rules.preset`, with the preset's name under "game"."""


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text):
        raise InputError(f"{quote(text)} is not a whole number; write one such as 4")
    return int(text)


def _flag(text: str) -> bool:
    if text.lower() in ("yes", "true", "on", "allowed", "1", ""):
        return True
    if text.lower() in ("no", "false", "off", "none", "not allowed", "0"):
        return False
    raise InputError(f"{quote(text)} is neither yes nor no; write one of those")


def read_lies(text: str) -> tuple[int, int]:
    words = re.sub(r"^(?:up to|at most) ", "0-", text.strip().lower().removeprefix("exactly "))
    words = re.sub("[a-z]+", lambda word: str(NUMBER_WORDS.get(word[0], word[0])), words)
    match = re.fullmatch(r"([0-9]{1,18})(?: ?(?:-|\.\.|to|,) ?([0-9]{1,18}))?", words)
    if not match:
        raise InputError(f"cannot read {quote(text)} as lies; write 1 for exactly one, or 0-2")
    return int(match[1]), int(match[2] or match[1])


def read_symbols(text: str) -> str:
    """A list of symbols, or a range such as 0-9 or A-F."""
    span = re.sub(r"^(\w)(?: to | - |\.\.)", r"\1-", text)
    if match := re.fullmatch(r"([0-9])-([0-9])|([a-z])-([a-z])|([A-Z])-([A-Z])", span):
        first, last = (ord(end) for end in match.groups() if end)
        return "".join(map(chr, range(first, last + 1)))
    return re.sub(r"[;\t]", ",", text)


def _colors(text: str) -> Settings:
    is_number = re.fullmatch("[0-9]{1,3}", text)
    return {"symbols": first_symbols(int(text)) if is_number else read_symbols(text)}


def _feedback(text: str) -> Settings:
    kinds = ("black-only", "black", "black-white", "black-and-white")
    return {"whites": "white" in one_of(text.replace(",", " "), kinds, "feedback")}


_KEYS: dict[str, Callable[[str], Settings]] = {
    "game": lambda text: {"game": one_of(text.replace("&", "and"), PRESETS, "game")},
    "pegs": lambda text: {"pegs": _number(text)},
    "colors": _colors,
    "symbols": lambda text: {"symbols": read_symbols(text)},
    "lies": lambda text: {"lies": read_lies(text)},
    "repeats": lambda text: {"repeats": _flag(text)},
    "no-repeats": lambda text: {"repeats": not _flag(text)},
    "whites": lambda text: {"whites": _flag(text)},
    "black-only": lambda text: {"whites": not _flag(text)},
    "feedback": _feedback,
    "ending": lambda text: {"ending": one_of(text, ("hit", "name"), "ending")},
    "max-guesses": lambda text: {"max_guesses": None if text == "none" else _number(text)},
}
_ALIASES = {
    "colours": "colors",
    "preset": "game",
    "lie": "lies",
    "duplicates": "repeats",
    "length": "pegs",
    "code-length": "pegs",
}
# These look like rules, but are a title or a part of a clue.
_NO_RULE = r"(?i)(?:game|whites?|blacks?)\W+[0-9]+|(?:- )?feedback\W.*(?:[0-9?]|\b[bw]+\b).*"
_LONGEST_RULE = 2000
_BARE_KEYS = ("no-repeats", "black-only")


def _key(name: str) -> str:
    key = re.sub("[ _]+", "-", name.strip().lower())
    return _ALIASES.get(key, key)


def read_setting(name: str, value: str) -> Settings | None:
    """What a named rule sets, or None if there is no rule of that name."""
    read = _KEYS.get(_key(name))
    settings = read(value.strip()) if read else None
    # Checked alone, a bad value is blamed on its own line.
    if settings and "repeats" not in settings:
        rules_from(settings)
    return settings


def read_rule_line(line: str) -> Settings | None:
    """What a line such as `lies: 0-1` sets, or None if it is another kind of line."""
    line = line.strip(",;\t |").replace('"', "")
    if len(line) > _LONGEST_RULE or re.fullmatch(_NO_RULE, line):
        return None
    if _key(bare := line.removeprefix("--")) in _BARE_KEYS:
        return read_setting(bare, "")
    if match := re.fullmatch(r"(?:--)?([A-Za-z_ -]{3,20})[:=][,;\t]*(.*)", line):
        name, value = match.groups()
        settings = read_setting(name, value)
        if settings is None and (close := get_close_matches(_key(name), _KEYS, 1, cutoff=0.8)):
            raise InputError(f'there is no rule {quote(name)}; write "{close[0]}", or start with #')
        return settings
    # Without a colon, "Game 3" is a title and "pegs,black,white" a header, but "lies 0" is a rule.
    if match := re.fullmatch(r"(?:--)?([A-Za-z_-]{3,20})[ ,;\t]+(.*)", line):
        name, value = match.groups()
        try:
            is_heading = _key(name) in ("colors", "symbols") and re.search(
                "(?i)white|result", value
            )
            return None if is_heading or _key(name) == "feedback" else read_setting(name, value)
        except InputError:
            if line.startswith("--") or _key(name) == "lies":
                raise
    return None


def rules_from(settings: Mapping[str, Any]) -> Rules:
    changes = dict(settings)
    return Rules.preset(changes.pop("game", "masterbrain"), **changes)
