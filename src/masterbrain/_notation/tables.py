"""Tables with a header: spreadsheet exports, Markdown and columns lined up with spaces."""

import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from masterbrain._core.palette import COLOR_NAMES
from masterbrain._core.rules import Rules, alphabet_of, scoring_of
from masterbrain._errors import AmbiguousError, InputError
from masterbrain._notation import vocabulary
from masterbrain._notation.answers import with_marks, words_of
from masterbrain._notation.vocabulary import Tag

DELIMITERS = "|\t;,"


class Role(Enum):
    GUESS = auto()
    MAYBE_GUESS = auto()
    PEG = auto()
    FEEDBACK = auto()
    OTHER = auto()


_HEADINGS = {
    Role.GUESS: vocabulary.GUESS_HEADING,
    Role.MAYBE_GUESS: vocabulary.MAYBE_GUESS_HEADING,
    Role.PEG: vocabulary.PEG_HEADING,
    Role.FEEDBACK: vocabulary.FEEDBACK_HEADING,
}
_LABELS = {
    Tag.EXACT: "black",
    Tag.NEAR: "white",
    Tag.LETTER_B: "b",
    Tag.RIGHT: "correct",
    Tag.COLOUR: "correct colour",
}
_SIGNS = {"+": "black", "-": "white"}


@dataclass(frozen=True)
class Header:
    """Which columns hold the guess and the answer. A delimiter of " " means any white space."""

    delimiter: str
    names: tuple[str, ...]
    guess_columns: tuple[int, ...]
    answer_columns: tuple[int, ...]
    labels: tuple[str, ...]  # what the numbers of an answer count, in their order

    def describe(self) -> str:
        used = sorted({*self.guess_columns, *self.answer_columns})
        return "columns " + ", ".join(self.names[column] for column in used)

    def split(self, line: str, rules: Rules) -> tuple[str, str] | None:
        """The guess and the answer, or None if the line is not laid out like the header."""
        cells = split_cells(line, self.delimiter)
        needed = max(self.guess_columns + self.answer_columns) + 1
        if self.delimiter == " " and len(cells) != len(self.names):
            return None
        if len(cells) < 2 or len(cells) < needed - 1 or any(cells[len(self.names) :]):
            return None
        cells = [_without_spreadsheet_marks(cell) for cell in cells] + [""]
        guess = " ".join(cells[column] for column in self.guess_columns).strip()
        if not alphabet_of(rules).separator and re.fullmatch(
            r"[0-9]{1,3}(?:[,.' ][0-9]{3})+", guess
        ):
            guess = re.sub("[^0-9]", "", guess)  # shown with thousands separators
        answers = [cells[column] for column in self.answer_columns]
        # With whites in the game, one count is half an answer whatever its heading.
        if len(answers) == 1 and (len(self.labels) != 1 or scoring_of(rules).has_whites):
            return guess, answers[0]
        if "?" in answers:
            return guess, "?"
        if any(answers) and not all(answers):
            raise InputError("a count is missing; write 0 in its column if there were no such pegs")
        counts = zip((re.sub(",00?$", "", cell) for cell in answers), self.labels, strict=True)
        return guess, ", ".join(
            f"{count} {label}" if count.isdecimal() else count for count, label in counts if count
        )


def split_cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if delimiter == "  ":
        return re.split(" {2,}", line.strip())
    if delimiter == "|":
        line = line.strip().removeprefix("|")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]
    return [cell.strip(" \t*`") for cell in cells]


def _without_spreadsheet_marks(cell: str) -> str:
    """Spreadsheets write 3 as 3.0, and keep a leading zero with ="012" or '012."""
    return re.sub(r"""^="(.*)"$|^'(.*?)'?$|^([0-9]+)\.00?$""", r"\1\2\3", cell)


def labels_in(text: str) -> list[str]:
    """The kinds of peg that a heading or title names, in order."""
    if text in _SIGNS:
        return [_SIGNS[text]]
    text = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text[:200])  # numBlack
    if whole := words_of(re.sub(r"(?i)#|_|\b(?:no|num|number) of\b|\bnum\b|\bn(?=_)", " ", text)):
        tags = [] if any(isinstance(word, int) for word in whole) else whole
    else:
        words = re.findall(r"[^\W\d_]{2,}|(?<=[(/,])\w(?=[)/,])", text)
        tags = [tag for word in words for tag in words_of(word) or [] if tag is not Tag.RIGHT]
    if Tag.EXACT in tags or Tag.NEAR in tags:
        tags = [tag for tag in tags if tag not in (Tag.RIGHT, Tag.COLOUR)]
    return list(dict.fromkeys(_LABELS[tag] for tag in tags if tag in _LABELS))


def read_header(line: str, below: str, marks: Mapping[str, str]) -> Header | None:
    """The header that `line` is, if it is one."""
    if re.search("[0-9]{3}", line) or not re.search(r"[^\W\d_]|[●○⚫⚪]", line):
        return None
    line = line.rstrip(",;\t")
    for delimiter in [*(mark for mark in DELIMITERS if mark in line), "  ", " "]:
        if header := _header(split_cells(line, delimiter), delimiter, marks):
            return None if _is_a_row(line, header, below) else header
    return None


