"""How the commands open games and keep them saved."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from masterbrain._cli.inputs import blaming, read_bytes
from masterbrain._cli.options import GameOptions
from masterbrain._core.files import Destination
from masterbrain._core.rules import amended, settings_of
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, MasterbrainError, located
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable
from masterbrain._play.game import GameState, game_from
from masterbrain._play.saves import SaveFile, is_saved_game, read_game
from masterbrain._read.reader import read
from masterbrain._read.reading import Reading
from masterbrain._solve.verdict.premises import settled


@Parameter(name="*")
@dataclass(frozen=True)
class Saving:
    """The options that keep a game in a file."""

    save: Annotated[str | None, Parameter(help="Save the game here after every move.")] = None
    resume: Annotated[
        str | None, Parameter(help="Go on with a saved game, and keep saving it.")
    ] = None
    overwrite: Annotated[
        bool, Parameter(help="Let --save replace a file that exists.", show_default=False)
    ] = False

    def resumed(self, is_alone: bool) -> GameState:
        """The saved game. `is_alone` is false if other options gave rules or players."""
        if not is_alone:
            raise InputError(Message("resume-alone"))
        data = read_bytes(file := self.resume or "")
        with located(printable(file)):
            return read_game(data)

    def play(self, game: GameState, reading: Reading | None = None, spoilers: bool = True) -> None:
        """Plays the game at the prompt, and saves it after every move."""
        from masterbrain._cli.interactive.assisting import AssistLoop, SpoilerFreeLoop
        from masterbrain._cli.interactive.roles import BreakerLoop, MakerLoop

        file, resumed = None, self.resume and Path(self.resume).resolve()
        if (name := self.resume if self.save is None else self.save) is not None:
            path = Destination(name, self.overwrite, lambda held: held == resumed).path
            file = SaveFile(name, read_bytes(name) if path.exists() else None)
        loops = {"breaker": BreakerLoop, "maker": MakerLoop}
        loop = loops.get(game.role, AssistLoop if spoilers else SpoilerFreeLoop)
        loop(game, file, reading).play()


NO_SAVING = Saving()


def game_in(
    file: str | None, given: GameOptions, watch: Watch, spoilers: bool = True
) -> tuple[GameState, Reading]:
    """A saved game, or the rows of a clue file, or with no `file` a game yet to start.

    Without `spoilers`, the reading that is returned has learnt nothing from the answers.
    """
    settings = given.settings()
    data = b"" if file is None else read_bytes(file)
    with blaming(file, MasterbrainError):
        if not is_saved_game(data):
            written = read(data or "", settings, lenient=True, encoding=given.encoding)
            reading = settled(written, watch)
            return game_from(reading, watch), reading if spoilers else written
        game = read_game(data, watch)
        if settings and (game.role == "breaker" or set(settings) != {"lies"}):
            raise InputError(Message("saved-game-has-rules"))
        if settings:
            game = replace(game, rules=amended(game.rules, lies=(0, settings["lies"][1])))
        return game, Reading(game.rules, game.rows, game.facts, settings_of(game.rules))
