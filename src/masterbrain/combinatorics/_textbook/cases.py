"""What the arguments share: the pieces of a formula, and counting by cases."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import comb
from typing import NamedTuple

from masterbrain._messages.message import Message, sentences
from masterbrain.combinatorics import _residual as r
from masterbrain.combinatorics._residual import Expression
from masterbrain.combinatorics._setup import Setup
from masterbrain.combinatorics._syntax import parsed
from masterbrain.combinatorics._working import Working

MOST_TRIED = 5000
_MOST_CASES = 12
PLACE = "x[0-9]+|first|last"


class Case(NamedTuple):
    name: Message
    formula: str


def times(*factors: object) -> str:
    return " * ".join(str(each) for each in factors if str(each) != "1") or "1"


def choose(n: int, k: int) -> str:
    return str(comb(n, k)) if k in (0, 1, n) or k > n else f"C({n},{k})"


def power(base: int, exponent: int) -> str:
    return str(base**exponent) if base < 2 or exponent < 2 else f"{base}^{exponent}"


def orders(copies: Iterable[int]) -> str:
    """Of items of which so many are alike."""
    copies = [n for n in copies if n]
    alike = [f"{n}!" for n in copies if n > 1]
    divisor = f"/({' '.join(alike)})" if alike[1:] else "".join(f"/{each}" for each in alike)
    return f"{sum(copies)}!{divisor}" if copies[1:] else "1"


def signed(terms: Iterable[tuple[int, str]]) -> str:
    parts = (
        f" {'-' if n < 0 else '+'} {times(abs(n), term)}" for n, term in terms if n and term != "0"
    )
    text = "".join(parts) or " + 0"
    return text[3:] if text[1] == "+" else f"0{text}"


def by_cases(
    idea: Message, everything: str, cases: Sequence[tuple[object, Case]]
) -> Iterator[Working]:
    """Adds up the cases that are true, or takes the others from `everything`."""
    good, bad = (
        [case for holds, case in cases if bool(holds) == wanted] for wanted in (True, False)
    )
    for start, sign, listed in ([], 1, good), ([(1, everything)], -1, bad):
        if len(listed) <= _MOST_CASES:
            way = Message(
                "add-the-cases" if sign > 0 else "all-less-the-bad",
                n=len(listed),
                everything=everything,
            )
            formula = signed([*start, *((sign, case.formula) for case in listed)])
            table = [Message("case-and-ways", case=name, ways=ways) for name, ways in listed]
            heading = [Message("cases-taken-away")] * (sign < 0 and bool(table))
            yield Working(sentences([idea, way]), [formula], heading + table)


def filled_in(condition: Expression, values: Mapping[int, int]) -> Expression:
    for place in sorted(values):
        condition = r.after(condition, place, values[place])
    return condition


def words_in(setup: Setup) -> set[str]:
    """The words of the language that the conditions use, with every place as x."""
    names = {
        node.id
        for text in setup.conditions
        for node in ast.walk(parsed(text))
        if isinstance(node, ast.Name)
    }
    return {"x" if re.fullmatch(PLACE, name) else name for name in names} - setup.by_name.keys()


def conjuncts(setup: Setup) -> list[ast.expr]:
    parts = []
    for tree in map(parsed, setup.conditions):
        parts += (
            tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
        )
    return parts
