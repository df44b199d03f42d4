import json

import plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import masterbrain as mb
from masterbrain._core.codes import Clue
from masterbrain._core.rules import PRESETS, scoring_of, spell
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._game.puzzles import DIFFICULTIES, make_puzzle
from masterbrain._notation.reader import read
from masterbrain._notation.writer import clue_file


def check(puzzle):
    rules = puzzle.rules
    clues = [(spell(guess, rules), said) for guess, said in puzzle.clues]
    secret = puzzle.solution()["secret"]
    lies = [len(plain.false_rows(code, clues, rules)) for code in plain.codes(rules)]
    assert plain.secrets(clues, rules) == [secret]
    assert not rules.lies[0] or 0 not in lies
    assert puzzle.decoys == lies.count(rules.lies[1] + 1)
    assert secret not in dict(clues)
    for row in range(len(clues)):
        assert plain.secrets(clues[:row] + clues[row + 1 :], rules) != [secret]


@settings(max_examples=50)
@given(
    plain.any_rules(max_colors=4, max_lies=2).filter(lambda rules: guesses_of(rules).size > 1),
    st.integers(0, 999),
    st.sampled_from(DIFFICULTIES),
)
def test_puzzles_are_unique_and_minimal(rules, seed, difficulty):
    check(make_puzzle(rules, seed, difficulty, Watch()))


def test_harder_puzzles_have_more_decoys():
    easy, medium, hard = (make_puzzle(mb.Rules(), 5, level, Watch()) for level in DIFFICULTIES)
    assert easy.decoys < medium.decoys < hard.decoys
    check(hard)


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ("--seed 7", "7357 0b 1w, 3673 0b 1w, 1276 1b 1w, 1444 0b 1w, 4423 1b 1w, 6773 0b 2w"),
        ("--seed 1 --game lock --difficulty hard", "267 0b 0w, 540 0b 1w, 588 0b 0w, 396 2b 0w"),
        (
            "--seed 2 --game bulls-and-cows --lies 0-1 --difficulty easy",
            "4975 1b 1w, 8206 0b 1w, 6579 0b 2w, 3098 1b 1w, "
            "4820 0b 1w, 2401 1b 0w, 4167 0b 0w, 6924 0b 2w",
        ),
    ],
)
def test_a_seed_gives_the_same_puzzle_in_every_release(cli, options, rows):
    clues = json.loads(cli("puzzle", "--json", *options.split()).out)["clues"]
    assert ", ".join(f"{clue['guess']} {clue['feedback']}" for clue in clues) == rows


@pytest.mark.parametrize("preset", PRESETS)
def test_solve_reads_a_puzzle_as_it_is(cli, preset):
    text = cli("puzzle", "--game", preset, "--seed", 1).out
    [secret] = json.loads(cli("solve", "--json", stdin=text).out)["secrets"]
    assert secret not in text
    assert f"answer is {secret}" in cli("puzzle", "--game", preset, "--seed", 1, "--solution").out


def test_several_puzzles_are_not_taken_for_one(cli):
    assert "3 puzzles" in cli("solve", stdin=cli("puzzle", "--count", 3).out).err


@pytest.mark.parametrize("sentences", [False, True])
@pytest.mark.parametrize("symbols", ["0123", "BWAC", "red,white,black,pink", "🔴🔵🟢🟡", "#-+*"])
@pytest.mark.parametrize(("pegs", "whites"), [(1, True), (4, True), (14, True), (5, False)])
def test_clue_files_read_back(symbols, pegs, whites, sentences):
    rules = mb.Rules(pegs=pegs, symbols=symbols, whites=whites, ending="hit", max_guesses=None)
    clues = tuple(
        Clue(guesses_of(rules).board.sample(seed=n), said)
        for n, said in enumerate([*scoring_of(rules).answers, None])
    )
    text = clue_file(rules, clues, sentences)
    reading = read(text, {})
    assert (reading.rules, reading.clues) == (rules, clues)
    assert "#" in symbols or text.startswith("pegs")
