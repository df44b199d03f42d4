"""Puzzles. The seed gives the same puzzle every time, so nothing is stored."""

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field

from masterbrain._core.rules import Rules, scoring_of
from masterbrain._core.watch import Watch
from masterbrain._game.game import checked_seed
from masterbrain._game.puzzles import RANDOM_SEEDS, make_puzzle
from masterbrain._notation.guesses import read_secret
from masterbrain._web import replies
from masterbrain._web.requests import WithRules
from masterbrain._web.runner import Runner, is_heavy

router = APIRouter(prefix="/puzzles", tags=["puzzles"])


class _Which(WithRules):
    difficulty: Literal["easy", "medium", "hard"] = "medium"


class ToSet(_Which):
    seed: int | None = None
    solution: bool = False


class Attempt(_Which):
    seed: int
    code: str = Field(max_length=1000)


@router.post("", response_model=replies.Puzzle)
async def set_puzzle(body: ToSet, run: Runner) -> Any:
    """A puzzle with exactly one answer."""
    rules = body.rules.resolved()
    return await run(_set, rules, body, heavy=is_heavy(rules, 0))


@router.post("/check", response_model=replies.Verdict)
async def check(body: Attempt, run: Runner) -> Any:
    """Whether a code is the answer, and which rows it would make false."""
    rules = body.rules.resolved()
    return await run(_check, rules, body, heavy=is_heavy(rules, 0))


def _set(rules: Rules, body: ToSet, watch: Watch) -> dict[str, Any]:
    puzzle = make_puzzle(rules, checked_seed(body.seed, RANDOM_SEEDS), body.difficulty, watch)
    solution = puzzle.solution() if body.solution else None
    return puzzle.document() | replies.board(rules) | {"solution": solution}


def _check(rules: Rules, body: Attempt, watch: Watch) -> dict[str, Any]:
    code = read_secret(body.code, rules)
    puzzle = make_puzzle(rules, checked_seed(body.seed, RANDOM_SEEDS), body.difficulty, watch)
    return {
        "is_secret": code == puzzle.secret,
        "false_rows": list(scoring_of(rules).false_rows(code, puzzle.clues)),
    }
