"""The rules of a game, and the presets.

A rule is one field of `Rules`, with a `Rule` entry. Its option, rule line, request and reply keys
and place in saved files follow from `RULES`. For a yes/no rule so do its description
and its checkbox on the page and, if it has a `condition`, the secrets that every engine allows.
`leading_zero` is the model; a new rule takes the next `format`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from masterbrain._arguments import bounded, one_of, yes_or_no
from masterbrain._core import rule_values as values
from masterbrain._core.codes import Alphabet, CodeLike, Condition, alphabet
from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_PEGS, MAX_ROWS
from masterbrain._core.rule_values import DIGITS
from masterbrain._core.scoring import BLACK_ONLY, HABITS, SCORINGS, STANDARD, Scoring, suits
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote

if TYPE_CHECKING:
    from masterbrain._core.code_text import TextScorer
    from masterbrain.combinatorics._family import Family
    from masterbrain.combinatorics._setup import Setup

Ending: TypeAlias = Literal["hit", "name"]
Settings: TypeAlias = dict[str, Any]
"""What someone has stated: keywords for `Rules.preset`, with the preset's name under "game"."""


class Rule(NamedTuple):
    """How one rule is checked, read, saved and worded.

    A file whose format is older than `format` lacks the rule, which then takes its default.
    """

    help: str
    check: Callable[[Any, str], Any]  # from a value and the rule's name to the value as it is kept
    read: Callable[[str], Any] = str
    in_json: Any = str  # the types that a request may give
    format: int = 1
    # The rest is for a switch: a yes/no rule, which is on by default.
    off: str = ""  # the option that turns it off
    label: Message | None = None  # of its checkbox
    described: tuple[Message | None, ...] = ()  # in the description of rules with it on and off
    # What the secret must meet when it is off; None on a board where that bars no code.
    condition: Callable[["Rules"], Condition | None] | None = None
    where: str = ""  # the same in the language of conditions
    rule: Message | None = None  # the condition as a sentence


def _rule(default: Any, *about: Any, **more: Any) -> Any:
    return field(default=default, metadata={"rule": Rule(*about, **more)})


def _switch(help: str, **more: Any) -> Any:
    return _rule(True, help, yes_or_no, values.read_flag, bool, **more)


