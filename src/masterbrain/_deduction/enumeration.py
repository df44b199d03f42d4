"""The engine for small boards: try every code."""

from collections.abc import Iterator

from masterbrain._core.arrays import Codes, code_blocks, within_lies
from masterbrain._core.watch import Watch
from masterbrain._deduction.engine import Engine
from masterbrain._deduction.problem import Problem
from masterbrain._errors import LimitError

MAX_CODES = 10**8
_MAX_REMEMBERED = 1_000_000


class Enumeration(Engine):
    def __init__(self, problem: Problem, watch: Watch) -> None:
        if problem.rules._size > MAX_CODES:
            raise LimitError(
                f"this board has {problem.rules._size:,} codes and the limit for trying them all "
                f"is {MAX_CODES:,}; use fewer pegs or symbols"
            )
        super().__init__(problem, watch)
        self._remembered: list[Codes] | None = None

    def blocks(self) -> Iterator[Codes]:
        if self._remembered is not None:
            yield from self._remembered
            return
        blocks, found = [], 0
        for candidates in self._every_code():
            block = self.problem.fitting(candidates)
            if len(block):
                found += len(block)
                if found <= _MAX_REMEMBERED:
                    blocks.append(block)
                yield block
        if found <= _MAX_REMEMBERED:
            self._remembered = blocks

    def fewest_lies(self) -> int:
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
