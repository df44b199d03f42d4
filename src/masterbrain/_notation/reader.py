"""The one reader of clue files. It splits a file by its format, and only then chooses the board."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rule_values import first_symbols
from masterbrain._core.rules import RULES, Rules, Settings, spell
from masterbrain._errors import InputError, LimitError, listed, located, quote
from masterbrain._notation.board import read_on_any_board, rules_stated
from masterbrain._notation.lists import read_json, read_two_lists
from masterbrain._notation.reading import Line, Reading, Row, check_row_count
from masterbrain._notation.settings import merge, read_marks, read_rule_line
from masterbrain._notation.sheet import Sheet
from masterbrain._notation.tables import read_header
from masterbrain._notation.text import decode
from masterbrain._notation.values import ReadClues, rows_from_pairs

PUZZLE_HEADING = "# Masterbrain puzzle:"
_MAX_LINES = 10 * MAX_ROWS
_LONGEST_LINE = 2000
_LINES_IN_A_CELL = 50
_BLANK = r"""[-\s,;|"=_*:+~─━═┌┐└┘├┤┬┴┼╭╮╰╯]*|```\w*|sep=."""
# Where # numbers a row, heads a column, or is a spreadsheet's error in the first cell.
_NUMBERED = (
    r"(?i)\s*+(?:[^\d#]*\b(?:guess|row|turn|try|move|round|attempt|clue|hint|number) ?"
    r"(?:# (?=[0-9]{1,3} ?[?:]))?)?(?:#|(?<=# ))[0-9]{1,3}(?:[.):]\s*|\s+)(?=\S)"
)
_NO_COMMENT = (
    r"\s*+(?:#\s*[,;|\t]\s*[^\W\d]|#\s+(?i:guess)\s+\w+\s+\w+\s*$|\|"
    r"|#(?:N/A|[A-Z/0]{3,6}[!?]|#{3,}[,;\t]))"
)


def read_clues(text: str | bytes, **rules: Any) -> tuple[list[tuple[str, Feedback | None]], Rules]:
    """Read the content of a clue file as `(clues, rules)`, ready for `count` or `solve`.

    The keywords are `game`, `colors` and those of `Rules`. They win over the file's own rule lines.
    The trusted rows and the conditions in the file travel with the list of clues.
    """
    if not isinstance(text, str | bytes):
        raise InputError(f"read_clues takes the text or bytes of a file, not {quote(text)}")
    names = ["game", "colors", *RULES]
    for name in rules.keys() - names:
        raise InputError(f"there is no rule {quote(name)}; choose {listed(names, 'or')}")
    if "colors" in rules:
        if "symbols" in rules:
            raise InputError("colors and symbols both choose the symbols; give one of them")
        rules["symbols"] = first_symbols(rules.pop("colors"))
    reading = read(text, rules)
    clues = ReadClues((spell(guess, reading.rules), said) for guess, said in reading.clues)
    clues.facts = reading.facts
    return clues, reading.rules


def read(
    data: str | bytes,
    options: Settings,
    extra_rows: Sequence[str] = (),
    usual: Settings | None = None,
    *,
    lenient: bool = False,
) -> Reading:
    """The clues in a file and in `extra_rows`, under the file's rules overridden by `options`.

    The `usual` rules hold unless the file names another board, and their lies hold even then. With
    `lenient`, an unstated board comes from the clues, and an answer need not be well formed.
    """
    text = decode(data)
    if (puzzles := text.count(PUZZLE_HEADING)) > 1:
        raise InputError(f"this holds {puzzles} puzzles; give one at a time")
    check_row_count(len(extra_rows))
    extra = [Line(True, number, decode(row)) for number, row in enumerate(extra_rows, 1)]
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
    stated = merge(kept | settings, options, overrides=True)
    rules, rows = rules_stated(stated), list[Row]()
    if pairs is not None:
        rows, content = rows_from_pairs(pairs, rules, stated.get("marks", {})), []
    for line in content + extra:
        if len(line.text.strip(" \t,;|")) > _LONGEST_LINE:
            limit = f"the line is over the limit of {_LONGEST_LINE} characters"
            raise LimitError(f"{line.place}: {limit}; write one clue to a line")
    sheet = Sheet(content + extra, rules, stated, comments)
    for line in sheet.titles:
        if line.is_extra or not sheet.rows:
            raise InputError(f'{line.place}: found no clue; write one like "1234 1b 2w"')
    check_row_count(len(rows + sheet.rows))
    words = text if document else "\n".join(line.text for line in content + extra)
    stated = merge(merge(kept | sheet.settings, settings, overrides=True), options, overrides=True)
    if "symbols" in sheet.settings and any(len(row.guess) != rules.pegs for row in sheet.rows):
        stated.setdefault("game", "auto")  # "digits 1 to 6" says nothing of the length
    reading = read_on_any_board(rows + sheet.rows, stated, words, lenient)
    written = text.split("\n")
    skipped = [
        replace(line, text=written[line.number - 1].strip()) for line in sheet.titles + comments
    ]
    more: dict[str, Any] = {
        "notes": (*reading.notes, *sheet.notes),
        "skipped": tuple(sorted(skipped)),
    }
    return replace(reading, likelier=reading.likelier and replace(reading.likelier, **more), **more)


def _sorted_lines(text: str) -> tuple[list[Line], list[Line], Settings]:
    """The lines that may hold clues, the lines that are comments, and what the rule lines set."""
    content: list[Line] = []
    comments: list[Line] = []
    settings: Settings = {}
    columns = ""  # the delimiter of a table, in whose cells # is text
    for count, line in enumerate(_records(text)):
        if count == _MAX_LINES:
            raise LimitError(f"there are over {_MAX_LINES:,} lines; the limit is {MAX_ROWS} rows")
        marks = "".join(settings.get("marks", {}).values())
        kept, comment = _split_comment(line.text, columns, marks)
        is_marks = kept.strip() and not kept.strip(marks + " ")
        if re.fullmatch(_BLANK, kept.strip()) and not is_marks:
            comments += [replace(line, text=comment)] if comment else []
            continue
        with located(line.place):
            found = read_marks(line.text) or read_marks(kept) or read_rule_line(kept)
            merge(settings, found or {})
            if found is None:
                content.append(replace(line, text=kept))
                header = "#" in text and not columns and read_header(kept, "", {})
                columns = header.delimiter.strip() if header else columns
    return content, comments, settings


def _split_comment(line: str, columns: str, marks: str) -> tuple[str, str]:
    """`#` and `//` start a comment, unless they are in a cell or are one of the file's marks."""
    if ("#" not in line and "//" not in line) or re.match(_NO_COMMENT, line):
        return line, ""
    numbered = re.match(_NUMBERED, line)
    pattern = re.compile(
        r'(?<![^,;\t])"(?:[^"]|"")*"(?=[,;\t]|$)|((?<!\S)(?:#(?!\s*[|,;\t])|//)|^#)'
    )
    for mark in pattern.finditer(line, numbered.end() if numbered else 0):
        before, after = line[: mark.start()], line[mark.end() :]
        in_a_cell = (
            columns
            and columns in after
            and not re.search(rf"[0-9]\s*{re.escape(columns)}.*[0-9]\s*$", before)
        )
        if mark[1] and not (before.strip() and (in_a_cell or mark[1][0] in marks)):
            return before, after
    return line, ""


def _records(text: str) -> Iterator[Line]:
    """The lines that are not empty. A quoted cell of a spreadsheet may run over several."""
    rows, taken = text.split("\n"), 0
    for index, row in enumerate(rows):
        if index < taken or not row.strip(" \t,;"):
            continue
        taken = index + 1
        for delimiter in ",;\t" if row.count('"') % 2 and not row.startswith("#") else "":
            reader = csv.reader(
                rows[index : index + _LINES_IN_A_CELL], delimiter=delimiter, strict=True
            )
            with suppress(csv.Error):
                if len(next(reader)) > 1:
                    taken = max(taken, index + reader.line_num)
        yield Line(False, index + 1, " ".join(rows[index:taken]))
