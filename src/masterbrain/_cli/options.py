"""The options that several commands share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass
from itertools import starmap
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from cyclopts import Group, Parameter

from masterbrain._core.limits import MAX_SYMBOLS
from masterbrain._core.rule_values import first_symbols
from masterbrain._core.rules import PRESETS, RULES, Rule, Rules, Settings, rules_from
from masterbrain._errors import InputError, located
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.settings import read_setting

_LIKELY_NUMBERS = {str(n) for n in range(10, MAX_SYMBOLS + 1)} - {first_symbols(2)}

ClueFile: TypeAlias = Annotated[
    str | None,
    Parameter(help="A clue file in any notation, or - for a pipe."),
]
ClueRows: TypeAlias = Annotated[
    tuple[str, ...],
    Parameter(
        name=["--clue", "-c"],
        help='One more row, such as "1234 1b 2w". May be repeated.',
        show_default=False,
        json_list=False,
    ),
]
Encoding: TypeAlias = Annotated[
    str | None, Parameter(help="The file's encoding, such as cp1252, if it is not found rightly.")
]
Flag: TypeAlias = Annotated[bool, Parameter(show_default=False)]
Json: TypeAlias = Annotated[
    bool, Parameter(name="--json", help="Print the result as JSON.", show_default=False)
]
Lang: TypeAlias = Annotated[
    str, Parameter(help="The language to answer in: de, en, es, fr, ru or zh.", show_default=False)
]
More: TypeAlias = Annotated[
    bool, Parameter(help="Say all that is known, and how the clues were read.", show_default=False)
]
NoSpoilers: TypeAlias = Annotated[
    bool,
    Parameter(
        help="Say only whether the answers add up, and which rows to recheck.", show_default=False
    ),
]
EngineName: TypeAlias = Annotated[
    str, Parameter(help="auto, or for comparison one of enumerate, count and sat.")
]
MethodName: TypeAlias = Annotated[
    str | None,
    Parameter(
        help="knuth, most-parts, expected-size, entropy, first, volume or optimal. "
        "The default is volume with lies and entropy without."
    ),
]
Consistent: TypeAlias = Annotated[
    bool, Parameter(help="Guess only codes that could be the secret.", show_default=False)
]
First: TypeAlias = Annotated[str | None, Parameter(help="Open with this guess.")]
Timeout: TypeAlias = Annotated[float, Parameter(help="Give up after so many seconds; 0 for never.")]


@dataclass(frozen=True, kw_only=True)
class _RuleOptions:
    """The rules, as far as the command line sets them. `_option_for` adds one for each rule."""

    game: Annotated[str | None, Parameter(help=f"A preset: {', '.join(PRESETS)}.")] = None
    colors: Annotated[
        int | None, Parameter(alias="--colours", help="Use the first N of the symbols 1-9, 0, A-Z.")
    ] = None

    def settings(self) -> Settings:
        given = {name: v for name, v in vars(self).items() if v is not None}
        if {"colors", "symbols"} <= given.keys():
            raise InputError(Message("options-clash", one="--colors", other="--symbols"))
        # A rule line keeps such digits as symbols, since its clues show whether they are.
        if (typed := given.get("symbols")) in _LIKELY_NUMBERS:
            raise InputError(Message("symbols-or-their-number", text=quote(typed), colors=typed))
        return _read_options(given)

    def rules(self) -> Rules:
        return rules_from(self.settings())


def _read_options(given: Mapping[str, Any]) -> Settings:
    settings: Settings = {}
    for name, value in given.items():
        with located(f"--{name.replace('_', '-')}"):
            if name == "colors":
                name, value = "symbols", ",".join(first_symbols(value))
            settings |= read_setting(name, str(value)) or {}
    return settings


def _option_for(name: str, rule: Rule) -> tuple[str, Any, Any]:
    kind = rule.in_json if rule.in_json in (int, bool) else str
    option = Parameter(help=rule.help, negative=f"--{rule.off}" if rule.off else ())
    return name, Annotated[kind | None, option], None


if TYPE_CHECKING:
    RuleOptions = _RuleOptions
else:
    RuleOptions = Parameter(name="*", group=Group("Rules", sort_key=9), show_default=False)(
        make_dataclass(
            "RuleOptions",
            starmap(_option_for, RULES.items()),
            bases=(_RuleOptions,),
            namespace={"__module__": __name__},
            frozen=True,
            kw_only=True,
        )
    )

DEFAULT_RULES = RuleOptions()


@Parameter(name="*", group=Group("What is certain", sort_key=10), show_default=False)
@dataclass(frozen=True, kw_only=True)
class FactOptions:
    """What is known beside the clues.

    Parameters
    ----------
    trust
        Rows that are certainly true, such as 1,2.
    secret
        The secret, or a part of it with ? for the rest, such as '?7??'.
    contains
        Symbols that the secret holds.
    without
        Symbols that the secret lacks.
    sum
        What the secret's digits add up to.
    where
        Any other condition on the secret, such as "first > last". May be repeated.
    """

    trust: str | None = None
    secret: str | None = None
    contains: str | None = None
    without: str | None = None
    sum: str | None = None
    where: Annotated[tuple[str, ...], Parameter(json_list=False)] = ()

    def settings(self) -> Settings:
        given = _read_options({name: v for name, v in vars(self).items() if isinstance(v, str)})
        return given | ({"where": self.where} if self.where else {})


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """How a game's file is read, and what is known beside it."""

    encoding: Encoding = None
    rules: RuleOptions = DEFAULT_RULES
    facts: FactOptions = field(default_factory=FactOptions)

    def settings(self) -> Settings:
        return self.rules.settings() | self.facts.settings()


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class ClueOptions(GameOptions):
    """The same, with rows that are given one by one."""

    clues: ClueRows = ()


NO_GAME_OPTIONS, NO_CLUE_OPTIONS = GameOptions(), ClueOptions()
