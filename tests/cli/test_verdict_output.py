"""What a person is told: by `solve`, and in the same words by the commands for play."""

import json
import re
from pathlib import Path

import plain
import pytest
from paths import SAVED

import masterbrain as mb
from masterbrain._core.voice import say_answer
from masterbrain._play.saves import game_text, read_game

TABLES = ["--rows", "--positions"]
HONEST = "6172 3b 0w\n6162 2b 1w\n3617 0b 3w\n"
WON = "6315 0b 1w\n1462 0b 2w\n4134 4b 0w\n"
PER_PEG = "2125 1b 1w\n1555 0b 0w\n6156 0b 2w\n3135 0b 0w\n6466 1b 3w\n4446 0b 4w\n2664 4b 0w\n"


@pytest.fixture
def said(cli):
    def run(*arguments, stdin):
        status, out, err = cli(*arguments, stdin=stdin)
        assert status == 0, err
        return " ".join(out.split())

    return run


@pytest.fixture
def verdict(said):
    return lambda text, *more: json.loads(said("solve", "--json", *more, stdin=text))["verdict"]


@pytest.mark.parametrize(
    "command", [["solve"], ["solve", "--lies", "0-1"], ["hint"], ["review", "-"]]
)
def test_an_honest_game_accuses_nobody(said, command):
    out = said(*command, stdin=HONEST)
    assert not any(
        word in out for word in ("wrong", "should have", "<-", "is a lie", "was the lie")
    )


def test_there_is_one_report_and_tables_come_on_request(said):
    assert said("solve", stdin=HONEST).startswith("The secret is 6176. All the answers fit.")
    report, tables = (said("solve", "--lies", 1, *more, stdin=HONEST) for more in ([], TABLES))
    assert tables.startswith(report)
    for heading in ("Codes that make it wrong", "Wrong rows", "Still possible"):
        assert (heading in report, heading in tables) == (False, True)
    assert "%" not in tables


@pytest.mark.parametrize("command", [["solve"], ["hint"], ["review", "-"]])
def test_the_winning_row_is_not_blamed(said, command):
    out = said(*command, stdin=WON)
    assert re.search("[Rr]ow 1 (should have|has) 2 white", out)
    assert not re.search("[Rr]ow 3 (is (?!true)|was|should|has)", out)


@pytest.mark.parametrize("command", [["hint"], ["review", "-"]])
def test_a_win_that_may_be_a_lie_is_only_supposed(said, command):
    """It leaves one code if it is true, and 93 if it need not be."""
    out = said(*command, stdin=WON)
    assert "93" not in out or re.search(r"If [^.]*\b(win|won)\b", out)


def test_a_fix_is_worded_as_an_option(said):
    assert "with --scoring per-peg." in said("solve", "--more", stdin=PER_PEG)
    assert "All the answers fit" in said("solve", "--scoring", "per-peg", stdin=PER_PEG)


def test_facts_that_allow_no_code(cli, said, verdict):
    facts = ["--trust", "1", "--secret", "1111"]
    assert said("count", *facts, stdin=HONEST) == "0"
    assert verdict(HONEST, *facts)["lies"] is None
    for command in ("solve", "hint"):
        assert "Row 1 is taken as true, but no code fits" in said(command, *facts, stdin=HONEST)
    assert cli("review", "-", *facts, stdin=HONEST).status == 2


@pytest.mark.parametrize("command", [["count"], ["solve"], ["hint"], ["review", "-"]])
def test_skipped_lines_are_reported(cli, command):
    text = "Game night\n" + HONEST
    skipped = json.loads(cli(*command, "--json", stdin=text).out)["skipped"]
    assert skipped == [{"line": 1, "text": "Game night", "doubtful": False}]
    more = ["--more"] * (command != ["count"])
    assert "Game night" in "".join(cli(*command, *more, stdin=text)[1:])


def test_assist_marks_only_the_rows_that_matter(said):
    assert "<-" not in said("assist", stdin=HONEST)
    Path("won.txt").write_text(WON)
    out = said("assist", "won.txt", stdin="")
    assert (out.count("<-"), "<- a lie: in truth 2 white" in out) == (1, True)


