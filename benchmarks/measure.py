"""Timing helpers, and the random games that the benchmarks share."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import masterbrain as mb

MASTERBRAIN = str(Path(sys.executable).with_name("masterbrain"))

# A child's peak memory includes its parent's at the fork, so a small process starts it.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:]).returncode
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak, file=sys.stderr)
sys.exit(status)
"""


class Process(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def seconds(work, repeat=5, clock=time.perf_counter):
    """The best of several runs, as noise only ever adds time."""
    times = []
    for _ in range(repeat):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def verdict(is_met):
    return "met" if is_met else "MISSED"


def process(*command, repeat=3, status=0):
    """The fastest of several runs of a whole process, with its peak memory."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    runs = []
    for _ in range(repeat):
        done = subprocess.run(
            [sys.executable, "-c", _LAUNCHER, *map(str, command)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            env=env,
        )
        if done.returncode != status:
            sys.exit(done.stderr)
        taken, kilobytes = done.stderr.split()[-2:]
        runs.append(Process(float(taken), int(kilobytes) / 1024, done.stdout))
    return min(runs)


def random_clues(rules, rows, seed=1):
    """Random guesses at a random secret, with as many false answers as the rules ask for."""
    generator = random.Random(seed)

    def code():
        return "".join(generator.choices(rules.symbols, k=rules.pegs))

    secret, false_rows = code(), generator.sample(range(rows), rules.lies[1])
    clues = []
    for row in range(rows):
        guess = code()
        feedback = truth = mb.score(guess, secret)
        while row in false_rows and feedback == truth:
            feedback = mb.score(guess, code())
        clues.append((guess, feedback))
    return clues


def as_options(clues, rules):
    options = ["--pegs", rules.pegs, "--symbols", "".join(rules.symbols), "--lies", rules.lies[1]]
    return options + [word for guess, said in clues for word in ("-c", f"{guess} {said}")]
