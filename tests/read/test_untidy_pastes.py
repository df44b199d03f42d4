"""Games among chatter: each code is a row, a gap, or accounted for in some other way."""

import json
import textwrap
from random import Random

import pytest
from pastes import pasted, rows

import masterbrain as mb
from masterbrain._core.json_data import json_data
from masterbrain._core.rules import spell
from masterbrain._core.voice import say_clue
from masterbrain._operations.readings import remarks_on

LOCK = "682 1b 0w\n614 0b 1w\n"
README_ROWS = "6172 3b 0w\n6162 2b 1w\n3617 0b 3w\n"


def draft(text):
    with pytest.raises(mb.InputError) as refusal:
        pasted(text)
    return refusal.value.draft


def doubted(text):
    return [each.line.number for each in pasted(text).skipped if each.is_doubtful]


TWO_ROWS = {
    "title with numbers": "Here is a 4 digit lock, try it in 2 minutes.\n1234 1b 2w\n5678 0b 1w",
    "paragraph": "Any takers? 1234 gets 1 bull and 2 cows; 5678 gets 0 bulls and 1 cow. Good luck.",
    "wrapped": "1234: three digits are right, but only\none is in its place. 5678: one digit\n"
    "is right but in the wrong\nplace.",
    "answers first": "1 bull and 2 cows for 1234, then 0 bulls and 1 cow for 5678.",
    "echo": "> 1234\nYou said 1234: 1A2B\n> 5678\nYou said 5678: 0A1B",
    "retold": "Enter it: 1234\nExact: 1\nNear: 2\nGuess 1: 1234 | 1 exact, 2 near\n5678 0b 1w",
    "redrawn": "Next? 1234\n 1234 1b 2w\nNext? 5678\n 1234 1b 2w\n 5678 0b 1w",
    "redrawn with numbers": "1. 1234 1b 2w\n1. 1234 1b 2w\n2. 5678 0b 1w",
    "rejected": "Try: 1234\n1b 2w\nTry: 1299\nInvalid guess\nTry: 56\nToo short\nTry: 5678\n0b 1w",
    "turn repeated": "Turn 1: 1234\n1b 2w\nTurn 2: 9999\nzzz\nTurn 2: 5678\n0b 1w\nTurn 3: help",
    "log": "2031-05-03 10:01:07 INFO guess=[1, 2, 3, 4] exact=1 partial=2\n"
    "2031-05-03 10:01:09 INFO guess=[5, 6, 7, 8] exact=0 partial=1",
    "extra columns": "n  probe  left  white  black  ms\n1  1234  18  2  1  41\n2  5678  9  1  0  7",
    "two lines": "1234\nCows here: 2\nBulls here: 1\n(9 tries left)\n"
    "5678\nCows here: 1\nBulls here: 0",
    "notes": "1234 1A2B so 1 or 2 stays\nThat makes 1234 a good start.\n5678 0A1B",
    "example": "For example, if you guess 4321 you get 2 bulls and 0 cows.\n1234 1b 2w\n5678 0b 1w",
    "hash in a label": "Lead 1: 1234 1b 2w\nLead #2: 5678 0b 1w",
    "floats": "1234.0,1,2\n5678.0,0,1",
    "header above": "gok witte zwarte\n1234 2 1\n5678 1 0",
    "legend below": "1234 2 1\n5678 1 0\n(white, black)",
    "legend in a comment": "# order: white, black\n1234 2 1\n5678 1 0",
    "total": "1234 1 black, 3 total\n5678 0 black, 1 total",
    "legend last": 'For each digit in the right place you get a "cow".\n'
    "1234 1 cow, 2 bulls\n5678 1 bull",
    "bulls and hits": "1234 Bulls: 1, Hits: 2\n5678 Bulls: 0, Hits: 1",
    "listed words": "Piko  One digit is right but misplaced\nFermat  One digit is in its place\n"
    "1234 Fermat Piko Piko\n5678 Piko",
    "suffix": "1234는 1스트라이크 2볼\n5678은 1볼",
    "source comments": "// Guess: 1234\n// 1 bull, 2 cows\n// Guess: 5678\n// 0 bulls, 1 cow",
    "answers above": "1st clue: One is in place and two are misplaced.\n1 2 3 4\n"
    "2nd clue: One is misplaced.\n5 6 7 8",
    "explained": "1234 1 bull, 2 cows (all in wrong spots but one)\n5678 0 bulls, 1 cow",
    "LaTeX": "$\\tt1234:$ 1 bull, 2 cows $\\tt5678:$ 0 bulls, 1 cow",
    "list of numbers": "I will call them (1), (2), (3), (4), (5), (6).\n1234 1b 2w\n5678 0b 1w",
    "footer": "1234 1b 2w\n5678 0b 1w\n2140 likes 37 comments\nhttps://example.org/p/4471",
}


