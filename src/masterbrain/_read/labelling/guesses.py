"""Finds whatever could be a code, by its shape: the kind of peg, and how many."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from masterbrain._core.language.language import LETTER, Role, fold
from masterbrain._core.limits import MAX_PEGS
from masterbrain._read.answers.labels import is_a_mistyped_name
from masterbrain._read.codes import initials_of
from masterbrain._read.labelling.weights import Traits
from masterbrain._read.text.paste import Paste
from masterbrain._read.text.tokens import Span

_ALONE = rf"(?<!{LETTER})(?<![0-9_])(?:{{}})(?!{LETTER}|[0-9_])"
_BETWEEN_PEGS = re.compile(r"""(?!\.  )[ \t,;|/()\[\]{}"'`*:=>.+-]{0,12}""")
_ANSWER_OR_LABEL = r"(?i)[0-6]([abcsw])(?:[0-6](?!\1)[abcsw])?|[0-9]+(?:\.|st|nd|rd|th)"  # 1A2B
_TWO_WORDS = re.compile(r"[a-z],?\s[a-z]+,?\s$")
_OFTEN = 20
_MOST_MARKS = 8  # marks of an answer that may look like more pegs of its guess
_KINDS = {
    "digits": "[0-9]",
    "emoji": r"[\u25a0-\u27bf\u2b1b-\u2b55\U0001f000-\U0001faff]",
    "capitals": "[A-ZА-Я]",
    "initials": "[A-Z][a-z]?",
    "small initials": "[a-hjkmnoprvwy]",
    "characters": f"(?:{LETTER}|[0-9])",
    "words": f"{LETTER}{{3,}}",
}
_NEVER_SOLID = ("colours", "emoji", "initials", "words")


class Peg(NamedTuple):
    start: int
    end: int
    name: str


class Run(NamedTuple):
    """Adjacent pegs, in one word or all separated alike. A code is a run, or a part of one."""

    kind: str
    pegs: list[Peg]
    separators: list[str]  # empty for a word
    shares_a_peg: bool = False  # its first is the last of a longer run before it


class CodeSpan(NamedTuple):
    """Some pegs of a run, and the `rest` of it. Its `traits` are those of its layout."""

    start: int
    end: int
    pegs: Sequence[Peg]
    rest: Sequence[Peg]
    traits: Traits


class Shape(NamedTuple):
    kind: str
    length: int
    numbered: int  # how many runs start with a row number


def runs_by_kind(paste: Paste, symbols: Sequence[str]) -> dict[str, list[Run]]:
    """The runs of each kind of peg. The stated `symbols`, if any, are a kind of their own."""
    names = sorted({*symbols, *initials_of(tuple(symbols or "?"))}, key=len, reverse=True)
    kinds = {"stated": f"(?i:{'|'.join(map(re.escape, names))})"} if symbols else {}
    # In "1234 2b 1w" nothing but the digits could be pegs.
    if re.search(r"(?<!\b[0-9])[^\s!-@]|[^\s!-@]\w", paste.text):
        kinds |= {"colours": f"{paste.tokenizer.lexicon.color_pattern}|other[0-9]+"} | _KINDS
    return {
        kind: sorted([*_solid_runs(kind, peg, paste), *_separated_runs(kind, peg, paste)])
        for kind, peg in (kinds | {"digits": _KINDS["digits"]}).items()
    }


def _solid_runs(kind: str, peg: str, paste: Paste) -> Iterator[Run]:
    """Finds runs without separators, such as 2451, 24_1 and 2..1."""
    plain = _ALONE.format(f"(?:{peg}|_){{2,}}+") + r"(\.00?\b)?+(?!\.[0-9]{3})"
    dotted = rf"(?<![\w.])(?=\w*\.[\w.])(?!(?:\w\.)+\w(?![\w.]))(?:{peg}|[_.]){{2,}}+(?![\w.])()"
    ending = rf"(?<![\w.])(?:{peg}|_)++\.(?![\w.])()"
    for pattern in () if kind in _NEVER_SOLID else (plain, dotted, ending):
        for match in re.finditer(pattern, paste.text):
            word = match[0].removesuffix(match[1] or "")
            if not _is_prose(word, kind, match.span(), paste) and word.strip("_."):
                yield Run(kind, [Peg(*match.span(), char) for char in word], [])


def _is_prose(word: str, kind: str, span: Span, paste: Paste) -> bool:
    if len(word) > 2 * MAX_PEGS:
        return True
    if kind == "stated" and not word.istitle():
        # On a board of all letters, the words after a guess in capitals are its answer.
        before = paste.text[max(paste.line_start(span[0]), span[0] - 200) : span[0]]
        is_lower = word.islower() and re.search(r"\b[A-Z]{2,} \w\w", before)
        return bool(is_lower) and paste.tokenizer.lexicon.knows(word.strip("."))
    if word[1:].islower() and word.rstrip(".").isalpha():  # a mark, or part of "at least"
        token = paste.token_at.get((span[0], span[0] + len(word.rstrip("."))))
        lead = paste.text[max(paste.line_start(span[0]), span[0] - 80) : span[0]]
        if re.search(r"\w\w.*\b([0-9]|one|two) $", lead) and is_a_mistyped_name(word):
            return True  # as in "1122 1 blak"
        return not (token and token.is_unknown) or _is_in_running_text(span[0], word, paste)
    is_answer = kind == "characters" and re.fullmatch(_ANSWER_OR_LABEL, word)
    is_shouted = word.isalpha() and len(set(word)) > 4 and paste.word_counts[fold(word)] > _OFTEN
    return bool(is_answer) or is_shouted or paste.tokenizer.lexicon.knows(word.strip("."))


