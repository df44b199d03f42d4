"""Looks for a puzzle of one level, leaning to plainer or murkier rows as the drafts come out."""

from random import Random

from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules, scoring_of, spell
from masterbrain._core.space import secrets_of
from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem
from masterbrain._errors import Fix, InputError, LimitError, listed, quote
from masterbrain._explanation.reasoning import objection
from masterbrain._game.puzzles.grading import LEVELS, Grade, grade_of
from masterbrain._game.puzzles.puzzle import with_lies_of
from masterbrain._game.puzzles.workbench import Workbench

MAX_LIES = 2

# The lengths to aim for, in half units: clear of the level below, and at the top not endless.
_LENGTHS = {1: (3, 5), 2: (5, 7), 3: (7, 10), 4: (10, 15), 5: (15, 28)}
_ENDLESS = 20  # units
# The first lean and the murkiest. With lies, even plain rows make hard puzzles.
_LEANS = {1: (-6, 0), 2: (-2, 2), 3: (0, 4), 4: (2, 6), 5: (4, 6)}
_LEANS_WITH_LIES = {1: (-10, -4), 2: (-4, -2), 3: (-2, -1), 4: (-1, 0), 5: (0, 1)}
_PLAINEST = -16
_DRAFTS_FOR_A_SECRET = 8

# Effort is a count and not a time, so that every machine gives up at the same draft.
_EFFORT_OF_A_DRAFT = 4
_EFFORT_OF_A_SEARCH = 300
_EFFORT_FOR_A_TYPICAL_ONE = 200
_EFFORT_FOR_ANY = 1200


def draft_of_level(
    rules: Rules, seed: int, level: int, wanted: Code | None, watch: Watch
) -> tuple[Code, list[Clue]]:
    """The first draft of a length typical of the level, or failing that the nearest to one."""
    _check(rules, level)
    random = Random(f"level {level} puzzle {seed}")
    lean, murkiest = (_LEANS_WITH_LIES if rules.lies[1] else _LEANS)[level]
    drafts, effort, seen = 0, 0, set[int]()
    near: list[tuple[int, Code, list[Clue]]] = []
    while effort < (_EFFORT_FOR_A_TYPICAL_ONE if near else _EFFORT_FOR_ANY):
        watch.report("Setting a puzzle")
        if drafts % _DRAFTS_FOR_A_SECRET == 0:
            bench = Workbench(rules, wanted or secrets_of(rules).draw(random), random)
        clues = bench.draft(lean)
        drafts, effort = drafts + 1, effort + _EFFORT_OF_A_DRAFT
        problem = with_lies_of(Problem(rules, tuple(clues)), bench.secret)
        if objection(problem) or not _is_fair(problem):
            effort += len(clues)
            continue
        grade = grade_of(problem, watch)
        effort += grade.case_length + _EFFORT_OF_A_SEARCH * grade.needs_search
        miss = _miss(grade, level)
        if not grade.needs_search and grade.length <= _ENDLESS * grade.unit:
            seen.add(grade.level)
            if grade.level == level and not miss:
                return bench.secret, clues
            near += [(abs(miss), bench.secret, clues)] * (grade.level == level)
        is_too_hard = grade.needs_search or (grade.level - level or miss) > 0
        # A hard draft is slow to grade, so the lean falls faster than it rises.
        lean = max(lean - 2, _PLAINEST) if is_too_hard else min(lean + 1, murkiest)
    if near:
        return min(near)[1:]
    raise _out_of_reach(rules, level, wanted, seen)


def _check(rules: Rules, level: int) -> None:
    if isinstance(level, bool) or level not in tuple(LEVELS):
        raise InputError(f"there is no level {quote(level)}; choose {listed(LEVELS, 'or')}")
    cause = objection(Problem(rules, ()))
    if rules.lies[1] > MAX_LIES:
        cause = f"with over {MAX_LIES} lies, drafts take too long to explain"
    if cause:
        instead = Fix({"difficulty": "medium"}, "instead of a level")
        raise LimitError(f"a level needs an explanation: {cause}", fixes=[instead])


def _is_fair(problem: Problem) -> bool:
    """A false win would be trusted by whoever reads it."""
    said = {clue.feedback for clue in problem.clues}
    return bool(said) and scoring_of(problem.rules).win not in said


def _miss(grade: Grade, level: int) -> int:
    """How far the length is over or, below 0, under what is typical."""
    least, most = (halves * grade.unit for halves in _LENGTHS[level])
    return min(2 * grade.length - least, 0) + max(2 * grade.length - most, 0)


def _out_of_reach(rules: Rules, level: int, wanted: Code | None, seen: set[int]) -> LimitError:
    asked = f"these rules{f' and the secret {spell(wanted, rules)}' if wanted else ''}"
    fixes = [Fix({"difficulty": "medium"}, "instead of a level")]
    if seen:
        fixes = [Fix({"level": min(sorted(seen), key=lambda other: abs(other - level))})]
    board = "a larger" if seen and max(seen) < level else "a smaller"
    fixes.append(Fix({}, f"try another seed or {board} board"))
    return LimitError(f"no puzzle of level {level} was found for {asked}", fixes=fixes)
