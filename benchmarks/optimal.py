"""The work alone of the optimal search, on one core. `whole_process.py` has the goals."""

import time

from measure import yardstick

import masterbrain as mb

# the rules, and the known total
CASES = {
    "4x6": (mb.Rules.preset("mastermind"), 5625),
    "4x7": (mb.Rules(lies=0), 11228),
    "Bulls and Cows": (mb.Rules.preset("bulls-and-cows"), 26274),
}

print(f"yardstick: {yardstick():.2f} s")
mb.build_strategy(mb.Rules(lies=0), method="optimal")  # loads the kernels
for name, (rules, known) in CASES.items():
    start = time.process_time()
    strategy = mb.build_strategy(rules, method="optimal", jobs=1)
    taken = time.process_time() - start
    if not strategy.proven or strategy.verify().total != known:
        raise SystemExit(f"{name}: the total is {strategy.figures.total}, not {known}")
    print(f"{name}: {taken:.2f} s")
