"""Every step of an explanation is held to brute force."""

import copy
import json
import re
from itertools import combinations
from string import ascii_uppercase, digits

import plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from languages import COMPLETE

import masterbrain as mb
from masterbrain._core.codes import Condition
from masterbrain._core.rules import RULES, spell
from masterbrain._core.watch import Watch
from masterbrain._messages.catalogue import speaking
from masterbrain._messages.message import Message
from masterbrain._operations.why import why
from masterbrain._play.game import new_game
from masterbrain._solve.explanation.build import explanation_of

LOCK = "682 1b 0w\n614 0b 1w\n206 0b 2w\n738 0b 0w\n780 0b 1w\n"
SLIP = "3732 1b 2w\n2635 0b 3w\n6321 2b 1w\n3661 1b 0w\n5772 0b 1w\n"


def holds(fact, code, false_rows):
    if fact["kind"] == "position":
        return code[fact["position"] - 1] in fact["symbols"]
    if fact["kind"] == "count":
        return fact["least"] <= sum(peg in fact["symbols"] for peg in code) <= fact["most"]
    return (fact["row"] not in false_rows) == fact["is_true"]


def left_by(steps, codes, lies, rows, trusted=()):
    """The codes that meet every fact, each of which must follow from what its step cites."""
    known_false = set()
    for step in steps:
        assert step.facts
        assert step.technique
        assert step.text.endswith(".")
        cited = known_false | set(step.rows)
        for code, false in codes.items():
            told = cited & false
            is_possible = len(told) == lies if len(cited) == rows and lies else len(told) <= lies
            if is_possible and not told & set(trusted):
                assert all(holds(fact, code, false) for fact in step.facts), (step, code)
        codes = {c: f for c, f in codes.items() if all(holds(x, c, f) for x in step.facts)}
        known_false |= {x["row"] for x in step.facts if x["kind"] == "row" and not x["is_true"]}
    return codes


def check_parts(parts, codes, lies=None):
    """Each part holds for every code that meets the open suppositions and the parts before it.

    A supposition must end with no code left. With `lies`, just so many rows are false.
    """
    levels = [{code: false for code, false in codes.items() if lies in (None, len(false))}]
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        if part.depth < len(levels) - 1:
            assert not levels.pop(), part
        assert part.depth == len(levels) - 1
        met = {c: f for c, f in levels[-1].items() if all(holds(x, c, f) for x in part.facts)}
        if following and following.depth > part.depth:
            assert "uppose" in part.text
            levels.append(met)
        else:
            assert met == levels[-1], part


def check_conflict_parts(conflict, codes):
    """The conflict's rows leave no code at all, so each part is held to the rows that it cites."""
    levels, supposed = [codes], []
    parts = [part for step in conflict.steps for part in step.parts[1:] if part.depth]
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        refuted = {}
        if part.depth < len(levels):
            assert not levels.pop(), part
            refuted = supposed.pop()
        left = {c: f for c, f in levels[-1].items() if c not in refuted and not f & set(part.rows)}
        met = {c: f for c, f in levels[-1].items() if all(holds(x, c, f) for x in part.facts)}
        if following and following.depth > part.depth:
            levels.append(met)
            supposed.append(met)
        else:
            assert left.keys() <= met.keys(), part
            levels[-1] = met if following and following.depth == part.depth else left
    assert not parts or not levels.pop()


