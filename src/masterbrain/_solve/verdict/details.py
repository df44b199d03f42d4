"""The rest of a verdict, for those who ask: its secrets, each way to explain them, and why."""

from collections.abc import Iterator
from itertools import islice

from masterbrain._core.rules import spell
from masterbrain._messages.findings import Finding, Fix, Paragraph
from masterbrain._messages.message import Message, sentences
from masterbrain._read.reading import Reading
from masterbrain._solve.advice import SECRETS_NAMED, secrets_left, some_secrets
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.blame import (
    consequences,
    correction,
    corrections,
    peg_by_peg,
    would_leave,
)
from masterbrain._solve.verdict.diagnosis import Diagnosis

_CASES_SHOWN = 6


def tell_details(
    diagnosis: Diagnosis, reading: Reading, limit: int, is_lie: bool
) -> list[Paragraph]:
    """Up to `limit` secrets are named."""
    story = diagnosis.leading
    paragraphs = [
        [*_secrets(story, limit), *_cases(story, is_lie)],
        [*_premises(diagnosis, reading, is_lie)],
        [*_habits(diagnosis)],
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def _secrets(story: Diagnosis, limit: int) -> Iterator[Finding]:
    if story.count > (1 if story.lies else SECRETS_NAMED):  # or else the verdict names them
        some = some_secrets(story.solver, limit) if 0 < limit < story.count else None
        yield Finding(sentences([secrets_left(story.solver, limit), some]))


def _cases(story: Diagnosis, is_lie: bool) -> Iterator[Finding]:
    """The one secret's false rows peg by peg, or else the ways in which rows may be false."""
    problem, rules, cases = story.problem, story.problem.rules, story.cases
    if story.count == 1 and cases and problem.scoring.is_usual:
        [(slips, [secret])] = cases
        for slip in slips:
            working = peg_by_peg(problem.clues[slip.row - 1].guess, secret, rules)
            yield Finding(sentences([Message("score-row", row=slip.row), *working]))
    if len(cases) == 1 or not story.lies:
        return
    lines = [
        [
            *corrections(slips, rules, is_lie),
            would_leave(len(secrets), (spell(x, rules) for x in secrets), rules),
        ]
        for slips, secrets in cases[:_CASES_SHOWN]
    ] or [
        [correction(slip, rules, is_lie), Message("then-codes-left", n=count)]
        for slip, count in islice(story.slips.items(), _CASES_SHOWN)
    ]
    if (hidden := len(cases or story.slips) - _CASES_SHOWN) > 0:
        lines.append([Message("more-possibilities", n=hidden)])
    yield Finding(Message("possibilities"))
    yield from (Finding(sentences(line), is_detail=True) for line in lines)


def _premises(diagnosis: Diagnosis, reading: Reading, is_lie: bool) -> Iterator[Finding]:
    """Why just so many rows are false, and what would settle which."""
    problem, lies, rows = diagnosis.problem, diagnosis.lies, len(reading.clues)
    is_won = problem.facts != reading.facts and rows not in reading.facts.trust
    is_given = reading.facts.whole_secret(reading.rules) is not None
    if is_won and lies != 0 and not (is_given and lies):
        doubt = Fix({"ending": "name"}, Message("if-the-win-is-false"))
        yield Finding(Message("win-trusted", row=rows), (doubt,))
    if not lies or is_lie or diagnosis.leading is not diagnosis:
        return
    if diagnosis.count > 1:
        yield Finding(Message("simplest", n=lies))
        enter = Fix({"secret": None}, Message("enter-secret"))
        yield Finding(Message("ask-for-the-secret"), (enter,))


def _habits(diagnosis: Diagnosis) -> Iterator[Finding]:
    fitting, untried = diagnosis.habits
    if fitting:
        yield Finding(Message("habits-that-fit"))
        yield from map(_habit, fitting)
    if diagnosis.leads_with_a_habit and diagnosis.lies:
        yield Finding(sentences([Message("without-a-habit"), consequences(diagnosis)]))
    elif diagnosis.leads_with_a_habit:
        yield Finding(Message("without-a-habit-no-code"))
    if untried:
        yield Finding(Message("habits-unchecked", scorings=untried))


def _habit(habit: Solver) -> Finding:
    text = sentences(
        [habit.problem.scoring.meaning, would_leave(habit.count, habit.secrets, habit.rules)]
    )
    fix = Fix({"scoring": habit.rules.scoring}, Message("to-score-that-way"))
    return Finding(text, (fix,), is_detail=True)
