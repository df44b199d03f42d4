"""Reads rows typed one at a time at a prompt, in the dialect of the earlier rows."""

from collections.abc import Sequence

from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import BlackOnly, Feedback
from masterbrain._core.rules import Rules, spell
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.account import Account
from masterbrain._read.answers.dialect import Dialect
from masterbrain._read.answers.parsed import ParsedAnswer
from masterbrain._read.answers.single import read_answer, with_initials
from masterbrain._read.board import read_on_any_board
from masterbrain._read.reading import Reading
from masterbrain._read.settings import own_marks
from masterbrain._read.text.paste import Paste
from masterbrain._read.values import AnswerLike, parse_numbers, rows_from_pairs

_ONLY_ROWS = Message("only-rows-at-the-prompt")


class RowReader:
    def __init__(self, start: Reading) -> None:
        self._stated, self._cues = start.stated, start.cues
        self._answers = [row.parsed for row in start.rows]

    def answer(self, text: str, guess: Code, rules: Rules) -> Clue | None:
        """The clue that `text` makes as the answer to `guess`, or None if it is no answer."""
        parsed = read_answer(text, rules.pegs, with_initials(own_marks(self._stated)))
        return Clue(guess, self._feedback(parsed, rules)) if parsed else None

    def is_row(self, text: str) -> bool:
        """Whether `text` has a guess before its answer, be it on this board or not."""
        games = Account(Paste.of(text), lambda _: self._stated).games
        return any(row.guess and row.parsed.counts for game in games for row in game.rows)

    def row(self, text: str, rules: Rules, others: Sequence[Clue]) -> Reading:
        """Parses a guess with its answer; returns `others` plus that row, on a board for all."""
        stated = self._stated | {"trust": ()} | ({"pegs": rules.pegs} if others else {})
        account = Account(Paste.of("", [*[""] * len(others), text]), lambda _: stated)
        if account.games[0].statements:
            raise InputError(_ONLY_ROWS)
        if [len(game.rows) for game in account.games] != [1]:
            raise InputError(Message("no-row-typed", text=quote(text)))
        new = account.games[0].rows[0]
        said = parse_numbers(_numbers(self._feedback(new.parsed, rules))) if others else new.parsed
        earlier = rows_from_pairs([(spell(c, rules), _numbers(s)) for c, s in others], rules, {})
        cues = self._cues | account.cues
        reading = read_on_any_board([*earlier, new._replace(parsed=said)], stated, cues, True)
        self._answers.append(new.parsed)
        self._cues = cues
        return reading

    def _feedback(self, parsed: ParsedAnswer, rules: Rules) -> Feedback | None:
        feedback = Dialect([*self._answers, parsed], rules).feedback(parsed)
        self._answers.append(parsed)
        return feedback


def _numbers(feedback: Feedback | None) -> AnswerLike:
    return feedback.black if isinstance(feedback, BlackOnly) else feedback
