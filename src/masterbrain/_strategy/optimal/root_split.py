"""Root splitting: each first guess, answer and second guess names one subtree to solve apart.

Each subtree is submitted with the tightest bound known at the time. Its result is an exact cost or
a valid lower bound, so the order in which they finish changes the time taken and nothing else.

An opening other than the incumbent's will most likely lose. So, as in `kernels.parts`, each of its
parts is at first asked for only a share of the slack, and is solved exactly if that is not enough.
"""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import NamedTuple

from masterbrain._strategy.kernels.state import NEVER
from masterbrain._strategy.optimal.checkpoint import Checkpoint
from masterbrain._strategy.optimal.executor import Executor, Outcomes, Task
from masterbrain._strategy.optimal.incumbent import Incumbent
from masterbrain._strategy.optimal.searcher import Searcher, Subtree, children

SOLVED_WHOLE = 100  # a position with fewer secrets is not worth dividing by its guesses
_POLL_SECONDS = 0.05
_WORK_IN_A_BATCH = 500_000_000
_GENEROSITY = 1.15  # times its share; the last part is the largest, and should be asked for less


class Plan(NamedTuple):
    """The top of a strategy: its first guess, and its second in the positions where it matters."""

    depth: int
    first: int | None
    seconds: list[tuple[Subtree, int]]
    width: int = 0
    kept: tuple[Subtree, ...] = ()  # the parts that stay as the incumbent has them


class _Part:
    """The position after one answer to a first guess."""

    def __init__(self, name: str, subtree: Subtree, options: dict[int | None, int]) -> None:
        self.name, self.subtree = name, subtree
        self.lowers = options
        self.lower = self.cost = NEVER
        self.floor = min(options.values(), default=NEVER)  # its lower bound before any search
        self.is_sharing = False  # it need only rise by its share of the slack
        self.guess: int | None = None
        self.is_kept = False  # its cost is still the incumbent's
        self.waiting, self.is_begun = deque(options), False
        self.batch_size = 1  # grows once its guesses prove quick, to save on handing them out

    def name_of(self, guess: int | None) -> str:
        return f"{self.name}/{'any' if guess is None else guess}"

    def learn(self, findings: Mapping[int | None, tuple[int, bool]]) -> None:
        """Each guess has a cost, which is exact or a lower bound."""
        for guess, (cost, is_exact) in findings.items():
            self.lowers[guess] = max(self.lowers[guess], cost)
            if is_exact and cost < self.cost:
                self.cost, self.guess, self.is_kept = cost, guess, False
        self.lower = min(self.lowers.values(), default=NEVER)

    def take_batch(self, bound: int) -> list[int | None]:
        """The next guesses that may beat the bound."""
        batch: list[int | None] = []
        while self.waiting and len(batch) < self.batch_size:
            if self.lowers[guess := self.waiting.popleft()] < bound:
                batch.append(guess)
        return batch


class _Opening(NamedTuple):
    guess: int
    own_cost: int
    parts: list[_Part]

    @property
    def lower(self) -> int:
        return self.own_cost + sum(part.lower for part in self.parts)

    @property
    def cost(self) -> int:
        return self.own_cost + sum(part.cost for part in self.parts)


class _Batch(NamedTuple):
    opening: _Opening
    part: _Part
    guesses: list[int | None]


