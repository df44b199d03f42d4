"""Tells the sentences that may bear on the game from titles, questions and chatter."""

import re
from collections.abc import Sequence
from itertools import pairwise

from masterbrain._core.language.language import Role
from masterbrain._read.answers.counts import counts_something_else
from masterbrain._read.answers.labels import PEG_NAMES
from masterbrain._read.answers.parsed import Form
from masterbrain._read.answers.worded import is_a_win, worded_answers
from masterbrain._read.reading import Row
from masterbrain._read.settings import looks_like_a_rule
from masterbrain._read.text.tokens import Token, roles_of

_SUBJECTS = (Role.SYMBOL, Role.COLOR, Role.CODE, Role.SECRET, Role.PLACE)
_LONGEST_SENTENCE = 40  # tokens that are searched for an answer


def may_be_a_clue(words: Sequence[Token], text: str, above: Row | None, pegs: int) -> bool:
    """Whether a sentence is like a row or a rule line, or says more about the rows `above`."""
    if above and above.parsed.is_win:
        return False
    colors = sum(word.has(Role.COLOR_NAME) for word in words)
    is_short = len(words) < pegs + 6
    has_a_pair = re.search(r"[^\W\d]\W+[0-9] [0-9]$", text)  # "rrgby 1 0"
    is_a_row = is_short and (has_a_pair or (colors > 1 and any(x.is_numeral for x in words)))
    is_glued = re.search(
        r"(?i)[0-9]{3}[ab] ?[0-9][bwc]\b|[0-9]{4}[,;\t] ?[0-9]{4}", text
    )  # 51241b0w
    is_won = is_a_win(words) and not any(word.is_unknown for word in words)
    is_lost = above and pegs not in above.parsed.rough
    names_a_row = any(_names_a_row(*pair) for pair in pairwise(words[:-2]))
    if (
        is_a_row
        or is_glued
        or (is_won and is_lost)
        or looks_like_a_rule(text)
        or (above and names_a_row)
    ):
        return True
    for parsed, start, end in worded_answers(words[:_LONGEST_SENTENCE], pegs):
        has_a_guess = any(x.is_unknown or x.is_letter for x in words[:2] if x.start < start)
        if is_short and parsed.form is Form.LABELS and (parsed.fault or has_a_guess):
            return True
        is_named = parsed.form is Form.LABELS and parsed.unplaced is None and not parsed.fault
        is_plain = parsed.counts > 1 or (start, end) == (words[0].start, words[-1].end)
        if above and (is_plain or is_named) and not above.parsed.may_match(parsed):
            return True
        if is_plain and (above.parsed.fault if above else any(x.is_numeral for x in words)):
            return True
    return False


def _names_a_row(word: Token, following: Token) -> bool:
    return word.has(Role.ROW) and following.is_numeral and not following.punct


def may_narrow(sentence: Sequence[Token]) -> bool:
    """Whether a sentence that is no known rule may still say something about the secret."""
    roles = roles_of(sentence)
    has_symbol = any(_is_a_symbol(sentence, at) for at in range(len(sentence)))
    ordinals = sum(token.has(Role.ORDINAL) for token in sentence)
    swaps_marks = Role.SWAPPED in roles and not roles.isdisjoint(
        (*PEG_NAMES, Role.HEDGE, Role.PEGS)
    )
    if Role.RULE in roles or swaps_marks:
        return True
    has_number = any(
        t.is_numeral and not counts_something_else(sentence, at) for at, t in enumerate(sentence)
    )
    if Role.TOTAL in roles and has_number and not roles.isdisjoint(_SUBJECTS):
        return True
    if Role.NARROWS in roles and (
        has_symbol
        or ordinals
        or not roles.isdisjoint(_SUBJECTS)
        or (has_number and len(sentence) < 6)
    ):
        return True
    if ordinals > 1 or any(map(_names_a_place, pairwise(sentence))):
        return True
    is_a_claim = not roles.isdisjoint((*_SUBJECTS, Role.PROSE, Role.NOT, Role.NONE, Role.ORDINAL))
    # In any language, a sentence that ends in its only number may give a digit.
    is_last = len(sentence) > 3 and sentence[-1].is_numeral
    is_last = is_last and not any(t.has(Role.ASIDE) or t.is_numeral for t in sentence[:-1])
    return has_symbol and (is_a_claim or is_last)


def _names_a_place(words: tuple[Token, Token]) -> bool:
    """Whether two words name a position in the code, such as "last digit"."""
    nouns = (Role.SYMBOL, Role.COLOR, Role.PLACE)
    return any(one.has(Role.ORDINAL) and other.has(*nouns) for one, other in (words, words[::-1]))


def _is_a_symbol(sentence: Sequence[Token], at: int) -> bool:
    """Whether the digit or colour at `at` is a symbol of the code, and not a count or a name."""
    token, after = sentence[at], sentence[at + 1 : at + 3]
    if token.number is None or token.has(Role.NONE):
        return token.has(Role.COLOR_NAME) and not token.has(*PEG_NAMES)
    is_article = token.number == 1 and not token.is_numeral
    counted = (Role.SECRET, Role.SYMBOL, Role.COLOR, Role.PLACE, Role.PEGS, Role.OUT_OF)
    is_counting = bool(after) and (
        after[0].has(*counted) or after[0].is_unknown or after[-1].is_numeral
    )
    is_second = at > 1 and (sentence[at - 1].is_numeral or sentence[at - 2].is_numeral)
    is_spare = is_article or is_counting or is_second or counts_something_else(sentence, at)
    return token.number < 10 and not is_spare
