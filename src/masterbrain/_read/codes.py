"""Parses a written code. If it does not fit the rules, the error suggests rules that it fits."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from masterbrain._core.codes import HOLE, Code, CodeLike, split_symbols
from masterbrain._core.language.lexicon import are_spellings, color_named
from masterbrain._core.limits import MAX_PEGS, MAX_SYMBOLS
from masterbrain._core.palette import drawn_as, padded
from masterbrain._core.rule_values import DIGITS, first_symbols
from masterbrain._core.rules import PRESETS, Rules, Settings, alphabet_of, scoring_of, spell
from masterbrain._errors import AmbiguousError, InputError, LimitError
from masterbrain._messages.findings import Fix
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable, quote

_SEPARATORS = ",;|/-()[]{}\"'`*:=>.+"
LOOKALIKES = {"O": "0", "o": "0", "l": "1", "I": "1"}


def symbols_in(written: CodeLike, rules: Rules) -> list[str]:
    """The symbols and holes of a written code, whether or not the rules know them."""
    if not isinstance(written, str):
        return split_symbols(written)
    parts = _parts(written, rules, rules.symbols)
    if len(parts) != rules.pegs and "." in written:
        dotted = _parts(written, rules, (*rules.symbols, "."))
        return dotted if len(dotted) == rules.pegs else parts
    return parts


def _parts(written: str, rules: Rules, symbols: tuple[str, ...]) -> list[str]:
    parts = [written] if written.isalnum() else _word_pattern(symbols).findall(written)
    if len(parts) != 1 or parts[0].casefold() in alphabet_of(rules).index:
        return parts
    is_name = alphabet_of(rules).separator and _indexes(list(parts[0]), rules) is None
    return parts if is_name else list(parts[0])


@lru_cache(maxsize=16)
def initials_of(symbols: tuple[str, ...]) -> dict[str, list[int]]:
    """For each letter, the colour names that it could stand for. K is black, as in printing."""
    initials: dict[str, list[int]] = {}
    for index, name in enumerate(map(str.casefold, symbols) if min(map(len, symbols)) > 1 else ()):
        for letter in {name[0], "k" if name == "black" else name[0]} if name.isalpha() else ():
            initials.setdefault(letter, []).append(index)
    return initials


@lru_cache(maxsize=1024)
def as_spelled_in(symbols: tuple[str, ...], name: str) -> str:
    """A name in lower case, or else the spelling that the symbols have for that colour."""
    name, known = name.casefold(), [symbol.casefold() for symbol in symbols]
    if name in known or (name.isascii() and len(name) < 3):
        return name
    return next((each for each in known if are_spellings(each, name)), name)


def _indexes(symbols: Sequence[str], rules: Rules) -> Code | None:
    """The symbols' indexes, or None if one is unknown. Full names and initials do not mix."""
    letters = alphabet_of(rules)
    names = [as_spelled_in(rules.symbols, symbol) for symbol in symbols]
    index = letters.index
    if not index.keys() & names:
        index = {letter: found[0] for letter, found in initials_of(rules.symbols).items()}
        index |= drawn_as(rules.symbols)
    code = tuple([HOLE if name in letters.holes else index.get(name, -1) for name in names])
    return None if -1 in code or set(code) <= {HOLE} else code


@lru_cache(maxsize=16)
def _word_pattern(symbols: tuple[str, ...]) -> re.Pattern[str]:
    """Matches one peg. Punctuation separates pegs, unless a symbol is spelled with it."""
    separators = re.escape("".join(mark for mark in _SEPARATORS if mark not in "".join(symbols)))
    return re.compile(rf"[^\s{separators}\ufe0f]+")


def is_code(written: CodeLike, rules: Rules) -> bool:
    symbols = symbols_in(written, rules)
    return len(symbols) == rules.pegs and _indexes(symbols, rules) is not None


