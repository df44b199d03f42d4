"""Turns rows into a `Reading`, and infers the board (pegs and symbols) if none is stated."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

from masterbrain._core.codes import Clue
from masterbrain._core.language.language import Role
from masterbrain._core.language.lexicon import color_named
from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.palette import COLOR_NAMES, padded, with_usual_colors
from masterbrain._core.rule_values import DIGITS, first_symbols
from masterbrain._core.rules import RULES, Rules, Settings, amended, rules_from, spell
from masterbrain._errors import InputError, located
from masterbrain._messages.findings import Finding, Fix
from masterbrain._messages.message import Message
from masterbrain._read.answers.dialect import Dialect, require_well_formed
from masterbrain._read.answers.parsed import Form
from masterbrain._read.codes import LOOKALIKES, as_spelled_in, guess_meant, read_guess
from masterbrain._read.draft import Draft, DraftError, DraftRow, with_draft
from masterbrain._read.facts import facts_from, symbols_named
from masterbrain._read.reading import Reading, Row, states_a_board

_CLOSE = 0.75  # how alike a word and a colour are, if the word is a typo for it
_USUAL_COLORS = 6
_IN_DIGITS = ("bulls", "lock")
_UNNAMED = "other[0-9]+"  # clue files may name a colour so


def rules_stated(stated: Settings) -> Rules:
    names = [*RULES, "game"] if stated.get("game") != "auto" else RULES
    return rules_from({name: value for name, value in stated.items() if name in names})


def read_rows(rows: Sequence[Row], rules: Rules, stated: Settings, lenient: bool) -> Reading:
    """Converts the rows to clues under `rules`. With `lenient`, ill-formed answers pass."""
    if rules.pegs_from_clues:
        rules = amended(rules, pegs=_usual_length(rows, rules.pegs))
    answers = [row.parsed for row in rows]
    dialect = Dialect(answers, rules)
    # Lone counts point to a black-only game, which advice on a wrong guess should then name.
    is_lone = rules.scoring == "standard" and any(parsed.unplaced for parsed in answers)
    advised = replace(rules, whites=False) if is_lone else rules
    clues, drafted, errors = [], [], list[InputError]()
    for row in rows:
        guess = answer = feedback = None
        with _collecting(errors, row):
            # Only the first error gets advice, which takes a look at all the other guesses.
            guess = read_guess(row.guess, advised, () if errors else (each.guess for each in rows))
        spelled = spell(guess, rules) if guess else None
        fault, meant = (None, None) if guess else (errors[-1].cause, guess_meant(row.guess, rules))
        with _collecting(errors, row):
            answer = str((feedback := dialect.feedback(row.parsed)) or "?")
        drafted.append(DraftRow(row, spelled, answer, fault, meant))
        if guess:
            clues.append(Clue(guess, feedback))
    if errors:
        # If most guesses are refused, it is the rules that are wrong, and a draft is no help.
        is_helpful = 2 * len(clues) >= len(rows)
        raise with_draft(errors[0], Draft(rules, drafted)) if is_helpful else errors[0]
    for row, clue in zip(rows, [] if lenient else clues, strict=False):
        with located(row.place):
            require_well_formed(clue.feedback, rules)
    wins = tuple(" ".join(row.guess) for row in rows if row.parsed.is_win)
    facts = facts_from(stated | {"secret": stated.get("secret", ()) + wins}, rules, len(rows))
    return Reading(rules, tuple(clues), facts, stated, tuple(rows), tuple(dialect.describe()))


@contextmanager
def _collecting(errors: list[InputError], row: Row) -> Iterator[None]:
    try:
        with located(row.place):
            yield
    except InputError as error:
        errors.append(error)


def read_on_any_board(
    rows: Sequence[Row], stated: Settings, cues: frozenset[Role], lenient: bool
) -> Reading:
    """Reads the rows on the stated board, else on the default one or one inferred from them."""
    reading = _on_a_board(rows, stated, cues, lenient)
    return replace(reading, rules=replace(reading.rules, voice=_voice_in(rows, cues)))


def _on_a_board(
    rows: Sequence[Row], stated: Settings, cues: frozenset[Role], lenient: bool
) -> Reading:
    pegs_written = (peg for row in rows for peg in _filled(row))
    if "colors" in stated and all(_category(peg) == "digit" for peg in pegs_written):
        stated = {"symbols": symbols_for_colors(rows, stated)} | stated
    stated = _in_colors(rows, stated)
    rules, is_auto = rules_stated(stated), stated.get("game") == "auto"
    if states_a_board(stated) or not rows:
        lengths = {len(row.guess) for row in rows}
        is_other = len(lengths) == 1 and lengths != {rules.pegs} and "game" not in stated
        if "pegs" in stated or not (is_auto or (lenient and is_other)):
            return read_rows(rows, rules, stated, lenient)
        pegs = _usual_length(rows, rules.pegs)  # symbols alone say nothing of the length
        reading = read_rows(rows, rules_stated({"pegs": pegs, "lies": 0} | stated), stated, lenient)
        return replace(
            reading, assumed=(_assuming_pegs(pegs),) * bool(rows), is_board_inferred=True
        )
    inferred = partial(_from_the_clues, rows, stated, cues, lenient)
    is_in_digits = _voice_in(rows, cues) in _IN_DIGITS
    # Masterbrain's own rows may be counted in bulls and cows, where no guess would repeat a digit.
    is_masterbrain = not lenient and Role.BULLS in cues and _has_repeats(rows)
    if is_auto or not rules.leading_zero or (is_in_digits and not is_masterbrain):
        return inferred()
    try:
        usual = read_rows(rows, rules, stated, lenient)
    except InputError as error:
        if lenient:
            return inferred()
        inferred()  # if that fails too, its draft is the better one
        auto = Fix({"game": "auto"}, Message("to-infer-the-board"))
        refusal = error.first if isinstance(error, DraftError) else error
        refusal.fixes = (*(fix for fix in error.fixes if not fix.changes), auto)
        raise refusal from None
    is_untried = not any(rules.symbols[-1] in row.guess for row in rows)
    assumed = (_assuming_symbols(Message("assumed-masterbrain", "untried" * is_untried)),)
    return replace(usual, cues=cues, assumed=assumed)


def _in_colors(rows: Sequence[Row], stated: Settings) -> Settings:
    """On a stated board of 1 to n, guesses that are all in colours make it one of n colours."""
    numbers = rules_stated(stated).symbols
    if not states_a_board(stated) or numbers != tuple(DIGITS[1:][: len(numbers)]):
        return stated
    used, n = tuple(_symbols_used(rows, stated)), len(numbers)
    is_in_colors = used and with_usual_colors(used)
    return stated | {"colors": n, "symbols": padded(used, n)[:n]} if is_in_colors else stated


def symbols_for_colors(rows: Sequence[Row], stated: Settings) -> Sequence[str]:
    """As many symbols as the stated number of colours: the game's own names, or else digits."""
    colors, used = stated["colors"], _symbols_used(rows, stated)
    named = Rules(symbols=stated["symbols"]).symbols if "symbols" in stated else used
    standard = first_symbols(colors)
    is_standard = any(set(each) <= {*DIGITS, *standard} for each in (used, named))
    return standard if is_standard else padded(named, colors)[:colors]


