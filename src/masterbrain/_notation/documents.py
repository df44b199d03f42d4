"""The JSON forms of rules, clues and counts."""

from collections.abc import Iterable
from typing import Any

from masterbrain._core.codes import Clue
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules
from masterbrain._errors import InputError, listed, located


def exact(key: str, number: int) -> dict[str, Any]:
    """A count with its digits beside it, as many readers of JSON round numbers past 2^53."""
    return {key: number, f"{key}_text": str(number)}


def rules_document(rules: Rules) -> dict[str, Any]:
    return rules._fields() | {"symbols": list(rules.symbols), "lies": list(rules.lies)}


def clues_document(clues: Iterable[Clue], rules: Rules) -> list[dict[str, Any]]:
    return [
        {"guess": rules._spell(guess), "feedback": "?" if feedback is None else str(feedback)}
        for guess, feedback in clues
    ]


def split_document(parts: Iterable[tuple[Feedback, int]]) -> list[dict[str, Any]]:
    return [{"feedback": str(feedback), **exact("count", count)} for feedback, count in parts]


def rules_from_document(document: Any) -> Rules:
    names = list(Rules()._fields())
    with located('"rules"'):
        if not isinstance(document, dict) or set(document) != set(names):
            raise InputError(f"expected exactly the keys {listed(names)}")
        return Rules(**document)
