"""Puzzles and their key as printable HTML that needs no other file and runs no script."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from importlib.resources import files
from itertools import chain
from typing import NamedTuple
from zlib import crc32

from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.language.lexicon import color_named
from masterbrain._core.palette import peg_colors
from masterbrain._core.rules import Rules, scoring_of, spell
from masterbrain._core.voice import say_answer, say_clue
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError
from masterbrain._messages.catalogue import is_complete, spoken
from masterbrain._messages.message import Message
from masterbrain._play.puzzles.instructions import conditions, example, instructions
from masterbrain._play.puzzles.puzzle import Puzzle
from masterbrain._solve.explanation.build import explanation_of
from masterbrain._solve.explanation.limits import objection
from masterbrain._solve.explanation.result import Line, paragraphs_of

_HALF_PAGE_PEGS = 5
_LONGEST_TITLE = 200


class Look(NamedTuple):
    """A setter's choices for a sheet. With `is_worked`, the key shows the reasoning too."""

    title: str | None
    sentences: bool
    is_worked: bool


class Worksheet:
    """Writes the parts of a sheet for some rules, in the language that is being spoken."""

    def __init__(self, rules: Rules, look: Look) -> None:
        self._rules, scoring, has_all_words = rules, scoring_of(rules), is_complete(spoken.get())
        self._title = (look.title or "").strip() or str(Message("sheet-title"))
        if len(self._title) > _LONGEST_TITLE or not "".join(self._title.split()).isprintable():
            raise InputError(Message("sheet-title-limit", most=_LONGEST_TITLE))
        if not (scoring.is_usual or has_all_words):
            raise InputError(Message("sheet-lacks-scoring", scoring=rules.scoring))
        self._has_sentences = look.sentences and has_all_words and scoring.counts_pegs
        self._is_worked = look.is_worked and has_all_words

    def document(self, *sections: str) -> str:
        """A page of `puzzles`, of the `key`, or of both."""
        head = [
            f'<!doctype html>\n<html lang="{spoken.get()}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(self._title)}</title>",
            f"<style>\n{files(__package__).joinpath('worksheet.css').read_text('utf-8')}</style>",
        ]
        return "\n".join([*head, *sections, "</html>\n"])

    def puzzles(self, puzzles: Sequence[Puzzle]) -> str:
        """The pupils' part. It has no seed, as that would give the solutions away."""
        rules = self._rules
        is_wide = rules.pegs * (_letters(rules) + 2) > 3 * _HALF_PAGE_PEGS
        parts = [
            '<section class="puzzles">',
            _header(self._title, puzzles, f'<p class="name">{Message("sheet-name")}</p>'),
            *(f"<p>{sentence}</p>" for sentence in instructions(rules, self._has_sentences)),
            self._example({puzzle.code for puzzle in puzzles}),
            f'<div class="grid{" wide" * is_wide}">',
            *(self._card(number, each) for number, each in enumerate(puzzles, 1)),
            "</div>\n</section>",
        ]
        return "\n".join(parts)

    def key(self, puzzles: Sequence[Puzzle], watch: Watch) -> str:
        has_lies = self._rules.lies[1] > 0
        heads = ["", Message("sheet-solution"), *[Message("sheet-true-clue")] * has_lies]
        heads += [Message("sheet-seed")] * any(puzzle.seed is not None for puzzle in puzzles)
        rows, workings = ["".join(f"<th>{head}</th>" for head in heads)], []
        for number, puzzle in enumerate(puzzles, 1):
            watch.report(Message("working-the-answers"), (number - 1) / len(puzzles))
            lies = "<br>".join(f"{row}. {self._said(truth)}" for row, truth in puzzle.lies)
            name, code = Message("sheet-puzzle", number=number), _code(puzzle.code, self._rules)
            level = f" ({Message('sheet-level', level=puzzle.level)})" if puzzle.level else ""
            cells = [name, code, *[lies or "–"] * has_lies, f"{puzzle.seed}{level}"]
            rows.append("".join(f"<td>{cell}</td>" for cell in cells[: len(heads)]))
            if self._is_worked:
                workings.append(self._worked(number, puzzle, watch))
        header = _header(str(Message("sheet-key-title", title=self._title)), puzzles)
        return "\n".join(
            ['<section class="answers">', header, _table(rows, "key"), *workings, "</section>"]
        )

    def _example(self, hidden: set[Code]) -> str:
        """A guess with a mark under each peg that counts, and what the marks mean."""
        rules = self._rules
        code, (guess, said) = example(rules, hidden)
        drawn = _code(guess, rules, _marks(guess, code, rules.whites))
        clue = f'<span class="whole">{self._said(said)}</span>'
        text = Message("sheet-example", code=_code(code, rules), guess=drawn, clue=clue)
        legend = [f'<i class="black"></i>{Message("sheet-black-means")}']
        legend += [f'<i class="white"></i>{Message("sheet-white-means")}'] * rules.whites
        return f'<div class="example">\n<p>{text}</p>\n<p>{" ".join(legend)}</p>\n</div>'

    def _card(self, number: int, puzzle: Puzzle) -> str:
        rules, level = self._rules, puzzle.level
        grade = f" <small>{Message('sheet-level', level=level)}</small>" if level else ""
        boxes = _pegs(['<span class="peg"></span>'] * rules.pegs, rules)
        liar = f'<p class="name">{Message("sheet-which-lie")}</p>' if rules.lies[1] else ""
        parts = [
            f'<article class="puzzle">\n<h2>{Message("sheet-puzzle", number=number)}{grade}</h2>',
            self._rows(puzzle),
            *(f'<p class="notes">{escape(str(line))}</p>' for line in conditions(puzzle.posed)),
            f'<p class="yours">{Message("sheet-your-code", boxes=boxes)}</p>{liar}',
            "</article>",
        ]
        return "\n".join(parts)

    def _worked(self, number: int, puzzle: Puzzle, watch: Watch) -> str:
        lines = [Line(str(Message("sheet-too-large-to-work")))]
        if not objection(puzzle.problem):
            rules = puzzle.problem.rules
            rules = replace(rules, voice="lock") if self._has_sentences else rules
            paragraphs = paragraphs_of(explanation_of(replace(puzzle.problem, rules=rules), watch))
            lines = [Line(str(Message("sheet-rows-are-clues"))), *chain(*paragraphs)]
        parts = [
            f'<article class="answer">\n<h2>{Message("sheet-puzzle", number=number)}</h2>',
            f'<div class="working">\n{self._rows(puzzle)}\n<div>',
            *map(_line, lines),
            "</div>\n</div>\n</article>",
        ]
        return "\n".join(parts)

    def _rows(self, puzzle: Puzzle) -> str:
        rows = [
            f"<th>{number}.</th> <td>{_code(guess, self._rules)}</td> <td>{self._said(said)}</td>"
            for number, (guess, said) in enumerate(puzzle.posed.clues, 1)
        ]
        return _table(rows, "clues")

    def _said(self, said: Feedback | None) -> str:
        """The marks are drawn and are no text, so that a copy holds each clue only once."""
        rules, marks = self._rules, ""
        if said and scoring_of(rules).counts_pegs:
            marks = '<i class="black"></i>' * said.black + '<i class="white"></i>' * said.white
        words = say_clue(said, rules) if said and self._has_sentences else say_answer(said, rules)
        return f"{marks}{words if said else '?'}"


