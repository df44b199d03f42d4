"""By default a command says little, in the words of the user's own game."""

import json
import re

import pytest
from paths import EXAMPLES

import masterbrain as mb

HONEST = "6172 3b 0w\n6162 2b 1w\n3617 0b 3w\n"
SLIP = "secret: 1234\n1356 1b 2w\n"


def flat(outcome):
    assert outcome.status == 0, outcome.err
    return " ".join(outcome.out.split())


def test_a_slip_with_one_secret_is_corrected_in_a_few_lines(cli):
    done = cli("solve", EXAMPLES / "sunday.txt")
    assert done.out.startswith("The secret is yellow, red, orange, pink.")
    assert "Row 6 should have 1 black and 1 white." in done.out
    assert len(done.out.splitlines()) <= 16
    assert not re.search(r"\b([Cc]heck|again|[Aa]sk)\b", done.out)


@pytest.mark.parametrize(("command", "most"), [("solve --lies 1", 16), ("hint", 10)])
def test_three_rows_get_a_short_report(cli, command, most):
    brief, whole = (cli(*command.split(), *more, stdin=HONEST).out for more in ([], ["--more"]))
    assert "Try 6674 next." in brief
    assert len(brief.splitlines()) <= most < len(whole.splitlines())


def test_an_honest_unfinished_game_leads_with_the_next_guess(cli):
    game = "game: mastermind\n1122 1b 0w\n"
    guess = mb.hint(*mb.read_clues(game)).guess
    assert cli("solve", stdin=game).out.startswith(f"Try {guess} next.\n")


@pytest.mark.parametrize(
    ("game", "truth", "never"),
    [
        (SLIP, "1 black and 1 white", "bull|cow"),
        ("secret: 1234\n1356 1 bull 2 cows", "1 bull and 1 cow", "black|white|peg"),
        (f"game: bulls-and-cows\n{SLIP}", "1 bull and 1 cow", "black|white|peg"),
        (
            "secret: 123\n135 Two digits are right but in the wrong places",
            "one in the right place and one in the wrong place",
            "black|white|peg|bull|cow",
        ),
    ],
)
@pytest.mark.parametrize("command", ["solve", "explain", "review"])
def test_an_answer_is_said_as_its_game_says_it(cli, command, game, truth, never):
    out = flat(cli(command, "-", "--lies", 0, stdin=game))
    assert truth in out
    assert not re.search(rf"\b({never})s?\b", out)


@pytest.mark.parametrize("game", ["masterbrain", "mastermind", "bulls-and-cows"])
def test_nothing_is_said_in_notation_or_in_bits(cli, game):
    rows = "6315 0b 1w\n1462 0b 2w\n4135 2b 0w\n4132 4b 0w\n"
    shown = [
        flat(cli(command, "-", "--game", game, stdin=rows[:end]))
        for command in ("solve", "hint", "explain", "review")
        for end in (22, None)
    ]
    shown.append(flat(cli("play", "--game", game, "--seed", 1, stdin="1234\nhint\nwhy\nresign\n")))
    shown.append(flat(cli("play", "--game", game, "--role", "maker", stdin="1 0\n0 1\n")))
    assert re.findall(r"\d[bw]\b|\bbits?\b", " ".join(shown)) == []


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_stated_lie_is_a_lie_and_no_kind_of_slip(cli, command):
    lie, slip = (flat(cli(command, "-", "--lies", n, "--more", stdin=SLIP)) for n in (1, 0))
    assert re.search("Row 1 (is a|was the) lie", lie)
    assert ("too many" in lie, "too many" in slip) == (False, True)
    assert not re.search(r"\blie\b", slip)


