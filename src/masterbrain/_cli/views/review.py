"""Prints a review in words and, on request, its bits and its losses against optimal play."""

from masterbrain._cli.terminal.drawing import answer, console, pegs, show_table, table
from masterbrain._cli.views.verdict import show_paragraphs, show_wrapped
from masterbrain._core.voice import say_code
from masterbrain._messages.findings import Finding
from masterbrain._messages.message import Message
from masterbrain._operations.readings import caveats_in_play, how_it_was_read
from masterbrain._operations.reviews import HEADINGS, Review, cells_of
from masterbrain._play.game import GameState
from masterbrain._read.reading import Reading


def show_review(review: Review, game: GameState, reading: Reading) -> None:
    out, rules = console(), game.rules
    caveats = caveats_in_play(reading)
    show_paragraphs(out, [[Finding(review.outcome), *review.remarks], caveats])
    row, guessed, answered, left, remark = HEADINGS
    grid = table(f">{row}", guessed, answered, f">{left}", remark)
    for move, (guess, said) in zip(review.moves, game.rows, strict=False):
        number, _, _, *rest = cells_of(move, rules)
        grid.add_row(number, pegs(guess, rules, out), answer(said, rules, out), *rest)
    out.print()
    show_table(out, grid)


def show_figures(review: Review, reading: Reading) -> None:
    out = console()
    bits = Message("bits-mean", "lie" * bool(review.rules.lies[1]))
    totals = [Finding(review.totals), Finding(bits)]
    show_paragraphs(out, [how_it_was_read(reading, review.rules), totals], has_headline=False)
    headings = Message("heading-bits"), Message("heading-best-bits"), Message("heading-luck")
    grid = table(*(f">{each}" for each in (HEADINGS[0], *headings)))
    for move in review.moves:
        luck = "" if move.luck is None else f"{round(move.luck, 2) + 0:+.2f}"
        grid.add_row(str(move.move), f"{move.bits:.2f}", f"{move.best_bits:.2f}", luck)
    show_table(out, grid)


def show_losses(review: Review) -> None:
    out, rules = console(), review.rules
    for move in review.moves:
        if move.optimal and move.guesses_lost:
            guess, lost = say_code(move.optimal, rules), move.guesses_lost
            context = "" if rules.repeats else "no-repeats"
            loss = Message(
                "move-lost-at-worst" if rules.lies[1] else "move-lost",
                context,
                row=move.move,
                guess=guess,
                lost=lost,
            )
            show_wrapped(out, loss)
