"""No input crashes the clue reader, and a game reads the same in every dialect."""

import json
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import masterbrain as mb
from masterbrain._errors import MasterbrainError
from masterbrain._operations.readings import set_aside
from masterbrain._read.reader import read

pytestmark = pytest.mark.filterwarnings("ignore:This was not understood")

PIECES = [
    *"0123456789 \t\n\n,;|:=/-+?#.\"'()[]{}●○²٣\ud800\x00",
    *["1234", "1 2 3 4", "1b", "2w", "1A2B", "bw", "red ", "black ", "white ", "guess", "result"],
    *["one ", "is ", "right ", "but ", "misplaced", "all ", "lies: ", "pegs: ", "symbols: "],
    *["_", "secret: ", "black: ", "trust: ", "contains a ", "You win!", "🔴", "RGBY", "means "],
    *["guess,black,white\n", "A,B,C,", "game: lock\n", '{"guess": ', '[("', "1. ", "9" * 30],
]
RULES = st.sampled_from(
    [{}, {"game": "lock"}, {"game": "number-mind"}, {"symbols": "red,black,white"}, {"pegs": 1}]
)
KEYS = st.sampled_from(["guess", "guesses", "results", "clues", "black", "white", "rules", "lies"])
DOCUMENTS = st.recursive(
    st.sampled_from([None, True, -1, 0, 2, 1.5, 1234, "", "1234", "1b 2w"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=20).map("".join), RULES)
def test_text_that_is_nearly_clues_raises_only_our_error(text, rules):
    with suppress(MasterbrainError):
        mb.read_clues(text, **rules)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=20).map("".join))
def test_no_text_breaks_the_choice_of_a_board(text):
    with suppress(MasterbrainError):
        read(text, {}, lenient=True)


@given(st.text() | st.binary() | DOCUMENTS.map(json.dumps), RULES)
def test_any_input_raises_only_our_error(data, rules):
    with suppress(MasterbrainError):
        mb.read_clues(data, **rules)


ANSWERS = [
    "{}b {}w".format,
    "{}A{}B".format,
    "{} bulls, {} cows".format,
    "white: {1} black: {0}".format,
    "{}/{}".format,
    "({}, {})".format,
    "{} {}".format,
    "+{} -{}".format,
    lambda black, white: "⚫" * black + "⚪" * white or "none",
    lambda black, white: "b" * black + "w" * white or "none",
]


@st.composite
def games(draw):
    """Rules, and honest clues under them."""
    symbols = draw(st.sampled_from(["1234567", "0123456789", "RGBYOW", "ABCDEF", "red,blue,black"]))
    rules = mb.Rules(pegs=draw(st.integers(3, 6)), symbols=symbols)
    codes = st.lists(st.sampled_from(rules.symbols), min_size=rules.pegs, max_size=rules.pegs)
    secret = draw(codes)
    guesses = draw(st.lists(codes, min_size=1, max_size=5))
    return rules, [(guess, mb.score(guess, secret)) for guess in guesses]


@settings(max_examples=150)
@given(
    games(),
    st.sampled_from(["", "{}. ", "{}) ", "#{} ", "Guess {}: ", "- "]),
    st.sampled_from(["", " ", ",", "-"]),
    st.sampled_from([" ", "\t", ": ", " -> ", " | ", ";", " = "]),
    st.sampled_from(ANSWERS),
    st.sampled_from(["", "Sunday's match\n\n", "# notes\n"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", "  # sure\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_games_read_back_the_same(game, number, gap, link, answer, title, end, encoding):
    rules, clues = game
    comma = "," if len(rules.symbols[0]) > 1 else ""
    text = title + "".join(
        number.format(n) + (gap or comma).join(guess) + link + answer(*feedback) + end
        for n, (guess, feedback) in enumerate(clues, 1)
    )
    found, _ = mb.read_clues(text.encode(encoding), pegs=rules.pegs, symbols=rules.symbols)
    assert found == [(comma.join(guess), feedback) for guess, feedback in clues]


SPOILED = [
    "{guess} {answer}",
    "{guess} {answer}",
    "{guess} {answer}",
    "{guess}",
    "{guess}x {answer}",
    "{guess} brilliant",
    "Kim: {guess} {answer}",
    "{guess} {answer} or so, I think",
    "Precisely one of these sits where it should: {guess}",
    "{guess}\n{answer}",
]


@settings(max_examples=150)
@given(games(), st.sampled_from(ANSWERS), st.booleans(), st.data())
def test_one_more_clue_line_is_a_row_or_doubtful_or_refused(game, answer, is_stated, data):
    rules, clues = game
    gap = "," if len(rules.symbols[0]) > 1 else ""
    lines = [f"{gap.join(guess)} {answer(*said)}" for guess, said in clues]
    guess, said = data.draw(st.sampled_from(clues))
    guess = guess[1:] + guess[:1]
    assume(guess not in [played for played, _ in clues])  # or else it may be a mere mention
    extra = data.draw(st.sampled_from(SPOILED)).format(guess=gap.join(guess), answer=answer(*said))
    place = data.draw(st.integers(1, len(lines)))
    options = {"pegs": rules.pegs, "symbols": rules.symbols} if is_stated else {}
    without = read("\n".join(lines), options, lenient=True)
    assert len(without.clues) == len(clues)
    with suppress(MasterbrainError):
        whole = read("\n".join([*lines[:place], extra, *lines[place:]]), options, lenient=True)
        assert len(whole.clues) == len(clues) + 1 or set_aside(whole, doubtful=True)
