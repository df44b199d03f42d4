"""The engine for small boards: try every code."""

from collections.abc import Iterator

import numpy as np

from masterbrain._core.arrays import Codes, code_blocks, within_lies
from masterbrain._core.watch import Watch
from masterbrain._deduction.engine import Engine
from masterbrain._deduction.problem import Problem

_MAX_REMEMBERED = 1_000_000


class Enumeration(Engine):
    def __init__(self, problem: Problem, watch: Watch) -> None:
        super().__init__(problem, watch)
        self._remembered: list[Codes] | None = None
        self._first_blocks: list[Codes] = []

    def blocks(self) -> Iterator[Codes]:
        if self._remembered is not None:
            yield from self._remembered
            return
        blocks: list[Codes] = []
        self._first_blocks, found = blocks, 0
        for candidates in self._every_code():
            block = self.problem.fitting(candidates)
            if len(block):
                found += len(block)
                if found <= _MAX_REMEMBERED:
                    blocks.append(block)
                yield block
        if found <= _MAX_REMEMBERED:
            self._remembered = blocks

    def found_so_far(self) -> Codes:
        return np.concatenate([super().found_so_far(), *self._first_blocks])

    def fewest_lies(self) -> int:
        """The fewest false rows that any code needs, whatever the rules allow."""
        fewest = len(self.problem.clues)
        for codes in self._every_code():
            _, lies = within_lies(codes, self.problem.clues, self.rules.whites, fewest - 1)
            fewest = int(lies.min(initial=fewest))
        return fewest

    def _every_code(self) -> Iterator[Codes]:
        tried = 0
        for codes in code_blocks(self.rules):
            self.watch.report("Trying every code", tried / self.rules._size)
            tried += len(codes)
            yield codes
