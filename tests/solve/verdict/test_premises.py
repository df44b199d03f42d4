"""What a verdict starts from, and which assumptions survive the rows."""

import plain
import pytest
from verdicts import judged

import masterbrain as mb

WON = "6315 0b 1w; 1462 0b 2w; 4134 4b 0w"


@pytest.mark.parametrize(
    ("heading", "least", "trusted"),
    [
        ("", 0, (3,)),
        ("lies: 0-1", 0, (3,)),
        ("lies: 1-2", 1, ()),
        ("game: masterbrain", 1, ()),
        ("game: mastermind", 0, (3,)),
        ("game: auto", 0, (3,)),
        ("ending: name", 0, ()),
        ("lies: 1; ending: hit", 1, (3,)),
    ],
)
def test_the_fewest_lies_and_whether_a_win_is_trusted(heading, least, trusted):
    verdict = judged(f"{heading}; {WON}")
    assert (verdict.diagnosis.least, verdict.diagnosis.problem.facts.trust) == (least, trusted)


def bulls_and_cows(secret):
    guesses = ["012", "345", "678", "901", "190", "089"]
    return "; ".join("{} {} bulls {} cows".format(g, *plain.score(g, secret)) for g in guesses)


def test_no_repeats_is_dropped_where_it_costs_a_row():
    verdict = judged(bulls_and_cows("009"))
    assert (verdict.diagnosis.lies, list(verdict.diagnosis.secrets)) == (0, ["009"])
    [about_repeats] = [each for each in verdict.reading.assumed if "repeats" in each.worded()]
    assert about_repeats.fixes[0].changes == {"repeats": False}
    assert len(verdict.reading.assumed) == 3


@pytest.mark.parametrize(
    ("game", "lies"),
    [
        (bulls_and_cows("019"), 0),
        ("repeats: no; " + bulls_and_cows("009"), 2),
        ("game: bulls-and-cows; " + bulls_and_cows("009"), 2),
        (bulls_and_cows("019") + "; 345 1 bull 0 cows", 1),
    ],
)
def test_no_repeats_stays_if_it_is_stated_or_costs_nothing(game, lies):
    verdict = judged(game)
    assert (verdict.rules.repeats, verdict.diagnosis.lies) == (False, lies)


def test_repeats_are_not_assumed_for_fewer_lies_than_were_stated():
    # 11 would fit both rows, but that is further still from three lies.
    verdict = judged("lies: 3; 12 1 bull 0 cows; 21 1 bull 0 cows")
    assert (verdict.rules.repeats, verdict.diagnosis.lies) == (False, 1)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (
            "1234 0b 0w; 1234 4b 3w",
            'line 2, "1234 4b 3w": .* 4 black and 3 white is impossible',
        ),
        ("1234 4b 3w; 1234 4b 2w; 1234 4b 1w", "line 3, .* 4 black and 1 white is impossible"),
    ],
)
def test_a_game_in_which_half_the_answers_are_impossible_was_misread(game, message):
    with pytest.raises(mb.InputError, match=message):
        judged(game)


def test_fewer_impossible_answers_are_false_rows_or_a_habit():
    assert judged("1234 0b 0w; 5566 1b 0w; 1234 4b 3w").diagnosis.lies == 1
    assert "total" in [habit.scoring for habit in mb.verdict([("1234", "3b 3w")]).habits]