def check(clues, rules, facts, least=0):
    verdict = mb.verdict(clues, rules, least=least, **facts)
    problem = verdict.diagnosis.problem
    if verdict.lies is None:
        with pytest.raises(mb.InputError, match="no code fits"):
            explanation_of(problem, Watch())
        return
    explanation, trusted = explanation_of(problem, Watch()), problem.facts.trust
    codes = {
        code: set(plain.false_rows(code, clues, rules))
        for code in plain.allowed([], rules, facts | {"trust": []})
    }
    left = left_by(explanation.steps, codes, verdict.lies, len(clues), trusted)
    assert set(verdict.secrets) <= set(left)
    if verdict.count == 1:
        assert list(left) == list(verdict.secrets)
    if conflict := explanation.conflict:
        assert all(false & set(conflict.rows) for false in codes.values())
        for fewer in combinations(range(1, len(clues) + 1), len(conflict.rows) - 1):
            assert not all(false & set(fewer) for false in codes.values())
        assert {row for step in conflict.steps for row in step.rows} <= set(conflict.rows)
        left_by(conflict.steps, codes, 0, len(clues))
        check_conflict_parts(conflict, codes)
    elif not problem.known_secret:
        assert not verdict.lies or not all(codes.values())
    possible = {code: false for code, false in codes.items() if not false & set(trusted)}
    check_parts([part for step in explanation.steps for part in step.parts], possible, verdict.lies)
    for step in (*(conflict.steps if conflict else ()), *explanation.steps):
        assert step.text == " ".join(part.text for part in step.parts)
        assert max(len(part.text.split()) for part in step.parts) <= 45
    assert "None" not in str(explanation)


@settings(max_examples=150)
@given(plain.games_with_facts(), st.sampled_from([0, 0, 0, 1]))
def test_every_step_is_sound(game, least):
    check(*game, least)


@pytest.mark.parametrize("game", ["lock", "mastermind", "bulls-and-cows", "masterbrain"])
def test_puzzles_are_explained_in_full(cli, game):
    puzzles = json.loads(cli("puzzle", "--game", game, "--seed", 1, "--count", 4, "--json").out)
    for puzzle in puzzles["puzzles"]:
        clues = [
            (c["guess"], (int(c["feedback"][0]), int(c["feedback"][3]))) for c in puzzle["clues"]
        ]
        check(clues, mb.Rules(**puzzle["rules"]), {})


def test_the_classic_lock():
    explanation = mb.explain(*mb.read_clues(LOCK, game="lock"))
    assert [step.technique for step in explanation.steps[:2]] == ["nothing-right", "same-place"]
    first = explanation.steps[0].text
    assert first == "Row 4 (738) has nothing right. So 3, 7 and 8 are not in the code."
    assert str(explanation).endswith("The secret is 042.")


def test_a_false_row_is_shown_first_and_scored_last(cli):
    report = json.loads(cli("explain", "--json", stdin=SLIP).out)
    assert (report["lies"], report["conflict"]["rows"]) == (1, [3, 4])
    assert report["steps"][-1]["technique"] == "peg-by-peg"
    assert "Row 4 should have 1 black and 1 white" in report["steps"][-1]["text"]


def test_two_rows_that_agree_outweigh_one_lie():
    clues = [("11", "0b 0w"), ("11", "0b 0w"), ("22", "2b 0w")]
    explanation = mb.explain(clues, mb.Rules(pegs=2, symbols="123", ending="name"), least=1)
    step = explanation.steps[0]
    assert (step.rows, step.technique) == ((1, 2), "two-rows-agree")


def test_a_sentence_never_starts_with_a_symbol():
    rules = mb.Rules(pegs=3, symbols=["theta", "rowan", "x"], lies=0)
    explanation = mb.explain([("x,theta,theta", "0b 1w"), ("x,x,rowan", "1b 0w")], rules)
    assert all(step.text[0].isupper() for step in explanation.steps)
    assert "Theta" not in str(explanation)


def test_the_close_for_several_secrets_states_only_what_was_derived(cli):
    out = " ".join(cli("explain", stdin="738 0b 0w\n682 1b 0w\n614 0b 1w").out.split())
    *_, certain, left = out.split(". ")
    assert certain.endswith("3, 6, 7 and 8 are not in the code, and 2 is in the third place")
    assert left.startswith("13 codes could")


def test_several_secrets_stop_at_the_conflict_and_the_action(cli):
    game = "game: mastermind\n4535 2b 0w\n4632 2b 1w\n4136 3b 0w\n4336 2b 0w"
    out = cli("explain", stdin=game).out
    assert "So rows 2, 3 and 4 cannot be true together." in out
    assert "Check row 2 first" in out
    assert "start again" not in out
    assert "We know" not in out.partition("So rows 2, 3 and 4")[2]
    assert "start again" in cli("explain", "--steps", 99, stdin=game).out
    assert json.loads(cli("explain", "--json", stdin=game).out)["steps"]