def test_a_saved_game_keeps_facts_holes_and_impossible_answers(said):
    Path("rows.txt").write_text("contains: 2\ntrust: 1\n3__3 0b 1w\n1122 3b 1w\n6155 0b 1w\n")
    said("assist", "rows.txt", "--save", "game.json", stdin="")
    text = Path("game.json").read_text()
    game = read_game(text)
    assert (json.loads(text)["format"], game_text(game)) == (2, text)
    assert (game.facts.contains, game.facts.trust, game.rows[1].feedback) == (("2",), (1,), (3, 1))
    kept = read_game((SAVED / "game-2.json").read_bytes())
    assert (kept.rows, kept.facts) == (game.rows, game.facts)


@pytest.mark.parametrize("scoring", plain.HABITS)
def test_play_and_puzzles_keep_to_the_scoring(said, scoring):
    options = ["--game", "lock", "--scoring", scoring, "--no-leading-zero", "--seed", 2]
    rules = mb.Rules.preset("lock", scoring=scoring, leading_zero=False)
    puzzle = json.loads(said("puzzle", *options, "--solution", "--json", stdin=""))
    clues = [
        (row["guess"], tuple(int(part[:-1]) for part in row["feedback"].split()))
        for row in puzzle["clues"]
    ]
    assert plain.secrets(clues, rules) == [puzzle["solution"]["secret"]]
    secret = said("play", *options, stdin="resign\n").rpartition("The secret was ")[2][:3]
    guess = secret[0] + secret[0] + secret[1]
    out = said("play", *options, stdin=f"{guess}\n{secret}\n")
    answer = say_answer(mb.Feedback(*plain.score_by(scoring, guess, secret)), rules)
    assert f"1 {guess} {answer} Guess 2>" in out
    assert ("You won" in out, secret[0] != "0") == (True, True)


def test_no_leading_zero_in_ways_and_strategies(cli, said):
    options = ["--symbols", "102", "--pegs", 2, "--no-leading-zero"]
    assert said("ways", "codes", *options, "--list", stdin="") == "11 10 12 21 20 22"
    assert "6 secrets" in said("ways", "feedback", "10", *options, stdin="")
    assert cli("strategy", "build", *options).status == 2
    assert cli("strategy", "build", "--pegs", 2, "--scoring", "total").status == 2


def test_one_letter_among_the_initials_of_colours_may_be_a_typo(cli):
    rows = "RRBB 0b 1w\nGGYY 1b 1w\nRTPO 1b 2w\nYPYR 2b 2w\nBYOR 2b 0w\n"
    assert "Only row 3 has T" in cli("solve", stdin=rows).out
    assert "Only row 2 has T" in cli("hint", stdin="RRBB 1b 0w\nGGYT 1b 1w").out
    assert "typing" not in cli("solve", stdin="RRBB 1b 0w\nGTYT 1b 1w").out
    assert "typing" not in cli("solve", stdin=rows.replace("RTPO 1b 2w", "RYPO 2b 1w")).out


def test_a_guess_that_is_not_among_the_codes_named_says_why_it_is_tried(cli):
    out = cli("solve", stdin="1234 0 2\n1122 0 1\n3344 1 0\n5566 2 0\n").out
    assert out.startswith("Try 1316 next.")
    assert "That guess is not one of them" in out


def test_one_wrong_row_in_bare_numbers_may_be_whites_written_first(cli):
    rows = "RRGG 1 0\nBBYY 1 0\nOOPP 1 1\nGOBP 1 2\nGOYB 0 3\nGOOB 0 4\n"
    assert "The secret would be GOOB" in " ".join(cli("solve", stdin=rows).out.split())


def test_lone_counts_say_which_digits_are_assumed(cli):
    out = " ".join(cli("solve", "-c", "1122 1").out.split())
    assert "the digits go from 0 to 9" in out
    assert "count the wrong places too with --whites." in out
    assert "go from 0" not in cli("solve", "-c", "1029 1").out


