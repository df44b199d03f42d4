"""How the commands open games and keep them saved."""

import os
from dataclasses import replace
from typing import Annotated, TypeAlias

from cyclopts import Parameter

from masterbrain._cli.inputs import read_bytes
from masterbrain._cli.options import DEFAULT_RULES, RuleOptions
from masterbrain._core.files import check_writable
from masterbrain._core.rules import amended
from masterbrain._errors import InputError, located, printable, quote
from masterbrain._game.game import Game, new_game
from masterbrain._game.saves import SaveFile, is_saved_game, read_game
from masterbrain._notation.reader import read

Save: TypeAlias = Annotated[str | None, Parameter(help="Save the game here after every move.")]
Resume: TypeAlias = Annotated[
    str | None, Parameter(help="Go on with a saved game, and keep saving it.")
]
Overwrite: TypeAlias = Annotated[
    bool, Parameter(help="Let --save replace a file that exists.", show_default=False)
]


def resumed(file: str, is_alone: bool) -> Game:
    if not is_alone:
        raise InputError("a saved game has its own rules and players; give --resume without them")
    data = read_bytes(file)
    with located(printable(file)):
        return read_game(data)


def game_in(file: str, options: RuleOptions) -> Game:
    """A saved game, or the rows of a clue file."""
    data, settings = read_bytes(file), options.settings()
    with located(printable(file)):
        if not is_saved_game(data):
            rules, clues, _ = read(data, settings)
            return replace(new_game(rules, "assist"), rows=clues)
        game = read_game(data)
        if options == DEFAULT_RULES:
            return game
        if game.role == "breaker" or set(settings) != {"lies"}:
            raise InputError("a saved game has its own rules; leave out the rule options")
        return replace(game, rules=amended(game.rules, lies=(0, settings["lies"][1])))


def sit_down(
    game: Game, save: str | None, overwrite: bool, resumed_from: str | None = None
) -> None:
    from masterbrain._cli.seats import SEATS

    file = None
    if save is not None:
        exists = check_writable(save).exists()
        is_its_own = (
            exists
            and resumed_from is not None
            and os.path.realpath(save) == os.path.realpath(resumed_from)
        )
        if exists and not (overwrite or is_its_own):
            raise InputError(
                f"{quote(save, 200)} exists; use --resume, --overwrite or another name"
            )
        file = SaveFile(save, read_bytes(save) if exists else None)
    SEATS[game.role](game, file).play()
