"""A game is its rules, a seed and a log of moves. Every move gives a new game."""

import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from masterbrain._arguments import one_of, whole_number
from masterbrain._core.codes import HOLE, Clue, Code
from masterbrain._core.facts import NO_FACTS, Facts
from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules, alphabet_of, describe_lies, in_play, playable, spell
from masterbrain._core.space import secrets_of
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, LimitError
from masterbrain._messages.findings import Paragraph
from masterbrain._messages.message import Message
from masterbrain._play.makers import MAKERS, Maker, Turn
from masterbrain._play.notes import NO_NOTES, Notes
from masterbrain._play.suspicion import Suspicion, suspicion_at
from masterbrain._read.answers.dialect import fault_of
from masterbrain._read.codes import read_guess
from masterbrain._read.reading import Reading
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import trusting_the_win, trusts_a_win
from masterbrain._strategy.fallback import hint_or_fallback
from masterbrain._strategy.hint import Hint, hint_at
from masterbrain._strategy.position import Position, is_possible, position_after, position_of

ROLES = ("breaker", "maker", "assist")
MAX_SEED = 2**53 - 1
RANDOM_SEEDS = 1_000_000  # short enough to pass on

Status: TypeAlias = Literal["playing", "naming", "conflict", "solved", "unsolved"]
"""`naming`: no guess is left, but the secret may be named. `conflict`: no secret fits the rows."""


