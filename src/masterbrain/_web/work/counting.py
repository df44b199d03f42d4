"""A counting question as the page asks it: the count, its working, and how it was read."""

import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from masterbrain import _questions as questions
from masterbrain._core.watch import Watch
from masterbrain._errors import listed, plural
from masterbrain.combinatorics import (
    Anagrams,
    Assignments,
    Bins,
    Combinations,
    Family,
    Permutations,
)
from masterbrain.combinatorics._numbers import decimal

Kind = Literal["assignments", "permutations", "combinations", "anagrams", "bins"]

_MEMBERS_LISTED = 12
_LONGEST_MEMBER = 60
_NAMES_TOLD = 12


class Question(NamedTuple):
    question: Kind
    first: str
    second: str = ""
    ordered: bool = False

    @property
    def is_heavy(self) -> bool:
        return bool(re.search("[0-9][0-9,_]{3}", f"{self.first} {self.second}"))


def ways(question: Question, _: Watch) -> dict[str, Any]:
    family, read_as = _read(question)
    members = list(islice(family, _MEMBERS_LISTED)) if family._length <= _LONGEST_MEMBER else []
    return {
        "count_text": decimal(family.count),
        "read_as": read_as,
        "explanation": family.explain(),
        "members": [questions.spell_member(member, family) for member in members],
        "legend": questions.legend(family),
        "truncated": len(members) < family.count,
    }


def _read(question: Question) -> tuple[Family, str]:
    """Errors name the page's fields, where the command's would name its arguments."""
    kind, first, second, ordered = question
    if kind == "anagrams":
        letters = questions.read_letters(first)
        return Anagrams(letters), _letters(letters)
    if kind == "bins":
        kinds = questions.read_kinds(questions.split_counts(first), "each kind's number")
        bins = questions.read_items(second, "“Bins”")
        return Bins(kinds, bins, ordered), f"{_kinds(kinds)}, into {_items(bins, 'bin')}"
    is_whole_row = kind == "permutations" and not second.strip()
    items = questions.read_items(first, "“Items”", in_a_row=is_whole_row)
    told = _items(items, "item")
    if is_whole_row:
        return Permutations(items), f"{told}, all in a row"
    if kind == "assignments":
        values = questions.read_items(second, "“Values”")
        return Assignments(items, values), f"{told}, each with one of {_items(values, 'value')}"
    size = questions.read_size(second, "“How many”")
    if kind == "permutations":
        return Permutations(items, size), f"{told}, {size:,} of them in a row"
    return Combinations(items, size), f"{told}, {size:,} of them chosen"


def _items(items: int | Sequence[str], noun: str) -> str:
    if isinstance(items, int):
        return plural(items, noun)
    return f"{plural(len(items), noun)} ({_some(items)})"


def _letters(letters: Sequence[str]) -> str:
    groups = [f"{name} × {n}" if n > 1 else name for name, n in Counter(letters).items()]
    return plural(len(letters), "tile") + (f" ({_some(groups)})" if groups else "")


def _kinds(kinds: Mapping[Hashable, int]) -> str:
    if len(kinds) == 1:
        return plural(sum(kinds.values()), "alike item")
    sizes = (f"{n:,} {name}" if isinstance(name, str) else f"{n:,}" for name, n in kinds.items())
    return f"{len(kinds)} kinds of item ({listed(sizes)})"


def _some(names: Sequence[str]) -> str:
    return ", ".join([*names[:_NAMES_TOLD], *["…"] * (len(names) > _NAMES_TOLD)])
