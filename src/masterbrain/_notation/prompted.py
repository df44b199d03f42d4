"""Rows that are typed one at a time. What earlier rows settled holds for the later ones."""

from collections.abc import Sequence

from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import BlackOnly, Feedback
from masterbrain._core.rules import Rules, spell
from masterbrain._errors import InputError, quote
from masterbrain._notation.answers import Form, Said, read_answer, with_marks
from masterbrain._notation.board import read_on_any_board, rules_stated
from masterbrain._notation.dialect import Dialect
from masterbrain._notation.guesses import symbols_in
from masterbrain._notation.reading import Line, Reading, Row
from masterbrain._notation.settings import read_marks
from masterbrain._notation.sheet import Sheet

_ONLY_ROWS = "only rows can be typed here; start again with this line in a clue file"


class RowReader:
    def __init__(self, start: Reading) -> None:
        self._stated, self._answers, self._text = start.stated, list(start.answers), start.words

    def answer(self, text: str, guess: Code, rules: Rules) -> Clue | None:
        """The text as an answer alone, if it is one."""
        said = read_answer(with_marks(text, self._stated.get("marks", {})), rules.pegs)
        return Clue(guess, self._feedback(said, rules)) if said else None

    def row(self, text: str, rules: Rules, others: Sequence[Clue]) -> Reading:
        """The `others` and then this row, on the board that they all fit."""
        stated = self._stated | {"trust": ()} | ({"pegs": rules.pegs} if others else {})
        if read_marks(text):
            raise InputError(_ONLY_ROWS)
        sheet = Sheet([Line(True, len(others) + 1, text)], rules_stated(stated), stated)
        if sheet.settings:
            raise InputError(_ONLY_ROWS)
        if len(sheet.rows) != 1:
            raise InputError(f'found no row in {quote(text)}; write one like "1234 1b 2w"')
        [(place, guess, said)] = sheet.rows
        earlier = [
            Row(f"row {row}", tuple(symbols_in(spell(code, rules), rules)), _written(feedback))
            for row, (code, feedback) in enumerate(others, 1)
        ]
        new = Row(place, guess, _written(self._feedback(said, rules)) if others else said)
        reading = read_on_any_board([*earlier, new], stated, f"{self._text}\n{text}", lenient=True)
        self._answers.append(said)
        self._text = reading.words
        return reading.likelier or reading

    def _feedback(self, said: Said, rules: Rules) -> Feedback | None:
        feedback = Dialect([*self._answers, said], rules).feedback(said)
        self._answers.append(said)
        return feedback


def _written(said: Feedback | None) -> Said:
    if isinstance(said, BlackOnly):
        return Said(Form.NUMBER, unplaced=said.black)
    return Said(Form.FALSE) if said is None else Said(Form.PAIR, *said)