@dataclass(frozen=True)
class GameState:
    """One state of a game. `role` is the user's: breaker, maker, or `assist` at another board."""

    rules: Rules
    role: str
    maker: Maker | None
    seed: int
    rows: tuple[Clue, ...] = ()
    named: Code | None = None
    resigned: bool = False
    facts: Facts = NO_FACTS
    trusts_a_win: bool = False  # never suspect an all-black last row, whatever the ending
    real_secret: Code | None = None  # what the user, as maker, revealed; it outlasts a mend
    chosen_secret: Code | None = None  # for the maker to keep, in place of a drawn one
    notes: Notes = NO_NOTES
    watch: Watch = field(default_factory=Watch, compare=False, repr=False)

    @cached_property
    def problem(self) -> Problem:
        return Problem(self.rules, self.rows, self.facts)

    @cached_property
    def position(self) -> Position:
        return position_of(self.problem, self.watch)

    @cached_property
    def suspicion(self) -> Suspicion:
        return suspicion_at(self.position, self.watch, self.trusts_a_win)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        """The fewest false rows that explain the game, whatever the rules allow."""
        is_trusted = self.trusts_a_win or self.rules.ending == "hit"
        problem = trusting_the_win(self.problem) if is_trusted else self.problem
        return Diagnosis(Solver(problem, self.watch))

    @cached_property
    def hint(self) -> Hint:
        """The best next guess, or the code to name. As breaker, the program plays it too."""
        if self.role == "breaker" and self.status == "naming" and not self.position.secret:
            code = tuple(self.position.secrets[self.position.lies.argmin()].tolist())
            found = hint_at(self.position, code, "fewest lies", self.watch)
            return replace(found, reasons=(Message("name-a-possible-secret"),))
        found = hint_or_fallback(self.position, self.watch)
        if self.should_name:
            return replace(found, reasons=(Message("only-naming-wins"),))
        return found

    @property
    def should_name(self) -> bool:
        """Whether the hint is a code to name, and not one to guess."""
        if self.role != "breaker" or self.rules.ending != "name" or self.is_over:
            return False
        return self.status == "naming" or self.position.secret is not None

    @property
    def all_black(self) -> Code | None:
        """The last guess, if it earned all blacks and the breaker has yet to name the secret."""
        may_name = self.role == "breaker" and self.looks_won and not self.is_over
        return self.rows[-1].guess if may_name else None

    @property
    def looks_won(self) -> bool:
        """Whether the last answer is that of a win, be it true or not."""
        return bool(self.rows) and self.rows[-1].feedback == self.problem.scoring.win

    @property
    def suggested(self) -> Code:
        """The hint's guess, as a code. A game elsewhere may go on past a slip."""
        guess = self.hint.guess or (self.hint.fallback if self.role == "assist" else None)
        if guess is None:
            raise InputError(Message("game-in-conflict"))
        return read_guess(guess, self.rules)

    @cached_property
    def doubts(self) -> list[Paragraph]:
        """The suspicion in sentences, with what this player can do about it."""
        may_play_on = self.role == "assist" and self.status == "conflict"
        fallback = self.hint.fallback if may_play_on else None
        return self.suspicion.tell(
            fallback, self.rules.lies[1], is_to_the_maker=self.role == "maker"
        )

    @cached_property
    def status(self) -> Status:
        win = self.problem.scoring.win
        has_hit = self.rules.ending == "hit" and any(said == win for _, said in self.rows)
        is_at_limit = len(self.rows) >= (self.rules.max_guesses or MAX_ROWS)
        if self.role == "breaker":
            if has_hit or (self.named is not None and self.named == self._secret):
                return "solved"
            if self.resigned or self.named or (is_at_limit and self.rules.ending == "hit"):
                return "unsolved"
            return "naming" if is_at_limit else "playing"
        if self.breaks_the_rules:
            return "unsolved"
        if not self.position.count:
            return "conflict"
        if has_hit or (self.position.secret and self.rules.ending == "name"):
            return "solved"
        return "unsolved" if is_at_limit and self.role == "maker" else "playing"

    @property
    def breaks_the_rules(self) -> bool:
        """Whether the user, as maker, has revealed a secret that their answers do not allow."""
        return self.real_secret is not None and not is_possible(self.real_secret, self.problem)

    @property
    def is_over(self) -> bool:
        return self.status in ("solved", "unsolved")

    @property
    def is_settled(self) -> bool:
        """Whether the user has nothing left to do. Unlike `status`, this seldom needs a search."""
        if self.role == "breaker":
            return self.named is not None or self.is_over
        if self.real_secret or not self.rows:
            return self.real_secret is not None and self.is_over
        can_end = self.rules.ending == "hit" or self.role == "assist"
        return can_end and self.looks_won and is_possible(self.rows[-1].guess, self.problem)

    @property
    def awaits_the_secret(self) -> bool:
        """Whether to ask the user, as maker, for the secret: a lie too many may fit another."""
        return self.role == "maker" and self.status != "playing" and not self.is_settled

    @property
    def revealed(self) -> Code | None:
        """The secret, if the player may know it."""
        if self.real_secret or not self.is_over:
            return self.real_secret
        return self._secret if self.role == "breaker" else self.position.secret

    @property
    def hides_a_secret(self) -> bool:
        """Whether the seed would give away a secret that is still in play."""
        return self.maker is not None and self.maker.keeps_a_secret and not self.is_over

    @property
    def is_fair(self) -> bool:
        """Whether the maker's answers keep to the rules."""
        if self.maker is None:
            return True
        if self.maker.keeps_a_secret:
            return is_possible(self._secret, self.problem)
        return self.position.count > 0

    @cached_property
    def _secret(self) -> Code:
        """A maker that keeps no secret takes any that fits, other than the named one if it can."""
        if self.maker is None or self.maker.keeps_a_secret:
            return self._drawn_secret
        candidates = map(tuple, self.position.secrets[:100].tolist())
        return next((code for code in candidates if code != self.named), self.named or ())

    @cached_property
    def _drawn_secret(self) -> Code:
        return self.chosen_secret or secrets_of(self.rules).draw(f"secret {self.seed}")

    @property
    def moves(self) -> int:
        """The rows, and the naming or resigning that may follow them."""
        return len(self.rows) + bool(self.named or self.resigned)

    def guess(self, code: Code) -> Self:
        """The user guesses, and the game's maker answers."""
        self._expect("breaker", "playing")
        assert self.maker
        guess, secret = self._checked(code), self._drawn_secret
        turn = Turn(self.rules, self.seed, self.rows, guess, secret, lambda: self.position)
        after = self._after(Clue(guess, said := self.maker.answer(turn)))
        if self.maker.function and not after.is_fair:
            raise InputError(
                Message(
                    "maker-misfits" if self.maker.keeps_a_secret else "maker-leaves-no-secret",
                    said=said,
                    guess=spell(guess, self.rules),
                    lies=describe_lies(self.rules.lies),
                )
            )
        return after

    def name(self, code: Code) -> Self:
        """The user names the secret. Under the ending `hit`, to name it is to guess it."""
        if self.rules.ending == "hit":
            return self.guess(code)
        self._expect("breaker", "playing", "naming")
        return replace(self, named=self._checked(code))

    def resign(self) -> Self:
        self._expect("breaker", "playing", "naming")
        return replace(self, resigned=True)

    def reveal(self, code: Code) -> Self:
        """The user says what the secret really was: their own, or that of a game elsewhere."""
        if self.role == "breaker":
            raise InputError(Message("only-the-maker"))
        if self.role == "assist":
            secret = tuple(self.rules.symbols[peg] for peg in self._checked(code))
            return replace(self, facts=replace(self.facts, secret=secret))
        if self.status == "playing" and not self.real_secret:
            raise InputError(Message("keep-the-secret"))
        return self.with_secret(code)

    def answer(self, clue: Clue) -> Self:
        """The user answers the game's breaker, or reports a row from elsewhere."""
        if self.role != "assist":
            self._expect("maker", "playing")
            if clue.guess != self.suggested:
                raise InputError(Message("answer-the-new-guess"))
        return self._after(clue)

    def replay(self, clue: Clue) -> Self:
        """A row from a saved game. Nobody is asked again: a later release may choose otherwise."""
        if self.role == "breaker":
            self._expect("breaker", "playing")
        return self._after(clue)

    def mend(self, row: int, clue: Clue | None) -> Self:
        """Replaces a row, counted from 1, or removes it."""
        self.row(row)  # refuses a row that is not there
        if self.role == "breaker":
            raise InputError(Message("breaker-cannot-mend"))
        if clue is None:
            rest = self.problem.without(row)
            return replace(self, rows=rest.clues, facts=rest.facts)
        self._checked(*clue)
        return replace(self, rows=(*self.rows[: row - 1], clue, *self.rows[row:]))

    def with_secret(self, code: Code) -> Self:
        """The game with the secret that its maker keeps, whether the user or the program."""
        if self._checked(code) not in self.problem.space:
            raise InputError(Message("game-bars-the-secret", code=spell(code, self.rules)))
        if self.role == "maker":
            return replace(self, real_secret=code)
        if not (self.maker and self.maker.keeps_a_secret):
            raise InputError(Message("maker-keeps-no-secret"))
        return replace(self, chosen_secret=code)

    def _after(self, clue: Clue) -> Self:
        if len(self.rows) == MAX_ROWS:
            raise LimitError(Message("game-too-long", most=MAX_ROWS))
        self._checked(*clue)
        after = replace(self, rows=(*self.rows, clue))
        if self.role == "breaker" and "position" in vars(self) and self.position.is_whole:
            # Scoring only the new row keeps a long game from taking quadratic time.
            vars(after)["position"] = position_after(self.position, clue, self.watch)
        return after

    def _checked(self, code: Code, said: Feedback | None = None) -> Code:
        """The code, if it and the answer suit the rules. `assist` takes holes and any answer."""
        rules, is_reported = self.rules, self.role == "assist"
        symbols = [*range(len(rules.symbols)), *[HOLE] * is_reported]
        if len(code) != rules.pegs or not all(peg in symbols for peg in code):
            raise InputError(Message("game-code-is", n=rules.pegs, symbols=str(alphabet_of(rules))))
        if not is_reported and (fault := fault_of(said, rules)):
            raise InputError(Message("game-check-answer", fault=fault))
        return code

    def row(self, row: int) -> Clue:
        if not 1 <= row <= len(self.rows):
            raise InputError(Message("game-has-no-such-row", n=len(self.rows)))
        return self.rows[row - 1]

    def _expect(self, role: str, *statuses: Status) -> None:
        if self.role != role:
            raise InputError(Message("only-the-maker" if role == "maker" else "only-the-breaker"))
        if self.status not in statuses:
            stuck = Message("name-or-resign" if self.status == "naming" else "game-in-conflict")
            raise InputError(Message("game-is-over") if self.is_over else stuck)


