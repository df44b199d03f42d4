"""`masterbrain count`."""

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
from masterbrain._cli.output import as_options, note, print_json
from masterbrain._cli.solving import solving
from masterbrain._core.documents import exact
from masterbrain._deduction.advice import honest_game_warning, nothing_fits
from masterbrain._deduction.solution import Solution
from masterbrain._errors import LimitError

_SECONDS_FOR_A_REMARK = 3


def command(
    file: ClueFile = None,
    /,
    *,
    clues: ClueRows = (),
    timeout: Timeout = 60,
    engine: EngineName = "auto",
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
    reading = gather_clues(file, clues, rules.settings())
    require_clues(reading, file)
    with solving(reading, timeout, engine, as_json) as solution:
        count, remark = solution.count, _remark(solution)
    if as_json:
        print_json(exact("count", count))
    else:
        print(count)
    if remark:
        note(remark)


def _remark(solution: Solution) -> str | None:
    """The count is the answer; a remark on it must not hold it up for long."""
    solution._watch.allow_at_most(_SECONDS_FOR_A_REMARK)
    try:
        finding = honest_game_warning(solution) or nothing_fits(solution)
        return finding and finding.worded(as_options)
    except LimitError:
        fewest, most = solution.rules.lies
        return f"to count secrets that fit every row too, use --lies 0-{most}" if fewest else None
