"""Reads a text that is one answer and nothing else, as typed at a prompt or given as a value."""

import re
from collections.abc import Mapping
from functools import lru_cache

from masterbrain._core.language.language import Role
from masterbrain._core.language.lexicon import lexicon_for
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.answers.bare import LONGEST_ANSWER, find_bare_answer
from masterbrain._read.answers.counts import stray_counts
from masterbrain._read.answers.parsed import WIN, Form, ParsedAnswer
from masterbrain._read.answers.worded import first_answer, is_a_win
from masterbrain._read.text.tokens import Tokenizer, sentences

MISSING = "missing"  # stands for an empty cell beside a count
_BY_POSITION = r"(?i)(?=.*[🟩🟨🟢🟡gy])[🟩🟨🟢🟡⬛⬜⚫⚪gyxb_.-]+"


def read_answer(text: str, pegs: int, marks: Mapping[str, Role] = {}) -> ParsedAnswer | None:
    """Parses `text` as a bare answer, a worded one or a win. None if it is none of these."""
    if not marks and (usual := re.fullmatch("([0-9]{1,3})b ?([0-9]{1,3})w", text)):
        return ParsedAnswer(Form.LABELS, letter_b=int(usual[1]), near=int(usual[2]))
    return _read(text, pegs, tuple(marks.items())) if len(text) <= LONGEST_ANSWER else None


@lru_cache(maxsize=4096)
def _read(text: str, pegs: int, marks: tuple[tuple[str, Role], ...]) -> ParsedAnswer | None:
    tokenizer = Tokenizer(lexicon_for(text), dict(marks))
    tokens = tokenizer.tokens(text)
    if found := find_bare_answer(text, tokenizer, pegs, lambda _: False):
        counts = list(stray_counts(tokens, pegs))
    elif found := first_answer(tokens, pegs):
        counts = [*stray_counts(tokens, pegs), *(token for token in tokens if token.is_numeral)]
    if found:
        return found.parsed if all(found.start <= t.start < found.end for t in counts) else None
    is_won = any(map(is_a_win, sentences(tokens)))
    return WIN if is_won and not re.search("[0-9]{3}", text) else None


def with_initials(marks: Mapping[str, Role]) -> dict[str, Role]:
    """Adds initials for redefined words: if "black" means white here, then so does "b"."""
    usual = (mark for mark in marks if re.fullmatch("(?i)(?:black|white|bull|cow)s?", mark))
    return {mark[0]: marks[mark] for mark in usual} | dict(marks)


def unparsed(text: str, pegs: int, *, may_name_marks: bool = True) -> ParsedAnswer:
    """A placeholder for a missing or unreadable answer, whose `fault` says what to write."""
    marks = text.replace(" ", "")
    if not marks:
        fault = Message("guess-without-answer")
    elif MISSING in text.split():
        fault = Message("count-missing")
    elif len(marks) == pegs and re.fullmatch(_BY_POSITION, marks):
        fault = Message("marks-by-position")
    else:
        is_marks = may_name_marks and len(text) <= 3 * pegs and not re.search("[0-9]", text)
        fault = Message("unreadable-marks" if is_marks else "unreadable-answer", answer=quote(text))
    return ParsedAnswer(Form.UNPARSED, fault=fault)
