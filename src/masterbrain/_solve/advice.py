"""What to tell someone whose rules do not suit their clues."""

from collections.abc import Iterable
from itertools import islice

from masterbrain._core.rules import Rules, describe_lies
from masterbrain._core.space import secrets_of
from masterbrain._core.voice import say_codes
from masterbrain._messages.findings import Finding, Fix
from masterbrain._messages.message import Message, sentences
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver

SECRETS_NAMED = 8


def secrets_left(solver: Solver, limit: int = SECRETS_NAMED) -> Message:
    """The secret, or how many codes could be it. They are named if there are `limit` at most."""
    if solver.count > max(limit, 1):
        return Message("codes-left", n=solver.count)
    named = say_codes(solver.secrets, solver.rules)
    if solver.count == 1:
        return Message("secret-is", secret=named)
    return Message("these-codes-left", n=solver.count, codes=named)


def some_secrets(solver: Solver, limit: int) -> Message:
    """The first few of more secrets than that."""
    return Message("some-codes", codes=say_codes(islice(solver.secrets, limit), solver.rules))


def no_code(problem: Problem) -> Message:
    """Why no code is left, however many rows are false."""
    if not (rows := sorted(problem.facts.trust)):
        return Message("no-code-meets-conditions")
    return Message(
        "no-code-meets-both" if problem.space.is_narrowed else "no-code-meets-trusted",
        n=len(rows),
        rows=rows,
    )


def false_win(problem: Problem, row: int) -> Message:
    """Why the guess in a row, from 1, cannot be the secret."""
    guess = problem.clues[row - 1].guess
    if guess in problem.space:
        rows = sorted(problem.false_rows(guess).keys() & problem.facts.trust)
        return Message("win-does-not-fit", row=row, n=len(rows), rows=rows)
    return Message("false-win", "given" * (guess in secrets_of(problem.rules)), row=row)


def honest_game_warning(solver: Solver) -> Finding | None:
    """Said whenever the rules leave out secrets that fit every row."""
    fewest, most = solver.rules.lies
    if not fewest or not (count := solver.fits_all):
        return None
    text = if_nobody_lied(count, solver.with_lies(0, 0).secrets, solver.rules, "other")
    return Finding(text, (Fix({"lies": (0, most)}, Message("if-honest")),))


def if_nobody_lied(count: int, secrets: Iterable[str], rules: Rules, context: str = "") -> Message:
    """Names the secrets that fit every row, or counts them."""
    if count > SECRETS_NAMED:
        return Message("honest-codes-left", context, n=count)
    return Message("honest-secrets", n=count, codes=say_codes(secrets, rules))


def nearest(solver: Solver) -> Solver | None:
    """If nothing fits, the secrets that need the fewest false rows."""
    if solver.count or solver.fewest_lies is None:
        return None
    return solver.with_lies(solver.fewest_lies, solver.fewest_lies)


def nothing_fits(solver: Solver) -> Finding | None:
    """If nothing fits: how few rows must be false, which, and the rule that allows for it."""
    closest = nearest(solver)
    if closest is None:
        return None if solver.count else Finding(no_code(solver.problem))
    none = Message("no-code-with-lies", lies=describe_lies(solver.rules.lies))
    if not (fewest := solver.fewest_lies):
        fix = Fix({"lies": (0, 0)}, Message("if-none-is-false"))
        return Finding(sentences([none, Message("all-answers-fit")]), (fix,))
    rows = [suspect.row for suspect in closest.suspects]
    which = Message("wrong-rows" if len(rows) == fewest else "wrong-among", n=fewest, rows=rows)
    fix = Fix({"lies": (0, fewest)}, Message("to-allow-for-it", n=fewest))
    return Finding(sentences([none, which]), (fix,))
