"""The game loop that helps with a game elsewhere, and its variant that gives nothing away."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from masterbrain._cli.interactive.loop import WHY
from masterbrain._cli.interactive.roles import EditingLoop
from masterbrain._cli.views.verdict import show_paragraphs
from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import alphabet_of, in_play
from masterbrain._core.voice import say_code, say_codes, voice_of
from masterbrain._errors import InputError
from masterbrain._messages.message import Message, sentences
from masterbrain._play.game import GameState
from masterbrain._read.answers.single import read_answer
from masterbrain._read.codes import is_code, read_guess
from masterbrain._read.prompted import RowReader
from masterbrain._read.reading import Reading
from masterbrain._read.spoilers import rows_alone
from masterbrain._solve.advice import SECRETS_NAMED
from masterbrain._solve.verdict.premises import settled
from masterbrain._solve.verdict.wording import without_spoilers


class AssistLoop(EditingLoop):
    _unanswered: Code | None = None  # a guess that was typed without its answer
    commands: ClassVar[dict[str, Message]] = {
        "edit ROW TEXT": Message("command-edit-row"),
        "delete ROW": Message("command-delete"),
        "undo": Message("command-undo"),
        "secret CODE": Message("command-secret"),
        "hint": Message("command-hint"),
        **WHY,
    }

    def goes_on(self) -> bool:
        return True

    def how_to_type(self) -> Message:
        return sentences(
            [Message("how-to-type-rows"), Message("or-just-the-answer"), Message("ask-for-help")]
        )

    def prompt(self) -> Message:
        if self._unanswered:
            return Message("prompt-answer-to", guess=say_code(self._unanswered, self.game.rules))
        return Message("prompt-row", number=len(self.game.rows) + 1)

    def show(self) -> None:
        super().show()
        game, self._unanswered = self.game, None
        if game.status == "playing":
            self.do_hint("")
            if game.rows and game.position.count == game.rules.codes.count:
                self.say(Message("move-may-be-a-lie"))
            if game.position.is_whole and 1 < game.position.count <= SECRETS_NAMED:
                codes = map(alphabet_of(game.rules).spell, game.position.secrets)
                self.say(Message("they-are", codes=say_codes(codes, game.rules)))

    def move(self, line: str) -> GameState | None:
        rules = self.game.rules
        if is_code(line, rules) and read_answer(line, rules.pegs) is None:
            self._unanswered = read_guess(line, rules)
            return None
        game, clue = self._with_row(line, self._unanswered, self.game.rows)
        return game.answer(clue)

    def do_edit(self, text: str) -> GameState:
        number, _, rest = text.partition(" ")
        row, rows = self.row_number(number), self.game.rows
        others = rows if len(rows) > 1 else ()  # the only row may change the board altogether
        game, clue = self._with_row(rest, self.game.row(row).guess, others)
        return game.mend(row, clue) if others else game.answer(clue)

    def _with_row(
        self, text: str, guess: Code | None, rows: Sequence[Clue]
    ) -> tuple[GameState, Clue]:
        """Reads a whole row, or just the answer to `guess`, that is to follow `rows`.

        Returns the game with those rows, under rules that fit the new one, and the new row.
        """
        game = replace(self.game, rows=tuple(rows))

        def answer() -> Clue | None:
            return self._reader.answer(text, guess or self.suggested(), game.rules)

        is_short = not rows and len(re.findall(r"[0-9]", text)) < 3 and text[:1].isdigit()
        if is_short and (clue := answer()):  # "1 0" could also be a row on a board of one peg
            return game, clue
        try:
            reading = settled(self._reader.row(text, game.rules, rows), game.watch)
        except InputError:
            if not self._reader.is_row(text) and (clue := answer()):
                return game, clue
            raise
        rules = in_play(reading.rules)
        if rules != game.rules:
            self.introduce_board(reading)
        if game.rules.lies[1] and not rules.lies[1]:
            self.say(Message("assumed-no-lie"))
        return replace(game, rules=rules, rows=reading.clues[:-1]), reading.clues[-1]

    def suggested(self) -> Code:
        """The guess that a lone answer belongs to."""
        return self.seen.suggested

    @cached_property
    def _reader(self) -> RowReader:
        return RowReader(self.reading)

    def do_delete(self, text: str) -> GameState:
        return self.game.mend(self.row_number(text), None)


class SpoilerFreeLoop(AssistLoop):
    """Says only whether the answers add up, and which rows to recheck."""

    commands: ClassVar[dict[str, Message]] = {
        usage: meaning
        for usage, meaning in AssistLoop.commands.items()
        if usage not in ("hint", "why [STEPS]")
    }

    def how_to_type(self) -> Message:
        return sentences([Message("how-to-type-rows"), Message("ask-for-help")])

    def introduce_board(self, reading: Reading) -> None:
        """Only at the start and for the first row: later ones can show that a symbol repeats."""
        if reading is self.reading or len(reading.clues) == 1:
            super().introduce_board(rows_alone(reading))

    def voice(self) -> str:
        """That of the board at the start: what is said of the secret can change the board."""
        return voice_of(rows_alone(self.reading).rules)

    def marks(self) -> dict[int, Message]:
        """None, but the rows to recheck are found."""
        _ = self.game.diagnosis.recheck
        return {}

    def show(self) -> None:
        self._unanswered, diagnosis = None, self.game.diagnosis
        self.do_board("")
        if self.game.rows:
            show_paragraphs(self.out, [without_spoilers(diagnosis.lies, diagnosis.recheck)])

    def move(self, line: str) -> GameState | None:
        if line.partition(" ")[0].casefold() in ("hint", "why"):
            raise InputError(Message("that-would-spoil"))
        return super().move(line)

    def suggested(self) -> Code:
        raise InputError(Message("type-the-guess-too"))
