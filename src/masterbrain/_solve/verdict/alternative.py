"""The verdict on another board, where an assumed board would otherwise decide it unseen."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from masterbrain._core.codes import HOLE, Clue, symbols_tried
from masterbrain._core.limits import MAX_SYMBOLS
from masterbrain._core.palette import padded
from masterbrain._core.rule_values import DIGITS, first_symbols
from masterbrain._core.rules import amended
from masterbrain._errors import LimitError
from masterbrain._solve.choice import briefly_if_large
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import needs_fewer_lies

_SECONDS = 4


class Alternative(NamedTuple):
    """The `diagnosis` with one symbol `added`, or with those that no guess used `removed`."""

    diagnosis: Diagnosis
    added: str | None = None
    removed: tuple[str, ...] = ()


def alternative_to(diagnosis: Diagnosis) -> Alternative | None:
    """The diagnosis with one more symbol if that needs fewer lies, or else without the unused
    symbols if that needs more. Raises `LimitError` if a huge board takes more than seconds.
    """
    problem, watch = diagnosis.start.problem, diagnosis.start.watch
    with briefly_if_large(problem, watch, _SECONDS):
        found = _with_one_more(diagnosis) or _without_the_unused(diagnosis)
        if found:
            _ = found.diagnosis.suspects
        return found


def would_differ(diagnosis: Diagnosis, **changes: Any) -> bool:
    """Whether other rules would give another result. `symbols=None` stands for one more symbol."""
    problem, watch = diagnosis.start.problem, diagnosis.start.watch
    if "symbols" in changes:
        symbols = problem.rules.symbols
        changes["symbols"] = (*symbols, *filter(None, [_one_more(symbols)]))
    if (rules := amended(problem.rules, **changes)) == problem.rules:
        return False
    other = replace(problem, rules=rules)
    with suppress(LimitError), briefly_if_large(other, watch, _SECONDS):
        found = Diagnosis(Solver(other, watch), diagnosis.least)
        return (found.lies, found.count) != (diagnosis.lies, diagnosis.count)
    return True


def _with_one_more(diagnosis: Diagnosis) -> Alternative | None:
    symbols = diagnosis.problem.rules.symbols
    if diagnosis.lies == diagnosis.least or not (extra := _one_more(symbols)):
        return None
    other = _on_symbols((*symbols, extra), diagnosis)
    return Alternative(other, added=extra) if needs_fewer_lies(other, diagnosis) else None


def _one_more(symbols: tuple[str, ...]) -> str | None:
    """A name for one more symbol. There is none past ten digits, or at the limit."""
    if set(symbols) <= set(DIGITS):
        return next((digit for digit in first_symbols(10) if digit not in symbols), None)
    return padded(symbols, len(symbols) + 1)[-1] if len(symbols) < MAX_SYMBOLS else None


def _without_the_unused(diagnosis: Diagnosis) -> Alternative | None:
    problem = diagnosis.problem
    rules, facts = problem.rules, problem.facts
    tried = symbols_tried(problem.clues, rules.symbols)
    named = {name.casefold() for name in (*facts.secret, *facts.contains, *facts.without) if name}
    used = tuple(name for name in rules.symbols if name in tried or name.casefold() in named)
    is_a_board = len(used) >= (1 if rules.repeats else rules.pegs) and used != ("0",)
    is_fixed = facts.where or used == rules.symbols  # a condition may need any of the symbols
    if is_fixed or not (diagnosis.count and problem.clues and is_a_board):
        return None
    other = _on_symbols(used, diagnosis)
    if other.lies in (None, diagnosis.lies):
        return None
    return Alternative(other, removed=tuple(name for name in rules.symbols if name not in used))


def _on_symbols(symbols: tuple[str, ...], diagnosis: Diagnosis) -> Diagnosis:
    problem = diagnosis.start.problem
    old = problem.rules.symbols
    clues = tuple(
        Clue(tuple(peg if peg == HOLE else symbols.index(old[peg]) for peg in guess), said)
        for guess, said in problem.clues
    )
    moved = Problem(amended(problem.rules, symbols=symbols), clues, problem.facts)
    return Diagnosis(Solver(moved, diagnosis.start.watch), diagnosis.least)
