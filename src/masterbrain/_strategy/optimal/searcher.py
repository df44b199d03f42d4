"""Solves one subtree at a time. The same function runs on a local thread or a cluster's worker."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import Semaphore
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.codes import Code
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError
from masterbrain._strategy.kernels import search
from masterbrain._strategy.kernels.arena import NEVER, NO_GUESS, Arena, Memo, stack_for
from masterbrain._strategy.kernels.orbits import lowest_codes, maps_after
from masterbrain._strategy.kernels.queue import GUESS_BITS, RULED_OUT, TIE_BITS
from masterbrain._strategy.kernels.records import dtype_of, refill
from masterbrain._strategy.kernels.survey import survey
from masterbrain._strategy.optimal.digest import search_digest
from masterbrain._strategy.optimal.goal import Goal, OverBudgetError
from masterbrain._strategy.optimal.tables import arena_for
from masterbrain._strategy.tree import MAX_DEPTH

# Taken as the search is loaded: a worker goes on running this code if its files are upgraded.
SEARCH_DIGEST = search_digest()
_WORK_AT_ONCE = 500_000_000


class Subtree(NamedTuple):
    """A position, by the ranks of its secrets, with `depth` guesses left.

    With a `width`, only so many guesses are tried here and in each position below.
    """

    played: tuple[Code, ...]
    secrets: NDArray[Any]
    lies: NDArray[Any]
    depth: int
    width: int = 0


class Outcome(NamedTuple):
    """With a guess, the exact cost. Without, a lower bound that is at least the bound asked for."""

    cost: int
    guess: int | None
    work: int = 0


class Searcher:
    """Keeps what it learns from one subtree to the next. For one thread at a time."""

    def __init__(self, arena: Arena, memo_bytes: int) -> None:
        self.arena = arena
        self.any_cost = NEVER if arena.is_total else 1  # a bound that every strategy beats
        useful = max(len(arena.truths) ** 2 * (1 + 3 * arena.board.lies) // 8, 1 << 18)
        entries = 1 << max(min(memo_bytes // dtype_of(Memo).itemsize, useful), 2).bit_length() - 1
        self._stack = stack_for(arena, MAX_DEPTH, len(maps_after(arena.board, ())), entries)
        self._maps_after = lru_cache(64)(lambda played: maps_after(arena.board, played))

    def solve(
        self,
        subtree: Subtree,
        bound: int,
        watch: Watch,
        guess: int | None = None,
        budget: int = 2**62,
    ) -> Outcome:
        """The least cost if it is below `bound`; with `guess`, the least after playing that."""
        if guess is None and len(subtree.secrets) == 1:
            needed = int(self.arena.board.ends_on_hit)
            if subtree.depth >= needed:
                return Outcome(needed * self.arena.is_total, int(subtree.secrets[0]))
        if not subtree.depth:
            return Outcome(NEVER, None)
        stack, top = self._stack, self._start(subtree, bound, guess)
        while top != search.FINISHED:
            watch.check()
            if stack.work[0] >= budget:
                raise OverBudgetError("the position is too large for an exact search")
            top = search.search(self.arena, stack, top, min(stack.work[0] + _WORK_AT_ONCE, budget))
            if top == search.TOO_DEEP:
                raise LimitError(
                    f"the search went over {MAX_DEPTH} guesses deep, which is the limit"
                )
        cost, best = int(stack.frames[0].result), int(stack.frames[0].best)
        return Outcome(min(cost, NEVER), None if best == NO_GUESS else best, int(stack.work[0]))

    def options(self, subtree: Subtree) -> dict[int, int]:
        """The guesses worth trying, the likeliest first, each with a lower bound on its cost."""
        stack, frame = self._stack, self._stack.frames[0]
        self._start(subtree, NEVER, None)
        survey(self.arena, stack, 0)
        if frame.is_graded:
            [guesses] = (stack.grades[0] != RULED_OUT).nonzero()
            guesses = guesses[np.lexsort((stack.ties[0, guesses], stack.grades[0, guesses]))]
            bounds = frame.ideal + stack.grades[0, guesses].astype(np.int64)
        else:
            queue = np.sort(stack.queues[0, : frame.queued])
            guesses, bounds = queue & (1 << GUESS_BITS) - 1, queue >> TIE_BITS + GUESS_BITS
        keep = np.isin(guesses, lowest_codes(self.arena.board, subtree.played))
        options = dict(zip(guesses[keep].tolist(), bounds[keep].tolist(), strict=True))
        return self._cut(subtree, options) if 0 < subtree.width < len(options) else options

    def _cut(self, subtree: Subtree, options: dict[int, int]) -> dict[int, int]:
        """As in the kernel, guesses whose parts have the same sizes count as one."""
        by_shape: dict[bytes, int] = {}
        levels = subtree.lies.astype(np.int64) << 8
        for guess in options:
            shape = np.bincount(levels + self.arena.truths[guess, subtree.secrets])
            by_shape.setdefault(shape.tobytes(), guess)
            if len(by_shape) == subtree.width:
                break
        return {guess: options[guess] for guess in by_shape.values()}

    def _start(self, subtree: Subtree, bound: int, guess: int | None) -> int:
        stack, maps = self._stack, self._maps_after(subtree.played)
        stack.secrets[0, : len(subtree.secrets)] = subtree.secrets[
            subtree.lies.argsort(kind="stable")
        ]
        stack.starts[0, 1:] = np.bincount(
            subtree.lies, minlength=self.arena.board.lies + 1
        ).cumsum()
        stack.maps[0, : len(maps)] = maps
        refill(
            stack.frames,
            depth=subtree.depth,
            width=subtree.width,
            map_count=len(maps),
            ways=len(self.arena.answers),
            bound=bound,
            floor=NEVER,
            needs_survey=guess is None,
            is_given=guess is not None,
            queued=guess is not None,
            best=NO_GUESS,
            guess=NO_GUESS,
        )
        stack.queues[0, 0] = guess or 0
        stack.work[0] = 0
        return 0


class Searchers:
    """Lends each thread a searcher. With the tables, they stay within the memory allowed."""

    def __init__(self, goal: Goal, megabytes: int, threads: int, watch: Watch) -> None:
        self.arena = arena_for(goal, megabytes * 10**6, watch)
        spare = megabytes * 10**6 - self.arena.truths.nbytes - self.arena.bits.nbytes
        self._memo_bytes = spare // threads
        self._idle: list[Searcher] = []
        self._free = Semaphore(threads)

    @contextmanager
    def lend(self) -> Iterator[Searcher]:
        with self._free:
            try:
                searcher = self._idle.pop()
            except IndexError:
                searcher = Searcher(self.arena, self._memo_bytes)
            try:
                yield searcher
            finally:
                self._idle.append(searcher)


def children(arena: Arena, subtree: Subtree, guess: int) -> Iterator[tuple[int, Subtree]]:
    """The position after each answer that can occur, with that answer's place among all."""
    board, secrets = arena.board, subtree.secrets
    played = (*subtree.played, tuple(board.traits[guess, : board.pegs].tolist()))
    for place, said in enumerate(board.answers[: len(arena.answers)]):
        lies = subtree.lies + (arena.truths[guess, secrets] != said)
        keep = (lies <= board.lies) & ((secrets != guess) | (not board.ends_on_hit))
        if keep.any():
            depth = subtree.depth - 1
            yield place, Subtree(played, secrets[keep], lies[keep], depth, subtree.width)
