"""Games as people paste them, with no rules given."""

import json
import re

import pytest
from pastes import pasted, rows

import masterbrain as mb
from masterbrain._core.facts import Facts
from masterbrain._read.draft import DraftError
from masterbrain._read.writer import clue_file

LOCK = "682 1 0\n614 0 1\n"


@pytest.mark.parametrize(
    "text",
    [
        "Welcome!\nEnter your guess: 1234\nYou got 1 bull and 2 cows.\n"
        "Enter your guess: 5678\nYou got 0 bulls and 1 cow.",
        "My guess is 1234. How many bulls? 1 How many cows? 2\n"
        "My guess is 5678. How many bulls? 0 How many cows? 1",
        "Guess 1 is 1234. Score (cows, bulls)? 2,1\nGuess 2 is 5678. Score (cows, bulls)? 1,0",
        "Enter guess #1: 1234\nBulls: 1 Cows: 2\nEnter guess #2: 5678\nBulls: 0 Cows: 1",
        "Move 1: 1234 => Exact: 1, Partial: 2 (9 tries left)\nMove 2: 5678 => Exact: 0, Partial: 1",
        "Hint 1: Code 1 2 3 4: 1b 2w\nHint 2: Code 5 6 7 8: 0b 1w",
        "Guess #1:\n> 1234\nFermi Pico Pico\nGuess #2:\n> 5678\nPico",
        "2\n1234 1 2\n5678 0 1",
        "1234 +1 -2\n5678  0 -1",
        "2031-05-03 10:01 1234 1b 2w\n2031-05-03 10:02 5678 0b 1w",
        "1234 1 right colour and column, 2 right colour, wrong column\n5678 0b 1w",
        "'1234' has 3 of the right colours with 1 in the right places\n5678 0b 1w",
        "1234 1스트라이크 2볼\n5678 1볼",
        '{"guess": [1, 2, 3, 4], "blackPegs": 1, "whitePegs": 2}\n'
        '{"attempt": "5678", "correct_position": 0, "wrong_position": 1}',
        'note,guess,black,white\n"try #1, quick",1234,1,2\n"long\n5566,1,1\nnote",5678,0,1',
        "note,guess,black,white\ntry #1,1234,1,2\nok,5678,0,1  # sure",
        "black: !\nwhite: .\n1234 !..\n5678 .",
        "black: #\nwhite: *\n1234 #**\n5678 *",
        "black: 黑\nwhite: 白\n1234 1黑2白\n5678 1白",
        "black: toro\nwhite: vaca\n1234 1 toro, 2 vacas\n5678 0 toros 1 vaca",
        "X = right place, O = wrong place\n1234 XOO\n5678 O",
        "Here a cow means the right place and a bull the wrong place.\n"
        "1234 1 cow, 2 bulls\n5678 0 cows, 1 bull",
        "Cows: right place. Bulls: wrong place.\n1234 1C2B\n5678 0C1B",
        "White is the right place and black the wrong place.\n1234 1w 2b\n5678 0w 1b",
        # A first guess 1 2 3 4 looks like the header of four columns.
        "1 2 3 4  ●○○\n5 6 7 8  ○",
        "1 2 3 4 xoo\n5 6 7 8 o\nblack: x\nwhite: o",
        "Trying 1234... 1 black, 2 white\nTrying 5678... 0 black, 1 white",
        "GUESS # 1 ? 1234\nFERMI PICO PICO\nGUESS # 2 ? 5678\nPICO",
        "1234. Enter the number of black and white pegs: 1 2\n"
        "5678. Enter the number of black and white pegs: 0 1",
        "1234 vaches: 2 taureaux: 1\n5678 vaches: 1 taureaux: 0",
        "1234 Kühe/Bullen: 2 1\n5678 Kühe/Bullen: 1 0",
        "1234: +1, -2\n5678: 0, -1",
        "1234: 1 fully correct, 2 partially correct\n5678: 0 spot on, 1 in the wrong spot",
        "1234: 1 exactly right, 2 in the code but somewhere else\n5678 0b 1w",
        "1234: 1 correct value and position, 2 correct in colour but not position\n5678 0b 1w",
        "1234 Three digits are right; one is well placed, the rest are misplaced\n5678 0b 1w",
        "black: |\nwhite: :\n1234: |::\n5678: :",
        "black: =\nwhite: /\n1234 =//\n5678 /",
        'note,guess,black,white\n"secret: 1111",1234,1,2\nok,5678,0,1',
        "{'guess': '1234', 'blackPegs': 1, 'whitePegs': 2}\n{'guess': '5678', 'b': 0, 'w': 1}",
        'My log\n{guess: "1234", blackPegs: 1, whitePegs: 2}\n'
        '{guess: "5678", blackPegs: 0, whitePegs: 1}',
        '{"attempts": [{"row": 1, "playerGuess": "1234", "exact": 1, "near": 2, "correct": false},'
        ' {"guess": "5678", "keyPegs": {"black": 0, "white": 1}}]}',
        '{"guess": "1234", "result": ["black", "white", "white"]}\n'
        '{"guess": "5678", "result": ["w"]}',
    ],
)
def test_one_game_in_many_forms(text):
    assert rows(text) == "1234 1b 2w, 5678 0b 1w"


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("1234 1b 0w", "4 pegs, chosen from 1234567, repeats allowed, exactly 1 lie"),
        ("1238 1b 0w", "4 pegs, chosen from 12345678, repeats allowed, no lies"),
        ("12345 1b 0w", "5 pegs, chosen from 12345678, repeats allowed, no lies"),
        ("1239 1b 0w", "4 pegs, chosen from 0123456789, repeats allowed, no lies"),
        ("123 1b 0w", "3 pegs, chosen from 0123456789, repeats allowed, no lies"),
        ("1234 1A0B", "4 pegs, chosen from 0123456789, no repeats, no lies"),
        ("1134 1 bull", "4 pegs, chosen from 0123456789, repeats allowed, no lies"),
        ("1234 Nothing is right", "4 pegs, chosen from 0123456789, repeats allowed, no lies"),
        ("lies: 1\n123 1 0", "3 pegs, chosen from 0123456789, repeats allowed, exactly 1 lie"),
        ("Digits 1 to 6\n123 1 0", "3 pegs, chosen from 123456, repeats allowed, no lies"),
        ("symbols: 1-6\n123 1 0", "3 pegs, chosen from 123456, repeats allowed, no lies"),
        ("90342 ;2 correct", "5 pegs, chosen from 0123456789, repeats allowed, only right places"),
        ("RGBY\n1 black 2 white\nRROO\nnone", "4 pegs, chosen from RGBYOP, repeats allowed"),
        (
            "red tan red 1 red\nblue red red none",
            "3 pegs, chosen from red, tan, blue, green, yellow,",
        ),
        (
            "🔴🔵🟢🟡 ⚫⚪\n🔴🔴🟣🟠 ⚪",
            "4 pegs, chosen from 🔴🔵🟢🟡🟣🟠, repeats allowed, no lies",
        ),
    ],
)
def test_the_board_comes_from_the_clues(text, board):
    assert str(pasted(text).rules).startswith(board)


