"""Reads rows typed one at a time at a prompt, in the dialect of the earlier rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import BlackOnly, Feedback
from masterbrain._core.language.language import Role
from masterbrain._core.rules import Rules, spell
from masterbrain._errors import InputError, located
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.account import Account
from masterbrain._read.answers.dialect import Dialect
from masterbrain._read.answers.parsed import NO_PEGS, Form, ParsedAnswer
from masterbrain._read.answers.single import read_answer, unparsed, with_initials
from masterbrain._read.board import read_on_any_board
from masterbrain._read.codes import is_code, read_guess, symbols_in
from masterbrain._read.reading import Reading, Row
from masterbrain._read.settings import own_marks
from masterbrain._read.text.paste import Paste
from masterbrain._read.values import AnswerLike, parse_numbers, rows_from_pairs


class Typed(NamedTuple):
    """A row before the board is known, and the words in its line that tell the kind of game."""

    text: str
    row: Row
    cues: frozenset[Role] = frozenset()

    @property
    def lacks_an_answer(self) -> bool:
        return self.row.parsed.form is Form.UNPARSED and not self.row.answer

    def answered(self, answer: ParsedAnswer) -> "Typed":
        return self._replace(row=self.row._replace(parsed=answer))


class RowReader:
    def __init__(self, start: Reading) -> None:
        self._stated, self._cues = start.stated | {"trust": ()}, start.cues
        self._answers = [row.parsed for row in start.rows]

    def entry_in(self, text: str, rules: Rules, number: int) -> Typed | ParsedAnswer:
        """A row, be it on this board or not and with its answer or not; or an answer alone."""
        answer = read_answer(text, rules.pegs, with_initials(own_marks(self._stated)))
        if answer and text[:1].isdigit() and len(re.findall("[0-9]", text)) < 3 and number == 1:
            return answer  # "1 0" could also be a row on a board of one peg
        if is_code(text, rules) and not answer:
            guess, place = tuple(symbols_in(text, rules)), Message("place-pair", number=number)
            return Typed(text, Row(place, guess, unparsed("", rules.pegs)))
        stated = self._stated | ({"pegs": rules.pegs} if number > 1 else {})
        account = Account(Paste.of("", [*[""] * (number - 1), text]), lambda _: stated)
        rows = [row for game in account.games for row in game.rows]
        if answer and not any(row.parsed.counts or not row.parsed.fault for row in rows):
            return answer
        if account.games[0].statements:
            raise InputError(Message("only-rows-at-the-prompt"))
        if len(rows) != 1:
            raise InputError(Message("no-row-typed", text=quote(text)))
        return Typed(text, rows[0], account.cues)

    def clue(self, guess: Code, answer: ParsedAnswer, rules: Rules) -> Clue:
        clue = Clue(guess, self._feedback(answer, rules))
        self._answers.append(answer)
        return clue

    def reading(self, others: Sequence[Clue], typed: Typed, rules: Rules) -> Reading:
        """The `others` and then the row, on a board for all. Later rows follow its dialect."""
        reading = self._read(others, typed, rules)
        self._answers.append(typed.row.parsed)
        self._cues |= typed.cues
        return reading

    def check_guess(self, others: Sequence[Clue], typed: Typed, rules: Rules) -> None:
        """Refuses a guess that is off the board, before its answer is known."""
        self._read(others, typed.answered(NO_PEGS), rules)

    def _read(self, others: Sequence[Clue], typed: Typed, rules: Rules) -> Reading:
        new, cues = typed.row, self._cues | typed.cues
        if not others:
            return read_on_any_board([new], self._stated, cues, True)
        with located(new.place):
            said = parse_numbers(_numbers(self._feedback(new.parsed, rules)))
            new = new._replace(guess=_beside_others(new.guess, rules), parsed=said)
        earlier = rows_from_pairs([(spell(c, rules), _numbers(s)) for c, s in others], rules, {})
        try:
            return read_on_any_board(
                [*earlier, new], self._stated | {"pegs": rules.pegs}, cues, True
            )
        except InputError:
            with located(new.place):  # the others have been read before, so it is to blame
                read_guess(new.guess, rules)
            raise

    def _feedback(self, parsed: ParsedAnswer, rules: Rules) -> Feedback | None:
        return Dialect([*self._answers, parsed], rules).feedback(parsed)


def _beside_others(guess: tuple[str, ...], rules: Rules) -> tuple[str, ...]:
    """As the board spells it. It may bring new symbols, but no names to a board of initials."""
    is_alike = {len(peg) > 1 for peg in guess} == {len(symbol) > 1 for symbol in rules.symbols}
    if is_alike and not is_code(guess, rules):
        return guess
    return tuple(symbols_in(spell(read_guess(guess, rules), rules), rules))


def _numbers(feedback: Feedback | None) -> AnswerLike:
    return feedback.black if isinstance(feedback, BlackOnly) else feedback
