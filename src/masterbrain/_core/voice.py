"""Answers and codes in the words of the user's own game."""

from collections.abc import Iterable

from masterbrain._core.feedback import Feedback
from masterbrain._core.limits import MAX_PEGS
from masterbrain._core.rule_values import DIGITS
from masterbrain._core.rules import Rules, alphabet_of, scoring_of, spell
from masterbrain._messages.message import Message


def voice_of(rules: Rules) -> str:
    """How the game says an answer: in "pegs", in "bulls" and cows, or as a "lock" does."""
    if rules.voice or set(rules.symbols) != set(DIGITS):
        return rules.voice or "pegs"
    return "lock" if rules.repeats or rules.pegs < 4 else "bulls"


def symbol_kind(rules: Rules) -> str:
    """What its symbols are called: "digits", "letters" or "colours"."""
    from masterbrain._core.language.lexicon import color_named
    from masterbrain._core.palette import are_colors

    if all(symbol in DIGITS for symbol in rules.symbols):
        return "digits"
    is_lettered = all(len(symbol) == 1 and symbol.isalpha() for symbol in rules.symbols)
    is_coloured = are_colors(rules.symbols) or all(map(color_named, rules.symbols))
    return "letters" if is_lettered and not is_coloured else "colours"


def say_repeats(rules: Rules) -> Message:
    return Message("may-repeat" if rules.repeats else "may-not-repeat", symbol_kind(rules))


def say_answer(said: Feedback | None, rules: Rules, instead_of: Feedback | None = None) -> Message:
    """Such as "1 black and 2 white". A count of 0 is said only `instead_of` one that is not."""
    voice, scoring = voice_of(rules), scoring_of(rules)
    if said is None:
        return Message("false-answer")
    if not scoring.counts_pegs:
        return Message("two-numbers", first=said.black, second=said.white)
    blacks, whites = Message("blacks", voice, n=said.black), Message("whites", voice, n=said.white)
    if any(said) and all(map(max, said, instead_of or said)):
        return Message("blacks-and-whites", blacks=blacks, whites=whites)
    if said.black or said.white:
        return blacks if said.black else whites
    return Message("no-pegs" if scoring.has_whites else "no-blacks", voice)


def key_pegs(said: Feedback | None, rules: Rules, marks: str = "●○") -> str:
    """An answer drawn in a black and a white mark, if the game has such pegs."""
    is_drawn = voice_of(rules) == "pegs" and scoring_of(rules).counts_pegs
    if said is None or not is_drawn or max(said) > MAX_PEGS:
        return ""
    return marks[0] * said.black + marks[1] * said.white


def say_clue(said: Feedback, rules: Rules) -> Message:
    """An answer as lock puzzles give it: "One digit is right and in its place"."""
    kind, right = symbol_kind(rules), sum(said)
    if not right:
        return Message("clue-nothing" if rules.whites else "clue-none-in-place", kind)
    if said.black and said.white:
        return Message("clue-mixed", kind, right=right, n=said.black, astray=said.white)
    return Message("clue-in-place" if said.black else "clue-astray", kind, n=right)


def say_code(code: Iterable[int] | str, rules: Rules) -> Message:
    """A code, or its spelling, as it stands in a sentence: names have a space between them."""
    spelled = code if isinstance(code, str) else spell(code, rules)
    return Message("code", pegs=spelled.split(",") if alphabet_of(rules).separator else [spelled])


def say_codes(codes: Iterable[str], rules: Rules) -> Message:
    said = [say_code(code, rules) for code in codes]
    if alphabet_of(rules).separator and said[1:]:
        said = [Message("code-among-others", code=code) for code in said]
    return Message("codes", codes=said)
