"""One line of free text: where its guess ends and its answer starts, or that it is a title."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.rules import Rules
from masterbrain._notation.answers import Form, Said, read_answer
from masterbrain._notation.guesses import is_spelled_right, symbols_in

_ROW_WORD = r"(?:guess|row|turn|try|move|round|attempt|clue|hint|no\.?|nr\.?)"
_NUMBERING = re.compile(
    rf"(?:[-*•>] +)?(?:{_ROW_WORD} ?#?[0-9]{{1,4}}(?:[.):]+| -| (?=\w{{3}}))|{_ROW_WORD} ?[:=]?"
    r"|#[0-9]{1,4}[.):]?|[(\[][0-9]{1,4}[)\]]|[0-9]{1,4}(?:\)|\.(?![0-9]\b))"
    r"|[0-9]{1,2}(?:st|nd|rd|th)?(?: guess)?:(?![0-9]\b)|[a-z][.)] )?\s*",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"([0-9]{1,4})[\s,;|:]+")
_LINK = re.compile(
    r"(?:[\s,;:=|/]|-+>|>|-+(?= +\S)(?! +[-+])|\.{2,} "
    r"|\b(?:gives|gave|gets|got|scored?s?|result|feedback|answer|response)\b)*",
    re.IGNORECASE,
)
_GAP = re.compile(r"""[\s,;:=|/()\[\]{}"'>]+|(?<=\w)(?=[^\w\s])|(?<=[^\w\s])(?=[●○⚫⚪?])""")
_DATE = re.compile(
    r"\b(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)"
    r"(?:[ T,]+\d\d?:\d\d(?::\d\d)?)?|\b\d\d:\d\d\b"
)
_EDGE = " \t,;|"
_LONGEST_ROW = 1500
_EVIDENT_FORMS = (Form.LABELS, Form.SENTENCE, Form.SIGNS)


class Split(NamedTuple):
    guess: str
    said: Said


def without_comment(line: str) -> str:
    """`#` and `//` start a comment, but `#1` numbers a row and `#` can head a column."""
    if re.match(r"\s*(?:#\s*[,;|\t]\s*[^\W\d]|#\s+(?i:guess)\s+\w+\s+\w+\s*$|\|)", line):
        return line
    numbered = re.match(rf"(?i)\s*(?:{_ROW_WORD} ?)?#[0-9]{{1,2}}(?:[.):]\s*|\s+)(?=\S)", line)
    start = numbered.end() if numbered else 0
    return line[:start] + re.split(r"(?:^|(?<=\s))(?:#(?!\s*[|,;\t])|//)", line[start:])[0]


def is_blank(line: str) -> bool:
    """Empty rows, the rules of a drawn table and code fences carry nothing."""
    return bool(re.fullmatch(r"""[-\s,;|"=_*:+~─━═┌┐└┘├┤┬┴┼╭╮╰╯]*|```\w*|sep=.""", line))


def row_number(line: str) -> int | None:
    """The number at the start of the line, which may or may not be a row number."""
    match = _BARE_NUMBER.match(line.strip(_EDGE))
    return int(match[1]) if match else None


def _bodies(line: str, rules: Rules, numbered: bool) -> list[str]:
    """The line without its row number, in each way that it might have one."""
    line = line.strip(_EDGE)
    marked = _NUMBERING.match(line)
    bodies = [line[marked.end() :], line] if marked and marked.end() else [line]
    if bare := _BARE_NUMBER.match(line):
        rest = line[bare.end() :]
        # Before a spaced code, a number is one more peg unless the rows count up.
        first_word = re.split(r"[\s,;|:]", rest)[0]
        if numbered or (len(first_word) > max(1, len(bare[1])) and not first_word.isspace()):
            if numbered or len(symbols_in(first_word, rules)) > 1 or rules._separator:
                bodies.append(rest)
    return bodies


