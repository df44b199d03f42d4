"""Rows that have been found in a file, and how they become clues."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from masterbrain._core.codes import Clue, CodeLike
from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_PEGS, MAX_ROWS
from masterbrain._core.rules import Rules, amended, scoring_of
from masterbrain._errors import InputError, LimitError, located, quote
from masterbrain._notation.answers import Said, read_answer
from masterbrain._notation.dialect import Dialect
from masterbrain._notation.guesses import read_guess, symbols_in


class Row(NamedTuple):
    """A guess and its answer as written, with the place to name in an error."""

    place: str
    guess: CodeLike
    said: Said


class Reading(NamedTuple):
    """Clues, the rules that they were read under, and notes on how they were read."""

    rules: Rules
    clues: tuple[Clue, ...]
    notes: tuple[str, ...] = ()


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise LimitError(f"there are more than {MAX_ROWS} rows, which is the limit")


def require_answer(text: str, pegs: int) -> Said:
    if said := read_answer(text, pegs):
        return said
    if not text.strip():
        raise InputError('the guess has no answer; add one, such as "0b 0w" for no pegs')
    raise InputError(f'cannot read the answer {quote(text)}; write it like "1b 2w"')


def read_feedback(text: str, rules: Rules) -> Feedback | None:
    """One answer on its own."""
    said = require_answer(text, rules.pegs)
    return Dialect([said], rules).feedback(said)


def with_usual_length(rules: Rules, lengths: Iterable[int]) -> Rules:
    """Rules whose pegs are as many as most guesses have, if the preset leaves that open."""
    if not rules.pegs_from_clues:
        return rules
    votes = Counter(length for length in lengths if length)
    # On a tie take the longer: spreadsheets drop leading zeros and never add them.
    pegs = max(votes, key=lambda length: (votes[length], length), default=rules.pegs)
    return amended(rules, pegs=min(pegs, MAX_PEGS))


def with_length_of(rules: Rules, guesses: Iterable[CodeLike]) -> Rules:
    return with_usual_length(rules, (len(symbols_in(guess, rules)) for guess in guesses))


def read_rows(rows: list[Row], rules: Rules, notes: Iterable[str] = ()) -> Reading:
    dialect = Dialect((row.said for row in rows), rules)
    # Lone counts point to a black-only game, which advice on a wrong guess should then name.
    has_lone_counts = scoring_of(rules).has_whites and any(row.said.unplaced for row in rows)
    advised = amended(rules, whites=False) if has_lone_counts else rules
    clues = []
    for row in rows:
        with located(row.place):
            guess = read_guess(row.guess, advised, (other.guess for other in rows))
            clues.append(Clue(guess, dialect.feedback(row.said)))
    return Reading(rules, tuple(clues), (*dialect.describe(), *notes))
