"""Counting on large boards, beside CP-SAT and Ganak. Needs `pip install ".[benchmark]"`.

The argument is how many seconds each peer is given; the default is 30.
"""

import json
import subprocess
import sys
from pathlib import Path

from measure import MASTERBRAIN, as_options, process, random_clues, seconds

import masterbrain as mb
from masterbrain._solve.counting.one_row import _by_black_and_total

# pegs, colours, rows, lies
CASES = [
    (8, 10, 3, 1),
    (8, 10, 8, 2),
    (10, 10, 2, 1),
    (10, 10, 4, 1),
    (10, 10, 10, 1),
    (12, 12, 3, 1),
    (12, 12, 6, 1),
    (12, 12, 12, 1),
    (15, 15, 12, 1),
    (15, 15, 24, 2),
    (20, 16, 32, 1),
    (20, 20, 1, 1),
]
PATIENCE = float(sys.argv[1]) if sys.argv[1:] else 30


def peer_seconds(solver, clues, rules, count):
    try:
        done = subprocess.run(
            [sys.executable, Path(__file__).with_name("peers.py")],
            input=json.dumps([solver, rules.pegs, rules.symbols, rules.lies[1], clues]),
            stdout=subprocess.PIPE,
            text=True,
            timeout=PATIENCE + 1,
            check=True,
        )
    except subprocess.TimeoutExpired:
        return None
    theirs, taken = done.stdout.split()[-2:]
    if int(theirs) != count:
        raise SystemExit(f"{solver} counts {theirs}, and masterbrain {count}")
    return float(taken)


def row(pegs, colors, rows, lies):
    rules = mb.Rules(pegs=pegs, symbols="1234567890ABCDEFGHIJ"[:colors], lies=lies)
    clues = random_clues(rules, rows)
    count = mb.count(clues, rules)

    def afresh():
        _by_black_and_total.cache_clear()
        mb.count(clues, rules)

    ours = seconds(afresh, 3)
    whole = process(MASTERBRAIN, "count", *as_options(clues, rules), repeat=2)
    peers = [peer_seconds(solver, clues, rules, count) for solver in ("CP-SAT", "Ganak")]
    best = min(taken or PATIENCE for taken in peers)
    return [
        f"{pegs}×{colors}, {rows}, {lies}",
        f"{count:,}",
        f"{ours:.3f}",
        *(f"{taken:.2f}" if taken else f"over {PATIENCE:g}" for taken in peers),
        f"{'' if any(peers) else 'over '}{best / ours:,.1f}",
        f"{whole.seconds:.1f} s, {whole.megabytes:.0f} MB",
    ]


print("| Board, rows, lies | Count | Ours | CP-SAT | Ganak | Times faster | Whole process |")
for case in CASES:
    print(f"| {' | '.join(row(*case))} |", flush=True)