def test_the_library_takes_the_board_from_the_clues_only_when_asked():
    with pytest.raises(mb.InputError, match="with game=auto"):
        mb.read_clues(LOCK)
    assert mb.read_clues(LOCK, game="auto")[1] == mb.Rules.preset("lock", pegs=3)


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("3__3 0b 1w\n555_ 0b 0w", "3__3 0b 1w, 555_ 0b 0w"),
        ("3..3 0b 1w\n555. 0b 0w\n..41 1b 0w", "3__3 0b 1w, 555_ 0b 0w, __41 1b 0w"),
        ("1 _ 3 _ 1 0", "1_3_ 1b 0w"),
        ("6.1.7.2 3b 0w\n1.6162 2b 1w\n3617. 0b 3w", "6172 3b 0w, 6162 2b 1w, 3617 0b 3w"),
        ("symbols: red,green,yellow,white\nr g y w 1 2", "red,green,yellow,white 1b 2w"),
        (
            "pink pink red one in the right place\nred red red 1b 0w",
            "pink,pink,red 1b 0w, red,red,red 1b 0w",
        ),
        *[
            (f"081\nBagels\n956\n{win}", "081 0b 0w, 956 3b 0w")
            for win in (
                "You win!",
                "🎉 Got it! 🎉",
                "You guessed correctly!",
                "Correct! You won in 2 guesses.",
                "You win! The number was 956.",
            )
        ],
        (
            "A) Nothing is correct: 1 2 3\nB) One digit is correct and well placed: 1 6 7",
            "123 0b 0w, 167 1b 0w",
        ),
        ("Guess: R G B Y\n1 black 2 white\nGuess: R R O O\nnone", "RGBY 1b 2w, RROO 0b 0w"),
        ("symbols: A-F\n#1 DECF 0 2", "DECF 0b 2w"),
        ("8375 - no bulls or cows", "8375 0b 0w"),
        ("pegs: 2\n45-0-1\n64-0-0\nPlan B", "45 0b 1w, 64 0b 0w"),
        ("pegs: 2\nNumber puzzle no. 12\n66 b\n34 w", "66 1b 0w, 34 0b 1w"),
        ("symbols: 🔴🔵⚫⚪🟢\n⚫🟢🔵⚫\n1 1", "⚫🟢🔵⚫ 1b 1w"),
    ],
)
def test_holes_initials_and_wins(text, read_as):
    assert rows(text) == read_as


