"""Building, verifying and showing whole strategies."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from masterbrain._arguments import whole_number
from masterbrain._core.codes import CodeLike
from masterbrain._core.files import check_writable
from masterbrain._core.notices import announce
from masterbrain._core.rules import Rules, amended, in_play
from masterbrain._core.watch import Watch
from masterbrain._core.workers import aside
from masterbrain._errors import InputError, MasterbrainError
from masterbrain._messages.message import Message
from masterbrain._play.arena.entrants import BotEntrant
from masterbrain._results import Hidden, IfAny, Inline
from masterbrain._strategy.build import build_by
from masterbrain._strategy.figures import Figures, LostGame
from masterbrain._strategy.methods import OPTIMAL, SEARCH, Measure, Method, Search, method_or_search
from masterbrain._strategy.optimal.goal import goal_for
from masterbrain._strategy.position import read_opening
from masterbrain._strategy.request import Built, Request
from masterbrain._strategy.strategy import Strategy, StrategyFile
from masterbrain._strategy.tree import Tree, pruned
from masterbrain._strategy.verifier import replay

_FOR_SEARCHES = ("minimize", "checkpoint", "start", "scheduler", "memory")


@dataclass(frozen=True)
class Builds:
    """A strategy for each method asked for, as far as the work got before it was `stopped_by`."""

    methods: list[Built]
    is_of_several: Hidden[bool]
    stopped_by: Hidden[BaseException | None]


@dataclass(frozen=True)
class Verification:
    verified: bool
    figures: IfAny[Inline[Figures | None]] = None
    lost_game: IfAny[LostGame | None] = None


@dataclass(frozen=True)
class Shown:
    rules: Rules
    tree: Tree


def request_for(rules: Rules, max_guesses: int | None, first: CodeLike | None) -> Request:
    """A request with the usual options. Only a stated limit on guesses binds a strategy."""
    rules = amended(in_play(rules), max_guesses=max_guesses)
    return Request(rules, read_opening(first, rules))


def build(
    request: Request, methods: Sequence[str | Measure | None], bot: BotEntrant | None, watch: Watch
) -> Builds:
    """Plays every game by each method, or by the bot. The time limit leaves out the file `out`."""
    chosen = _checked_methods(methods, request)
    if bot and (any(methods) or request.first is not None or request.consistent):
        raise InputError(Message("bot-with-method"))
    untimed = replace(watch, timeout=None)
    file = _file_for(request, len(chosen), untimed)
    watch, results = replace(watch, started=time.monotonic()), []
    for method in chosen:
        seed = random.getrandbits(30) if bot else 0  # so that the caller's `random.seed` fixes it
        built = bot.built(request.rules, seed, watch) if bot else build_by(method, request, watch)
        results.append(built)
        if stopped_by := built.stopped_by:
            break
    try:
        saving = Message("saving-strategy")
        if file and (kept := aside(lambda _: file.save(built.strategy, True), untimed, saving)):
            announce(kept)
    except (MasterbrainError, KeyboardInterrupt) as error:
        stopped_by = error
    return Builds(results, len(chosen) > 1, stopped_by)


def _checked_methods(
    names: Sequence[str | Measure | None], request: Request
) -> list[Method | Search]:
    """The methods, provided that the options suit them. "search" is last: it may use all time."""
    methods = dict.fromkeys(method_or_search(request.rules, name) for name in names)
    if request.width is not None and SEARCH not in methods:
        raise InputError(Message("width-needs-search"))
    if OPTIMAL in methods and SEARCH in methods and request.checkpoint is not None:
        raise InputError(Message("checkpoint-shared"))
    if OPTIMAL in methods or SEARCH in methods:
        goal_for(request.rules, request.minimize, request.consistent)
    elif any(getattr(request, name) for name in _FOR_SEARCHES):
        raise InputError(Message("options-need-search"))
    return sorted(methods, key=lambda method: method is SEARCH)


def _file_for(request: Request, methods: int, watch: Watch) -> StrategyFile | None:
    if request.out is None:
        return None
    if methods > 1:
        raise InputError(Message("out-for-several"))
    if request.checkpoint and check_writable(request.out) == check_writable(request.checkpoint):
        raise InputError(Message("out-is-checkpoint"))
    return StrategyFile(request.out, request.overwrite, request.rules, watch)


def verify(strategy: Strategy, watch: Watch) -> Verification:
    """Replays the strategy against every secret and every lie."""
    found = replay(strategy.tree, strategy.rules, watch)
    if isinstance(found, LostGame):
        return Verification(False, lost_game=found)
    return Verification(True, found)


def show(strategy: Strategy, depth: int | None) -> Shown:
    """The tree, down to that many guesses."""
    depth = None if depth is None else whole_number(depth, "depth", 1)
    return Shown(strategy.rules, pruned(strategy.tree, depth))
