"""The verdict on another board, against brute force."""

from dataclasses import replace

import plain
from hypothesis import given, settings
from verdicts import judged

from masterbrain._core.json_data import json_data
from masterbrain._core.watch import OutOfTimeError, Watch
from masterbrain._operations import verdicts
from masterbrain._read.values import reading_of
from masterbrain._solve.problem import problem_in
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.alternative import alternative_to
from masterbrain._solve.verdict.diagnosis import Diagnosis


def fewest_lies(clues, rules, facts, symbols):
    board = replace(rules, symbols=symbols)
    codes = plain.allowed(clues, board, facts)
    return min((len(plain.false_rows(code, clues, board)) for code in codes), default=None)


@settings(max_examples=100)
@given(plain.games_with_facts(scorings=["standard"]))
def test_another_board_is_offered_just_where_it_changes_the_lies(game):
    clues, rules, facts = game
    problem = problem_in(reading_of(clues, rules, facts))
    found = alternative_to(Diagnosis(Solver(problem, Watch())))

    symbols, expected = "".join(rules.symbols), None
    extra = str(len(symbols))
    named = "".join(facts.get(name, "") for name in ("secret", "contains", "without"))
    used = "".join(each for each in symbols if each in named or any(each in g for g, _ in clues))
    lies, with_more = (
        fewest_lies(clues, rules, facts, each) for each in (symbols, symbols + extra)
    )
    is_a_board = clues and used not in ("", "0") and (rules.repeats or len(used) >= rules.pegs)
    is_a_board = is_a_board and "where" not in facts
    if with_more is not None and (lies is None or with_more < lies):
        expected = with_more, extra, ()
    elif is_a_board and (with_fewer := fewest_lies(clues, rules, facts, used)) not in (None, lies):
        expected = with_fewer, None, tuple(each for each in symbols if each not in used)
    assert (found and (found.diagnosis.lies, found.added, found.removed)) == expected


def test_there_is_no_eleventh_digit():
    assert judged("01234 0b 0w; 56789 0b 0w").alternative is None


def test_a_stated_board_has_no_alternative():
    assert judged("colors: 7; 1122 0b 0w; 3344 0b 0w; 5566 0b 0w").alternative is None


def test_the_alternative_as_json():
    found = json_data(judged("1122 0b 0w; 3344 0b 0w; 5566 0b 0w; 7777 3b 0w", limit=2))
    other = found["alternative"]
    assert (other["lies"], other["count"], other["secrets"]) == (0, 4, ["7778", "7787"])
    assert (other["rules"]["symbols"][-1], other["alternative"]) == ("8", None)
    assert (found["lies"], found["unchecked"]) == (1, [])


def test_an_alternative_that_takes_too_long_leaves_the_board_in_doubt(monkeypatch):
    def give_up(_):
        raise OutOfTimeError("too slow")

    monkeypatch.setattr(verdicts, "alternative_to", give_up)
    found = judged("1122 2b 0w; 3344 2b 0w; 1144 4b 0w")  # no other digit would change this
    assert found.unchecked == ["alternative"]
    assert "assumes that the digits go from 1 to 7" in found.paragraphs()[-1][0].worded()
