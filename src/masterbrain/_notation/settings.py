"""Rules as text: the lines of a clue file, and the options that override them."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from masterbrain._core.rule_values import first_symbols, read_flag, read_symbols
from masterbrain._core.rules import PRESETS, RULES, Settings, rules_from
from masterbrain._errors import InputError, one_of, quote


def _colors(text: str) -> Settings:
    is_number = re.fullmatch("[0-9]{1,3}", text)
    return {"symbols": first_symbols(int(text)) if is_number else read_symbols(text)}


def _feedback(text: str) -> Settings:
    kinds = ("black-only", "black", "black-white", "black-and-white")
    return {"whites": "white" in one_of(text.replace(",", " "), kinds, "feedback")}


def _rule(name: str, text: str) -> Settings:
    return {name: RULES[name].read(text)}


def _rule_off(name: str, text: str) -> Settings:
    return {name: not read_flag(text)}


_BARE_KEYS = {rule.off: partial(_rule_off, name) for name, rule in RULES.items() if rule.off}
_KEYS: dict[str, Callable[[str], Settings]] = {
    "game": lambda text: {"game": one_of(text.replace("&", "and"), PRESETS, "game")},
    "colors": _colors,
    "feedback": _feedback,
    **{name.replace("_", "-"): partial(_rule, name) for name in RULES},
    **_BARE_KEYS,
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


def _key(name: str) -> str:
    key = re.sub("[ _]+", "-", name.strip().lower())
    return _ALIASES.get(key, key)


def read_setting(name: str, value: str) -> Settings | None:
    """What a named rule sets, or None if there is no rule of that name."""
    read = _KEYS.get(_key(name))
    settings = read(value.strip()) if read else None
    # Checked alone, a bad value is blamed on its own line.
    if settings and "repeats" not in settings:
        rules = rules_from(settings)
        return settings | ({"ending": rules.ending} if "ending" in settings else {})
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