@pytest.mark.parametrize("name", TWO_ROWS)
def test_one_game_among_chatter(name):
    assert rows(TWO_ROWS[name]) == "1234 1b 2w, 5678 0b 1w"


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("1234 1b 0w\n5678 0b 1w\n" * 2, "1234 1b 0w, 5678 0b 1w, 1234 1b 0w, 5678 0b 1w"),
        ("Level 123: 1A0B\nLevel 456: 0A1B\nLevel 789: 0A0B", "123 1b 0w, 456 0b 1w, 789 0b 0w"),
        (
            "1D04 0,0\nB092 0,1\n3A8A 0,2\n7B4C 1,0",
            "1D04 0b 0w, B092 0b 1w, 3A8A 0b 2w, 7B4C 1b 0w",
        ),
        ("Guess: 1234\n1b 0w\n\n" * 2, "1234 1b 0w, 1234 1b 0w"),
        (
            "3 R G B Y 1 1\n2 R R G G 0 2\n1 B Y R G 2 0",
            "RGBY 1b 1w, RRGG 0b 2w, BYRG 2b 0w",
        ),
        ("3 5 6 1 2 1 1\n2 4 4 2 2 0 2\n1 6 5 1 3 2 0", "5612 1b 1w, 4422 0b 2w, 6513 2b 0w"),
        ("Bk Br Y Y 1b 0w\nG Bk Pk B 0b 2w", "Bk,Br,Y,Y 1b 0w, G,Bk,Pk,B 0b 2w"),
        ("Dark Blue, Red, Light Blue: 1b 0w", "darkblue,red,lightblue 1b 0w"),
        ("grün rot weiß rot: 1 schwarz, 1 weiß", "grün,rot,weiß,rot 1b 1w"),
        ("aabb 1b 0w\ncdef 1b 3w\ncafe\nCongratulations!", "aabb 1b 0w, cdef 1b 3w, cafe 4b 0w"),
        ("RGBY BBWW\nRGYB BBBB", "RGBY 2b 2w, RGYB 4b 0w"),
        ("Colours: R G B Y O W\nGuess: R G B Y\n1 2", "RGBY 1b 2w"),
        ("Secret: 1325\nTry 1234\n1b 2w\nTry 1325\nHienoa!", "1234 1b 2w, 1325 4b 0w"),
        ("# 1234 1b 0w\n# 5678 0b 1w\n# 4321 0b 2w", ""),
    ],
)
def test_rows(text, read_as):
    assert rows(text) == read_as


@pytest.mark.parametrize(
    "question",
    [
        "the code was 1234, I guessed 1122 and got 2 white: is that right?",
        "Why did I get 0 black and 2 white for 1122 when the secret was 1234?",
    ],
)
def test_a_question_in_one_sentence(question, cli):
    assert "Row 1 should have 1 black and 1 white." in cli("solve", stdin=question).out