@pytest.mark.parametrize(
    ("rows", "matters"),
    [("1122 2b 0w\n", True), ("1122 2b 0w\n3344 2b 0w\n1144 4b 0w\n", False)],
)
def test_an_assumption_shows_only_if_it_could_change_the_result(cli, rows, matters):
    assert ("--symbols" in cli("solve", stdin=rows).out) == matters
    assert "chosen from 1234567" in flat(cli("solve", "--more", stdin=rows))
    assert json.loads(cli("solve", "--json", stdin=rows).out)["assumed"]


@pytest.mark.parametrize(
    ("guess", "untried", "kind"),
    [
        ("blue red red green", "yellow orange purple", "colours"),
        ("RGBB", "Y P O", "colours"),
        ("🔴🔴🔵🟢", "🟡 🟣 🟠", "colours"),
        ("ACDA", "B E F", "letters"),
        ("rot blau blau grün", "orange lila weiß", "colours"),
    ],
)
@pytest.mark.parametrize("command", ["solve", "hint"])
def test_untried_colours_have_real_names_that_can_be_played(cli, command, guess, untried, kind):
    game, names = f"{guess}: 0b 0w\n", untried.split()
    before = json.loads(cli("solve", "--json", stdin=game).out)["rules"]["symbols"]
    assert before[3:] == names
    out = flat(cli(command, stdin=game))
    assert f"{names[0]} and {names[1]} stand for {kind} that you have not tried" in out
    hinted = re.match(r"Try (.*?) next\.", out)[1]
    after = json.loads(cli("solve", "--json", stdin=f"{game}{hinted}: 4b 0w\n").out)
    assert after["verdict"]["secrets"] == [hinted.replace(" ", "")]
    assert (after["verdict"]["lies"], after["skipped"]) == (0, [])


@pytest.mark.parametrize("heading", ["", "symbols: blue,red,green,other1,other2,other3\n"])
def test_a_clue_file_with_numbered_colours_still_reads(cli, heading):
    rows = "blue,red,red,green 1b 0w\nblue,other1,other1,other2 4b 0w\n"
    verdict = json.loads(cli("solve", "--json", stdin=heading + rows).out)["verdict"]
    assert (verdict["lies"], verdict["secrets"]) == (0, ["blue,other1,other1,other2"])


def test_a_classic_game_never_mentions_lying(cli):
    classic = ("play", "--game", "mastermind", "--seed", 1)
    shown = [
        cli(*classic, "--save", "game.json", stdin="1122\nhelp\nhint\nwhy\n4424\n"),
        cli("review", "game.json"),
        cli(*classic, stdin="1122\nresign\n"),
        cli(*classic, "--role", "maker", stdin="help\n0 0\n4 0\n"),
    ]
    assert re.findall(r"\b(?:lie[sd]?|lying|liar)\b", " ".join(map(flat, shown))) == []
    assert "may lie" in flat(cli("play", "--seed", 1))


def test_a_word_is_not_taken_for_digits_and_a_puzzle_explains_its_answers(cli):
    assert '"undo" is no move' in flat(cli("play", stdin="undo\n"))
    assert "means" not in flat(cli("puzzle", "--seed", 1, "--sentences"))
    assert "1b 2w means 1 black and 2 white." in flat(cli("puzzle", "--seed", 1))


def test_a_win_that_the_game_went_on_from_is_doubted_by_every_command(cli):
    rows = "RRGG 1b 0w\nRBYY 4b 0w\nRBOP 1b 2w\nROBB 2b 0w\nPYBO 1b 2w\n"
    verdict = flat(cli("solve", stdin=rows)).split(". ")[0]
    assert all(verdict in flat(cli(command, "-", stdin=rows)) for command in ("hint", "review"))


def test_the_prompt_says_what_to_type_in_place_of_colours_or_a_bare_correction(cli):
    assert "--symbols RGBYOP" in flat(cli("play", "--game", "mastermind", stdin="RRGG\n"))
    as_maker = cli("play", "--role", "maker", "--game", "mastermind", stdin="0 0\n" * 3)
    assert "Put edit and the row's number in front" in flat(as_maker)


