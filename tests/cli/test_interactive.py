import json
import os
import re
import sys
from pathlib import Path

import plain
import pytest


@pytest.fixture
def terminal(tmp_path):
    pexpect = pytest.importorskip("pexpect")
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    children = []

    def spawn(*arguments):
        env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "1", "PYTHONUTF8": "1"}
        command = ["-m", "masterbrain", *arguments]
        children.append(
            pexpect.spawn(
                sys.executable, command, cwd=tmp_path, env=env, encoding="utf-8", timeout=60
            )
        )
        return children[-1]

    yield spawn
    for child in children:
        child.close(force=True)


def status_of(child):
    rest = child.read()
    assert "Traceback" not in rest
    return child.wait()


def test_a_whole_game_as_breaker_against_the_devil(terminal):
    child = terminal("play", "--maker", "devil", "--seed", "1")
    for turn in range(1, 9):
        child.expect(f"Guess {turn}> ")
        child.sendline("hint")
        is_certain = child.expect([r"Try (\d{4}) next", r"Type: name (\d{4})"])
        child.sendline(f"name {child.match[1]}" if is_certain else child.match[1])
        if is_certain:
            break
    child.expect("You won")
    child.expect("or press Enter> ")
    child.sendline()
    assert status_of(child) == 0


def test_a_whole_game_as_a_lying_maker(terminal):
    child, turn = terminal("play", "--role", "maker"), 0
    while child.expect([r"Guess \d+: (\d{4})", "your code is 6172"]) == 0:
        turn += 1
        black, white = (3, 0) if turn == 2 else plain.score(child.match[1], "6172")
        child.expect("answer> ")
        child.sendline(f"{black}b {white}w")
    child.expect("Row 2 was the lie")
    child.expect("Yes or no> ")
    child.sendline("yes")
    child.expect("found your code in")
    assert status_of(child) == 0


def test_line_editing_and_ctrl_c(terminal, tmp_path):
    child = terminal("play", "--save", "game.json")
    child.expect("Guess 1> ")
    child.sendline("234\x011")  # Ctrl-A goes to the start of the line
    child.expect("Guess 2> ")
    child.sendintr()
    child.expect("--resume game.json")
    assert status_of(child) == 130
    assert json.loads((tmp_path / "game.json").read_text())["moves"][0]["guess"] == "1234"


def test_piped_play_survives_typos_and_resumes(cli):
    first = cli("play", "--seed", 3, "--save", "game.json", stdin="12\n\x1b[2J\nname\n1234\n")
    assert first.status == 0
    assert "\x1b" not in first.out
    resumed = cli("play", "--resume", "game.json", stdin="5566\nresign\n").out
    straight = cli("play", "--seed", 3, stdin="1234\n5566\nresign\n").out
    assert resumed.rpartition("resign\n")[2] == straight.rpartition("resign\n")[2]
    assert cli("review", "game.json").status == 0


def test_other_files_are_never_overwritten(cli):
    Path("notes.txt").write_text("mine")
    assert cli("play", "--save", "notes.txt").status == 2
    assert cli("play", "--resume", "notes.txt").status == 2
    assert "holds other work" in cli("assist", stdin="export notes.txt\n").out
    assert Path("notes.txt").read_text() == "mine"
    assert cli("play", "--save", "notes.txt", "--overwrite").status == 0


def test_a_full_disk_keeps_the_last_save_and_the_game(cli, monkeypatch):
    cli("play", "--save", "game.json", stdin="1234\n")
    before = Path("game.json").read_bytes()

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    _, out, err = cli("play", "--resume", "game.json", stdin="5566\n")
    assert ("Guess 3>" in out, "No space" in err) == (True, True)
    assert Path("game.json").read_bytes() == before


def test_a_maker_who_lies_too_often_can_mend_a_row(cli):
    script = "0 0\n0 0\n0 0\nedit 1 1b 1w\n"
    out = cli("play", "--role", "maker", "--game", "mastermind", stdin=script).out
    stuck, _, mended = out.partition("edit 1 1b 1w")
    assert "Check row 1 first, then row 2." in stuck
    assert "Guess 3: " in mended


def test_assist_keeps_a_guess_whose_answer_had_a_typo(cli):
    assert " 1  5566  ●    1 black" in cli("assist", stdin="5566\n1b 0x\n1b 0w\n").out


def test_undo_brings_back_a_deleted_row(cli):
    out = cli("assist", stdin="1122 1b 0w\n3456 1b 1w\ndelete 1\nundo\n").out
    assert " 2  3456  ●○   1 black and 1 white" in out.partition("> undo")[2]


def test_assist_names_the_culprit_and_takes_edits(cli):
    rows = [
        "1122 1b 0w",
        "oops",
        "1344: 0A1B",
        "3526",
        "1 2",
        "1111 0b 0w",
        "3632 3b 0w",
    ]
    script = "\n".join([*rows, "1111 2b 0w", "undo", "edit 5 4b 0w", "export rows.txt", ""])
    out = cli("assist", "--game", "mastermind", stdin=script).out
    assert "row 6 is wrong." in out
    assert "The secret was 3632" in out
    assert cli("count", "rows.txt").out == "1\n"


