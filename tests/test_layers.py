import re
from pathlib import Path

import masterbrain

LAYERS = ["combinatorics", "_core", "_notation", "_deduction", "_strategy", "_game", "_web", "_cli"]


def test_imports_point_down():
    root = Path(masterbrain.__file__).parent
    upward = [
        (path.name, imported)
        for height, layer in enumerate(LAYERS)
        for path in (root / layer).rglob("*.py")
        for imported in re.findall(r"(?:from|import) masterbrain\.(\w+)", path.read_text("utf-8"))
        if imported in LAYERS[height + 1 :]
    ]
    assert upward == []
