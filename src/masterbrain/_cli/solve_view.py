"""The report of `solve`, for people."""

from collections import defaultdict
from typing import Any

from rich.console import Console

from masterbrain._cli.board import answer_text, bar, console, pegs, percent, show_table, table
from masterbrain._core.rules import describe_lies
from masterbrain._deduction.advice import rows_named, secrets_fit
from masterbrain._errors import plural
from masterbrain._notation.rows import Reading

_CORRECTIONS_SHOWN = 4


def show_solution(report: dict[str, Any], reading: Reading) -> None:
    out = console()
    out.print(f"Rules: {reading.rules}")
    if reading.clues:
        out.print(f"Read {plural(len(reading.clues), 'row')}: {'; '.join(reading.notes)}")
    if report["warning"]:
        out.print()
        out.print(report["warning"], style="bold")
    out.print()
    if report["count"]:
        lies = describe_lies(reading.rules.lies)
        out.print(f"{secrets_fit(report['count'])} with {lies}.", style="bold")
    else:
        out.print(report["advice"], style="bold")
    shown = report["nearest"] or report
    if report["nearest"]:
        out.print(f"With that, {secrets_fit(shown['count'])}:")
    for section in (_board, _secrets, _positions):
        section(out, shown, reading)
    if report.get("sample"):
        out.print()
        out.print("A uniform random sample", style="bold")
        out.print(" ".join(report["sample"]))


def _board(out: Console, report: dict[str, Any], reading: Reading) -> None:
    if not reading.clues:
        return
    suspects = {suspect["row"]: suspect for suspect in report["suspects"]}
    extra = (">False for", ">Share", "", "Should have said") if suspects else ()
    grid = table(">Row", "Guess", "Answer", *extra)
    for row, (guess, feedback) in enumerate(reading.clues, 1):
        cells: list[str] = []
        if suspect := suspects.get(row):
            part, whole = suspect["count"], report["count"]
            cells = [f"{part:,}", percent(part, whole), bar(part, whole, out)]
            cells.append(_corrections(suspect["corrections"]))
        grid.add_row(str(row), pegs(guess, reading.rules, out), answer_text(feedback), *cells)
    out.print()
    show_table(out, grid)


def _corrections(corrections: list[dict[str, Any]]) -> str:
    if len(corrections) == 1:
        return str(corrections[0]["feedback"])
    shown = [f"{each['feedback']} ({each['count']:,})" for each in corrections[:_CORRECTIONS_SHOWN]]
    hidden = len(corrections) - len(shown)
    return ", ".join([*shown, f"{hidden} more"] if hidden else shown)


def _secrets(out: Console, report: dict[str, Any], reading: Reading) -> None:
    secrets = report["secrets"]
    if not secrets:
        return
    groups = defaultdict(list)
    for secret, rows in zip(secrets, report["false_rows"], strict=True):
        groups[tuple(rows)].append(secret)
    cut = f" (the first {len(secrets):,}; --limit shows more)" if report["truncated"] else ""
    grid = table("False row", f"Secrets{cut}") if reading.rules.lies[1] or any(groups) else None
    out.print()
    if grid is None:
        out.print(f"Secrets{cut}", style="bold")
        out.print(" ".join(secrets))
        return
    for rows in sorted(groups, key=lambda rows: (len(rows), rows)):
        grid.add_row(rows_named(rows) if rows else "none", " ".join(groups[rows]))
    show_table(out, grid)


def _positions(out: Console, report: dict[str, Any], reading: Reading) -> None:
    if report["count"] < 2:
        return
    if report["positions"] is None:
        out.print("\nAdd --positions for the symbols still possible in each position.")
        return
    grid = table(">Position", "Still possible")
    for position, held in enumerate(report["positions"], 1):
        grid.add_row(str(position), " ".join(each["symbol"] for each in held))
    out.print()
    show_table(out, grid)