@pytest.mark.parametrize("command", ["solve", "hint", "explain", "review"])
def test_every_command_names_a_habit_that_would_change_the_secret(cli, command):
    rows = "RROO 0b 1w\nBBYP 2b 0w\nOPRG 2b 0w\nGRBY 2b 2w\nRGYO 1b 2w\nPGBY 0b 3w\n"
    out = flat(cli(command, "-", stdin=rows))
    assert re.search(
        "The secret is OBYG.*were swapped in all of them. The secret would be RGBY", out
    )
    assert "real secret" not in out


def test_a_hint_cites_no_rule_that_nobody_stated(cli):
    rows = "1122 1b 1w\n3344 0b 1w\n5566 2b 0w\n2356 1b 3w\n2563 2b 2w\n2536 4b 0w\n"
    assert "The rules" not in flat(cli("hint", stdin=rows))
    assert "The rules allow only one lie." in flat(cli("hint", "--lies", "0-1", stdin=rows))


@pytest.mark.parametrize(
    ("last", "outcome"),
    [
        ("", "None of the guesses is the secret."),
        ("GOOB 4b 0w", "None of the guesses is the secret."),
        ("GOBO 4b 0w", "The secret was found in 4 guesses."),
    ],
)
def test_a_review_goes_by_the_secret_that_is_given(cli, last, outcome):
    rows = f"secret: GOBO\nRRGG 0b 1w\nBBYY 0b 1w\nOPRG 0b 2w\n{last}"
    assert flat(cli("review", "-", stdin=rows)).startswith(outcome)


def test_a_row_is_not_called_wrong_without_the_habit_under_which_it_is_right(cli):
    out = flat(cli("solve", stdin="RRGG 1b 0w\nBBYY 2b 0w\nOPRG 0b 2w\nOYPP 0b 2w\nOYBR 2b 2w\n"))
    assert re.search("row 5 is wrong.*were swapped.*would be OYRB", out)


@pytest.mark.parametrize(
    ("rows", "could_be_others"),
    [
        ("RRGG 1b 0w\nBBYY 1b 1w\nRRGG 0b 1w", False),
        ("1234 1b 1w\n1356 1b 0w\n4622 0b 0w", False),
        ("1122 1b 0w\n3344 0b 1w\n1536 2b 2w\n5316 2b 2w\n3561 2b 2w", True),
    ],
)
def test_other_rows_are_doubted_only_if_those_named_could_all_be_true(cli, rows, could_be_others):
    assert ("it could be other rows" in flat(cli("solve", stdin=rows))) == could_be_others


def test_ten_digits_are_an_assumption_until_the_guesses_show_both_ends(cli):
    rows = "1122 1b 0w\n3344 0b 1w\n{} 1b 1w"
    assert "digits go from 0 to 9" in flat(cli("solve", stdin=rows.format("1204")))
    assert "digits go from" not in flat(cli("solve", stdin=rows.format("1209")))
    assert "did you mean 0?" in cli("solve", stdin=rows.format("12O4")).err


def test_a_word_at_the_prompt_of_a_game_in_colours_is_not_taken_for_pegs(cli):
    out = flat(cli("play", "--symbols", "RGBYOP", stdin="reveal\nRGBX\nred green blue blue\n"))
    assert re.search('"reveal" is no move.*"X" is not in this game.* 1 RGBB', out)


def test_a_false_win_names_what_rules_it_out(cli):
    assert "what you entered" in flat(cli("solve", stdin="PYRY 4b 0w\nsecret: PYRO"))
    assert "under these rules" in flat(cli("solve", "--no-repeats", stdin="PYRY 4b 0w"))


def test_a_draft_points_at_the_guess_to_correct(cli):
    draft = cli("solve", stdin="1122 1b 0w\n12345 1b 1w\n3456 1b 2w").out.splitlines()
    assert draft[1:] == ["1122 1b 0w", "12345 1b 1w  # <-", "3456 1b 2w"]