def _header(title: str, puzzles: Sequence[Puzzle], name: str = "") -> str:
    """Its number follows from the clues, so a key that is printed later has the same."""
    number = crc32(repr([puzzle.clues for puzzle in puzzles]).encode()) % 9000 + 1000
    label = f'<p class="number">{Message("sheet-number", number=number)}</p>'
    return f"<header>\n<h1>{escape(title)}</h1>\n{name}\n{label}\n</header>"


def _marks(guess: Code, code: Code, has_whites: bool) -> list[str]:
    """What each peg of the guess earns under the usual scoring."""
    pairs = list(zip(guess, code, strict=True))
    spare, marks = Counter(theirs for ours, theirs in pairs if ours != theirs), []
    for ours, theirs in pairs:
        is_white = has_whites and ours != theirs and spare[ours] > 0
        spare[ours] -= is_white
        marks.append("black" if ours == theirs else "white" * is_white)
    return marks


def _table(rows: Sequence[str], kind: str) -> str:
    return "\n".join([f'<table class="{kind}">', *(f"<tr>{row}</tr>" for row in rows), "</table>"])


def _line(line: Line) -> str:
    if line.is_heading:
        return f"<p>{escape(line.text)}</p>"
    number = f"<b>{line.number}.</b> " if line.number else ""
    return f'<p class="step" style="--depth:{line.depth}">{number}{escape(line.text)}</p>'


def _code(code: Code, rules: Rules, marks: Sequence[str] = ()) -> str:
    """Only a colour's name is painted: digits and letters are easier to cross out on white."""
    pegs, colors = [], dict(zip(rules.symbols, peg_colors(rules.symbols), strict=True))
    for peg, mark in zip(code, marks or [""] * len(code), strict=True):
        symbol = spell([peg], rules)
        paint = (
            ' style="background:{};color:{}"'.format(*colors[symbol]) if color_named(symbol) else ""
        )
        pegs.append(f'<span class="peg {mark}"{paint}>{escape(symbol)}</span>')
    return _pegs(pegs, rules)


def _pegs(pegs: list[str], rules: Rules) -> str:
    """Names stand apart in the text too, so that a copy of the sheet can be read back."""
    if (letters := _letters(rules)) > 1:
        return f'<span class="code named" style="--letters:{letters}">{" ".join(pegs)}</span>'
    return f'<span class="code">{"".join(pegs)}</span>'


def _letters(rules: Rules) -> int:
    return max(map(len, rules.symbols))
