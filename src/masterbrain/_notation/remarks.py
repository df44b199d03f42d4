"""Lines that hold no clue: sentences about the secret or the marks, and mere headings."""

import re
from collections.abc import Callable
from typing import TypeAlias

from masterbrain._core.palette import COLOR_NAMES
from masterbrain._core.rule_values import NUMBER_WORDS, read_symbols
from masterbrain._core.rules import Settings
from masterbrain._errors import Fix, InputError
from masterbrain._notation.answers import words_of
from masterbrain._notation.settings import merge
from masterbrain._notation.vocabulary import IN_PLACE, OUT_OF_PLACE, TITLE_WORDS, Tag

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m|z)?"
_DATE = (
    r"(?i)\b(?:(?:19|20)\d\d[-/.](?:\d\d[-/.]\d\d?|\d[-/.]\d\d)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    rf"|\d\d?[-/.]\d\d[-/.]\d\d|\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}\b(?:,?[ -]\d{{2,4}})?)"
    rf"(?:[ t,]+{_TIME})?\b|^\W*{_TIME}\b"
)

_PEG = r"(?:digit|number|colou?r|symbol|letter|peg|numeral)"
_NOT = r"(?:\w+n't|cannot|never|(?:does|do|may|must|can|will|is|are) (?:not|never))"
_IS = r"(?:is|are|was|were|must be)"
_TWICE = r"(?:twice|more than once|repeated|duplicated|repeats?)"
_USED = r"(?:(?:is|are|be|may|can) )*(?:(?:used|appears?|occurs?) )?"
_REPEATS = rf"(?:repeat|repetition|duplicat|double)\w*(?: {_PEG}s?)?"
_DIFFERENT = r"(?:different|distinct|unique)"
_ONE = rf"(?:(?:an?|the|any|at least one) )?+(?:{_PEG} )?(\w+)\b(?![- ]{_PEG})"
_ORDINALS = ("last", "first", "second", "third", "fourth", "fifth", "sixth")

_Meaning: TypeAlias = Callable[[re.Match[str], int], Settings | None]


def _symbol(word: str) -> str | None:
    """The word as a symbol, if it cannot be a part of the sentence."""
    word = re.sub("(?<=[0-9o])'?e?s$", "", word)
    if word in NUMBER_WORDS and word not in ("no", "none", "nothing", "neither"):
        return str(NUMBER_WORDS[word])
    return word if len(word) == 1 or word in COLOR_NAMES else None


def _listing(key: str) -> _Meaning:
    def meaning(match: re.Match[str], _: int) -> Settings | None:
        names = list(map(_symbol, filter(None, match.groups())))
        return {key: (" ".join(map(str, names)),)} if all(names) else None

    return meaning


def _pinned(place: int, word: str, pegs: int) -> Settings | None:
    pattern = [(_symbol(word) or "") if peg == place % pegs else "?" for peg in range(pegs)]
    return {"secret": (" ".join(pattern),)} if all(pattern) and place < pegs else None


def _revealed(match: re.Match[str], pegs: int) -> Settings | None:
    code = match.string[match.start(1) : match.end(1)]
    parts = re.findall(r"[^\s,\[\]\"'-]+", code)
    is_word = len(parts) == 1 and len(parts[0]) == pegs and not re.fullmatch(_NARROWS, code)
    is_spread = len(parts) == pegs and all(part == "?" or _symbol(part) for part in parts)
    return {"secret": (code,)} if is_spread or is_word or code.isdecimal() else None


