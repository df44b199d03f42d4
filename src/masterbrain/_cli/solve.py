"""`masterbrain solve`."""

from masterbrain._cli.inputs import gather_clues, require_clues
from masterbrain._cli.options import DEFAULT_RULES, ClueFile, ClueRows, Json, RuleOptions
from masterbrain._cli.output import print_json
from masterbrain._cli.progress import watching
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.report import solution_report
from masterbrain._deduction.solution import Solution
from masterbrain._errors import whole_number


def command(
    file: ClueFile = None,
    /,
    *,
    clues: ClueRows = (),
    limit: int = 50,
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
    """
    whole_number(limit, "--limit")
    reading = gather_clues(file, clues, rules)
    require_clues(reading, file)
    with watching() as watch:
        solution = Solution(Problem(reading.rules, reading.clues), watch)
        report = solution_report(solution, limit) | {"read_as": list(reading.notes)}
    if as_json:
        print_json(report)
    else:
        from masterbrain._cli.solve_view import show_solution

        show_solution(report, reading)
