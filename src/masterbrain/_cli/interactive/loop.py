"""The loop that every game in the terminal shares: show, ask, move, save."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from shlex import quote as shell_quoted
from typing import Any, ClassVar, NoReturn

from masterbrain._cli.terminal.drawing import console, show_board, show_table, table
from masterbrain._cli.terminal.output import as_options, note
from masterbrain._cli.terminal.progress import showing
from masterbrain._cli.terminal.prompt import ask, split_command
from masterbrain._cli.views.verdict import show_paragraphs, show_wrapped
from masterbrain._core.codes import symbols_tried
from masterbrain._core.files import Destination
from masterbrain._core.rules import Rules, describe_board, spell
from masterbrain._core.voice import symbol_kind, voice_of
from masterbrain._errors import InputError, MasterbrainError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable, quote
from masterbrain._operations import games
from masterbrain._operations.hints import tell_hint
from masterbrain._operations.readings import caveats_in_play, caveats_on
from masterbrain._play.game import GameState
from masterbrain._play.saves import SaveFile, game_text
from masterbrain._play.wording import instructions_for
from masterbrain._read.reading import Reading
from masterbrain._read.writer import clue_file

WHY = {"why [STEPS]": Message("command-why")}
_SHARED_COMMANDS = {
    "board": Message("command-board"),
    "export FILE": Message("command-export"),
    "help": Message("command-help"),
    "quit": Message("command-quit"),
}


class GameLoop(ABC):
    """A game at the prompt; each role has a subclass.

    A command is a method `do_<name>`, which returns the new game if it has changed.
    """

    commands: ClassVar[dict[str, Message]]

    def __init__(
        self, game: GameState, file: SaveFile | None, reading: Reading | None = None
    ) -> None:
        self.game, self.out = game, console()
        self.seen = game  # the one on the screen at the prompt; `game` may have moved on elsewhere
        self.reading = reading or Reading(game.rules, game.rows, game.facts)
        self.stand_ins: list[str] = []
        self.history: list[GameState] = []
        self._file, self._is_saved = file, False
        self._begun = ""  # a command that awaits the rest of its line

    @abstractmethod
    def how_to_type(self) -> Message: ...

    @abstractmethod
    def prompt(self) -> Message: ...

    @abstractmethod
    def move(self, line: str) -> GameState | None:
        """Act on a line that is no command."""

    def goes_on(self) -> bool:
        return not self.game.is_over or self.game.awaits_the_secret

    def say(self, text: Message | str, style: str = "") -> None:
        show_wrapped(self.out, text, style)

    def shown_rules(self) -> Rules:
        """Those that set how answers are said and guesses are typed."""
        return self.game.rules

    def example(self) -> str:
        """A guess, as it is typed."""
        rules = self.shown_rules()
        return spell([peg % len(rules.symbols) for peg in range(rules.pegs)], rules)

    def marks(self) -> dict[int, Message]:
        """Remarks to put beside rows."""
        return games.view_of(self.game).marks

    def await_the_rest(self, begun: str, wanted: Message) -> NoReturn:
        """The next line finishes this command, unless it is a command itself."""
        self._begun = begun
        raise InputError(wanted)

    def show(self) -> None:
        self.do_board("")
        if self.game.status == "conflict":
            self.do_hint("")
        elif message := games.view_of(self.game).message:
            self.say(message, "bold")

    def introduce_board(self, reading: Reading) -> None:
        self.stand_ins = reading.stand_ins if self.game.role == "assist" else []
        is_first = reading is self.reading and self.game.role == "assist"
        if is_first and not reading.clues:
            self.say(Message("rules", rules=describe_board(reading.rules)))
        for finding in caveats_in_play(reading) if is_first else caveats_on(reading):
            self.say(finding.worded(as_options if is_first else None))

    def close(self) -> None:  # noqa: B027 - most roles have nothing more to say
        """Called once the game is over."""

    def play(self) -> None:
        self.introduce_board(self.reading)
        for sentence in [*instructions_for(self.game), self.how_to_type()]:
            self.say(sentence)
        self.attempt(lambda: self.game)
        try:
            while self.goes_on():
                line, begun, self._begun = ask(f"{self._begun or self.prompt()}> "), self._begun, ""
                if line:
                    self._take(f"{begun} {line}" if begun and not self._split(line)[0] else line)
            self.close()
        except (EOFError, KeyboardInterrupt) as reason:
            print()
            if isinstance(reason, KeyboardInterrupt):
                raise
        finally:
            if self._file and self._is_saved and (self.game.rows or not self.game.is_over):
                verb = "assist --resume" if self.game.role == "assist" else "play --resume"
                is_open = self.game.awaits_the_secret or self.game.breaks_the_rules
                verb = "review" if self.game.is_over and not is_open else verb
                command = f"masterbrain {verb} {shell_quoted(self._file.name)}"
                note(Message("game-saved", command=command))

    def _take(self, line: str) -> None:
        """Acts on a line, after any moves that were saved elsewhere while it was being typed."""
        self.seen = self.game
        if moved := self._file and self._file.catch_up(self.game):
            self.game, self.history = moved, [moved]
            self.say(Message("moved-on-elsewhere"))
        self.attempt(lambda: self._dispatch(line))
        if self.game is moved:
            self.show()

    def _split(self, line: str) -> tuple[str | None, str]:
        names = tuple(usage.split()[0] for usage in self.commands | _SHARED_COMMANDS)
        return split_command(line, names, self.game.rules)

    def _dispatch(self, line: str) -> Any:
        name, rest = self._split(line)
        return getattr(self, f"do_{name}")(rest) if name else self.move(rest)

    def attempt(self, action: Callable[[], GameState | None]) -> None:
        """Runs the action, then saves and shows the game that it returns. An error is printed."""
        try:
            with showing(self.game.watch):
                game = action()
            if game:
                self.game = game
                self.history.append(game)
                self._save()
                with showing(self.game.watch):
                    self.marks()  # the slow work comes first, so that no bar cuts into the board
                self.show()
        except MasterbrainError as error:
            refusal = Message("move-refused", cause=printable(error.worded(None)))
            self.say(re.sub("(?<=[?？])[.。]", "", str(refusal)))

    def _save(self) -> None:
        self._is_saved = False
        try:
            if self._file:
                self._file.save(game_text(self.game))
                self._is_saved = True
        except MasterbrainError as error:
            note(Message("not-saved-but-goes-on", cause=printable(str(error))))

    def do_board(self, _: str) -> None:
        if self.game.rows:
            self.out.print()
            rules = replace(self.game.rules, voice=voice_of(self.shown_rules()))
            show_board(self.out, dict(enumerate(self.game.rows, 1)), rules, self.marks())
        self.out.print()

    def do_export(self, name: str) -> None:
        if not name:
            raise InputError(Message("export-needs-a-file"))
        Destination(name).write(clue_file(self.game.rules, self.game.rows, facts=self.game.facts))
        self.say(Message("wrote-file", file=printable(name)))

    def do_help(self, _: str) -> None:
        grid = table("", "")
        for usage, meaning in (self.commands | _SHARED_COMMANDS).items():
            grid.add_row(usage, str(meaning))
        show_table(self.out, grid)
        if symbol_kind(self.game.rules) != "digits":
            self.say(Message("command-like-a-code"))

    def do_hint(self, _: str) -> None:
        if self.game.status == "conflict":
            wording = _as_commands if self.game.role == "assist" else None
            show_paragraphs(self.out, self.game.doubts, wording)
        else:
            rules = self.game.rules
            named = {*symbols_tried(self.game.rows, rules.symbols), *self.game.facts.secret}
            untried = [name for name in self.stand_ins if name not in named]
            show_paragraphs(self.out, [tell_hint(self.game.hint, rules, untried)])

    def do_why(self, steps: str) -> None:
        from masterbrain._cli.views.explanation import show_explanation
        from masterbrain._operations.why import why

        if steps and not (steps.isascii() and steps.isdecimal() and 0 < len(steps.lstrip("0")) < 4):
            raise InputError(Message("no-number-of-steps", text=quote(steps)))
        for sentence in (found := why(self.game)).caveats:
            self.say(sentence)
        show_explanation(self.out, found.explanation, int(steps) if steps else None, "why")

    def do_quit(self, _: str) -> None:
        raise EOFError


def _as_commands(changes: Mapping[str, Any]) -> Message | str:
    """The secret can be typed here. For other rules the game must be opened again."""
    return Message("type-secret") if "secret" in changes else as_options(changes)
