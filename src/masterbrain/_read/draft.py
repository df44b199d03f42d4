"""A draft: the rows of a text that is partly understood. A gap is a row that is not."""

from dataclasses import dataclass, field
from typing import NamedTuple

from masterbrain._core.language.language import Role
from masterbrain._core.rules import Rules, Settings
from masterbrain._errors import AmbiguousError, InputError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable
from masterbrain._read.reading import DOUBTED, Row, Skipped
from masterbrain._read.settings import rule_lines
from masterbrain._results import Hidden

BLANK = "?b ?w"
_BULLS_TITLE = "Bulls and Cows"  # tells the reader the game, as plain rows would not
_LINES_NAMED = 30


class DraftRow(NamedTuple):
    """One row in standard notation. `guess` and `feedback` are None if they are not understood."""

    row: Hidden[Row]
    guess: str | None
    feedback: str | None
    fault: Message | str | None = None  # why the guess is not understood
    meant: str | None = None  # the guess that it may be a typo for

    @property
    def is_gap(self) -> Hidden[bool]:
        return self.guess is None or self.feedback is None

    @property
    def written(self) -> str:
        """The guess, even if it has a typo."""
        pegs = self.row.guess
        return self.guess or ("," if any(len(peg) > 1 for peg in pegs) else "").join(pegs)

    @property
    def answer(self) -> str:
        """The answer's text. In a draft that is read again, an unfilled gap has it as a comment."""
        line, answer = self.row.line, self.row.answer
        return line.text.partition("# ")[2].strip('"') if line and answer == BLANK else answer

    @property
    def line(self) -> int | None:
        return self.row.line.number if self.row.line else None

    @property
    def text(self) -> str:
        return self.row.line.text if self.row.line else str(self.row.place)


@dataclass
class Draft:
    rules: Rules
    rows: list[DraftRow]
    written: Settings = field(default_factory=dict)  # these three as in a `Reading`
    cues: frozenset[Role] = frozenset()
    skipped: tuple[Skipped, ...] = ()

    def advice(self) -> Message:
        gaps = [row for row in self.rows if row.is_gap]
        lines = list(dict.fromkeys(row.line for row in gaps if row.line))
        is_typed = any(each.row.line and each.row.line.is_extra for each in gaps)
        if is_typed or not 0 < len(lines) <= _LINES_NAMED:
            return Message("draft-gaps", n=len(gaps))
        return Message("draft-gaps-in-lines", n=len(lines), lines=lines)

    def clue_file(self) -> str:
        """The draft as a file for the user to complete. Each gap has its text as a comment."""
        doubted = [each.line.text.strip() for each in self.skipped if each.is_doubtful]
        has_blanks = not all(row.feedback for row in self.rows)
        lines = [f"# {Message('draft-instruction' if has_blanks else 'draft-typos', blank=BLANK)}"]
        lines += [_BULLS_TITLE * (Role.BULLS in self.cues), *rule_lines(self.written)]
        lines += [f"{DOUBTED} {line.removeprefix(DOUBTED).strip()}" for line in doubted]
        for row in self.rows:
            line = f"{row.written or '_' * self.rules.pegs} {row.feedback or BLANK}"
            written = row.answer if row.guess else row.text
            remark = "<-" if written == line else f'"{written}"'
            lines.append(f"{line}  # {remark}" if row.is_gap and written else line)
        return "\n".join(map(printable, filter(None, lines)))


class DraftError(InputError):
    """Some row is not understood. The `draft` holds what is, and `first` is that row's error."""

    draft: Draft
    first: InputError


class _AmbiguousDraftError(DraftError, AmbiguousError):
    pass


def with_draft(error: InputError, draft: Draft) -> DraftError:
    """The same error, with the draft."""
    kind = _AmbiguousDraftError if isinstance(error, AmbiguousError) else DraftError
    drafted = kind(error.cause, fixes=error.fixes)
    drafted.places, drafted.draft, drafted.first = error.places, draft, error
    return drafted
