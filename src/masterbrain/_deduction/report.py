"""All that `solve` has to say, as plain data for JSON and for every front end."""

from itertools import islice
from typing import Any

from masterbrain._deduction.advice import honest_game_warning, nearest, nothing_fits
from masterbrain._deduction.solution import Solution
from masterbrain._notation.documents import clues_document, exact, rules_document, split_document


def solution_report(solution: Solution, limit: int, positions: bool = False) -> dict[str, Any]:
    """`positions` asks for those counts even where they cost much more than the rest."""
    closest = nearest(solution)
    return {
        **_findings(solution, limit, positions),
        **exact("fits_all", solution.fits_all),
        "fewest_lies": solution.fewest_lies,
        "warning": honest_game_warning(solution),
        "advice": nothing_fits(solution),
        "nearest": closest and _findings(closest, limit, positions),
        "rules": rules_document(solution.rules),
        "clues": clues_document(solution._problem.clues, solution.rules),
    }


def _findings(solution: Solution, limit: int, positions: bool) -> dict[str, Any]:
    secrets = list(islice(solution._engine.secrets(), min(limit, solution.count)))
    return {
        **exact("count", solution.count),
        "secrets": [solution.rules._spell(secret) for secret in secrets],
        "false_rows": [solution._false_rows(secret) for secret in secrets],
        "truncated": len(secrets) < solution.count,
        "suspects": [
            {
                "row": row,
                **exact("count", count),
                "corrections": split_document(corrections),
            }
            for row, count, corrections in solution.suspects
        ],
        "positions": [
            [{"symbol": symbol, **exact("count", n)} for symbol, n in held.items()]
            for held in solution.positions
        ]
        if positions or solution._engine.is_quick_to_go_through()
        else None,
    }
