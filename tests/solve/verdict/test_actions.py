"""What to do next: the rows to recheck, a guess to play on with, and a verdict without spoilers."""

import json
import re
from collections import Counter, defaultdict
from random import Random

import plain
import pytest
from hypothesis import given, settings

import masterbrain as mb

MASTERMIND = mb.Rules.preset("mastermind")
SLIP = "game: mastermind\n4535 2b 0w\n4632 2b 1w\n4136 3b 0w\n4336 2b 0w\n"
HABIT = "game: mastermind\n1111 1b 3w\n2222 1b 3w\n1234 2b 0w\n"


@settings(max_examples=100)
@given(plain.games_with_facts(scorings=["standard"]))
def test_rows_are_rechecked_by_the_weight_of_their_slips(game):
    clues, rules, facts = game
    found, weights, counts = mb.verdict(clues, rules, **facts), Counter(), Counter()
    for secret in found.secrets:
        for row in plain.false_rows(secret, clues, rules):
            guess, said = clues[row - 1]
            truth = plain.answer(guess, secret, rules)
            black, white = (a - b for a, b in zip(said or truth, truth, strict=True))
            is_small = max(abs(black), abs(white), abs(black + white)) <= 1
            weights[row] += 0 if guess == secret else 10 if is_small else 1
            counts[row] += 1
    if found.lies is not None:
        order = sorted(counts, key=lambda row: (counts[row] < found.count, -weights[row], row))
        assert found.recheck == tuple(order)


def test_the_action_comes_before_the_possibilities(cli):
    brief, whole = (cli("solve", *more, stdin=SLIP).out for more in ([], ["--more"]))
    headline, play_on = brief.splitlines()[:2]
    assert headline.endswith("Check row 2 first, then rows 3 and 4.")
    assert play_on.endswith(f"play on with {mb.hint(*mb.read_clues(SLIP)).fallback}.")
    assert whole.startswith(f"{headline}\n{play_on}\n")
    for detail in ("7 codes could", "It could be any of these", "with --secret."):
        assert (detail in brief, detail in whole) == (False, True)
    assert json.loads(cli("solve", "--json", stdin=SLIP).out)["verdict"]["recheck"] == [2, 3, 4]


def test_the_fallback_is_the_hint_that_allows_for_the_slip(cli):
    hint = json.loads(cli("hint", "--json", stdin=SLIP).out)
    allowing = json.loads(cli("hint", "--json", "--lies", "0-1", stdin=SLIP).out)
    assert (hint["guess"], hint["remaining"], hint["fallback"]) == (None, 0, allowing["guess"])
    assert allowing["fallback"] is None


def test_a_won_game_has_no_fallback_and_a_denied_win_has_one():
    assert mb.hint([("1111", "0b 0w"), ("1234", "4b 0w")], MASTERMIND).fallback is None
    denied = mb.hint([("1", "0b 0w"), ("2", "0b 0w")], mb.Rules(pegs=1, symbols="12", ending="hit"))
    assert denied.fallback in ("1", "2")


def test_assist_plays_on_and_takes_the_secret(cli):
    fallback = mb.hint(*mb.read_clues(SLIP)).fallback
    rows = SLIP.partition("\n")[2]
    out = cli("assist", "--game", "mastermind", stdin=f"{rows}0b 1w\nundo\nsecret 4231\n").out
    assert f"play on with {fallback}." in out
    assert re.search(f" 5  {fallback}  ○ +1 white", out)
    assert "The secret is 4231. The answer in row 3 is wrong." in out


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_a_win_that_no_code_fits_is_the_suspect(cli, command):
    out = cli(command, "--game", "bulls-and-cows", stdin="1234 1b 2w\n1123 4b 0w").out
    assert "Row 2 claims a win, but" in out
    assert "row 2 is wrong. Check it again." in out


def test_the_standard_scoring_is_tried_beside_a_stated_habit():
    clues = [(guess, plain.score(guess, "1233")) for guess in ("1111", "2222", "3312", "1234")]
    found = mb.verdict(clues, mb.Rules(scoring="per-peg"))
    assert found.habits[0].scoring == "standard"
    assert "scored in the usual way" in str(found)


def test_a_leading_habit_is_the_story_everywhere(cli):
    habit = mb.verdict(*mb.read_clues(HABIT)).habits[0]
    explained = json.loads(cli("explain", "--json", stdin=HABIT).out)
    assert (explained["lies"], explained["conflict"]) == (0, None)
    assert (explained["count"], explained["rules"]["scoring"]) == (habit.count, habit.scoring)
    story = str(mb.verdict(*mb.read_clues(HABIT))).partition(".")[0]
    assert "counted too often" in story
    assert story in explained["premise"]
    scored = mb.hint(*mb.read_clues(HABIT, scoring=habit.scoring))
    hinted = cli("hint", stdin=HABIT).out
    assert hinted.index(story) < hinted.index(f"Try {scored.guess} next.")
    assisted = cli("assist", "--game", "mastermind", stdin=HABIT.partition("\n")[2]).out
    last_board = assisted.rpartition(" 1  1111")[2]
    assert story in last_board
    assert "<-" not in last_board


def without_the_echo(cli, game):
    report = json.loads(cli("solve", "--no-spoilers", "--json", stdin=game).out)
    assert report.keys() == {"clues", "rules", "skipped", "verdict"}
    assert report["verdict"].keys() == {"lies", "recheck"}
    solved = cli("solve", "--no-spoilers", stdin=game).out
    with open("game.txt", "w") as file:
        file.write(game)
    assisted = cli("assist", "game.txt", "--no-spoilers").out
    said = [line for line in (solved + assisted).splitlines() if not line.startswith(" ")]
    return json.dumps(report["verdict"]), tuple(said)


def test_games_with_the_same_rows_to_recheck_print_the_same_without_spoilers(cli):
    draw, rules, printed = Random(1), mb.Rules(pegs=3, symbols="1234", lies=0), defaultdict(list)
    codes, answers = plain.codes(rules), plain.answers(rules)
    for _ in range(80):
        rows = (
            f"{draw.choice(codes)} {black}b {white}w" for black, white in draw.sample(answers, 3)
        )
        verdict, said = without_the_echo(cli, "\n".join(["pegs: 3", "colors: 4", *rows]))
        printed[verdict].append(said)
    assert sum(len(outputs) > 1 for outputs in printed.values()) > 5
    assert all(len(set(outputs)) == 1 for outputs in printed.values())


def test_no_spoilers_does_not_tell_that_a_symbol_repeats(cli):
    game = "123 1 bull 0 cows\n456 0 bulls 0 cows\n789 0 bulls 0 cows\n023 0 bulls 0 cows"
    assert "may have repeats" in cli("solve", stdin=game).out
    assert "may have repeats" not in cli("solve", "--no-spoilers", stdin=game).out


def test_no_spoilers_refuses_what_would_spoil(cli):
    assert cli("solve", "--no-spoilers", "--positions", stdin=SLIP).status == 2
    out = cli("assist", "--no-spoilers", stdin="1234 4b 0w\nhint\nwhy\n1b 0w\n").out
    assert out.count("would spoil the game") == 2
    assert "Type the guess too" in out
    assert "secret" not in out
