"""A line that does not read as a clue is a title or a faulty clue. In doubt it is the second."""

import re

from masterbrain._core.rules import Rules, alphabet_of, scoring_of
from masterbrain._errors import Fix, InputError, quote
from masterbrain._notation import lines
from masterbrain._notation.answers import Form, Said, read_answer
from masterbrain._notation.guesses import is_code, symbols_in
from masterbrain._notation.rows import require_answer

_OR_COMMENT = [Fix({}, "or start the line with # if it is no clue")]
_LABELLED = r"(?i)[0-9] ?[ab][ ,]*[0-9] ?[bwc]\b"
_SECTION = r"(?i)\W*(?:round|guess|turn|clue|hint) [0-9]{1,2}\W*"
_YEAR = r"(?:19|20)[0-9][0-9]"


def is_summary(line: str) -> bool:
    """A spreadsheet's row of totals has counts but no guess."""
    return bool(re.fullmatch(r"(?i)\W*+(?:totals?|sum|average|mean)[\W\d]*", line))


def diagnose(line: str, rules: Rules, numbered: bool) -> tuple[str, Said] | None:
    """None for a title; the guess and answer if only the guess is wrong; else an error."""
    if is_summary(line) or (rules.pegs > 2 and re.fullmatch(_SECTION, line)):
        return None
    body = lines.bodies(re.sub(lines.DATE, "", line), rules, numbered)[0]
    cuts = [(head, tail) for head, tail in lines.cuts(body, rules) if symbols_in(head, rules)]
    for head, tail in cuts:
        if is_code(head, rules) and len(head) == rules.pegs:
            raise _bad_answer(tail, rules)
    _refuse_text_before_a_code(body, rules)
    meant = [
        (head, said)
        for head, tail in cuts
        if (said := read_answer(tail, rules.pegs)) and _is_meant_as_a_clue(head, tail, said, rules)
    ]
    if meant:
        guess, said = meant[0]
        if is_code(guess, rules):
            raise _unreadable()
        return guess, said
    if like_codes := [(head, tail) for head, tail in cuts if _is_like_a_code(head, rules)]:
        _, tail = max(like_codes, key=lambda cut: is_code(cut[0], rules))
        raise _bad_answer(tail, rules)
    starts = [said for head, _ in cuts if (said := read_answer(head, rules.pegs))]
    if any(said.form in lines.EVIDENT_FORMS for said in starts):
        raise _unreadable()
    if read_answer(body, rules.pegs) or re.search(_LABELLED, line):
        raise _unreadable()
    return None


def _refuse_text_before_a_code(body: str, rules: Rules) -> None:
    """A name or an "example:" in front may mean that the row is not of this game."""
    for word in re.finditer(r"(?<=\W)\w{3,}", body):
        before, after = body[: word.start()], lines.without_link(body[word.end() :])
        if (
            alphabet_of(rules).separator
            or not re.search(r"\w", before)
            or not _is_like_a_code(word[0], rules)
        ):
            continue
        is_year = re.fullmatch(_YEAR, word[0])
        said = read_answer(after, rules.pegs)
        is_answered = said and not (is_year and said.form in (Form.NUMBER, Form.DASH))
        if is_answered or (not is_year and after and is_code(word[0], rules)):
            raise InputError(
                f"cannot read {quote(before.strip(lines.EDGE))} before the guess; "
                f"keep one guess and its answer to a line",
                fixes=_OR_COMMENT,
            )


def _is_meant_as_a_clue(head: str, tail: str, said: Said, rules: Rules) -> bool:
    if said.form in lines.EVIDENT_FORMS or _is_like_a_code(head, rules):
        return True
    if said.form is Form.KEY_PEGS and (not tail.isascii() or re.fullmatch("(?i)[bw]{2,}", tail)):
        return True
    if said.form is Form.NUMBER and scoring_of(rules).has_whites:
        return False
    length = len(symbols_in(head, rules))
    if head.isalnum():  # "Plan B" and "Week 1-2" are titles
        return head.isdecimal() or (not head.istitle() and abs(length - rules.pegs) <= 1)
    return length == rules.pegs and said.form in (Form.PAIR, Form.KEY_PEGS)


def _is_like_a_code(text: str, rules: Rules) -> bool:
    """Whether the text is a code, but for a slip or the wrong rules."""
    symbols = symbols_in(text, rules)
    if "".join(symbols).isdecimal() and len(symbols) >= min(rules.pegs - 1, 3):
        return True
    known = sum(symbol.casefold() in alphabet_of(rules).index for symbol in symbols)
    is_shouted = text.isupper() and text.isalnum() and len(symbols) == rules.pegs
    return known > max(rules.pegs / 2, len(symbols) - 2) or (is_shouted and known > 0)


def _bad_answer(text: str, rules: Rules) -> InputError:
    try:
        require_answer(text, rules.pegs)
    except InputError as error:
        return InputError(error, fixes=_OR_COMMENT)
    return _unreadable()


def _unreadable() -> InputError:
    return InputError(
        'cannot read this row; write a guess and its answer like "1234 1b 2w"', fixes=_OR_COMMENT
    )
