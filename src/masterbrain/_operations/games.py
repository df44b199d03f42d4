"""A game as its player may see it, the moves that they type, and the hints that they ask for."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from masterbrain._core.codes import Clue
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import spell
from masterbrain._core.spelled import SpelledClue, spelled_clues
from masterbrain._errors import without_fixes
from masterbrain._messages.findings import Paragraph
from masterbrain._messages.message import Message
from masterbrain._play.game import GameState, Status
from masterbrain._play.wording import instructions_for, status_message
from masterbrain._read.answers.dialect import read_feedback
from masterbrain._read.codes import read_guess, read_secret
from masterbrain._results import Hidden, Inline
from masterbrain._solve.verdict.blame import mark_for
from masterbrain._solve.verdict.slips import slips_for
from masterbrain._strategy.hint import Hint

MoveKind: TypeAlias = Literal["guess", "name", "resign", "score", "mend", "undo", "reveal"]


class FalseAnswer(NamedTuple):
    """A row, and what it should have said."""

    row: int
    truth: Feedback


@dataclass(frozen=True)
class GameView:
    """What the player may see. The secret is here only once the game is over."""

    role: str
    maker: str | None
    status: Status
    rows: list[SpelledClue]
    next_guess: str | None
    suspects: tuple[int, ...]
    secret: str | None
    lies: list[FalseAnswer]
    message: Message | None
    instructions: list[Message]
    all_black: str | None
    awaits_secret: bool
    marks: Hidden[dict[int, Message]]  # beside the rows that matter
    paragraphs: Hidden[list[Paragraph]]  # the verdict on those rows


@dataclass(frozen=True)
class GameHint:
    """A guess, or a code that the player `should_name`. A `footnote` says if it is inexact."""

    hint: Inline[Hint]
    should_name: bool
    footnote: Message | None


def view_of(game: GameState) -> GameView:
    """A breaker gets no help unasked."""
    rules, secret = game.rules, game.revealed
    slips = slips_for(game.problem, secret) if secret else []
    is_in_doubt = not secret and (game.role == "assist" or game.status == "conflict")
    is_lie = rules.lies[1] >= len(slips)
    return GameView(
        role=game.role,
        maker=game.maker.name if game.maker else None,
        status=game.status,
        rows=spelled_clues(game.rows, rules),
        next_guess=game.hint.guess if game.role != "breaker" and game.status == "playing" else None,
        suspects=game.hint.suspects if game.status == "conflict" else (),
        secret=spell(secret, rules) if secret else None,
        lies=[FalseAnswer(slip.row, slip.truth) for slip in slips],
        message=status_message(game),
        instructions=instructions_for(game),
        all_black=spell(game.all_black, rules) if game.all_black else None,
        awaits_secret=game.awaits_the_secret,
        marks=game.suspicion.marks(game.role == "maker")
        if is_in_doubt
        else {x.row: mark_for(x, rules, is_lie) for x in slips},
        paragraphs=game.doubts if is_in_doubt else [],
    )


@without_fixes()
def move(
    game: GameState, kind: MoveKind, code: str = "", feedback: str = "", row: int = 0
) -> GameState:
    """The game after a move as it was typed. With no `code`, `score` answers the program's."""
    rules = game.rules
    match kind:
        case "guess":
            return game.guess(read_guess(code, rules))
        case "name":
            return game.name(read_secret(code, rules))
        case "reveal":
            return game.reveal(read_secret(code, rules))
        case "resign":
            return game.resign()
        case "score":
            guess = read_guess(code, rules) if code else game.suggested
            return game.answer(Clue(guess, read_feedback(feedback, rules, lenient=True)))
        case "mend":
            guess = game.row(row).guess
            return game.mend(row, Clue(guess, read_feedback(feedback, rules, lenient=True)))
        case "undo":
            return game.mend(len(game.rows), None)


def hint(game: GameState) -> GameHint:
    return GameHint(
        game.hint, game.should_name, Message("hint-sampled") if game.hint.sampled else None
    )