class RootSplit:
    """Looks for a strategy that costs less than `upper`, which falls with each one found."""

    def __init__(
        self,
        searcher: Searcher,
        root: Subtree,
        first: int | None,
        upper: int,
        checkpoint: Checkpoint,
        incumbent: Incumbent | None,
    ) -> None:
        self.upper, self.work, self.width = upper, 0, root.width
        self.plan: Plan | None = None
        self._depth, self._checkpoint, self._incumbent = root.depth, checkpoint, incumbent
        self._is_total = searcher.tables.is_total
        firsts = searcher.options(root) if first is None else [first]
        self._openings = [self._opening(searcher, root, guess) for guess in firsts]
        # The incumbent's opening has a strategy to improve, and leaves the others a tight bound.
        self._openings.sort(key=lambda each: not (incumbent and incumbent.first == each.guess))
        self._running: dict[Future[Outcomes], _Batch] = {}
        for opening in self._openings:
            self._consider(opening)

    @property
    def lower(self) -> int:
        return min([self.upper, *(opening.lower for opening in self._openings)])

    def run(self, executor: Executor, report: Callable[[], None]) -> None:
        """Search until the bounds meet. `report` is called often, and may raise to stop it."""
        try:
            while self.lower < self.upper:
                report()
                while len(self._running) < executor.slots() and (batch := self._next()):
                    opening, part, guesses = batch
                    task = Task(part.subtree, self._bound(opening, part), guesses)
                    self._running[executor.submit(task)] = batch
                for future in wait(self._running, _POLL_SECONDS, FIRST_COMPLETED).done:
                    self._take(executor.result(future), self._running.pop(future))
                for future, (opening, part, guesses) in list(self._running.items()):
                    if min(map(part.lowers.__getitem__, guesses)) >= self._bound(opening, part):
                        executor.cancel(future)
                        del self._running[future]
                self._checkpoint.save(only_if_due=True)
        finally:
            for future in self._running:
                executor.cancel(future)
            self._checkpoint.save()

    def _opening(self, searcher: Searcher, root: Subtree, guess: int) -> _Opening:
        parts = []
        for answer, subtree in children(searcher.tables, root, guess):
            options: dict[int | None, int] = {None: 0}
            if len(subtree.secrets) >= SOLVED_WHOLE and subtree.depth:
                options = dict(searcher.options(subtree).items())
            prefix = f"{self.width}:" if self.width else ""
            part = _Part(f"{prefix}{self._depth}/{guess}/{answer}", subtree, options)
            if self._incumbent and self._incumbent.first == guess:
                lengths = self._incumbent.lengths[subtree.secrets]
                part.cost, part.is_kept = int(lengths.sum()) - len(lengths), True
            elif self._incumbent:
                part.is_sharing = None not in options
            names, known = {part.name_of(each): each for each in options}, self._checkpoint.subtrees
            part.learn({second: known[name] for name, second in names.items() if name in known})
            part.is_begun = part.is_sharing or any(name in known for name in names)
            parts.append(part)
        # A total is best pinned down by the small parts first; one large part can refute a depth.
        parts.sort(key=lambda part: (part.subtree.lies == 0).sum(), reverse=not self._is_total)
        return _Opening(guess, len(root.secrets) * self._is_total, parts)

    def _bound(self, opening: _Opening, part: _Part) -> int:
        """The cost that a second guess must beat. It rises only when sharing has failed."""
        bound = min(part.cost, self.upper - (opening.lower - part.lower))
        if not part.is_sharing:
            return bound
        # Measured from the floors, a share is the same when a checkpoint is resumed.
        rest = opening.parts[opening.parts.index(part) :]
        slack = self.upper - opening.lower + sum(each.lower - each.floor for each in rest)
        share = len(part.subtree.secrets) / sum(len(each.subtree.secrets) for each in rest)
        return min(bound, part.floor + 1 + int(_GENEROSITY * share * slack))

    def _next(self) -> _Batch | None:
        for opening in self._openings:
            if not any(part.waiting for part in opening.parts):
                self._stop_sharing(opening)
            # Until every part has some cost, there is no strategy and the bounds are loose.
            unbegun = [part for part in opening.parts if self._is_total and not part.is_begun]
            for part in [*unbegun, *opening.parts] if opening.lower < self.upper else ():
                part.is_begun = True
                if part.waiting and (guesses := part.take_batch(self._bound(opening, part))):
                    return _Batch(opening, part, guesses)
        return None

    def _stop_sharing(self, opening: _Opening) -> None:
        """Once every share is in, the guesses wait again, for the whole slack."""
        if all(batch.opening is not opening for batch in self._running.values()):
            for part in (part for part in opening.parts if part.is_sharing):
                part.is_sharing, part.waiting = False, deque(part.lowers)

    def _take(self, outcomes: Outcomes, batch: _Batch) -> None:
        opening, part, guesses = batch
        findings = {
            guess: (outcome.cost, outcome.guess is not None)
            for guess, outcome in zip(guesses, outcomes, strict=True)
        }
        for guess, finding in findings.items():
            self._checkpoint.record(part.name_of(guess), *finding)
        part.learn(findings)
        work = sum(outcome.work for outcome in outcomes)
        affordable = len(guesses) * _WORK_IN_A_BATCH // (work + 1)
        part.batch_size, self.work = max(1, min(4 * len(guesses), affordable)), self.work + work
        self._consider(opening)

    def _consider(self, opening: _Opening) -> None:
        if opening.cost < self.upper:
            seconds = [
                (part.subtree, part.guess) for part in opening.parts if part.guess is not None
            ]
            kept = tuple(part.subtree for part in opening.parts if part.is_kept)
            self.upper = opening.cost
            self.plan = Plan(self._depth, opening.guess, seconds, self.width, kept)
