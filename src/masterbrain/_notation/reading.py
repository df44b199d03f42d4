"""What the reader hands on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from masterbrain._core.codes import Clue
from masterbrain._core.facts import NO_FACTS, Facts
from masterbrain._core.rules import Rules, Settings
from masterbrain._errors import Finding, quote


class Line(NamedTuple):
    number: int
    text: str
    noun: str = "line"

    @property
    def place(self) -> str:
        return f"{self.noun} {self.number}, {quote(self.text)}"


@dataclass(frozen=True)
class Reading:
    """Clues, the rules that they were read under, and all that was said or assumed on the way."""

    rules: Rules
    clues: tuple[Clue, ...]
    facts: Facts = NO_FACTS
    stated: Settings = field(default_factory=dict)  # by an option, a line or a sentence
    places: tuple[str, ...] = ()  # where each row stands
    notes: tuple[str, ...] = ()  # how the answers were read
    skipped: tuple[Line, ...] = ()
    assumed: tuple[Finding, ...] = ()  # each with the rule that would change it as its fix
    likelier: "Reading | None" = None  # on 0 to 9, if it only happens to fit the default board

    @property
    def is_board_stated(self) -> bool:
        return "symbols" in self.stated or self.stated.get("game", "auto") != "auto"
