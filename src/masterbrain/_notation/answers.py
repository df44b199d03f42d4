"""The grammar of one written answer.

Each form is a function from text to what it says, or to None if the text is not in that form.
Some answers mean nothing until the whole file has been seen; `dialect` settles those.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from masterbrain._core.rule_values import NUMBER_WORDS
from masterbrain._notation.vocabulary import (
    EMPTY_HOLES,
    KEY_PEGS,
    KNOWN_FALSE,
    NO_PEGS,
    PHRASES,
    REWORDINGS,
    Tag,
    phrase_pattern,
)

_NUMBER = "([0-9]{1,3})"
LONGEST_ANSWER = 200


class Form(Enum):
    FALSE = "known to be false"
    LABELS = "labelled counts"
    SENTENCE = "sentences"
    PAIR = "two numbers"
    NUMBER = "one number"
    SIGNS = "signs"
    DASH = "a dash"
    KEY_PEGS = "key pegs"
    NO_PEGS = "no pegs"


@dataclass(frozen=True)
class Said:
    """An answer as written. A count is None if the text does not give it."""

    form: Form
    exact: int | None = None
    near: int | None = None
    letter_b: int | None = None
    unplaced: int | None = None  # a count that does not say which kind of peg it means
    right: int | None = None  # a count beside `exact` that may or may not include it
    lacks_near: bool = False  # "nothing is in its place" leaves the whites open
    doubt: str = ""  # why the words cannot be turned into counts


@lru_cache(maxsize=4096)
def read_answer(text: str, pegs: int) -> Said | None:
    """What `text` says, or None if it is no answer."""
    if len(text) > LONGEST_ANSWER:
        return None
    text = " ".join(re.sub(r"""[()\[\]{}"'`*]""", "", text.casefold()).split())
    for form in _FORMS:
        if said := form(text, pegs):
            return said
    return None


