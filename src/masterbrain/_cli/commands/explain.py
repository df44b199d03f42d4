"""`masterbrain explain`."""

from dataclasses import replace

from masterbrain._arguments import whole_number
from masterbrain._cli.inputs import blaming, gather_clues, require_clues
from masterbrain._cli.options import (
    NO_CLUE_OPTIONS,
    ClueFile,
    ClueOptions,
    Json,
    Lang,
    More,
    Timeout,
)
from masterbrain._cli.terminal.output import print_json, speak
from masterbrain._cli.terminal.progress import watching
from masterbrain._operations.explanations import explain
from masterbrain._operations.readings import notes_on
from masterbrain._solve.explanation.result import first_steps


def command(
    file: ClueFile = None,
    /,
    *,
    given: ClueOptions = NO_CLUE_OPTIONS,
    steps: int | None = None,
    timeout: Timeout = 60,
    more: More = False,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Show why the verdict is right, in steps that can be checked with a pencil.

    For example:

    ```
    masterbrain explain game.txt
    masterbrain explain puzzle.txt --steps 1
    ```

    Parameters
    ----------
    steps
        Give just so many steps: a few as a nudge, or many to go on past a conflict.
    """
    speak(lang)
    if steps is not None:
        whole_number(steps, "--steps", 1)
    reading = gather_clues(file, given, lenient=True)
    require_clues(reading, file)
    with watching(timeout) as watch, blaming(file):
        found = explain(reading, watch)
    if as_json:
        cut = replace(found, explanation=first_steps(found.explanation, steps))
        print_json(cut, notes_on(found.reading))
    else:
        from masterbrain._cli.views.explanation import show_explained

        show_explained(found, steps, more)
