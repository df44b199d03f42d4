"""A position: the secrets still possible in a running game, and the lies each has used."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes, contradicts, select
from masterbrain._core.codes import Clue, Code, CodeLike
from masterbrain._core.facts import NO_FACTS
from masterbrain._core.rules import Rules, in_play, scoring_of
from masterbrain._core.scoring import Scoring
from masterbrain._core.watch import Watch
from masterbrain._errors import located
from masterbrain._messages.findings import Finding
from masterbrain._messages.message import Message
from masterbrain._read.codes import read_secret
from masterbrain._solve.advice import false_win, nearest, no_code, nothing_fits
from masterbrain._solve.choice import SMALL_BOARD, is_slow_to_count, is_small
from masterbrain._solve.estimate import can_estimate, estimate
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver

SAMPLED_SECRETS = 2000
_MAX_HELD_ON_SMALL_BOARDS = 1 << 21
_MAX_HELD = 50_000


@dataclass(frozen=True)
class Position:
    """The `count` possible secrets, or a sample of them, with the `lies` that each has used."""

    problem: Problem
    secrets: Codes
    lies: NDArray[Any]
    count: int
    is_counted: bool = True  # if not, `count` is an estimate

    @property
    def rules(self) -> Rules:
        return self.problem.rules

    @property
    def scoring(self) -> Scoring:
        return self.problem.scoring

    @property
    def played(self) -> tuple[Code, ...]:
        return tuple(clue.guess for clue in self.problem.clues)

    @property
    def is_whole(self) -> bool:
        return self.is_counted and len(self.secrets) == self.count

    @property
    def secret(self) -> Code | None:
        """The secret, once it is certain."""
        return tuple(self.secrets[0].tolist()) if self.count == 1 and self.is_counted else None


def read_opening(first: CodeLike | None, rules: Rules) -> Code | None:
    with located(Message("the-opening")):
        return None if first is None else read_secret(first, rules)


def is_hit(clue: Clue, rules: Rules) -> bool:
    return rules.ending == "hit" and clue.feedback == scoring_of(rules).win


def possible(problem: Problem, codes: Codes) -> tuple[Codes, NDArray[np.int16]]:
    """Filter `codes` to the possible secrets, with their lies. A hit is never false or denied."""
    rules = problem.rules
    codes, lies = problem.lies_of(codes, rules.lies[1])
    for clue in problem.clues if rules.ending == "hit" else ():
        keep = np.equal((codes == np.array(clue.guess, np.uint8)).all(1), is_hit(clue, rules))
        codes, lies = select(codes, keep), lies[keep]
    return codes, lies


def is_possible(code: Code, problem: Problem) -> bool:
    return code in problem.space and len(possible(problem, np.array([code], np.uint8))[0]) > 0


def position_of(problem: Problem, watch: Watch) -> Position:
    problem = replace(problem, rules=in_play(problem.rules))
    rules, played = problem.rules, sorted({clue.guess for clue in problem.clues})
    guessed = problem.space.within(np.array(played, np.uint8).reshape(-1, rules.pegs))
    if any(is_hit(clue, rules) for clue in problem.clues):
        secrets, lies = possible(problem, guessed)
        return Position(problem, secrets, lies, len(secrets))
    if is_slow_to_count(problem):
        rough, codes = estimate(problem, watch)
        secrets, lies = possible(problem, codes)
        if len(secrets):
            return Position(problem, secrets, lies, max(rough, 2), is_counted=False)
    solver = Solver(problem, watch)
    count = solver.count - (len(problem.fitting(guessed)) if rules.ending == "hit" else 0)
    if solver.count <= (_MAX_HELD_ON_SMALL_BOARDS if is_small(problem) else _MAX_HELD):
        codes = np.concatenate([guessed[:0], *solver.engine.blocks()])
    else:
        codes = _sample(solver, watch)
    return Position(problem, *possible(problem, np.asfortranarray(codes)), count)


def position_after(position: Position, clue: Clue, watch: Watch) -> Position:
    """The position after one more row. If all the secrets are at hand, only that row is scored."""
    problem = replace(position.problem, clues=(*position.problem.clues, clue))
    if not position.is_whole:
        return position_of(problem, watch)
    rules, secrets = problem.rules, position.secrets
    is_false = contradicts(clue, secrets, position.scoring)
    lies = position.lies + is_false
    keep = ~is_false if len(problem.clues) in problem.facts.trust else lies <= rules.lies[1]
    if rules.ending == "hit":
        keep &= (secrets == np.array(clue.guess, np.uint8)).all(1) == is_hit(clue, rules)
    return Position(problem, select(secrets, keep), lies[keep], int(keep.sum()))


def _sample(solver: Solver, watch: Watch) -> Codes:
    problem = solver.problem
    # With a row or two the count is a formula, from which exact draws come slowly.
    is_by_formula = problem.space.size > SMALL_BOARD and 0 < len(problem.answered_rows) < 3
    if is_by_formula and can_estimate(problem) and len(codes := estimate(problem, watch)[1]):
        return codes
    return np.array(sorted(solver.engine.sample(SAMPLED_SECRETS, Random(0))), np.uint8)


def conflict(problem: Problem, watch: Watch) -> tuple[Finding, list[int]]:
    """When no secret is possible: why, and the rows to check, the likeliest first."""
    solver, clues = Solver(problem, watch), problem.clues
    if problem.facts != NO_FACTS and solver.fewest_lies is None:
        return Finding(no_code(problem)), list(problem.facts.trust)
    if hits := [row for row, clue in enumerate(clues, 1) if is_hit(clue, problem.rules)]:
        if not problem.can_be_a_win(hits[0]):
            return Finding(false_win(problem, hits[0])), hits[:1]
        rows = list(problem.false_rows(clues[hits[0] - 1].guess)) or hits[:1]
        return Finding(Message("win-does-not-fit", row=hits[0], n=len(rows), rows=rows)), rows
    if (closest := nearest(solver)) and (finding := nothing_fits(solver)):
        suspects = sorted(closest.suspects, key=lambda suspect: -suspect.count)
        return finding, [suspect.row for suspect in suspects]
    fitting = set(solver.engine.secrets())
    rows = [row for row, clue in enumerate(clues, 1) if clue.guess in fitting]
    return Finding(Message("win-denied", rows=rows)), rows
