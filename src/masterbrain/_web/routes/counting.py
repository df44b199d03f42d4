"""The counting formulas."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from masterbrain._web.puzzle_replies import Ways
from masterbrain._web.requests import Body
from masterbrain._web.runner import Runner
from masterbrain._web.work import counting

router = APIRouter(tags=["counting"])


class Question(Body):
    """As for `masterbrain ways`. For bins, `first` has the counts and `second` the bins."""

    question: counting.Kind
    first: str = Field(max_length=1000)
    second: str = Field("", max_length=1000)
    ordered: bool = False


@router.post("/ways", response_model=Ways)
async def ways(body: Question, run: Runner) -> Any:
    """A count as text, how the question was read, its working, and the first members."""
    question = counting.Question(**body.model_dump())
    return await run(counting.ways, question, heavy=question.is_heavy)
