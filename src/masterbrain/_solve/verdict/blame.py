"""Sentences about false rows. Every command and the page accuse a row in these words.

A row that the rules allow to be false `is_lie`, and any other is a slip. A share of the secrets is
no probability, so only numbers of secrets are ever given.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from masterbrain._core.codes import Code
from masterbrain._core.rules import Rules
from masterbrain._core.voice import say_answer, say_codes, symbol_kind, voice_of
from masterbrain._messages.message import Message, sentences
from masterbrain._solve.advice import SECRETS_NAMED
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.slips import Slip


def accusation(diagnosis: Diagnosis, is_lie: bool = False) -> Message:
    """Which rows are false."""
    if not diagnosis.lies:
        return Message("all-answers-fit")
    sure = [each.row for each in diagnosis.suspects if each.count == diagnosis.count]
    others = [each.row for each in diagnosis.suspects if each.count < diagnosis.count]
    context, more = "lie" * is_lie, diagnosis.lies - len(sure)
    if not sure:
        return Message("some-wrong", context, n=more, rows=others)
    rest = Message("more-wrong", context, n=more, rows=others) if more else None
    return sentences([Message("wrong-rows", context, n=len(sure), rows=sure), rest])


def consequences(other: Diagnosis, names_rows: bool = True) -> Message:
    """The verdict that would follow from a supposition."""
    rows, rules = [each.row for each in other.suspects], other.problem.rules
    blame = Message("all-answers-fit", "then")
    if other.lies:
        is_named = names_rows and len(rows) == other.lies
        blame = Message("wrong-rows" if is_named else "some-wrong", "then", n=other.lies, rows=rows)
    return sentences([blame, would_leave(other.count, other.secrets, rules)])


def would_leave(count: int, secrets: Iterable[str], rules: Rules) -> Message:
    if count > SECRETS_NAMED:
        return Message("then-codes-left", n=count)
    return Message("then-secret-is", n=count, codes=say_codes(secrets, rules))


def recheck(rows: Sequence[int]) -> Message:
    """Asks for the rows in their order."""
    first, *others = rows
    return Message("check-rows" if others else "check-row", row=first, n=len(others), rows=others)


def correction(slip: Slip, rules: Rules, is_lie: bool = False) -> Message:
    """What the row should be and, for a slip in pegs or bulls, what went wrong."""
    voice, truth = voice_of(rules), say_answer(slip.truth, rules, slip.said)
    notes = () if is_lie or voice == "lock" else slip.notes
    said = Message("row-should-be", "lie" * is_lie, row=slip.row, truth=truth)
    return sentences([said, *(note.within(voice) for note in notes)])


def corrections(slips: Sequence[Slip], rules: Rules, is_lie: bool) -> list[Message]:
    """For one run of text, where a note on one row of several would seem to be about them all."""
    slips = [slip._replace(notes=()) for slip in slips] if slips[1:] else slips
    return [correction(slip, rules, is_lie) for slip in slips]


def false_answers(slips: Sequence[Slip], rules: Rules) -> list[Message]:
    """Those of a known secret. They are lies if the rules allow for so many."""
    is_lie, rows = 0 < len(slips) <= rules.lies[1], [slip.row for slip in slips]
    blame = [Message("lies-told", n=len(rows), rows=rows)] * is_lie
    return blame + corrections(slips, rules, is_lie)


def mark_for(slip: Slip, rules: Rules, is_lie: bool) -> Message:
    return Message("mark-should-be", "lie" * is_lie, truth=say_answer(slip.truth, rules, slip.said))


def marks_of(diagnosis: Diagnosis, is_lie: bool, is_sure: bool = True) -> dict[int, Message]:
    """A remark for each row that matters. It is not `is_sure` while more lies could explain it."""
    marks = {}
    for row, count, corrections in diagnosis.suspects if diagnosis.suspects_hold else ():
        if count < diagnosis.count or not is_sure:
            marks[row] = Message("mark-maybe-wrong", "lie" * is_lie)
        elif len(corrections) > 1:
            marks[row] = Message("mark-wrong", "lie" * is_lie)
        else:
            slip = next(slip for slip in diagnosis.slips if slip.row == row)
            marks[row] = mark_for(slip, diagnosis.problem.rules, is_lie)
    return marks


def peg_by_peg(guess: Code, secret: Code, rules: Rules) -> list[Message]:
    """The true answer, worked out so that anyone can check it."""
    placed = [ours for ours, theirs in zip(guess, secret, strict=True) if ours == theirs]
    astray = (Counter(guess) & Counter(secret)) - Counter(placed)

    def names(found: Iterable[int], named: Sequence[int] = ()) -> list[Message]:
        # "An extra 1 and 5" could be misread.
        kind, counts = symbol_kind(rules), Counter(sorted(found, key=named.__contains__)).items()
        return [
            Message(
                "more-copies" if peg in named else "copies", kind, n=n, symbol=rules.symbols[peg]
            )
            for peg, n in counts
        ]

    blacks = Message("pegs-in-place" if placed else "no-peg-in-place", pegs=names(placed))
    whites = Message(
        "pegs-astray" if astray else "no-peg-astray", pegs=names(astray.elements(), placed)
    )
    if rules.whites and not (placed or astray):
        return [Message("no-peg-right")]
    return [blacks, whites] if rules.whites else [blacks]
