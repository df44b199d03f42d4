"""The options that several commands share."""

from dataclasses import dataclass, fields
from typing import Annotated, TypeAlias

from cyclopts import Group, Parameter

from masterbrain._core.rules import Rules, first_symbols
from masterbrain._errors import InputError, located
from masterbrain._notation.settings import Settings, read_setting, rules_from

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
Json: TypeAlias = Annotated[
    bool, Parameter(name="--json", help="Print the result as JSON.", show_default=False)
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


@Parameter(name="*", group=Group("Rules", sort_key=9), show_default=False)
@dataclass(frozen=True, kw_only=True)
class RuleOptions:
    """The rules, as far as the command line sets them.

    Parameters
    ----------
    game
        Start from a preset: masterbrain (the default), mastermind, super-mastermind,
        bulls-and-cows, lock or number-mind.
    pegs
        The length of a code.
    colors
        Use the first N of the symbols 1-9, 0, A-Z.
    symbols
        The symbols, such as RGBYOP or red,green,blue.
    lies
        How many answers are false: 1 for exactly one, 0-2 for a range. In play, hints and
        strategies only the most counts.
    no_repeats
        No symbol occurs twice in the secret.
    black_only
        Answers count the right places alone.
    max_guesses
        The most guesses that a game may take.
    ending
        hit (guess the secret) or name (name it, at no cost).
    """

    game: str | None = None
    pegs: int | None = None
    colors: Annotated[int | None, Parameter(alias="--colours")] = None
    symbols: str | None = None
    lies: str | None = None
    no_repeats: bool = False
    black_only: bool = False
    max_guesses: int | None = None
    ending: str | None = None

    def settings(self) -> Settings:
        if self.colors is not None and self.symbols is not None:
            raise InputError("--colors and --symbols both choose the symbols; give one of them")
        settings: Settings = {}
        for field in fields(self):
            name, value = field.name.replace("_", "-"), getattr(self, field.name)
            if value is not None and value is not False:
                with located(f"--{name}"):
                    text = str(value)
                    if name == "colors":
                        name, text = "symbols", ",".join(first_symbols(value))
                    settings |= read_setting(name, text) or {}
        return settings

    def rules(self) -> Rules:
        return rules_from(self.settings())


DEFAULT_RULES = RuleOptions()
