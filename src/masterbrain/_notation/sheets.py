"""Clues written one to a line, among titles and headers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._errors import (
    AmbiguousError,
    InputError,
    LimitError,
    listed,
    located,
    printable,
    quote,
)
from masterbrain._notation import lines
from masterbrain._notation.answers import Form, Said, read_answer
from masterbrain._notation.faults import diagnose, is_summary
from masterbrain._notation.guesses import is_code, is_spelled_right, symbols_in
from masterbrain._notation.rows import Row, check_row_count, require_answer, with_usual_length
from masterbrain._notation.tables import (
    DELIMITERS,
    Header,
    heads_columns,
    labels_in,
    read_header,
)

_NAME_THE_COLUMNS = 'head the columns "guess, black, white" in their order, or label each count'
_LONGEST_LINE = 2000
_MAX_TITLES = 50
_SAMPLE = 20  # rows enough to settle the layout, or to advise on a wrong guess


class Line(NamedTuple):
    name: str
    text: str

    @property
    def place(self) -> str:
        return f"{self.name}, {quote(self.text)}"


class _Entry(NamedTuple):
    """A line that is not a header, with its guess and answer if the header above finds them."""

    line: Line
    header: Header | None
    cells: tuple[str, str] | None


class Sheet:
    """Finds the `rows` in some lines, the `rules` that fit their length, and `notes` on both."""

    def __init__(self, content: list[Line], rules: Rules, comments: Sequence[Line] = ()) -> None:
        self.rules = rules
        self.rows: list[Row] = []
        self.titles: list[Line] = []
        self._comments = comments
        self._headers: dict[Header, None] = {}
        self._wrong_guesses = 0
        for line in content:
            if len(line.text.strip(lines.EDGE)) > _LONGEST_LINE:
                raise LimitError(
                    f"{line.place}: the line is over the limit of {_LONGEST_LINE} characters; "
                    "write one clue to a line"
                )
        self._numbered = False
        content = self._with_answers_joined(content)
        self._numbered = self._is_numbered(content)
        lengths = filter(None, map(self._length, islice(self._entries(content), 4 * _SAMPLE)))
        self.rules = with_usual_length(rules, islice(lengths, _SAMPLE))
        for entry in self._entries(content):
            with located(entry.line.place):
                self._take(entry)
            check_row_count(len(self.rows))
            if self._wrong_guesses > _SAMPLE:
                break  # the first of them will be refused

    @property
    def notes(self) -> list[str]:
        notes = [printable(header.describe()) for header in self._headers]
        if self.titles:
            names = [line.name for line in self.titles]
            shown = names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"]
            notes.append(f"no clue on {listed(shown)}")
        return notes

    def _with_answers_joined(self, content: list[Line]) -> list[Line]:
        """An answer may stand on the line below its guess, or on two: black, then white."""
        joined: list[Line] = []
        room = 0  # how many more lines of answer the last line can take
        for line in content:
            answer = lines.without_link(line.text)
            said = read_answer(answer, self.rules.pegs) if room else None
            is_next = said and (room == 2 or said.form in (Form.LABELS, Form.SENTENCE))
            if is_next and not self._is_bare_guess(line.text) and not self._is_a_clue(line):
                joined[-1] = Line(joined[-1].name, f"{joined[-1].text.rstrip()}, {answer}")
                room -= 1
            else:
                joined.append(line)
                room = 2 if self._is_bare_guess(line.text) else 0
        return joined

    def _is_a_clue(self, line: Line) -> bool:
        return any(split.pegs > 2 for split in self._splits(line).values())

    def _is_bare_guess(self, text: str) -> bool:
        body = lines.bodies(text, self.rules, False)[0]
        symbols = symbols_in(body, self.rules)
        fits = len(symbols) > 2 if self.rules.pegs_from_clues else len(symbols) == self.rules.pegs
        return fits and is_spelled_right(symbols, self.rules) and not body.endswith(("-", "+"))

    def _is_numbered(self, content: list[Line]) -> bool:
        """Whether the rows start with bare numbers that count up and are not their first pegs."""
        found = [(n, line) for line in content if (n := lines.row_number(line.text)) is not None]
        numbers = [number for number, _ in found]
        if len(numbers) < 2 or numbers[0] > 1 or any(b != a + 1 for a, b in pairwise(numbers)):
            return False

        def whole_rows(numbered: bool) -> int:
            length = range(self.rules.pegs, self.rules.pegs + 1)
            return sum(
                lines.is_whole(split, self.rules)
                for _, line in found[:_SAMPLE]
                for split in lines.splits(line.text, self.rules, numbered, length).values()
            )

        return whole_rows(True) >= whole_rows(False)

    def _entries(self, content: list[Line]) -> Iterator[_Entry]:
        header = None
        for line, below in zip_longest(content, content[1:]):
            with located(line.place):
                found = self._header(line, below)
                cells = header.split(line.text, self.rules) if header and not found else None
            if found:
                header, self._headers[found] = found, None
            else:
                yield _Entry(line, header, cells)

    def _header(self, line: Line, below: Line | None) -> Header | None:
        header = read_header(line.text)
        if header is None or not self._is_a_clue(line):
            return header
        # "1,2,3,4,black,white" is a header above counts, and else a guess with two key pegs.
        is_above_counts = below and re.search(r"[0-9]\W+[0-9]\W*$", below.text[-20:])
        return header if is_above_counts and len(header.guess_columns) > 2 else None

    def _splits(self, line: Line) -> dict[int, lines.Split]:
        pegs = self.rules.pegs
        lengths = (
            range(1, MAX_PEGS + 1) if self.rules.pegs_from_clues else range(pegs - 1, pegs + 1)
        )
        return lines.splits(line.text, self.rules, self._numbered, lengths)

    def _length(self, entry: _Entry) -> int:
        if entry.cells:
            return len(symbols_in(entry.cells[0], self.rules))
        return lines.likeliest(self._splits(entry.line), self.rules)

    def _take(self, entry: _Entry) -> None:
        if entry.cells == ("", "") and re.fullmatch(r"\W*[0-9]{1,2}\W*", entry.line.text):
            return  # a numbered row of the table that was never played
        found = self._from_cells(entry) or self._from_text(entry)
        if found is None:
            self.titles.append(entry.line)
            if len(self.titles) > _MAX_TITLES:
                raise InputError(
                    f"over {_MAX_TITLES} lines hold no clue; if this is the right file, "
                    "start them with #"
                )
            return
        guess, said = found
        if said.form is Form.PAIR:
            said = self._in_stated_order(said, entry)
        self._wrong_guesses += not is_code(guess, self.rules)
        self.rows.append(Row(entry.line.place, guess, said))

    def _from_cells(self, entry: _Entry) -> tuple[str, Said] | None:
        if not entry.header or not entry.cells or is_summary(entry.line.text):
            return None
        guess, answer = entry.cells
        # Spaces also part the pegs of a guess and the words of a title.
        is_sure = entry.header.delimiter in DELIMITERS
        if (said := read_answer(answer, self.rules.pegs)) and is_sure:
            return guess, said
        if is_code(guess, self.rules) or (is_sure and guess and answer):
            return guess, said or require_answer(answer, self.rules.pegs)
        return None

    def _from_text(self, entry: _Entry) -> tuple[str, Said] | None:
        found = self._splits(entry.line)
        if split := found.get(self.rules.pegs):
            if split.said.form is Form.NUMBER and scoring_of(self.rules).has_whites:
                # "1 2 3 1 0" is a short guess, not the guess 1231 with a lone 0.
                split = found.get(split.pegs - 1, split)
            return split.guess, split.said
        return diagnose(entry.line.text, self.rules, self._numbered)

    def _in_stated_order(self, said: Said, entry: _Entry) -> Said:
        """Two bare numbers are black then white, unless the text above them says otherwise."""
        if entry.header and len(entry.header.labels) == 2:
            first, second = entry.header.labels
            labelled = require_answer(f"{said.exact} {first} {said.near} {second}", self.rules.pegs)
            return replace(labelled, form=Form.LABELS)
        if remark := self._white_first:
            raise AmbiguousError(
                f"{remark.name} names white before black, so the order of the two numbers is "
                f"open; {_NAME_THE_COLUMNS}"
            )
        if self.titles and not self.rows and heads_columns(self.titles[-1].text, entry.line.text):
            raise AmbiguousError(
                f"the headings on {self.titles[-1].name} are not known; {_NAME_THE_COLUMNS}"
            )
        return said

    @cached_property
    def _white_first(self) -> Line | None:
        """The title or comment that puts white first, if there is one."""
        for remark in [*self.titles, *self._comments[:_MAX_TITLES]]:
            labels = labels_in(remark.text)
            said_so = len(labels) > 1 or re.search(r"(?i)\bfirst\b", remark.text)
            if labels[:1] == ["white"] and said_so:
                return remark
        return None