def test_a_known_secret_needs_only_the_false_row_scored():
    rows = [("6315", "0b 1w"), ("1462", "0b 2w")]
    given, won = mb.explain(rows, secret="4134"), mb.explain([*rows, ("4134", "4b 0w")])
    assert (given.conflict, [step.technique for step in given.steps]) == (None, ["peg-by-peg"])
    assert won.steps[0].text == "Row 3 won the game, so the secret is 4134."
    assert won.steps[1:] == given.steps


def test_a_long_case_comes_in_short_indented_parts(cli):
    rows = ["1126 1b 0w", "5463 2b 1w", "3134 0b 2w", "2645 1b 1w", "5612 1b 1w", "5566 1b 0w"]
    clues = [(row[:4], (int(row[5]), int(row[8]))) for row in rows]
    check(clues, mb.Rules(symbols="123456"), {})
    lines = str(mb.explain(clues, mb.Rules(symbols="123456"))).splitlines()
    at = next(n for n, line in enumerate(lines) if "Suppose" in line)
    assert len(lines[at + 1]) - len(lines[at + 1].lstrip()) == lines[at].index("Suppose") + 2


def test_parts_stay_short_on_a_board_of_many_pegs():
    rules = mb.Rules(pegs=16, symbols="01", lies=0, whites=False)
    clues = [("0" * 16, "8b"), ("0" * 8 + "1" * 8, "16b"), ("01" * 8, "7b")]
    parts = [part for step in mb.explain(clues, rules).steps for part in step.parts]
    assert max(len(part.text.split()) for part in parts) <= 45


@pytest.mark.parametrize(("pegs", "rows"), [(1, 35), (2, 17), (3, 11), (3, 16)])
@pytest.mark.parametrize("slips", [0, 1])
def test_parts_stay_short_on_a_board_of_many_symbols(pegs, rows, slips):
    symbols = digits + ascii_uppercase
    guesses = [(symbols * 2)[pegs * row : pegs * (row + 1)] for row in range(rows)]
    clues = [(guess, plain.score(guess, "Z5K"[:pegs])) for guess in guesses]
    clues += [(guesses[0], (pegs, 0))] * slips
    found = mb.explain(clues, mb.Rules(pegs=pegs, symbols=symbols, ending="name"), least=slips)
    steps = (*(found.conflict.steps if found.conflict else ()), *found.steps)
    assert max(len(part.text.split()) for step in steps for part in step.parts) <= 45


@pytest.mark.parametrize("code", COMPLETE)
def test_the_steps_are_the_same_in_every_language(code):
    def outline(text, **rules):
        found = mb.explain(*mb.read_clues(text, **rules))
        steps = (*(found.conflict.steps if found.conflict else ()), *found.steps)
        return [(step.technique, step.parts) for step in steps]  # a part holds its message

    for text, rules in [(LOCK, {"game": "lock"}), (SLIP, {})]:
        english = outline(text, **rules)
        with speaking(code):
            assert outline(text, **rules) == english


def test_a_part_holds_a_message_and_gives_real_text():
    step = mb.explain(*mb.read_clues(LOCK, game="lock")).steps[0]
    [part] = copy.deepcopy(step).parts
    assert part == step.parts[0]
    assert (type(part.message), type(part.text), part.text) == (Message, str, step.text)


def test_a_fact_of_the_conflict_is_named_and_not_derived_again():
    for seed in range(1, 31):
        clues = [(guess, tuple(said)) for guess, said in mb.puzzle(seed=seed).clues]
        explanation = mb.explain(clues, least=1)
        if named := re.search(r"[Ss]tep (\d+) showed that ([^,.]*)", str(explanation)):
            assert named[2] in explanation.conflict.steps[int(named[1]) - 1].text
            return check(clues, mb.Rules(), {}, least=1)
    pytest.fail("no explanation named an earlier step")


