"""Whole strategies and proofs, run in turn with a peer on one core, in CPU seconds.

The peer is a command that does the same work and prints its total, or an earlier commit:

    python benchmarks/races.py 4x7 --peer "PROGRAM ARGUMENTS"
    python benchmarks/races.py 4x7 5x6 --commit 8f62480
"""

import argparse
import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
from statistics import median

OURS = [sys.executable, "-m", "masterbrain", "strategy", "build", "--game", "mastermind"]
SUPER = "--pegs 5 --colors 8 --method"
RACES = {
    "5x8-knuth": (f"{SUPER} knuth --first 11223", 183775),
    "5x8-most-parts": (f"{SUPER} most-parts", 181834),
    "4x6": ("--method optimal", 5625),
    "4x7": ("--method optimal --colors 7", 11228),
    "5x5": ("--method optimal --pegs 5 --colors 5", 13496),
    "6x4": ("--method optimal --pegs 6 --colors 4", 17281),
    "4x9": ("--method optimal --colors 9", 34666),
    "5x6": ("--method optimal --pegs 5 --memory 6000", 36721),
    "4x10": ("--method optimal --colors 10 --memory 4000", 55632),
    "5x7": ("--method optimal --pegs 5 --colors 7 --memory 4000", 85645),
}


def cpu_seconds(command, total):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if not re.search(rf"\b{total}\b", done.stdout.replace(",", "")):
        sys.exit(f"{shlex.join(command)} did not print {total}:\n{done.stdout}{done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compile_kernels(command):
    for options, total in (RACES["5x8-most-parts"], RACES["4x6"]):
        cpu_seconds([*command, *options.split()], total)


def race(name, peer, pairs):
    options, total = RACES[name]
    commands = [[*OURS, *options.split()], *([peer(options.split())] if peer else [])]
    runs = [[cpu_seconds(command, total) for command in commands] for _ in range(pairs)]
    ours, *theirs = map(median, zip(*runs, strict=True))
    ratio = median(run[-1] / run[0] for run in runs)
    beside = f", against {theirs[0]:.2f} s; peer / ours = {ratio:.2f}" if peer else ""
    print(f"{name}: {ours:.2f} s{beside}", flush=True)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="+", choices=RACES)
    parser.add_argument("--pairs", type=int, default=3)
    rivals = parser.add_mutually_exclusive_group()
    rivals.add_argument("--peer", type=shlex.split)
    rivals.add_argument("--commit")
    asked = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    compile_kernels(OURS)
    with tempfile.TemporaryDirectory() as folder:
        earlier = ["env", f"PYTHONPATH={folder}/src", *OURS]
        if asked.commit:
            sources = subprocess.check_output(["git", "archive", asked.commit, "src"])
            subprocess.run(["tar", "-x", "-C", folder], input=sources, check=True)
            compile_kernels(earlier)

        def peer(options):
            return asked.peer or [*earlier, *options]

        for name in asked.names:
            race(name, peer if asked.peer or asked.commit else None, asked.pairs)


if __name__ == "__main__":
    main()
