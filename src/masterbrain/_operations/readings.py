"""What every result says about how its clues were read."""

import re
from collections import Counter
from dataclasses import dataclass

from masterbrain._core.codes import HOLE, symbols_tried
from masterbrain._core.facts import told
from masterbrain._core.palette import with_usual_colors
from masterbrain._core.rule_values import DIGITS
from masterbrain._core.rules import Rules, alphabet_of, describe, describe_board
from masterbrain._messages.findings import Finding, Fix, Paragraph
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._read.reading import Reading, Skipped
from masterbrain._solve.verdict.alternative import would_differ
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import stated_lies

_LINES_NAMED = 10


@dataclass(frozen=True)
class ReadingNotes:
    """What was assumed, which lines were set aside, and how the answers were read."""

    assumed: tuple[Finding, ...]
    skipped: tuple[Skipped, ...]
    read_as: tuple[Message, ...]


def notes_on(reading: Reading) -> ReadingNotes:
    return ReadingNotes(reading.assumed, reading.skipped, reading.notes)


def caveats_on(reading: Reading, diagnosis: Diagnosis | None = None) -> Paragraph:
    """All in the reading that could change a result, or that would change the `diagnosis`."""
    assumed = [each for each in reading.assumed if _matters(each, reading, diagnosis)]
    doubts = [*_odd_symbol(reading), *set_aside(reading, doubtful=True), *remarks_on(reading)]
    return [*map(Finding, doubts), *assumed]


def _odd_symbol(reading: Reading) -> list[Message]:
    """The one symbol that is no usual colour, if it is used just once."""
    symbols, guesses = reading.rules.symbols, [guess for guess, _ in reading.clues]
    counts = Counter(symbols[peg] for guess in guesses for peg in guess if peg != HOLE)
    odd = [name for name in counts if not with_usual_colors((name,))]
    if not (reading.is_board_inferred and len(counts) > 3 and [*map(counts.get, odd)] == [1]):
        return []
    row = next(row for row, guess in enumerate(guesses, 1) if symbols.index(odd[0]) in guess)
    return [Message("may-be-a-typo", row=row, symbol=odd[0])]


def caveats_in_play(reading: Reading) -> Paragraph:
    """A hint or a review allows for the default game's lie."""
    is_unstated = reading.rules.lies[1] and not stated_lies(reading)
    honest = Fix({"lies": (0, 0)}, Message("if-none-is-false"))
    return [Finding(Message("assumed-a-lie"), (honest,))] * bool(is_unstated) + caveats_on(reading)


def _matters(assumption: Finding, reading: Reading, diagnosis: Diagnosis | None) -> bool:
    [(changes, _)] = assumption.fixes
    if "pegs" in changes:
        return False
    if "symbols" in changes and set(reading.rules.symbols) == set(DIGITS):
        # No digit could be added, so the doubt is whether the game has a 0, or in pegs a 9.
        is_in_pegs = reading.rules.voice in ("", "pegs")
        tried = symbols_tried(reading.clues, reading.rules.symbols)
        is_open = diagnosis is None or (diagnosis.count > 1 and is_in_pegs)
        return is_open and not tried >= set("09" if is_in_pegs else "0")
    return diagnosis is None or "whites" in changes or would_differ(diagnosis, **changes)


def how_it_was_read(reading: Reading, rules: Rules | None = None) -> Paragraph:
    """The rules, what is certain, the notation and the lines skipped. `rules` replace its own."""
    is_plain = all(re.fullmatch("[0-9]+b [0-9]+w", row.answer) for row in reading.rows)  # or tapped
    lines = [
        Message("rules", rules=describe(rules) if rules else describe_rules(reading)),
        *tell_facts(reading),
        *[Message("read-as", notes=reading.notes)] * bool(reading.notes and not is_plain),
        *set_aside(reading, doubtful=False),
    ]
    return [*map(Finding, lines)]


def set_aside(reading: Reading, doubtful: bool) -> list[Message]:
    """A sentence for each of the first few lines that were left out, doubtful or harmless."""
    lines = [each.line for each in reading.skipped if each.is_doubtful == doubtful]
    named = [
        Message("doubted-line" if doubtful else "skipped-line", place=line.place)
        for line in lines[:_LINES_NAMED]
    ]
    return named + [Message("more-lines", n=len(lines) - len(named))] * (len(lines) > len(named))


def remarks_on(reading: Reading) -> list[Message]:
    """An unusual encoding, and the rule that each sentence was taken for."""
    decoded = [Message("decoded-as", encoding=reading.encoding)] * (reading.encoding != "utf-8")
    return decoded + [
        Message("sentence-taken", place=each.line.place)
        if each.understood_as.startswith("where")
        else Message("sentence-taken-as", place=each.line.place, rule=quote(each.understood_as))
        for each in reading.sentences
    ]


def describe_rules(reading: Reading) -> Message:
    """The lies are left out unless they were stated."""
    return describe(reading.rules) if stated_lies(reading) else describe_board(reading.rules)


def tell_facts(reading: Reading) -> list[Message]:
    """A sentence for each thing that is certain."""
    facts, trust = reading.facts, sorted(reading.facts.trust)
    secret = alphabet_of(reading.rules).separator.join(peg or "?" for peg in facts.secret)
    lines = [
        trust and Message("given-trust", n=len(trust), rows=trust),
        secret and Message("given-secret", secret=secret),
        facts.contains and Message("given-contains", symbols=facts.contains),
        facts.without and Message("given-without", symbols=facts.without),
        facts.sum is not None and Message("given-sum", sum=facts.sum),
        *map(told, facts.where),
    ]
    return [each for each in lines if each]
