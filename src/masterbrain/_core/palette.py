"""The colour of each peg, the same on every board."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from masterbrain._core.language.lexicon import color_named, usual_colors_beside

_NAMED = {
    "red": "#d7302f", "blue": "#2563d9", "green": "#18803c", "yellow": "#f5d327",
    "purple": "#8e44c9", "orange": "#f58a1f", "cyan": "#3cc8dc", "pink": "#f79ac8",
    "brown": "#84542b", "grey": "#9aa0a6", "white": "#f7f7f2", "black": "#24262b",
    "lime": "#a6dc3c", "teal": "#0f766e", "navy": "#1e3070", "magenta": "#c4268f",
}  # fmt: skip
COLOR_NAMES = frozenset([*_NAMED, "gray", "violet", "gold", "silver"])
_INITIALS = {name[0]: name for name in reversed(_NAMED)} | {"k": "black", "v": "purple"}
_DISCS = "🔴🔵🟢🟡🟣🟠⚪⚫🟤"
_EMOJI = dict(zip(_DISCS, [*"rbgyvowk", "brown"], strict=True))
_STYLES = ("RBGYPOWKCM", "rbgypowkcm", _DISCS, "🟥🟦🟩🟨🟪🟧⬜⬛🟫")


class PegColor(NamedTuple):
    fill: str
    ink: str


@cache
def peg_colors(symbols: tuple[str, ...]) -> tuple[PegColor, ...]:
    """A symbol that names a colour gets it; the others take the rest in turn."""
    names = [_EMOJI.get(symbol, symbol.casefold()) for symbol in symbols]
    # R, G and B stand for colours among RGBYOP, but not among the letters A to H.
    if all(name in _INITIALS or len(name) > 1 for name in names):
        names = [_INITIALS.get(name, name) for name in names]
    named = [_NAMED.get(color_named(name) or "") for name in names]
    named = [None if fill in named[:at] else fill for at, fill in enumerate(named)]  # two blues
    spare = cycle([fill for fill in _NAMED.values() if fill not in named] or _NAMED.values())
    return tuple(PegColor(fill := own or next(spare), _ink(fill)) for own in named)


def are_colors(symbols: tuple[str, ...]) -> bool:
    """Whether letters are the initials of colours, as RGBY are and ABCD are not."""
    return all(symbol.casefold() in _INITIALS for symbol in symbols)


@lru_cache(maxsize=16)
def drawn_as(symbols: tuple[str, ...]) -> dict[str, int]:
    """For a board of initials, where each colour's name is."""
    named = enumerate(symbols if are_colors(symbols) else ())
    return {_INITIALS[symbol.casefold()]: index for index, symbol in named}


def with_usual_colors(symbols: tuple[str, ...]) -> tuple[str, ...] | None:
    """The symbols and the usual colours that they lack, in their style; None if they are none."""
    if all(map(color_named, symbols)):
        return (*symbols, *_lacking_names(symbols))
    pegs = set(symbols if "".join(symbols).islower() else map(str.upper, symbols))
    return next((tuple(style) for style in _STYLES if pegs <= set(style)), None)


def padded(symbols: Sequence[str], colors: int) -> tuple[str, ...]:
    """The symbols, and then stand-ins of their kind until there are that many."""
    if len(symbols) >= colors:
        return tuple(symbols)
    if any(len(symbol) > 1 or color_named(symbol) for symbol in symbols):
        alike: Sequence[str] = _lacking_names(symbols)
    else:
        alike = with_usual_colors(tuple(symbols)) or ("" if "".join(symbols).isalnum() else _DISCS)
    letters = ascii_lowercase if "".join(symbols).islower() else ascii_uppercase
    names = {name.casefold(): name for name in (*alike, *letters, *digits)}
    had = set(map(str.casefold, symbols))
    return (*symbols, *(name for key, name in names.items() if key not in had))[:colors]


def _lacking_names(symbols: Sequence[str]) -> list[str]:
    """Those with a new initial come first, so that codes can still be typed as initials."""
    had, initials = set(map(color_named, symbols)), {symbol[0].casefold() for symbol in symbols}
    lacking = (name for name in usual_colors_beside(symbols) if color_named(name) not in had)
    return sorted(lacking, key=lambda name: name[0] in initials)


def _ink(fill: str) -> str:
    red, green, blue = bytes.fromhex(fill[1:])
    return "#000000" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#ffffff"
