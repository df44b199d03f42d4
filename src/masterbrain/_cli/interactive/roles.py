"""The game loop for the user as the breaker, and as the maker."""

from typing import ClassVar

from masterbrain._cli.interactive.loop import WHY, GameLoop
from masterbrain._cli.terminal.prompt import ask, may_ask, split_command
from masterbrain._core.codes import split_symbols
from masterbrain._core.palette import with_usual_colors
from masterbrain._core.rules import scoring_of, spell
from masterbrain._core.voice import say_answer, say_code, symbol_kind
from masterbrain._errors import InputError
from masterbrain._messages.message import Message, sentences
from masterbrain._messages.quoting import quote
from masterbrain._operations import games
from masterbrain._play.game import GameState
from masterbrain._read.codes import is_code
from masterbrain._solve.explanation.limits import objection
from masterbrain._solve.verdict.slips import slips_for


class BreakerLoop(GameLoop):
    commands: ClassVar[dict[str, Message]] = {
        "hint": Message("command-hint"),
        "name CODE": Message("command-name"),
        "resign": Message("command-resign"),
        **WHY,
    }

    def how_to_type(self) -> Message:
        rules, example = self.game.rules, self.example()
        naming = Message("how-to-name", code=example) if rules.ending == "name" else None
        return sentences([Message("how-to-guess", code=example), naming, Message("ask-for-help")])

    def prompt(self) -> Message:
        is_naming = self.game.status == "naming"
        return Message(
            "prompt-name" if is_naming else "prompt-guess", number=len(self.game.rows) + 1
        )

    def show(self) -> None:
        super().show()
        if code := self.game.all_black:
            self.say(Message("type-name", code=spell(code, self.game.rules)))

    def close(self) -> None:
        """Offers the reasons once, if the maker lied."""
        problem, secret = self.game.problem, self.game.revealed
        if secret and problem.false_rows(secret) and not objection(problem) and may_ask():
            line = ask(f"{Message('prompt-why')}> ")
            command, steps = split_command(line, ("why",), self.game.rules)
            if command:
                self.attempt(lambda: self.do_why(steps))

    def do_hint(self, _: str) -> None:
        if self.game.should_name:
            naming = Message("type-name", code=self.game.hint.guess)
            self.say(sentences([*self.game.hint.reasons, naming]))
        else:
            super().do_hint(_)

    def move(self, line: str) -> GameState:
        if line.casefold() == "give up":
            return self.game.resign()
        rules = self.game.rules
        if symbol_kind(rules) == "digits" and with_usual_colors(tuple(split_symbols(line))):
            raise InputError(Message("game-is-in-digits"))
        is_a_word = line.isalpha() and not is_code([line] * rules.pegs, rules)
        strays = (not is_code([letter] * rules.pegs, rules) for letter in line)
        if is_a_word and 2 * sum(strays) > len(line):
            raise InputError(Message("no-guess-or-command", text=quote(line)))
        return games.move(self.game, "name" if self.game.status == "naming" else "guess", line)

    def do_name(self, code: str) -> GameState:
        if not code:  # the next line is not taken for it, as a wrong name loses the game
            raise InputError(Message("name-needs-a-code"))
        return games.move(self.game, "name", code)

    def do_resign(self, _: str) -> GameState:
        return self.game.resign()


class EditingLoop(GameLoop):
    """A role in which the user types the answers, and so may change them."""

    def do_undo(self, _: str) -> GameState:
        """Takes back the last change, or with none left, the last row of the opened game."""
        if self.game is not self.seen:
            raise InputError(Message("nothing-undone"))
        earlier = self.history[-2] if self.history[1:] else games.move(self.game, "undo")
        del self.history[-2:]
        return earlier

    def do_secret(self, code: str) -> GameState:
        if not code:
            self.await_the_rest("secret", Message("command-needs-a-code"))
        return games.move(self.game, "reveal", code)

    def row_and_rest(self, text: str) -> tuple[int, str]:
        """What follows `edit`."""
        number, _, rest = text.partition(" ")
        self.game.row(row := self.row_number(number))  # refuses a row that is not there
        if not rest:
            self.await_the_rest(f"edit {row}", Message("edit-needs-an-answer", row=row))
        return row, rest

    def row_number(self, text: str) -> int:
        if not (text.isascii() and text.isdecimal() and len(text) < 9):
            raise InputError(Message("no-row-number", text=quote(text)))
        return int(text)


class MakerLoop(EditingLoop):
    _denied: GameState | None = None  # the game in which the user denied the secret that was found
    commands: ClassVar[dict[str, Message]] = {
        "edit ROW ANSWER": Message("command-edit-answer"),
        "secret CODE": Message("command-secret"),
        "undo": Message("command-undo"),
        **WHY,
    }

    def how_to_type(self) -> Message:
        rules, scoring = self.game.rules, scoring_of(self.game.rules)
        example = scoring.say(1, min(3, rules.pegs))
        typed = " ".join(map(str, example[: 1 + scoring.has_whites]))
        how = Message("how-to-answer", typed=typed, said=say_answer(example, rules))
        return sentences([how, Message("ask-for-help")])

    def prompt(self) -> Message:
        if self._is_confirming:
            return Message("prompt-yes-or-no")
        if self.game.breaks_the_rules:
            return Message("prompt-mend")
        prompts = {"playing": Message("prompt-answer"), "conflict": Message("prompt-mend")}
        return prompts.get(self.game.status, Message("prompt-secret"))

    def goes_on(self) -> bool:
        return super().goes_on() or (self.game.breaks_the_rules and may_ask())

    @property
    def _is_confirming(self) -> bool:
        return self.game.status == "solved" and self._denied is not self.game

    def show(self) -> None:
        super().show()
        if not self.goes_on():
            return
        if self.game.breaks_the_rules and self.game.revealed:
            row = next((slip.row for slip in slips_for(self.game.problem, self.game.revealed)), 1)
            self.say(sentences([Message("how-to-mend", row=row), Message("how-to-mend-the-code")]))
        elif self.game.status == "conflict":
            row = next(iter(self.game.suspicion.recheck), 1)
            self.say(sentences([Message("how-to-mend", row=row), Message("how-to-be-checked")]))
        elif self.game.status == "unsolved" and self.game.awaits_the_secret:
            self.say(Message("type-your-secret"))
        elif not self.game.is_over:
            guess = say_code(self.game.suggested, self.game.rules)
            self.say(
                Message("computer-guesses", number=len(self.game.rows) + 1, guess=guess), "bold"
            )

    def move(self, line: str) -> GameState | None:
        game, seen = self.game, self.seen
        if self._is_confirming and seen.revealed:
            if line.casefold() in ["yes", *str(Message("words-for-yes")).split()]:
                return game.reveal(seen.revealed)
            if line.casefold() in ["no", *str(Message("words-for-no")).split()]:
                self._denied = game
                self.say(Message("type-your-secret"))
                return None
            if not is_code(line, game.rules):
                raise InputError(Message("yes-no-or-secret"))
        if seen.is_over or (seen.status == "conflict" and is_code(line, game.rules)):
            return self.do_secret(line)
        if game.status == "conflict":
            raise InputError(Message("correction-needs-a-row"))
        return games.move(game, "score", spell(seen.suggested, game.rules), line)

    def do_edit(self, text: str) -> GameState:
        row, rest = self.row_and_rest(text)
        return games.move(self.game, "mend", feedback=rest, row=row)
