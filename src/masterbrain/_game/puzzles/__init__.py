"""Puzzles with exactly one answer: setting, grading, checking and printing them.

A seed must give the same puzzle for ever, so setting rests on exact counts, on `_chance` and on the
choices of the reasoning, never on its wording or a clock. The order of the draws may never change.
"""

from masterbrain._game.puzzles.puzzle import Puzzle
from masterbrain._game.puzzles.setting import DIFFICULTIES, RANDOM_SEEDS, make_puzzle

__all__ = ["DIFFICULTIES", "RANDOM_SEEDS", "Puzzle", "make_puzzle"]
