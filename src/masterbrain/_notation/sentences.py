"""Sentences about the secret or the rules, such as "no digit is used twice", as settings."""

import re
from collections.abc import Callable
from typing import TypeAlias

from masterbrain._core.palette import COLOR_NAMES
from masterbrain._core.rule_values import NUMBER_WORDS, read_symbols
from masterbrain._core.rules import Settings
from masterbrain._notation.remarks import NARROWS, PEG
from masterbrain._notation.settings import merge
from masterbrain._notation.vocabulary import NO_CODES

_Meaning: TypeAlias = Callable[[re.Match[str], int], Settings | None]
"""From a match and the number of pegs; None if the words turn out to mean something else."""

_NOT = r"(?:\w+n't|cannot|never|(?:does|do|may|must|can|will|is|are) (?:not|never))"
_IS = r"(?:is|are|was|were|must be)"
_USED = r"(?:(?:is|are|be|may|can) )*(?:(?:used|appears?|occurs?) )?"
_TWICE = rf"{_USED}(?:twice|more than once|repeated|duplicated|repeats?)"
_REPEATS = rf"(?:repeat|repetition|duplicat|double)\w*(?: {PEG}s?)?"
_DIFFERENT = r"(?:different|distinct|unique)"
_ZERO = rf"(?:an? |the {PEG} )?(?:0|zero)\b"
_FIRST = rf"(?:first|leading) {PEG}"
_ONE = rf"(?:(?:an?|the|any|at least one) )?+(?:{PEG} )?(\w+)\b(?![- ]{PEG})"
_ORDINALS = ("last", "first", "second", "third", "fourth", "fifth", "sixth")


def _symbol(word: str) -> str:
    """The word as a symbol, if it cannot be a part of the sentence."""
    word = re.sub("(?<=[0-9o])'?e?s$", "", word)
    if word == "zero" or NUMBER_WORDS.get(word):
        return str(NUMBER_WORDS[word])
    return word if len(word) == 1 or word in COLOR_NAMES else ""


def _listing(key: str) -> _Meaning:
    def meaning(match: re.Match[str], _: int) -> Settings | None:
        names = list(map(_symbol, filter(None, match.groups())))
        return {key: (" ".join(names),)} if all(names) else None

    return meaning


def _pinned(match: re.Match[str], pegs: int) -> Settings | None:
    word = {"begins": "first", "starts": "first", "ends": "last"}.get(match[1], match[1])
    place = _ORDINALS.index(word) - 1
    pattern = [_symbol(match[2]) if peg == place % pegs else "?" for peg in range(pegs)]
    return {"secret": (" ".join(pattern),)} if all(pattern) and place < pegs else None


def _revealed(match: re.Match[str], pegs: int) -> Settings | None:
    code, parts = match[1], re.findall(r"[^\s,\[\]\"'-]+", match[1])
    is_prose = code in NO_CODES or re.fullmatch(NARROWS, code)
    is_word = len(parts) == 1 and len(parts[0]) == pegs and not is_prose
    is_spread = len(parts) == pegs and all(part == "?" or _symbol(part) for part in parts)
    return {"secret": (code,)} if is_spread or is_word or code.isdecimal() else None


def _all_different(match: re.Match[str], pegs: int) -> Settings | None:
    count = match[1] or ""
    is_all = _symbol(count) in (str(pegs), "", "a") and not re.fullmatch(NARROWS, count)
    return {"repeats": False} if is_all else None


def _colors(match: re.Match[str], pegs: int) -> Settings:
    colors = int(_symbol(match[1]) or match[1])
    return {"colors": colors} if colors > pegs else {}  # "a code of four colours"


def _lies(match: re.Match[str], _: int) -> Settings:
    most, is_bound = int(_symbol(match[2])), match[1] in ("at most ", "up to ") or "may" in match[3]
    return {"lies": (0 if is_bound else most, most)}


