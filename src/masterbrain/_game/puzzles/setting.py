"""Checks a request for a puzzle, and sets it by level or by difficulty."""

from random import Random

from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules, spell
from masterbrain._core.space import guesses_of, secrets_of
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, LimitError, one_of
from masterbrain._game.puzzles.drafts import Setter, count_within
from masterbrain._game.puzzles.puzzle import Puzzle
from masterbrain._questions import code_family

DIFFICULTIES = ("easy", "medium", "hard")
MAX_LIES = 10
RANDOM_SEEDS = 1_000_000  # short enough to pass on
_LARGE_BOARD = 10**6


def make_puzzle(
    rules: Rules,
    seed: int,
    difficulty: str | None,
    watch: Watch,
    *,
    level: int | None = None,
    secret: Code | None = None,
) -> Puzzle:
    """A puzzle of that level, or of that difficulty; with neither, a medium one."""
    if level is not None and difficulty is not None:
        raise InputError("a level and a difficulty both say how hard a puzzle is; give one of them")
    difficulty = one_of("medium" if difficulty is None else difficulty, DIFFICULTIES, "difficulty")
    if code_family(rules).count < 2:
        raise InputError("a puzzle needs at least two codes; add symbols")
    if rules.lies[1] > MAX_LIES:
        raise LimitError(f"a puzzle may have {MAX_LIES} lies at most")
    if secret is not None and secret not in secrets_of(rules):
        raise InputError(f"{spell(secret, rules)} cannot be the secret with {rules}; correct it")
    if level is None:
        return _by_difficulty(rules, seed, difficulty, secret, watch)

    from masterbrain._game.puzzles.levels import draft_of_level

    secret, clues = draft_of_level(rules, seed, level, secret, watch)
    return Puzzle(rules, seed, None, tuple(clues), secret, _decoys(rules, clues, watch), level)


def _by_difficulty(
    rules: Rules, seed: int, difficulty: str, wanted: Code | None, watch: Watch
) -> Puzzle:
    """Of several puzzles from the seed, the one with the fewest, median or most decoys."""
    drafts = 9 if guesses_of(rules).size <= _LARGE_BOARD else 3
    puzzles = []
    for draft in range(drafts):
        watch.report("Setting a puzzle", draft / drafts)
        secret, clues = Setter(rules, Random(f"puzzle {seed} {draft}"), watch, wanted).draft()
        decoys = _decoys(rules, clues, watch)
        puzzles.append(Puzzle(rules, seed, difficulty, tuple(clues), secret, decoys))
    puzzles.sort(key=lambda puzzle: puzzle.decoys)
    return puzzles[DIFFICULTIES.index(difficulty) * (drafts // 2)]


def _decoys(rules: Rules, clues: list[Clue], watch: Watch) -> int:
    return count_within(rules, clues, rules.lies[1] + 1, watch) - 1
