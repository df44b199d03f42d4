"""Drives the search kernel over one subtree at a time, on a local thread or a Dask worker."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from threading import Semaphore
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.codes import Code
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError
from masterbrain._messages.message import Message
from masterbrain._strategy.kernels import search
from masterbrain._strategy.kernels.orbits import canonical_codes, symmetries_after
from masterbrain._strategy.kernels.queue import GUESS_BITS, TIE_BITS
from masterbrain._strategy.kernels.records import read, refill
from masterbrain._strategy.kernels.state import NEVER, NO_GUESS, Tables, stack_for
from masterbrain._strategy.optimal.goal import Goal, OverBudgetError
from masterbrain._strategy.optimal.tables import tables_for
from masterbrain._strategy.tree import MAX_DEPTH


def _search_digest() -> str:
    """A hash of all the sources that decide a subtree's cost, whatever their line endings."""
    package, digest = Path(__file__).parents[2], sha256()
    folders = "_core", "_strategy", "combinatorics"
    files = (file for folder in folders for file in (package / folder).rglob("*.py"))
    for name in sorted(file.relative_to(package).as_posix() for file in files):
        digest.update(f"{name}\0{(package / name).read_text('utf-8')}\0".encode())
    return digest.hexdigest()


# Taken as the search is loaded: a worker goes on running this code if its files are upgraded.
SEARCH_DIGEST = _search_digest()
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
    """The best guess and its exact cost; or None and a lower bound, if none beats the bound."""

    cost: int
    guess: int | None
    work: int = 0


class Searcher:
    """One thread's stack."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.any_cost = NEVER if tables.is_total else 1  # a bound that every strategy beats
        self._canonical_codes = lru_cache(1)(partial(canonical_codes, tables.board))
        self._symmetries_after = lru_cache(1)(partial(symmetries_after, tables.board))
        self._stack = stack_for(tables, MAX_DEPTH, len(self._symmetries_after(())))
        self._placed: Subtree | None = None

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
            needed = int(self.tables.board.ends_on_hit)
            if subtree.depth >= needed:
                return Outcome(needed * self.tables.is_total, int(subtree.secrets[0]))
        if not subtree.depth:
            return Outcome(NEVER, None)
        self._set_root(subtree, bound, guess)
        stack, top = self._stack, 0
        while top != search.FINISHED:
            watch.check()
            if stack.work[0] >= budget:
                raise OverBudgetError(Message("position-too-large"))
            top = search.search(self.tables, stack, top, min(stack.work[0] + _WORK_AT_ONCE, budget))
            if top == search.TOO_DEEP:
                raise LimitError(Message("games-too-long", most=MAX_DEPTH))
        cost, best = read(stack.frames, "result"), read(stack.frames, "best")
        return Outcome(min(cost, NEVER), None if best == NO_GUESS else best, int(stack.work[0]))

    def options(self, subtree: Subtree) -> dict[int, int]:
        """The guesses worth trying, the likeliest first, each with a lower bound on its cost."""
        stack, frame = self._stack, self._stack.frames[0]
        self._set_root(subtree, NEVER, None)
        frame.is_given = True
        search.search(self.tables, stack, 0, 1)  # its first step fills the queue
        queue = np.sort(stack.queues[0, : frame.queued])
        guesses, bounds = queue & (1 << GUESS_BITS) - 1, queue >> TIE_BITS + GUESS_BITS
        keep = np.isin(guesses, self._canonical_codes(subtree.played))
        keep &= self.tables.symbols[guesses] & frame.spare_symbols == 0
        options = dict(zip(guesses[keep].tolist(), bounds[keep].tolist(), strict=True))
        return self._beam(subtree, options) if 0 < subtree.width < len(options) else options

    def _beam(self, subtree: Subtree, options: dict[int, int]) -> dict[int, int]:
        """The first `width` options. Guesses whose parts have the same sizes count as one."""
        by_shape: dict[bytes, int] = {}
        levels = subtree.lies.astype(np.int64) << 8
        for guess in options:
            shape = np.bincount(levels + self.tables.truths[guess, subtree.secrets])
            by_shape.setdefault(shape.tobytes(), guess)
            if len(by_shape) == subtree.width:
                break
        return {guess: options[guess] for guess in by_shape.values()}

    def _set_root(self, subtree: Subtree, bound: int, guess: int | None) -> None:
        stack, symmetries = self._stack, self._symmetries_after(subtree.played)
        if subtree is not self._placed:  # many guesses are tried in a row in one position
            secrets, lies, self._placed = subtree.secrets, subtree.lies, subtree
            stack.secrets[0, : len(secrets)] = secrets[lies.argsort(kind="stable")]
            stack.starts[0, 1:] = np.bincount(lies, minlength=self.tables.board.lies + 1).cumsum()
            stack.symmetries[0, : len(symmetries)] = symmetries
        refill(
            stack.frames,
            depth=subtree.depth,
            fewest_lies=stack.starts[0, 1:].tolist().count(0),
            width=subtree.width,
            symmetry_count=len(symmetries),
            branching=len(self.tables.answers),
            bound=bound,
            floor=NEVER,
            waiting=NEVER,
            needs_bounds=guess is None,
            is_given=guess is not None,
            queued=guess is not None,
            best=NO_GUESS,
            guess=NO_GUESS,
        )
        stack.queues[0, 0] = guess or 0
        stack.work[0] = 0


class Searchers:
    """A pool of searchers, one for each thread, that share their tables."""

    def __init__(self, goal: Goal, megabytes: int, threads: int, watch: Watch) -> None:
        self.tables = tables_for(goal, megabytes * 10**6, watch)
        self._idle: list[Searcher] = []
        self._free = Semaphore(threads)

    @contextmanager
    def lend(self) -> Iterator[Searcher]:
        with self._free:
            try:
                searcher = self._idle.pop()
            except IndexError:
                searcher = Searcher(self.tables)
            try:
                yield searcher
            finally:
                self._idle.append(searcher)


def children(tables: Tables, subtree: Subtree, guess: int) -> Iterator[tuple[int, Subtree]]:
    """The position after each answer that can occur, with that answer's place among all."""
    board, secrets = tables.board, subtree.secrets
    played = (*subtree.played, tuple(board.features[guess, : board.pegs].tolist()))
    for place, said in enumerate(board.answers[: len(tables.answers)]):
        lies = subtree.lies + (tables.truths[guess, secrets] != said)
        keep = (lies <= board.lies) & ((secrets != guess) | (not board.ends_on_hit))
        if keep.any():
            depth = subtree.depth - 1
            yield place, Subtree(played, secrets[keep], lies[keep], depth, subtree.width)
