"""`masterbrain review`."""

import sys

from masterbrain._cli.interactive.game_files import game_in
from masterbrain._cli.options import NO_GAME_OPTIONS, GameOptions, Json, Lang, More, Timeout
from masterbrain._cli.terminal.output import print_json, speak
from masterbrain._cli.terminal.progress import showing, watching
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._operations.readings import notes_on
from masterbrain._operations.reviews import review, searched


def command(
    file: str,
    /,
    *,
    given: GameOptions = NO_GAME_OPTIONS,
    timeout: Timeout = 0,
    more: More = False,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Go over a game move by move. --more measures its skill and luck.

    For example:

    ```
    masterbrain review game.json
    masterbrain review game.txt --game mastermind
    ```

    Parameters
    ----------
    file
        A saved game or a clue file, or - for a pipe.
    """
    speak(lang)
    with watching(timeout) as watch:
        game, reading = game_in(file, given, watch)
        if not game.rows:
            raise InputError(Message("file-without-rows", file=quote(file, 200)))
        found = review(game)
    if not as_json:
        from masterbrain._cli.views.review import show_figures, show_losses, show_review

        show_review(found, game, reading)
        if not more:
            return
        show_figures(found, reading)
        sys.stdout.flush()  # the search may have to be compiled, and the table must not wait
    with showing(watch):
        found = searched(found, watch)
    if as_json:
        print_json(found, notes_on(reading))
    else:
        show_losses(found)
