"""Whole `count` processes on large boards with few rows, each beside its goal.

With `--all`, also 15×15 with four rows, the slowest by far.
"""

import os
import sys
import tempfile

from measure import MASTERBRAIN, process

SYMBOLS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ"
GOAL_SECONDS, GOAL_MEGABYTES, FIRST_RUN_SECONDS, HARDEST_SECONDS = 5, 1024, 3, 10

# colours, rules, the count, and the rows
FIRST_RUN = (10, "--lies 1", None, "83920174 1b 4w; 55107362 2b 2w")
CASES = [
    (36, "--lies 0 --no-repeats", 12933359745120, "GD3ARKCPNZ 0b 4w; NYSWHX2R1B 0b 4w"),
    (
        36,
        "--lies 1",
        5192966278097,
        "EGXP22EADQ 0b 1w; 1T3251UO7U 0b 4w; 3VMV9DYOVJ 0b 4w; 9FL6EPWYPQ 1b 0w",
    ),
    (
        26,
        "--lies 1",
        2979623229344932,
        "DC0DMB1AP005 0b 3w; 3MJKL13D9LO8 0b 3w; J10O52IGM58D 2b 1w",
    ),
    (15, "--lies 1", 71546668073736585, "72964683922A263 1b 6w; 44B70DC33D35044 0b 6w"),
]
HARDEST = (
    15,
    "--lies 1",
    36901411855915,
    "1D500174555C173 4b 5w; 62B08A1602D4CA9 3b 6w; 7BCE7E4379A1A02 0b 6w; 3C2E6AA276C7EB2 0b 4w",
)


def report(case, goal, repeat, remark=""):
    colors, rules, count, text = case
    rows = text.split("; ")
    pegs = len(rows[0].split()[0])
    options = ["--pegs", pegs, "--symbols", SYMBOLS[:colors], "--timeout", 600, *rules.split()]
    options += [word for row in rows for word in ("-c", row)]
    run = process(MASTERBRAIN, "count", *options, repeat=repeat)
    if count not in (None, int(run.output)):
        raise SystemExit(f"counted {run.output.strip()}, not {count}")
    is_met = run.seconds < goal and run.megabytes < GOAL_MEGABYTES
    cells = [
        f"{pegs}×{colors}, {len(rows)} rows, {rules}{remark}",
        f"{int(run.output):,}",
        f"{run.seconds:.2f} s, {run.megabytes:.0f} MB",
        f"{goal} s, {GOAL_MEGABYTES} MB: {'met' if is_met else 'missed'}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


print("| Board | Count | Whole process | Goal |")
for case in CASES:
    report(case, GOAL_SECONDS, 3)
if "--all" in sys.argv[1:]:
    report(HARDEST, HARDEST_SECONDS, 1)
with tempfile.TemporaryDirectory() as no_kernels:
    os.environ["NUMBA_CACHE_DIR"] = no_kernels
    report(FIRST_RUN, FIRST_RUN_SECONDS, 1, ", first run")
