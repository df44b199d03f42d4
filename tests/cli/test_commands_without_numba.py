"""Everyday commands print their results before they need the compiler."""

import subprocess
import sys


def printed_before_numba(*arguments, stdin=""):
    """What a command prints up to its first import of Numba, and whether there is one."""
    program = (
        "import os, sys\n"
        "from masterbrain._cli.app import main\n"
        "sys.addaudithook(lambda to, of: to == 'import' and of[0] == 'numba' and os._exit(9))\n"
        "main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], input=stdin, capture_output=True, text=True
    )
    assert done.returncode in (0, 9), done.stderr
    return done.stdout, done.returncode == 9


def test_a_classic_strategy_needs_no_numba():
    printed, needs_numba = printed_before_numba(
        "strategy", "build", "--game", "mastermind", "--method", "knuth"
    )
    assert "5,801" in printed
    assert not needs_numba


ROWS = "1122 2b 0w\n3456 2b 0w\n1437 0b 2w\n6172 4b 0w\n6172 4b 0w\n"


def test_a_review_shows_its_table_before_it_needs_numba():
    printed, _ = printed_before_numba("review", "-", stdin=ROWS)
    assert "The secret is 6172." in printed
