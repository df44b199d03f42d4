"""One line of free text: its row number, where its guess ends and where its answer starts."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._notation.answers import LONGEST_ANSWER, Form, Said, read_answer
from masterbrain._notation.guesses import is_spelled_right, symbols_in

# Patterns are kept as text, so that start-up compiles none of them.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m|z)?"
DATE = (
    r"(?i)\b(?:(?:(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    rf"|\d\d?[-/.]\d\d[-/.]\d\d|\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}(?:,?[ -]\d{{2,4}})?)"
    rf"(?:[ t,]+{_TIME})?|{_TIME})\b"
)
_ROW_WORD = r"(?:guess|row|turn|try|move|round|attempt|clue|hint|code(?=:)|no\.|nr\.?)(?![a-z])"
_N = r"[0-9]{1,4}(?:/[0-9]{1,2})?"
_BULLET = r"(?i)(?:[-*•>] +)?"
_GUESS_LABEL = rf"(?:{_ROW_WORD} ?[:=]?\s*)?"
_NUMBERING = (
    rf"{_BULLET}(?:"
    rf"(?:{_ROW_WORD} ?#?|#){_N}(?:[.):]+| -|(?=[\s|,;]+\w{{3}}))"  # Turn 3:
    rf"|#{_N}|[gqrt][0-9]{{1,2}}[.): ]"  # #3, Q3.
    rf"|[(\[]{_N}[)\]](?! ?[(\[]\w[)\]])"  # [3], but not the boxed digits [6][8][2]
    r"|[0-9]{1,4}(?:\)|\.(?![0-9]\b)|- (?=\w{3}))"  # 3.
    r"|[0-9]{1,2}(?:st|nd|rd|th)?(?: guess)?:(?![0-9]\b)|[a-z][.)] "  # 3rd guess:, c)
    rf")?[\s|,;]*{_GUESS_LABEL}"
)
_BARE_NUMBER = r"([0-9]{1,4})(?:[\s,;|:]| - )+"
_LINK = (
    r"""(?i)(?:[\s,;:=|/"')\]}>]|-+>|-+(?= +\S)(?! +[-+])|\.{2,} """
    r"|\b(?:gives|gave|gets|got|has|scored?s?|result|feedback|answer|response|hint|clue)\b)*"
)
_GAP = r"""[\s,;:=|/()\[\]{}"'>]+|(?<=\w)(?=[^\w\s])|(?<=[^\w\s])(?=[●○⚫⚪?])"""
EDGE = " \t,;|"
EVIDENT_FORMS = (Form.LABELS, Form.SENTENCE, Form.SIGNS)
"""Answers that cannot be taken for a code or a part of a title."""


class Split(NamedTuple):
    """One way to read a line."""

    guess: str
    pegs: int
    said: Said


def split_comment(line: str) -> tuple[str, str]:
    """`#` and `//` start a comment, but `#1` numbers a row and `#` can head a column."""
    if "#" not in line and "//" not in line:
        return line, ""
    if re.match(r"\s*+(?:#\s*[,;|\t]\s*[^\W\d]|#\s+(?i:guess)\s+\w+\s+\w+\s*$|\|)", line):
        return line, ""
    if re.match(r"\s*+#(?:N/A|[A-Z/0]{3,6}[!?]|#{3,}[,;\t])", line):
        return line, ""  # a spreadsheet's error in the first cell
    numbered = re.match(rf"(?i)\s*+(?:{_ROW_WORD} ?)?#[0-9]{{1,3}}(?:[.):]\s*|\s+)(?=\S)", line)
    start = numbered.end() if numbered else 0
    mark = re.compile(r"(?<!\S)(?:#(?!\s*[|,;\t])|//)|^#").search(line, start)
    return (line[: mark.start()], line[mark.end() :]) if mark else (line, "")


def is_blank(line: str) -> bool:
    """Empty rows, the rules of a drawn table and code fences carry nothing."""
    return bool(re.fullmatch(r"""[-\s,;|"=_*:+~─━═┌┐└┘├┤┬┴┼╭╮╰╯]*|```\w*|sep=.""", line.strip()))


def row_number(line: str) -> int | None:
    """The number at the start of the line, which may or may not be a row number."""
    match = re.match(_BARE_NUMBER, line.strip(EDGE))
    return int(match[1]) if match else None


def bodies(line: str, rules: Rules, numbered: bool) -> list[str]:
    """The line without its row number, in each way that it might have one, likeliest first.

    `numbered` says that the file's lines start with bare row numbers.
    """
    line = line.strip(EDGE)
    if mark := _prefix(_NUMBERING, line):
        # In "(682) Nothing is right" what looks like a row number is the guess.
        rest, digits = line[len(mark) :], sum(map(str.isdecimal, mark))
        whole = line[len(_prefix(_BULLET + _GUESS_LABEL, line)) :]
        return [rest] if digits < 2 else [rest, whole] if digits == 2 else [whole, rest]
    if bare := re.match(_BARE_NUMBER, line):
        rest = line[bare.end() :]
        word = _prefix(r"[^\s,;|:]*", rest)
        is_code = word.isdecimal() or is_spelled_right(symbols_in(word, rules), rules)
        # Before a spaced code, a number is one more peg unless the rows count up.
        if numbered or (is_code and len(word) > len(bare[1]) < min(rules.pegs, 3)):
            return [rest]
    return [line]


def _prefix(pattern: str, text: str) -> str:
    match = re.match(pattern, text)
    return match[0] if match else ""


def without_link(tail: str) -> str:
    """What follows the arrow, colon or word that leads from a guess to its answer."""
    return tail[len(_prefix(_LINK, tail)) :]


def cuts(body: str, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each way to cut the text in two at a gap, and then at its end."""
    # In "1234-1-2" and "1234-1b-2w" the first dash only joins.
    joining_dash = r"-(?=[0-9]+ ?[-a-zA-Z/,])" if scoring_of(rules).has_whites else "-(?=[0-9])"
    for gap in islice(re.finditer(_GAP, body), 2 * MAX_PEGS + 16):
        if gap.start():
            tail = body[gap.start() :]
            yield body[: gap.start()], without_link(tail[len(_prefix(joining_dash, tail)) :])
    yield body, ""


def splits(line: str, rules: Rules, numbered: bool, lengths: range) -> dict[int, Split]:
    """The ways to read the line as known symbols and an answer, by their number of pegs."""
    found: dict[int, Split] = {}
    options = bodies(line, rules, numbered)
    for body in options:
        for head, tail in cuts(body, rules):
            if len(head) < lengths.start or len(tail) > LONGEST_ANSWER:
                continue
            pegs = len(symbols := symbols_in(head, rules))
            if pegs >= lengths.stop:
                break
            is_new_code = pegs in lengths and pegs not in found and is_spelled_right(symbols, rules)
            if is_new_code and (said := read_answer(tail, pegs)):
                found[pegs] = Split(head, pegs, said)
    return found or _answer_first(options[0], rules, lengths)


def _answer_first(body: str, rules: Rules, lengths: range) -> dict[int, Split]:
    for head, tail in cuts(body, rules):
        if len(head) > LONGEST_ANSWER:
            break
        pegs = len(symbols := symbols_in(tail, rules))
        is_code = pegs in lengths and is_spelled_right(symbols, rules)
        if is_code and (said := read_answer(head, pegs)):
            # Drawn pegs and bare numbers are told from the code only if that is one long word.
            is_apart = said.form in (Form.PAIR, Form.KEY_PEGS) and tail.isalnum() and pegs > 2
            if said.form in EVIDENT_FORMS or is_apart:
                return {pegs: Split(tail, pegs, said)}
    return {}


def is_whole(split: Split, rules: Rules) -> bool:
    """Whether the answer has one number for each kind of peg, if it is only numbers."""
    return split.said.form is not (Form.NUMBER if scoring_of(rules).has_whites else Form.PAIR)


def likeliest(found: dict[int, Split], rules: Rules) -> int:
    """The number of pegs under which the line reads best; 0 if it does not read at all."""

    def merit(pegs: int) -> tuple[int, ...]:
        said = found[pegs].said
        counts = (said.exact, said.near, said.letter_b, said.unplaced)
        return (
            sum(count or 0 for count in counts) <= pegs,
            is_whole(found[pegs], rules),
            pegs == rules.pegs,
            said.form is Form.KEY_PEGS,
            -pegs,
        )

    return max(found, key=merit, default=0)
