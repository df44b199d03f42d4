"""The grammar of one written answer.

Each form is a function from text to what it says, or to None if the text is not in that form.
Some answers mean nothing until the whole file has been seen; `dialect` settles those.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from masterbrain._core.rule_values import NUMBER_WORDS
from masterbrain._errors import InputError, quote
from masterbrain._notation.vocabulary import (
    EMPTY_HOLES,
    FILLER,
    KEY_PEGS,
    KNOWN_FALSE,
    NO_PEGS,
    PHRASES,
    REWORDINGS,
    WIN,
    Tag,
    phrase_pattern,
)

_NUMBER = "([0-9]{1,3})"
_NO_COUNT = r"[0-9][.,][0-9]+ ?[a-z]*$(?<=[a-z])|[0-9]\.[0-9]|(?:^|\s)-[0-9]"  # 1.5 or -1
_WITH_INITIALS = ("black", "white", "bull", "cow", "bulls", "cows")
_STARRED = r"\*+[-+]+|[-+]+\*"  # stars that are marks, and no emphasis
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
    WIN = "a win"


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
    is_win: bool = False  # the guess is known to be the secret

    @property
    def is_evident(self) -> bool:
        """Whether it cannot be taken for a code or for a part of a title."""
        return self.form in (Form.LABELS, Form.SENTENCE, Form.SIGNS)

    @property
    def pegs(self) -> int:
        return sum(filter(None, (self.exact, self.near, self.letter_b, self.unplaced)))

    @property
    def counts(self) -> int:
        return sum(n is not None for n in (self.exact, self.near, self.letter_b, self.right))


@lru_cache(maxsize=4096)
def read_answer(text: str, pegs: int) -> Said | None:
    """What `text` says, or None if it is no answer."""
    if len(text) > LONGEST_ANSWER or re.fullmatch(_STARRED, text):
        return None
    text = " ".join(re.sub(r"""[()\[\]{}"'`*]""", "", text.casefold()).split())
    for form in _FORMS:
        if said := form(text, pegs):
            return said
    return None


def require_answer(text: str, pegs: int) -> Said:
    if said := read_answer(text, pegs):
        return said
    if not text.strip():
        raise InputError('the guess has no answer; add one, such as "0b 0w" for no pegs')
    if (
        re.fullmatch(
            r"(?i)(?=.*[🟩🟨🟢🟡gy])[🟩🟨🟢🟡⬛⬜⚫⚪gyxb_.-]+", marks := text.replace(" ", "")
        )
        and len(marks) == pegs
    ):
        raise InputError(
            "these marks seem to go by position, as in Wordle, and that is another game; "
            'if they do not, name them in lines such as "black: 🟩" and "white: 🟨"'
        )
    own = ', or name your own marks in lines such as "black: X" and "white: O"'
    advice = 'write it like "1b 2w"' + (own if len(text) <= 3 * pegs else "")
    raise InputError(f"cannot read the answer {quote(text)}; {advice}")


def answer_among_words(
    text: str, pegs: int, trim: Callable[[str], str]
) -> tuple[Said, frozenset[str]] | None:
    """An answer, and the unknown words around it. `trim` takes punctuation off a start.

    Such words may lead up to any answer, but stand inside only one that labels both its counts.
    """
    passed: set[str] = set()
    labels = re.search(r"([^\W\d]+)(?: ?/ ?|, ?)([^\W\d]+)\W+[0-9]+\W+[0-9]+\W*$", text[-80:])
    text = re.sub(r"(?i)[ ,.(]+[0-9]+ \w+ (?:left|remaining)\W*$", "", text)
    while not (said := read_answer(text, pegs)) and (start := re.match(r"([^\W\d_]+)[?!.]*", text)):
        word = start[1].casefold()
        if word in NUMBER_WORDS or (
            word not in FILLER and words_of(word) not in (None, [Tag.PROSE])
        ):
            break
        passed.add(word)
        text = trim(text[start.end() :])
    if not said and len(text) <= LONGEST_ANSWER and not re.search(_NO_COUNT, text):
        words = list(_scanned(text))
        unknown = {word for word, meaning in words if meaning is None}
        if not unknown or not all(word.isalpha() or word == "?" for word in unknown):
            return None
        said = read_answer(" ".join(word for word, meaning in words if meaning is not None), pegs)
        passed |= (unknown := unknown - FILLER - {"?"})
        is_open = any(meaning in (Tag.RIGHT, Tag.COLOUR, Tag.WRONG) for _, meaning in words)
        if not said or not said.is_evident or (unknown and (is_open or said.counts < 2)):
            return None
    if labels and passed - FILLER >= {labels[1].casefold(), labels[2].casefold()}:
        return None  # in "vacas/toros: 2 1" the unknown words give the order
    return (said, frozenset(passed - FILLER)) if said else None


