"""A game is its rules, a seed and a log of moves. Every move gives a new game."""

import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias

from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules
from masterbrain._core.scoring import false_rows
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, LimitError, one_of, plural, whole_number
from masterbrain._game.makers import MAKERS, Turn
from masterbrain._notation.guesses import read_guess
from masterbrain._strategy.hint import Hint, best_guess_at, hint_at
from masterbrain._strategy.position import Position, is_hit, position_of

ROLES = ("breaker", "maker", "assist")
MAX_SEED = 2**53 - 1

Status: TypeAlias = Literal["playing", "naming", "conflict", "solved", "unsolved"]
"""`naming`: no guess is left, but the secret may be named. `conflict`: no secret fits the rows."""


@dataclass(frozen=True)
class Game:
    """The user is the breaker, the maker, or with `assist` a breaker whose maker is elsewhere."""

    rules: Rules
    role: str
    maker: str | None
    seed: int
    rows: tuple[Clue, ...] = ()
    named: Code | None = None
    resigned: bool = False
    watch: Watch = field(default_factory=Watch, compare=False, repr=False)

    @cached_property
    def position(self) -> Position:
        return position_of(self.rules, self.rows, self.watch)

    @cached_property
    def hint(self) -> Hint:
        """It is also the program's next guess, when the user is the maker."""
        if self.role == "breaker" and self.status == "naming" and not self.position.secret:
            code = tuple(self.position.secrets[self.position.lies.argmin()].tolist())
            found = hint_at(self.position, self.rows, code, "fewest lies", self.watch)
            return replace(found, reason="No guess is left, so name this possible secret.")
        return best_guess_at(self.position, self.rows, self.watch)

    @property
    def suggested(self) -> Code:
        if self.hint.guess is None:
            raise InputError("no secret fits the answers; edit or undo one first")
        return read_guess(self.hint.guess, self.rules)

    @cached_property
    def status(self) -> Status:
        has_hit = any(is_hit(row, self.rules) for row in self.rows)
        is_spent = len(self.rows) >= (self.rules.max_guesses or MAX_ROWS)
        if self.role == "breaker":
            if has_hit or (self.named is not None and self.named == self._secret):
                return "solved"
            if self.resigned or self.named or (is_spent and self.rules.ending == "hit"):
                return "unsolved"
            return "naming" if is_spent else "playing"
        if not self.position.count:
            return "conflict"
        if has_hit or (self.position.secret and self.rules.ending == "name"):
            return "solved"
        return "unsolved" if is_spent and self.role == "maker" else "playing"

    @property
    def is_over(self) -> bool:
        return self.status in ("solved", "unsolved")

    @property
    def revealed(self) -> Code | None:
        """The secret, if the player may know it."""
        if not self.is_over:
            return None
        return self._secret if self.role == "breaker" else self.position.secret

    @cached_property
    def _secret(self) -> Code:
        if self.maker != "devil":
            return self._drawn_secret
        candidates = map(tuple, self.position.secrets[:100].tolist())
        return next((code for code in candidates if code != self.named), self.named or ())

    @cached_property
    def _drawn_secret(self) -> Code:
        return self.rules._codes().sample(seed=f"secret {self.seed}")

    def lies_against(self, secret: Code) -> dict[int, Feedback]:
        return false_rows(secret, self.rows, self.rules.whites)

    def guess(self, code: Code) -> "Game":
        """The breaker guesses, and the program answers."""
        self._expect("breaker", "playing")
        secret = self._drawn_secret
        told = len(self.lies_against(secret))
        turn = Turn(
            self.rules, self.seed, len(self.rows), code, secret, told, lambda: self.position
        )
        return replace(self, rows=(*self.rows, Clue(code, MAKERS[self.maker or "honest"](turn))))

    def name(self, code: Code) -> "Game":
        """Under the ending `hit` the only way to name the secret is to guess it."""
        if self.rules.ending == "hit":
            return self.guess(code)
        self._expect("breaker", "playing", "naming")
        return replace(self, named=code)

    def resign(self) -> "Game":
        self._expect("breaker", "playing", "naming")
        return replace(self, resigned=True)

    def score(self, guess: Code, said: Feedback | None) -> "Game":
        """The user answers the program's guess, or reports a row from elsewhere."""
        if self.role != "assist":
            self._expect("maker", "playing")
        if len(self.rows) == MAX_ROWS:
            raise LimitError(f"a game may have {MAX_ROWS} rows at most")
        return replace(self, rows=(*self.rows, Clue(guess, said)))

    def mend(self, row: int, clue: Clue | None) -> "Game":
        """Replace a row, counted from 1, or remove it."""
        self.row(row)
        if self.role == "breaker":
            raise InputError("the breaker cannot take a move back")
        middle = () if clue is None else (clue,)
        return replace(self, rows=(*self.rows[: row - 1], *middle, *self.rows[row:]))

    def row(self, row: int) -> Clue:
        if not 1 <= row <= len(self.rows):
            raise InputError(f"there is no such row; the board has {plural(len(self.rows), 'row')}")
        return self.rows[row - 1]

    def _expect(self, role: str, *statuses: Status) -> None:
        if self.role != role:
            raise InputError(f"only the {role} can do that")
        if self.status not in statuses:
            excuses = {
                "naming": "no guess is left; name the secret, or resign",
                "conflict": "no secret fits the answers; mend one first",
            }
            raise InputError(excuses.get(self.status, "the game is over"))


def new_game(
    rules: Rules, role: str = "breaker", maker: str | None = None, seed: int | None = None
) -> Game:
    role = one_of(role, ROLES, "role")
    if role == "breaker":
        maker = one_of(maker or ("casual" if rules.lies[1] else "honest"), MAKERS, "maker")
    elif maker is not None:
        raise InputError("the program is the maker only when you are the breaker; choose no maker")
    return Game(rules._in_play(), role, maker, checked_seed(seed, MAX_SEED))


def checked_seed(seed: int | None, random_below: int) -> int:
    if seed is None:
        return secrets.randbelow(random_below)
    if whole_number(seed, "the seed") > MAX_SEED:
        raise InputError(f"the seed must be at most {MAX_SEED}")
    return seed
