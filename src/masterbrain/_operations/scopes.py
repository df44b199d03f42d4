"""Scopes: the sets of a verdict's secrets that are worth listing, each with its number of lies."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from masterbrain._core.codes import Code
from masterbrain._core.rules import describe_lies, spell
from masterbrain._core.watch import Watch
from masterbrain._messages.message import Message
from masterbrain._operations.solutions import Held, held_by
from masterbrain._operations.verdicts import Verdict, judge
from masterbrain._read.reading import Reading
from masterbrain._results import Count
from masterbrain._solve.problem import Problem, problem_in
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.premises import settled, stated_lies


class Scope(NamedTuple):
    """The fewest and the most `lies`, or None for the verdict's own secrets."""

    lies: tuple[int, int] | None
    label: Message


def scopes_of(verdict: Verdict) -> list[Scope]:
    """The one to show at first is in front."""
    diagnosis, reading = verdict.diagnosis, verdict.reading
    found, allowed = diagnosis.leading.lies, stated_lies(reading)
    if diagnosis.leads_with_a_habit:
        return [Scope(None, Message("scope-habit"))]
    if found is None:
        return []
    simplest = Scope(None, Message("scope-wrong-rows" if found else "scope-honest", n=found))

    # A count under some number of lies trusts only the rows that were said to be true.
    doubts_the_win = diagnosis.problem.facts != reading.facts

    def scope(lies: tuple[int, int]) -> Scope:
        label = Message(
            "scope-any-row" if doubts_the_win else "scope-lies", lies=describe_lies(lies)
        )
        return Scope(lies, label)

    if not reading.clues:
        return [scope((0, reading.rules.lies[1]))]
    if allowed and allowed[0] <= found <= allowed[1] and allowed[0] < allowed[1]:
        return [simplest, scope(allowed)] if doubts_the_win else [scope(allowed), simplest]
    scopes = [simplest]
    if found < len(reading.clues):
        scopes.append(scope((0, found + 1)))
    if not allowed and found == 0:
        scopes.append(scope((1, 1)))
    return scopes


def problem_within(reading: Reading, lies: tuple[int, int] | None, watch: Watch) -> Problem:
    """The rows with so many lies or, without `lies`, as the verdict tells their story."""
    if lies is None:
        return judge(reading, watch, brief=True).diagnosis.leading.problem
    return problem_in(settled(reading, watch)).with_lies(*lies)


@dataclass(frozen=True)
class SecretsPage:
    """Some of a scope's secrets, those with the fewest false rows first."""

    count: Count
    secrets: list[str]
    false_rows: list[list[int]]
    positions: list[list[Held]] | None


def page_of_secrets(
    reading: Reading, lies: tuple[int, int] | None, start: int, limit: int, watch: Watch
) -> SecretsPage:
    problem = problem_within(reading, lies, watch)
    solver, (fewest, most) = Solver(problem, watch), problem.rules.lies
    secrets: list[Code] = []
    with solver.keeping_partial():
        count = solver.count
        for false_rows in range(fewest, min(most, len(problem.clues)) + 1):
            if len(secrets) == limit:
                break
            part = solver.with_lies(false_rows, false_rows)
            if start < part.count:
                end = min(part.count, start + limit - len(secrets))
                secrets += _between(part, start, end, watch)
            start = max(0, start - part.count)
        return SecretsPage(
            count,
            [spell(secret, problem.rules) for secret in secrets],
            [list(problem.false_rows(secret)) for secret in secrets],
            held_by(solver) if count else None,
        )


def _between(solver: Solver, start: int, end: int, watch: Watch) -> list[Code]:
    found = []
    for place, secret in enumerate(islice(solver.engine.secrets(), end)):
        if place >= start:
            found.append(secret)
        elif place % 4096 == 0:
            watch.check()
    return found
