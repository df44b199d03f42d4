"""The two steps of `Builder` in NumPy, so that small boards need no compiling.

They give the same tree as the kernels. Positions of equal size are worked on together.
"""

from itertools import combinations_with_replacement, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes
from masterbrain._core.installed import lack_of_numba, lack_of_threads
from masterbrain._core.partition import answers_between
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._core.space import guesses_of
from masterbrain._strategy.frontier import Ints, Starmap, most_secrets_after, secret_weights
from masterbrain._strategy.kernels.frontier import Frontier
from masterbrain._strategy.methods import METHODS, Floats, Method

_MAX_CODES = 5040  # a table holds the answer for each pair
_MAX_LIES = 2  # beyond which weights can be too large for sums to be exact in any order
# In pairs of codes, times the ways to lie.
_WORK_TO_LOAD_A_KERNEL, _MOST_WORK = 6_000_000, 100_000_000
_CELLS_AT_ONCE = 1 << 18
_MAX_SECRETS_BY_PAIRS = 64  # beyond which it is quicker to size the parts


def suits_arrays(rules: Rules) -> bool:
    """Whether NumPy is done before kernels would be loaded, or can stand in where they cannot."""
    codes, lies = guesses_of(rules).size, rules.lies[1]
    work: int = codes**2 * len(scoring_of(rules).answers) ** lies
    most = _MOST_WORK if lack_of_numba() or lack_of_threads() else _WORK_TO_LOAD_A_KERNEL
    return codes <= _MAX_CODES and lies <= _MAX_LIES and work <= most