@pytest.mark.parametrize(
    "line",
    [
        "The sum of the first two digits is 4.",
        "The first digit is my favourite.",
        "The code contains a 7 or a 3",
        "There is no 4 in the last position.",
        "The digits add up to 14 at most.",
        "If the first digit is 0, the last digit is 7.",
        "I thought the secret was 409.",
        "The code is 240 backwards.",
        "Hint: odd number",
        "Remember that 6 is out",
        "Die letzte Ziffer ist 7.",
        "A) 042 B) 062",
        "6821b0w",
        "You win!",
        "symbol: 123",
        "Length: 9 or so",
        "The digits are 1 to 3.",
        "#? something that was doubted before",
    ],
)
def test_a_doubtful_line_sets_nothing(line):
    reading, plain = pasted(LOCK + line), pasted(LOCK)
    assert (reading.clues, reading.rules, reading.facts) == (plain.clues, plain.rules, plain.facts)
    assert doubted(LOCK + line) == [3]


@pytest.mark.parametrize(
    "line",
    [
        "Hello everyone!",
        "Club night 2024",
        "Puzzle 417",
        "Game: Codebreaker Deluxe",
        "Can you do it in 2 minutes?",
        "Is the first digit a 4?",
        "Use the 2 clues to find the correct code.",
        "The answer is in the first comment.",
        "1.2K likes 34 comments",
        "A bull is a digit in the right place.",
    ],
)
def test_titles_greetings_and_questions_are_not_doubtful(line):
    for text in (f"{line}\n{LOCK}", LOCK + line):
        assert [each.is_doubtful for each in pasted(text).skipped] == [False]


def test_count_names_its_rules_and_doubts(cli):
    done = cli("count", stdin=f"There is one lie.\n{README_ROWS}The code is a square number.")
    assert done.out == "14\n"
    assert 'understood as "lies: 1": line 1, "There is one lie."' in done.err
    assert 'it may matter: line 5, "The code is a square number."' in done.err


def test_a_doubt_stands_right_under_the_verdict(cli):
    out = cli("solve", stdin=README_ROWS + "The code is a square number.").out
    assert out.index("The secret is 6176") < out.index("may matter") < out.index(" 1  6172")


def test_the_library_warns_of_a_doubt():
    with pytest.warns(UserWarning, match="line 4.*square number"):
        clues, _ = mb.read_clues(README_ROWS + "The code is a square number.")
    assert len(clues) == 3


@pytest.mark.parametrize(
    ("text", "guesses", "answers"),
    [
        ("109 yksi on oikein\n543 ei mitään", ["109", "543"], [None, None]),
        ("go 1: 7610 0 zigs 2 zags\ngo 2: 8791 1 zig 1 zag", ["7610", "8791"], [None, None]),
        ("1263 2b 0w\n15I3 1b Ow\n4223 0b 0w", ["1263", None, "4223"], ["2b 0w", None, "0b 0w"]),
        ("1263 2b 0w\n15I3 1b 0w", ["1263", None], ["2b 0w", "1b 0w"]),
        ("1263\nBulls: 1\nLehmät: 2", ["1263"], [None]),
        ("1263 ++\n4663 +~", ["1263", "4663"], [None, None]),
        ("Cows and Bulls\n1263 2 0", ["1263"], [None]),
        ("1263 1 bull\nBulls and cows are swapped", ["1263"], [None]),
        ("A bull is a wanderer.\n1263 1 bull", ["1263"], [None]),
        ("682 at least one digit is in its place", ["682"], [None]),
        ("1 2 6 3 2 0\n4 6 6 2 0\n4 2 2 3 0 1", ["1263", "4662", "4223"], ["2b 0w", None, "0b 1w"]),
    ],
)
def test_gaps(text, guesses, answers):
    found = json_data(draft(text).rows)
    assert ([row["guess"] for row in found], [row["feedback"] for row in found]) == (
        guesses,
        answers,
    )


