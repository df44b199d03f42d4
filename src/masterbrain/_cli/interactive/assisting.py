"""The game loop that helps with a game elsewhere, and its variant that gives nothing away."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from masterbrain._cli.interactive.loop import WHY
from masterbrain._cli.interactive.roles import EditingLoop
from masterbrain._cli.views.verdict import show_paragraphs
from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules, alphabet_of, in_play
from masterbrain._core.voice import say_codes
from masterbrain._errors import InputError
from masterbrain._messages.message import Message, sentences
from masterbrain._messages.quoting import printable
from masterbrain._play.game import GameState
from masterbrain._read.answers.parsed import ParsedAnswer
from masterbrain._read.prompted import RowReader, Typed
from masterbrain._read.reading import Reading
from masterbrain._read.spoilers import rows_alone
from masterbrain._solve.advice import SECRETS_NAMED
from masterbrain._solve.verdict.premises import settled
from masterbrain._solve.verdict.wording import without_spoilers


class AssistLoop(EditingLoop):
    _unanswered: Typed | None = None  # a guess that was typed without its answer
    _has_guessed = False  # a guess was typed for this row, even if it was refused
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
            [
                Message("how-to-type-rows", code=self.example()),
                Message("or-just-the-answer"),
                Message("ask-for-help"),
            ]
        )

    def prompt(self) -> Message:
        if self._unanswered:
            return Message("prompt-answer-to", guess=printable(self._unanswered.text))
        return Message("prompt-row", number=len(self.game.rows) + 1)

    def show(self) -> None:
        super().show()
        game, self._unanswered, self._has_guessed = self.game, None, False
        if game.status == "conflict" and game.suspicion.recheck:
            self.say(Message("how-to-mend", row=game.suspicion.recheck[0]))
        elif game.status == "playing":
            if game.rows and game.position.count == game.rules.codes.count:
                self.say(Message("move-may-be-a-lie"))
            self.do_hint("")
            if game.position.is_whole and 1 < game.position.count <= SECRETS_NAMED:
                codes = map(alphabet_of(game.rules).spell, game.position.secrets)
                self.say(Message("they-are", codes=say_codes(codes, game.rules)))

    def move(self, line: str) -> GameState | None:
        game, entry = self.game, self._entry_in(line, self.game.rows)
        if isinstance(entry, Typed):
            self._unanswered, self._has_guessed = None, True
        elif self._unanswered:
            entry = self._unanswered.answered(entry)
        else:
            return game.answer(self._reader.clue(self.suggested(), entry, game.rules))
        if entry.lacks_an_answer:
            self._reader.check_guess(game.rows, entry, game.rules)
            self._unanswered = entry
            return None
        game, clue = self._with_row(entry, game.rows)
        return game.answer(clue)

    def do_edit(self, text: str) -> GameState:
        game, (row, rest) = self.game, self.row_and_rest(text)
        others = game.rows if game.rows[1:] else ()  # the only row may change the board altogether
        guess, entry = game.row(row).guess, self._entry_in(rest, others)
        if isinstance(entry, ParsedAnswer):
            return game.mend(row, self._reader.clue(guess, entry, game.rules))
        game, clue = self._with_row(entry, others)
        return game.mend(row, clue) if others else game.answer(clue)

    def _entry_in(self, text: str, rows: Sequence[Clue]) -> Typed | ParsedAnswer:
        return self._reader.entry_in(text, self.game.rules, len(rows) + 1)

    def _with_row(self, typed: Typed, rows: Sequence[Clue]) -> tuple[GameState, Clue]:
        """The game with these rows, under rules that fit the typed one too, and that row."""
        game = self.game
        reading = settled(self._reader.reading(rows, typed, game.rules), game.watch)
        rules = in_play(reading.rules)
        if rules != game.rules:
            self.introduce_board(reading)
        if game.rules.lies[1] and not rules.lies[1]:
            self.say(Message("assumed-no-lie"))
        return replace(game, rules=rules, rows=reading.clues[:-1]), reading.clues[-1]

    def suggested(self) -> Code:
        """The guess that a lone answer belongs to."""
        if self._has_guessed:
            raise InputError(Message("type-the-guess-too"))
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
        return sentences(
            [Message("how-to-type-rows", code=self.example()), Message("ask-for-help")]
        )

    def introduce_board(self, reading: Reading) -> None:
        """Only at the start and for the first row: later ones can show that a symbol repeats."""
        if reading is self.reading or len(reading.clues) == 1:
            super().introduce_board(rows_alone(reading))

    def shown_rules(self) -> Rules:
        """Those of the board at the start: what is said of the secret can change the board."""
        return rows_alone(self.reading).rules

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
