"""`masterbrain solve`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from masterbrain._cli.inputs import gather_clues, reading_document, require_clues, settle
from masterbrain._cli.options import (
    DEFAULT_RULES,
    NO_FACT_OPTIONS,
    ClueFile,
    ClueRows,
    EngineName,
    FactOptions,
    Json,
    RuleOptions,
    Timeout,
)
from masterbrain._cli.output import as_options, print_json
from masterbrain._cli.progress import watching
from masterbrain._cli.solving import reporting_limits
from masterbrain._deduction.problem import problem_in
from masterbrain._deduction.report import solution_report
from masterbrain._deduction.solution import Solution, checked_draws
from masterbrain._deduction.verdict.inquiry import inquire
from masterbrain._deduction.verdict.premises import least_lies, premises_of
from masterbrain._errors import whole_number
from masterbrain._notation.reading import Reading

if TYPE_CHECKING:
    from rich.console import Console


def command(
    file: ClueFile = None,
    /,
    *,
    clues: ClueRows = (),
    limit: int = 50,
    sample: int = 0,
    seed: int | None = None,
    positions: bool = False,
    timeout: Timeout = 60,
    engine: EngineName = "auto",
    rules: RuleOptions = DEFAULT_RULES,
    facts: FactOptions = NO_FACT_OPTIONS,
    as_json: Json = False,
) -> None:
    """Find the secret, any row that is wrong, and what it should have said.

    No row is accused unless some row must be false, or you say that one is. A board that you do
    not state is taken from the clues.

    For example:

    ```
    masterbrain solve game.txt
    masterbrain solve game.csv --game mastermind --trust 1,2
    masterbrain solve --game lock -c "682 One digit is right and in its place"
    ```

    Parameters
    ----------
    limit
        List at most so many secrets.
    sample
        Also draw so many secrets, independently and uniformly.
    seed
        Make the sample repeatable.
    positions
        Find the symbols that each position may hold, even where that is slow.
    """
    checked_draws(sample)
    whole_number(limit, "--limit")
    reading = gather_clues(file, clues, rules.settings() | facts.settings(), lenient=True)
    require_clues(reading, file)
    asked = _Asked(limit, positions, sample, seed)
    with ExitStack() as stack:
        out = None if as_json else stack.enter_context(_held_back())
        watch = stack.enter_context(watching(timeout))
        likelier = reading.likelier and settle(reading.likelier, file, watch)
        reading = settle(reading, file, watch)
        solution, judged = Solution(problem_in(reading), watch, engine), likelier or reading
        if out:
            _show(out, judged, solution, asked)
            return
        report = _report(judged, solution, asked) | {"read_as": list(reading.notes)}
    print_json(report)


class _Asked(NamedTuple):
    limit: int
    positions: bool
    sample: int
    seed: int | None


def _report(judged: Reading, solution: Solution, asked: _Asked) -> dict[str, Any]:
    about = reading_document(judged)
    with reporting_limits(solution, about):
        about["verdict"] = inquire(judged, solution._watch, solution).document(asked.limit)
        report = solution_report(solution, asked.limit, as_options, asked.positions)
        if asked.sample:
            report["sample"] = solution.sample(asked.sample, seed=asked.seed)
    return report | about


def _show(out: "Console", judged: Reading, solution: Solution, asked: _Asked) -> None:
    from masterbrain._cli.solve_view import show_count, show_sample, show_verdict

    least = least_lies(judged)
    with reporting_limits(solution._of(premises_of(judged))._with_lies(least, least), None):
        inquiry = inquire(judged, solution._watch, solution)
        show_verdict(out, inquiry, asked.limit, asked.positions)
    with reporting_limits(solution, None):
        show_count(out, solution, inquiry, asked.limit, asked.positions)
        if asked.sample:
            show_sample(out, solution.sample(asked.sample, seed=asked.seed), solution.rules)


@contextmanager
def _held_back() -> Iterator["Console"]:
    """A console that prints once the progress bar has gone, even if a limit cuts the work short."""
    from masterbrain._cli.board import console

    with console() as out:
        yield out