class ArraySteps:
    def __init__(self, rules: Rules, consistent: bool, starmap: Starmap) -> None:
        self._rules, self._consistent, self._starmap = rules, consistent, starmap
        self._codes, self._answers = guesses_of(rules).codes(), len(scoring_of(rules).answers)
        self._table = np.empty((0, 0), np.uint8)  # a row for each secret, once it is needed
        self.scorings = 0

    def advance(
        self, frontier: Frontier, chosen: Ints, lengths: Codes, depth: int
    ) -> tuple[Frontier, Ints]:
        """The next frontier, and the (parent, answer) of each of its positions.

        A secret whose game ends here has the game's length written to `lengths`.
        """
        rules, sizes, secrets = self._rules, np.diff(frontier.starts), frontier.secrets
        most_secrets_after(frontier, rules)
        ends_on_hit, nodes = rules.ending == "hit", np.arange(len(sizes)).repeat(sizes)
        is_over = (sizes[nodes] == 1) | (ends_on_hit & (secrets == chosen[nodes]))
        lengths[secrets[is_over]] = depth - (not ends_on_hit)
        nodes, secrets, lies = nodes[~is_over], secrets[~is_over], frontier.lies[~is_over]
        if not len(nodes):
            return Frontier(np.zeros(1, np.int64), secrets, lies), np.empty((0, 2), np.int64)
        truths = answers_between(self._codes[chosen[nodes]], self._codes[secrets], rules)
        used = lies[:, None] + (truths[:, None] != np.arange(self._answers - ends_on_hit))
        held, said = np.nonzero(used <= rules.lies[1])
        ways = nodes[held] * self._answers + said
        order = ways.argsort(kind="stable")
        ways, held, said = ways[order], held[order], said[order]
        firsts = np.flatnonzero(np.diff(ways, prepend=-1))
        following = Frontier(np.append(firsts, len(ways)), secrets[held], used[held, said])
        return following, np.stack(np.divmod(ways[firsts], self._answers), 1)

    def choose(self, frontier: Frontier, method: Method, *_history: object) -> Ints:
        """The cheapest guess in each position. Ties go to a possible secret, then to the lowest."""
        sizes = np.diff(frontier.starts)
        chosen = frontier.secrets[frontier.starts[:-1]].astype(np.int64)
        if method is METHODS["first"]:
            return chosen
        self._fill_table()
        parts, weights = secret_weights(frontier, method, self._rules)

        def work(nodes: Ints, size: int) -> int:
            places = frontier.starts[nodes, None] + np.arange(size)
            levels = np.minimum(frontier.lies[places], weights.shape[1] - 2)
            if_lied = np.take_along_axis(weights[nodes], levels + 1, 1)
            gains = np.take_along_axis(weights[nodes], levels, 1) - if_lied
            secrets = frontier.secrets[places]
            chosen[nodes], scorings = self._best(method, parts, secrets, gains, if_lied)
            return scorings

        batches = []
        lies_used = np.add.reduceat(frontier.lies, frontier.starts[:-1], dtype=np.int64)
        for size in sorted(set(sizes[sizes > (1 if self._rules.lies[1] else 2)].tolist())):
            nodes = np.flatnonzero(sizes == size)
            nodes = nodes[lies_used[nodes].argsort()]  # so that neighbours have like gains
            step = _CELLS_AT_ONCE // (size * max(size, self._answers)) // 4 + 1
            batches += [(nodes[i : i + step], size) for i in range(0, len(nodes), step)]
        self.scorings += sum(self._starmap(work, list(batches)))
        return chosen

    def _fill_table(self) -> None:
        codes, step = self._codes, 4 * _CELLS_AT_ONCE // len(self._codes)
        if len(self._table):
            return
        self._table = np.empty((len(codes), len(codes)), np.uint8)

        def fill(lines: slice) -> None:
            self._table[lines] = answers_between(codes[None], codes[lines, None], self._rules)

        self._starmap(fill, [(slice(i, i + step),) for i in range(0, len(codes), step)])

    def _best(
        self, method: Method, parts: int, secrets: NDArray[np.int32], gains: Floats, if_lied: Floats
    ) -> tuple[Ints, int]:
        """The best guess for each row of `secrets`, and the number of scorings that this took.

        A secret adds `if_lied` to every part, and `gains` more to the part of its true answer.
        """
        (count, size), base = secrets.shape, if_lied.sum(1)[:, None, None]
        answers = self._table[secrets[:, :, None], secrets[:, None, :]]
        sizes = self._sizes(answers, gains if method.weighs_lies else None)[:, :parts]
        if method.weighs_lies:  # a guess that misses is not the secret, if a hit ends the game
            sizes += base - (parts < self._answers) * if_lied[:, None]
        costs = method.costs(sizes)
        best, least = secrets[np.arange(count), costs.argmin(1)].astype(np.int64), costs.min(1)
        if self._consistent:
            return best, answers.size
        floor = self._floor(method, parts, gains, base[:, 0, 0])
        unsettled = np.flatnonzero(least > floor)
        by_pairs = method.weighs_lies and size <= _MAX_SECRETS_BY_PAIRS
        step = _CELLS_AT_ONCE * (4 if by_pairs else 1) // (len(self._codes) * max(size, parts)) + 1
        for i in range(0, len(unsettled), step):
            some = unsettled[i : i + step]
            if by_pairs:
                costs = floor[some, None] + 2 * self._collisions(secrets[some], gains[some])
            elif method.weighs_lies:
                sizes = self._sizes(self._table[secrets[some]], gains[some])
                costs = method.costs(sizes[:, :parts] + base[some])
            else:
                costs = method.costs(self._sizes(self._table[secrets[some]], None))
            best[some] = np.where(costs.min(1) < least[some], costs.argmin(1), best[some])
        return best, answers.size + len(unsettled) * size * len(self._codes)

    def _floor(self, method: Method, parts: int, gains: Floats, base: Floats) -> NDArray[Any]:
        """For each position, a lower bound on the cost of any guess that is no possible secret."""
        if method.weighs_lies:  # if every secret had a part to itself
            floor: Floats = parts * base**2 + 2 * base * gains.sum(1) + np.square(gains).sum(1)
            return floor
        evenly = np.bincount(np.arange(gains.shape[1]) % (parts - 1), minlength=parts)
        return method.costs(evenly[None]).repeat(len(gains))

    def _sizes(self, answers: Codes, gains: Floats | None) -> NDArray[Any]:
        """Count answers[position, secret, guess] into part sizes[position, answer, guess]."""
        count, _, guesses = answers.shape
        cells = np.multiply(answers, guesses, dtype=np.intp)
        cells += np.arange(count)[:, None, None] * self._answers * guesses + np.arange(guesses)
        weights = None if gains is None else gains.repeat(guesses)
        sizes = np.bincount(cells.ravel(), weights, count * self._answers * guesses)
        return sizes.reshape(count, self._answers, guesses)

    def _collisions(self, secrets: NDArray[np.int32], gains: Floats) -> Floats:
        """For each guess, the sum of gain × gain over the pairs of secrets that share a part.

        Gains take few values, so pairs are counted in small integers and weighed afterwards.
        """
        order = gains.argsort(1)
        answers = self._table[np.take_along_axis(secrets, order, 1)]
        gains = np.take_along_axis(gains, order, 1)
        cuts = [0, *np.flatnonzero(np.diff(gains).any(0)) + 1, gains.shape[1]]
        collisions = np.zeros(answers[:, 0].shape)
        for (start, stop), (low, high) in combinations_with_replacement(pairwise(cuts), 2):
            pairs = np.zeros(collisions.shape, np.uint16)
            for one in range(start, min(stop, high - 1)):
                is_same = answers[:, max(low, one + 1) : high] == answers[:, one, None]
                pairs += is_same.view(np.uint8).sum(1, dtype=np.uint8)
            collisions += pairs * (gains[:, start] * gains[:, low])[:, None]
        return collisions
