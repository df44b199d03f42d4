"""Plain output: results to standard output, remarks to standard error."""

import json
import sys
from typing import Any


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2))


def note(message: str) -> None:
    print(f"masterbrain: note: {message}", file=sys.stderr)
