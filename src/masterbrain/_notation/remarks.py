"""Lines that hold no clue: what marks mean, mere headings, and rules that cannot be used."""

import re

from masterbrain._core.palette import COLOR_NAMES
from masterbrain._core.rule_values import NUMBER_WORDS
from masterbrain._errors import Fix, InputError
from masterbrain._notation.answers import words_of
from masterbrain._notation.vocabulary import IN_PLACE, OUT_OF_PLACE, TITLE_WORDS, Tag

_MONTH = (
    r"(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m|z)?"
_DATE = (
    r"(?i)\b(?:(?:19|20)\d\d[-/.](?:\d\d[-/.]\d\d?|\d[-/.]\d\d)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    rf"|\d\d?[-/.]\d\d[-/.]\d\d|\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}\b(?:,?[ -]\d{{2,4}})?)"
    rf"(?:[ t,]+{_TIME})?\b|^\W*{_TIME}\b"
)

PEG = r"(?:digit|number|colou?r|symbol|letter|peg|numeral)"
_RELATES = (
    r"(?:larg|small|great|bigg|high|low)(?:er|est)|less|more than|even|odd|prime|sum|product|total"
    r"|divisible|multipl\w+|factor|square|palindrom\w+|consecutive|(?:as|de)scending|equals?|half"
    r"|(?:in|de)creasing|same|different|distinct|unique|twice|repeat\w*|duplicat\w*|double|adds?"
    r"|between|next to|adjacent|(?:left|right) of|plus|minus|[<>=]|differs?|pair|rises?"
    r"|go(?:es)? (?:up|down)|neighbou?r\w*|backwards"
)
NARROWS = (
    rf"{_RELATES}|contains?|includes?|(?:begin|start|end)s?|first|second|third|last|middle|before"
    r"|after|above|below|no(?!\.)|not|never|\w+n't|once|zero|times|(?<!random )order"
    r"|only (?:uses?|has)|match(?:es)?|year"
)
_ABOUT = (
    rf"{PEG}s?|code|secret|combination|solution|answer|sum|positions?|it|they|ones|neighbou?rs|zero"
    r"|the (?:first|second|third|last|middle)(?: two)? (?:is|are|adds?)"
    r"|first [<>=]|[dx][1-9] [-+<>=]"
    rf"|(?:(?<![\w#] )[0-9]|that [0-9]|{'|'.join(sorted(COLOR_NAMES))}) is"
)
_MARK = r"(?:black|white|red|bull|cow|fermi|pico|strike|ball|hit|blow)s?"
_MEANS = r"(?:means?|stands? for|indicates?|denotes?|represents?|signifies|shows?|marks|=)"


def refuse_a_rule(text: str) -> None:
    """A line that narrows the secret or says what a mark means must not pass for a title."""

    def has(pattern: str) -> bool:
        return bool(re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text.casefold()))

    comment = [Fix({}, "if it does not matter, start the line with #")]
    if text.endswith("?"):
        return
    explains = rf"{_MARK}\b.* (?:{_MEANS}|swapped|reversed|opposite|other way)|^\W+ {_MEANS}"
    unnamed = re.sub(
        rf"{_MARK} ?(?:and|&|,|/) ?{_MARK}", "", text.casefold()
    )  # less the game's name
    defines = re.search(
        rf"\b{_MARK}\b.*\b(?:exact|digit|colou?r|match|place|spot|sits?\b)", unnamed
    )
    if defines or has(rf"{explains}|{IN_PLACE}|{OUT_OF_PLACE}"):
        advice = 'name the marks in two lines such as "black: X" and "white: O"'
        raise InputError(f"cannot tell what this says of the answers; {advice}", fixes=comment)
    is_chat = has(r"you|your|guess\w*|tries|game|puzzle|level|help|app") or len(text.split()) < 3
    has_number = has(rf"(?<![#./])[0-9]{{1,3}}(?![- ]{PEG})")
    narrows = has(_RELATES) or (not is_chat and (has(NARROWS) or has_number))
    is_plainly_one = has(
        rf"divisible|palindrom\w+|(?:even|odd|prime) {PEG}s?|the [0-9] (?!{PEG})\w+"
    )
    if is_plainly_one or (narrows and has(_ABOUT)):
        known = '"secret: ?7??", "contains: 7", "without: 0", "sum: 14" and "repeats: no"'
        cause = f"this seems to be a rule about the secret, and only such as {known} can be used"
        raise InputError(cause, fixes=comment)


def read_legend(text: str) -> dict[str, str] | None:
    """If the line says what marks mean, those that do not mean what they usually do."""
    words = " ".join(text.casefold().split())
    if not re.search(r"plac|posit|spot|bagels", words) or re.search("[0-9]", words):
        return None
    if re.match(r"bagels\W+(?:means )?no", words):
        return {}
    marks, start = {}, 0
    for phrase in re.finditer(rf"({OUT_OF_PLACE})|{IN_PLACE}", words):
        before, start = words[start : phrase.start()], phrase.end()
        named = re.findall(rf"\b{_MARK}\b|[●○⚫⚪⬛⬜]", before) or re.findall(
            rf"(?:^|[\s(])[\"']?([^\s\"']{{1,2}})[\"']? {_MEANS}", before
        )
        others = set(re.findall(r"\w+", before)) - set(named)
        counts = has_a_count(before) and not re.match(rf"\W*{_MARK}", before)
        if len(named) != 1 or counts or others & {*COLOR_NAMES, "no", "not", "nothing"}:
            return None  # a row, such as "green red one in the right place"
        kind, usual = ("white", Tag.NEAR) if phrase[1] else ("black", Tag.EXACT)
        marks[kind] = (
            None if words_of(named[0]) == [usual] else re.sub(r"(?<=\w{3})s$", "", named[0])
        )
    return {kind: mark for kind, mark in marks.items() if mark} if marks else None


def is_heading(text: str, pegs: int) -> bool:
    """The number of a round, a spreadsheet's row of totals, or a name that is also an answer."""
    rounds = "|".join([*TITLE_WORDS, *["guess|turn|clue|hint|attempt"] * (pegs > 2)])
    section = rf"(?:{rounds}) ?#?[0-9]{{1,2}}(?:[-/][0-9]{{1,2}})?[ -/:-@|\t]*"
    others = r"(?:totals?|sum|average|mean)[ -@|\t]*|pico\W+fermi\W+bagels\W*"
    heading = rf"(?i)[ -/:-@|\t]*+(?:{section}|{others})"
    return not text or bool(
        re.fullmatch(rf"(?i)[a-z ]*time\W*{_TIME}", text) or re.fullmatch(heading, text)
    )


def has_a_count(text: str) -> bool:
    return any(word in NUMBER_WORDS for word in re.findall(r"\w+", text.casefold()))


def without_dates(text: str) -> str:
    has_one = re.search(r"\d[-/.:]\d|\d\w{0,2}[ -][A-Za-z]{3}", text)
    return re.sub(_DATE, "", text).strip() if has_one else text
