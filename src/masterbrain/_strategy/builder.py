"""Builds a strategy breadth first: on each level, choose every guess, then follow every answer."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.codes import Clue, Code
from masterbrain._core.rules import alphabet_of, scoring_of
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._core.workers import in_parallel
from masterbrain._errors import LimitError
from masterbrain._messages.message import Message
from masterbrain._solve.problem import Problem
from masterbrain._strategy.array_steps import ArraySteps, suits_arrays
from masterbrain._strategy.figures import Figures
from masterbrain._strategy.frontier import Ints, distinct_positions, subset
from masterbrain._strategy.kernels.frontier import Frontier
from masterbrain._strategy.methods import METHODS, Method
from masterbrain._strategy.position import Position
from masterbrain._strategy.ranking import rank_guesses
from masterbrain._strategy.request import Request
from masterbrain._strategy.strategy import Strategy
from masterbrain._strategy.support import require_kernels
from masterbrain._strategy.tree import MAX_DEPTH, MAX_NODES, Tree

if TYPE_CHECKING:
    from masterbrain._strategy.kernel_steps import KernelSteps

_SECRETS_IN_A_RUN = 250  # of positions that one thread takes at a time


class Visit(NamedTuple):
    """A position: the guesses so far, the ranks of its secrets, and the lies they have used."""

    played: tuple[Code, ...]
    secrets: NDArray[np.int32]
    lies: NDArray[np.uint8]


Chooser: TypeAlias = Callable[[Visit, Watch], int]


class _Level(NamedTuple):
    chosen: Ints  # for each position, its guess, or its secret if only one is left
    sizes: Ints
    edges: Ints  # (position, answer) for each branch
    targets: Ints  # the position on the next level that each leads to


class Builder:
    """Chooses by a `Method`, or by a `Chooser`, which returns a guess's rank for one position."""

    def __init__(self, request: Request, method: Method | Chooser, watch: Watch) -> None:
        self._request, self._method, self._watch = request, method, watch
        self._rules, self._space = request.rules, guesses_of(request.rules)
        self._levels: list[_Level] = []
        self.lengths = np.zeros(self._space.size, np.uint8)  # of each secret's longest game
        self._steps: ArraySteps | KernelSteps
        if suits_arrays(self._rules):
            self._steps = ArraySteps(self._rules, request.consistent, self._starmap)
        else:
            require_kernels(self._rules)
            from masterbrain._strategy import kernel_steps

            self._steps = kernel_steps.KernelSteps(self._rules, request.consistent, self._starmap)

    @property
    def scorings(self) -> int:
        return self._steps.scorings

    @property
    def first(self) -> int:
        """The rank of the first guess, once it is built."""
        return int(self._levels[0].chosen[0])

    def build(self) -> Strategy:
        size, first, lengths = self._space.size, self._request.first, self.lengths
        frontier = Frontier(np.array([0, size]), np.arange(size, dtype=np.int32), lengths.copy())
        parents: list[Ints] = []  # on each level, one parent for each position
        copies, nodes = np.bincount([0]), 1  # how often a file repeats each position, and its nodes
        while len(frontier.starts) > 1:
            if len(self._levels) > MAX_DEPTH:
                raise LimitError(Message("games-too-long", most=MAX_DEPTH))
            if first is None or self._levels or size == 1:
                chosen = self._choose(frontier, parents)
            else:
                chosen = np.array([self._space.board.index(first)])
            [(following, edges)] = self._starmap(
                self._steps.advance, [(frontier, chosen, lengths, len(self._levels) + 1)]
            )
            kept, targets = None, np.arange(len(edges))
            if self._rules.lies[1]:
                [(kept, targets)] = self._starmap(distinct_positions, [(following,)])
            if self._request.out is not None:
                copies = np.bincount(targets, copies[edges[:, 0]])
                if (nodes := nodes + copies.sum()) > MAX_NODES:
                    raise LimitError(Message("too-large-to-save", most=MAX_NODES))
            self._levels.append(_Level(chosen, np.diff(frontier.starts), edges, targets))
            parents.append(edges[:, 0] if kept is None else edges[kept, 0])
            frontier = following if kept is None else subset(following, kept)
        histogram = {n: count for n, count in enumerate(np.bincount(lengths).tolist()) if count}
        return Strategy(self._rules, self._tree, Figures(histogram))

    def _tree(self) -> Tree:
        """Assemble the tree from the leaves up. Equal positions share one subtree."""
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

    def _task(self) -> Message:
        return Message("choosing-guess", number=len(self._levels) + 1)

    def _starmap(self, work: Any, items: list[tuple[Any, ...]]) -> list[Any]:
        return in_parallel(
            lambda item, _: work(*item), items, self._watch, self._task(), self._request.jobs
        )

    def _choose(self, frontier: Frontier, parents: list[Ints]) -> Ints:
        if not isinstance(method := self._method, Method):
            return self._choose_one_by_one(frontier, parents, method, self._request.jobs)
        # Early on there are few positions, and a hint's use of symmetry saves the most.
        is_early = isinstance(self._steps, ArraySteps) and len(self._levels) < 2
        if method not in METHODS.values() or is_early:
            return self._choose_one_by_one(frontier, parents, partial(self._by_measure, method), 1)
        families = parents[-1] if parents else np.zeros(1, np.int64)
        return self._steps.choose(
            frontier, method, families, partial(self._played, parents=parents)
        )

    def _choose_one_by_one(
        self, frontier: Frontier, parents: list[Ints], choose: Chooser, jobs: int | None
    ) -> Ints:
        starts, chosen = frontier.starts, frontier.secrets[frontier.starts[:-1]].astype(np.int64)

        def work(nodes: Ints, watch: Watch) -> None:
            for node in nodes.tolist():
                watch.check()
                span, played = slice(starts[node], starts[node + 1]), self._played(node, parents)
                chosen[node] = choose(
                    Visit(played, frontier.secrets[span], frontier.lies[span]), watch
                )

        nodes = np.flatnonzero(np.diff(starts) > 1)
        runs = np.split(nodes, np.flatnonzero(np.diff(starts[nodes] // _SECRETS_IN_A_RUN)) + 1)
        in_parallel(work, runs, self._watch, self._task(), jobs)
        return chosen

    def _by_measure(self, method: Method, visit: Visit, watch: Watch) -> int:
        played, secrets, lies = visit
        unanswered = Problem(self._rules, tuple(Clue(guess, None) for guess in played))
        position = Position(unanswered, self._space.codes()[secrets], lies, len(secrets))
        ranking = rank_guesses(position, method, watch, self._request.consistent, may_sample=False)
        self._steps.scorings += len(ranking.guesses) * len(secrets)
        return self._space.board.index(ranking.best(1)[0])

    def _played(self, node: int, parents: list[Ints]) -> tuple[Code, ...]:
        played = []
        for level, parent in zip(reversed(self._levels), reversed(parents), strict=True):
            node = parent[node]
            played.append(tuple(self._space.codes()[level.chosen[node]].tolist()))
        return tuple(reversed(played))