def _from_the_clues(
    rows: Sequence[Row], stated: Settings, cues: frozenset[Role], lenient: bool
) -> Reading:
    """Reads the rows on a board inferred from them, and lists each assumption in `assumed`."""
    pegs = stated.get("pegs") or _usual_length(rows, 4)
    board: Settings = {"pegs": pegs, "lies": 0} | stated
    assumed = [] if "pegs" in stated else [_assuming_pegs(pegs)]
    if not stated.keys() & {"whites", "scoring"} and _is_black_only(rows):
        board["whites"] = False
        fix = Fix({"whites": True}, Message("count-whites"))
        assumed.append(Finding(Message("assumed-black-only"), (fix,)))
    used = _symbols_used([row for row in rows if len(row.guess) == pegs], stated)
    fewest = 0 if board.get("repeats", True) else pegs
    if set(used) <= set(DIGITS):
        is_pegs = board.get("whites", True) and board.get("leading_zero", True) and fewest <= 8
        is_pegs = is_pegs and pegs >= 4 and _voice_in(rows, cues) not in _IN_DIGITS
        board["symbols"] = DIGITS[1:9] if is_pegs and not {"0", "9"} & set(used) else DIGITS
        words = Message("assumed-digits", first=board["symbols"][0], last=board["symbols"][-1])
    else:
        # Whoever gives the code and asks about one answer has no use for further colours.
        wanted = stated.get("colors") or max(2 if Role.SECRET in cues else _USUAL_COLORS, fewest)
        board["symbols"] = padded(used, wanted)
        is_padded = len(board["symbols"]) > len(used)
        words = Message(
            "assumed-more-colours" if is_padded else "assumed-colours", n=max(wanted, len(used))
        )
    assumed.append(_assuming_symbols(words))
    has_repeats = _has_repeats(rows) or any(map(_repeats, symbols_named(stated)))
    may_be_distinct = not has_repeats and pegs <= len(board["symbols"])
    if "repeats" not in stated and Role.BULLS in cues and may_be_distinct:
        board["repeats"] = False
        fix = Fix({"repeats": True}, Message("if-one-may-repeat"))
        assumed.append(Finding(Message("assumed-no-repeats"), (fix,)))
    reading = read_rows(rows, rules_stated(board), stated, lenient)
    return replace(reading, cues=cues, assumed=tuple(assumed), is_board_inferred=True)


