"""The parse of one answer. What it leaves ambiguous is settled by `dialect`, from all the rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote


class Form(Enum):
    """The notation of an answer. The values tell the user how the answers were read."""

    FALSE = Message("read-as-false")
    LABELS = Message("read-as-labels")
    SENTENCE = Message("read-as-sentences")
    PAIR = Message("read-as-pair")
    NUMBER = Message("read-as-number")
    SIGNS = Message("read-as-signs")
    DASH = Message("read-as-dash")
    KEY_PEGS = Message("read-as-key-pegs")
    NO_PEGS = Message("read-as-no-pegs")
    WIN = Message("read-as-win")
    UNPARSED = None


class Label(Enum):
    """What a number in an answer counts. The values are words that the reader knows."""

    EXACT = "black"
    NEAR = "white"
    LETTER_B = "B"  # exact in 1B2W and 1B2C, near in 1A2B and 1S2B
    RIGHT = "correct"  # with nothing said about the place
    COLOR = "correct colour"
    TOTAL = "total"
    WRONG = "wrong"


@dataclass(frozen=True)
class ParsedAnswer:
    """The counts that one answer gives. Each is None if the text does not give it."""

    form: Form
    exact: int | None = None  # black pegs
    near: int | None = None  # white pegs
    letter_b: int | None = None  # either, depending on the other rows
    unplaced: int | None = None  # a count that does not say which kind of peg it means
    right: int | None = None  # a count beside `exact` or `near` that may or may not include it
    has_letter_a: bool = False  # `exact` is labelled by a letter, such as the A of 1A2B
    lacks_near: bool = False  # "nothing is in its place" leaves the whites open
    fault: Message | None = None  # why the words cannot be turned into counts
    is_win: bool = False  # the guess is known to be the secret

    @property
    def is_worded(self) -> bool:
        return self.form in (Form.LABELS, Form.SENTENCE)

    @property
    def is_full(self) -> bool:
        """Whether it gives at least two counts and has no fault."""
        return self.counts > 1 and not self.fault

    @property
    def pegs(self) -> int:
        return sum(filter(None, (self.exact, self.near, self.letter_b, self.unplaced)))

    @property
    def counts(self) -> int:
        return sum(n is not None for n in (self.exact, self.near, self.letter_b, self.right))

    @property
    def rough(self) -> tuple[int, int]:
        """(black, white) for comparing answers before the `Dialect` is known."""
        if self.exact is None:
            return self.letter_b or 0, self.near or 0
        return self.exact, self.near or self.letter_b or 0

    def may_match(self, other: "ParsedAnswer") -> bool:
        """Whether the other answer could be this one, or a part of it, in other words."""
        black, white = self.rough if self.unplaced is None else (self.unplaced, 0)
        allowed = [
            (other.exact, [black]),
            (other.near, [white]),
            (other.letter_b, [black] * (other.exact is None) + [white] * (other.near is None)),
            (other.right, [black, white, black + white]),
            (other.unplaced, [black, black + white]),
        ]
        is_open = self.is_win or bool(self.fault) or self.form is Form.FALSE
        return is_open or all(count is None or count in counts for count, counts in allowed)

    def beside(self, left_over: str) -> "ParsedAnswer":
        """This answer, made unsafe by something else in its row."""
        return replace(self, fault=Message("fault-left-over", text=quote(left_over)))

    def labelled(self, labels: Sequence[Label], pegs: int) -> "ParsedAnswer":
        """This bare pair of numbers, under the two labels of a header or legend."""
        counts = dict(zip(labels, (self.exact or 0, self.near or 0), strict=True))
        return from_counts(Form.LABELS, counts, pegs)


class AnswerSpan(NamedTuple):
    """An answer, and where it stands in the text."""

    parsed: ParsedAnswer
    start: int
    end: int


WIN = ParsedAnswer(Form.WIN, is_win=True)
NO_PEGS = ParsedAnswer(Form.NO_PEGS, 0, 0)


def from_counts(
    form: Form, counts: Mapping[Label, int], pegs: int, is_part: bool = False
) -> ParsedAnswer:
    """Combines labelled counts. With `is_part` ("of which"), the RIGHT count is the total."""
    exact, near, letter_b, right, color, total, wrong = map(counts.get, Label)
    wholes = [count for count in (right, color, total) if count is not None]
    if len(wholes) == 2 and exact is None and right is not None:
        exact, wholes = right, wholes[1:]  # "1 correct, 2 of the right colour"
    right, is_part = next(iter(wholes), None), is_part or total is not None
    if wrong is not None and len(counts) == 1:
        right = pegs - wrong
    elif wrong is not None and sum(counts.values()) != pegs:
        return ParsedAnswer(form, fault=Message("fault-sum-of-pegs"))
    if right is None:
        return ParsedAnswer(form, exact, near, letter_b)
    lacks_exact = Label.RIGHT not in counts and exact is None  # unlike "2 correct, 1 misplaced"
    if right and lacks_exact and (near is None or not is_part):
        return ParsedAnswer(form, fault=Message("fault-no-blacks"))
    if exact is None and near is None and letter_b is None:
        return ParsedAnswer(form, unplaced=right) if right else ParsedAnswer(form, 0, 0)
    if not is_part and exact is None and form is Form.LABELS:
        return ParsedAnswer(form, right, near, letter_b)  # "2 correct, 1 misplaced"
    if not is_part and letter_b is None and None in (exact, near):
        return ParsedAnswer(form, exact, near, right=right)  # "3 correct, 1 in place"
    placed = (exact or 0) + (near or 0)
    if placed > right or (None not in (exact, near) and placed != right) or letter_b is not None:
        return ParsedAnswer(form, fault=Message("fault-sum"))
    exact = right - placed if exact is None else exact
    return ParsedAnswer(form, exact, right - exact)
