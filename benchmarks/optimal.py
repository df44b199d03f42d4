"""The optimal search: two known totals on one core, and Masterbrain on two."""

import json
import time

from measure import MASTERBRAIN, process, yardstick

import masterbrain as mb

# the rules, the known total, and the fastest peer in yardsticks
CASES = {
    "4x7": (mb.Rules(lies=0), 11228, 31),
    "Bulls and Cows": (mb.Rules.preset("bulls-and-cows"), 26274, 153 / 0.68),
}

unit = yardstick()
print(f"yardstick: {unit:.2f} s")
mb.build_strategy(mb.Rules(pegs=2), method="optimal")  # loads the kernels
for name, (rules, known, peer) in CASES.items():
    start = time.process_time()
    strategy = mb.build_strategy(rules, method="optimal", jobs=1)
    taken = time.process_time() - start
    if not strategy.proven or strategy.verify().total != known:
        raise SystemExit(f"{name}: the total is {strategy.figures.total}, not {known}")
    print(
        f"{name}: {taken:.1f} s = {taken / unit:.1f} yardsticks,",
        f"{peer * unit / taken:.1f} times the peer",
    )

run = process(
    MASTERBRAIN, "strategy", "build", "--method", "optimal", "--jobs", 2, "--json", repeat=1
)
report = json.loads(run.output)
print(
    f"Masterbrain: {report['worst']}, proven: {report['proven']},",
    f"{run.seconds:.1f} s, {run.megabytes:.0f} MB",
)