def _no_zero_at(place: int, rules: "Rules") -> Condition | None:
    is_zero = tuple(int(symbol == "0") for symbol in rules.symbols)
    return Condition((place,), is_zero, 0, 0) if any(is_zero) else None


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a code looks like, what the maker says and how often that may be false.

    `lies` is an exact number or a pair `(fewest, most)`, and is stored as a pair. `ending`
    defaults to "name" with lies and to "hit" without. `max_guesses` limits play alone. With
    `pegs_from_clues`, as in some presets, `pegs` holds only while there is no guess to go by.
    """

    pegs: int = _rule(
        4,
        "The length of a code.",
        partial(bounded, least=1, most=MAX_PEGS),
        values.read_number,
        int,
    )
    symbols: tuple[str, ...] = _rule(
        "1234567",
        "The symbols, such as RGBYOP or red,green,blue.",
        values.checked_symbols,
        values.read_symbols,
        str | list[str],
    )
    lies: tuple[int, int] = _rule(
        1,
        "How many answers are false: 1 for exactly one, 0-2 for a range. In play, hints and "
        "strategies only the most counts.",
        values.checked_lies,
        values.read_lies,
        int | str | list[int],
    )
    repeats: bool = _switch(
        "Whether a symbol may occur twice in the secret.",
        off="no-repeats",
        label=Message("repeats-label"),
        described=(Message("repeats-allowed"), Message("no-repeats")),
    )
    whites: bool = _switch(
        "Whether answers count the wrong places too, or the right places alone.",
        off="black-only",
        label=Message("whites-label"),
        described=(None, Message("black-only")),
    )
    ending: Ending = _rule(  # noqa: RUF009 - it makes a field
        None,
        "hit (guess the secret) or name (name it, at no cost).",
        lambda value, name: value and one_of(value, ("hit", "name"), name),
    )
    max_guesses: int | None = _rule(
        10,
        "The most guesses that a game may take.",
        lambda value, name: None if value is None else bounded(value, name, 1, MAX_ROWS),
        lambda text: None if text == "none" else values.read_number(text),
        int,
    )
    scoring: str = _rule(
        STANDARD.name,
        f"How answers are counted: {', '.join(each.name for each in (STANDARD, *HABITS))}, "
        "or a program's bug.",
        lambda value, name: one_of(value, SCORINGS, name),
        format=2,
    )
    leading_zero: bool = _switch(
        "Whether the secret may start with 0.",
        off="no-leading-zero",
        label=Message("leading-zero-label"),
        described=(None, Message("no-leading-zero")),
        where="first != 0",
        rule=Message("never-starts-with-zero"),
        condition=lambda rules: _no_zero_at(0, rules),
        format=2,
    )
    pegs_from_clues: bool = False
    voice: str = field(default="", compare=False, repr=False)  # if a paste showed it: `voice_of`

    if TYPE_CHECKING:  # these three take more types than they keep

        def __init__(
            self,
            *,
            symbols: str | Iterable[object] = ...,
            lies: int | Sequence[int] = ...,
            ending: Ending | None = ...,
            **others: Any,
        ) -> None: ...

    def __post_init__(self) -> None:
        kept = vars(self)
        for name, rule in RULES.items():
            kept[name] = rule.check(kept[name], name.replace("_", " "))
        kept["ending"] = self.ending or ("name" if self.lies[1] else "hit")
        if not self.repeats and self.pegs > (colors := len(self.symbols)):
            raise InputError(Message("too-few-symbols-to-differ", pegs=self.pegs, colors=colors))
        if not self.whites and self.scoring != STANDARD.name:
            raise InputError(Message("scoring-needs-whites", scoring=self.scoring))
        if not suits(SCORINGS[self.scoring], self.pegs):
            raise InputError(Message("bug-needs-fewer-pegs", scoring=self.scoring))
        if (conditions := conditions_of(self)) and not self.codes:
            narrowing = [RULES[name].described[1] for name in conditions]
            raise InputError(Message("rules-leave-no-code", rules=narrowing))

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """A named game, with any of its rules changed."""
        fixed: Settings = {"pegs_from_clues": False} if "pegs" in changes else {}
        return cls(**PRESETS[one_of(name, PRESETS, "game")] | fixed | changes)

    @property
    def codes(self) -> "Family[str]":
        """Every code that may be the secret, as text and in the order of the symbols."""
        return _codes_of(self)

    @property
    def answers(self) -> tuple[Feedback, ...]:
        """Every answer that a maker may give, true or not, with the win last."""
        return scoring_of(self).answers

    def score(self, guess: CodeLike, secret: CodeLike) -> Feedback:
        """The true answer. The secret must be one of `codes`; a guess may always repeat a symbol.

        >>> print(Rules().score("1234", "2335"))
        1b 1w
        """
        return self._scorer.score(guess, secret)

    @cached_property
    def _scorer(self) -> "TextScorer":
        from masterbrain._core.code_text import TextScorer

        return TextScorer(scoring_of(self), alphabet_of(self), self.codes, describe(self))

    def __getstate__(self) -> Settings:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __str__(self) -> str:
        return str(describe(self))


RULES: dict[str, Rule] = {
    each.name: each.metadata["rule"] for each in fields(Rules) if each.metadata
}

_HONEST: Settings = {"lies": 0, "ending": "hit"}
_IN_DIGITS = _HONEST | {"symbols": DIGITS, "pegs_from_clues": True}
PRESETS: dict[str, Settings] = {
    "masterbrain": {},
    "mastermind": _HONEST | {"symbols": "123456"},
    "super-mastermind": _HONEST | {"pegs": 5, "symbols": "12345678", "max_guesses": 12},
    "bulls-and-cows": _IN_DIGITS | {"repeats": False},
    "lock": _IN_DIGITS | {"pegs": 3},
    "number-mind": _IN_DIGITS | {"pegs": 5, "whites": False, "max_guesses": 30},
}


def rules_from(settings: Mapping[str, Any]) -> Rules:
    changes = dict(settings)
    return Rules.preset(changes.pop("game", "masterbrain"), **changes)


def settings_of(rules: Rules) -> Settings:
    return {name: getattr(rules, name) for name in RULES}


def checked_rules(rules: Rules | None) -> Rules:
    if rules is not None and not isinstance(rules, Rules):
        raise InputError(Message("rules-of-other-type", value=quote(rules)))
    return rules or _DEFAULT


def amended(rules: Rules, **changes: Any) -> Rules:
    """The rules with these changes. Their number of pegs no longer follows the clues."""
    return replace(rules, pegs_from_clues=False, **changes)


def playable(rules: Rules) -> Rules:
    """The rules, unless their scoring might not know a win."""
    if not scoring_of(rules).is_regular:
        raise InputError(Message("bug-is-no-game", scoring=rules.scoring))
    return rules


def in_play(rules: Rules) -> Rules:
    """The rules with no least number of lies: in play, a lie may be yet to come, or never come."""
    return amended(rules, lies=(0, rules.lies[1]))


def conditions_of(rules: Rules) -> dict[str, Condition]:
    """What the rules ask of the secret, by rule. `secrets_of` and `Rules.codes` both obey it."""
    return {
        name: condition
        for name, rule in RULES.items()
        if rule.condition and not getattr(rules, name) and (condition := rule.condition(rules))
    }


def setup_of(rules: Rules) -> "Setup":
    """A game's secrets as a counting question. Their symbols can be named in any letter case."""
    from masterbrain.combinatorics._setup import Setup, once, only

    symbols, size = rules.symbols, only(rules.pegs)
    spellings = {way(each): [each] for each in symbols for way in (str.lower, str.upper, str.title)}
    by_rules = [RULES[name].where for name in conditions_of(rules)]
    copies = None if rules.repeats else once(symbols)
    return Setup("row", symbols, copies, size, tuple(by_rules), spellings)


