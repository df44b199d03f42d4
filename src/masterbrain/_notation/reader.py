"""The one reader of clue files."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from masterbrain._core.codes import Clue
from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules, Settings, amended, rules_from, spell
from masterbrain._errors import InputError, LimitError, located, quote
from masterbrain._notation.lines import is_blank, split_comment
from masterbrain._notation.lists import read_json, read_two_lists
from masterbrain._notation.rows import Reading, Row, check_row_count, read_rows
from masterbrain._notation.settings import read_rule_line
from masterbrain._notation.sheets import Line, Sheet
from masterbrain._notation.text import decode
from masterbrain._notation.values import rows_from_pairs

PUZZLE_HEADING = "# Masterbrain puzzle:"
_MAX_LINES = 10 * MAX_ROWS


def read_clues(text: str | bytes, **rules: Any) -> tuple[list[tuple[str, Feedback | None]], Rules]:
    """Read the content of a clue file as `(clues, rules)`, ready for `count` or `solve`.

    The keywords are `game` and those of `Rules`. They win over the file's own rule lines.
    """
    if not isinstance(text, str | bytes):
        raise InputError(f"read_clues takes the text or bytes of a file, not {quote(text)}")
    reading = read(text, rules)
    clues = [(spell(guess, reading.rules), feedback) for guess, feedback in reading.clues]
    return clues, reading.rules


def read(
    data: str | bytes,
    options: Settings,
    extra_rows: Sequence[str] = (),
    usual: Settings | None = None,
) -> Reading:
    """The clues in a file and in `extra_rows`, under the file's rules overridden by `options`.

    The `usual` rules hold unless the file names another board, and their lies hold even then.
    """
    text = decode(data)
    if (puzzles := text.count(PUZZLE_HEADING)) > 1:
        raise InputError(f"this holds {puzzles} puzzles; give one at a time")
    check_row_count(len(extra_rows))
    extra = [Line(f"clue {n}", decode(row)) for n, row in enumerate(extra_rows, 1)]
    pairs: list[Any] | None
    content: list[Line] = []
    comments: list[Line] = []
    if document := read_json(text):
        pairs, settings = document
    else:
        content, comments, settings = _sorted_lines(text)
        pairs = read_two_lists("\n".join(line.text for line in content))
    has_board = settings.keys() & {"game", "pegs", "symbols"}
    kept = {key: value for key, value in (usual or {}).items() if key == "lies" or not has_board}
    rules = rules_from(kept | settings | options)
    rows: list[Row] = []
    if pairs is not None:
        (rows, rules), content = rows_from_pairs(pairs, rules), []
    sheet = Sheet(content + extra, rules, comments)
    for line in sheet.titles:
        if line in extra or not sheet.rows:
            raise InputError(f'{line.place}: found no clue; write one like "1234 1b 2w"')
    check_row_count(len(rows + sheet.rows))
    return read_rows(rows + sheet.rows, sheet.rules, sheet.notes)


def read_row(text: str, rules: Rules) -> Clue:
    """One row on its own, as typed at a prompt."""
    sheet = Sheet([Line("the row", text)], amended(rules), [])
    if len(sheet.rows) != 1:
        raise InputError(f'found no row in {quote(text)}; write one like "1234 1b 2w"')
    return read_rows(sheet.rows, rules).clues[0]


def _sorted_lines(text: str) -> tuple[list[Line], list[Line], Settings]:
    """The lines that may hold clues, the lines that are comments, and what the rule lines set."""
    content: list[Line] = []
    comments: list[Line] = []
    settings: Settings = {}
    for count, line in enumerate(_records(text)):
        if count == _MAX_LINES:
            raise LimitError(f"there are over {_MAX_LINES:,} lines; the limit is {MAX_ROWS} rows")
        kept, comment = split_comment(line.text)
        if is_blank(kept):
            if comment:
                comments.append(Line(line.name, comment))
            continue
        line = Line(line.name, kept)
        with located(line.place):
            found = read_rule_line(kept)
            for key, value in (found or {}).items():
                if settings.setdefault(key, value) != value:
                    raise InputError(f"an earlier line sets {key} differently; remove one of them")
        if found is None:
            content.append(line)
    return content, comments, settings


def _records(text: str) -> Iterator[Line]:
    """The lines that are not empty. A quoted cell of a spreadsheet may run over two of them."""
    rows = text.split("\n")
    for index, row in enumerate(rows):
        if not row.strip(" \t,;"):
            continue
        opens_a_cell = row.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^"#]*$', row)
        below = rows[index + 1] if opens_a_cell and index + 1 < len(rows) else ""
        if re.match(r'[^"]*"(?:[,;\t]|$)', below):
            rows[index + 1] = f"{row} {below}"
        else:
            yield Line(f"line {index + 1}", row)