def words_of(text: str) -> list[int | Tag] | None:
    """The numbers and known phrases that make up `text`, or None if it has anything else."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    if re.search(r"[0-9][.,][0-9]+ ?[a-z]*$(?<=[a-z])|[0-9]\.[0-9]|(?:^|\s)-[0-9]", text):
        return None  # a fraction or a negative number is not a count
    text = "".join(f" {KEY_PEGS[c]} " if c in KEY_PEGS and not c.isascii() else c for c in text)
    text = " ".join(re.findall(r"[0-9]+|[^\W\d_]+|[^\w\s,;:=/&.!+|×()-]", text))
    words: list[int | Tag] = []
    while text:
        word = text.split(" ", 1)[0]
        if re.fullmatch(_NUMBER, word) or word in NUMBER_WORDS:
            words.append(NUMBER_WORDS[word] if word in NUMBER_WORDS else int(word))
        elif phrase := phrase_pattern().match(text):
            word = phrase[0]
            words.append(PHRASES[(phrase.lastindex or 0) - 1][0])
        else:
            return None
        text = text[len(word) + 1 :]
    return words


def _fixed(text: str, _pegs: int) -> Said | None:
    if text in KNOWN_FALSE:
        return Said(Form.FALSE)
    if text.rstrip(".!") in NO_PEGS or re.fullmatch(r"[._·]{2,}", text):
        return Said(Form.NO_PEGS, 0, 0)
    return None


def _usual(text: str, _pegs: int) -> Said | None:
    """Our own notation, which so never waits for the large pattern to compile."""
    match = re.fullmatch(f"{_NUMBER}b ?{_NUMBER}w", text)
    return match and Said(Form.LABELS, letter_b=int(match[1]), near=int(match[2]))


def _bare_numbers(text: str, _pegs: int) -> Said | None:
    if match := re.fullmatch(rf"{_NUMBER}(?: ?[,;/:|+] ?| - |-| ){_NUMBER}[.,;]?", text):
        return Said(Form.PAIR, int(match[1]), int(match[2]))
    if match := re.fullmatch(rf"{_NUMBER}[.,;]?", text):
        return Said(Form.NUMBER, unplaced=int(match[1]))
    return None


def _signs(text: str, _pegs: int) -> Said | None:
    if re.search(r"\d[ ,/]+\d+(?![+-])", text):
        return None  # closing the gap would join two numbers
    text = re.sub("[ ,/]", "", text).rstrip("._")
    if re.fullmatch("-+", text):
        return Said(Form.DASH, near=len(text))
    if re.fullmatch("[+-]+", text):
        return Said(Form.SIGNS, text.count("+"), text.count("-"))
    for term in (r"[+-][0-9]{1,3}", r"[0-9]{1,3}[+-]"):
        terms = re.findall(term, text)
        counts = {"+" in each: int(each.strip("+-")) for each in terms}
        if terms and "".join(terms) == text and len(counts) == len(terms):
            if True not in counts:
                return Said(Form.DASH, unplaced=counts[False])
            return Said(Form.SIGNS, counts[True], counts.get(False))
    return None


def _key_pegs(text: str, _pegs: int) -> Said | None:
    drawn = [char for char in text if char not in EMPTY_HOLES + ","]
    if all(char in KEY_PEGS for char in drawn):
        text = " ".join(KEY_PEGS[char] for char in drawn)
    elif not re.fullmatch(r"(?:(?:black|white|red|bull|cow|fermi|pico)\b[ ,]*)+", text):
        return None
    tags = words_of(text)
    if not tags:
        return None
    exact, near, b = (tags.count(tag) or None for tag in (Tag.EXACT, Tag.NEAR, Tag.LETTER_B))
    return Said(Form.KEY_PEGS, exact, near, b)


@dataclass
class _Clause:
    """A quantity and what is said of it. `number` is None for "both" and "all"."""

    number: int | None
    tags: set[Tag] = field(default_factory=set)


_KINDS = (Tag.EXACT, Tag.NEAR, Tag.LETTER_B, Tag.RIGHT, Tag.WRONG)


def _clauses(words: list[int | Tag]) -> list[_Clause] | None:
    meaningful = [w for w in words if isinstance(w, int) or w in _KINDS or w is Tag.ALL]
    if meaningful and meaningful[0] in _KINDS:
        meaningful.reverse()  # "black 1, white 2"
    clauses: list[_Clause] = []
    for word in meaningful:
        if word is Tag.ALL:
            clauses.append(_Clause(None))
        elif isinstance(word, int):
            if clauses and clauses[-1] == _Clause(None):
                clauses.pop()  # "all three"
            clauses.append(_Clause(word))
        elif clauses:
            clauses[-1].tags.add(word)
        else:
            return None
    return clauses if clauses and all(clause.tags for clause in clauses) else None


def _words(text: str, pegs: int) -> Said | None:
    """Labelled counts (`1 bull, 2 cows`) and sentences (`Two are right, both misplaced`)."""
    if re.match("[0-9]+ ?(?:[,;:|]|[●○⚫⚪]{2})", text):
        return None  # the last peg of a guess, then key pegs
    for wording, plain in REWORDINGS:
        text = re.sub(wording, plain, text)
    words = words_of(text) or []
    clauses = _clauses([Tag.RIGHT if word is Tag.COLOUR else word for word in words])
    if clauses is None:
        return None
    form = Form.SENTENCE if Tag.PROSE in words or Tag.PART in words else Form.LABELS
    counts: dict[Tag, int] = {}
    for clause in clauses:
        if len(clause.tags - {Tag.RIGHT}) > 1:
            return None
        kind = next(kind for kind in _KINDS if kind in clause.tags)
        if kind in counts:
            return Said(form, doubt="it counts the same kind of peg twice")
        counts[kind] = counts.get(Tag.RIGHT, pegs) if clause.number is None else clause.number
    if Tag.COLOUR in words and counts.get(Tag.RIGHT) and Tag.EXACT not in counts:
        return Said(form, doubt="it does not say how many are in the right place")
    if form is Form.SENTENCE and counts == {Tag.EXACT: 0}:
        return Said(form, 0, lacks_near=True)
    is_total = Tag.PART in words or Tag.ALL in words
    return _from_counts(form, counts, is_total, pegs)


def _from_counts(form: Form, counts: dict[Tag, int], right_is_total: bool, pegs: int) -> Said:
    exact, near, letter_b, right, wrong = map(counts.get, _KINDS)
    if wrong is not None:
        if len(counts) == 1:
            right = pegs - wrong
        elif sum(counts.values()) != pegs:
            return Said(form, doubt="its numbers do not add up to the number of pegs")
    if right is None:
        return Said(form, exact, near, letter_b)
    if exact is None and near is None and letter_b is None:
        return Said(form, unplaced=right) if right else Said(form, 0, 0)
    if form is Form.LABELS and exact is None and not right_is_total:
        return Said(form, right, near, letter_b)  # "2 correct, 1 misplaced"
    if form is Form.LABELS and near is None and letter_b is None and not right_is_total:
        return Said(form, exact, right=right)  # "3 correct, 1 in place"
    placed = (exact or 0) + (near or 0)
    both_given = exact is not None and near is not None
    if placed > right or (both_given and placed != right) or letter_b is not None:
        return Said(form, doubt="its numbers do not add up")
    if not (both_given or right_is_total or (form is Form.SENTENCE and exact is not None)):
        return Said(form, doubt="it does not say whether the first number includes the second")
    if exact is None:
        return Said(form, right - placed, placed)
    return Said(form, exact, right - exact)


_FORMS: tuple[Callable[[str, int], Said | None], ...] = (
    _usual,
    _fixed,
    _bare_numbers,
    _signs,
    _key_pegs,
    _words,
)
