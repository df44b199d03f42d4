"""Settles, from all the lines of a file, what its pegs look like and how many make a guess."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from masterbrain._core.palette import COLOR_NAMES
from masterbrain._core.rules import Rules, alphabet_of, scoring_of
from masterbrain._errors import AmbiguousError, Fix
from masterbrain._notation import vocabulary
from masterbrain._notation.answers import Form, Said
from masterbrain._notation.guesses import initials_of
from masterbrain._notation.reading import Line
from masterbrain._notation.shapes import Grammar, Split, without_link

_SAMPLE = 40  # lines enough to tell what kind the pegs are
_NO_ROW = 6  # the cost of a line that a layout cannot read

KINDS: tuple[Callable[[str], bool], ...] = (
    lambda word: len(word) == 1 and word in "0123456789",
    lambda word: word.casefold() in COLOR_NAMES,
    lambda word: len(word) == 1 and word > "\u2190" and not word.isalnum(),  # emoji
    lambda word: len(word) == 1 and word.isalnum(),
    lambda word: len(word) > 2 and word.isalpha() and word.casefold() not in vocabulary.NO_CODES,
)


class Layout(NamedTuple):
    """`lines` have their answers joined on, and those that are rows are in `rows`."""

    grammar: Grammar
    lines: list[Line]
    rows: dict[Line, Split]
    pegs: int
    filler: frozenset[str]


def layout_of(
    lines: list[Line], marks: Mapping[str, str], rules: Rules, *, symbols: bool, pegs: bool
) -> Layout:
    """`symbols` and `pegs` say whether those of the rules are stated, or only the usual ones."""
    has_whites = scoring_of(rules).has_whites
    if symbols:
        known = alphabet_of(rules).index | initials_of(rules.symbols)
        grammar = Grammar(lambda word: word.casefold() in known, marks, rules.symbols, has_whites)
        return _under(grammar, lines, rules, pegs)
    best, sample = None, lines[:_SAMPLE]
    for kind in KINDS:
        layout = _under(Grammar(kind, marks, (), has_whites), sample, rules, pegs)
        best = layout if best is None or _merit(layout) > _merit(best) else best
        if 2 * _merit(best) > len(best.lines):
            break
    assert best
    return best if sample == lines else _under(best.grammar, lines, rules, pegs)


def _merit(layout: Layout) -> float:
    """How many different guesses it finds. Those that may be words or counts are worth less."""

    def worth(row: Split) -> float:
        is_word = row.said.form is Form.NUMBER and row.pegs[0].isalpha()
        return 1 / (1 + row.cost + 2 * is_word + 8 * (len(row.pegs) < 3))

    return sum({row.pegs: worth(row) for row in layout.rows.values()}.values())


def _under(grammar: Grammar, lines: list[Line], rules: Rules, is_fixed: bool) -> Layout:
    lines = _with_answers_joined(lines, grammar, rules.pegs)
    options = {line: grammar.splits(line.text) for line in lines}
    filler = _common_words(options, grammar)
    # Among unknown words, a digit or two is far likelier a count than a guess.
    shortest = 1 if is_fixed else 3
    options = {
        line: [s for s in found if not s.filler or (s.filler <= filler and len(s.pegs) >= shortest)]
        for line, found in options.items()
    }
    numbered_rows = _numbered_rows([line for line in lines if options[line]])
    half = Form.NUMBER if grammar.has_whites else Form.PAIR

    def cost(split: Split) -> float:
        return split.cost + 3 * (split.said.form is half) + 2 * (split.said.pegs > len(split.pegs))

    @cache
    def rows(pegs: int, numbered: bool) -> dict[Line, Split]:
        fitting = {
            line: [s for s in found if len(s.pegs) == pegs and s.numbered in (None, numbered)]
            for line, found in options.items()
        }
        return {line: min(found, key=cost) for line, found in fitting.items() if found}

    def total(shape: tuple[int, bool]) -> float:
        pegs, numbered = shape
        is_sure = numbered and (numbered_rows > 2 or rules.pegs_from_clues or pegs == rules.pegs)
        bias = (pegs == rules.pegs) / 4 + is_sure / 8 - (pegs < 3) / 2
        return sum(cost(split) - _NO_ROW - bias for split in rows(*shape).values())

    lengths = {len(split.pegs) for found in options.values() for split in found}
    choices = [rules.pegs] if is_fixed or not lengths else sorted(lengths, reverse=True)
    best, *others = sorted(product(choices, {False, numbered_rows > 1}), key=total)
    found = rows(*best)
    for other in others[:1]:
        is_tied = total(other) == total(best) and rows(*other).keys() == found.keys()
        if found and is_tied and other[0] != best[0] and other[1] != best[1]:
            line = min(found)
            one, two = (" ".join(rows(*shape)[line].pegs) for shape in (best, other))
            fixes = [Fix({"pegs": best[0]}), Fix({"pegs": other[0]})]
            raise AmbiguousError(f"{line.place}: the guess may be {one} or {two}", fixes=fixes)
    for line, split in found.items():
        if split.said.form is half is Form.NUMBER:
            # "1 2 3 1 0" is a short guess, not the guess 1231 with a lone 0.
            shorter = (s for s in options[line] if s.pegs == split.pegs[:-1])
            found[line] = next((s for s in shorter if s.said.form is Form.PAIR), split)
    return Layout(grammar, lines, found, best[0], filler)


def _numbered_rows(lines: list[Line]) -> int:
    """How many start with a number, provided that those count up from 0 or 1."""
    starts = (re.match(r"\D*([0-9]{1,4})\b", line.text) for line in lines)
    numbers = [int(start[1]) for start in starts if start]
    counts_up = numbers[:1] <= [1] and all(b == a + 1 for a, b in pairwise(numbers))
    return len(numbers) if counts_up else 0


def _common_words(options: Mapping[Line, list[Split]], grammar: Grammar) -> frozenset[str]:
    """Rows of one game share a shape, so a word that stands in nearly all of them says nothing."""
    rows = [
        found for found in options.values() if any(s.said.form is not Form.NUMBER for s in found)
    ]
    rows = rows or list(filter(None, options.values()))
    seen = Counter(word for found in rows for word in {w for s in found for w in s.filler})
    common = {word for word, count in seen.items() if 3 * count >= 2 * len(rows)}
    if len(options) < 3:  # too few to tell a word from a second guess
        text = " ".join(line.text for line in options)
        common -= {word for word in common if word.upper() in text and grammar.is_code_word(word)}
    return frozenset(common - vocabulary.NEVER_FILLER)


def _with_answers_joined(lines: list[Line], grammar: Grammar, pegs: int) -> list[Line]:
    """An answer may stand on the line below its guess, or on two: black, then white."""
    words = Counter(word for line in lines for word in set(re.findall(r"\w+", line.text.lower())))

    def answer_in(line: Line, above: Line, length: int) -> Said | None:
        said, filler = grammar.answer(line.text, length) or (None, ())
        if not said or said.pegs > 2 * length:
            return None
        rare = [word for word in filler if words[word] < 3]
        # A win may repeat its guess. Any other code makes the line a row or a secret.
        repeated = above.text if said.is_win else ""
        has_a_code = any(code not in repeated for code in re.findall("[0-9]{3,}", line.text))
        if has_a_code or any(grammar.is_code_word(w) and w.title() not in line.text for w in rare):
            return None
        is_whole = wanted == 2 and any(
            len(s.pegs) >= min(pegs, 3) and s.said.form is not Form.FALSE
            for s in grammar.splits(above.text)
        )
        if not is_whole:
            return said
        # It takes a plain answer to recast a line that is a whole row already.
        is_weak = rare or said.form is Form.NUMBER or grammar.bare_guess(line.text, pegs)
        is_a_row = any(len(s.pegs) > 2 and not s.filler for s in grammar.splits(line.text))
        is_a_title = rare and said.form is Form.KEY_PEGS  # "Plan B"
        return None if is_a_row or is_a_title or (is_weak and length != pegs) else said

    joined: list[Line] = []
    waiting = wanted = 0  # the length of a guess that waits, and how many lines it may still take
    for line in lines:
        said = answer_in(line, joined[-1], waiting) if wanted else None
        if said and (wanted == 2 or said.form in (Form.LABELS, Form.SENTENCE)):
            link = f" -> {line.text.strip()}" if wanted == 2 else f", {without_link(line.text)}"
            joined[-1] = replace(joined[-1], text=joined[-1].text.rstrip(" ?") + link)
            wanted -= 1
        else:
            joined.append(line)
            waiting = grammar.bare_guess(line.text, min(pegs, 3))
            wanted = 2 * bool(waiting)
    return joined