def test_a_maker_who_says_no_is_shown_the_false_rows(cli):
    script = "0 0\n" * 5 + "maybe\nno\n1234\n"
    out = " ".join(cli("play", "--role", "maker", "--save", "game.json", stdin=script).out.split())
    assert "Think of a code" in out
    assert ("Is that right?" in out, "found your code" in out) == (True, False)
    assert "you lied three times" in out.partition("Your code> 1234")[2]
    assert "Row 1 should have 4 black" in cli("review", "game.json").out


def test_the_hint_for_a_known_secret_is_to_name_it(cli):
    script = "4774\n4774\nhint\n4774\nname 4774\n"
    out = cli("play", "--seed", 1, "--maker", "honest", "--save", "game.json", stdin=script).out
    assert "Type: name 4774" in out.partition("> hint")[2].partition("> 4774")[0]
    *_, second, third = cli("review", "game.json").out.splitlines()
    assert ("Not needed" in second, "Not needed" in third) == (False, True)


def test_a_resumed_assistant_still_trusts_a_win(cli):
    rows = "1122 2b 0w\n6172 4b 0w\n"
    straight = cli("assist", stdin=f"3456 2b 0w\n{rows}").out
    cli("assist", "--save", "game.json", stdin="3456 2b 0w\n")
    assert json.loads(Path("game.json").read_text())["format"] == 2
    resumed = cli("assist", "--resume", "game.json", stdin=rows).out
    assert "<- a lie: in truth 0 black and 1 white" in resumed
    assert resumed.rpartition("Row 3>")[2] == straight.rpartition("Row 3>")[2]


@pytest.mark.parametrize(
    ("role", "typed", "key", "saved"),
    [
        ("breaker", ["1122", "3344", "5566"], "guess", 3),
        ("maker", ["1b 0w", "0b 1w", "0b 2w"], "feedback", 2),  # the third answers the second guess
    ],
)
def test_a_terminal_catches_up_with_moves_made_elsewhere(terminal, cli, role, typed, key, saved):
    child = terminal("play", "--role", role, "--save", "game.json")
    child.expect("> ")
    child.sendline(typed[0])
    child.expect("Guess 2")
    child.expect("> ")
    assert cli("play", "--resume", "game.json", stdin=f"{typed[1]}\n").status == 0
    child.sendline(typed[2])
    child.expect("made in another window")
    child.expect(f"Guess {saved + 1}")
    moves = json.loads(Path("game.json").read_text())["moves"]
    assert [move[key] for move in moves] == typed[:saved]


def test_a_maker_who_gave_the_code_is_sent_to_the_row_that_is_wrong(cli):
    out = cli(
        "play", "--role", "maker", "--game", "mastermind", stdin="0 0\n0 0\nsecret 5566\n"
    ).out
    assert "To correct row 2, type edit 2" in out.partition("secret 5566")[2]


def test_a_maker_is_told_that_the_win_may_be_the_wrong_answer(cli):
    out = cli("play", "--role", "maker", "--game", "mastermind", stdin="1 0\n0 1\n4 0\n").out
    assert "If row 3 was no win after all" in out


def test_a_game_that_goes_on_after_a_win_says_why(cli):
    assert "row 2 could be a lie" in cli("assist", stdin="1122 1b 0w\n3526 4b 0w\n").out
    assert "row 3 could be a lie" in cli("play", "--role", "maker", stdin="1 0\n0 1\n4 0\n").out


@pytest.mark.parametrize("command", ["hint", "review"])
def test_a_win_is_doubted_only_while_it_could_be_a_lie(cli, command):
    win, proof = "3526 4b 0w\n", "1122 1b 0w\n1344 0b 1w\n3556 3b 0w\n5623 1b 3w\n"
    assert "If the win in row 1 is true" in cli(command, "-", stdin=win).out
    assert "If the win" not in cli(command, "-", stdin=proof + win).out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("play mastermind", "--game mastermind"), ("solve game.txt lies 1", "--lies 1")],
)
def test_an_option_without_its_dashes_is_shown_with_them(cli, typed, meant):
    assert f"did you mean {meant}?" in cli(*typed.split()).err


def test_a_row_without_quotes_is_shown_how_to_be_given(cli):
    status, _, err = cli("solve", "1122", "1b", "0w")
    assert (status, 'as in -c "1122 1b 0w"' in err) == (2, True)


def test_assist_takes_colours_on_the_classic_board(cli):
    out = assisted(cli, "red red blue blue 1 black 0 white")
    assert "256 codes could still be the secret" in out
    assert "stand for colours that you have not tried" in out


def assisted(cli, *lines):
    out = cli("assist", "--game", "mastermind", stdin="\n".join([*lines, ""])).out
    return " ".join(out.split())


