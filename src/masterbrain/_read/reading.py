"""The reader's result, `Reading`, and its parts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from masterbrain._core.codes import Clue, symbols_tried
from masterbrain._core.facts import NO_FACTS, Facts
from masterbrain._core.language.language import Role
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rule_values import DIGITS, first_symbols
from masterbrain._core.rules import Rules, Settings
from masterbrain._core.scoring import score
from masterbrain._errors import LimitError
from masterbrain._messages.findings import Finding
from masterbrain._messages.message import Message
from masterbrain._read.answers.parsed import Form, ParsedAnswer
from masterbrain._read.text.paste import Line
from masterbrain._read.text.tokens import Span
from masterbrain._results import Hidden, Named

PUZZLE_HEADING = "# Masterbrain puzzle:"
DOUBTED = "#?"
"""Starts a comment in a draft that is still reported as doubtful when the draft is read again."""


class Row(NamedTuple):
    """A guess and its answer before the board is known. `place` names the row in messages."""

    place: Message
    guess: tuple[str, ...]
    parsed: ParsedAnswer
    line: Line | None = None
    answer: str = ""  # the text of the answer
    is_malformed: bool = False  # the guess has another shape than those of the other rows
    guess_at: tuple[Span, ...] = ()  # where it stands: in one span, or in one for each peg
    answer_at: tuple[Span, ...] = ()  # in a table, one for each column
    ruling_at: Span | None = None  # where an answer stands that overrules those
    number: tuple[int, ...] = ()  # the numbers that lead up to it, one of which may count turns
    wording: tuple[str, ...] = ()  # the words that do
    game: str = ""  # what a table says of its game, and of that game's secret
    secret: str = ""

    def fits(self, secret: Sequence[str]) -> bool:
        """Whether the answer, however its ambiguities are settled, may be true for a secret."""
        if len(secret) != len(self.guess):
            return False
        truth = ParsedAnswer(Form.PAIR, *score(self.guess, secret))
        said = self.parsed
        if said.is_win:
            return truth.exact == len(secret)
        is_open = said.right is not None or said.unplaced is not None or said.lacks_near
        return truth.may_match(said) and (is_open or truth.pegs == said.pegs)

    @property
    def span(self) -> Span:
        ends = [end for span in (*self.guess_at, *self.answer_at) for end in span]
        return min(ends), max(ends)


class Statement(NamedTuple):
    """The settings that one line gives. One that is not explicit is dropped if it does not fit."""

    line: Line
    settings: Settings
    is_explicit: bool
    understood_as: str = ""  # for a sentence, the rule line that says the same


class Skipped(NamedTuple):
    """A line that was set aside. It is doubtful if it may bear on the secret."""

    line: Hidden[Line]
    is_doubtful: Annotated[bool, Named("doubtful")]

    @property
    def number(self) -> Annotated[int, Named("line")]:
        return self.line.number

    @property
    def text(self) -> str:
        return self.line.text.strip()


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise LimitError(Message("more-rows-than-the-limit", most=MAX_ROWS))


@dataclass(frozen=True)
class Reading:
    """Clues, the rules that they were read under, and all that was said or assumed on the way."""

    rules: Rules
    clues: tuple[Clue, ...]
    facts: Facts = NO_FACTS
    stated: Settings = field(default_factory=dict)  # by an option, a line or a sentence
    rows: tuple[Row, ...] = ()  # the clues as they were written
    notes: tuple[Message, ...] = ()  # how the answers were read
    written: Settings = field(default_factory=dict)  # what the text itself states
    cues: frozenset[Role] = frozenset()  # words that tell the kind of game; see `cues_in`
    skipped: tuple[Skipped, ...] = ()
    sentences: tuple[Statement, ...] = ()  # those that were taken as rules
    encoding: str = "utf-8"
    assumed: tuple[Finding, ...] = ()  # each with the rule that would change it as its fix
    is_board_inferred: bool = False  # from the clues, and neither stated nor the default one
    is_settled: bool = False  # the assumptions have been checked against the rows

    @property
    def is_board_stated(self) -> bool:
        return states_a_board(self.stated)

    @property
    def stand_ins(self) -> list[str]:
        """The symbols that only fill up the board: nobody has named them."""
        symbols, facts = self.rules.symbols, self.facts
        is_named = self.is_board_stated and "colors" not in self.stated
        if is_named or set(symbols) <= set(DIGITS) or symbols == tuple(first_symbols(len(symbols))):
            return []
        tried = symbols_tried(self.clues, symbols)
        named = {*tried, *facts.secret, *facts.contains, *facts.without}
        return [symbol for symbol in symbols if symbol not in named]


def states_a_board(stated: Settings) -> bool:
    return "symbols" in stated or stated.get("game", "auto") != "auto"
