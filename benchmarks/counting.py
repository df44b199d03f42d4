"""Ranking, printing a huge count, and listing beside the usual tools."""

import itertools
import random
import string
from collections import deque

import more_itertools
from measure import MASTERBRAIN, process, seconds

from masterbrain.combinatorics import Anagrams, Assignments, Combinations, Permutations

word = random.Random(1).choices(string.ascii_uppercase, k=100)
rank = Anagrams(word).index(word)
print(f"rank, 100 letters: {seconds(lambda: Anagrams(word).index(word), 50) * 1000:.2f} ms")
print(f"unrank, 100 letters: {seconds(lambda: Anagrams(word)[rank], 50) * 1000:.2f} ms")

factorial = process(MASTERBRAIN, "ways", "permutations", 1_000_000)
print(f"1000000!: {factorial.seconds:.2f} s for {len(factorial.output.strip()):,} digits")

LISTINGS = [
    (Assignments(7, 8), lambda: itertools.product(range(8), repeat=7)),
    (Permutations(10), lambda: itertools.permutations(range(10))),
    (Combinations(24, 12), lambda: itertools.combinations(range(24), 12)),
    (Anagrams("AABBCCDDEEF"), lambda: more_itertools.distinct_permutations("AABBCCDDEEF")),
]
for family, theirs in LISTINGS:
    ours = seconds(lambda family=family: deque(family, 0))
    ratio = ours / seconds(lambda theirs=theirs: deque(theirs(), 0))
    print(f"listing {type(family).__name__}: {ratio:.2f} times the usual tool")