# A sentence is understood if these leave nothing of it that could narrow the secret.
_SENTENCES: tuple[tuple[str, Settings | _Meaning], ...] = (
    (
        rf"\b(?:{_NOT} (?:begin|start)s? with|first {_PEG} {_NOT}(?: be)?) (?:an? )?(?:0|zero)\b"
        rf"|\b(?:no|without|{_NOT} have)(?: a)? leading (?:0|zero)e?s?|leading zeroe?s? {_NOT} allowed",
        {"leading_zero": False},
    ),
    (r"\b(?:may|can) (?:begin|start) with (?:an? )?(?:0|zero)\b", {"leading_zero": True}),
    (
        rf"\b(?:no|without|{_NOT} (?:have|contain|allow)(?: any)?) {_REPEATS}|{_REPEATS} (?:{_NOT}|not) (?:allowed|permitted)"
        rf"|\b(?:no|none of the) {_PEG}s? {_USED}{_TWICE}|{_PEG}s? {_NOT} {_USED}{_TWICE}|non-?repeating"
        rf"|{_PEG}s?(?: in the \w+)? {_IS} (?:all )?{_DIFFERENT}|\ball {_DIFFERENT}|no two {_PEG}s are (?:the same|alike|equal)"
        rf"|\b(?:each|every) {_PEG} (?:only )?{_USED}(?:only |just |at most )?(?:{_USED})once(?: only)?",
        {"repeats": False},
    ),
    (
        rf"\b(\w+) {_DIFFERENT} digits",
        lambda match, pegs: {"repeats": False} if _symbol(match[1]) in (str(pegs), None) else None,
    ),
    (
        rf"\b(?:may|can) {_USED}{_TWICE}|{_REPEATS} (?:{_IS} )?(?:allowed|possible)",
        {"repeats": True},
    ),
    (
        r"(?:(?:sum|total) of (?:\w+ ){0,3}digits|digit sum|digits (?:add|sum)(?: up)?) (?:is|was|=|equals|to) ([0-9]+)\b",
        lambda match, _: {"sum": int(match[1])},
    ),
    (
        rf"\b({'|'.join(_ORDINALS)}) {_PEG} {_IS} {_ONE}",
        lambda match, pegs: _pinned(_ORDINALS.index(match[1]) - 1, match[2], pegs),
    ),
    (
        rf"\b(begins|starts|ends) (?:with|in) {_ONE}",
        lambda match, pegs: _pinned(-(match[1] == "ends"), match[2], pegs),
    ),
    (
        rf"\b(?:{_NOT} (?:contain|include|have|use)|(?:contains|has|there is|there are|with) no|^no) {_ONE}(?: n?or {_ONE})?",
        _listing("without"),
    ),
    (rf"\b(\w+) {_NOT} (?:in the \w+|used)", _listing("without")),
    (
        rf"\b(?:contains|includes|there is|has(?= an? )) {_ONE}(?: and {_ONE})?",
        _listing("contains"),
    ),
    (rf"\bone of the {_PEG}s is {_ONE}", _listing("contains")),
    (
        rf"\b(?:{_PEG}s|each {_PEG})(?: (?:are|is|range|go|used))? (?:from |between )?(\w) ?(?:-|to|and|through) ?(\w)\b",
        lambda match, _: {"symbols": read_symbols(f"{match[1]}-{match[2]}".upper())},
    ),
    (
        r"\b([0-9]{1,2}|six|seven|eight|nine|ten) (?:possible |different )?colou?rs\b",
        lambda match, pegs: (
            {"colors": n} if (n := int(_symbol(match[1]) or match[1])) > pegs else {}
        ),
    ),
    (
        rf"\b(exactly |at most |up to )?(one|two|three|[0-9]) (?:of (?:the|these) )?(?:answer|row|clue|hint|result)s? ({_IS}|may be) (?:false|wrong|a lie|lies)",
        lambda match, _: {
            "lies": (
                0
                if match[3] == "may be" or match[1] in ("at most ", "up to ")
                else int(_symbol(match[2]) or 0),
                int(_symbol(match[2]) or 0),
            )
        },
    ),
    (
        rf"\b(?:rows?|clues?) ([0-9][0-9, and]*) {_IS} (?:certainly |definitely )?(?:true|right|correct)\b",
        lambda match, _: {"trust": tuple(map(int, re.findall("[0-9]{1,4}", match[1])))},
    ),
    (
        r"(?:\b(?:secret|solution|answer)(?: code| number| combination)? ?(?:was|is|[:=]| )|\b(?:code|number|combination|it) (?:was|is))[: ]*(?:actually )?(.+?)[.!]*$",
        _revealed,
    ),
)
_NARROWS = (
    r"(?:larg|small|great|bigg|high|low)(?:er|est)|less|more than|even|odd|prime|sum|product|total"
    r"|divisible|multiple|square|palindrom\w+|consecutive|(?:as|de)scending|(?:in|de)creasing|equals?"
    r"|same|different|distinct|unique|twice|once|repeat\w*|duplicat\w*|double|half|adds?|between"
    r"|contains?|includes?|(?:begin|start|end)s?|first|second|third|last|middle|next to|before|after"
    r"|no|not|never|\w+n't|only|zero|plus|minus|times|[<>=]"
)
_ABOUT = rf"{_PEG}s?|code|secret|combination|solution|answer|sum|positions?|it|they"
_MARK = r"(?:black|white|red|bull|cow|fermi|pico|strike|ball|hit|blow)s?"
_MEANS = r"(?:means?|stands? for|indicates?|denotes?|represents?|signifies|shows?|marks|=)"