@pytest.mark.parametrize(
    ("sentence", "meaning"),
    [
        *[
            (sentence, {"repeats": False})
            for sentence in (
                "All digits are different",
                "No digit is used twice.",
                "The code has no repeated digits",
                "Each digit is used only once",
                "Digits do not repeat",
                "All digits differ.",
                "You cannot use a digit twice.",
                "Unique digits only",
            )
        ],
        ("The number does not begin with zero.", {"leading_zero": False}),
        ("No leading zeros", {"leading_zero": False}),
        ("Zero cannot come first.", {"leading_zero": False}),
        ("Actual code: 042", {"secret": ("0", "4", "2")}),
        ("(the secret was 042)", {"secret": ("0", "4", "2")}),
        ("I am sure of rows 1 and 2", {"trust": (1, 2)}),
        ("One clue is false", {"lies": (1, 1)}),
        ("The code contains a 7", {"contains": ("7",)}),
        ("The code does not contain 0 or 9", {"without": ("0", "9")}),
        ("The digits add up to 14", {"sum": 14}),
        ("The secret was 042", {"secret": ("0", "4", "2")}),
        ("The last digit is 2", {"secret": (None, None, "2")}),
        ("secret: ?4?", {"secret": (None, "4", None)}),
        ("trust: 1, 2", {"trust": (1, 2)}),
    ],
)
def test_what_a_sentence_says(sentence, meaning):
    reading = pasted(LOCK + sentence)
    found = vars(reading.rules) | vars(reading.facts)
    assert ({name: found[name] for name in meaning}, reading.skipped) == (meaning, ())


@pytest.mark.parametrize(
    "line",
    [
        "The first digit is my favourite.",
        "The first digit is not 0 and the last is even",
        "The code contains a 7 or a 3",
        "Hint: odd number",
        "The outer digits match.",
        "The second is one more than the third",
        "No two neighbours are equal.",
        "Remember that 6 is out",
        "Bulls and cows are swapped",
        "Precisely one of these sits where it should: 8 5 4",
        "You win!",
    ],
)
def test_a_line_that_may_matter_is_doubtful(line):
    assert rows(LOCK + line) == rows(LOCK)
    skipped = pasted(LOCK + line).skipped
    assert [(each.line.text, each.is_doubtful) for each in skipped] == [(line, True)]


def test_a_wrong_number_of_rows_on_top_is_doubtful():
    assert [each.is_doubtful for each in pasted("3\n" + LOCK).skipped] == [True]


def test_a_note_may_give_the_usual_words_another_meaning():
    text = "682 1 bull 0 cows\n614 0 bulls 1 cow\nNote: cows are exact matches"
    assert rows(text) == "682 0b 1w, 614 1b 0w"


