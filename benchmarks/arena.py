"""The cost of playing an outside program, and the memory of a stream of puzzles."""

import json
import shlex
import sys
import tempfile
from pathlib import Path

from measure import MASTERBRAIN, process

import masterbrain as mb

# It looks its guess up in a saved tree, so that its own time hardly counts.
INSTANT_BOT = """
import json, sys
tree = json.load(open(sys.argv[1]))["tree"]
for line in sys.stdin:
    node = tree
    for clue in json.loads(line)["clues"]:
        node = node["next"][clue["feedback"]]
    print(node["guess"], flush=True)
"""


def games(folder):
    bot, plan = Path(folder, "bot.py"), Path(folder, "first.json")
    bot.write_text(INSTANT_BOT)
    mb.build_strategy(mb.Rules.preset("mastermind"), method="first").save(plan)
    player = "run:" + shlex.join([sys.executable, str(bot), str(plan)])
    options = ["--game", "mastermind", "--games", 1000, "--seed", 1, "--json"]
    run = process(MASTERBRAIN, "strategy", "simulate", player, *options)
    [figures] = json.loads(run.output)["players"]
    assert figures["forfeits"] == 0
    guesses = round(figures["average"] * figures["games"])
    print(f"1,000 classic games, {guesses:,} guesses: {run.seconds:.2f} s (goal: under 5 s)")


def puzzles():
    for count in (100, 1000):
        run = process(MASTERBRAIN, "puzzle", "--jsonl", "--seed", 1, "--count", count, repeat=1)
        print(f"{count:,} puzzles: {run.seconds:.1f} s, {run.megabytes:.1f} MB (goal: no growth)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        games(folder)
    puzzles()