def read_remark(text: str, pegs: int) -> Settings | None:
    """What a sentence says about the game, if all that it says is understood."""
    rest, settings = " ".join(text.casefold().split()), dict[str, object]()
    for pattern, meaning in _SENTENCES if not text.endswith("?") or "?" in text[:-1] else ():
        while match := re.search(pattern, rest):
            found = meaning if isinstance(meaning, dict) else meaning(match, pegs)
            if found is None:
                break
            merge(settings, found)
            rest = f"{rest[: match.start()]} ; {rest[match.end() :]}"
    has_more = re.search(rf"\b(?:{_NARROWS}|or|if|unless)\b|[0-9](?![- ]{_PEG})", rest)
    return None if has_more else settings


def refuse_a_rule(text: str) -> None:
    """A line that narrows the secret or says what a mark means must not pass for a title."""
    words, comment = text.casefold(), Fix({}, "if it does not matter, start the line with #")
    if text.endswith("?"):
        return
    if re.search(
        rf"\b{_MARK}\b.* (?:{_MEANS}|swapped|reversed|opposite|other way)|^\W+ {_MEANS}|{IN_PLACE}|{OUT_OF_PLACE}",
        words,
    ):
        advice = 'name the marks in two lines such as "black: X" and "white: O"'
        raise InputError(f"cannot tell what this says about the answers; {advice}", fixes=[comment])
    about, narrows = (re.search(rf"(?<!\w)(?:{each})(?!\w)", words) for each in (_ABOUT, _NARROWS))
    names_a_digit = re.search(
        rf"\b(?:{_IS}|has|have)\b.*\b[0-9]\b(?![- ](?:{_PEG}|guess|tr[iy]|attempt|turn|clue|hint|row))|^[0-9] ",
        words,
    )
    is_sentence = len(words.split()) > 2 and not re.search(
        r"\b(?:you|your|guesse?s?|tries)\b", words
    )
    if (
        (about and narrows and is_sentence)
        or (names_a_digit and (about or narrows))
        or re.search(
            r"\b(?:divisible|palindrom|ascending|descending)|\b(?:even|odd|prime) (?:number|digit)",
            words,
        )
    ):
        advice = 'only "secret: ?7??", "contains: 7", "without: 0", "sum: 14" and "repeats: no" can be used'
        raise InputError(
            f"this seems to say something about the secret, but {advice}", fixes=[comment]
        )


def read_legend(text: str) -> dict[str, str] | None:
    """If the line says what marks mean, those that do not mean what they usually do."""
    words = " ".join(text.casefold().split())
    if not re.search(r"plac|posit|spot|bagels", words) or re.search("[0-9]", words):
        return None
    if re.match(r"bagels\W+(?:means )?no", words):
        return {}
    marks, start = {}, 0
    for phrase in re.finditer(rf"({OUT_OF_PLACE})|{IN_PLACE}", words):
        before, start = words[start : phrase.start()], phrase.end()
        named = re.findall(rf"\b{_MARK}\b|[●○⚫⚪⬛⬜]", before) or re.findall(
            rf"(?:^|[\s(])[\"']?([^\s\"']{{1,2}})[\"']? {_MEANS}", before
        )
        if len(named) != 1 or re.search(r"\b(?:no|not|nothing)\b", before):
            return None
        kind, usual = ("white", Tag.NEAR) if phrase[1] else ("black", Tag.EXACT)
        marks[kind] = (
            None if words_of(named[0]) == [usual] else re.sub(r"(?<=\w{3})s$", "", named[0])
        )
    return {kind: mark for kind, mark in marks.items() if mark} if marks else None


def is_heading(text: str, pegs: int) -> bool:
    """The number of a round, a spreadsheet's row of totals, or a name that is also an answer."""
    rounds = "|".join([*TITLE_WORDS, *["guess|turn|clue|hint|attempt"] * (pegs > 2)])
    section = rf"(?:{rounds}) ?#?[0-9]{{1,2}}(?:[-/][0-9]{{1,2}})?\W*"
    heading = rf"(?i)\W*+(?:(?:totals?|sum|average|mean)[\W\d]*|{section}|pico\W+fermi\W+bagels\W*)"
    return not text or bool(re.fullmatch(heading, text))


def has_a_count(text: str) -> bool:
    return any(word in NUMBER_WORDS for word in re.findall(r"\w+", text.casefold()))


def without_dates(text: str) -> str:
    has_one = re.search(r"\d[-/.:]\d|\d\w{0,2}[ -][A-Za-z]{3}", text)
    return re.sub(_DATE, "", text).strip() if has_one else text
