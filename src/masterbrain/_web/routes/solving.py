"""Rules, reading, solving and hints."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from masterbrain._core.documents import clues_document
from masterbrain._core.rules import PRESETS
from masterbrain._core.scoring import SCORINGS
from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.report import solution_report
from masterbrain._deduction.solution import Solution
from masterbrain._errors import in_words
from masterbrain._notation.reader import read
from masterbrain._strategy.hint import best_guess_at
from masterbrain._strategy.position import position_of
from masterbrain._web import replies
from masterbrain._web.requests import WithClues, WithRules
from masterbrain._web.runner import Runner, is_heavy

router = APIRouter(tags=["solving"])

_SHORT_TEXT = 5000


class Pasted(WithRules):
    text: str


class ToSolve(WithClues):
    limit: int = Field(100, ge=0, le=1000)


@router.get("/presets")
async def presets() -> list[str]:
    """The names that `game` can have."""
    return list(PRESETS)


@router.get("/scorings")
async def scorings() -> dict[str, str]:
    """The names that `scoring` can have, and what each means."""
    return {name: scoring.meaning for name, scoring in SCORINGS.items()}


@router.post("/rules", response_model=replies.Board)
async def rules(body: WithRules) -> Any:
    """The full rules for some choices, and the colour of each symbol."""
    return replies.board(body.rules.resolved())


@router.post("/read", response_model=replies.Reading)
async def read_text(body: Pasted, run: Runner) -> Any:
    """Clues from text in any notation. The text's own rule lines win."""
    return await run(_read, body, heavy=len(body.text) > _SHORT_TEXT)


@router.post("/solve", response_model=replies.Solution)
async def solve(body: ToSolve, run: Runner) -> Any:
    """The secrets that fit, and the rows that they make false."""
    problem = body.resolved()
    return await run(_solve, problem, body.limit, heavy=is_heavy(problem.rules, len(body.clues)))


@router.post("/hint", response_model=replies.Hint)
async def hint(body: WithClues, run: Runner) -> Any:
    """The best next guess."""
    problem = body.resolved()
    return await run(_hint, problem, heavy=is_heavy(problem.rules, len(body.clues)))


def _read(body: Pasted, _: Watch) -> dict[str, Any]:
    reading = read(body.text, {}, usual=body.rules.settings())
    game, clues, notes = reading.rules, reading.clues, reading.notes
    return replies.board(game) | {"clues": clues_document(clues, game), "read_as": notes}


def _solve(problem: Problem, limit: int, watch: Watch) -> dict[str, Any]:
    solution = Solution(problem, watch)
    with solution._keeping_partial():
        return solution_report(solution, limit, in_words) | replies.board(problem.rules)


def _hint(problem: Problem, watch: Watch) -> dict[str, Any]:
    return best_guess_at(position_of(problem, watch), watch)._document()
