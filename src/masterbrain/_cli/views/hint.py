"""A hint, for people."""

from collections import Counter

from rich.console import Console
from rich.table import Table

from masterbrain._cli.terminal.drawing import answer, bar, console, percent, show_table, table
from masterbrain._cli.views.verdict import show_paragraphs
from masterbrain._core.rules import Rules, in_play
from masterbrain._core.voice import say_codes
from masterbrain._messages.findings import Finding, Paragraph
from masterbrain._messages.message import Message
from masterbrain._operations.readings import how_it_was_read
from masterbrain._read.reading import Reading
from masterbrain._strategy.hint import Hint

_ANSWERS_SHOWN = 10


def show_hint(hint: Hint, reading: Reading, paragraphs: list[Paragraph], more: bool) -> None:
    out, rules = console(), reading.rules
    show_paragraphs(out, paragraphs)
    if not more:
        return
    if hint.guess and not hint.secret:
        rivals = Message("runners-up", codes=say_codes(hint.runners_up, rules))
        lines = [Message("hint-by-method", method=hint.method), *[rivals] * bool(hint.runners_up)]
        show_paragraphs(out, [[*map(Finding, lines)]], has_headline=False)
        show_table(out, (_commonest_answers if hint.sampled else _every_answer)(hint, rules, out))
    show_paragraphs(out, [how_it_was_read(reading, in_play(rules))], has_headline=False)


def _commonest_answers(hint: Hint, rules: Rules, out: Console) -> Table:
    """Shows shares, since counts scaled up from a sample would look more exact than they are."""
    commonest = Counter(hint.split).most_common(_ANSWERS_SHOWN)
    grid = table(Message("heading-answer"), f">{Message('heading-share')}", "")
    for said, count in commonest:
        share = percent(count, hint.remaining)
        grid.add_row(answer(said, rules, out), share, bar(count, commonest[0][1], out, 30))
    return grid


def _every_answer(hint: Hint, rules: Rules, out: Console) -> Table:
    may_lie, largest = hint.left != hint.split, max(hint.split.values())
    headings = [*[Message("heading-true-for")] * may_lie, Message("heading-codes-left")]
    grid = table(Message("heading-answer"), *(f">{each}" for each in headings), "")
    for said, true_for, left in hint.outcomes:
        counts = [str(Message("number", n=n)) for n in [*[true_for] * may_lie, left]]
        grid.add_row(answer(said, rules, out), *counts, bar(true_for, largest, out, 30))
    return grid
