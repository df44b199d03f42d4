"""The work alone of the one-step methods, and of a hint."""

import time
from dataclasses import replace

from measure import MASTERBRAIN, process, seconds

import masterbrain as mb
from masterbrain._core.watch import Watch
from masterbrain._operations import strategies

# pegs, colours, method, first guess and the known total
CASES = [
    (5, 8, "knuth", "11223", 183775),
    (5, 8, "most-parts", None, 181834),
    (6, 7, "most-parts", None, None),
]


def build(rules, method, first, jobs):
    request = replace(strategies.request_for(rules, None, first), jobs=jobs)
    [built] = strategies.build(request, [method], None, Watch()).methods
    return built.strategy, built.scorings


def all_games(pegs, colors, method, first, known):
    rules = mb.Rules(pegs=pegs, symbols="12345678"[:colors], lies=0)
    strategy, scorings = build(rules, method, first, 1)
    if known not in (None, strategy.figures.total):
        raise SystemExit(f"the total is {strategy.figures.total}, not {known}")
    repeat = 15 if pegs < 6 else 3
    one, two = (seconds(lambda n=n: build(rules, method, first, n), repeat) for n in (1, 2))
    options = ["--pegs", pegs, "--colors", colors, "--lies", 0, "--method", method]
    memory = process(MASTERBRAIN, "strategy", "build", *options, repeat=1).megabytes
    print(
        f"{pegs}x{colors} {method}: total {strategy.figures.total}, {scorings:,} scorings, "
        f"{one:.2f} s; "
        f"two cores {one / two:.2f} times that; {memory:.0f} MB"
    )


def every_hint():
    """Asks for a hint in every position that the default strategy for Masterbrain can reach."""
    strategy, seen, slowest = mb.build_strategy(), set(), 0
    stack = [((), strategy.tree)]
    while stack:
        clues, node = stack.pop()
        if id(node) in seen or "secret" in node:
            continue
        seen.add(id(node))
        start = time.perf_counter()
        if mb.hint(clues).guess != node["guess"]:
            raise SystemExit(f"the hint after {clues} is not the strategy's guess")
        slowest = max(slowest, time.perf_counter() - start)
        stack += [((*clues, (node["guess"], said)), below) for said, below in node["next"].items()]
    print(f"{len(seen):,} hints: worst case {strategy.verify().worst}, slowest {slowest:.3f} s")


for case in CASES:
    all_games(*case)
every_hint()
