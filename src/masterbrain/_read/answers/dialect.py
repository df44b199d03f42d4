"""Turns parsed answers into feedback, settling their ambiguities from all the answers of a game."""

from collections.abc import Iterable, Iterator

from masterbrain._core.feedback import BlackOnly, Feedback
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._core.voice import say_answer
from masterbrain._errors import AmbiguousError, InputError
from masterbrain._messages.findings import Fix
from masterbrain._messages.message import Message
from masterbrain._read.answers.parsed import Form, ParsedAnswer
from masterbrain._read.answers.single import read_answer, unparsed


class Dialect:
    """The meaning of B, of a dash and of "correct" in one set of answers."""

    def __init__(self, answers: Iterable[ParsedAnswer], rules: Rules) -> None:
        self._rules, self._has_whites = rules, scoring_of(rules).has_whites
        answers = [parsed for parsed in answers if not parsed.fault]
        self._forms = list(dict.fromkeys(parsed.form for parsed in answers))
        self._uses_b = any(parsed.letter_b is not None for parsed in answers)
        self._b_is_exact = self._settle_b(answers)
        self._right_is_total = self._settle_right(answers)

    def _settle_b(self, answers: list[ParsedAnswer]) -> bool | None:
        """Whether B is black: it is the opposite of the label beside it. None if unsettled."""
        if not self._has_whites:
            return True
        with_b = [parsed for parsed in answers if parsed.letter_b is not None]
        # Beside "1 black", unlike beside 1A, nothing says that 1b is the other kind.
        labelled = (x for x in answers if x.form in (Form.LABELS, Form.KEY_PEGS))
        lettered = [x for x in labelled if x.has_letter_a or x.near is not None]
        for witnesses in (with_b, lettered):
            beside_near = any(parsed.near is not None for parsed in witnesses)
            beside_exact = any(parsed.exact is not None for parsed in witnesses)
            if beside_near or beside_exact:
                return None if beside_near and beside_exact else beside_near
        # Key pegs that are drawn one by one are black.
        return True if all(parsed.form is Form.KEY_PEGS for parsed in with_b) else None

    def _settle_right(self, answers: list[ParsedAnswer]) -> bool | None:
        """Whether "3 correct, 1 in place" means 3 pegs and not 4. None if unsettled."""
        open_ = [parsed for parsed in answers if parsed.right is not None]
        pairs = [(parsed.right or 0, parsed.exact or parsed.near or 0) for parsed in open_]
        can_be_total = all(right >= other for right, other in pairs)
        can_be_apart = all(right + other <= self._rules.pegs for right, other in pairs)
        if not open_ or can_be_total != can_be_apart:
            return can_be_total if open_ else None
        if all(parsed.form is Form.SENTENCE and parsed.near is None for parsed in open_):
            return True if can_be_total else None  # "Two digits are right, one in its place"
        # Only a program says "2 correct digits, 0 misplaced" in every row.
        is_template = sum(parsed.near is not None for parsed in open_) >= max(len(answers) - 1, 2)
        return False if is_template and can_be_apart else None

    def describe(self) -> Iterator[Message]:
        """How the answers were read, for the user to check."""
        yield from (form.value for form in self._forms if form.value and form is not Form.DASH)
        if Form.DASH in self._forms and Form.SIGNS not in self._forms:
            yield Form.DASH.value
        if self._uses_b and self._b_is_exact is not None:
            yield Message("read-b-as-black" if self._b_is_exact else "read-b-as-white")
        if self._right_is_total is not None:
            yield Message("read-as-the-total" if self._right_is_total else "read-as-no-total")

    def feedback(self, parsed: ParsedAnswer) -> Feedback | None:
        """Returns None for "?", and raises an `InputError` if the answer stays unclear."""
        if parsed.fault and parsed.form is Form.UNPARSED:
            raise InputError(parsed.fault)
        if parsed.fault:
            raise AmbiguousError(Message("unclear-answer", fault=parsed.fault))
        if parsed.form in (Form.FALSE, Form.WIN):
            return scoring_of(self._rules).win if parsed.is_win else None
        if parsed.lacks_near and self._has_whites:
            raise AmbiguousError(Message("answer-lacks-whites"))
        if parsed.form is Form.DASH and parsed.exact is None:
            return _feedback(0, self._dash(parsed), self._rules)
        if parsed.unplaced is not None:
            if self._has_whites and parsed.unplaced:
                fix = Fix({"whites": False}, Message("if-the-game-has-no-whites"))
                raise AmbiguousError(Message("answer-lacks-colours"), fixes=[fix])
            return _feedback(parsed.unplaced, 0, self._rules)
        return _feedback(*self._black_and_white(parsed), self._rules)

    def _black_and_white(self, parsed: ParsedAnswer) -> tuple[int, int]:
        exact, near = parsed.exact, parsed.near
        if parsed.right is not None:
            if (exact or near) and self._right_is_total is None:
                raise AmbiguousError(Message("correct-may-be-the-total"))
            rest = parsed.right - ((exact or near or 0) if self._right_is_total else 0)
            exact, near = (rest, near) if exact is None else (exact, rest)
        if parsed.letter_b is not None:
            if exact is not None and near is not None:
                raise AmbiguousError(Message("three-kinds-of-peg"))
            if self._b_means_exact(parsed):
                return parsed.letter_b, near or 0
            near = parsed.letter_b
        return exact or 0, near or 0

    def _b_means_exact(self, parsed: ParsedAnswer) -> bool:
        if parsed.exact is not None or parsed.near is not None:
            return parsed.exact is None
        if self._b_is_exact is None and parsed.letter_b:
            raise AmbiguousError(Message("unclear-letter-b", count=parsed.letter_b))
        return bool(self._b_is_exact)

    def _dash(self, parsed: ParsedAnswer) -> int:
        """How many whites an answer of dashes stands for."""
        if Form.SIGNS in self._forms:
            return parsed.near or parsed.unplaced or 0
        elsewhere = set(self._forms) - {Form.DASH, Form.FALSE, Form.NO_PEGS, Form.WIN}
        if not parsed.unplaced and (elsewhere or not self._has_whites):
            return 0
        raise AmbiguousError(Message("unclear-dash"))


def read_feedback(text: str, rules: Rules, lenient: bool = False) -> Feedback | None:
    """Parses one answer with no other rows. With `lenient`, it need not be well formed."""
    written = read_answer(text, rules.pegs) or unparsed(text, rules.pegs, may_name_marks=False)
    feedback = Dialect([written], rules).feedback(written)
    return feedback if lenient else require_well_formed(feedback, rules)


def require_well_formed(feedback: Feedback | None, rules: Rules) -> Feedback | None:
    if fault := fault_of(feedback, rules):
        raise InputError(Message("ill-formed-answer", fault=fault))
    return feedback


def fault_of(feedback: Feedback | None, rules: Rules) -> Message | None:
    """Why no code can earn this answer, or None if one can."""
    if feedback is None or feedback in scoring_of(rules).tallies:
        return None
    said = say_answer(feedback, rules)
    if rules.scoring != "standard":
        return Message("no-answer-under-scoring", said=said)
    if sum(feedback) > rules.pegs:
        return Message("answer-too-large", said=said, n=rules.pegs)
    return Message("last-peg-has-no-place", said=said)


def _feedback(black: int, white: int, rules: Rules) -> Feedback:
    if scoring_of(rules).has_whites:
        return Feedback(black, white)
    if white:
        cause = Message("whites-in-black-only")
        raise InputError(cause, fixes=[Fix({"whites": True}, Message("count-whites"))])
    return BlackOnly(black, 0)