def read_guess(written: CodeLike, rules: Rules, others: Iterable[CodeLike] = ()) -> Code:
    """`written` as a code. The `others` in the same file only improve the advice on an error."""
    symbols = symbols_in(written, rules)
    if len(symbols) == rules.pegs and (code := _indexes(symbols, rules)):
        for letter in symbols:
            if len(meant := initials_of(rules.symbols).get(letter.casefold(), ())) > 1:
                names = [rules.symbols[index] for index in meant]
                raise AmbiguousError(Message("unclear-initial", letter=quote(letter), names=names))
        return code
    if len(symbols) > MAX_PEGS and _indexes(symbols, rules):
        raise LimitError(Message("guess-over-the-limit", pegs=len(symbols), most=MAX_PEGS))
    rows = [symbols, *(symbols_in(other, rules) for other in others)]
    if not symbols:
        raise InputError(Message("answer-without-guess"))
    alphabet = alphabet_of(rules)
    known = {*alphabet.index, *alphabet.holes}
    known |= drawn_as(rules.symbols).keys() if min(map(len, symbols)) > 1 else set()
    known |= initials_of(rules.symbols).keys() if max(map(len, symbols)) == 1 else set()
    unknown = [symbol for symbol in symbols if as_spelled_in(rules.symbols, symbol) not in known]
    if unknown:
        cause = Message(
            "peg-not-among-symbols",
            peg=quote(unknown[0]),
            symbols=Message("code", pegs=rules.symbols),
        )
        if close := _symbol_like(unknown[0], rules):
            raise InputError(Message("misspelt-peg", peg=quote(unknown[0]), symbol=close))
    else:
        shown = quote(alphabet.separator.join(symbols))
        # Of two guesses, either may have set the length.
        context = "two" * (sorted(len(row) == rules.pegs for row in rows[1:]) == [False, True])
        cause = Message(
            "guess-of-other-length", context, guess=shown, n=len(symbols), pegs=rules.pegs
        )
    raise InputError(cause, fixes=_fixes(rows, rules))


def _symbol_like(peg: str, rules: Rules) -> str | None:
    """The name that is closest to a peg, the character that looks like it, or its initial."""
    if alphabet_of(rules).separator:
        return next(iter(get_close_matches(peg, rules.symbols, n=1)), None)
    if color_named(peg) and peg[0].casefold() in (index := alphabet_of(rules).index):
        return rules.symbols[index[peg[0].casefold()]]
    alike = (x for x in rules.symbols if LOOKALIKES.get(x, x) == LOOKALIKES.get(peg, peg))
    return next(alike, None)


def guess_meant(pegs: Sequence[str], rules: Rules) -> str | None:
    """The spelling of a refused guess with its typos corrected, if that makes it a code."""
    meant = [peg if _indexes([peg], rules) else _symbol_like(peg, rules) or peg for peg in pegs]
    code = _indexes(meant, rules) if len(meant) == rules.pegs and meant != [*pegs] else None
    return spell(code, rules) if code else None


def read_secret(written: CodeLike, rules: Rules) -> Code:
    """Like `read_guess`, but refuses holes, and repeats where the rules forbid them."""
    code = read_guess(written, rules)
    if HOLE in code:
        raise InputError(Message("secret-with-hole", code=spell(code, rules)))
    if not rules.repeats and len(set(code)) < len(code):
        raise InputError(Message("secret-with-repeat", code=spell(code, rules)))
    return code


def _fixes(rows: list[list[str]], rules: Rules) -> list[Fix]:
    """Suggests changes to the rules under which the refused guess, `rows[0]`, would be valid."""
    length, fixes = len(rows[0]), [Fix({}, Message("correct-the-guess"))]
    if any(len(row) != length for row in rows) or not 0 < length <= MAX_PEGS:
        if 0 < length < rules.pegs and "0" in rules.symbols and "".join(rows[0]).isdigit():
            code = "".join(rows[0]).zfill(rules.pegs)
            return [Fix({}, Message("dropped-leading-zero", code=code))]
        rows = [row for row in rows if len(row) == rules.pegs]
        length = rules.pegs
    symbols = (symbol for row in rows for symbol in row if symbol not in "_.")
    used = list({symbol.casefold(): symbol for symbol in symbols}.values())
    changes: Settings = {} if length == rules.pegs else {"pegs": length}
    if used and not _indexes(used, rules):
        changes["symbols"] = _symbols_for(used, rules)
    if not changes or len(changes.get("symbols", ())) > MAX_SYMBOLS:
        return fixes
    games = [
        Fix({"game": name}, Message("use-game", game=name))
        for name in PRESETS
        if (preset := Rules.preset(name)).whites == scoring_of(rules).has_whites
        and (preset.pegs_from_clues or preset.pegs == length)
        and (preset.repeats or all(len(set(row)) == len(row) for row in rows))
        and _indexes(used, preset)
    ]
    return [*fixes, Fix(changes, Message("fit-the-board")), *games[:2]]


def _symbols_for(used: list[str], rules: Rules) -> tuple[str, ...]:
    """Symbols that include `used`, padded so that the board does not shrink to them."""
    if set(used) <= set(DIGITS):
        return tuple(DIGITS if "0" in used else first_symbols(int(max(used))))
    new = [printable(name[:24]) for name in used if not _indexes([name], rules)]
    if len(new) < len(used):
        return (*rules.symbols, *new)
    return padded(new, len(rules.symbols))