def _is_a_row(line: str, header: Header, below: str) -> bool:
    """Whether a line that has the words of a header is a clue all the same."""
    if len(header.guess_columns) > 2:
        # `1,2,3,4,black,white` is a header above counts, and else a guess with two key pegs.
        is_merged = "" in header.names[1:]
        return not (is_merged or _stands_above_counts(header, below))
    if re.search(r"(?:[\u2500-\U0001ffff] ?){3}", line):
        return True
    if sum(word in COLOR_NAMES for word in re.findall(r"\w+", line.lower())) > 2:
        return header.delimiter not in DELIMITERS or ":" in line
    if header.delimiter != " ":
        return False
    if re.search(r"(?: [^\W\d]\b){4}", line) or (re.match(r"\w+: \w", line) and not header.labels):
        return True  # "Guess R G B Y", and a prompt with its reply
    unread = set(range(len(header.names))) - {*header.guess_columns, *header.answer_columns}
    has_a_code = header.guess_columns[0] + 1 in unread  # as in "Guess RGBY b w"
    return has_a_code and (len(header.names[-1]) == 1 or len(header.labels) < 2)


def _stands_above_counts(header: Header, below: str) -> bool:
    cells = split_cells(below, header.delimiter)
    if len(header.answer_columns) == 1 and header.labels:
        # One column of counts is rarer than a first guess 1 2 3 4 with one word for its answer.
        return len(cells) == len(header.names) and all(map(str.isdecimal, cells))
    return all(
        column < len(cells) and cells[column][:1].isdecimal() for column in header.answer_columns
    )


def heads_columns(title: str, row: str) -> bool:
    """Whether a line that is no known header still seems to name the columns of the row."""

    def filled(line: str, delimiter: str) -> int:
        return sum(map(bool, split_cells(line, delimiter)))

    names_a_guess = title.lower().split()[:1] == ["guess"] and "the" not in title.lower().split()
    marks = DELIMITERS + " " if names_a_guess else DELIMITERS
    return any(filled(title, mark) == filled(row, mark) > 2 for mark in marks)


def _role(name: str) -> Role:
    name = re.sub(r"\(.*\)|:", "", name.lower().replace("_", " ")).strip()
    roles = (role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, name))
    return next(roles, Role.OTHER)


def _roles(names: list[str]) -> list[Role]:
    roles = [_role(name) for name in names]
    for column, name in enumerate(names):
        # A guess may spread over columns headed A, B, C..., or over the gaps in a merged heading.
        if name.upper() == "A":
            run = [cell.upper() == chr(ord("A") + n) for n, cell in enumerate(names[column:])]
        elif roles[column] is Role.GUESS:
            run = [True, *(not cell for cell in names[column + 1 :])]
        else:
            continue
        if False in run and (width := run.index(False)) > 2:
            roles[column : column + width] = [Role.PEG] * width
    return roles


def _has_counts(names: list[str], guess: list[int], answers: list[int], delimiter: str) -> bool:
    """Whether the cells are those of a clue. In a header, numbers only count off the pegs."""
    numbers = [name for name in names if name.isdecimal()]
    if numbers != [str(n) for n in range(1, len(numbers) + 1)] or 0 < len(numbers) < 3:
        return True
    others = answers if delimiter in DELIMITERS else set(range(len(names))) - set(guess)
    return any(re.search("[0-9]", names[column]) for column in others)


def _is_a_sentence(words: list[str], headings: int) -> bool:
    has_grammar = {"the", "is", "are"} & set(map(str.lower, words))
    return bool(has_grammar) or sum(map(str.isalpha, words)) > headings + 2


def _header(names: list[str], delimiter: str, marks: Mapping[str, str]) -> Header | None:
    roles, meant = _roles(names), [with_marks(name, marks) for name in names]

    def columns(role: Role) -> list[int]:
        return [column for column, each in enumerate(roles) if each is role]

    labelled = {c: labels for c in columns(Role.OTHER) if (labels := labels_in(meant[c]))}
    answers = list(labelled) or columns(Role.FEEDBACK)[:1]
    guess = columns(Role.PEG) if len(columns(Role.PEG)) > 1 else []
    guess = guess or columns(Role.GUESS)[-1:] or columns(Role.MAYBE_GUESS)[-1:]
    if not guess and len(labelled) == 2 and len(names) == 3 and delimiter in DELIMITERS:
        guess = [column for column in range(3) if column not in labelled]
    if not guess or not answers or _has_counts(names, guess, answers, delimiter):
        return None
    if delimiter == " " and _is_a_sentence(names, len(guess + answers)):
        return None
    labels = [label for column in answers for label in labels_in(meant[column])]
    if len(answers) > 1 and (len(answers), len(set(labels)), len(labels)) != (2, 2, 2):
        if roles[guess[0]] in (Role.PEG, Role.OTHER) or delimiter == " ":
            return None  # a clue such as "1 2 3 4 black black white"
        raise AmbiguousError("cannot tell which columns to read; name them guess, black and white")
    return Header(delimiter, tuple(names), tuple(guess), tuple(answers), tuple(labels))
