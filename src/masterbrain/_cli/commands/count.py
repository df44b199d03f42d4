"""`masterbrain count`."""

from dataclasses import replace

from masterbrain._cli.inputs import gather_clues, require_clues
from masterbrain._cli.options import (
    NO_CLUE_OPTIONS,
    ClueFile,
    ClueOptions,
    EngineName,
    Json,
    Lang,
    Timeout,
)
from masterbrain._cli.partial_results import reporting_limits
from masterbrain._cli.terminal.output import as_options, note, print_json, speak
from masterbrain._cli.terminal.progress import watching
from masterbrain._operations.readings import caveats_on, notes_on, set_aside
from masterbrain._operations.solutions import count


def command(
    file: ClueFile = None,
    /,
    *,
    given: ClueOptions = NO_CLUE_OPTIONS,
    timeout: Timeout = 60,
    engine: EngineName = "auto",
    lang: Lang = "en",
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
    speak(lang)
    reading = gather_clues(file, given)
    require_clues(reading, file)
    with watching(timeout) as watch, reporting_limits(as_json, notes_on(reading)):
        counted = count(reading, watch, engine)
        reading, remark = counted.reading, counted.remark()
    if as_json:
        print_json(counted, notes_on(reading))
    else:
        print(counted.count)
    is_told = reading.is_board_inferred and not as_json
    for finding in caveats_on(reading if is_told else replace(reading, assumed=())):
        note(finding.worded(as_options))
    for line in [] if as_json else set_aside(reading, doubtful=False):
        note(line)
    if remark:
        note(remark.worded(as_options))