def test_each_switch_can_be_turned_on_against_the_file_but_not_both_ways(cli):
    text = "symbols: 0,1,2\npegs: 3\nlies: 0\nleading-zero: no"
    assert cli("count", stdin=text).out == "18\n"
    assert cli("count", "--leading-zero", stdin=text).out == "27\n"
    assert "repeats or contradicts" in cli("count", "--whites", "--black-only").err


def test_a_whole_number_may_be_written_in_hexadecimal(cli):
    assert "number 16," in cli("puzzle", "--game", "lock", "--seed", "0x10").out


def test_a_zero_among_initials_in_mixed_case_is_taken_for_a_typo_of_orange(cli):
    status, _, err = cli("solve", stdin="RRGG 1 0\nbbyy 0 1\n0P0P 1 1")
    assert (status, "did you mean O?" in err) == (2, True)


def test_a_habit_with_a_known_secret_marks_what_each_row_should_have(cli):
    rows = "1122 0b 2w\n1213 2b 0w\n2121 2b 0w\nsecret: 2211"
    out = " ".join(cli("solve", stdin=rows).out.split())
    assert out.startswith("These answers fit if too few wrong places were counted")
    assert "The secret is 2211." in out
    assert "2 white <- should have 4 white" in out


def test_a_correction_says_a_count_of_zero_where_the_row_had_such_pegs(cli):
    out = cli("solve", stdin="1234 1b 1w\n5566 0b 0w\nsecret: 1111").out
    assert "Row 1 should have 1 black and 0 white." in out


def test_a_habit_that_would_change_the_one_secret_stands_beside_the_slip(cli):
    rows = "1122 0b 1w\n3345 0b 2w\n3415 2b 1w\n6543 2b 1w\n3163 1b 2w\n1246 1b 2w"
    out = " ".join(cli("solve", stdin=rows).out.split())
    assert out.startswith("The secret is 6413.")
    assert "were swapped in all of them. The secret would be 3146." in out


def test_a_hint_after_a_win_leads_with_the_win(cli):
    out = cli("hint", stdin="1122 1b 0w\n3344 1b 0w\n1356 2b 1w\n5362 2b 2w\n6352 4b 0w").out
    assert out.index("The secret is 6352") < out.index("may be a lie does") < out.index("Try ")


@pytest.mark.parametrize("command", ["solve", "explain"])
def test_an_honest_game_that_cannot_have_the_one_stated_lie_is_called_honest(cli, command):
    rows = "1234 0b 2w\n5678 1b 0w\n9012 1b 1w\n4570 2b 1w\n4081 3b 0w"
    out = " ".join(cli(command, "--game", "bulls-and-cows", "--lies", 1, stdin=rows).out.split())
    assert "The rules ask for exactly 1 lie, but no code fits that." in out
    assert "The secret is 4071." in out
    assert not re.search("false|<-", out)


def test_a_habit_that_undoes_the_win_marks_no_row_and_names_no_sure_secret(cli):
    rows = "RRGG 2b 0w\nBBYY 1b 0w\nOOPP 1b 0w\nRGBP 4b 0w"
    out = " ".join(cli("solve", stdin=rows).out.split())
    assert ("The secret would be GPRB." in out, "<-" in out) == (True, False)
    assert "Then the secret could be different." in out
    assert "seems to have been found" in cli("review", "-", stdin=rows).out


def test_a_seventh_digit_that_no_guess_has_is_said_to_matter(cli):
    outs = (cli("solve", "--no-spoilers", "-c", row).out for row in ("1122 0 1", "1177 0 1"))
    assert ["do not stop at 6" in out for out in outs] == [True, False]


def test_an_explanation_that_supposes_a_habit_ends_with_the_doubt(cli):
    rows = "RYRY 1b 1w\nYGOB 1b 1w\nGBOG 1b 1w\nYPPR 2b 0w\nRGYP 0b 3w\nPRRR 1b 0w"
    assert "the secret could be different" in " ".join(cli("explain", stdin=rows).out.split())


def test_of_two_guesses_that_differ_in_length_either_may_be_mistyped(cli):
    err = cli("solve", "-c", "RRGG 1 black", "-c", "RGB 1 black 1 white").err
    assert "so one of them is mistyped" in err
