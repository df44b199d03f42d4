"""`masterbrain solve`."""

from masterbrain._cli.inputs import gather_clues, require_clues
from masterbrain._cli.options import (
    DEFAULT_RULES,
    ClueFile,
    ClueRows,
    EngineName,
    Json,
    RuleOptions,
    Timeout,
)
from masterbrain._cli.output import as_options, print_json
from masterbrain._cli.solving import solving
from masterbrain._deduction.report import solution_report
from masterbrain._deduction.solution import checked_draws
from masterbrain._errors import whole_number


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
    as_json: Json = False,
) -> None:
    """Show which secrets fit, which row is false and what it should have said.

    Unless the rules say otherwise, exactly one row must be false.

    For example:

    ```
    masterbrain solve game.txt
    masterbrain solve game.csv --game mastermind --lies 0-1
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
    reading = gather_clues(file, clues, rules.settings())
    require_clues(reading, file)
    with solving(reading, timeout, engine, as_json) as solution:
        report = solution_report(solution, limit, as_options, positions) | {
            "read_as": list(reading.notes)
        }
        if sample:
            report["sample"] = solution.sample(sample, seed=seed)
    if as_json:
        print_json(report)
    else:
        from masterbrain._cli.solve_view import show_solution

        show_solution(report, reading)
