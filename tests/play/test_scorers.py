"""Checking a scorer, the bugs that it can name, and the cases that catch them."""

import csv
import json
import sys
from functools import partial
from itertools import product
from random import Random

import numpy as np
import plain
import pytest
from hypothesis import given
from hypothesis import strategies as st

import masterbrain as mb
from masterbrain._core.scoring import BUGS
from masterbrain._play.scorers import checking
from masterbrain._play.scorers.cases import answers_under

SMALL = mb.Rules(pegs=4, symbols="123", lies=0)
BOARD = ("--pegs", 3, "--colors", 3)
EVERY = [*plain.HABITS, *plain.BUGS]


def test_the_plain_bugs_are_all_the_bugs():
    assert [bug.name for bug in BUGS] == plain.BUGS


@given(st.sampled_from(plain.BUGS), st.integers(1, 5), st.randoms(use_true_random=False))
def test_every_engine_scores_as_a_bug_does(bug, pegs, random):
    rules = mb.Rules(pegs=pegs, symbols="012", lies=0, scoring=bug)
    secret, *guesses = random.choices(codes := plain.codes(rules), k=3)
    clues = [(guess, plain.score_by(bug, guess, secret)) for guess in guesses]
    assert [rules.score(guess, secret) for guess in guesses] == [said for _, said in clues]
    rows = np.array([[*map(int, code)] for code in codes], np.uint8)
    table = answers_under(bug, rows, rows[[codes.index(secret)]], rules)
    assert [*map(tuple, table)] == [plain.score_by(bug, guess, secret) for guess in codes]
    engines = (
        ["enumerate"]
        if "pass" in bug or bug in ("early-whites", "first-place")
        else ["enumerate", "sat"]
    )
    for engine in engines if min(said[1] for _, said in clues) >= 0 else ():
        assert sorted(mb.solve(clues, rules, engine=engine).secrets) == plain.secrets(clues, rules)


@pytest.mark.parametrize("bug", EVERY)
def test_a_bug_is_named_whichever_code_comes_first(bug):
    found = mb.check_scorer(partial(plain.score_by, bug), SMALL)
    pairs = [*product(plain.codes(SMALL), repeat=2)]
    wrong = [pair for pair in pairs if plain.score_by(bug, *pair) != plain.score(*pair)]
    assert (found.habit, found.pairs, found.wrong) == (bug, len(pairs), len(wrong))
    guess, secret, got, want = found.example
    assert (got, want) == (plain.score_by(bug, guess, secret), plain.score(guess, secret))
    assert len(set(guess + secret)) == min(len(set(a + b)) for a, b in wrong)
    turned = mb.check_scorer(lambda one, other: plain.score_by(bug, other, one), SMALL)
    assert turned.habit in (bug, "per-peg", "per-secret-peg")


def test_a_right_scorer_passes_and_two_bugs_have_no_name():
    assert (
        str(mb.check_scorer(plain.score, SMALL))
        == "The scorer is right on all 6,561 pairs of codes."
    )
    mixed = mb.check_scorer(
        lambda a, b: plain.score_by("total" if a < b else "per-peg", a, b), SMALL
    )
    assert (mixed.habit, mixed.wrong > 0) == (None, True)


def test_a_function_may_want_lists_of_numbers_and_change_them():
    def whites(guess, secret):
        found = -sum(a == b for a, b in zip(guess, secret, strict=True))
        for colour in range(1, 4):
            while colour in guess and colour in secret:
                guess.remove(colour)
                secret.remove(colour)
                found += 1
        return found

    assert mb.check_scorer((lambda a, b: plain.score(a, b)[0], whites), SMALL).wrong == 0


def test_a_large_board_or_a_slow_scorer_gets_a_stated_sample(monkeypatch):
    large = mb.check_scorer(lambda *_: (0, 0), mb.Rules(pegs=12, symbols="ABCDEFGH"))
    assert (large.complete, "a sample of" in str(large)) == (False, True)
    monkeypatch.setattr(checking, "_SECONDS_FOR_A_SAMPLE", 0)
    monkeypatch.setattr(checking, "_SECONDS_FOR_ALL", 0)
    assert "right on a sample of 64 pairs" in str(mb.check_scorer(plain.score, SMALL))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("1 / 0", "ZeroDivisionError in line 3"),
        ("return 'BW'", "not two whole numbers"),
        ("import os; os._exit(7)", "status 7"),
        ("while True: pass", "no answer within"),
    ],
)
def test_a_fault_is_a_finding_with_its_pair(cli, tmp_path, body, words):
    file = tmp_path / "mine.py"
    file.write_text(
        f"def score(g, s):\n    if [*map(int, [*g, *s])] == [2, 1, 1, 2]:\n        {body}\n"
        "    from masterbrain import score\n    print('thinking')\n    return score(g, s)\n"
    )
    done = cli("score", "--check", f"{file}:score", "--pegs", 2, "--colors", 2, "--json")
    found = json.loads(done.out)
    assert (done.status, words in found["fault"]) == (1, True)
    assert found["example"] == {"guess": "21", "secret": "12", "got": None, "want": "0b 2w"}


