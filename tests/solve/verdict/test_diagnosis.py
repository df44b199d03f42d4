"""The verdict and the engines against brute force, and the worked values of the manual."""

from collections import Counter
from dataclasses import replace
from random import Random

import plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import masterbrain as mb
from masterbrain._core.rules import scoring_of

HONEST = [("6172", "3b 0w"), ("6162", "2b 1w"), ("3617", "0b 3w")]
WON = [("6315", "0b 1w"), ("1462", "0b 2w"), ("4134", "4b 0w")]


def corrections(secrets, clues, rules):
    found = {}
    for secret in secrets:
        for row in plain.false_rows(secret, clues, rules):
            found.setdefault(row, Counter())[plain.answer(clues[row - 1][0], secret, rules)] += 1
    return found


def corrections_in(result):
    return {each.row: dict(each.corrections) for each in result.suspects}


@settings(max_examples=200)
@given(plain.games_with_facts(), st.sampled_from([0, 0, 0, 1, 2]))
def test_the_verdict_agrees_with_brute_force(game, least):
    clues, rules, facts = game
    found = mb.verdict(clues, rules, least=least, **facts)
    untrusting = {name: fact for name, fact in facts.items() if name != "trust"}
    win = plain.answer("0" * rules.pegs, "0" * rules.pegs, rules)
    if clues and clues[-1][1] == win and (rules.ending == "hit" or not least):
        won = facts | {"trust": [*facts.get("trust", ()), len(clues)]}
        facts = won if plain.allowed(clues, rules, won) else facts
    lies = {
        code: len(plain.false_rows(code, clues, rules))
        for code in plain.allowed(clues, rules, facts)
    }
    fewest = min(lies.values(), default=None)
    expected = min((n for n in lies.values() if n >= least), default=fewest)
    secrets = [code for code, n in lies.items() if n == expected]
    assert (found.lies, found.count, list(found.secrets)) == (expected, len(secrets), secrets)
    assert corrections_in(found) == corrections(secrets, clues, rules)

    habits = {}
    is_odd = any(said and tuple(said) not in map(tuple, rules.answers) for _, said in clues)
    bugs = plain.BUGS if is_odd or expected is None or expected > max(1, least) else []
    for name in ["standard", *plain.HABITS, *bugs] if fewest != 0 and rules.whites else ():
        habit = replace(rules, scoring=name, lies=0)
        rows = [
            (
                guess,
                plain.answer(guess, guess, habit)
                if (guess, said) == (facts.get("secret"), win)
                else said,
            )
            for guess, said in clues
        ]
        if name != rules.scoring and (fitting := plain.secrets(rows, habit, untrusting)):
            habits[name] = fitting
    assert {habit.scoring: list(habit.secrets) for habit in found.habits} == habits


@pytest.mark.parametrize("engine", ["auto", "enumerate", "sat", "count"])
@settings(max_examples=100)
@given(data=st.data())
def test_every_engine_honours_the_facts_or_refuses(engine, data):
    only_usual = {"scorings": ["standard"]} if engine == "count" else {}
    clues, rules, facts = data.draw(plain.games_with_facts(**only_usual))
    solution = mb.solve(clues, rules, engine=engine, **facts)
    is_plain = facts.keys() <= {"trust"} and rules.leading_zero and "_" not in str(clues)
    if engine == "count" and not is_plain:
        try:
            _ = solution.count
        except mb.LimitError:
            return
    secrets = plain.secrets(clues, rules, facts)
    lies = [
        len(plain.false_rows(code, clues, rules)) for code in plain.allowed(clues, rules, facts)
    ]
    assert (solution.count, list(solution.secrets)) == (len(secrets), secrets)
    assert solution.fewest_lies == min(lies, default=None)
    assert corrections_in(solution) == corrections(secrets, clues, rules)


@given(plain.games_with_facts(slips=0))
def test_an_honest_game_is_never_accused(game):
    clues, rules, facts = game
    found = mb.verdict(clues, rules, **facts)
    assert (found.lies, found.suspects, found.habits) == (0, [], [])


@given(plain.games_with_facts())
def test_hints_honour_the_facts(game):
    clues, rules, facts = game
    rules = replace(rules, ending="name", lies=(0, rules.lies[1]))
    secrets, found = plain.secrets(clues, rules, facts), mb.hint(clues, rules, **facts)
    assert found.remaining == len(secrets)
    assert found.split == Counter(plain.answer(found.guess, code, rules) for code in secrets)


@pytest.mark.parametrize(
    ("scoring", "answers"),
    [
        ("standard", [(1, 1), (1, 2), (1, 2)]),
        ("per-peg", [(1, 3), (1, 2), (1, 2)]),
        ("per-peg-unmatched", [(1, 2), (1, 2), (1, 2)]),
        ("per-secret-peg", [(1, 1), (1, 2), (1, 3)]),
        ("per-symbol", [(1, 1), (1, 1), (1, 2)]),
        ("total", [(1, 2), (1, 3), (1, 3)]),
        ("swapped", [(1, 1), (2, 1), (2, 1)]),
    ],
)
def test_the_worked_scores(scoring, answers):
    pairs = [("2211", "1233"), ("1123", "1314"), ("1234", "2213")]
    assert [scoring_of(mb.Rules(scoring=scoring)).score(*pair) for pair in pairs] == answers
    assert [plain.score_by(scoring, *pair) for pair in pairs] == answers


def test_the_worked_verdicts():
    honest, won = mb.verdict(HONEST), mb.verdict(WON)
    assert (honest.lies, list(honest.secrets)) == (0, ["6176"])
    assert (list(won.secrets), won.suspects) == (["4134"], [(1, 1, (((0, 2), 1),))])
    assert mb.verdict(HONEST, least=1).count == 14
    assert mb.verdict(WON, least=1).count == mb.count(WON)


def huge_game(rows):
    random, symbols = Random(1), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    secret, *guesses = ("".join(random.choices(symbols, k=30)) for _ in range(rows + 1))
    clues = [(guess, plain.score(guess, secret)) for guess in guesses]
    clues[1] = (guesses[1], (clues[1][1][0], clues[1][1][1] + 1))
    return secret, clues, mb.Rules(pegs=30, symbols=symbols)


def test_a_known_secret_needs_no_search_on_a_huge_board():
    secret, clues, rules = huge_game(5)
    for found in (
        mb.verdict(clues, rules, secret=secret, timeout=20),
        mb.verdict([*clues, (secret, (30, 0))], rules, timeout=20),
    ):
        assert (list(found.secrets), [each.row for each in found.suspects]) == ([secret], [2])
        assert not found.unchecked


def test_a_huge_board_refuses_what_it_cannot_count():
    with pytest.raises(mb.LimitError):
        mb.count([], mb.Rules(pegs=12, symbols="0123456789", lies=0), sum=50, engine="count")
