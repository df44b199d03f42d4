"""Turns written rows into clues, and takes the board from them where nobody stated one."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

from masterbrain._core.codes import Clue
from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.palette import COLOR_NAMES
from masterbrain._core.rule_values import DIGITS, first_symbols
from masterbrain._core.rules import RULES, Rules, Settings, amended, rules_from
from masterbrain._errors import (
    Finding,
    Fix,
    InputError,
    MasterbrainError,
    listed,
    located,
    parts_of,
    plural,
    quote,
)
from masterbrain._notation.answers import Form
from masterbrain._notation.conditions import facts_from, symbols_named
from masterbrain._notation.dialect import Dialect, require_well_formed
from masterbrain._notation.guesses import read_guess
from masterbrain._notation.reading import Reading, Row, states_a_board

_USUAL_COLORS = 6
_BULLS = (
    r"(?im)(?:\b|_|num)(?:bulls?|cows?|strikes?|fermi|pico|bagels)\b|스트라이크"
    r"|\d ?[as][ ,]*\d ?b\b|\db ?\dc\b|\ba\W+b\W*$"  # 1A2B, 1S2B, 1B2C, and columns A and B
)


def rules_stated(stated: Settings) -> Rules:
    return rules_from(
        {k: v for k, v in stated.items() if k in RULES or (k == "game" and v != "auto")}
    )


def read_rows(rows: Sequence[Row], rules: Rules, stated: Settings, lenient: bool) -> Reading:
    """The rows under these rules. With `lenient`, an answer need not be well formed."""
    if rules.pegs_from_clues:
        rules = amended(rules, pegs=_usual_length(rows, rules.pegs))
    answers = tuple(row.said for row in rows)
    dialect, clues = Dialect(answers, rules), []
    # Lone counts point to a black-only game, which advice on a wrong guess should then name.
    is_lone = rules.scoring == "standard" and any(said.unplaced for said in answers)
    advised = replace(rules, whites=False) if is_lone else rules
    for row in rows:
        with located(row.place):
            guess = read_guess(row.guess, advised, (other.guess for other in rows))
            said = dialect.feedback(row.said)
            clues.append(Clue(guess, said if lenient else require_well_formed(said, rules)))
    wins = tuple(" ".join(row.guess) for row in rows if row.said.is_win)
    facts = facts_from(stated | {"secret": stated.get("secret", ()) + wins}, rules, len(rows))
    places, notes = tuple(row.place for row in rows), tuple(dialect.describe())
    return Reading(rules, tuple(clues), facts, stated, answers, places, notes)


def read_on_any_board(rows: Sequence[Row], stated: Settings, text: str, lenient: bool) -> Reading:
    """`text` is the file, whose words tell a game of digits from one of pegs."""
    if "colors" in stated and all(_kind(peg) == "digit" for row in rows for peg in _filled(row)):
        stated = {"symbols": first_symbols(stated["colors"])} | stated
    rules, is_auto = rules_stated(stated), stated.get("game") == "auto"
    if states_a_board(stated) or not rows:
        lengths = {len(row.guess) for row in rows}
        is_other = len(lengths) == 1 and lengths != {rules.pegs} and "game" not in stated
        if "pegs" in stated or not (is_auto or (lenient and is_other)):
            return read_rows(rows, rules, stated, lenient)
        pegs = _usual_length(rows, rules.pegs)  # symbols alone say nothing of the length
        reading = read_rows(rows, rules_stated({"pegs": pegs, "lies": 0} | stated), stated, lenient)
        return replace(reading, assumed=(_assuming_pegs(pegs),) * bool(rows))
    inferred = partial(_from_the_clues, rows, stated, text, lenient)
    if is_auto:
        return inferred()
    try:
        usual = read_rows(rows, rules, stated, lenient)
    except InputError as error:
        if lenient:
            return inferred()
        cause, place, fixes = parts_of(error)
        fixes = tuple(fix for fix in fixes if fix.changes.keys() <= {"whites"})
        with suppress(MasterbrainError):
            inferred()
            auto = Fix({"game": "auto"}, "to take the board from the clues")
            fixes = (*(fix for fix in fixes if not fix.changes), auto)
        with located(place):
            raise type(error)(cause, fixes=fixes) from None
    is_likelier = lenient and (_is_in_digits(rows, text) or not rules.leading_zero)
    assumed = (_assuming("The symbols are 1 to 7, as in Masterbrain.", symbols=None),)
    return replace(usual, words=text, assumed=assumed, likelier=inferred() if is_likelier else None)


def _from_the_clues(rows: Sequence[Row], stated: Settings, text: str, lenient: bool) -> Reading:
    pegs = stated.get("pegs") or _usual_length(rows, 4)
    board: Settings = {"pegs": pegs, "lies": 0} | stated
    assumed = [] if "pegs" in stated else [_assuming_pegs(pegs)]
    if not stated.keys() & {"whites", "scoring"} and _is_black_only(rows):
        board["whites"] = False
        assumed.append(_assuming("Each answer counts only the right places.", whites=True))
    used = _symbols_used([row for row in rows if len(row.guess) == pegs], stated)
    fewest = 0 if board.get("repeats", True) else pegs
    if set(used) <= set(DIGITS):
        is_pegs = board.get("whites", True) and board.get("leading_zero", True) and fewest <= 8
        is_pegs = is_pegs and pegs >= 4 and not _is_in_digits(rows, text)
        board["symbols"] = DIGITS[1:9] if is_pegs and not {"0", "9"} & set(used) else DIGITS
        words = "The digits are {} to {}.".format(board["symbols"][0], board["symbols"][-1])
    else:
        wanted = stated.get("colors") or max(_USUAL_COLORS, fewest)
        others = [f"other{n + 1}" for n in range(wanted - len(used))]
        board["symbols"] = [*used, *others]
        more = f", and {len(others)} that no guess used ({listed(others)})" if others else ""
        words = f"The colours are the {len(used)} in the guesses{more}."
    assumed.append(_assuming(words, symbols=None))
    has_twins = any(len(pegs) > len(set(pegs)) for pegs in map(_filled, rows))
    has_twins |= any(len(pegs) > len(set(pegs)) for pegs in symbols_named(stated))
    if (
        "repeats" not in stated
        and not has_twins
        and re.search(_BULLS, text)
        and pegs <= len(board["symbols"])
    ):
        board["repeats"] = False
        fix = Fix({"repeats": True}, "if one may be")
        assumed.append(Finding("No symbol is in the secret twice.", (fix,)))
    reading = read_rows(rows, rules_stated(board), stated, lenient)
    return replace(reading, words=text, assumed=tuple(assumed))


def _assuming(text: str, **change: object) -> Finding:
    return Finding(text, (Fix(change),))


def _assuming_pegs(pegs: int) -> Finding:
    return _assuming(f"A code has {plural(pegs, 'peg')}, like the guesses.", pegs=None)


def _usual_length(rows: Sequence[Row], default: int) -> int:
    votes = Counter(len(row.guess) for row in rows if row.guess)
    # On a tie take the longer: spreadsheets drop leading zeros and never add them.
    return min(max(votes, key=lambda length: (votes[length], length), default=default), MAX_PEGS)


def _is_in_digits(rows: Sequence[Row], text: str) -> bool:
    """Whether the answers are those of Bulls and Cows, Bagels or a lock, and not pegs."""
    has_sentences = any(row.said.form is Form.SENTENCE for row in rows)
    has_sentences |= bool(
        re.search(r"(?i)\b(?:digits?|numbers?|nothing) (?:is|are) (?:right|correct)", text)
    )
    is_lock = has_sentences and not re.search(r"(?i)black|white|\bred\b|\bpegs?\b|colou?r", text)
    return is_lock or bool(re.search(_BULLS, text))


def _is_black_only(rows: Sequence[Row]) -> bool:
    answers = [row.said for row in rows if row.said.pegs]
    if all(said.unplaced and said.form is not Form.DASH for said in answers):
        return bool(answers)
    # A lock's "right and well placed" also says that no other digit is right, and 2B may be white.
    is_open = any(row.said.lacks_near for row in rows)
    has_zero = any(
        0 in (row.said.exact, row.said.letter_b) and row.said.counts == 1 for row in rows
    )
    return (has_zero or len(answers) == len(rows) > 2) and all(
        said.counts == 1 and said.near is None and (said.form is Form.LABELS or is_open)
        for said in answers
    )


def _symbols_used(rows: Sequence[Row], stated: Settings) -> list[str]:
    """In the order of their first use. A symbol that is unlike the rest is taken for a slip."""
    kinds = Counter(frozenset(map(_kind, _filled(row))) for row in rows)
    usual = next((kind for kind, count in kinds.items() if 2 * count > len(rows)), None)
    used: dict[str, str] = {}
    for row in rows:
        for peg in _filled(row):
            kind = _kind(peg)
            close = get_close_matches(peg.lower(), COLOR_NAMES, 1, 0.75) if kind == "word" else []
            is_new_name = usual and {kind, *usual} == {"word", "colour"} and not close
            if usual and len(usual) == 1 and kind not in usual and not is_new_name:
                advice = f"did you mean {close[0]}?" if close else "correct it"
                cause = f"{quote(peg)} is unlike the symbols of the other guesses"
                raise InputError(f"{row.place}: {cause}; {advice}")
            used.setdefault(peg.casefold(), peg.lower() if len(peg) > 1 else peg)
    kinds_used = set(map(_kind, used))
    for name in (name for names in symbols_named(stated) for name in names):
        if _kind(name) in kinds_used:
            used.setdefault(
                name.casefold(), name.upper() if "".join(used.values()).isupper() else name
            )
    return list(used.values())


def _filled(row: Row) -> list[str]:
    return [peg for peg in row.guess if not re.fullmatch(r"[_.]|other[0-9]+", peg)]


def _kind(peg: str) -> str:
    if len(peg) > 1:
        return "colour" if peg.casefold() in COLOR_NAMES else "word"
    return "digit" if peg in DIGITS else "letter" if peg.isalpha() else "sign"
