"""The orders of each bag's pegs that earn the right blacks: exact, and in bounded memory."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes
from masterbrain._core.codes import Code
from masterbrain._core.watch import Watch
from masterbrain._deduction.counting import halves
from masterbrain._deduction.counting.kernels import Floats, Ints
from masterbrain._deduction.counting.keys import Keys
from masterbrain._deduction.engine import TooLargeError

Counts: TypeAlias = NDArray[Any]
"""Floats while their sum is below `EXACT_BELOW`, and Python integers from there on."""

EXACT_BELOW = 2**53
_LARGEST_MODULUS = 2**26 - 1


@dataclass(frozen=True)
class Orders:
    """The codes that start with `prefix`, hold one of `bags`, and earn each row's blacks."""

    rows: tuple[tuple[Code, int], ...]
    bags: NDArray[np.uint8]
    kinds: Ints
    pegs: int
    prefix: Code = ()
    probe: Ints | None = None

    def counts(self, watch: Watch) -> Counts:
        """A line for each bag, and a column for each value of the probe."""
        rough = self._count(0.0, watch)
        if rough.sum() < EXACT_BELOW:
            return rough
        # Count again by several moduli, and let the Chinese remainder theorem put them together.
        counts, known, modulus = np.zeros(rough.shape, object), 1, _LARGEST_MODULUS
        while known < 2 * rough.max():
            if math.gcd(modulus, known) == 1:
                remainders = self._count(float(modulus), watch).astype(np.int64).astype(object)
                counts += (remainders - counts) * pow(known, -1, modulus) % modulus * known
                known *= modulus
            modulus -= 1
        return counts

    def codes(self, wanted: Ints, watch: Watch) -> Codes:
        """The code for each wanted (bag, rank among its orders), which come sorted."""
        used, bags = np.unique(wanted[:, 0], return_inverse=True)
        codes = np.empty((len(wanted), self.pegs), np.uint8)
        codes[:, : len(self.prefix)] = self.prefix
        for batch, tables in replace(self, bags=self.bags[used])._batches(0.0, watch):
            if tables is None:
                raise TooLargeError
            mine = (batch[0] <= bags) & (bags <= batch[-1])
            ranks = np.stack([bags[mine] - batch[0], wanted[mine, 1]], 1)
            codes[mine, len(self.prefix) :] = tables.orders(ranks)
        return codes

    def _count(self, modulus: float, watch: Watch) -> Floats:
        probe, columns, start = self.probe, 1, 0
        if probe is not None:
            columns += int(probe.max(1).sum())
            start = sum(int(probe[place, symbol]) for place, symbol in enumerate(self.prefix))
        counts = np.zeros((len(self.bags), columns))
        for batch, tables in self._batches(modulus, watch):
            if tables:
                counts[batch, start:] = tables.counts(columns - start)
            else:
                for symbol in range(len(self.kinds)):
                    longer = replace(self, bags=self.bags[batch], prefix=(*self.prefix, symbol))
                    counts[batch] += longer._count(modulus, watch)
            del tables  # before the next batch is built
        return counts % modulus if modulus else counts

    def _batches(self, modulus: float, watch: Watch) -> Iterator[tuple[Ints, halves.Halves | None]]:
        """Bags by number, with their tables; None for a bag that is too large even alone."""
        keys = Keys(self.rows, self.kinds, self.pegs, self.prefix, self.probe)
        pegs = self.pegs - len(self.prefix)
        used = np.bincount(self.kinds[list(self.prefix)], minlength=self.bags.shape[1])
        waiting = np.flatnonzero((self.bags >= used).all(1))
        size = len(waiting)
        while len(waiting) and not keys.is_impossible:
            watch.check()
            batch = waiting[:size]
            try:
                rest = self.bags[batch] - used.astype(np.uint8)
                yield batch, halves.Halves(rest, pegs, keys, modulus, watch)
            except TooLargeError:
                if len(batch) > 1:
                    size = (len(batch) + 1) // 2
                    continue
                yield batch, None
            waiting = waiting[len(batch) :]
