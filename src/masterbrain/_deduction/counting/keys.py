"""Packs the blacks that a code has earned against every row into one integer, its key."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from masterbrain._core.codes import Code
from masterbrain._deduction.counting.kernels import Ints
from masterbrain._deduction.engine import TooLargeError

_KEY_BITS = 63
_PROBE_BITS = 6


class Keys:
    """The layout of keys for the positions after `prefix`, given `(guess, black)` for each row.

    A row that is owed no more blacks needs no field, as it only forbids symbols. Every other row
    has a field with a guard bit on top. The lowest field is the probe: a free tally to which
    symbol s at position p adds `probe[p, s]`.
    """

    def __init__(
        self,
        rows: Sequence[tuple[Code, int]],
        kinds: Ints,
        pegs: int,
        prefix: Code,
        probe: Ints | None,
    ) -> None:
        start = len(prefix)
        guesses = np.array([guess for guess, _ in rows], np.int64).reshape(-1, pegs)
        owed = np.array([black for _, black in rows], np.int64)
        owed -= (guesses[:, :start] == prefix).sum(1)
        hits = guesses[:, start:, None] == np.arange(len(kinds))
        self._kinds = kinds
        self._allowed = ~hits[owed == 0].any(0)
        self.is_impossible = bool((owed < 0).any())
        self._owed, hits = owed[owed > 0], hits[owed > 0]
        self._can_hit = (hits & self._allowed).any(2)

        self.probe_bits = 0 if probe is None else _PROBE_BITS
        widths = np.array([black.bit_length() + 1 for black in self._owed.tolist()], np.int64)
        if self.probe_bits + widths.sum() > _KEY_BITS:
            raise TooLargeError
        self._units = 1 << (self.probe_bits + widths.cumsum() - widths)
        self.guards = int((self._units << (widths - 1)).sum())
        self.target = int(self._units @ self._owed)
        self.ceiling = self.target | self.guards | ((1 << self.probe_bits) - 1)
        self._steps = (self._units[:, None, None] * hits).sum(0)
        if probe is not None:
            self._steps += probe[start:]

    def choices(self, position: int) -> Ints:
        """(kind, step, symbol) for each symbol that the position may hold."""
        [symbols] = self._allowed[position].nonzero()
        return np.stack([self._kinds[symbols], self._steps[position, symbols], symbols], 1)

    def moves(self, position: int) -> Ints:
        """(kind, step, how many symbols): the choices, with those that do the same merged."""
        alike = Counter((kind, step) for kind, step, _ in self.choices(position).tolist())
        return np.array([(*move, ways) for move, ways in alike.items()], np.int64).reshape(-1, 3)

    def floors(self, positions: Sequence[int]) -> list[int]:
        """After each of these positions, the least key from which the target can be reached."""
        chances = self._can_hit.sum(1)[:, None] - self._can_hit[:, positions].cumsum(1)
        floors: list[int] = (self._units @ np.maximum(self._owed[:, None] - chances, 0)).tolist()
        return floors
