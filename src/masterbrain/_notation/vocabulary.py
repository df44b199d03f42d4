"""The words and signs that people use for feedback. To teach the reader a new one, add it here."""

import re
from enum import Enum, auto
from functools import cache


class Tag(Enum):
    EXACT = auto()  # the right symbol in the right place
    NEAR = auto()  # the right symbol in another place
    LETTER_B = auto()  # exact in 1B2W and 1B2C, near in 1A2B and 1S2B
    RIGHT = auto()  # "correct", with nothing said about the place
    COLOUR = auto()  # "right colour", which may or may not take in the exact pegs
    WRONG = auto()  # not in the secret at all
    ALL = auto()
    PART = auto()  # what follows is a part of the number before: "but", "of which"
    PROSE = auto()  # means nothing, but shows that this is a sentence
    FILLER = auto()


_PLACE = r"(?:place|position|spot|location|slot|column|row|hole|square|index|order|pos)s?"
_THE = r"(?:(?:in|at|on) )?(?:(?:the|its|their|a|an) )?"
_GOOD = r"(?:right|correct|proper|good)"
_PLACED = r"(?:placed|positioned|located)"
_KIND = r"(?:colou?r|digit|number|value|symbol|letter)s?"
IN_PLACE = (
    rf"(?:{_THE}{_GOOD} {_PLACE}|in (?:(?:its|their) )?(?:own )?{_PLACE}"
    rf"|(?:well|correctly|rightly|properly|{_GOOD}) {_PLACED}|{_PLACED} (?:correctly|right|well))"
)
OUT_OF_PLACE = (
    rf"(?:{_THE}(?:wrong|incorrect|different|another|other) {_PLACE}|out of {_PLACE}|elsewhere"
    r"|somewhere else"
    rf"|(?:wrongly|wrong|incorrectly|badly|ill) {_PLACED}|{_PLACED} (?:wrongly|wrong|incorrectly)"
    rf"|(?:not|isnt|arent) {IN_PLACE}|mis ?placed"
    rf"|(?:its |their |the )?{_PLACE} (?:is|are) (?:wrong|incorrect))"
)

# The first pattern that matches wins, so phrases stand before the words in them.
PHRASES: tuple[tuple[Tag, str], ...] = (
    (Tag.NEAR, rf"(?:{_GOOD} {_KIND} (?:but )?)?{OUT_OF_PLACE}|(?:{_GOOD} )?colou?rs? only"),
    (Tag.NEAR, rf"{_GOOD} (?:in )?{_KIND} (?:but )?not {_PLACE}|(?:partially|partly) {_GOOD}"),
    (Tag.EXACT, rf"(?:fully|completely|exactly) {_GOOD}|spot on|black(?:pegs?|count)"),
    (Tag.NEAR, r"white(?:pegs?|count)"),
    (
        Tag.EXACT,
        rf"{_GOOD} (?:in )?(?:both )?{_KIND} and (?:{_GOOD} )?{_PLACE}|{_PLACE} match(?:es)?"
        rf"|(?:{_GOOD} {_KIND} )?{IN_PLACE}",
    ),
    (Tag.EXACT, r"blacks?|blk|bk|bulls?|exact|reds?|r|hits?|strikes?|s|a|fermi|dead"),
    (Tag.EXACT, r"perfect|full|schwarze?|noirs?|negr[oa]s?|ner[oi]|zwart|bien places?|스트라이크"),
    (Tag.NEAR, r"whites?|wht|wh|w|cows?|c|near(?: miss(?:es)?)?|almost|close|partials?|inexact"),
    (Tag.NEAR, r"blows?|balls?|pico"),
    (Tag.NEAR, r"wounded|injured|weisse?|blancs?|blanc[oa]s?|bianc(?:o|hi)|wit|mal places?|볼"),
    (Tag.LETTER_B, r"b"),
    (Tag.COLOUR, rf"{_GOOD} colou?rs?|colou?r match(?:es)?"),
    (Tag.RIGHT, r"right|correct|match(?:es)?|in the (?:code|secret|combination)"),
    (Tag.WRONG, r"wrong|incorrect|absent|empty"),
    (Tag.ALL, r"both|all|each|every|everything"),
    (Tag.PART, r"but|with|of (?:which|them|these|those)|only|though|(?:in )?total"),
    (
        Tag.PROSE,
        r"is|are|was|were|digits?|numbers?|letters?|symbols?|colou?rs?|it|they|here|there|the",
    ),
    (Tag.PROSE, r"of the|its|theyre|exactly|also"),
    (Tag.FILLER, r"and|pegs?|pins?|keys?|count|x"),
)

