"""Plain output: results to standard output, remarks to standard error."""

import json
import sys
from typing import Any

_WIDTH = 110


def print_json(document: Any) -> None:
    print(_laid_out(document, ""))


def _laid_out(value: Any, indent: str) -> str:
    """JSON in which whatever fits on one line stays on one."""
    flat = json.dumps(value)
    if len(indent + flat) <= _WIDTH or not isinstance(value, dict | list | tuple):
        return flat
    inner = indent + "  "
    if not isinstance(value, dict):
        items, (left, right) = [_laid_out(item, inner) for item in value], "[]"
    else:
        items = [f"{json.dumps(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
        left, right = "{}"
    return f"{left}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{right}"


def note(message: str) -> None:
    print(f"masterbrain: note: {message}", file=sys.stderr)