def test_a_question_about_one_answer_needs_no_further_colours():
    reading = pasted("The code was CAAD, I guessed ADCC and got 3 white: is that right?")
    assert sorted(reading.rules.symbols) == ["A", "C", "D"]
    assert len(pasted("ADCC 0b 3w\nThe secret was CAAD").rules.symbols) == 6


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("854 You got it wrong", "cannot read the answer"),
        ("854 You guessed the wrong number", "cannot read the answer"),
        ("854 One digit is correct but poorly placed", "cannot read the answer"),
        ("854 *+", "say which is which"),
        ("854 XO", "say which is which"),
        ("854 🟩🟨⬜", "Wordle"),
        ("854", "no answer"),
        ("8x4 1 0", '"x" is not in this game'),
        ("trust: 3", None),
    ],
)
def test_a_faulty_row_is_never_skipped(line, cause):
    with pytest.raises(mb.InputError, match=f"line 3.*{cause}" if cause else "only 2 rows"):
        pasted(LOCK + line)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Way off, sorry 340\nNothing is correct 123\nNothing is correct 456", "line 1"),
        ("green pink pink red W\npink green pink blue WW\npink red red red", "line 3.*no answer"),
        ("black: F\nwhite: P\n123 FP\n456 B", "line 4.*none of the marks"),
        ('{"guess": "1234", "blackPegs": 1, "other": 2}', '"other" counts'),
        ("red green gren 1 0\nred red blue 0 1\nred blue blue 0 1", "line 1.*did you mean green"),
        ("1122 1 blak 0 white\n3344 0 black 1 white", 'line 1.*"blak" is not known'),
        ("RRBB 1 blak 0 white\nGGYY 0 black 1 white", 'line 1.*"blak" is not known'),
        ("1122 1 black 0 whit\n3344 0 black 1 white", 'line 1.*"whit" is not known'),
        ("1122 1 black\n3344 1b\n5566 2 0", "line 2.*the letter B"),
        ("colors: 3\nred blue 1 0\ngreen pink 0 1", 'line 3.*"pink" is not in this game'),
        ("symbols: red,blue,black\nr b r r 1 0", "line 2.*blue or black"),
        ("symbols: RGBYOP\nYROG 3 0\nRxbx 2 0", 'line 3.*"x" is not in this game'),
        ("1 5 9 3 7 2 1 0\n2 5 8 4 7 2 0 1", "may be 1 5 9 3 7 2 or 5 9 3 7 2"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(mb.InputError, match=message):
        pasted(text)


@pytest.mark.parametrize("row", range(3))
@pytest.mark.parametrize("answer", ["2 blak", "1 black 2 wite", "1 blck 1 whte", "1 zork 2 zings"])
@pytest.mark.parametrize("guesses", ["rgby rroo ppyy", "abcd aabb efef", "bear cart trap"])
def test_a_row_in_small_letters_with_a_typo_in_its_answer_is_a_gap(guesses, answer, row):
    rows = [f"{guess} 1 black 1 white" for guess in guesses.split()]
    rows[row] = f"{guesses.split()[row]} {answer}"
    with pytest.raises(mb.InputError, match=f"line {row + 1}"):
        pasted("\n".join(rows))


@pytest.mark.parametrize(
    "row",
    [
        "Rroo 1 black 0 whte",
        "rroo (1 blck, 1 white)",
        "rroo black 0 wihte 1",
        "rroo one black and two whiet",
        "rroo one black and twowhite",
        "rroo 0b w",
        "rrooo 1 0",
        "r ro o 1b 1w",
    ],
)
def test_a_row_with_one_typo_is_a_gap_or_doubted(row):
    others = ["rgby 1 black 1 white", "ppyy 0 black 1 white"]
    text = "\n".join([each.capitalize() if row[0].isupper() else each for each in others] + [row])
    try:
        lines = [each.number for each in pasted(text).skipped if each.is_doubtful]
    except DraftError as error:
        lines = [each.line for each in error.draft.rows if each.is_gap]
    assert lines == [3]


@pytest.mark.parametrize(
    "text",
    ["rgby 1 0 rroo 2 1", "item 1 rgby 1b 0w\nitem 2 rroo 2b 1w", "1. hite 1b 0w\n2. kite 2b 1w"],
)
def test_small_letters_after_a_number_are_still_a_guess(text):
    assert len(pasted(text).clues) == 2


@pytest.mark.parametrize("guess", ["red red blue blue", "RRBB", "🔴🔴🔵🔵"])
@pytest.mark.parametrize(("board", "count"), [("game: mastermind", 256), ("colors: 8", 864)])
def test_a_board_of_so_many_colours_takes_their_names_from_the_rows(cli, board, count, guess):
    text = f"{board}\n{guess} 1 black 0 white\n"
    assert cli("count", "--lies", "0", stdin=text).out.strip() == str(count)


def test_titles_questions_and_comments_are_reported(cli):
    text = f"Club night 2024\nCan you crack the code?\n# 738 0 0\n{LOCK}"
    skipped = json.loads(cli("solve", "--json", stdin=text).out)["skipped"]
    lines = enumerate(text.split("\n")[:3], 1)
    assert skipped == [{"line": n, "text": line, "doubtful": False} for n, line in lines]


def test_the_facts_of_a_file_reach_the_library():
    clues, rules = mb.read_clues(LOCK + "sum: 6", game="lock")
    assert list(mb.solve(clues, rules).secrets) == ["042", "132", "402"]


def test_facts_are_written_as_they_are_read():
    reading = pasted("1_34 1b 0w\n1234 3b 1w\ntrust: 1\nsecret: ?7??\ncontains: 7 7\nsum: 20")
    assert reading.facts == Facts((1,), (None, "7", None, None), ("7", "7"), (), 20)
    again = pasted(clue_file(reading.rules, reading.clues, facts=reading.facts))
    assert (again.rules, again.clues, again.facts) == (reading.rules, reading.clues, reading.facts)


def test_assist_keeps_what_earlier_rows_settled(cli):
    out = cli("assist", stdin="682 1A0B\n614 1B\n2066 1A\n206 2B\n").out
    assert "614  1 cow" in out
    assert "has 4 pegs, but it needs 3" in out
    assert "206  2 cows" in out


def test_assist_takes_back_the_lie_that_it_allowed_for_if_the_board_has_none(cli):
    before, _, after = cli("assist", stdin="682 1A0B\n").out.partition("Row 1>")
    assert "one lie" not in before or re.search(r"\b(lies?|true)\b", after)


def test_assist_says_where_rules_and_marks_belong(cli):
    out = cli("assist", stdin="black: X\nThe code contains a 5\n").out
    assert out.count("Only rows can be typed here") == 2


def test_a_bare_guess_among_own_marks_earned_nothing(cli):
    bare = cli("count", stdin="black: !\nwhite: .\n1441 !\n5555\n3646 .")
    assert bare.out == cli("count", stdin="1441 1b 0w\n5555 0b 0w\n3646 0b 1w").out != ""


@pytest.mark.parametrize("guesses", [("194", "94"), ("94", "194")])
def test_of_two_lengths_the_longer_is_the_boards(guesses):
    listed = json.dumps([[guess, 1, 0] for guess in guesses])
    with pytest.raises(mb.InputError, match=r'"94" has 2 pegs and .* has 3, .* write 094'):
        pasted(listed, game="auto")


def test_a_clean_paste_renders_no_message(monkeypatch):
    monkeypatch.delattr("masterbrain._messages.message._template")
    assert len(pasted("The code is 3632\nguess,black,white\n1122,1,0\n1344,0,1").clues) == 2


@pytest.mark.parametrize("text", ["123 1b 0w\n12345 0b 1w", "12345 0b 1w\n123 1b 0w"])
def test_of_two_shapes_that_score_alike_the_longer_is_the_guesses(text):
    with pytest.raises(mb.InputError, match='"123" has 3 pegs and the other guess has 5'):
        pasted(text)


def test_past_ten_colours_letters_are_pegs_beside_the_digits():
    assert rows("1234 1b 0w\n1A2B 0b 1w", colors=12) == "1234 1b 0w, 1A2B 0b 1w"


@pytest.mark.parametrize(
    "more", ["", "\nblue blue yellow yellow 2 black", "\ntan tan mint red none"]
)
def test_a_mistyped_colour_is_no_further_colour_however_few_the_rows(more):
    with pytest.raises(mb.InputError, match=r'"gren" .* did you mean green\?'):
        mb.read_clues(f"red red gren green 1 black 1 white{more}")


def test_a_mistyped_colour_is_refused_even_if_no_row_spells_it_rightly():
    with pytest.raises(mb.InputError, match=r'"gren" .* did you mean green\?'):
        mb.read_clues("red red blue blue 1b 0w\nred gren yellow yellow 0b 1w")
