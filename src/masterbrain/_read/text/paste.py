"""A pasted text with its lines, comments and tokens. Every span indexes that one text."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from masterbrain._core.language.language import fold
from masterbrain._core.language.lexicon import lexicon_for
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.text.tokens import Span, Token, Tokenizer, tokens_in

RULING = r"\[= ?([^\]\n]{1,40})\]"
"""After a guess, `[= 1b 2w]` is its answer, whatever else the row says."""

_TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m|z)?"
# Dates, times, addresses, versions, ranges, markup and what is struck out hold no guess or count.
_NOISE = (
    r"(?im)\b(?:(?:19|20)\d\d[-/.](?:\d\d[-/.]\d\d?|\d[-/.]\d\d)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    rf"|\d\d?[-/.]\d\d[-/.]\d\d)(?:[ t,]+{_TIME})?\b|(?:^|(?<=[\[(])){_TIME}\b|\b\d\d:\d\d:\d\d\b"
    r"|\b(?:https?://|www\.)\S+|\bv\d+(?:\.\d+)+|\b[01]0{2,} ?(?:-|~|to|and) ?9{3,}\b"
    r"|(?-i:</?(?:br|b|i|p|li|em|strong|span|code|div|table|t[dhr])\b[^<>\n]{0,80}>)"
    r"|(?-i:\$(?=\\)|\\(?:tt|bf|rm|large|q?quad|boxed|hline|text[a-z]{0,2}|math[a-z]{2})(?![a-z]))"
    rf"|\b\d\d?/\d\d?/\d\d,? {_TIME}|(?-i:^(?:In |Out)\[\d+\]:|^A\d\d?: )|~~[^~\n]{{1,99}}~~"
    r"|&(?=[^\n]{0,99}\\\\)|\\\\|\\n|^ *(?:```\w*|sep=.) *$"
)
_QUOTED_CELL = r'(?<![^,;\t\n])"(?:[^"]|""){0,2000}+"(?![^,;\t\n])'


@dataclass(frozen=True, order=True)
class Line:
    """A line of the input, compared by position. An extra line is a clue given outside the file."""

    is_extra: bool
    number: int
    text: str = field(compare=False)
    start: int = field(default=0, compare=False)  # where in the paste its text begins

    @property
    def place(self) -> Message:
        where = Message("place-pair" if self.is_extra else "place-line", number=self.number)
        return Message("place-quoted", place=where, text=quote(self.text)) if self.text else where


@dataclass(frozen=True)
class Paste:
    """The `written` text, and as `text` the same with blanks for all that is accounted for."""

    written: str
    text: str
    tokenizer: Tokenizer
    own_length: int  # past it stand the extra lines
    comments: Mapping[int, Span] = field(default_factory=dict)  # by the ends of their lines

    @staticmethod
    def of(own: str, extra_lines: Iterable[str] = ()) -> "Paste":
        def as_one_line(cell: re.Match[str]) -> str:
            has_neighbours = re.search("[,;\t]", own[cell.start() - 1] + own[cell.end() :][:1])
            return cell[0].replace("\n", "\r") if has_neighbours else cell[0]

        written = "\n".join([re.sub(_QUOTED_CELL, as_one_line, own), *extra_lines])
        text = re.sub(RULING, lambda ruling: " " * len(ruling[0]), written)
        return Paste(written, text, Tokenizer(lexicon_for(written)), len(own))

    def without(self, spans: Iterable[Span]) -> "Paste":
        parts, done = list[str](), 0
        for start, end in sorted(spans):
            start, end = max(start, done), max(end, done)
            parts += self.text[done:start], re.sub("[^\n]", " ", self.text[start:end])
            done = end
        return replace(self, text="".join(parts) + self.text[done:]) if parts else self

    def without_noise(self) -> "Paste":
        return self.without(noise.span() for noise in re.finditer(_NOISE, self.text))

    @cached_property
    def tokens(self) -> list[Token]:
        return self.tokenizer.tokens(self.text)

    @cached_property
    def token_at(self) -> dict[Span, Token]:
        return {(token.start, token.end): token for token in self.tokens}

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def word_counts(self) -> Counter[str]:
        return Counter(fold(token.text) for token in self.tokens if token.is_unknown)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer("\n", self.text + "\n"))]

    @cached_property
    def _breaks_in_cells(self) -> list[int]:
        return [each.start() for each in re.finditer("\r", self.written)]

    def tokens_in(self, start: int, end: int) -> list[Token]:
        return tokens_in(self.tokens, start, end)

    def lines(self, start: int = 0, end: int | None = None) -> Iterable[Span]:
        """The lines, or their parts between two positions, that are not blank."""
        found = re.compile("[^\n]+").finditer(
            self.text, start, len(self.text) if end is None else end
        )
        return (line.span() for line in found if not line[0].isspace())

    def _index(self, at: int) -> int:
        return min(bisect_right(self._starts, at), len(self._starts) - 1) - 1

    def lines_apart(self, start: int, end: int) -> int:
        return self._index(end) - self._index(start)

    def line_start(self, at: int) -> int:
        return self._starts[self._index(at)]

    def line_end(self, at: int) -> int:
        return self._starts[self._index(at) + 1] - 1

    def quoted(self, start: int, end: int) -> str:
        return " ".join(self.written[start:end].split())

    def excerpt(self, start: int, end: int) -> Line:
        """A span as messages quote it: its whole lines if it fills most of them."""
        first, last = self.line_start(start), self.line_end(max(start, end - 1))
        text = self.quoted(*((first, last) if last - first < end - start + 40 else (start, end)))
        if is_extra := first > self.own_length:
            number = self.lines_apart(self.own_length, first)
        else:
            number = self._index(first) + bisect_left(self._breaks_in_cells, first) + 1
        return Line(is_extra, number, text, start)
