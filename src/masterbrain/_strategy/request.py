"""What a build of a whole strategy is asked for, and what it gives."""

from dataclasses import dataclass

from masterbrain._arguments import bounded, whole_number
from masterbrain._core.codes import Code
from masterbrain._core.files import Location
from masterbrain._core.rules import Rules
from masterbrain._errors import InputError, LimitError
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import quote
from masterbrain._results import Hidden, IfAny, Inline
from masterbrain._strategy.figures import Figures
from masterbrain._strategy.methods import MAX_WEIGHED_LIES
from masterbrain._strategy.strategy import Strategy
from masterbrain._strategy.verifier import check_board

MAX_PEGS = 15  # so that an answer fits in a byte
MAX_JOBS = 1024
USUAL_WIDTH = 8  # of the last pass of "search", unless a time limit is to end it


@dataclass(frozen=True)
class Request:
    """The options of `build_strategy`. The strategy must keep to `rules.max_guesses`."""

    rules: Rules
    first: Code | None = None
    consistent: bool = False
    jobs: int | None = None
    minimize: str | None = None
    checkpoint: Location | None = None
    start: Strategy | None = None
    overwrite: bool = False
    scheduler: str | None = None
    memory: int | None = None
    width: int | None = None
    out: Location | None = None

    def __post_init__(self) -> None:
        check_board(self.rules)
        if self.rules.pegs > MAX_PEGS or self.rules.lies[1] > MAX_WEIGHED_LIES:
            raise LimitError(Message("strategy-limits", pegs=MAX_PEGS, lies=MAX_WEIGHED_LIES))
        if not isinstance(self.start, Strategy | None):
            raise InputError(Message("start-is-no-strategy", value=quote(self.start)))
        if self.jobs is not None:
            bounded(self.jobs, "jobs", 1, MAX_JOBS)
        for name, value in ("memory", self.memory), ("width", self.width):
            if value is not None:
                whole_number(value, name, 1)


@dataclass(frozen=True)
class Built:
    """A whole strategy, and the `method` or player that it is of.

    `scorings` counts a method's work. The method "optimal" has a `lower_bound`, which a `complete`
    search has met, and "search" has the `width` of its last finished pass.
    """

    method: str
    strategy: Hidden[Strategy]
    scorings: IfAny[int | None] = None
    minimize: IfAny[str | None] = None
    lower_bound: IfAny[int | None] = None
    complete: IfAny[bool | None] = None
    width: IfAny[int | None] = None
    stopped_by: Hidden[BaseException | None] = None  # what cut the search short

    @property
    def figures(self) -> Inline[Figures]:
        return self.strategy.figures

    @property
    def proven(self) -> bool:
        return self.strategy.proven