@pytest.mark.parametrize(
    ("game", "said", "never"),
    [
        ("game: bulls-and-cows;1123 1b 2w", "has three right. So 1, 2 and 3 are in", "every"),
        ("colors: 6;1126 2b 0w;3134 0b 0w;1134 1b 0w", "Row 2 (3134)", "Compare"),
        (
            "colors: 6;2211 1b 0w;2345 0b 4w",
            "2, 3, 4 and 5 are in the code",
            "1 is in the code at most",
        ),
        ("red,blue,red 1b 0w;secret: red,red,blue", "the secret red, red, blue. It has red", "Red"),
    ],
)
def test_sentences_are_true_as_written(cli, game, said, never):
    out = " ".join(cli("explain", stdin=game.replace(";", "\n")).out.split())
    assert said in out
    assert never not in out


def test_a_nudge_gives_nothing_more_away(cli):
    out = cli("explain", "--steps", 1, stdin=LOCK).out
    assert "1. Row 4" in out
    assert "2." not in out
    assert "042" not in out
    assert len(json.loads(cli("explain", "--steps", 2, "--json", stdin=LOCK).out)["steps"]) == 2


def test_a_large_board_is_refused(cli):
    status, _, err = cli("explain", "-c", "12345678 1b 2w")
    assert (status, "the limit is 100,000" in err) == (3, True)


def test_why_in_a_game(cli):
    assert "So 3, 7 and 8 are not in" in cli("assist", "--game", "lock", stdin="738 0 0\nwhy\n").out
    out = cli("play", "--game", "mastermind", "--seed", 1, stdin="1122\n3344\nwhy\n").out
    assert "52 codes could" in out


def test_why_allows_for_the_lie_in_a_game_and_shows_it_afterwards(cli):
    moves = "1122\n3344\n5566\n1234\nwhy\nname 1236\nwhy\n"
    during, after = " ".join(cli("play", "--seed", 18, stdin=moves).out.split()).split("You won")
    assert "27 codes could" in during
    assert "The secret is" not in during
    assert "would have left only one" in after
    assert "Score row 2 again, with the secret 1236" in after


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from(["hit", "name"]))
def test_why_in_a_game_is_true_of_the_real_secret(seed, ending):
    game = new_game(mb.Rules(pegs=3, symbols="1234", ending=ending), seed=seed)
    while not game.is_over and game.status == "playing" and not game.position.secret:
        game = game.guess(game.suggested)
        secret, explanation = spell(game._secret, game.rules), why(game).explanation
        false = game.problem.false_rows(game._secret)
        assert all(holds(fact, secret, false) for step in explanation.steps for fact in step.facts)
        assert set(re.findall(r"is (\d{3})", explanation.summary[-1])) <= {secret}


@pytest.mark.parametrize(
    "condition",
    [
        Condition((0, 2), (0, 1, 0, 1), 1, 1),  # the ends differ in parity
        Condition((0, 2), (1, 0, 0, 1), 0, 0),  # neither end is 0 or 3
        Condition((1,), (0, 1, 1, 0), 1, 1),  # the middle is 1 or 2
    ],
)
def test_a_rule_with_any_condition_is_explained_truly(monkeypatch, condition):
    rule = RULES["leading_zero"]._replace(condition=lambda _: condition)
    monkeypatch.setitem(RULES, "leading_zero", rule)
    rules = mb.Rules(pegs=3, symbols="0123", lies=0, leading_zero=False)
    for secret in list(mb.solve([], rules).secrets)[::7]:
        clues = [(guess, plain.score(guess, secret)) for guess in ("001", "123", "332", "210")]
        for fact in (fact for step in mb.explain(clues, rules).steps for fact in step.facts):
            if fact["kind"] == "position":
                assert secret[fact["position"] - 1] in fact["symbols"]
            else:
                assert fact["least"] <= sum(map(secret.count, fact["symbols"])) <= fact["most"]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Message("copies", n=2, symbol="7"), "two 7s"),
        (Message("copies", n=13, symbol="{+}"), "13 {+}s"),
        (
            Message("symbol-is-not-at", n=2, symbol="7", places=[10, 11]),
            "7 is not in the tenth or 11th place",
        ),
        (Message("so", facts=["one", "another"]), "So one, and another."),
        (Message("not-all-true", n=2, rows=(1, 3)), "Rows 1 and 3 cannot be true together."),
    ],
)
def test_numbers_and_choices_of_words_come_from_the_catalogue(message, words):
    assert str(message) == words