@pytest.mark.parametrize("command", ["solve", "count", "explain", "hint"])
def test_a_command_prints_a_draft_that_can_be_completed(cli, command):
    text = "lies: 0-1\n6172 3b 0w\n6162 kaksi ja yksi\n3617 0b 3w\n"
    refused = cli(command, stdin=text)
    assert refused.status == 2
    assert "line 3 was not understood" in refused.err
    assert '6162 ?b ?w  # "kaksi ja yksi"' in refused.out
    assert cli("count", stdin=refused.out).out == refused.out
    assert cli("count", stdin=refused.out.replace("6162 ?b ?w", "6162 2b 1w")).out == "15\n"
    as_json = cli(command, "--json", stdin=text)
    gap = {"line": 3, "text": "6162 kaksi ja yksi", "guess": "6162", "feedback": None}
    assert as_json.status == 2
    assert json.loads(as_json.out)["draft"][1].items() >= gap.items()
    assert "line 3" in as_json.err


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("682 - одна цифра верна и стоит на своём месте\n738 - верных цифр нет", "cp1251"),
        (
            "682 - jedna cyfra jest poprawna i na właściwym miejscu\n738 - żadna cyfra nie pasuje",
            "cp1250",
        ),
        ("682：一个数字正确，而且位置正确\n738：没有一个数字正确", "gb18030"),
        ("682 数字は1つ合っていて、位置も正しいです\n738 合っている数字はありません", "cp932"),
        ("682 숫자 하나가 맞고 자리도 맞습니다\n738 맞는 숫자가 없습니다", "cp949"),
    ],
)
def test_code_pages(text, encoding):
    assert rows(text.encode(encoding)) == "682 1b 0w, 738 0b 0w"
    assert "read in the encoding" in str(remarks_on(pasted(text.encode(encoding)))[0])
    assert remarks_on(pasted(text.encode())) == []


@pytest.mark.parametrize("appended", [b"738 0b 0w\n", b"738 0b 0w\r\n", b"738 none"])
def test_a_row_appended_in_another_encoding_is_doubted(appended):
    assert doubted(LOCK.encode("utf-16") + appended) == [3]


CHATTER = [
    "",
    "",
    "Hmm, let me think.",
    "The kettle took 3 minutes.",
    "You have 7 tries left.",
    "Tämä on vaikea peli!",
    "Any ideas?",
]
LEADS = ["", "{n}. ", "Guess {n}: ", "Then I tried ", "Turn #{n} > ", "Tebakan ke-{n}: "]
UNKNOWN_ANSWERS = [
    lambda said, _: f"{said.white} zigs {said.black} zags",
    lambda said, _: f"{said.black} black and {said.white} valkoista",
]
ANSWERS = [
    lambda said, _: f"{said.black}b {said.white}w",
    lambda said, _: f"{said.black}A{said.white}B",
    lambda said, _: f"{said.white} cows and {said.black} bulls",
    lambda said, _: f"Well placed: {said.black}, misplaced: {said.white}",
    lambda said, _: f"{said.black} in the right place, {said.white} in the wrong place",
    lambda said, _: f"{said.black} bien placés et {said.white} mal placés",
    *UNKNOWN_ANSWERS,
    lambda said, _: "●" * said.black + "○" * said.white or "none",
    say_clue,
    say_clue,
]