def new_game(
    rules: Rules, role: str = "breaker", maker: str | None = None, seed: int | None = None
) -> GameState:
    role = one_of(role, ROLES, "role")
    if role != "breaker" and maker is not None:
        raise InputError(Message("choose-no-maker"))
    opponent = maker_named(maker, rules) if role == "breaker" else None
    rules = rules if role == "assist" else playable(rules)
    return GameState(in_play(rules), role, opponent, checked_seed(seed, MAX_SEED))


def maker_named(name: str | None, rules: Rules) -> Maker:
    return MAKERS[one_of(name or ("casual" if rules.lies[1] else "honest"), MAKERS, "maker")]


def game_from(reading: Reading, watch: Watch) -> GameState:
    """An `assist` game that starts from the rows and facts of a reading."""
    game = replace(new_game(reading.rules, "assist"), rows=reading.clues, facts=reading.facts)
    return replace(game, trusts_a_win=trusts_a_win(reading), watch=watch)


def checked_seed(seed: int | None, random_below: int) -> int:
    """The seed if it is valid, or for None a random one below `random_below`."""
    if seed is None:
        return secrets.randbelow(random_below)
    if whole_number(seed, "the seed") > MAX_SEED:
        raise InputError(Message("seed-too-large", most=MAX_SEED))
    return seed
