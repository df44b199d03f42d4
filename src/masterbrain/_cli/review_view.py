"""A review, for people."""

from typing import Any

from masterbrain._cli.board import console, pegs, show_table, table
from masterbrain._game.game import Game


def show_review(report: dict[str, Any], game: Game) -> None:
    out = console()
    out.print(f"Rules: {game.rules}\n")
    grid = table(
        ">Move",
        "Guess",
        "Answer",
        ">Before",
        ">After",
        "Best",
        ">Bits",
        ">Best's",
        ">Skill",
        ">Luck",
        ">Lost",
    )
    for move, row in zip(report["moves"], game.rows, strict=False):
        about = "" if move["counts_are_exact"] else "~"
        grid.add_row(
            str(move["move"]),
            pegs(row.guess, game.rules, out),
            move["feedback"],
            about + _short(move["before"]),
            about + _short(move["after"]),
            move["best"],
            f"{move['bits']:.2f}",
            f"{move['best_bits']:.2f}",
            f"{move['skill']:.0%}",
            "" if move["luck"] is None else f"{move['luck']:+.2f}",
            "" if move["guesses_lost"] is None else f"{move['guesses_lost']:.2g}",
        )
    show_table(out, grid)
    out.print(f"\nSkill {report['skill']:.0%}, luck {report['luck']:+.2f} bits.", style="bold")
    if any(move["sampled"] for move in report["moves"]):
        out.print("The board is large, so the best guesses and the bits come from samples.")
    if report["secret"]:
        out.print(f"The secret is {report['secret']}.")
    for lie in report["lies"]:
        truth = f" and should have said {lie['truth']}" if lie["truth"] else ""
        at = lie["pinned_at"]
        when = f"It could first be pinned down at move {at}" if at else "The rows never proved it"
        out.print(f"Row {lie['row']} is false{truth}. {when}.")
    if report["conflict"]:
        out.print(f"The review stops at move {len(report['moves'])}. {report['conflict']}")
    elif game.rules.lies[1] and not report["lies"]:
        out.print(
            "Every answer was true." if report["secret"] else "No one row is certainly false yet."
        )


def _short(count: int) -> str:
    return f"{count:,}" if count < 10**7 else f"{count:.1e}"