def test_assist_keeps_a_guess_in_colours_until_its_answer_comes(cli):
    assert "1 red, red, green, green ○ 1 white" in assisted(cli, "red red green green", "0 1")


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        ("1289", '"8" is not in this game'),
        ("1289 0 1", '"8" is not in this game'),
        ("123", "it needs 4"),
        ("red red green", "it needs 4"),
        ("red blue green 1 black 0 white", "it needs 4"),
        ("ox ox ant ant 0 1", "is not in this game"),
        ("cat cat dog dog 1 black 0 white", "is not in this game"),
    ],
)
def test_assist_takes_no_answer_for_its_own_guess_after_another_was_refused(cli, refused, cause):
    out = assisted(cli, refused, "0 1")
    assert cause in out
    assert "Type the guess too" in out
    assert "Row 2>" not in out


def test_assist_takes_initials_and_names_together_and_blames_only_the_new_row(cli):
    assert "2 blue, blue, yellow, yellow" in assisted(cli, "red red green green 0 1", "BBYY 0 1")
    assert 'Row 2, "RXGG 0 1": "X" is not' in assisted(cli, "RRGG 0 1", "RXGG 0 1")
    assert "2 BBYY" in assisted(cli, "RRGG 0 1", "blue blue yellow yellow 0 1")
    out = assisted(cli, "RRGG 0 1", "pink pink yellow yellow 0 1")
    assert re.search('Row 2, .*"pink" is not in this game; did you mean P', out)


HONEST_ROWS = "1122 1b 0w\n1344 0b 1w\n3456 2b 1w\n"


def test_a_hint_that_allows_for_a_lie_says_what_is_left_without_one(cli):
    assert "one of these: 3526, 3652, 5426, 6452." in cli("hint", stdin=HONEST_ROWS).out
    assert "If nobody lied, only 500 codes are left." in cli("hint", stdin="1122 1b 0w").out


def test_steps_that_speak_of_an_untried_digit_say_which_digits_are_assumed(cli):
    out = " ".join(cli("explain", stdin=HONEST_ROWS).out.split())
    assert "7 is not in the code" in out
    assert "the digits go from 1 to 7" in out


def test_colours_that_the_player_named_stand_for_nothing(cli):
    out = cli("play", "--symbols", "red,green,blue,orange", "--lies", "0", stdin="hint\n").out
    assert "Try " in out
    assert "stand" not in out


def test_why_scores_the_rows_against_a_makers_code_that_too_many_answers_belie(cli, monkeypatch):
    monkeypatch.setattr("masterbrain._cli.interactive.roles.may_ask", lambda: True)
    typed = "0 1\n1 0\n0 0\n1 0\n0 1\n2 0\nno\n3316\nwhy\n"
    out = " ".join(cli("play", "--role", "maker", stdin=typed).out.split())
    assert "Score row 1 again, with the secret 3316" in out
    assert "Score row 3 again, with the secret 3316" in out


def test_a_second_impossible_answer_is_refused_under_its_own_number(cli):
    assert 'Row 2, "1122 5 0"' in assisted(cli, "3344 3 1", "1122 5 0")


def test_an_explanation_says_that_it_takes_as_few_rows_as_possible_to_be_false(cli):
    rows = "RRGG 0b 0w\nBBYY 3b 0w\nOPOB 0b 2w\nOYBB 2b 2w\nYBOB 1b 3w\n"
    assert "This assumes that only one answer is wrong." in cli("explain", stdin=rows).out


def test_a_maker_is_not_told_what_a_row_should_be_for_a_code_that_may_not_be_theirs(cli):
    out = cli("play", "--role", "maker", "--game", "mastermind", stdin="1 1\n0 0\n0 2\n1 1\n").out
    assert "may be wrong" in out
    assert "should have" not in out


def test_a_command_may_be_finished_on_the_next_line(cli):
    out = assisted(cli, "RRGG 0 1", "BBYY 0 0", "edit 2", "0 1", "secret", "GOOB")
    assert "2 BBYY ○ 1 white" in out
    assert "Row 4>" not in out
    assert "The secret is GOOB. Row 3>" in out
    assert "Row 3>" in assisted(cli, "RRGG 0 1", "BBYY 0 0", "edit 2", "board").split("edit 2>")[1]


def test_names_given_as_the_number_of_colours_are_sent_to_symbols(cli):
    assert "with --symbols red,green,blue" in cli("play", "--colors", "red,green,blue").err


def test_a_game_that_ends_with_its_pipe_points_to_where_it_can_be_corrected(cli, monkeypatch):
    monkeypatch.setattr("masterbrain._cli.interactive.roles.may_ask", lambda: False)
    typed = "0 2\n1 1\n1 1\n0 3\n3516\n"
    _, out, err = cli(
        "play", "--role", "maker", "--game", "mastermind", "--save", "g.json", stdin=typed
    )
    assert ("of your answers w" in " ".join(out.split()), "mistyped" in out) == (True, False)
    assert "next: masterbrain play --resume" in err


def test_assist_says_how_to_correct_the_row_that_it_doubts(cli):
    assert "To correct row 2, type edit 2" in assisted(cli, "1122 1 0", "1536 3 1")
