"""Start-up, the contest call, and trying ten million codes."""

import sys

from measure import MASTERBRAIN, as_options, process, random_clues, seconds

import masterbrain as mb

clues = random_clues(mb.Rules(), 10)
numpy = process(sys.executable, "-c", "import numpy", repeat=20).seconds
count = process(MASTERBRAIN, "count", *as_options(clues[:3], mb.Rules()), repeat=20).seconds
print(f"count, default board: {count:.3f} s, {count / numpy:.2f} times importing NumPy")

guesses, results = [guess for guess, _ in clues], [str(said) for _, said in clues]
contest = seconds(lambda: mb.Masterbrain().possibleSecrets(guesses, results), repeat=200)
print(f"possibleSecrets, ten rows: {contest * 1000:.2f} ms")

rules = mb.Rules(pegs=7, symbols="0123456789")
large = process(MASTERBRAIN, "count", *as_options(random_clues(rules, 10), rules))
print(f"count, 10^7 codes, ten rows: {large.seconds:.2f} s, {large.megabytes:.0f} MB")
