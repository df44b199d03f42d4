"""The method `search`: the exact search, cut to a few guesses in each position, in wider passes.

What a position costs at one width is fixed, whichever thread finds it. It is a cost that some
strategy reaches, and no lower bound on the others.
"""

from collections.abc import Iterator
from functools import partial

from masterbrain._core.watch import Watch
from masterbrain._core.workers import aside
from masterbrain._errors import Fix, LimitError, plural
from masterbrain._strategy.kernels.arena import NEVER
from masterbrain._strategy.one_step import Request
from masterbrain._strategy.optimal.campaign import Campaign
from masterbrain._strategy.optimal.checkpoint import Checkpoint
from masterbrain._strategy.optimal.crew import Crew
from masterbrain._strategy.optimal.goal import Goal, Resources
from masterbrain._strategy.optimal.prover import Prover
from masterbrain._strategy.strategy import Strategy

_OPENINGS_AT_FIRST = 3
_WIDTH_FOR_ANOTHER_OPENING = 64
_CLOSE_BEHIND = 0.002  # of the best total at width 1; wider passes foretell more, and allow less


def widths_up_to(widest: int) -> Iterator[int]:
    """1, 2, 3, 4, 6, 8, 12, 16, 24 and so on, and then the widest itself."""
    width = 1
    while width < widest:
        yield width
        width += max(1, 1 << width.bit_length() >> 2)
    yield widest


class Widener(Prover):
    """`width` is that of the last finished pass. `lower` stays what the volumes alone say."""

    is_cut = True

    def __init__(self, request: Request, goal: Goal, resources: Resources, watch: Watch) -> None:
        super().__init__(request, goal, resources, watch)
        self.width, self._widest = 0, min(resources.width or NEVER, self._space.size)
        self._written_width = 0
        self._totals: dict[int, int] = {}  # of each opening, in the last pass that tried it

    def write_out(self) -> None:
        try:
            super().write_out()
        except BaseException:
            self.width = self._written_width  # the strategy that is left is an earlier pass's
            raise

    def best(self) -> Strategy | None:
        return self._strategy

    def _none_found(self) -> LimitError:
        limit = plural(self._goal.most_guesses, "guess")
        return LimitError(
            f"a search of width {self._widest} found no strategy that always wins within {limit}",
            fixes=[Fix({"method": "optimal"})],
        )

    def _search(self, crew: Crew, checkpoint: Checkpoint) -> None:
        one_pass = self._lower_the_total if self._goal.is_total else self._lower_the_worst
        for width in widths_up_to(self._widest):
            if self.is_complete:
                return
            one_pass(width, crew, checkpoint)
            self.width = width

    def _lower_the_total(self, width: int, crew: Crew, checkpoint: Checkpoint) -> None:
        depth = self._goal.most_guesses
        if width == self._space.size:
            self._try(self._campaign(depth, self._upper, checkpoint, width), crew)
            return
        for first in self._openings(width):
            # With no total to beat, each opening gets a figure of its own for the next pass.
            campaign = self._campaign(depth, NEVER, checkpoint, width, first)
            self._try(campaign, crew)
            self._totals[first] = campaign.upper

    def _openings(self, width: int) -> list[int]:
        """Each costs a whole search, so only those that kept up in narrower passes go on."""
        if self._first is not None:
            return [self._first]
        more, totals = width // _WIDTH_FOR_ANOTHER_OPENING, self._totals
        ranked = sorted(totals, key=totals.__getitem__)
        close = min(totals.values(), default=0) * (1 + _CLOSE_BEHIND / max(self.width, 1))
        kept = [each for place, each in enumerate(ranked) if totals[each] <= close or place <= more]
        if more or not totals:
            likeliest = self._aside(lambda _: self._likeliest(_OPENINGS_AT_FIRST + more))
            kept += [each for each in likeliest if each not in totals]
        return kept

    def _likeliest(self, count: int) -> list[int]:
        with self._searchers.lend() as searcher:
            return list(searcher.options(self._root(self._goal.most_guesses, count)))

    def _lower_the_worst(self, width: int, crew: Crew, checkpoint: Checkpoint) -> None:
        while (depth := min(self._upper - 1, self._goal.most_guesses)) >= self.lower:
            self._try(self._campaign(depth, 1, checkpoint, width), crew)
            if self._upper > depth:
                return

    def _try(self, campaign: Campaign, crew: Crew) -> None:
        if campaign.lower < campaign.upper:  # else the checkpoint had it all
            self._secure(campaign.width)
        try:
            campaign.run(crew, partial(self._report_pass, campaign.width))
        finally:
            self.work += campaign.work
            if plan := campaign.plan:
                cost = campaign.upper if self._goal.is_total else plan.depth
                if cost < self._upper:
                    self._upper, self._plan = cost, plan

    def _secure(self, width: int) -> None:
        """Write out an earlier pass's tree now, as a time limit may leave too little for it."""
        if self._plan and self._plan.width < width:
            write = partial(self._written_out, self._plan)
            watch = self._with_grace()
            self._strategy, self._plan = aside(write, watch, "Writing the tree"), None
        if not self._plan:
            self._written_width = self.width

    def _report_pass(self, width: int) -> None:
        aim = "total" if self._goal.is_total else "worst case"
        best = "?" if self._upper == NEVER else f"{self._upper:,}"
        self._watch.report(f"Searching at width {width}; best {aim} so far: {best}")
