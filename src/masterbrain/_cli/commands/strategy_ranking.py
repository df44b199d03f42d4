"""`masterbrain strategy compare` and `simulate`: each player in turn, and then the standings."""

from masterbrain._arguments import bounded
from masterbrain._cli import STDIN
from masterbrain._cli.options import DEFAULT_RULES, Flag, Json, RuleOptions, Timeout
from masterbrain._cli.players import MoveTimeout, common_rules, entrants_of
from masterbrain._cli.terminal.output import print_json
from masterbrain._cli.terminal.progress import watching
from masterbrain._cli.views.arena import show_comparison, show_failures, show_tournament
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._operations import rankings
from masterbrain._play.arena.players import MOVE_SECONDS
from masterbrain._play.arena.referee import Schedule
from masterbrain._play.game import MAX_SEED, checked_seed, maker_named

MAX_GAMES = 1_000_000


def compare(
    *players: str,
    seed: int | None = None,
    move_timeout: MoveTimeout = MOVE_SECONDS,
    timeout: Timeout = 0,
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> int:
    """Rank players exactly, by playing each against every secret and every lie.

    Parameters
    ----------
    players
        Each is a method, a strategy file, FILE.py:NAME, run:COMMAND or text:COMMAND. The first
        file gives the rules.
    seed
        The same seed gives a bot that uses chance the same luck.
    """
    entrants = entrants_of([*dict.fromkeys(players)], move_timeout)
    game = common_rules(entrants, rules)
    with watching(timeout) as watch:
        result = rankings.compare(entrants, game, seed, watch)
    if as_json:
        print_json(result)
    else:
        show_comparison(game, result.methods)
    return show_failures(result.failures)


def simulate(
    *players: str,
    maker: str | None = None,
    games: int = 1000,
    seed: int | None = None,
    transcripts: str | None = None,
    overwrite: Flag = False,
    move_timeout: MoveTimeout = MOVE_SECONDS,
    timeout: Timeout = 0,
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> int:
    """Rank players by the same seeded games. A bad move loses only that game.

    Parameters
    ----------
    players
        Each is a method, a strategy file, FILE.py:NAME, run:COMMAND or text:COMMAND. The first
        file gives the rules.
    maker
        honest, casual, cunning or devil. The default is casual with lies and honest without.
    games
        How many games each player gets.
    seed
        The same seed gives the same games. By default it is one that no bot can guess.
    transcripts
        Once all have played, write every game to this file, as a line of JSON.
    overwrite
        Let --transcripts replace a file that holds other games, or anything else.
    """
    entrants, seed = entrants_of(players, move_timeout), checked_seed(seed, MAX_SEED)
    game, games = common_rules(entrants, rules), bounded(games, "--games", 1, MAX_GAMES)
    schedule = Schedule(game, maker_named(maker, game).name, games, seed)
    if transcripts == STDIN:
        raise InputError(Message("transcripts-need-file"))
    with watching(timeout) as watch:
        result = rankings.simulate(entrants, schedule, watch, True, transcripts, overwrite)
    (print_json if as_json else show_tournament)(result)
    if result.stopped_by:
        raise result.stopped_by
    return show_failures(result.failures)