def untidy_game(draw):
    """A game in a random layout, as text and as its rows; None if the layout is ambiguous."""
    symbols = draw.choice(["0123456789", "123456", "RGBYOP", "red,blue,green,pink"])
    lead, answer, gap = draw.choice(LEADS), draw.choice(ANSWERS), draw.choice(["", " ", "-"])
    link, end = draw.choice([" ", ": ", " -> ", "\n"]), draw.choice([".\n", ".\n\n", ". "])
    may_be_pegs = answer in UNKNOWN_ANSWERS and symbols.isdecimal() and gap == link == " "
    if may_be_pegs or (link, end) == ("\n", ". "):  # or it shares its line with the next guess
        return None
    rules = mb.Rules(pegs=draw.randint(3, 5), symbols=symbols)
    secret, *guesses = (
        draw.choices(rules.symbols, k=rules.pegs) for _ in range(draw.randint(3, 7))
    )
    game = [("".join(guess), mb.score(guess, secret)) for guess in guesses]
    gap = gap or "," * ("," in symbols)
    text = "".join(
        f"{draw.choice(CHATTER)}{end[1:]}{lead.format(n=n)}"
        f"{gap.join(guess).replace(' ', chr(0xA0))}{link}{answer(said, rules)}{end}"
        for n, (guess, (_, said)) in enumerate(zip(guesses, game, strict=True), 1)
    )
    if width := draw.choice([None, 30, 45, 72]):
        wrap = textwrap.TextWrapper(width, break_on_hyphens=False).fill
        text = "\n".join(map(wrap, text.split("\n")))
    return text, game


def test_a_game_reads_back_as_itself_or_as_a_draft():
    """A fixed sample, as the reader is a heuristic: Hypothesis draws anew when sources change."""
    for seed in range(200):
        if drawn := untidy_game(Random(seed)):
            check_read_back(*drawn)


@pytest.mark.parametrize(
    "text",
    [
        "1. 5461: ○○○.  2. 5546: ○○.  3. 1452: ●○○○.",
        "It took 3 minutes. Then 5461: 0 black and\n3 white. It took 3 minutes. Then 5546: 0 "
        "black and 2 white. Then 1452: 1 black and 3 white.",
        "Tebakan 1: 5461\n0 zigs 3 zags.\nTebakan 2:\n5546 0b 2w\nTebakan 3:\n1452 1b 3w",
    ],
)
def test_no_row_is_lost_to_the_sentence_or_the_label_before_it(text):
    check_read_back(text, [("5461", (0, 3)), ("5546", (0, 2)), ("1452", (1, 3))])


def check_read_back(text, game):
    try:
        reading = pasted(text)
        found = [(spell(guess, reading.rules), said) for guess, said in reading.clues]
        assert [(guess.replace(",", ""), tuple(said)) for guess, said in found] == game, text
    except mb.InputError as error:
        found = error.draft.rows
        assert [row.guess.replace(",", "") for row in found] == [guess for guess, _ in game], text
        for row, (_, said) in zip(found, game, strict=True):
            assert row.feedback in (None, "{}b {}w".format(*said)), text


@pytest.mark.parametrize(
    "text",
    [
        "Try 1: 2461 -> 1\nzigs 2 zags.\nTry 2: 3355 -> 0 zigs 1 zags.",
        "Try 1: 2461 -> 1 black\nand 2 valkoista.\nTry 2: 3355 -> 0 black and 1 valkoista.",
        "I tried 2-4-6-1\n1 zigs 2 zags.\nI tried 3-3-5-5\n0 zigs 1 zags.",
    ],
)
def test_a_part_of_an_answer_is_not_taken_for_the_whole(text):
    assert [(row.guess, row.feedback) for row in draft(text).rows] == [
        ("2461", None),
        ("3355", None),
    ]


@pytest.mark.parametrize(
    ("text", "guesses"),
    [
        ("2 4 5 6 5 -> 2 zigs 1 zags\n5 1 3 2 2 -> 4 zigs 0 zags", "24565 51322"),
        (
            "I tried 541: 0 zigs 0 zags. I tried 312: 0 zigs 1 zags. I tried 303: 0 zigs 1 zags. "
            "I tried 256: 1 zigs 1 zags.",
            "541 312 303 256",
        ),
    ],
)
def test_a_draft_has_every_guess_whole(text, guesses):
    assert [row.guess for row in draft(text).rows] == guesses.split()