def _cuts(body: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text in two at a gap, and then at its end."""
    for gap in list(_GAP.finditer(body))[: 2 * MAX_PEGS + 16]:
        if gap.start():
            tail = body[gap.start() :]
            link = _LINK.match(tail)
            yield body[: gap.start()], tail[link.end() if link else 0 :]
    yield body, ""


def _answer(tail: str, pegs: int, rules: Rules) -> Said | None:
    # In "1234-1-2" and "1234-1b-2w" the first dash only joins.
    if re.match(r"-[0-9]+ ?[-a-zA-Z/,]" if rules.whites else "-[0-9]", tail):
        tail = tail[1:]
    return read_answer(tail, pegs)


def splits(line: str, rules: Rules, numbered: bool) -> dict[int, Split]:
    """The ways to read the line as a guess in known symbols and an answer, by number of pegs."""
    found: dict[int, Split] = {}
    if len(line) > _LONGEST_ROW:
        return found
    bodies = _bodies(line, rules, numbered)
    for body in bodies:
        for head, tail in _cuts(body):
            symbols = symbols_in(head, rules)
            if is_spelled_right(symbols, rules) and (said := _answer(tail, len(symbols), rules)):
                found.setdefault(len(symbols), Split(head, said))
    if rules.pegs in found or (found and rules._pegs_are_open):
        return found
    for head, tail in _cuts(bodies[0]):  # the answer may come first
        symbols = symbols_in(tail, rules)
        if is_spelled_right(symbols, rules) and (said := read_answer(head, len(symbols))):
            if said.form in _EVIDENT_FORMS or (said.form is Form.PAIR and tail.isalnum()):
                found.setdefault(len(symbols), Split(tail, said))
    return found


def likeliest(found: dict[int, Split], rules: Rules) -> int:
    """The number of pegs under which the line reads best; 0 if it does not read at all."""

    def merit(pegs: int) -> tuple[bool, bool, int]:
        said = found[pegs].said
        is_whole = (said.form is Form.NUMBER) != rules.whites or said.form is Form.LABELS
        counts = (said.exact, said.near, said.letter_b, said.unplaced)
        return sum(count or 0 for count in counts) <= pegs, is_whole, -pegs

    return max(found, key=merit, default=0)


def faulty_split(line: str, rules: Rules, numbered: bool) -> tuple[str, str] | None:
    """The guess and answer that a line which does not read was meant to have; None for a title."""
    line = _DATE.sub("", line[:_LONGEST_ROW])
    body = _bodies(line, rules, numbered)[-1]
    cuts = [(head, tail) for head, tail in _cuts(body) if symbols_in(head, rules)]
    answers = [_answer(tail, rules.pegs, rules) for _, tail in cuts]
    for (head, tail), said in zip(cuts, answers, strict=True):
        if said and (said.form in _EVIDENT_FORMS or _is_like_a_code(head, rules)):
            if said.form is not Form.NUMBER or not rules.whites:
                return head, tail
    for head, tail in cuts:
        symbols = symbols_in(head, rules)
        if len(symbols) == rules.pegs and is_spelled_right(symbols, rules):
            return head, tail
    for (head, tail), said in zip(cuts, answers, strict=True):
        is_drawn = said and said.form is not Form.NUMBER and re.search("[●○⚫⚪]|[0-9]", tail)
        if is_drawn or _is_like_a_code(head, rules):
            return head, tail
    if read_answer(body, rules.pegs) or re.search(r"(?i)\b[0-9] ?[ab][ ,]*[0-9] ?[bwc]\b", body):
        return body, ""
    for word in re.finditer(r"\w+", body):
        rest = body[word.end() :]
        if _is_like_a_code(word[0], rules) and re.match(r"(?i)\W*(?:[0-9?]|[bw]+\b)", rest):
            return word[0], rest
    return None


def _is_like_a_code(text: str, rules: Rules) -> bool:
    """Whether the text is a code, but for a slip or the wrong rules."""
    symbols = symbols_in(text, rules)
    if "".join(symbols).isdecimal() and len(symbols) >= min(rules.pegs - 1, 3):
        return True
    known = sum(symbol.casefold() in rules._index for symbol in symbols)
    is_shouted = text.isupper() and text.isalnum() and len(symbols) == rules.pegs
    return known > max(rules.pegs / 2, len(symbols) - 2) or (is_shouted and known > 0)