@lru_cache(maxsize=32)
def _codes_of(rules: Rules) -> "Family[str]":
    from masterbrain._core.code_text import TextCodes

    return TextCodes(setup_of(rules), alphabet_of(rules))


def scoring_of(rules: Rules) -> Scoring:
    return _scoring(rules.scoring if rules.whites else "", rules.pegs)


@lru_cache(maxsize=64)
def _scoring(name: str, pegs: int) -> Scoring:
    return replace(SCORINGS.get(name, BLACK_ONLY), pegs=pegs)


def alphabet_of(rules: Rules) -> Alphabet:
    return alphabet(rules.symbols)


def spell(code: Iterable[int], rules: Rules) -> str:
    return alphabet(rules.symbols).spell(code)


def describe(rules: Rules) -> Message:
    return Message("board-and-lies", board=describe_board(rules), lies=describe_lies(rules.lies))


def describe_board(rules: Rules) -> Message:
    """The rules without the number of lies."""
    more = [rule.described[not getattr(rules, name)] for name, rule in RULES.items() if rule.off]
    if rules.scoring != STANDARD.name:
        more.append(Message("named-scoring", scoring=rules.scoring))
    symbols = rules.symbols if alphabet_of(rules).separator else [str(alphabet_of(rules))]
    return Message("board", n=rules.pegs, symbols=symbols, more=[*filter(None, more)])


def describe_game(rules: Rules) -> Message:
    return Message("whole-game", rules=describe(rules), ending=rules.ending)


def describe_lies(lies: tuple[int, int]) -> Message:
    fewest, most = lies
    if fewest == most:
        return Message("exact-lies", n=most) if most else Message("no-lies")
    return (
        Message("some-lies", fewest=fewest, most=most) if fewest else Message("most-lies", n=most)
    )


_DEFAULT = Rules()
