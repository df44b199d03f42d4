"""Clues written one to a line, among titles, headers and comments."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from masterbrain._core.rules import Rules
from masterbrain._errors import AmbiguousError, InputError, listed, located, printable, quote
from masterbrain._notation import lines
from masterbrain._notation.answers import Form, Said, read_answer
from masterbrain._notation.guesses import is_spelled_right, symbols_in
from masterbrain._notation.rows import Row, check_row_count, require_answer, with_usual_length
from masterbrain._notation.tables import DELIMITERS, Header, labels_in, read_header, split_cells

_NAME_THE_COLUMNS = 'head the columns "guess, black, white" in their order, or label each count'


class Line(NamedTuple):
    name: str
    text: str

    @property
    def place(self) -> str:
        return f"{self.name}, {quote(self.text)}"


class _Entry(NamedTuple):
    """A line that is not a header, with the ways to read it."""

    line: Line
    header: Header | None
    cells: tuple[str, str] | None
    splits: dict[int, lines.Split]


class Sheet:
    """Finds the `rows` in some lines, the `rules` that fit their length, and `notes` on both."""

    def __init__(self, content: list[Line], rules: Rules) -> None:
        self.rules = rules
        self.rows: list[Row] = []
        self.titles: list[Line] = []
        self._headers: list[Header] = []
        content = self._with_answers_joined(content)
        numbers = [n for line in content if (n := lines.row_number(line.text)) is not None]
        self._numbered = len(numbers) > 1 and numbers[0] <= 1
        self._numbered &= all(after == before + 1 for before, after in pairwise(numbers))
        entries = self._entries(content)
        self.rules = with_usual_length(rules, map(self._length, entries))
        for entry in entries:
            with located(entry.line.place):
                self._take(entry)
            check_row_count(len(self.rows))

    @property
    def notes(self) -> list[str]:
        notes = [printable(header.describe()) for header in dict.fromkeys(self._headers)]
        if self.titles:
            names = [line.name for line in self.titles]
            shown = names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"]
            notes.append(f"no clue on {listed(shown)}")
        return notes

    def _with_answers_joined(self, content: list[Line]) -> list[Line]:
        """Lock puzzles often put the sentence on the line below its guess."""
        joined: list[Line] = []
        for line in content:
            after_guess = joined and is_spelled_right(
                symbols_in(joined[-1].text, self.rules), self.rules
            )
            said = after_guess and read_answer(line.text, self.rules.pegs)
            if said and said.form in (Form.LABELS, Form.SENTENCE):
                joined[-1] = Line(joined[-1].name, f"{joined[-1].text} {line.text}")
            else:
                joined.append(line)
        return joined

    def _entries(self, content: list[Line]) -> list[_Entry]:
        entries, readable = [], 0
        header = None
        for line in content:
            splits = lines.splits(line.text, self.rules, self._numbered)
            readable += bool(splits)
            check_row_count(readable)
            with located(line.place):
                if not splits and (found := read_header(line.text)):
                    header = found
                    self._headers.append(found)
                else:
                    entries.append(_Entry(line, header, header and header.split(line.text), splits))
        return entries

    def _length(self, entry: _Entry) -> int:
        if entry.cells:
            return len(symbols_in(entry.cells[0], self.rules))
        return lines.likeliest(entry.splits, self.rules)

    def _take(self, entry: _Entry) -> None:
        found = self._guess_and_answer(entry)
        if found is None:
            self.titles.append(entry.line)
            return
        guess, said = found
        if said.form is Form.PAIR:
            said = self._in_stated_order(said, entry)
        self.rows.append(Row(entry.line.place, guess, said))

    def _guess_and_answer(self, entry: _Entry) -> tuple[str, Said] | None:
        pegs, text = self.rules.pegs, entry.line.text
        if entry.cells and (said := read_answer(entry.cells[1], pegs)):
            is_aligned = entry.header and entry.header.delimiter not in DELIMITERS
            if not is_aligned or len(symbols_in(entry.cells[0], self.rules)) == pegs:
                return entry.cells[0], said
        if pegs in entry.splits and not (entry.cells and not entry.cells[1]):
            split = entry.splits[pegs]
            # "1 2 3 1 0" is a short guess, not the guess 1231 with a lone 0.
            if (
                split.said.form is not Form.NUMBER
                or not self.rules.whites
                or pegs - 1 not in (entry.splits)
            ):
                return split
            return entry.splits[pegs - 1]
        if entry.cells and is_spelled_right(symbols_in(entry.cells[0], self.rules), self.rules):
            return entry.cells[0], require_answer(entry.cells[1], pegs)
        faulty = lines.faulty_split(text, self.rules, self._numbered)
        if faulty is None:
            return None
        guess, answer = faulty
        if said := read_answer(answer, pegs):
            if len(symbols_in(guess, self.rules)) != pegs or not is_spelled_right(
                symbols_in(guess, self.rules), self.rules
            ):
                return guess, said  # refused once the other guesses can shape the advice
        elif re.search(r"\w", answer) or not read_answer(guess, pegs) or guess.isdecimal():
            try:
                require_answer(answer, pegs)
            except InputError as error:
                raise InputError(f"{error}, or start the line with # if it is no clue") from None
        raise InputError('cannot read this row; write a guess and its answer, like "1234 1b 2w"')

    def _in_stated_order(self, said: Said, entry: _Entry) -> Said:
        """Two bare numbers are black then white, unless the text above them says otherwise."""
        if entry.header and len(entry.header.labels) == 2:
            first, second = entry.header.labels
            labelled = require_answer(f"{said.exact} {first} {said.near} {second}", self.rules.pegs)
            return replace(labelled, form=Form.LABELS)
        for title in self.titles[-5:]:
            if labels_in(title.text)[:2] in (["white", "black"], ["white", "b"]):
                raise AmbiguousError(
                    f"{title.name} names white before black, so the order of the two numbers is "
                    f"open; {_NAME_THE_COLUMNS}"
                )
        if self.titles and not self.rows and self._heads_columns(self.titles[-1], entry.line):
            raise AmbiguousError(
                f"the headings on {self.titles[-1].name} are not known; {_NAME_THE_COLUMNS}"
            )
        return said

    @staticmethod
    def _heads_columns(title: Line, row: Line) -> bool:
        def filled(line: Line, delimiter: str) -> int:
            return sum(map(bool, split_cells(line.text, delimiter)))

        return any(filled(title, mark) == filled(row, mark) > 2 for mark in DELIMITERS)
