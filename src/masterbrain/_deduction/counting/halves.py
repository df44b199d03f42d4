"""Meets in the middle: tables for the left and right halves of a code, joined bag by bag."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.watch import Watch
from masterbrain._deduction.counting import kernels
from masterbrain._deduction.counting.kernels import Floats, Ints, Table
from masterbrain._deduction.counting.keys import Keys
from masterbrain._deduction.engine import TooLargeError

# These bound what one thread holds, and how long one kernel runs.
MAX_SPLITS = 1 << 21
MAX_ENTRIES = 1 << 23


def splits_of_each(bags: NDArray[np.uint8], pegs: int) -> Ints:
    counts = np.empty(len(bags), np.int64)
    kernels.count_splits(bags, pegs // 2, np.empty(pegs + 1, np.int64), counts)
    return counts


class Halves:
    """The orders of some bags of `pegs` pegs that earn exactly the target of `keys`."""

    def __init__(
        self, bags: NDArray[np.uint8], pegs: int, keys: Keys, modulus: float, watch: Watch
    ) -> None:
        self._keys, self._modulus, self._watch = keys, modulus, watch
        self._bags, self._pegs = bags, pegs
        each = splits_of_each(bags, pegs)
        if each.sum() > MAX_SPLITS:
            raise TooLargeError
        self._splits = np.empty((3, each.sum()), np.int64)
        kernels.list_splits(bags, pegs, pegs // 2, *self._splits)
        self._splits[2] = np.arange(len(bags)).repeat(each)
        # The right half has the odd peg, so it is the first to be too large.
        self._right = self._half(self._splits[1], range(pegs // 2, pegs))
        self._left = self._half(self._splits[0], range(pegs // 2))

    def counts(self, columns: int) -> Floats:
        """For each bag, how many orders there are with each value of the probe."""
        counts, split, keys = np.zeros((len(self._bags), columns)), 0, self._keys
        tables = self._left.tables[-1], self._right.tables[-1]
        while split < self._splits.shape[1]:
            self._watch.check()
            split = kernels.join(
                *tables, self._splits, split, keys.target, keys.probe_bits, self._modulus, counts
            )
        return counts

    def orders(self, wanted: Ints) -> Ints:
        """The symbols of each wanted (bag, rank among its orders), which come sorted."""
        found = np.empty((2, len(wanted), 3), np.int64)
        tables = self._left.tables[-1], self._right.tables[-1]
        kernels.locate(*tables, self._splits, self._keys.target, wanted, found)
        symbols = np.empty((self._pegs, len(wanted)), np.int64)
        self._left.trace(found[0], symbols)
        self._right.trace(found[1], symbols)
        return symbols.T

    def _half(self, nodes: Ints, positions: range) -> "_Half":
        half = _Half(nodes, self._bags.shape[1], positions, self._keys)
        half.fill(self._modulus, self._watch)
        return half


class _Half:
    """A table for each number of positions filled, with links from every node to its parents."""

    def __init__(self, nodes: Ints, kinds: int, positions: Sequence[int], keys: Keys) -> None:
        self._positions, self._keys = positions, keys
        self._parents: list[Ints] = []
        entries_left = MAX_ENTRIES
        for size in range(len(positions), 0, -1):
            distinct = _renumber(nodes, size, kinds)
            if (entries_left := entries_left - len(distinct) * kinds) < 0:
                raise TooLargeError
            self._parents.insert(0, np.empty((len(distinct), kinds), np.int64))
            kernels.list_parents(distinct, self._parents[0])
            nodes = self._parents[0].reshape(-1)
        self.tables = [Table(np.arange(2), np.zeros(1, np.int64), np.ones(1))]

    def fill(self, modulus: float, watch: Watch) -> None:
        keys, entries_left = self._keys, MAX_ENTRIES
        floors = keys.floors(self._positions)
        for position, parents, floor in zip(self._positions, self._parents, floors, strict=True):
            watch.check()
            shorter, moves = self.tables[-1], keys.moves(position)
            lengths = np.append(np.diff(shorter.starts), 0)  # the 0 is for the parent -1
            most = lengths[parents] @ np.bincount(moves[:, 0], minlength=parents.shape[1])
            if most.sum() > entries_left:
                raise TooLargeError
            table, spare = _empty(len(parents), most.sum()), _empty(0, most.max())
            kernels.extend(
                shorter, parents, moves, floor, keys.ceiling, keys.guards, modulus, table, spare
            )
            entries_left -= table.starts[-1]
            self.tables.append(table)

    def trace(self, found: Ints, symbols: Ints) -> None:
        for filled, position in reversed(list(enumerate(self._positions))):
            choices, parents = self._keys.choices(position), self._parents[filled]
            kernels.step_back(self.tables[filled], parents, choices, found, symbols[position])


def _renumber(nodes: Ints, size: int, kinds: int) -> Ints:
    most = min(len(nodes), math.comb(size + kinds - 1, size))
    slots, distinct = np.full(2 << most.bit_length(), -1, np.int32), np.empty(most, np.int64)
    return distinct[: kernels.renumber(nodes, slots, distinct)]


def _empty(nodes: int, entries: int) -> Table:
    return Table(np.empty(nodes + 1, np.int64), np.empty(entries, np.int64), np.empty(entries))
