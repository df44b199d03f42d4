"""Each bound and symmetry of the exact search, on any position, against the plain search."""

from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_search import minimax

import masterbrain as mb
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._strategy.kernels.state import NEVER
from masterbrain._strategy.optimal.goal import goal_for
from masterbrain._strategy.optimal.searcher import Searcher, Subtree
from masterbrain._strategy.optimal.tables import tables_for, transpositions_for
from masterbrain._strategy.optimal.volumes import volumes_of
from masterbrain._strategy.tree import MAX_DEPTH

BOARDS = [
    {"pegs": 2, "symbols": "1234"},
    {"pegs": 3, "symbols": "123"},
    {"pegs": 4, "symbols": "12"},
    {"pegs": 2, "symbols": "12345", "repeats": False},
    {"pegs": 3, "symbols": "123", "repeats": False},
    {"pegs": 2, "symbols": "1234", "whites": False},
]


@cache
def searcher_for(rules, minimize, consistent):
    """One table serves all examples, so that a false match between positions would show."""
    return Searcher(tables_for(goal_for(rules, minimize, consistent), 3 * 10**7, Watch()))


def subtree_of(position, rules, depth):
    """As if every code had been played, so that no symmetry is taken for granted."""
    codes, held = plain.codes(rules), sorted(position)
    played = tuple(map(tuple, guesses_of(rules).codes().tolist()))
    secrets = np.array([codes.index(code) for code, _ in held], np.int32)
    lies = np.array([rules.lies[1] - left for _, left in held], np.uint8)
    return Subtree(played, secrets, lies, depth)


@st.composite
def positions(draw, lies, most_secrets):
    ending = draw(st.sampled_from(["hit", "name"]))
    rules = mb.Rules(**draw(st.sampled_from(BOARDS)), lies=(0, lies), ending=ending)
    codes = draw(st.permutations(plain.codes(rules)))[: draw(st.integers(2, most_secrets))]
    return rules, frozenset((code, draw(st.integers(0, lies))) for code in codes)


def relabelled(position, rules, draw):
    order = draw(st.sampled_from([*permutations(range(rules.pegs))]))
    names = dict(zip(rules.symbols, draw(st.permutations(rules.symbols)), strict=True))
    return frozenset(("".join(names[code[i]] for i in order), left) for code, left in position)


@settings(max_examples=100)
@given(positions(0, 16), st.booleans(), st.data())
def test_least_totals(game, consistent, data):
    rules, position = game
    expected = minimax(rules, "total", consistent, None, position)
    searcher = searcher_for(rules, "total", consistent)
    for each in (position, relabelled(position, rules, data.draw)):
        subtree = subtree_of(each, rules, MAX_DEPTH)
        refuted = searcher.solve(subtree, expected, Watch())
        assert (refuted.cost, refuted.guess) == (expected, None)
        assert searcher.solve(subtree, NEVER, Watch()).cost == expected


@pytest.mark.parametrize(("lies", "most_secrets"), [(0, 16), (1, 6), (2, 4)])
@settings(max_examples=60)
@given(st.booleans(), st.data())
def test_least_worst_cases(lies, most_secrets, consistent, data):
    rules, position = data.draw(positions(lies, most_secrets))
    expected = minimax(rules, "worst", consistent, None, position)
    searcher = searcher_for(rules, "worst", consistent)
    for each in (position, relabelled(position, rules, data.draw)):
        for depth in (expected - 1, expected):
            outcome = searcher.solve(subtree_of(each, rules, depth), 1, Watch())
            assert (outcome.guess is not None) == (depth == expected)
    weights, capacities, crowds = (table[expected] for table in volumes_of(rules))
    used = [lies - left for _, left in position]
    assert sum(weights[min(used)][used]) <= capacities[min(used)]
    is_won_by_guessing_all = rules.ending == "hit" and len(used) <= expected
    assert used.count(min(used)) <= crowds[min(used)] or is_won_by_guessing_all


@pytest.mark.parametrize("ending", ["hit", "name"])
@pytest.mark.parametrize(("pegs", "colors", "lies"), [(3, 5, 1), (4, 3, 1), (2, 6, 2), (4, 5, 0)])
def test_the_bits_change_no_worst_case(pegs, colors, lies, ending):
    """Without them there is no sieve."""
    rules = mb.Rules(pegs=pegs, symbols="123456"[:colors], lies=(0, lies), ending=ending)
    whole = frozenset((code, lies) for code in plain.codes(rules))
    least = mb.build_strategy(rules, method="optimal", minimize="worst").verify().worst
    tables = tables_for(goal_for(rules, "worst", False), 10**8, Watch())
    subtree = subtree_of(whole, rules, least - 1)._replace(played=())
    assert Searcher(tables._replace(bits=tables.bits[:0])).solve(subtree, 1, Watch()).guess is None


@pytest.mark.parametrize(
    "board",
    [
        {"pegs": 4, "symbols": "1234567"},
        {"pegs": 5, "symbols": "12345"},
        {"pegs": 6, "symbols": "123"},
        {"pegs": 3, "symbols": "123456789A"},
        {"pegs": 4, "symbols": "1234567", "repeats": False},
        {"pegs": 4, "symbols": "123", "whites": False},
    ],
)
@settings(max_examples=15)
@given(st.integers(9, 60), st.booleans(), st.sampled_from([4, MAX_DEPTH]), st.integers())
def test_the_multisets_change_no_total(board, size, consistent, depth, seed):
    """Positions too large for the plain search, against the search that scores every guess."""
    rules = mb.Rules(**board, lies=0, ending="hit", max_guesses=depth)
    tables, codes = searcher_for(rules, "total", consistent).tables, plain.codes(rules)
    guess = (random := Random(seed)).choice(codes)
    near = sorted(random.sample(codes, len(codes)), key=lambda code: plain.score(guess, code))
    start = random.randrange(len(codes) - size)
    subtree = subtree_of([(code, 0) for code in near[start : start + size]], rules, depth)
    empty = transpositions_for(tables.board, 10**6)
    unscreened = Searcher(tables._replace(packed=tables.packed[:0], transpositions=empty))
    expected = unscreened.solve(subtree, NEVER, Watch()).cost
    searcher = searcher_for(rules, "total", consistent)
    assert searcher.solve(subtree, expected, Watch())[:2] == (expected, None)
    assert searcher.solve(subtree, NEVER, Watch()).cost == expected
