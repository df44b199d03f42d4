"""What a verdict starts from: what the user stated, and which assumptions survive the rows."""

from collections.abc import Sequence
from dataclasses import replace

from masterbrain._core.rules import amended
from masterbrain._core.voice import say_answer
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, located
from masterbrain._messages.findings import Finding, Fix
from masterbrain._messages.message import Message
from masterbrain._read.reading import Reading
from masterbrain._solve.problem import Problem, problem_in
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.habits import habits_of

_REPEATS_ASSUMED = Finding(
    Message("assumed-repeats"), (Fix({"repeats": False}, Message("if-no-repeats")),)
)


def stated_lies(reading: Reading) -> tuple[int, int] | None:
    """The lies that an option, a rule line or a named game asked for."""
    return reading.rules.lies if _states("lies", reading) else None


def allowed_lies(reading: Reading) -> tuple[int, int]:
    """The fewest and the most. A verdict allows none unless they were stated."""
    return stated_lies(reading) or (0, 0)


def trusts_a_win(reading: Reading) -> bool:
    """Whether an all-black last row is beyond doubt."""
    return reading.rules.ending == "hit" or not (
        _states("ending", reading) or allowed_lies(reading)[0]
    )


def _states(rule: str, reading: Reading) -> bool:
    """A named game states all its rules."""
    return rule in reading.stated or reading.stated.get("game", "auto") != "auto"


def trusting_the_win(problem: Problem, row: int | None = None) -> Problem:
    """The same with a row trusted, by default the last, if it is a win that some code can fit."""
    row = row or len(problem.clues)
    is_won = row and problem.clues[row - 1].feedback == problem.scoring.win
    return problem.trusting(row) if is_won and problem.can_be_a_win(row) else problem


def premises_of(reading: Reading) -> Problem:
    """The board, the rows and all that is certain. Only the number of lies is still to find."""
    problem = problem_in(reading)
    return trusting_the_win(problem) if trusts_a_win(reading) else problem


def settled(reading: Reading, watch: Watch) -> Reading:
    """The reading once it is checked against its rows.

    `InputError` is raised if so many answers are impossible that they must have been misread.
    """
    if reading.is_settled:
        return reading
    reading = with_settled_board(reading, watch)
    _refuse_if_misread(Solver(premises_of(reading), watch), [row.place for row in reading.rows])
    return replace(reading, is_settled=True)


def with_settled_board(reading: Reading, watch: Watch) -> Reading:
    """The reading on the verdict's board: an assumed "no repeats" goes if it costs a false row."""
    is_assumed = not (reading.rules.repeats or "repeats" in reading.stated)
    if not is_assumed or reading.is_board_stated or not _needs_repeats(reading, watch):
        return reading
    kept = [
        each for each in reading.assumed if not any("repeats" in fix.changes for fix in each.fixes)
    ]
    rules = amended(reading.rules, repeats=True)
    return replace(reading, rules=rules, assumed=(*kept, _REPEATS_ASSUMED))


def needs_fewer_lies(one: Diagnosis, other: Diagnosis) -> bool:
    """Fewer than the user stated is no improvement."""
    return one.lies is not None and (other.lies is None or other.least <= one.lies < other.lies)


def _needs_repeats(reading: Reading, watch: Watch) -> bool:
    problem, least = premises_of(reading), allowed_lies(reading)[0]
    distinct = Diagnosis(Solver(problem, watch), least)
    if distinct.lies == least:
        return False
    repeating = replace(problem, rules=amended(problem.rules, repeats=True))
    return needs_fewer_lies(Diagnosis(Solver(repeating, watch), least), distinct)


def _refuse_if_misread(solver: Solver, places: Sequence[Message]) -> None:
    """One impossible answer is a false row. Half of them, with no habit to explain it, are not."""
    problem = solver.problem
    rows = problem.ill_formed
    if not rows or 2 * len(rows) < len(problem.clues) or habits_of(solver, True).fitting:
        return
    with located(places[rows[-1] - 1]):  # at a prompt, the last is the one that was just typed
        said = say_answer(problem.clues[rows[-1] - 1].feedback, problem.rules)
        cause = Message("misread-answers", said=said, n=problem.rules.pegs)
        raise InputError(cause, fixes=[Fix({}, Message("write-answers-plainly"))])
