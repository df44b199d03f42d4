"""What an engine can say about a problem's secrets."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator

import numpy as np

from masterbrain._core.arrays import Codes, answer_counts
from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem


class Engine(ABC):
    """Answers everything by going through the secrets, unless a subclass knows a shorter way."""

    def __init__(self, problem: Problem, watch: Watch) -> None:
        self.problem = problem
        self.rules = problem.rules
        self.watch = watch

    @abstractmethod
    def blocks(self) -> Iterator[Codes]:
        """The secrets in order, a block at a time."""

    def count(self) -> int:
        return sum(map(len, self.blocks()))

    def secrets(self) -> Iterator[Code]:
        for block in self.blocks():
            for code in block:
                yield tuple(code.tolist())

    def fewest_lies(self) -> int:
        """The fewest false rows that any code needs, whatever the rules allow."""
        return next(
            lies
            for lies in range(len(self.problem.clues) + 1)
            if type(self)(self.problem.with_lies(0, lies), self.watch).count()
        )

    def split(self, guesses: list[Code]) -> list[Counter[Feedback]]:
        """For each guess, how many secrets would truly give each answer."""
        splits = [Counter[Feedback]() for _ in guesses]
        for block in self.blocks():
            for split, guess in zip(splits, guesses, strict=True):
                self.watch.check()
                split.update(answer_counts(guess, block, self.rules.whites))
        return splits

    def corrections(self) -> list[Counter[Feedback]]:
        """For each row, how many secrets give each answer other than the one written."""
        clues = self.problem.clues
        splits = self.split([clue.guess for clue in clues])
        for split, clue in zip(splits, clues, strict=True):
            if clue.feedback is not None:
                del split[clue.feedback]
        return splits

    def positions(self) -> list[list[int]]:
        """For each position, how many secrets hold each symbol there."""
        colors = len(self.rules.symbols)
        counts = np.zeros((self.rules.pegs, colors), np.int64)
        for block in self.blocks():
            counts += [np.bincount(column, minlength=colors) for column in block.T]
        return [row.tolist() for row in counts]
