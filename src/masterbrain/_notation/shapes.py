"""The ways in which one line can be a row: what leads up to a guess, the guess, and its answer."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.palette import COLOR_NAMES
from masterbrain._notation import vocabulary
from masterbrain._notation.answers import (
    LONGEST_ANSWER,
    Form,
    Said,
    answer_among_words,
    read_answer,
    with_marks,
    words_of,
)
from masterbrain._notation.guesses import GAPS

_LINK = r"""(?:[\s,;:=|/"')\]}>]|-+>|-+(?= +\S)(?! +[-+])|\.+ (?=\S))*"""
_NO_ANSWER = Said(Form.FALSE)
_BARE_FORMS = (Form.PAIR, Form.KEY_PEGS)
_SPACES = " ,\t"
_MOST_NUMBERS = 5  # in an answer
_ONLY_COLORS = COLOR_NAMES - {"black", "white", "red"}  # never key pegs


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
    is_reversed: bool = False  # the answer stands before the guess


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

    def spans(self, text: str, longest: int) -> Iterator[Span]:
        tokens = list(self._token.finditer(text))
        for first in range(len(tokens)):
            spans = self._spans_from(tokens[first : first + 5 * MAX_PEGS], text)
            yield from takewhile(lambda span: len(span.pegs) <= longest, spans)

    def _spans_from(self, tokens: list[re.Match[str]], text: str) -> Iterator[Span]:
        pegs: list[str] = []
        gaps, end, is_word, is_filled = dict[str, None](), tokens[0].start(), False, False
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
            if (is_word and any(gaps)) or (len(gaps) > 1 and not _are_alike(gaps)):
                return
            if is_filled := is_filled or any(map(self.is_peg, more)):
                yield Span(tokens[0].start(), end, tuple(pegs), tuple(gaps))
            elif len(pegs) > MAX_PEGS:
                return

    def is_code_word(self, word: str) -> bool:
        if not all(char == "_" or self.is_peg(char) for char in word):
            return False
        is_open = not self.symbols and word.isalpha()  # any word would do, but for those we know
        return not (is_open and _is_known(word.casefold()))

    def splits(self, text: str) -> list[Split]:
        found = []
        for span, split in self._led(text):
            is_count = len(span.pegs) < 3 and re.match(r"[0-9] ?[^\W\d]", text[span.start :])
            if is_count and not self.symbols and read_answer(text, MAX_PEGS):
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
            goes_on = re.search(r"\w" if is_word else "[0-9]", tail) or (
                tail and self.is_peg(tail[0])
            )
            if len(span.pegs) >= shortest and not goes_on:
                answer = self.answer(tail, len(span.pegs))
                lengths += [len(span.pegs)] * (not answer or answer[0].form is Form.FALSE)
        longest = max(lengths)
        rows = self._answer_first(text) if longest else ()
        return 0 if any(s.said.is_evident or len(s.pegs) >= longest for s in rows) else longest

    def answer(self, tail: str, pegs: int) -> tuple[Said, frozenset[str]] | None:
        """What follows a guess, and the unknown words that had to be passed over."""
        if _has_many_numbers(tail):
            return None
        if self.marks:
            bare = re.sub(r"^\s*[-=]+>|^[:=,;|](?=\s+\S)", "", tail)  # a mark may be a link too
            marked = with_marks(bare, self.marks)
            said = read_answer(without_link(marked), pegs)
            if said and marked != bare.casefold():
                return said, frozenset()
            if said and said.form is Form.KEY_PEGS and said.letter_b and not said.near:
                return replace(
                    said, doubt="B is none of the marks that the file names"
                ), frozenset()
            tail = marked if re.search("[0-9]", marked) else tail
        elif _ONLY_COLORS.intersection(re.findall(r"\w+", tail.casefold())):
            return None
        # In "1234-1-2" and "1234-1b-2w" the first dash only joins.
        dash = r"^-(?=[0-9]+ ?[-a-zA-Z/,])" if self.has_whites else "^-(?=[0-9])"
        tail = without_link(re.sub(dash, "", tail))
        answer = answer_among_words(tail, pegs, without_link)
        return None if not answer or any(map(self.is_peg, answer[1])) else answer

    @cached_property
    def _led(self) -> Callable[[str], list[tuple[Span, Split]]]:
        return lru_cache(maxsize=None)(lambda text: list(self._find_led(text)))

    def _find_led(self, text: str) -> Iterator[tuple[Span, Split]]:
        """The spans before which there is only a row's number and words, each with its cost."""
        tokens, passed = list(self._token.finditer(text)), 0
        for first, token in enumerate(tokens):
            lead = text[: token.start()]
            numbers = set(re.findall(r"[0-9]+(?: ?(?:/|of) ?[0-9]{1,2}\b)?", lead))
            if len(numbers) > 1 or passed > 2 or len(lead) > LONGEST_ANSWER:
                return
            for span in self._spans_from(tokens[first : first + 5 * MAX_PEGS], text):
                is_cut_short = _has_many_numbers(text[span.end :])
                if not is_cut_short and (split := self._after(lead, span, text)):
                    yield span, split
            passed = passed + 1 if self.is_peg(token[0]) else passed * (token[0] in GAPS)

    def _after(self, lead: str, span: Span, text: str) -> Split | None:
        """The span as a guess with no answer yet, if it can start after this lead."""
        written, is_spread, numbered = text[span.start : span.end], any(span.gaps), None
        cost = (len(span.gaps) > 1) + (written.istitle() and written.isalpha()) / 2
        if "." in text and not self.is_peg("."):
            cost += ("." in span.pegs) + 2 * _leaves_holes(span, text)
        last, gap, filler = _parts_of(lead)
        is_joined = self.is_peg(last) and gap in (*span.gaps, "")
        if filler and re.match(r"\W*[0-9]{3}", lead):
            return None  # the number is the guess, and these are words of its answer
        if last.isdecimal() and gap:
            is_marked = re.match(r" ?[.)\]]", gap) or re.search(r"[^\W\d]|#", lead)
            may_be_a_peg = is_joined and f"#{last}" not in lead
            may_be_a_code = len(last) >= min(3, len(span.pegs)) and not is_marked
            numbered = True if may_be_a_peg or may_be_a_code else None
            cost += is_spread and self.is_peg(last) and not (is_marked or numbered)
        elif is_joined or last.isdecimal() or (lead.endswith("#") and is_spread):
            return None  # it starts in the middle of a guess
        elif span.pegs[0].isdecimal() and is_spread:
            numbered = False
        return Split(span.pegs, _NO_ANSWER, filler, cost, numbered)

    def _answer_first(self, text: str) -> Iterator[Split]:
        text = re.sub(r"^\W*(?:[0-9]{1,2}|[A-Za-z])[.)] ", "", text).rstrip(".\"')]} ")
        tokens = list(self._token.finditer(text))
        for first in reversed(range(1, len(tokens))):
            word, lead = tokens[first][0], text[: tokens[first].start()]
            is_in_a_code = self.is_peg(word) or word in GAPS or self.is_code_word(word)
            if not is_in_a_code or len(tokens) - first > 5 * MAX_PEGS:
                return
            if _has_many_numbers(lead) or _ONLY_COLORS.intersection(lead.split()):
                continue
            lead = lead.rstrip(" \t,;:=|>\"'([{").removesuffix(" -")
            # Drawn pegs and bare numbers are told from the code only if that is one long word.
            is_one_word = " " not in text[tokens[first].start() :]
            if not (is_one_word or re.search(r"[^\d\s,]", lead)) or not read_answer(lead, MAX_PEGS):
                continue
            for span in self._spans_from(tokens[first:], text):
                is_apart = not any(span.gaps) and len(span.pegs) > 2
                said = read_answer(lead, len(span.pegs)) if span.end == len(text) else None
                if said and (said.is_evident or (is_apart and said.form in _BARE_FORMS)):
                    yield Split(span.pegs, said, frozenset(), len(span.gaps) > 1, None, True)


def without_link(tail: str) -> str:
    """What follows the arrow or colon that leads from a guess to its answer."""
    return re.sub(f"^{_LINK}", "", tail)


def _is_a_hole(dot: re.Match[str], gap: str) -> bool:
    """In `6.1.7.2` the dots only part the pegs."""
    return not gap.strip(_SPACES) and dot.start() not in _dotted(dot.string)


@lru_cache(maxsize=16)
def _dotted(text: str) -> range:
    dotted = re.search(r"(?<![\w.])(?:\w\.){2,}\w(?![\w.])|\w\. (?:\w\. )+\w", text)
    return range(*dotted.span()) if dotted else range(0)


def _leaves_holes(span: Span, text: str) -> bool:
    """Whether dots beside the span would belong to it. In `Trying 1234... 1b 2w` they do not."""
    is_ellipsis = len(span.pegs) > 2 and text.startswith("... ", span.end)
    follow = text.startswith("..", span.end) and not is_ellipsis
    return follow or bool(re.search(r"(?<![\d.])\.+$", text[: span.start]))


def _are_alike(gaps: Iterable[str]) -> bool:
    return len({gap and f"{gap.strip(_SPACES)} " for gap in gaps}) == 1


def _is_known(word: str) -> bool:
    is_listed = word in vocabulary.NO_CODES or word in COLOR_NAMES
    return is_listed or (len(word) > 3 and bool(words_of(word)))


def _has_many_numbers(text: str) -> bool:
    return bool(re.match(rf"(?:[^0-9]*+[0-9]++){{{_MOST_NUMBERS + 1}}}", text))


@lru_cache(maxsize=256)
def _parts_of(lead: str) -> tuple[str, str, frozenset[str]]:
    """Its last word, the gap after that, and its unknown words."""
    last, gap = re.findall(r"(\w*|[^\x00-\x7f])([ -/:-@[-`{-~\t]*)$", lead)[0]
    lead = re.sub(r"\b[^\W\d](?=[.):]|[0-9])", "", lead.casefold())  # c) and Q3
    return last, gap, frozenset(re.findall(r"[^\W\d_]+|[^\w\s!-~•]", lead)) - vocabulary.FILLER
