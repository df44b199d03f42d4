"""Clues given as Python values: pairs of a guess and its answer."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeAlias

from masterbrain._core.codes import Clue, CodeLike, split_symbols
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules, checked_rules
from masterbrain._errors import InputError, located, quote, whole_number
from masterbrain._notation.answers import Form, Said
from masterbrain._notation.rows import (
    Row,
    check_row_count,
    read_rows,
    require_answer,
    with_length_of,
)
from masterbrain._notation.text import tidy

AnswerLike: TypeAlias = str | int | Sequence[int] | None
Clues: TypeAlias = Iterable[tuple[CodeLike, AnswerLike]]


def clues_from_values(clues: Clues, rules: Rules | None) -> tuple[Rules, tuple[Clue, ...]]:
    rules = checked_rules(rules)
    if isinstance(clues, str | bytes) or not isinstance(clues, Iterable):
        raise InputError("clues must be (guess, answer) pairs; read_clues() makes them from text")
    pairs = list(islice(clues.items() if isinstance(clues, Mapping) else clues, MAX_ROWS + 1))
    reading = read_rows(*rows_from_pairs(pairs, rules))
    return reading.rules, reading.clues


def rows_from_pairs(pairs: list[Any], rules: Rules) -> tuple[list[Row], Rules]:
    check_row_count(len(pairs))
    guesses = []
    for number, pair in enumerate(pairs, 1):
        with located(f"row {number}"):
            if isinstance(pair, str) or not isinstance(pair, Sequence) or len(pair) != 2:
                raise InputError(f'{quote(pair)} is not a pair such as ("1234", "1b 2w")')
            guesses.append(pair[0] if isinstance(pair[0], str) else split_symbols(pair[0]))
    rules = with_length_of(rules, guesses)
    rows = []
    for number, (guess, (_, answer)) in enumerate(zip(guesses, pairs, strict=True), 1):
        with located(f"row {number}"):
            rows.append(Row(f"row {number}", guess, _said(answer, rules.pegs)))
    return rows, rules


def _said(answer: Any, pegs: int) -> Said:
    if answer is None:
        return Said(Form.FALSE)
    if isinstance(answer, str):
        return require_answer(tidy(answer), pegs)
    if not isinstance(answer, Iterable):
        return Said(Form.NUMBER, unplaced=whole_number(answer, "black"))
    counts = [] if isinstance(answer, Mapping | set) else list(islice(answer, 3))
    if len(counts) != 2:
        raise InputError(f"the answer {quote(answer)} is not a pair (black, white)")
    if counts[1] is None:
        return _said(counts[0], pegs)
    return Said(Form.PAIR, whole_number(counts[0], "black"), whole_number(counts[1], "white"))