_SENTENCES: tuple[tuple[str, Settings | _Meaning], ...] = (
    (
        rf"{_NOT} (?:begin|start)s? with {_ZERO}|{_FIRST} (?:{_NOT}(?: be)? {_ZERO}|is non-?zero)"
        rf"|{_ZERO} {_NOT} (?:be |come )?(?:the )?first"
        rf"|(?:no|without|{_NOT} have)(?: a)? leading (?:0|zero)e?s?"
        rf"|leading zeroe?s? {_NOT} allowed",
        {"leading_zero": False},
    ),
    (rf"(?:may|can) (?:begin|start) with {_ZERO}", {"leading_zero": True}),
    (
        rf"(?:no|without|{_NOT} (?:have|contain|allow)(?: any)?) {_REPEATS}|non-?repeating"
        rf"|{_REPEATS} (?:{_NOT}|not) (?:allowed|permitted)|{PEG}s? {_NOT} {_TWICE}"
        rf"|(?:no|none of the) {PEG}s? {_TWICE}"
        rf"|no two {PEG}s are (?:the same|alike|equal|identical)"
        rf"|(?:same )?{PEG} {_NOT} {_TWICE}|{_NOT} (?:use an? {PEG} twice|repeats? an? {PEG})"
        rf"|{PEG}s?(?: (?:in|of) the \w+)? {_IS} (?:all )?{_DIFFERENT}|all {_DIFFERENT}"
        rf"|all (?:the )?{PEG}s differ\b"
        rf"|(?:each|every) {PEG} (?:only )?{_USED}(?:only |just |at most )?{_USED}once(?: only)?",
        {"repeats": False},
    ),
    (rf"(?:(\w+) )??{_DIFFERENT}(?= digit| numbers)", _all_different),
    (rf"(?:may|can) {_TWICE}|{_REPEATS} (?:{_IS} )?(?:allowed|possible)", {"repeats": True}),
    (
        r"(?:(?:(?:sum|total) of (?:\w+ ){0,3}digits|digit sum|digits (?:add|sum)(?: up)?) "
        r"(?:is|was|=|equals|to)|digits total) ([0-9]{1,4})\b",
        lambda match, _: {"sum": int(match[1])},
    ),
    (rf"({'|'.join(_ORDINALS)}) {PEG} {_IS} {_ONE}", _pinned),
    (rf"(begins|starts|ends) (?:with|in) {_ONE}", _pinned),
    (
        rf"(?:{_NOT} (?:contain|include|have|use)|(?:contains|has|there is|there are|with) no|^no)"
        rf" {_ONE}(?: n?or {_ONE})?",
        _listing("without"),
    ),
    (rf"(\w+) {_NOT} (?:in the \w+|used)", _listing("without")),
    (rf"(?:contains|includes|there is|has(?= an? )) {_ONE}(?: and {_ONE})?", _listing("contains")),
    (rf"(\w+) is (?:in the (?:code|secret|number)|one of the {PEG}s)", _listing("contains")),
    (rf"one (?:of the {PEG}s|{PEG}) is {_ONE}", _listing("contains")),
    (
        rf"(?:{PEG}s|each {PEG})(?: (?:are|is|range|go|used))? (?:from |between )?"
        r"(\w) ?(?:-|to|and|through) ?(\w)\b",
        lambda match, _: {"symbols": read_symbols(f"{match[1]}-{match[2]}".upper())},
    ),
    (r"([0-9]{1,2}|six|seven|eight|nine|ten) (?:possible |different )?colou?rs\b", _colors),
    (
        r"(exactly |at most |up to )?(one|two|three|[0-9]) (?:of (?:the|these) )?"
        rf"(?:answer|row|clue|hint|result)s? ({_IS}|may be) (?:false|wrong|a lie|lies)",
        _lies,
    ),
    (
        rf"(?:row|clue)s? [0-9][0-9, and]* {_IS} (?:certainly )?(?:true|right|correct)\b"
        r"|(?<!not )(?:sure (?:of|about) (?:row|clue)s?|trust(?: rows?)?) [0-9][0-9, and]*",
        lambda match, _: {"trust": tuple(map(int, re.findall("[0-9]{1,4}", match[0])))},
    ),
    (
        r"(?:(?:secret|solution|answer)(?: code| number| combination)? ?(?:was|is|[:=]| )"
        r"|(?:code|number|combination|it) (?:was|is)"
        r"|(?:actual|real|hidden|correct) (?:code|number):"
        r"|reveal(?:ed)?|turned out to be|was thinking of)[: ]*(?:actually |turned out to be )?"
        r"(.+?)[.!)]*$",
        _revealed,
    ),
)


def read_sentence(text: str, pegs: int) -> Settings | None:
    """What it says about the game, provided that nothing is left that could narrow the secret."""
    rest, settings = " ".join(text.casefold().split()), dict[str, object]()
    is_question = text.endswith("?") and text.count("?") == 1 and text[-2:-1].isalpha()
    for pattern, meaning in () if is_question else _SENTENCES:
        while match := re.search(rf"\b(?:{pattern})", rest):
            found = meaning if isinstance(meaning, dict) else meaning(match, pegs)
            if found is None:
                break
            merge(settings, found)
            rest = f"{rest[: match.start()]} ; {rest[match.end() :]}"
    has_more = re.search(rf"\b(?:{NARROWS}|or|if|unless)\b|[0-9](?![- ]{PEG})", rest)
    return None if has_more or (text.endswith("?") and "secret" not in settings) else settings
