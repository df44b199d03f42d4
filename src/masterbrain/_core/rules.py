"""The rules of a game, and the presets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, TypeAlias

from masterbrain._core.codes import Code, split_symbols
from masterbrain._core.feedback import Feedback, well_formed
from masterbrain._core.limits import MAX_PEGS, MAX_ROWS, MAX_SYMBOL_LENGTH, MAX_SYMBOLS
from masterbrain._errors import InputError, LimitError, one_of, plural, quote, whole_number
from masterbrain.combinatorics import Assignments, Family, Permutations

Ending: TypeAlias = Literal["hit", "name"]

STANDARD_SYMBOLS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ"
DIGITS = "0123456789"

_HONEST: dict[str, Any] = {"lies": 0, "ending": "hit"}
PRESETS: dict[str, dict[str, Any]] = {
    "masterbrain": {},
    "mastermind": _HONEST | {"symbols": "123456"},
    "super-mastermind": _HONEST | {"pegs": 5, "symbols": "12345678", "max_guesses": 12},
    "bulls-and-cows": _HONEST | {"symbols": DIGITS, "repeats": False},
    "lock": _HONEST | {"pegs": 3, "symbols": DIGITS},
    "number-mind": _HONEST | {"pegs": 5, "symbols": DIGITS, "whites": False, "max_guesses": 30},
}
_PEGS_AS_THE_CLUES = ("bulls-and-cows", "lock", "number-mind")


@dataclass(frozen=True, init=False)
class Rules:
    """What a code looks like, what the maker says and how often that may be false.

    `lies` is an exact number or a pair `(fewest, most)`, and is stored as a pair. `ending`
    defaults to "name" with lies and to "hit" without. `max_guesses` limits play alone.
    """

    pegs: int
    symbols: tuple[str, ...]
    lies: tuple[int, int]
    repeats: bool
    whites: bool
    ending: Ending
    max_guesses: int | None

    def __init__(
        self,
        *,
        pegs: int = 4,
        symbols: str | Iterable[object] = "1234567",
        lies: int | Sequence[int] = 1,
        repeats: bool = True,
        whites: bool = True,
        ending: Ending | None = None,
        max_guesses: int | None = 10,
    ) -> None:
        lie_range = _checked_lies(lies)
        vars(self).update(
            pegs=_bounded(pegs, "pegs", 1, MAX_PEGS),
            symbols=_checked_symbols(symbols),
            lies=lie_range,
            repeats=_checked_flag(repeats, "repeats"),
            whites=_checked_flag(whites, "whites"),
            ending=one_of(ending or ("name" if lie_range[1] else "hit"), ("hit", "name"), "ending"),
            max_guesses=None
            if max_guesses is None
            else _bounded(max_guesses, "max guesses", 1, MAX_ROWS),
        )
        if not self.repeats and self.pegs > len(self.symbols):
            raise InputError(
                f"{self.pegs} pegs without repeats need at least {self.pegs} symbols, "
                f"not {len(self.symbols)}; add symbols or allow repeats"
            )

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """A named game, with any of its rules changed."""
        name = one_of(name, PRESETS, "game")
        rules = cls(**PRESETS[name] | changes)
        vars(rules)["_pegs_as_the_clues"] = name in _PEGS_AS_THE_CLUES and "pegs" not in changes
        return rules

    def __str__(self) -> str:
        parts = [
            plural(self.pegs, "peg"),
            f"symbols {self._separator.join(self.symbols)}",
            "repeats allowed" if self.repeats else "no repeats",
            *([] if self.whites else ["black-only answers"]),
            describe_lies(self.lies),
        ]
        return ", ".join(parts)

    @property
    def _pegs_are_open(self) -> bool:
        """Whether the length of the guesses should decide the number of pegs."""
        return bool(vars(self).get("_pegs_as_the_clues"))

    def _codes(self, symbols: Sequence[str] | None = None, pegs: int | None = None) -> Family:
        """The code space, as indexes or in `symbols`; with `pegs`, the starts of its codes."""
        pool, pegs = symbols or len(self.symbols), self.pegs if pegs is None else pegs
        return Assignments(pegs, pool) if self.repeats else Permutations(pool, pegs)

    @cached_property
    def _size(self) -> int:
        return self._codes().count

    @property
    def _answers(self) -> tuple[Feedback, ...]:
        return well_formed(self.pegs, self.whites)

    @cached_property
    def _index(self) -> dict[str, int]:
        """The index of each symbol, by its case-folded name."""
        return {symbol.casefold(): index for index, symbol in enumerate(self.symbols)}

    @cached_property
    def _separator(self) -> str:
        return "," if any(len(symbol) > 1 for symbol in self.symbols) else ""

    def _spell(self, code: Code | Iterable[int]) -> str:
        return self._separator.join([self.symbols[index] for index in code])

    def _in_play(self) -> "Rules":
        """In a game that is going on, a lie may be yet to come, or never be told."""
        return self._with(lies=(0, self.lies[1]))

    def _fields(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def _with(self, **changes: Any) -> "Rules":
        return Rules(**self._fields() | changes)


def describe_lies(lies: tuple[int, int]) -> str:
    fewest, most = lies
    if fewest != most:
        return f"{fewest} to {most} lies" if fewest else f"up to {plural(most, 'lie')}"
    return f"exactly {plural(most, 'lie')}" if most else "no lies"


def first_symbols(colors: int) -> str:
    """The symbols that a number of colours stands for."""
    return STANDARD_SYMBOLS[: _bounded(colors, "colors", 1, MAX_SYMBOLS)]


def _bounded(value: object, name: str, least: int, most: int) -> int:
    number = whole_number(value, name, least)
    if number > most:
        raise LimitError(f"{name} is {quote(number)}; the limit is {most}")
    return number


def _checked_flag(value: object, name: str) -> bool:
    if value not in (True, False):
        raise InputError(f"{name} must be True or False, not {quote(value)}")
    return bool(value)


def _checked_lies(lies: int | Sequence[int]) -> tuple[int, int]:
    pair = lies if isinstance(lies, tuple | list) else (lies, lies)
    if len(pair) != 2:
        raise InputError(f"lies must be a number or a pair (fewest, most), not {quote(lies)}")
    fewest, most = (_bounded(bound, "lies", 0, MAX_ROWS) for bound in pair)
    if fewest > most:
        raise InputError(f"the range of lies runs backwards; write {most}-{fewest}")
    return fewest, most


def _checked_symbols(symbols: str | Iterable[object]) -> tuple[str, ...]:
    names = split_symbols(symbols)
    if not names:
        raise InputError("there are no symbols; list them like RGBY or red,green,blue")
    if len(names) > MAX_SYMBOLS:
        raise LimitError(f"there are {len(names)} symbols; the limit is {MAX_SYMBOLS}")
    seen = set()
    for name in names:
        if len(name) > MAX_SYMBOL_LENGTH:
            raise LimitError(f"the symbol {quote(name)} is over {MAX_SYMBOL_LENGTH} characters")
        if not name or not name.isprintable() or " " in name or "," in name:
            raise InputError(
                f"{quote(name)} cannot be a symbol; use visible characters, with no space or comma"
            )
        if name.casefold() in seen:
            raise InputError(
                f"the symbol {quote(name)} is listed twice (letter case is ignored); remove one"
            )
        seen.add(name.casefold())
    return tuple(names)
