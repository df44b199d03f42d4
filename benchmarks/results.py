"""The tables of least worst cases against a liar. Takes the lies, and the seconds for each cell."""

import json
import subprocess
import sys

from measure import MASTERBRAIN

LIES, SECONDS = sys.argv[1:]
COLORS = range(2, 8)


def cell(pegs, colors, ending):
    options = f"--pegs {pegs} --colors {colors} --lies {LIES} --ending {ending} --timeout {SECONDS}"
    command = [MASTERBRAIN, "strategy", "build", "--method", "optimal", "--json", *options.split()]
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    return (
        str(report["worst"])
        if report["proven"]
        else f"{report['lower_bound']} to {report['worst']}"
    )


print("| Ending | Pegs |", " | ".join(map(str, COLORS)), "|")
for ending in ("name", "hit"):
    for pegs in (2, 3, 4):
        cells = (cell(pegs, colors, ending) for colors in COLORS)
        print(f"| `{ending}` | {pegs} |", " | ".join(cells), "|", flush=True)
