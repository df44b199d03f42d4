"""An explanation, for people."""

from rich.console import Console

from masterbrain._cli.terminal.drawing import console, show_board
from masterbrain._cli.views.verdict import show_paragraphs, show_wrapped
from masterbrain._messages.findings import Finding
from masterbrain._messages.message import Message
from masterbrain._operations.explanations import Explained
from masterbrain._operations.readings import how_it_was_read
from masterbrain._solve.explanation.result import Explanation, as_shown, paragraphs_of


def show_explained(found: Explained, steps: int | None, more: bool) -> None:
    out, reading = console(), found.reading
    show_board(out, dict(enumerate(reading.clues, 1)), reading.rules)
    before = [*how_it_was_read(reading) * more, *found.caveats]
    show_paragraphs(out, [[*before, *map(Finding, found.key)]], has_headline=False)
    out.print()
    show_explanation(out, found.explanation, steps, "--steps")


def show_explanation(out: Console, explanation: Explanation, steps: int | None, how: str) -> None:
    """`how` is what the user types before a number of steps."""
    shown = as_shown(explanation, steps)
    for place, lines in enumerate(paragraphs_of(shown)):
        if place:
            out.print()
        for line in lines:
            show_wrapped(out, line.text, "bold" if line.is_heading else "", margin=line.margin)
    if steps is None and explanation.conflict and shown.steps != explanation.steps:
        total = len(explanation.conflict.steps) + len(explanation.steps)
        show_wrapped(out, Message("more-steps", how=f"{how} {total}"), "dim")
