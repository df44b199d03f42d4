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


def yardstick():
    """CPU seconds of a fixed loop, to compare figures between machines."""
    return seconds(lambda: sum(i * i for i in range(10_000_000)), 3, time.process_time)


def process(*command, repeat=3):
    """The fastest of several runs of a whole process, with its peak memory."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    runs = []
    for _ in range(repeat):
        start = time.perf_counter()
        with subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=env,
        ) as child:
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise SystemExit(f"{command[:3]} failed")
        runs.append(Process(time.perf_counter() - start, usage.ru_maxrss / 1024, output.decode()))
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
