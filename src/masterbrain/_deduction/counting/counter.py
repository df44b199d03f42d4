"""The engine for large boards with many secrets."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice
from random import Random

from masterbrain._core.arrays import Codes
from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.installed import lack_of_numba
from masterbrain._deduction.counting import effort
from masterbrain._deduction.counting.branch import Branch
from masterbrain._deduction.counting.effort import effort_worth_spending
from masterbrain._deduction.counting.probes import answers_among, symbols_at
from masterbrain._deduction.counting.terms import needs_bags, terms_of
from masterbrain._deduction.engine import Engine, TooLargeError
from masterbrain._deduction.problem import Problem
from masterbrain._errors import LimitError
from masterbrain.combinatorics._chance import below

# Up to these sizes it is quicker to go through the secrets, or through every code.
FEW_SECRETS = 50_000
FEW_CODES = 1 << 14
_DENSE_ONE_IN = 2000
_FIRST_FEW = 10
_MOST_GONE_THROUGH = 10**9
_MOST_TRACED_THROUGH_BAGS = 10**14
_TRIES_WORTH_SOME_SWEEPS = 50_000_000


class Counting(Engine):
    @staticmethod
    def objection(problem: Problem) -> str | None:
        if not problem.scoring.is_usual:
            return f"a board this large cannot be counted under {problem.scoring.name} scoring"
        if problem.space.conditions:
            return "a board this large cannot be counted with conditions on the secret"
        if problem.has_holes:
            return "a board this large cannot be counted with holes in a guess"
        if len(problem.answered_rows) > 1 and (lack := lack_of_numba()):  # one row has a formula
            return f"counting on a large board needs {lack}"
        return None

    @cached_property
    def _root(self) -> Branch:
        """With sweeps where they beat the bags, and have the memory."""
        if worth := effort_worth_spending(self.problem):
            with suppress(TooLargeError):
                return self._branch(worth)
        return self._bags_root

    @cached_property
    def _bags_root(self) -> Branch:
        """Only bags can be traced back to many secrets at once."""
        return self._branch(0)

    def _branch(self, worth: float) -> Branch:
        return Branch(self.problem, terms_of(self.problem, self.watch, (), worth), (), self.watch)

    @cached_property
    def _quick_root(self) -> Branch | None:
        """Even where the bags are few, quick sweeps save waiting for Numba."""
        problem, quick = self.problem, effort.QUICK_SWEEP
        is_swept_anyway = len(problem.answered_rows) <= 1 or effort_worth_spending(problem)
        if not is_swept_anyway and not needs_bags(problem, quick):
            with suppress(TooLargeError):
                return self._branch(quick)
        return None

    def _root_to_trace(self) -> Branch:
        if self._root.is_swept and self.space.size <= _MOST_TRACED_THROUGH_BAGS:
            with suppress(TooLargeError):
                return self._bags_root
        return self._root

    @cached_property
    def _few(self) -> Codes | None:
        """All the secrets, if they are few and can be listed in one go."""
        if 0 < self.count() <= FEW_SECRETS:
            with suppress(TooLargeError):
                return self._root_to_trace().listed()
        return None

    def count(self) -> int:
        return (self._quick_root or self._root).count

    def secrets(self) -> Iterator[Code]:
        """A remark names only the first few, which are no reason to wait for Numba either."""
        found = 0
        if self._quick_root and "_bags_root" not in vars(self):
            with suppress(TooLargeError):
                for code in islice(chain.from_iterable(self._blocks(self._quick_root)), _FIRST_FEW):
                    found += 1
                    yield tuple(code.tolist())
        if found < self.count():
            yield from islice(super().secrets(), found, None)

    def is_quick_to_go_through(self) -> bool:
        return self._few is not None or not self.count()

    def blocks(self) -> Iterator[Codes]:
        return self._blocks(self._root) if self._few is None else iter([self._few])

    def _blocks(self, branch: Branch) -> Iterator[Codes]:
        if not branch.count:
            return
        if self.space.completions(len(branch.prefix)) <= FEW_CODES:
            yield self.problem.fitting(self.space.starting(branch.prefix))
            return
        try:
            yield branch.listed()
        except TooLargeError:
            for longer in self._longer(branch):
                yield from self._blocks(longer)

    def _longer(self, branch: Branch) -> Iterator[Branch]:
        left = branch.count
        for symbol in range(len(self.rules.symbols)):
            if left and (longer := branch.longer(symbol)).count:
                left -= longer.count
                yield longer

    def sample(self, draws: int, random: Random) -> list[Code]:
        if self._few is not None:
            return super().sample(draws, random)
        secrets = (
            self._drawn(self._root_to_trace(), draws, random) if self._is_sparse(draws) else []
        )
        while len(secrets) < draws:
            self.watch.report("Drawing secrets", len(secrets) / draws)
            codes = self.problem.fitting(self.space.scatter(FEW_CODES, random))
            secrets += map(tuple, codes[: draws - len(secrets)].tolist())
        random.shuffle(secrets)
        return secrets

    def _is_sparse(self, draws: int) -> bool:
        """Whether to find the secrets by their ranks, and not by trying random codes."""
        count, size = self.count(), self.space.size
        if count * _DENSE_ONE_IN >= size:
            return False
        return not self._root.is_swept or draws * size > count * _TRIES_WORTH_SOME_SWEEPS

    def _drawn(self, branch: Branch, draws: int, random: Random) -> list[Code]:
        if len(branch.prefix) == self.rules.pegs:
            return [branch.prefix] * draws
        with suppress(TooLargeError):
            return branch.drawn(draws, random)
        ranks = [below(branch.count, random) for _ in range(draws)]
        secrets: list[Code] = []
        for longer in self._longer(branch):
            if here := sum(rank < longer.count for rank in ranks):
                secrets += self._drawn(longer, here, random)
            ranks = [rank - longer.count for rank in ranks if rank >= longer.count]
            if not ranks:
                break
        return secrets

    def split(self, guesses: list[Code]) -> list[Counter[Feedback]]:
        if not self.problem.clues or not self.is_quick_to_go_through():
            with suppress(TooLargeError):
                return [self._answers(self.problem, guess) for guess in guesses]
        return super().split(guesses)

    def _answers(self, problem: Problem, guess: Code) -> Counter[Feedback]:
        """The guess is one more row, so only a problem with no other has a formula."""
        if problem.answered_rows and (lack := lack_of_numba()):
            if self.space.size <= _MOST_GONE_THROUGH:
                raise TooLargeError
            raise LimitError(f"weighing a guess on a large board needs {lack}; use a smaller board")
        if worth := effort_worth_spending(self.problem):
            with suppress(TooLargeError):
                return answers_among(problem, guess, self.watch, worth)
        return answers_among(problem, guess, self.watch)

    def corrections(self) -> list[Counter[Feedback]]:
        if not self.is_quick_to_go_through():
            with suppress(TooLargeError):
                return [self._corrections_of(row) for row in range(len(self.problem.clues))]
        return super().corrections()

    def _corrections_of(self, row: int) -> Counter[Feedback]:
        """Where a row is false, the other rows have one lie fewer to share."""
        if row + 1 in self.problem.facts.trust:
            return Counter()
        (guess, said), (fewest, most) = self.problem.clues[row], self.rules.lies
        rest = self.problem.without(row + 1)
        answers = self._answers(rest.with_lies(max(fewest - 1, 0), most - 1), guess)
        return Counter({answer: count for answer, count in answers.items() if answer != said})

    def positions(self) -> list[list[int]]:
        if not self.is_quick_to_go_through():
            with suppress(TooLargeError):
                terms, places = self._root.terms, range(self.rules.pegs)
                return [symbols_at(place, terms, self.rules, self.watch) for place in places]
        return super().positions()
