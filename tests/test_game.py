import json
import math
import random
from itertools import pairwise
from pathlib import Path

import plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import masterbrain as mb
from masterbrain._core.rules import PRESETS
from masterbrain._game.game import new_game
from masterbrain._game.makers import MAKERS
from masterbrain._game.saves import game_text, read_game
from masterbrain._game.view import view_of

SAVED = Path(__file__).parent / "saved"


def play_at_random(rules, maker, seed):
    chance, game = random.Random(seed), new_game(rules, "breaker", maker, seed)
    while not game.is_over:
        assert view_of(game)["secret"] is None
        likely = tuple(chance.choice(game.position.secrets).tolist())
        code = chance.choice([likely, likely, rules._codes().sample(seed=chance)])
        wants_to_name = game.status == "naming" or (
            game.position.count < 3 and chance.random() < 0.5
        )
        move = "name" if wants_to_name else "guess"
        game, resumed = (getattr(each, move)(code) for each in (game, read_game(game_text(game))))
        assert (resumed, view_of(resumed)) == (game, view_of(game))
    view = view_of(game)
    assert view_of(read_game(game_text(game))) == view
    clues = [(rules._spell(guess), said) for guess, said in game.rows]
    lies = plain.false_rows(view["secret"], clues, rules)
    assert len(lies) <= (0 if maker == "honest" else rules.lies[1])
    assert lies == [lie["row"] for lie in view["lies"]]
    assert all(said in plain.answers(rules) for _, said in clues)
    assert len(clues) <= rules.max_guesses
    assert game.revealed in rules._codes()
    if rules.ending == "hit":
        assert all((guess == view["secret"]) == (said.black == rules.pegs) for guess, said in clues)
    last = game.named or game.rows[-1].guess
    assert (game.status == "solved") == (last == game.revealed)
    return lies


@pytest.mark.parametrize("ending", ["hit", "name"])
@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize("preset", PRESETS)
def test_random_play_keeps_the_rules(preset, maker, ending):
    for lies in (0, 1, 2):
        rules = mb.Rules.preset(preset, ending=ending, lies=lies)
        assert len(play_at_random(rules, maker, seed=lies)) <= lies


@pytest.mark.parametrize("maker", ["casual", "cunning"])
def test_liars_do_lie(maker):
    assert sum(len(play_at_random(mb.Rules(), maker, seed)) for seed in range(10)) > 5


@given(plain.any_rules(), st.sampled_from(list(MAKERS)), st.integers(0, 99))
def test_random_play_on_odd_boards(rules, maker, seed):
    assert len(play_at_random(rules, maker, seed)) <= rules.lies[1]


@settings(max_examples=50)
@given(plain.any_rules(max_lies=2), st.randoms(use_true_random=False))
def test_the_program_finds_a_lying_users_secret(rules, chance):
    game, told = new_game(rules._with(max_guesses=None), "maker"), 0
    secret = chance.choice(plain.codes(rules))
    while not game.is_over:
        guess = view_of(game)["next_guess"]
        said = truth = plain.score(guess, secret, rules.whites)
        if told < rules.lies[1] and (rules.ending == "name" or guess != secret):
            said = chance.choice(plain.answers(rules)[: -1 if rules.ending == "hit" else None])
        told += said != truth
        game = game.score(tuple(map(rules.symbols.index, guess)), mb.Feedback(*said))
    assert (view_of(game)["secret"], len(view_of(game)["lies"])) == (secret, told)


def test_format_1_still_opens_with_the_same_secret():
    game = read_game((SAVED / "game-1.json").read_bytes())
    assert (len(game.rows), game.status) == (3, "playing")
    assert view_of(game.resign())["secret"] == "4774"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "upgrade"),
        ({"seed": "x"}, "seed"),
        ({"seed": 2}, "break the rules"),
        ({"maker": "angel"}, "unknown maker"),
        ({"moves": [7]}, "move 1"),
        ({"moves": [{"resign": True}] * 2}, "move 2: the game is over"),
        ({"rules": []}, "rules"),
    ],
)
def test_damaged_saves(change, words):
    document = json.loads((SAVED / "game-1.json").read_text())
    with pytest.raises(mb.InputError, match=words):
        read_game(json.dumps(document | change))


def test_review(cli):
    rows = "1234 0b 1w\n5566 4b 0w\n1155 1b 0w\n6172 4b 0w\n6172 4b 0w\n"
    report = json.loads(cli("review", "-", "--json", stdin=rows).out)
    clues = [(row[:4], (int(row[5]), int(row[8]))) for row in rows.splitlines()]
    counts = [
        len(plain.secrets_in_play(clues[:n], mb.Rules())) for n in range(len(report["moves"]) + 1)
    ]
    assert [(move["before"], move["after"]) for move in report["moves"]] == list(pairwise(counts))
    assert report["moves"][0]["skill"] == 1
    assert report["conflict"]


def test_review_finds_when_the_lie_was_pinned_down(cli):
    rows = "5566 4b 0w\n6172 4b 0w\n6172 4b 0w\n"
    report = json.loads(cli("review", "-", "--json", stdin=rows).out)
    assert report["lies"] == [{"row": 1, "truth": "0b 1w", "pinned_at": 3}]


def test_skill_and_luck_add_up_to_the_bits_gained(cli):
    rows = "1111 1b 0w\n1234 1b 2w\n"
    for move in json.loads(cli("review", "-", "--json", "--lies", 0, stdin=rows).out)["moves"]:
        gained = math.log2(move["before"] / move["after"])
        assert move["bits"] + move["luck"] == pytest.approx(gained, abs=0.002)