def _has_repeats(rows: Sequence[Row]) -> bool:
    return any(_repeats(_filled(row)) for row in rows)


def _repeats(pegs: Sequence[str]) -> bool:
    return len(pegs) > len(set(pegs))


def _assuming_symbols(text: Message) -> Finding:
    return Finding(text, (Fix({"symbols": None}, Message("choose-symbols")),))


def _assuming_pegs(pegs: int) -> Finding:
    return Finding(Message("assumed-pegs", n=pegs), (Fix({"pegs": None}, Message("choose-pegs")),))


def _usual_length(rows: Sequence[Row], default: int) -> int:
    sound = [row for row in rows if not row.is_malformed] or rows
    votes = Counter(len(row.guess) for row in sound if row.guess)
    # On a tie take the longer: spreadsheets drop leading zeros and never add them.
    return min(max(votes, key=lambda length: (votes[length], length), default=default), MAX_PEGS)


def _voice_in(rows: Sequence[Row], cues: frozenset[Role]) -> str:
    """The game whose words the answers use, as for `voice_of`; empty if they do not show it."""
    if Role.BULLS in cues:
        return "bulls"
    if Role.PEGS in cues:
        return "pegs"
    return "lock" if any(row.parsed.form is Form.SENTENCE for row in rows) else ""


def _is_black_only(rows: Sequence[Row]) -> bool:
    """Whether the answers suggest a game without white pegs."""
    every = [row.parsed for row in rows]
    answers = [parsed for parsed in every if parsed.pegs and not parsed.fault]
    if any(parsed.fault for parsed in every) and len(answers) < 3:
        return False
    if all(parsed.unplaced and parsed.form is not Form.DASH for parsed in answers):
        return bool(answers)
    # A lock's "right and well placed" also says that no other digit is right, and 2B may be white.
    is_open = any(parsed.lacks_near for parsed in every)
    has_zero = any(0 in (parsed.exact, parsed.letter_b) and parsed.counts == 1 for parsed in every)
    return (has_zero or len(answers) == len(rows) > 2) and all(
        parsed.counts == 1 and parsed.near is None and (parsed.form is Form.LABELS or is_open)
        for parsed in answers
    )


def _symbols_used(rows: Sequence[Row], stated: Settings) -> list[str]:
    """The symbols of the guesses in order of first use, less those that look like typos."""
    sound = [row for row in rows if not row.is_malformed]
    categories = Counter(frozenset(map(_category, _filled(row))) for row in sound)
    usual = next((each for each, n in categories.items() if 2 * n > len(sound)), frozenset())
    others = {peg for row in rows for peg in _filled(row) if peg not in DIGITS}
    used: dict[str, str] = {}
    if others <= LOOKALIKES.keys() and len(categories) > 1:
        usual = frozenset(["digit"])  # the letters are misread digits
        used = {LOOKALIKES[peg]: LOOKALIKES[peg] for peg in others}
    colors = [peg.lower() for peg in others if _category(peg) == "colour"]
    if 2 * len(colors) > len(others) or usual == {"colour"}:  # a typo may be for one not yet seen
        colors = [*COLOR_NAMES]
    for row in rows:
        for peg in _filled(row):
            if _category(peg) == "word" and get_close_matches(peg.lower(), colors, 1, _CLOSE):
                continue
            is_trusted = not (row.is_malformed and categories) or _category(peg) == "colour"
            is_alike = _category(peg) in usual or {_category(peg), *usual} == {"word", "colour"}
            if is_trusted and (len(usual) != 1 or is_alike):
                used.setdefault(
                    as_spelled_in(tuple(used), peg), peg.lower() if len(peg) > 2 else peg
                )
    categories_used = set(map(_category, used))
    for name in (name for names in symbols_named(stated) for name in names):
        if _category(name) in categories_used:
            is_upper = "".join(used.values()).isupper()
            used.setdefault(as_spelled_in(tuple(used), name), name.upper() if is_upper else name)
    unnamed = {peg for row in rows for peg in row.guess if re.fullmatch(_UNNAMED, peg)}
    return [*used.values(), *sorted(unnamed)]


def _filled(row: Row) -> list[str]:
    """The pegs of a guess, less holes and colours without a name."""
    return [peg for peg in row.guess if not re.fullmatch(f"[_.]|{_UNNAMED}", peg)]


def _category(peg: str) -> str:
    if len(peg) > 2 or (len(peg) > 1 and not peg.istitle()):
        return "colour" if color_named(peg) else "word"
    return "digit" if peg in DIGITS else "letter" if peg.isalpha() else "sign"