def _is_in_running_text(start: int, word: str, paste: Paste) -> bool:
    """Whether a word comes again and again, and here follows two more of a sentence."""
    is_common = paste.word_counts[fold(word.rstrip("."))] > _OFTEN
    return is_common and bool(_TWO_WORDS.search(paste.text, max(start - 30, 0), start))


def _separated_runs(kind: str, peg: str, paste: Paste) -> Iterator[Run]:
    """Finds runs such as 2 4 5 1, [2][4][5][1] and red, blue, blank, red."""
    lexicon, text = paste.tokenizer.lexicon, paste.folded if kind == "colours" else paste.text
    alone = peg if kind == "emoji" else _ALONE.format(peg)
    hole = rf"(?<!\w)_(?!\w)|(?<=[ ,])\.(?=[ ,])|\b(?i:{lexicon.hole_pattern})\b"
    hole += r"|(?<=\b[A-Z] )-(?= [A-Z]\b)"
    runs = [Run(kind, [], [])]
    for match in re.finditer(rf"(?P<hole>{hole})|(?<!#)(?:{alone})", text):
        name, run = paste.text[match.start() : match.end()], runs[-1]
        if match["hole"] and not (kind == "stated" and re.fullmatch(peg, name)):
            name = name if name == "." else "_"
        elif kind == "colours":
            name = re.sub("[ _-]", "", name)
        elif kind == "words" and not _may_be_a_name(match, paste):
            continue
        new = Peg(*match.span(), name)
        separator = paste.text[run.pegs[-1].end : new.start] if run.pegs else "\n"
        if not _BETWEEN_PEGS.fullmatch(separator):
            runs.append(Run(kind, [new], []))
        elif run.separators and _style(separator) != _style(run.separators[0]):
            runs.append(Run(kind, [run.pegs[-1], new], [separator], len(run.pegs) > 2))
        else:
            run.pegs.append(new)
            run.separators.append(separator)
    return (run for run in runs if any(peg.name not in "_." for peg in run.pegs))


def _may_be_a_name(match: re.Match[str], paste: Paste) -> bool:
    """A long word that some language has as a filler is only like one."""
    if not (word := paste.token_at.get(match.span())) or word.has(Role.COLOR_NAME):
        return bool(word)
    is_free = word.is_unknown or (word.roles == {Role.FILLER} and len(word.text) > 5)
    return is_free and not _is_in_running_text(word.start, word.text, paste)


def _style(separator: str) -> str:
    return separator and separator.strip(" ,\t") + " "


def shapes_in(kind: str, runs: Sequence[Run], paste: Paste) -> Iterator[Shape]:
    """The shapes that codes in these runs could have, longest first."""
    cuts = {(len(run.pegs), _MOST_MARKS * bool(run.separators)) for run in runs}
    lengths = {length - cut for length, most in cuts for cut in range(most + 1)}
    spaced = [run for run in runs if run.separators and run.pegs[0].name.isdecimal()]
    for length in sorted(lengths & {*range(1, 2 * MAX_PEGS + 1)}, reverse=True):
        yield Shape(kind, length, 0)
        firsts = [int(run.pegs[0].name) for run in spaced if _may_be_numbered(run, length, paste)]
        steps = {b - a for a, b in pairwise(firsts) if b != firsts[0] or a == b}
        if (steps == {1} and firsts[0] < 2) or (steps == {-1} and len(firsts) > 2):
            yield Shape(kind, length, len(firsts))


def codes_of(shape: Shape, runs: Sequence[Run], paste: Paste) -> Iterator[CodeSpan]:
    """A code for each run that has the shape, or starts with it."""
    length, end = shape.length, 0
    for run in (run for run in runs if len(run.pegs) == length or run.separators[length - 1 :]):
        with_first, without_first = set(run.separators[:length]), set(run.separators[1:length])
        is_numbered = shape.numbered or (len(with_first) > len(without_first) == 1 and length > 2)
        code = code_of(run, bool(is_numbered) and _may_be_numbered(run, length, paste), length)
        code.traits["after one of many row numbers"] = shape.numbered > 4
        if code.start >= end:
            end = code.end
            yield code


def _may_be_numbered(run: Run, length: int, paste: Paste) -> bool:
    start, _, name = run.pegs[0]
    if not (run.separators[length - 1 :] and name in tuple("0123456789")):
        return False
    before = paste.text[paste.line_start(start) : start][-80:]
    return run.separators[0] != "-" and not re.search("[0-9]", before)


def code_of(run: Run, first: int, length: int) -> CodeSpan:
    last = first + length
    pegs, separators = run.pegs[first:last], set(run.separators[first : last - 1])
    names = "".join(peg.name for peg in pegs)
    traits: Traits = {
        run.kind: 1,
        "uneven": (len(separators) > 1 or "." in names) + 2 * (names.find(".") == len(names) - 1),
        "runs on": not separators.isdisjoint(run.separators[last - 1 : last]),
        "shares a peg": run.shares_a_peg and not first,
    }
    return CodeSpan(pegs[0].start, pegs[-1].end, pegs, run.pegs[last:], traits)