def test_a_program_need_not_flush_and_may_label_its_numbers(cli, tmp_path):
    file = tmp_path / "total.py"
    file.write_text(
        "import sys\nfor g, s in map(str.split, sys.stdin.readlines()):\n"
        "    print('black:', sum(map(str.__eq__, g, s)), 'white:',"
        " sum(min(g.count(c), s.count(c)) for c in set(g)))\n"
    )
    done = cli("score", "--check", f"run:{sys.executable} {file}", *BOARD)
    assert (done.status, "Take the blacks off it." in " ".join(done.out.split())) == (1, True)


def test_one_line_that_is_no_answer_shifts_no_other(cli, tmp_path):
    file = tmp_path / "gap.py"
    file.write_text(
        "import sys\nfor g, s in map(str.split, sys.stdin):\n"
        "    print('oops' if (g, s) == ('1', '2') else f'{int(g == s)} 0')\n"
    )
    board = ("--pegs", 1, "--colors", 3, "--json")
    found = json.loads(cli("score", "--check", f"run:{sys.executable} -S {file}", *board).out)
    assert (found["wrong"], found["example"]["guess"], found["example"]["secret"]) == (1, "1", "2")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--check", "nowhere.py:f"],
        ["--check", "score"],
        ["1234"],
        ["12", "21", "--cases"],
        ["12", "21", "--csv"],
    ],
)
def test_a_bad_request_is_refused(cli, arguments):
    assert cli("score", *arguments).status == 2


@pytest.mark.parametrize("game", ["mastermind", "super-mastermind"])
def test_the_cases_are_right_and_catch_every_bug_and_slip(cli, game):
    cases = json.loads(cli("score", "--cases", "--game", game, "--json").out)["cases"]
    pairs, symbols = [(x["guess"], x["secret"]) for x in cases], mb.Rules.preset(game).symbols
    right = [(x["black"], x["white"]) for x in cases]
    assert len(cases) == 12
    assert right == [plain.score(*pair) for pair in pairs]
    for bug, way in product(EVERY, (1, -1)):
        assert [plain.score_by(bug, *pair[::way]) for pair in pairs] != right, bug
    for cut in (slice(1, None), slice(-1)):
        assert [plain.score(a[cut], b[cut]) for a, b in pairs] != right
    for symbol in (symbols[0], symbols[-1]):
        assert [plain.score(a.replace(symbol, "x"), b) for a, b in pairs] != right
    table = [*csv.reader(cli("score", "--cases", "--game", game, "--csv").out.splitlines())]
    assert [tuple(row[:2]) for row in table[1:]] == pairs


@pytest.mark.parametrize("bug", plain.BUGS)
def test_the_verdict_finds_a_bug_in_a_log(bug):
    random, rules = Random(bug), mb.Rules.preset("mastermind")
    guesses = random.sample(plain.codes(rules), 400)
    rows = [(guess, plain.score_by(bug, guess, "1122")) for guess in guesses]
    rows = [(guess, said) for guess, said in rows if said[1] >= 0]
    clues = [*[row for row in rows if row[1] != plain.score(row[0], "1122")][:4], *rows[:8]]
    assert bug in [habit.scoring for habit in mb.verdict(clues, rules, secret="1122").habits]


def test_habits_that_both_fit_get_a_guess_that_tells_them_apart():
    found = mb.verdict(
        [("5111", (0, 3)), ("6111", (0, 3))], mb.Rules.preset("mastermind"), secret="1234"
    )
    first, *others = (habit.scoring for habit in found.habits)
    guess = str(found).partition("ask for the answer to ")[2][:4]
    answers = {plain.score_by(other, guess, "1234") for other in others}
    is_sure = plain.score_by(first, guess, "1234") not in answers
    assert ("To find out which" if is_sure else "It may show which") in str(found)


def test_no_game_is_played_by_a_bug_that_may_miss_a_win(cli):
    for command in ("play", "puzzle"):
        assert "no game can be played" in cli(command, "--scoring", "every-pair").err
