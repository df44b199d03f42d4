"""The ways in which one line can be a row: what leads up to a guess, the guess, and its answer."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from masterbrain._core.limits import MAX_PEGS
from masterbrain._notation import vocabulary
from masterbrain._notation.answers import (
    Form,
    Said,
    answer_among_words,
    read_answer,
    with_marks,
    words_of,
)
from masterbrain._notation.guesses import GAPS

_LINK = r"""(?:[\s,;:=|/"')\]}>]|-+>|-+(?= +\S)(?! +[-+])|\.+ (?=\S))*"""
_SPACES = " ,\t"
_MOST_NUMBERS = 5  # in an answer


class Span(NamedTuple):
    """A run of pegs in a line. `gaps` are the different texts between them."""

    start: int
    end: int
    pegs: tuple[str, ...]
    gaps: tuple[str, ...]


class Split(NamedTuple):
    """One way to read a line. The higher the `cost`, the less people write like that."""

    pegs: tuple[str, ...]
    said: Said
    filler: frozenset[str]  # the unknown words that it passes over
    cost: float
    numbered: bool | None  # whether it takes a bare first number for the row's, where that is open


@dataclass(frozen=True)
class Grammar:
    """Reads lines on the supposition that pegs are what `is_peg` says."""

    is_peg: Callable[[str], bool]
    marks: Mapping[str, str]
    symbols: tuple[str, ...] = ()
    has_whites: bool = True

    @cached_property
    def _token(self) -> re.Pattern[str]:
        odd = sorted((s for s in self.symbols if not s.isalnum()), key=len, reverse=True)
        return re.compile("|".join([*map(re.escape, odd), r"\w+", r"\S"]), re.IGNORECASE)

    def spans(self, text: str) -> Iterator[Span]:
        tokens = list(self._token.finditer(text))
        for first in range(len(tokens)):
            yield from self._spans_from(tokens[first : first + 5 * MAX_PEGS], text)

    def _spans_from(self, tokens: list[re.Match[str]], text: str) -> Iterator[Span]:
        pegs: list[str] = []
        gaps, end, is_word = dict[str, None](), tokens[0].start(), False
        for token in tokens:
            word, gap = token[0], text[end : token.start()]
            if self.is_peg(word) or word == "_" or (word == "." and _is_a_hole(token, gap)):
                more = [word]
            elif word in GAPS and pegs:
                continue
            elif self.is_code_word(word):
                more, is_word = list(word), True
            else:
                return
            gaps |= {gap: None} if pegs else {}
            pegs, end = pegs + more, token.end()
            # A word is a whole guess, and the pegs of a spread-out guess are all parted alike.
            if (is_word and any(gaps)) or len(
                {gap and f"{gap.strip(_SPACES)} " for gap in gaps}
            ) > 1:
                return
            if any(map(self.is_peg, pegs)):
                yield Span(tokens[0].start(), end, tuple(pegs), tuple(gaps))

    def is_code_word(self, word: str) -> bool:
        if not all(char == "_" or self.is_peg(char) for char in word):
            return False
        is_open = not self.symbols and word.isalpha()  # any word would do, but for those we know
        return not is_open or not (
            word.casefold() in vocabulary.NO_CODES or (len(word) > 3 and words_of(word))
        )

    def splits(self, text: str) -> list[Split]:
        found = []
        for span, split in self._led(text):
            if (
                len(span.pegs) < 3
                and not self.symbols
                and re.match(r"[0-9]+ ?[^\W\d]", text[span.start :])
                and read_answer(text, MAX_PEGS)
            ):
                continue  # "1b 0w" is an answer, and not the guess 1b
            if answer := self.answer(text[span.end :], len(span.pegs)):
                said, filler = answer
                follows = re.match(r"([ ,]*)([^\W\d]+)", text[span.end :])
                stops_short = follows and follows[1] in span.gaps and self.is_peg(follows[2])
                cost = split.cost + len(filler) / 8 + bool(stops_short) / 2
                found.append(Split(span.pegs, said, split.filler | filler, cost, split.numbered))
        return found if any(not s.filler for s in found) else [*found, *self._answer_first(text)]

    def starts_a_row(self, text: str, pegs: int) -> bool:
        """Whether the line leads up to a whole guess in one word."""
        spans = (span for span, split in self._led(text) if not split.filler and split.cost < 0.5)
        return any(len(span.pegs) == pegs and not any(span.gaps) for span in spans)

    def bare_guess(self, text: str, shortest: int) -> int:
        """The length of the guess that the line ends in, but for a prompt; 0 if there is none."""
        lengths = [0]
        for span, _ in self._led(text):
            tail, is_word = text[span.end :], text[span.start : span.end].isalpha()
            is_last = not re.search(r"\w" if is_word else "[0-9]", tail) and not (
                tail and self.is_peg(tail[0])
            )
            if len(span.pegs) >= shortest and is_last:
                answer = self.answer(tail, len(span.pegs))
                lengths += [len(span.pegs)] * (not answer or answer[0].form is Form.FALSE)
        return 0 if max(lengths) and any(self._answer_first(text)) else max(lengths)

    def answer(self, tail: str, pegs: int) -> tuple[Said, frozenset[str]] | None:
        """What follows a guess, and the unknown words that had to be passed over."""
        if len(re.findall("[0-9]+", tail)) > _MOST_NUMBERS:
            return None
        if (
            self.marks
            and (marked := with_marks(re.sub(r"^\s*[-=]+>", "", tail), self.marks)) != tail
        ):
            if said := read_answer(without_link(marked), pegs):
                return said, frozenset()
            tail = marked if re.search("[0-9]", marked) else tail
        # In "1234-1-2" and "1234-1b-2w" the first dash only joins.
        dash = r"^-(?=[0-9]+ ?[-a-zA-Z/,])" if self.has_whites else "^-(?=[0-9])"
        tail = without_link(re.sub(dash, "", tail))
        answer = answer_among_words(tail, pegs, without_link)
        return None if not answer or any(map(self.is_peg, answer[1])) else answer

    def _led(self, text: str) -> Iterator[tuple[Span, Split]]:
        """The spans before which there is only a row's number and words, each with its cost."""
        tokens = list(self._token.finditer(text))
        for first in range(len(tokens)):
            lead = text[: tokens[first].start()]
            if len(set(re.findall("[0-9]+(?: ?(?:/|of) ?[0-9]{1,2}\\b)?", lead))) > 1:
                return
            for span in self._spans_from(tokens[first : first + 5 * MAX_PEGS], text):
                if split := self._after(lead, span, text):
                    yield span, split

    def _after(self, lead: str, span: Span, text: str) -> Split | None:
        written, is_spread, numbered = text[span.start : span.end], any(span.gaps), None
        cost = (len(span.gaps) > 1) + (written.istitle() and written.isalpha()) / 2
        if not self.is_peg("."):
            leaves_dots = text.startswith("..", span.end) or re.search(r"(?<![\d.])\.+$", lead)
            cost += ("." in span.pegs) + 2 * bool(leaves_dots)
        last, gap = re.findall(r"(\w*|[^\x00-\x7f])([ -/:-@[-`{-~\t]*)$", lead)[0]
        is_joined = self.is_peg(last) and gap in (*span.gaps, "")
        if last.isdecimal() and gap:
            is_marked = re.match(r" ?[.)\]]", gap) or re.search(r"[^\W\d]|#", lead)
            if (is_joined and f"#{last}" not in lead) or (
                len(last) >= min(3, len(span.pegs)) and not is_marked
            ):
                numbered = True
            cost += is_spread and self.is_peg(last) and not (is_marked or numbered)
        elif is_joined or last.isdecimal() or (lead.endswith("#") and is_spread):
            return None  # it starts in the middle of a guess
        elif span.pegs[0].isdecimal() and is_spread:
            numbered = False
        lead = re.sub(r"\b[^\W\d](?=[.):]|[0-9])", "", lead.casefold())  # c) and Q3
        filler = frozenset(re.findall(r"[^\W\d_]+|[^\w\s!-~•]", lead)) - vocabulary.FILLER
        return Split(span.pegs, Said(Form.FALSE), filler, cost, numbered)

    def _answer_first(self, text: str) -> Iterator[Split]:
        text = re.sub(r"^\W*(?:[0-9]{1,2}|[A-Za-z])[.)] ", "", text).rstrip(".\"')]} ")
        for span in self.spans(text):
            lead = text[: span.start].rstrip(" \t,;:=|>\"'([{").removesuffix(" -")
            if span.end == len(text) and (said := read_answer(lead, len(span.pegs))):
                # Drawn pegs and bare numbers are told from the code only if that is one long word.
                is_apart = not any(span.gaps) and len(span.pegs) > 2
                if said.is_evident or (is_apart and said.form in (Form.PAIR, Form.KEY_PEGS)):
                    yield Split(span.pegs, said, frozenset(), len(span.gaps) > 1, None)


def without_link(tail: str) -> str:
    """What follows the arrow or colon that leads from a guess to its answer."""
    return re.sub(f"^{_LINK}", "", tail)


def _is_a_hole(dot: re.Match[str], gap: str) -> bool:
    """In `6.1.7.2` the dots only part the pegs."""
    dotted = re.search(r"(?<![\w.])(?:\w\.){2,}\w(?![\w.])|\w\. (?:\w\. )+\w", dot.string)
    return not gap.strip(_SPACES) and not (dotted and dotted.start() < dot.start() < dotted.end())
