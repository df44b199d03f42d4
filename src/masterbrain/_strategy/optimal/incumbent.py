"""The best strategy so far, as a search for the least total improves it part by part."""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.rules import describe_game, scoring_of
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._read.codes import read_guess
from masterbrain._strategy.builder import Builder, Visit
from masterbrain._strategy.optimal.goal import Goal, strategies_searched
from masterbrain._strategy.request import Request
from masterbrain._strategy.strategy import Strategy, is_same_game, replayed_figures


class Incumbent(NamedTuple):
    """Its first guess, by rank, and the length of each secret's game."""

    first: int
    lengths: NDArray[np.uint8]


def follow(strategy: Strategy, goal: Goal, visit: Visit, _: Watch) -> int:
    """The rank of the strategy's guess in a position without lies."""
    rules, board = goal.rules, guesses_of(goal.rules).board
    node, secret = strategy.tree, board[int(visit.secrets[0])]
    for guess in visit.played:
        node = node["next"][str(scoring_of(rules).score(guess, secret))]
    guess = read_guess(node["guess"], rules)
    if guess not in board or (goal.consistent and board.index(guess) not in visit.secrets):
        kind = strategies_searched(rules, goal.consistent)
        raise InputError(Message("start-outside-search", guess=node["guess"], strategy=kind))
    return board.index(guess)


def builder_of(start: Strategy, goal: Goal, watch: Watch) -> Builder:
    """What builds a saved strategy again, provided that the search could have found it."""
    if not goal.is_total or goal.rules.lies[1]:
        raise InputError(Message("start-needs-total"))
    if not is_same_game(start.rules, goal.rules):
        ours, theirs = describe_game(start.rules), describe_game(goal.rules)
        raise InputError(Message("strategy-of-other-game", ours=ours, theirs=theirs))
    replayed_figures(start, watch)
    return Builder(Request(goal.rules, jobs=1), partial(follow, start, goal), watch)
