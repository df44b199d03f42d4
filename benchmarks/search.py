"""The method search on 5 pegs and 8 colours. Takes the seconds; the goals are for two cores."""

import json
import sys
import tempfile
from pathlib import Path

from measure import MASTERBRAIN, process

import masterbrain as mb

SECONDS = int(sys.argv[1]) if sys.argv[1:] else 60
GOAL = "under 179,274 in 60 s" if SECONDS <= 60 else "under 178,400 in a long run"
SEARCH = MASTERBRAIN, "strategy", "build", "--method", "search", "--lies", 0, "--jobs", 2, "--json"

process(*SEARCH, "--pegs", 4, "--colors", 7, "--width", 1, repeat=1)  # compiles the kernels
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "best.json")
    run = process(
        *SEARCH, "--pegs", 5, "--colors", 8, "--timeout", SECONDS, "--out", path, repeat=1
    )
    report = json.loads(run.output)
    if mb.load_strategy(path).verify().total != report["total"]:
        raise SystemExit("the saved tree does not have the reported total")
print(
    f"5x8: total {report['total']:,} at width {report['width']} in {run.seconds:.1f} s",
    f"(goal: {GOAL}), {run.megabytes:.0f} MB (goal: 4000)",
)