def with_marks(text: str, marks: Mapping[str, str]) -> str:
    """The text with the file's own marks for black and white drawn as key pegs."""
    if not marks:
        return text
    drawn = {mark.casefold(): "●" if kind == "black" else "○" for kind, mark in marks.items()}
    # Whoever swaps the usual words swaps their initials too.
    drawn = {mark[0]: peg for mark, peg in drawn.items() if mark in _WITH_INITIALS} | drawn
    one = "|".join(map(re.escape, sorted(drawn, key=len, reverse=True)))
    return re.sub(
        rf"(?<![^\W\d_])((?:{one})+)(?:e?s|\(s\))?(?![^\W\d_])",
        lambda run: re.sub(one, lambda mark: drawn[mark[0]], run[1]),
        text.casefold(),
    )


def words_of(text: str) -> list[int | Tag] | None:
    """The numbers and known phrases that make up `text`, or None if it has anything else."""
    words = []
    for _, meaning in _scanned(text):
        if meaning is None:
            return None
        words.append(meaning)
    return None if re.search(_NO_COUNT, text.casefold()) else words


def _scanned(text: str) -> Iterator[tuple[str, int | Tag | None]]:
    """Each word or phrase, with its meaning if that is known."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    text = unicodedata.normalize("NFC", text)
    text = "".join(f" {KEY_PEGS[c]} " if c in KEY_PEGS and not c.isascii() else c for c in text)
    text = " ".join(re.findall(r"[0-9]+|[^\W\d_]+|[^\w\s,;:=/&.!+|×()-]", text))
    while text:
        word = text.split(" ", 1)[0]
        if re.fullmatch(_NUMBER, word) or word in NUMBER_WORDS:
            yield word, NUMBER_WORDS[word] if word in NUMBER_WORDS else int(word)
        elif phrase := phrase_pattern().match(text):
            yield (word := phrase[0]), PHRASES[(phrase.lastindex or 0) - 1][0]
        else:
            yield word, None
        text = text[len(word) + 1 :]


def _fixed(text: str, _pegs: int) -> Said | None:
    if text in KNOWN_FALSE:
        return Said(Form.FALSE)
    if text.rstrip(".!") in NO_PEGS or re.fullmatch(r"[._·]{2,}", text):
        return Said(Form.NO_PEGS, 0, 0)
    is_win = re.match(r"\W*[a-z]", text) and re.fullmatch(WIN, text)
    return Said(Form.WIN, is_win=True) if is_win else None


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


def _named_pair(text: str, pegs: int) -> Said | None:
    """Two numbers, with their labels before or after them: `(bulls, cows)? 1,2`."""
    names, pair = r"([^\W\d]+)(?: ?[,/] ?| and | )([^\W\d]+)", f"{_NUMBER}(?: ?[,/-] ?| ){_NUMBER}"
    if match := re.fullmatch(rf"{names}(?: pegs)?[ ?:=]+{pair}\.?", text):
        return _words("{2} {0} {3} {1}".format(*match.groups()), pegs)
    match = re.fullmatch(rf"{pair} ([^\W\d]+) ?[,/] ?([^\W\d]+)", text)
    return match and _words("{0} {2} {1} {3}".format(*match.groups()), pegs)


def _signs(text: str, _pegs: int) -> Said | None:
    if match := re.fullmatch(rf"(?:{_NUMBER} |0[,/] ?)-{_NUMBER}|\+{_NUMBER}[ ,/]+0", text):
        return Said(Form.SIGNS, int(match[1] or match[3] or 0), int(match[2] or 0))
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
    for word, wording, plain in REWORDINGS:
        text = re.sub(wording, plain, text) if word in text else text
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
    _named_pair,
    _words,
)
