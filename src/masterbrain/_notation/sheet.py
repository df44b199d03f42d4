"""Sorts the lines of a file into rows, remarks and titles. Any other line is refused."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from masterbrain._core.rules import Rules, Settings
from masterbrain._errors import AmbiguousError, InputError, located, plural, printable
from masterbrain._notation import remarks
from masterbrain._notation.answers import Form, Said, read_answer, require_answer, with_marks
from masterbrain._notation.faults import OR_COMMENT, faulty_row, refuse_a_clue
from masterbrain._notation.guesses import is_code, symbols_in
from masterbrain._notation.layout import layout_of
from masterbrain._notation.reading import Line, Row, check_row_count, states_a_board
from masterbrain._notation.sentences import read_sentence
from masterbrain._notation.settings import merge
from masterbrain._notation.tables import DELIMITERS, Header, heads_columns, labels_in, read_header

_NAME_THE_COLUMNS = 'head the columns "guess, black, white" in their order, or label each count'
_MAX_TITLES = 50


class Sheet:
    """Finds the `rows` in some lines, the `titles` among them, and the `settings` that they say."""

    def __init__(
        self, lines: list[Line], rules: Rules, stated: Settings, comments: Sequence[Line] = ()
    ) -> None:
        self.rows: list[Row] = []
        self.titles: list[Line] = []
        self.settings: Settings = {}
        self._rules, self._comments = rules, comments
        self._marks: Mapping[str, str] = stated.get("marks", {})
        self._headers: dict[Line, Header | None] = {}  # the one in force on each line
        self._cells: dict[Line, tuple[str, str]] = {}
        self._harmless: set[Line] = set()
        self._counts: list[Line] = []
        free, has_symbols = self._outside_tables(lines), states_a_board(stated)
        has_pegs = "pegs" in stated or (has_symbols and not rules.pegs_from_clues)
        self._layout = layout_of(free, self._marks, rules, symbols=has_symbols, pegs=has_pegs)
        for line in sorted([*self._layout.lines, *self._cells, *self._harmless]):
            with located(line.place):
                self._take(line)
            check_row_count(len(self.rows))
        for line in self._counts:
            if int(line.text) != len(self.rows):
                raise InputError(
                    f"{line.place}: this looks like the number of rows, but the file has "
                    f"{plural(len(self.rows), 'row')}; correct it, or remove it"
                )

    @property
    def notes(self) -> list[str]:
        headers = dict.fromkeys(filter(None, self._headers.values()))
        marks = [f"{mark} as {kind}" for kind, mark in self._marks.items()]
        return list(map(printable, [*marks, *(header.describe() for header in headers)]))

    def _outside_tables(self, lines: list[Line]) -> list[Line]:
        """Takes out headers, the rows that they lay out, headings and the meanings of marks."""
        free, header = [], None
        for line, below in zip_longest(lines, lines[1:]):
            with located(line.place):
                if found := read_header(line.text, below.text if below else "", self._marks):
                    header = found
                    continue
                self._headers[line], text = header, remarks.without_dates(line.text)
                cells = header and header.split(line.text, self._rules)
                if remarks.is_heading(text, self._rules.pegs):
                    self._harmless.add(line)
                elif header and cells and self._is_in_table(header, *cells):
                    self._cells[line] = cells
                elif self._rules.pegs > 1 and (meanings := remarks.read_legend(text)) is not None:
                    self._marks = {**meanings, **self._marks}
                    self._harmless.add(line)
                else:
                    free.append(replace(line, text=text))
        return free

    def _is_in_table(self, header: Header, guess: str, answer: str) -> bool:
        if header.delimiter in DELIMITERS:
            return bool(answer and (guess or read_answer(answer, self._rules.pegs)))
        # Spaces also part the pegs of a guess and the words of a title.
        return is_code(guess, self._rules) or (guess.isdecimal() and len(guess) > 2)

    def _take(self, line: Line) -> None:
        if line in self._cells:
            guess, answer = self._cells[line]
            pegs = tuple(symbols_in(guess, self._rules))
            answer = with_marks(answer, self._marks)
            self._add(line, pegs, require_answer(answer, len(pegs) or self._rules.pegs))
        elif split := self._layout.rows.get(line):
            self._add(line, split.pegs, split.said)
        elif line in self._harmless or not self._is_understood(line):
            self.titles.append(line)
            if len(self.titles) > _MAX_TITLES:
                raise InputError(
                    f"over {_MAX_TITLES} lines hold no clue; if this is the right file, "
                    "start them with #"
                )

    def _add(self, line: Line, pegs: tuple[str, ...], said: Said) -> None:
        if said.form is Form.PAIR:
            said = self._in_stated_order(said, line)
        self.rows.append(Row(line.place, pegs, said))

    def _is_understood(self, line: Line) -> bool:
        """For a line that is no row of the file's layout. False means that it is a title."""
        text, layout = line.text.strip(" \t,;|"), self._layout
        said = read_answer(text, layout.pegs)
        if self._headers[line] and re.fullmatch(r"[0-9]{1,2}[.)]?", text):
            pass  # a numbered row of the table that was never played
        elif re.fullmatch("[0-9]{1,2}", text) and not self.rows and layout.pegs > 2:
            self._counts.append(replace(line, text=text))
        elif said and said.form is Form.WIN:
            return bool(self.rows) and self._take_win(self.rows.pop())
        elif settings := read_sentence(text, layout.pegs):
            merge(self.settings, settings)
        elif guess := self._unmarked_guess(text):
            self._add(line, guess, Said(Form.NO_PEGS, 0, 0))
        elif not layout.grammar.starts_a_row(text, layout.pegs) and (
            split := faulty_row(text, layout)
        ):
            self._add(line, split.pegs, split.said)  # to be refused once the board is known
        else:
            if re.match(r"(?i)(?:the|it|all|no|each|every|there)\b[^:]*$", text):
                remarks.refuse_a_rule(text)
            refuse_a_clue(text, layout, not self.rows)
            remarks.refuse_a_rule(text)
            return False
        return True

    def _unmarked_guess(self, text: str) -> tuple[str, ...] | None:
        """Where a file names its own marks and draws them one by one, no mark means no peg."""
        layout = self._layout
        forms = {row.said.form for row in layout.rows.values()} - {Form.WIN}
        is_drawn = len(self._marks) == 2 and forms == {Form.KEY_PEGS}
        splits = layout.grammar.splits(f"{text} none") if is_drawn and text[-1:] != "?" else ()
        plain = (s for s in splits if s.said.form is Form.NO_PEGS and s.filler <= layout.filler)
        return next((s.pegs for s in plain if len(s.pegs) == layout.pegs and s.cost < 0.5), None)

    def _take_win(self, row: Row) -> bool:
        if not row.said.is_win and len(row.guess) not in (row.said.exact, row.said.letter_b):
            raise InputError("the row above is no win; add the winning guess", fixes=OR_COMMENT)
        self.rows.append(row._replace(said=replace(row.said, is_win=True)))
        return True

    def _in_stated_order(self, said: Said, line: Line) -> Said:
        """Two bare numbers are black then white, unless the text above them says otherwise."""
        if (header := self._headers[line]) and len(header.labels) == 2:
            first, second = header.labels
            labelled = require_answer(
                f"{said.exact} {first} {said.near} {second}", self._rules.pegs
            )
            return replace(labelled, form=Form.LABELS)
        if remark := self._white_first:
            raise AmbiguousError(
                f"line {remark.number} names white before black, so the order of the two numbers "
                f"is open; {_NAME_THE_COLUMNS}"
            )
        if self.titles and not self.rows and heads_columns(self.titles[-1].text, line.text):
            raise AmbiguousError(
                f"the headings on line {self.titles[-1].number} are not known; {_NAME_THE_COLUMNS}"
            )
        return said

    @cached_property
    def _white_first(self) -> Line | None:
        for remark in [*self.titles, *self._comments[:_MAX_TITLES]]:
            labels = labels_in(remark.text)
            if labels[:1] == ["white"] and (labels[1:] or re.search(r"(?i)\bfirst\b", remark.text)):
                return remark
        return None
