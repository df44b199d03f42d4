"""`masterbrain count`."""

from masterbrain._cli.inputs import gather_clues, require_clues
from masterbrain._cli.options import DEFAULT_RULES, ClueFile, ClueRows, Json, RuleOptions
from masterbrain._cli.output import note, print_json
from masterbrain._cli.progress import watching
from masterbrain._deduction.advice import honest_game_warning, nothing_fits
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.solution import Solution
from masterbrain._notation.documents import exact


def command(
    file: ClueFile = None,
    /,
    *,
    clues: ClueRows = (),
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """Print how many secrets fit the clues.

    Unless the rules say otherwise, exactly one row must be false.

    For example:

    ```
    masterbrain count game.txt
    masterbrain count -c "1575 4b 0w"
    masterbrain count --game mastermind --lies 0-1 < game.csv
    ```
    """
    reading = gather_clues(file, clues, rules)
    require_clues(reading, file)
    with watching() as watch:
        solution = Solution(Problem(reading.rules, reading.clues), watch)
        count = solution.count
        remark = honest_game_warning(solution) or nothing_fits(solution)
    if as_json:
        print_json(exact("count", count))
    else:
        print(count)
    if remark:
        note(remark)
