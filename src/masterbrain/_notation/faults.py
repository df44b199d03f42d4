"""A line that is no row of its file may still be meant as a clue. In doubt it is."""

import re
from collections.abc import Iterator

from masterbrain._errors import Fix, InputError, quote
from masterbrain._notation.answers import Form, read_answer, require_answer
from masterbrain._notation.layout import KINDS, Layout
from masterbrain._notation.remarks import has_a_count
from masterbrain._notation.shapes import Grammar, Span, Split, without_link
from masterbrain._notation.vocabulary import FILLER, TITLE_WORDS

_UNREADABLE = 'cannot read this row; write a guess and its answer like "1234 1b 2w"'
OR_COMMENT = (Fix({}, "if it is no clue, start the line with #"),)


def faulty_row(text: str, layout: Layout) -> Split | None:
    """The line as a row whose guess has the wrong length or an unknown symbol."""
    spans = layout.grammar.spans(text, layout.pegs)
    if any(len(span.pegs) == layout.pegs and span.end - span.start == len(text) for span in spans):
        return None  # "pink red red red" lacks its answer, and not a peg
    forms = {split.said.form for split in layout.rows.values()}

    def is_meant(split: Split) -> bool:
        word, said = "".join(split.pegs), split.said
        known = sum(map(layout.grammar.is_peg, split.pegs))
        if known == len(split.pegs) == layout.pegs or len(split.pegs) < min(2, layout.pegs):
            return False
        if said.form is Form.NUMBER and Form.NUMBER not in forms:
            return known == len(split.pegs) > 2 and not split.filler
        if said.form is Form.FALSE:
            return 2 * known >= layout.pegs and not split.filler
        is_alike = said.form in forms and abs(len(split.pegs) - layout.pegs) <= 1
        is_drawn = said.form is Form.KEY_PEGS and said.pegs > 1
        is_odd = 2 * known >= layout.pegs or not word.istitle()  # unlike "Plan B"
        return split.filler <= layout.filler and (said.is_evident or is_alike or is_drawn or is_odd)

    def cost(split: Split) -> float:
        is_half = split.said.form is Form.NUMBER and Form.NUMBER not in forms
        misfit = abs(len(split.pegs) - layout.pegs)
        return split.cost + 3 * is_half + misfit / 4 + bool(split.numbered)

    grammars = [layout.grammar, *(Grammar(kind, layout.grammar.marks) for kind in KINDS)]
    splits = (split for grammar in grammars for split in grammar.splits(text))
    return min(filter(is_meant, splits), key=cost, default=None)


def refuse_a_clue(text: str, layout: Layout, is_above_rows: bool) -> None:
    """A guess whose answer cannot be read, or an answer without a guess."""
    codes = _codes_in(text, layout, is_above_rows)
    try:
        for span in sorted(codes, key=lambda span: abs(len(span.pegs) - layout.pegs)):
            _refuse_a_guess(text, span, layout, is_above_rows)
    except InputError as error:
        raise InputError(error, fixes=OR_COMMENT) from None
    if text.endswith("?"):
        return
    said = read_answer(text, layout.pegs)
    if said and not (is_above_rows and re.fullmatch(r"(?i)\W*bagels\W*", text)):
        raise InputError("this answer has no guess; put one before it", fixes=OR_COMMENT)
    cuts = [word.start() for word in re.finditer(r"\b\w", text)]
    parts = (read_answer(part, layout.pegs) for cut in cuts for part in (text[cut:], text[:cut]))
    has_answer = any(part and part.is_evident and part.unplaced != layout.pegs for part in parts)
    if has_answer or re.search(r"(?i)[0-9] ?[ab][ ,]*[0-9] ?[bwc]\b", text):
        raise InputError(_UNREADABLE, fixes=OR_COMMENT)


def _refuse_a_guess(text: str, span: Span, layout: Layout, is_above_rows: bool) -> None:
    lead, tail = text[: span.start], text[span.end :].strip(" \t\"')]}")
    words = set(re.findall(r"[^\W\d_]{2,}", lead.casefold())) - FILLER - layout.filler
    answer = layout.grammar.answer(text[span.end :], len(span.pegs))
    if words and answer and answer[0].form not in (Form.NUMBER, Form.DASH):
        raise InputError(
            f"cannot read {quote(lead.strip(' ,;|'))} before the guess; "
            "keep one guess and its answer to a line"
        )
    if words and _is_a_name(text, span, words, layout, is_above_rows):
        return
    require_answer(without_link(tail) or (lead if words else ""), layout.pegs)
    raise InputError(_UNREADABLE)


def _is_a_name(text: str, span: Span, words: set[str], layout: Layout, is_above_rows: bool) -> bool:
    """Whether the number is a part of a title, as in "Club night 2024" and "Puzzle 4417"."""
    lead, is_last = text[: span.start], not text[span.end :].strip(" \t\"')]}")
    if is_last and (words <= set(TITLE_WORDS) or lead.lower().endswith(" no. ")):
        return True
    is_year = bool(re.fullmatch(r"(?:19|20)\d\d", text[span.start : span.end]))
    is_short = is_last and not any(span.gaps) and len(lead.split()) < 4 and not has_a_count(lead)
    if any(row.is_reversed for row in layout.rows.values()):
        return is_year and is_above_rows  # the rows too are words and then a code
    return (is_year or is_short) if is_above_rows else (is_year and not has_a_count(text))


def _codes_in(text: str, layout: Layout, is_above_rows: bool) -> Iterator[Span]:
    """Whatever could be a guess of this game, but for a peg too many or too few."""
    used = {peg.casefold() for row in layout.rows.values() for peg in row.pegs}
    used |= set(map(str.casefold, layout.grammar.symbols))
    shortest = max(layout.pegs - 1, min(layout.pegs, 3))
    for grammar in (layout.grammar, Grammar(KINDS[0], {})):
        for span in grammar.spans(text, layout.pegs + 1):
            word, length = "".join(span.pegs), len(span.pegs)
            known = sum(peg.casefold() in used for peg in span.pegs)
            is_alone = length == layout.pegs and text[span.start : span.end] == text
            is_title = is_above_rows and word.istitle()
            # A word of a title may have some of the game's letters.
            has_our_letters = known >= length - (length > 3) and (
                any(span.gaps) or length == layout.pegs
            )
            is_ours = not word.isalpha() or (is_alone and not is_title) or has_our_letters
            if is_ours and "." not in word and length >= shortest:
                yield span
