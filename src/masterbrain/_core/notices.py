"""Remarks for whoever is waiting. The library itself never prints; front ends listen here."""

from collections.abc import Callable

listeners: set[Callable[[str], None]] = set()


def announce(message: str) -> None:
    for listener in listeners:
        listener(message)
