"""What the reader hands on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from masterbrain._core.codes import Clue
from masterbrain._core.facts import NO_FACTS, Facts
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules, Settings
from masterbrain._errors import Finding, LimitError, quote
from masterbrain._notation.answers import Said


@dataclass(frozen=True, order=True)
class Line:
    """Known by where it stands, whatever is done to its text. An extra one is given on its own."""

    is_extra: bool
    number: int
    text: str = field(compare=False)

    @property
    def place(self) -> str:
        return f"{'clue' if self.is_extra else 'line'} {self.number}, {quote(self.text)}"


class Row(NamedTuple):
    """A guess and its answer as written, with the place to name in an error."""

    place: str
    guess: tuple[str, ...]
    said: Said


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise LimitError(f"there are more than {MAX_ROWS} rows, which is the limit")


@dataclass(frozen=True)
class Reading:
    """Clues, the rules that they were read under, and all that was said or assumed on the way."""

    rules: Rules
    clues: tuple[Clue, ...]
    facts: Facts = NO_FACTS
    stated: Settings = field(default_factory=dict)  # by an option, a line or a sentence
    answers: tuple[Said, ...] = ()  # as they were written
    places: tuple[str, ...] = ()  # where each row stands
    notes: tuple[str, ...] = ()  # how the answers were read
    words: str = ""  # enough of the text to tell a game of digits from one of pegs
    skipped: tuple[Line, ...] = ()
    assumed: tuple[Finding, ...] = ()  # each with the rule that would change it as its fix
    likelier: "Reading | None" = None  # on 0 to 9, if it only happens to fit the default board

    @property
    def is_board_stated(self) -> bool:
        return states_a_board(self.stated)


def states_a_board(stated: Settings) -> bool:
    return "symbols" in stated or stated.get("game", "auto") != "auto"
