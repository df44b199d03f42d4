import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from masterbrain._cli.app import COMMANDS

GAME = "6172 3b 0w\n6162 2b 1w\n3617 0b 3w\n"
HONEST = "1616 1b 0w\n4336 2b 0w\n4226 2b 0w\n4556 1b 1w\n5326 2b 2w\n"
MASTERBRAIN = [sys.executable, "-m", "masterbrain"]


def test_clues_come_from_a_file_a_pipe_or_options(cli):
    Path("game.txt").write_text(GAME)
    *rows, last = GAME.splitlines()
    assert cli("count", "game.txt").out == "14\n"
    assert cli("count", stdin=GAME).out == "14\n"
    assert cli("count", "-", "-c", last, stdin="\n".join(rows)).out == "14\n"


def test_options_win_over_the_file(cli):
    assert cli("count", stdin="lies: 0\n" + GAME).out == "1\n"
    assert cli("count", "--lies", "0-1", stdin="lies: 0\n" + GAME).out == "15\n"


def test_solve_groups_secrets_by_false_row(cli):
    out = cli("solve", "--lies", 1, "--rows", stdin=GAME).out
    assert "\n1           1362, 1762, 2163, 6123, 6136, 6361, 6761, 7166\n" in out
    assert "\n2           6132, 6171, 6174, 6175, 6372\n" in out
    assert "\n3           6672\n" in out


def test_an_honest_game_is_not_misled(cli):
    out = " ".join(cli("solve", stdin=HONEST).out.split())
    assert out.startswith("The secret is 5236.")
    stated = " ".join(cli("solve", "--lies", 1, stdin=HONEST).out.split())
    assert stated.index("5236") < stated.index("--lies 0-1") < stated.index("1 1616")
    counted = cli("count", stdin=HONEST)
    assert counted.out == "1\n"
    assert "5236" in counted.err
    assert "--lies 0-1" in counted.err


def test_when_nothing_fits_the_false_rows_are_named(cli):
    rows = "1234 4b 0w\n1234 4b 0w\n1234 4b 0w\n5566 1b 0w\n1111 0b 0w\n"
    assert "rows 4 and 5 are wrong." in cli("solve", stdin=rows).out
    noted = cli("count", stdin=rows).err
    assert noted.index("rows 4 and 5") < noted.index("--lies 0-2")


def test_json_flags_a_cut_off_list(cli):
    report = json.loads(cli("solve", "--json", "--limit", 2, stdin=GAME).out)
    assert (report["count"], report["count_text"], report["fits_all"]) == (14, "14", 1)
    assert (report["secrets"], report["truncated"]) == (["1362", "1762"], True)
    assert [(each["row"], each["count"]) for each in report["suspects"]] == [(1, 8), (2, 5), (3, 1)]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["count", "missing.txt"], 2, "No such file"),
        (["count", "."], 2, "cannot read"),
        (["count", "-"], 2, "no rows"),
        (["count", "1234 1b 0w"], 2, "-c"),
        (["count", "-c", "1284 1b 0w"], 2, "--game auto"),
        (["count", "--game", "mastermnd"], 2, "did you mean mastermind"),
        (["count", "--pegs", "four"], 2, "--pegs"),
        (["count", "--colors", "3", "--symbols", "abc"], 2, "give one"),
        (["solve", "--limit", "-1"], 2, "--limit"),
        (["slove"], 2, "solve"),
        (["score", "123", "1234"], 2, "same length"),
        (["count", "--pegs", "33"], 3, "32"),
        (["count", "--colors", "37"], 3, "36"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, status, words):
    outcome = cli(*arguments)
    assert (outcome.status, outcome.out) == (status, "")
    assert words in outcome.err
    assert outcome.err.count("\n") == 1


def test_symbols_are_never_markup(cli):
    out = cli("solve", "--symbols", "[b],:x:", "--pegs", 2, "--lies", 0).out
    assert "([b], [b]), ([b], :x:), (:x:, [b]), (:x:, :x:)" in " ".join(out.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_examples(cli, name):
    assert f" masterbrain {name}" in cli(name, "--help").out.partition("For example")[2]


@pytest.mark.parametrize(("variables", "painted"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour(variables, painted):
    env = {**os.environ, "FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": "", **variables}
    done = subprocess.run(
        [*MASTERBRAIN, "solve"], input=GAME.encode(), capture_output=True, env=env
    )
    assert (b"48;" in done.stdout) == painted


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*MASTERBRAIN, "solve"], input=GAME.encode(), stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("command", ["count", "solve", "hint", "assist", "play", "puzzle"])
def test_small_boards_import_nothing_heavy(command):
    script = (
        f"import sys; from masterbrain._cli.app import run; assert run(['{command}']) == 0;"
        "assert not {'numba', 'ortools', 'fastapi', 'gmpy2'} & set(sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], input=GAME.encode())
    assert done.returncode == 0
