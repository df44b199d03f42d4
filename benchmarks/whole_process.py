"""What a user waits for, beside each goal. Give names to run only those cases."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from measure import MASTERBRAIN, verdict

GAME = Path(__file__).parent.parent / "examples" / "game.txt"
BUILD = ["strategy", "build"]
CLASSIC = [*BUILD, "--game", "mastermind"]
OPTIMAL = ["--method", "optimal"]
TWO_ROWS = ["-c", "01234567 2b 3w", "-c", "11335599 1b 2w"]


class Wait(NamedTuple):
    arguments: list[str]
    goal: float  # in wall seconds


class Run(NamedTuple):
    waited: float
    cpu: float


FIRST_RUNS = {
    "first-review": Wait(["review", str(GAME)], 1.5),
    "first-knuth": Wait([*CLASSIC, "--method", "knuth"], 1.5),
    "first-optimal": Wait([*CLASSIC, *OPTIMAL], 6),
    "first-build": Wait(BUILD, 3.5),
    "first-count": Wait(["count", "--pegs", "8", "--symbols", "0123456789", *TWO_ROWS], 3),
}
LATER_RUNS = {
    "build": Wait(BUILD, 1),
    "masterbrain-optimal": Wait([*BUILD, *OPTIMAL], 15),
    "masterbrain-hit": Wait([*BUILD, *OPTIMAL, "--ending", "hit", "--memory", "4000"], 180),
}


def run(arguments, cache):
    env = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    cpu, start, command = children_cpu(), time.perf_counter(), [MASTERBRAIN, *arguments]
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, env=env
    )
    if done.returncode:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{done.stderr}")
    return Run(time.perf_counter() - start, children_cpu() - cpu)


def children_cpu():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def first_run(name, wait, cache):
    """What it compiles is left in `cache` for the cases that follow."""
    with tempfile.TemporaryDirectory() as empty:
        first, later = (run(wait.arguments, empty) for _ in range(2))
        shutil.copytree(empty, cache, dirs_exist_ok=True)
    print(
        f"{name}: {first.waited:.2f} s, goal {wait.goal:g} s, "
        f"{verdict(first.waited <= wait.goal)}; "
        f"{first.cpu:.2f} s of CPU; later {later.waited:.2f} s"
    )


def later_run(name, wait, cache):
    run([*BUILD, *OPTIMAL], cache)  # compiles whatever is missing
    later = sorted(run(wait.arguments, cache) for _ in range(3))[1]
    print(
        f"{name}: {later.waited:.2f} s, goal {wait.goal:g} s, "
        f"{verdict(later.waited <= wait.goal)}; "
        f"{later.cpu:.2f} s of CPU"
    )


def main(names):
    known = [*FIRST_RUNS, *LATER_RUNS]
    if not set(names) <= set(known):
        raise SystemExit(f"the names are {', '.join(known)}")
    with tempfile.TemporaryDirectory() as cache:
        for command in ("review", "strategy", "count"):  # installing would compile the bytecode
            run([command, "--help"], cache)
        for name in filter((names or known).__contains__, known):
            if name in FIRST_RUNS:
                first_run(name, FIRST_RUNS[name], cache)
            else:
                later_run(name, LATER_RUNS[name], cache)


if __name__ == "__main__":
    main(sys.argv[1:])