# Wordings that hide a number, and the plain words for them. The first word spares most compiling.
_THEN = rf"((?:{_PLACE}|{_PLACED})\W+(?:and |but )?)"
REWORDINGS = (
    ("not", r"\bnot (?:a single|one)\b", "no"),
    (" or ", r"^no (\w+) or (\w+)\W*$", r"0 \1 0 \2"),
    ("digit", r"\ba (?=[0-9]+[ -]digit)", ""),  # "a 3 digit code" is not 3A
    ("a ", r"^a (?:single )?(?=digit|number|correct)", "one "),
    ("other", rf"{_THEN}the other (?:is not|isnt)\W*$", r"\1one misplaced"),
    ("other", rf"\b(?:the other|another)\b(?! {_PLACE})(?: one)?", "one"),
    ("the rest", rf"({IN_PLACE})\W+(?:and )?the rest (?:is |are )?{OUT_OF_PLACE}\W*$", r"\1"),
)

# Key pegs, drawn one by one. Each character reads as the label beside it.
KEY_PEGS = {
    **dict.fromkeys("⚫●⬛■◼◾▪•⬤🔴🟥🐂", "black"),
    **dict.fromkeys("⚪○⬜□◻◽▫◦◯🐄🐮", "white"),
    **{letter: letter for letter in "bwrca"},
}
EMPTY_HOLES = "-._· "

NO_PEGS = (
    "none", "nothing", "nil", "no pegs", "no match", "miss", "bagels", "out", "blank", "∅", "낫싱",
    "아웃",
)  # fmt: skip
_CHEER = (
    r"(?:congrat\w*|well done|bravo|hooray|(?:thats |that is |you are |youre )?(?:correct|right))"
)
_SOLVED = r"(?:guessed|found|cracked|broke|solved)"
WIN = (
    rf"(?!.*\b(?:wrong|incorrect\w*|not|almost|nearly|nothing)\b)[^\w+-]*(?:(?:{_CHEER}|yes)\W*)?"
    rf"(?:(?:you|i|we)(?:ve| have)? (?:win|won|guessed (?:correctly|right)|(?:got|{_SOLVED}) "
    r"(?:it|(?:the|my) (?:\w+ )?(?:code|number|secret|combination|answer|puzzle|lock)))\b.*"
    rf"|(?:{_CHEER}|thats it|got it|win|won|winner|victory|solved|(?:code )?cracked|bingo)"
    r"(?: (?:in|after) \w+ (?:guess|tr|move|turn|attempt|round)\w+)?\W*"
    r"|congrat\w*\W+the (?:\w+ ){1,2}was [0-9]+\W*)"
)
KNOWN_FALSE = ("?", "??", "???")

# Words that say nothing beside a guess or an answer. Others do so by standing in every row.
FILLER = frozenset({
    "guess", "guessed", "row", "turn", "try", "tried", "move", "round", "attempt", "clue", "hint",
    "code", "no", "nr", "st", "nd", "rd", "th", "of", "my", "your", "you", "i", "the", "is", "was",
    "first", "second", "third", "next", "last", "final", "then", "again", "and", "gives", "gave",
    "gets", "got", "has", "have", "score", "scored", "scores", "result", "feedback", "answer",
    "response",
})  # fmt: skip
NEVER_FILLER = frozenset({
    "not", "t", "never", "except", "least", "most", "than", "or", "about", "maybe", "secret",
    "solution", "example",
})  # fmt: skip
TITLE_WORDS = ("game", "round", "week", "day", "puzzle", "level", "season", "page", "part", "match")
NO_CODES = FILLER | {*TITLE_WORDS, "plan", "are", "with", "one", "two", "bulls", "cows", "hits"}

# Column headings, besides the labels above.
GUESS_HEADING = r"(?:my |your |the )?(?:guess(?:es)?|codes?|combination|combo|pattern|tipp|essai)"
MAYBE_GUESS_HEADING = r"attempts?|try|tries|numbers?|digits|pegs|colou?rs|move|versuch|intento"
PEG_HEADING = r"(?:peg|p|pos|position|slot|digit|d|colou?r|c|g|guess)? ?\d{1,2}"
FEEDBACK_HEADING = r"(?:feedback|result|response|answer|score|hint|clue|key|key peg|mark)s?|reply"


@cache
def phrase_pattern() -> re.Pattern[str]:
    """Matches one phrase; the number of the group that matched is its place in `PHRASES`."""
    return re.compile("(?:" + "|".join(f"({pattern})" for _, pattern in PHRASES) + r")(?![^ ])")
