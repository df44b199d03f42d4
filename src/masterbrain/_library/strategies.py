"""Whole strategies, and seeded games between a player and a maker."""

from dataclasses import replace
from functools import partial

from masterbrain._arguments import whole_number, yes_or_no
from masterbrain._core.codes import CodeLike
from masterbrain._core.files import Location, file_name, read_file
from masterbrain._core.rules import Rules, checked_rules
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError, located
from masterbrain._messages.quoting import printable
from masterbrain._operations import rankings, strategies
from masterbrain._play.arena.entrants import BotEntrant, Entrant, MethodEntrant, StrategyEntrant
from masterbrain._play.arena.players import MOVE_SECONDS, Bot, FunctionPlayer, checked_seconds
from masterbrain._play.arena.referee import Schedule
from masterbrain._play.arena.standings import Simulation
from masterbrain._play.game import MAX_SEED, checked_seed
from masterbrain._play.own_makers import OwnMaker
from masterbrain._strategy.figures import Figures, LostGame
from masterbrain._strategy.methods import Measure
from masterbrain._strategy.strategy import MAX_FILE_BYTES, Strategy, strategy_in

__all__ = ["Figures", "LostGame", "Simulation", "Strategy"]


def build_strategy(
    rules: Rules | None = None,
    *,
    method: str | Measure | None = None,
    first: CodeLike | None = None,
    consistent: bool = False,
    max_guesses: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    minimize: str | None = None,
    checkpoint: Location | None = None,
    start: Strategy | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    memory: int | None = None,
    width: int | None = None,
    bot: Bot | None = None,
) -> Strategy:
    """Play every game by one method or `bot`. The rules' own `max_guesses` is for play alone.

    The keywords from `minimize` to `memory` are for the methods "optimal" and "search", and `width`
    for "search" alone. Out of time, "search" returns its best strategy, and "optimal" raises a
    `LimitError` that carries it.
    """
    rules, entrant = checked_rules(rules), None if bot is None else _entrant_for(bot, 0)
    request = replace(
        strategies.request_for(rules, max_guesses, first),
        consistent=consistent,
        jobs=jobs,
        minimize=minimize,
        checkpoint=checkpoint,
        start=start,
        overwrite=overwrite,
        scheduler=scheduler,
        memory=memory,
        width=width,
    )
    [built] = strategies.build(request, [method], entrant, Watch(timeout)).methods
    if isinstance(stop := built.stopped_by, LimitError):
        raise LimitError(stop.cause, built.strategy, fixes=stop.fixes)
    if stop:
        raise stop
    return built.strategy


def load_strategy(path: Location) -> Strategy:
    """Read a strategy file. Whether it always wins is for `verify` to say."""
    with located(printable(file_name(path))):
        return strategy_in(read_file(path, MAX_FILE_BYTES))


def simulate(
    bot: Bot | str | Strategy,
    rules: Rules | None = None,
    *,
    maker: str | OwnMaker | None = None,
    games: int = 1000,
    seed: int | None = None,
    forfeit: bool = False,
    move_timeout: float = MOVE_SECONDS,
) -> Simulation:
    """Play whole games by a function, a method's name or a strategy, with no limit on guesses.

    The seed also fixes what `random` gives the bot. With `forfeit`, a bad move loses that game
    instead of raising `InputError`. A strategy brings its own rules. A function has `move_timeout`
    seconds for a guess, or for 0 any time.
    """
    seconds = checked_seconds(move_timeout, "move_timeout")
    if isinstance(bot, Strategy):
        entrant: Entrant = StrategyEntrant("", lambda: bot)
        rules = bot.rules if rules is None else rules
    else:
        entrant = MethodEntrant(bot) if isinstance(bot, str) else _entrant_for(bot, seconds)
    rules = replace(checked_rules(rules), max_guesses=None)
    schedule = Schedule(rules, maker, whole_number(games, "games", 2), checked_seed(seed, MAX_SEED))
    result = rankings.simulate([entrant], schedule, Watch(), yes_or_no(forfeit, "forfeit"))
    if result.failures:
        raise result.failures[0].raised
    return result.players[0].summary


def _entrant_for(bot: Bot, seconds: float) -> BotEntrant:
    return BotEntrant(getattr(bot, "__name__", "bot"), partial(FunctionPlayer, bot, seconds))
