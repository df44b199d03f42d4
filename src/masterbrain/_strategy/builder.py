"""Plays all games at once, a level of the tree at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import Rules, alphabet_of, scoring_of
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._core.workers import in_parallel
from masterbrain._deduction.problem import Problem
from masterbrain._errors import LimitError
from masterbrain._strategy.frontier import advanced, merged, only
from masterbrain._strategy.kernels import costs
from masterbrain._strategy.kernels.choose import choose
from masterbrain._strategy.kernels.layout import Frontier, Guesses, Ints, board_of, laid_out
from masterbrain._strategy.kernels.orbits import lowest_codes
from masterbrain._strategy.methods import METHODS, Method, n_log_n, volumes
from masterbrain._strategy.position import Position
from masterbrain._strategy.ranking import rank_guesses
from masterbrain._strategy.tree import MAX_DEPTH, Tree

_WORTH_A_SYMMETRY_TEST = 700  # secrets that share the same earlier guesses
_MAX_GUESS_LIST_BYTES = 400_000_000
_SCORINGS_IN_A_TASK = 40_000_000

_KINDS = {
    METHODS["knuth"]: costs.LARGEST,
    METHODS["most-parts"]: costs.EMPTY,
    METHODS["expected-size"]: costs.SQUARES,
    METHODS["volume"]: costs.SQUARES,
    METHODS["entropy"]: costs.FROM_TABLE,
    METHODS["first"]: costs.NONE,
}


class Visit(NamedTuple):
    """A position: the guesses so far, the ranks of its secrets, and the lies they have used."""

    played: tuple[Code, ...]
    secrets: NDArray[np.int32]
    lies: NDArray[np.uint8]


Chooser: TypeAlias = Callable[[Visit], int]


class _Level(NamedTuple):
    chosen: Ints  # for each position, its guess, or its secret if only one is left
    sizes: Ints
    edges: Ints  # (position, answer) for each way on
    targets: Ints  # the position on the next level that each leads to


class Builder:
    """`finished` holds the length of each secret's longest game once `run` returns."""

    def __init__(
        self,
        rules: Rules,
        method: Method | Chooser,
        consistent: bool,
        jobs: int | None,
        watch: Watch,
    ) -> None:
        self._space = guesses_of(rules)
        self.finished = np.zeros(self._space.size, np.uint8)
        self.scorings = 0
        self._rules, self._method, self._consistent = rules, method, consistent
        self._jobs, self._watch = jobs, watch
        self._board = board_of(rules)
        self._levels: list[_Level] = []

    def run(self, first: Code | None) -> None:
        size = self._space.size
        frontier = Frontier(
            starts=np.array([0, size]),
            secrets=np.arange(size, dtype=np.int32),
            lies=np.zeros(size, np.uint8),
        )
        [self._every_guess] = self._share(laid_out, [(self._board, np.arange(size))], "Starting")
        parents: list[Ints] = []  # on each level, one parent for each position
        while len(frontier.starts) > 1:
            if len(self._levels) > MAX_DEPTH:
                raise LimitError(f"some games take over {MAX_DEPTH} guesses, which is the limit")
            if first is None or self._levels or size == 1:
                chosen = self._choose(frontier, parents)
            else:
                chosen = np.array([self._space.board.index(first)])
            [(following, edges)] = self._share(
                advanced,
                [(self._board, frontier, chosen, self.finished, len(self._levels) + 1)],
                self._task(),
            )
            kept, targets = None, np.arange(len(edges))
            if self._board.lies:
                [(kept, targets)] = self._share(merged, [(following,)], self._task())
            self._levels.append(
                _Level(chosen=chosen, sizes=np.diff(frontier.starts), edges=edges, targets=targets)
            )
            parents.append(edges[:, 0] if kept is None else edges[kept, 0])
            frontier = following if kept is None else only(following, kept)

    def tree(self) -> Tree:
        """Positions that occur more than once share one subtree."""
        rules, below = self._rules, list[Tree]()
        answers, codes = list(map(str, scoring_of(rules).answers)), self._space.codes()
        for level in reversed(self._levels):
            names = map(alphabet_of(rules).spell, codes[level.chosen].tolist())
            nodes: list[Tree] = [
                {"secret": name}
                if size == 1 and rules.ending == "name"
                else {"guess": name, "next": {}}
                for name, size in zip(names, level.sizes.tolist(), strict=True)
            ]
            for (node, answer), target in zip(
                level.edges.tolist(), level.targets.tolist(), strict=True
            ):
                nodes[node]["next"][answers[answer]] = below[target]
            below = nodes
        return below[0]

    def _task(self) -> str:
        return f"Choosing guess {len(self._levels) + 1}"

    def _share(self, work: Any, items: list[tuple[Any, ...]], task: str) -> list[Any]:
        return in_parallel(lambda item, _: work(*item), items, self._watch, task, self._jobs)

    def _choose(self, frontier: Frontier, parents: list[Ints]) -> Ints:
        if not isinstance(method := self._method, Method):
            return self._choose_one_by_one(frontier, parents, method)
        if method not in _KINDS:
            return self._choose_one_by_one(frontier, parents, partial(self._by_measure, method))
        sizes, costing = np.diff(frontier.starts), self._costing(frontier, method)
        chosen = np.empty(len(sizes), np.int64)

        def work(first: int, stop: int, guesses: Guesses) -> int:
            levels = costing.weights.shape[1] - 1
            scratch = costs.scratch_for(self._board, sizes[first:stop].max(), levels)
            choose(self._board, frontier, first, stop, guesses, costing, scratch, chosen)
            return int(scratch.scorings[0])

        self.scorings += sum(self._share(work, list(self._tasks(frontier, parents)), self._task()))
        return chosen

    def _choose_one_by_one(self, frontier: Frontier, parents: list[Ints], choose: Chooser) -> Ints:
        chosen = frontier.secrets[frontier.starts[:-1]].astype(np.int64)
        for node, (start, end) in enumerate(pairwise(frontier.starts.tolist())):
            if end - start > 1:
                self._watch.report(self._task(), node / len(chosen))
                played = self._played(node, parents)
                chosen[node] = choose(
                    Visit(played, frontier.secrets[start:end], frontier.lies[start:end])
                )
        return chosen

    def _by_measure(self, method: Method, visit: Visit) -> int:
        played, secrets, lies = visit
        unanswered = Problem(self._rules, tuple(Clue(guess, None) for guess in played))
        position = Position(unanswered, self._space.codes()[secrets], lies, len(secrets))
        ranking = rank_guesses(position, method, self._watch, self._consistent, may_sample=False)
        return self._space.board.index(ranking.best(1)[0])

    def _costing(self, frontier: Frontier, method: Method) -> costs.Costing:
        rules, nodes, kind = self._rules, len(frontier.starts) - 1, _KINDS[method]
        parts, weights = len(scoring_of(rules).answers), np.tile([1.0, 0.0], (nodes, 1))
        if method.weighs_lies:
            by_lies = [
                np.add.reduceat(frontier.lies == used, frontier.starts[:-1], dtype=np.int64)
                for used in range(rules.lies[1] + 1)
            ]
            parts, weights = parts - (rules.ending == "hit"), volumes(np.stack(by_lies, 1), rules)
        table = n_log_n(self._space.size if kind == costs.FROM_TABLE else 0)
        return costs.Costing(
            kind=kind, table=table, weights=weights, parts=parts, consistent=self._consistent
        )

    def _tasks(self, frontier: Frontier, parents: list[Ints]) -> Iterator[tuple[int, int, Guesses]]:
        """Runs of positions with the guesses to try; large families of siblings need fewer."""
        starts, nodes = frontier.starts, len(frontier.starts) - 1
        cuts = np.flatnonzero(np.diff(parents[-1])) + 1 if parents else np.arange(0)
        firsts, stops = np.append(0, cuts), np.append(cuts, nodes)
        affordable = starts[-1] * self._every_guess.planes.nbytes // _MAX_GUESS_LIST_BYTES
        is_large = starts[stops] - starts[firsts] >= max(_WORTH_A_SYMMETRY_TEST, affordable)
        large = list(zip(firsts[is_large].tolist(), stops[is_large].tolist(), strict=True))
        histories = [self._played(first, parents) for first, _ in large]
        distinct = [(played,) for played in dict.fromkeys(histories)]
        lists = dict(
            zip(distinct, self._share(self._guesses_after, distinct, self._task()), strict=True)
        )
        done = 0
        for (first, stop), played in zip(large, histories, strict=True):
            yield from _runs(starts, done, first, self._every_guess)
            yield from _runs(starts, first, stop, lists[played,])
            done = stop
        yield from _runs(starts, done, nodes, self._every_guess)

    def _guesses_after(self, played: tuple[Code, ...]) -> Guesses:
        codes = lowest_codes(self._board, played)
        return self._every_guess if len(codes) == self._space.size else laid_out(self._board, codes)

    def _played(self, node: int, parents: list[Ints]) -> tuple[Code, ...]:
        played = []
        for level, parent in zip(reversed(self._levels), reversed(parents), strict=True):
            node = parent[node]
            played.append(tuple(self._space.codes()[level.chosen[node]].tolist()))
        return tuple(played)


def _runs(
    starts: Ints, first: int, stop: int, guesses: Guesses
) -> Iterator[tuple[int, int, Guesses]]:
    secrets_in_a_task = _SCORINGS_IN_A_TASK // len(guesses.codes) + 1
    while first < stop:
        end = min(stop, int(starts.searchsorted(starts[first] + secrets_in_a_task)))
        yield first, end, guesses
        first = end
