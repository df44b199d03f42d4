import json
import re

import pytest

import masterbrain as mb


def test_the_terminal_and_json_agree_on_the_guesses_lost(cli):
    game = {"stdin": "1122 1b 0w\n1111 1b 0w\n1345 1b 2w\n"}
    moves = json.loads(cli("review", "-", "--game", "mastermind", "--json", **game).out)["moves"]
    printed = cli("review", "-", "--game", "mastermind", "--more", **game).out
    expected = [
        (str(move["move"]), move["optimal"], f"{move['guesses_lost']:.2g}")
        for move in moves
        if move["guesses_lost"]
    ]
    assert re.findall(r"In row (\d), (\d+) had .*: ([\d.]+)\.\n", printed) == expected
    assert moves[1]["guesses_lost"] > 0


@pytest.mark.parametrize(
    ("moves", "outcome", "has_skill"),
    [
        ("1122\n4424\n", "You won in 2 guesses.", True),
        ("1234\n" * 10, "You lost", False),
        ("1234\nresign\n", "You gave up.", False),
        ("1234\n", "The game is not over", True),
    ],
)
def test_a_review_says_who_won_and_finds_no_skill_in_a_lost_game(cli, moves, outcome, has_skill):
    cli("play", "--game", "mastermind", "--seed", 1, "--save", "game.json", stdin=moves)
    brief, whole = (cli("review", "game.json", *more).out for more in ([], ["--more"]))
    assert brief.startswith(outcome)
    assert ("%" in brief, "Skill" in whole) == (False, has_skill)


def test_a_guess_is_called_better_only_if_it_is():
    # Every first guess of four colours is as good as the hint's, and 1111 is the worst of all.
    rules = mb.Rules.preset("mastermind")
    equal, poor = (mb.review([(guess, "1b 0w")], rules).moves[0] for guess in ("6543", "1111"))
    assert (equal.best != equal.guess, equal.better) == (True, None)
    assert equal.best not in str(equal.remark)
    assert poor.better in str(poor.remark)
    assert poor.best_bits > poor.bits


def test_the_guess_that_shows_a_slip_is_not_called_needless(cli):
    game = "game: mastermind\n1234 0b 0w\n5555 0b 0w\n6665 2b 0w\n"
    printed = cli("review", "-", stdin=game).out
    assert ("first showed at guess 3" in printed, "Not needed" in printed) == (True, False)


def test_an_answer_that_leaves_one_code_is_not_unlucky(cli):
    rows = "1234 0b 1w\n2556 0b 2w\n6145 1b 1w\n3675 1b 1w\n4755 2b 1w\n"
    last = json.loads(cli("review", "-", "--json", stdin=rows).out)["moves"][-1]
    assert (last["after"], last["luck"] < -1, last["remark"]) == (1, True, None)


def test_no_guess_is_said_to_rule_out_more_where_none_could_rule_out_any(cli):
    out = cli("review", "-", "--lies", "0-2", stdin="1122 1b 1w\n3344 0b 1w\n").out
    assert out.count("Nothing is ruled out yet") == 2


def test_no_move_is_judged_once_a_wrong_answer_has_ruled_out_the_secret(cli):
    rows = "RRGG 0 1\nBBYY 1 0\nOPOP 1 1\nGBOO 2 2\nOGOB 2 2\nGOBO 2 2\nGOOB 4 0\n"
    out = " ".join(cli("review", "-", stdin=rows).out.split())
    assert "The wrong answer in row 2 ruled out the real secret" in out
    assert "Not needed" not in out


def test_no_move_is_judged_after_a_slip_has_ruled_out_the_secret_that_the_verdict_names(cli):
    rows = "1122 0 1\n3344 1 0\n1535 1 2\n6513 1 2\n2416 2 0\n5316 2 2\n3561 2 2\n"
    printed = " ".join(cli("review", "-", "--game", "mastermind", stdin=rows).out.split())
    assert "The wrong answer in row 4 ruled out the real secret" in printed


def test_a_review_past_the_assumed_lie_says_that_it_was_assumed(cli):
    rows = "1122 0 2\n3344 1 0\n5566 2 0\n1256 1 3\n6215 0 4\n2561 2 2\n5261 4 0"
    printed = " ".join(cli("review", "-", stdin=rows).out.split())
    assert "With row 5, more answers are false than the rules allow" in printed
    assert "The rules used here let one answer be a lie" in printed
