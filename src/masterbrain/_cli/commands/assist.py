"""`masterbrain assist`."""

from contextlib import nullcontext
from dataclasses import replace

from masterbrain._cli.interactive.game_files import NO_SAVING, Saving, game_in
from masterbrain._cli.options import NO_GAME_OPTIONS, ClueFile, GameOptions, Lang, NoSpoilers
from masterbrain._cli.terminal.output import speak
from masterbrain._cli.terminal.progress import watching
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._play.game import new_game
from masterbrain._read.spoilers import hiding_the_secret


def command(
    file: ClueFile = None,
    /,
    *,
    given: GameOptions = NO_GAME_OPTIONS,
    saving: Saving = NO_SAVING,
    no_spoilers: NoSpoilers = False,
    lang: Lang = "en",
) -> None:
    """Help with a game on a real board or in another app.

    For example:

    ```
    masterbrain assist --game mastermind --lies 0-1
    masterbrain assist so-far.txt --save game.json
    ```
    """
    speak(lang)
    if saving.resume is not None:
        game, reading = saving.resumed(file is None and not given.settings()), None
        if no_spoilers and game.role != "assist":
            raise InputError(Message("spoilers-need-assist"))
    else:
        with hiding_the_secret() if no_spoilers else nullcontext(), watching() as watch:
            game, reading = game_in(file, given, watch, spoilers=not no_spoilers)
        if game.role != "assist":
            game = replace(new_game(game.rules, "assist"), rows=game.rows)
    saving.play(game, reading, spoilers=not no_spoilers)
