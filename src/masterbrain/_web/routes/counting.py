"""The counting formulas."""

import re
from itertools import islice
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field

from masterbrain import _questions as questions
from masterbrain._core.watch import Watch
from masterbrain._web import replies
from masterbrain._web.requests import Body
from masterbrain._web.runner import Runner
from masterbrain.combinatorics import Family
from masterbrain.combinatorics._numbers import decimal

router = APIRouter(tags=["counting"])

_MEMBERS_LISTED = 12
_LONGEST_MEMBER = 60


class Question(Body):
    """As for `masterbrain ways`. For bins, `first` has the counts and `second` the bins."""

    question: Literal["assignments", "permutations", "combinations", "anagrams", "bins"]
    first: str = Field(max_length=1000)
    second: str = Field("", max_length=1000)
    ordered: bool = False


@router.post("/ways", response_model=replies.Ways)
async def ways(body: Question, run: Runner) -> Any:
    """A count as text, its working, and the first members."""
    has_large_number = re.search("[0-9][0-9,_]{3}", f"{body.first} {body.second}")
    return await run(_ways, body, heavy=bool(has_large_number))


def _ways(body: Question, _: Watch) -> dict[str, Any]:
    family = _family(body)
    members = list(islice(family, _MEMBERS_LISTED)) if family._length <= _LONGEST_MEMBER else []
    return {
        "count_text": decimal(family.count),
        "explanation": family.explain(),
        "members": list(map(questions.spell_member, members)),
        "truncated": len(members) < family.count,
    }


def _family(body: Question) -> Family:
    match body.question:
        case "assignments":
            return questions.assignments(body.first, body.second)
        case "permutations":
            return questions.permutations(body.first, body.second.strip() or None)
        case "combinations":
            return questions.combinations(body.first, body.second)
        case "anagrams":
            return questions.anagrams(body.first)
        case "bins":
            return questions.bins(re.findall(r"[^\s,]+", body.first), body.second, body.ordered)
