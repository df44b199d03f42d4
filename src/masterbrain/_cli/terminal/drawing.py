"""Pegs, answers and tables for the terminal. Colour only repeats what the text says."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from masterbrain._core.codes import Clue, Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.palette import peg_colors
from masterbrain._core.rules import Rules, alphabet_of, spell
from masterbrain._core.voice import key_pegs, say_answer, say_code

_PIPE_WIDTH = 100


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with status 1


def console() -> Console:
    """A console for standard output that never reads users' text as markup."""
    width = None if sys.stdout.isatty() else _PIPE_WIDTH
    return _Console(markup=False, emoji=False, highlight=False, width=width)


def table(*headings: object) -> Table:
    """A table without borders. A heading that starts with ">" aligns its column right."""
    grid = Table(box=None, pad_edge=False, header_style="bold", show_header=any(headings))
    for heading in map(str, headings):
        justify = "right" if heading.startswith(">") else "left"
        grid.add_column(heading.removeprefix(">"), justify=justify, overflow="fold")  # type: ignore[arg-type]
    return grid


def show_table(out: Console, grid: Table) -> None:
    """Prints the table without the padding at line ends, which gets in the way in a file."""
    for segments in out.render_lines(grid, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        painted = max((span.end for span in line.spans if " on " in str(span.style)), default=0)
        out.print(line[: max(painted, len(line.plain.rstrip()))])


def pegs(code: Code | Iterable[int], rules: Rules, out: Console) -> Text:
    if out.no_color or not out.color_system:
        return Text(str(say_code(code, rules)))
    styles = {i: f"bold {ink} on {fill}" for i, (fill, ink) in enumerate(peg_colors(rules.symbols))}
    gap = "" if rules.pegs > 10 and not alphabet_of(rules).separator else " "
    return Text.assemble(*((f"{gap}{spell([i], rules)}{gap}", styles.get(i, "")) for i in code))


def show_board(
    out: Console, rows: Mapping[int, Clue], rules: Rules, marks: Mapping[int, object] = {}
) -> None:
    """Numbered rows, each answer drawn and in words, with the `marks` beside them."""
    grid = table("", "", "", "")
    for row, (guess, said) in rows.items():
        mark = f"<- {marks[row]}" if row in marks else ""
        grid.add_row(f"{row:>2}", pegs(guess, rules, out), answer(said, rules, out), mark)
    if rows:
        show_table(out, grid)


def answer(said: Feedback | None, rules: Rules, out: Console) -> str:
    """Its key pegs, if the game has them, and its words."""
    drawn = key_pegs(said, rules, "●○" if out.encoding.startswith("utf") else "xo")
    width = max(rules.pegs, len(drawn)) + 1 if key_pegs(Feedback(1, 0), rules) else 0
    return f"{drawn:{width}}{say_answer(said, rules)}" if width else str(say_answer(said, rules))


def bar(part: int, whole: int, out: Console, width: int = 10) -> str:
    block = "█" if out.encoding.startswith("utf") else "#"
    return block * max(bool(part), round(width * part / (whole or 1)))


def percent(part: int, whole: int) -> str:
    """The share as a whole percentage, which is 0% or 100% only if it is exactly so."""
    share = round(100 * part / (whole or 1))
    if share == 0 and part:
        return "<1%"
    return ">99%" if share == 100 and part < whole else f"{share}%"


def show_split(out: Console, parts: Sequence[tuple[Feedback, int]], whole: int) -> None:
    """A bar chart of how many secrets go with each answer."""
    largest = max(count for _, count in parts)
    grid = table("Answer", ">Secrets", ">Share", "")
    for answer, count in parts:
        grid.add_row(str(answer), f"{count:,}", percent(count, whole), bar(count, largest, out, 30))
    show_table(out, grid)
