"""`masterbrain assist`."""

from dataclasses import replace

from masterbrain._cli.game_files import Overwrite, Resume, Save, game_in, resumed, sit_down
from masterbrain._cli.options import DEFAULT_RULES, ClueFile, RuleOptions
from masterbrain._game.game import new_game


def command(
    file: ClueFile = None,
    /,
    *,
    save: Save = None,
    resume: Resume = None,
    overwrite: Overwrite = False,
    rules: RuleOptions = DEFAULT_RULES,
) -> None:
    """Help with a game on a real board or in another app.

    For example:

    ```
    masterbrain assist --game mastermind --lies 0-1
    masterbrain assist so-far.txt --save game.json
    ```
    """
    if resume is not None:
        game = resumed(resume, file is None and rules == DEFAULT_RULES)
        sit_down(game, save or resume, overwrite, resume)
    elif file is not None:
        game = game_in(file, rules)
        sit_down(replace(new_game(game.rules, "assist"), rows=game.rows), save, overwrite)
    else:
        sit_down(new_game(rules.rules(), "assist"), save, overwrite)
