"""Sets of codes. The guesses of a game are one space, and its secrets another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes, select
from masterbrain._core.codes import Code
from masterbrain._core.rules import Rules
from masterbrain.combinatorics import Assignments, Family, Permutations
from masterbrain.combinatorics._chance import Seed, generator

# Small enough for a block's columns to stay in the processor's cache.
BLOCK_SIZE = 1 << 17


class Condition(NamedTuple):
    """The `weights` of the symbols at these `places` add up to between `least` and `most`."""

    places: tuple[int, ...]
    weights: tuple[int, ...]
    least: int
    most: int

    def holds(self, codes: Codes) -> NDArray[np.bool_]:
        sums = np.array(self.weights, np.int16).take(codes.T[list(self.places)]).sum(0)
        within: NDArray[np.bool_] = (self.least <= sums) & (sums <= self.most)
        return within


@dataclass(frozen=True)
class Space:
    """The codes of a board that meet some conditions, in the order of their symbols."""

    pegs: int
    colors: int
    repeats: bool
    conditions: tuple[Condition, ...] = ()

    @cached_property
    def board(self) -> Family:
        """Every code, conditions aside. A code's place here is its *rank*."""
        return self._starts(self.pegs)

    @cached_property
    def size(self) -> int:
        """How many codes the board has, which is how many there are to go through."""
        return self.board.count

    @cached_property
    def anchors(self) -> tuple[frozenset[int], frozenset[int]]:
        """The places and the symbols that a symmetry must leave alone. All others are alike."""
        places, symbols = set[int](), set[int]()
        for condition in self.conditions:
            [(usual, _)] = Counter(condition.weights).most_common(1)
            symbols |= {s for s, weight in enumerate(condition.weights) if weight != usual}
            places.update(condition.places if len(condition.places) < self.pegs else ())
        return frozenset(places), frozenset(symbols)

    def __contains__(self, code: Code) -> bool:
        return code in self.board and len(self._meeting(np.array([code], np.uint8))) == 1

    def within(self, codes: Codes) -> Codes:
        """Those of `codes` that belong to the space."""
        keep: NDArray[np.bool_] = codes.max(1, initial=0) < self.colors
        if not self.repeats:
            keep &= (np.diff(np.sort(codes)) != 0).all(1)
        return self._meeting(select(codes, keep))

    def codes(self) -> Codes:
        return self.starting(())

    def blocks(self) -> Iterator[tuple[Codes, float]]:
        """Every code, a bounded block at a time, with the share of the board that came before."""
        length = next(n for n in range(self.pegs + 1) if self.completions(n) <= BLOCK_SIZE)
        starts = self._starts(length)
        for number, prefix in enumerate(starts):
            yield self.starting(prefix), number / starts.count

    def completions(self, length: int) -> int:
        """How many codes of the board share any one prefix of that length."""
        return self.size // self._starts(length).count

    def starting(self, prefix: Code) -> Codes:
        free = self.colors - (0 if self.repeats else len(prefix))
        tails = _all_codes(self.pegs - len(prefix), free, self.repeats)
        if not prefix:
            return self._meeting(tails)
        block = np.empty((len(tails), self.pegs), np.uint8, order="F")
        block[:, : len(prefix)] = prefix
        block[:, len(prefix) :] = tails
        for taken in () if self.repeats else sorted(prefix):
            block[:, len(prefix) :] += block[:, len(prefix) :] >= taken
        return self._meeting(block)

    def draw(self, seed: Seed) -> Code:
        """One uniform code, the same for a seed in every release. The space must not be empty."""
        random = generator(seed)
        while True:
            code = self.board.sample(seed=random)
            if not self.conditions or code in self:
                return code

    def scatter(self, tries: int, random: Random) -> Codes:
        """Independent uniform codes, quickly: as many of the tries as meet the conditions."""
        chance = np.random.default_rng(random.getrandbits(64))
        if self.repeats:
            return self._meeting(
                chance.integers(self.colors, size=(self.pegs, tries), dtype="u1").T
            )
        symbols = np.tile(np.arange(self.colors, dtype=np.uint8), (tries, 1))
        return self._meeting(np.asfortranarray(chance.permuted(symbols, axis=1)[:, : self.pegs]))

    def narrowed(self, *conditions: Condition) -> "Space":
        return replace(self, conditions=self.conditions + conditions) if conditions else self

    def _starts(self, length: int) -> Family:
        if self.repeats:
            return Assignments(length, self.colors)
        return Permutations(self.colors, length)

    def _meeting(self, codes: Codes) -> Codes:
        for condition in self.conditions:
            codes = select(codes, condition.holds(codes))
        return codes


@lru_cache(maxsize=32)
def guesses_of(rules: Rules) -> Space:
    """The guesses that the program makes."""
    return Space(rules.pegs, len(rules.symbols), rules.repeats)


def secrets_of(rules: Rules) -> Space:
    if rules.leading_zero or "0" not in rules.symbols:
        return guesses_of(rules)
    is_zero = tuple(int(symbol == "0") for symbol in rules.symbols)
    return guesses_of(rules).narrowed(Condition((0,), is_zero, 0, 0))


@lru_cache(maxsize=8)
def _all_codes(pegs: int, colors: int, repeats: bool) -> Codes:
    """Read-only, and with each column contiguous."""
    columns = np.zeros((0, 1), np.uint8)
    for length in range(1, pegs + 1):
        firsts = np.arange(colors if repeats else colors - pegs + length, dtype=np.uint8)
        first = np.repeat(firsts, columns.shape[1])
        rest = np.tile(columns, len(firsts))
        if not repeats:
            rest += rest >= first  # step over the symbol that the first peg took
        columns = np.vstack([first, rest])
    columns.flags.writeable = False
    return columns.T
