"""`masterbrain strategy`."""

import json
import sys
from dataclasses import replace
from typing import Annotated

from cyclopts import App, Group, Parameter

from masterbrain._cli import STDIN
from masterbrain._cli.commands.strategy_ranking import compare, simulate
from masterbrain._cli.inputs import read_strategy
from masterbrain._cli.options import (
    DEFAULT_RULES,
    Consistent,
    First,
    Flag,
    Json,
    RuleOptions,
    Timeout,
)
from masterbrain._cli.players import MoveTimeout, bot_named
from masterbrain._cli.terminal.output import print_json
from masterbrain._cli.terminal.progress import watching
from masterbrain._cli.views import strategy as view
from masterbrain._cli.views.arena import show_comparison
from masterbrain._core.json_data import json_data
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._operations import strategies
from masterbrain._play.arena.players import MOVE_SECONDS

FAILED_VERIFICATION = 1
_FOR_OPTIMAL = Parameter(group=Group("For the methods optimal and search", sort_key=8))

command = App(
    name="strategy",
    help="""Build, verify and show whole strategies, and rank bots.

For example:

```
masterbrain strategy build --game mastermind --method knuth --out knuth.json
masterbrain strategy build --game mastermind --method knuth,entropy,most-parts
masterbrain strategy build --method optimal --checkpoint search.json
masterbrain strategy build --pegs 5 --colors 8 --lies 0 --method search --timeout 60
masterbrain strategy compare knuth.json entropy examples/bots.py:knuth
masterbrain strategy simulate volume "run:node examples/first.js" --games 200
masterbrain strategy verify knuth.json
masterbrain strategy show knuth.json --depth 2
```""",
)


@command.command(name="build", sort_key=1)
def build_command(
    *,
    methods: Annotated[tuple[str, ...], Parameter(name="--method", show_default=False)] = (),
    bot: str | None = None,
    first: First = None,
    consistent: Consistent = False,
    jobs: int | None = None,
    out: str | None = None,
    overwrite: Flag = False,
    timeout: Timeout = 0,
    move_timeout: MoveTimeout = MOVE_SECONDS,
    minimize: Annotated[str | None, _FOR_OPTIMAL] = None,
    checkpoint: Annotated[str | None, _FOR_OPTIMAL] = None,
    start: Annotated[str | None, _FOR_OPTIMAL] = None,
    scheduler: Annotated[str | None, _FOR_OPTIMAL] = None,
    memory: Annotated[int | None, _FOR_OPTIMAL] = None,
    width: Annotated[int | None, _FOR_OPTIMAL] = None,
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """Play every game by a method, and report how long they take.

    Parameters
    ----------
    methods
        knuth, most-parts, expected-size, entropy, first, volume, optimal or search. Give
        several to compare them.
    bot
        Play by a bot of your own, given as FILE.py:NAME, run:COMMAND or text:COMMAND.
    jobs
        How many cores to use; all by default.
    out
        Save the strategy in this file, unless that holds a better one.
    overwrite
        Let --out and --checkpoint replace a file, whatever it holds.
    minimize
        total (the default without lies) or worst (the default with them).
    checkpoint
        Keep finished subtrees in this file, and go on from those that it holds.
    start
        Take the strategy in this file as the total to beat, and keep its parts that are as good.
    scheduler
        Search on the Dask cluster at this address.
    memory
        Megabytes for the search's tables, in each process; 1000 by default, and for search
        the table of answers on top.
    width
        For search: the most guesses to try in each position; 8 if there is no --timeout.
    """
    if out == STDIN:
        raise InputError(Message("out-is-checkpoint"))
    request = replace(
        strategies.request_for(rules.rules(), rules.settings().get("max_guesses"), first),
        consistent=consistent,
        jobs=jobs,
        minimize=minimize,
        checkpoint=checkpoint,
        start=None if start is None else read_strategy(start),
        overwrite=overwrite,
        scheduler=scheduler,
        memory=memory,
        width=width,
        out=out,
    )
    names = [name for given in methods for name in given.split(",")] or [""]
    entrant = None if bot is None else bot_named(bot, move_timeout)
    with watching(timeout) as watch:
        result = strategies.build(request, names, entrant, watch)
    if as_json:
        print_json(result if result.is_of_several else result.methods[0])
    elif entrant:
        show_comparison(request.rules, result.methods)
    else:
        view.show_builds(request, result.methods)
    if result.stopped_by:
        raise result.stopped_by


@command.command(sort_key=2)
def verify(file: str = STDIN, /, *, as_json: Json = False) -> int:
    """Replay a strategy file against every secret and every lie."""
    strategy = read_strategy(file)
    with watching() as watch:
        result = strategies.verify(strategy, watch)
    if as_json:
        print_json(result)
    else:
        view.show_verification(strategy.rules, result)
    return 0 if result.verified else FAILED_VERIFICATION


@command.command(sort_key=3)
def show(
    file: str = STDIN,
    /,
    *,
    depth: int | None = None,
    graphviz: Annotated[bool, Parameter(alias="--dot")] = False,
    as_json: Json = False,
) -> None:
    """Print a strategy's tree.

    Parameters
    ----------
    depth
        Stop after so many guesses.
    graphviz
        Print it in the DOT language.
    """
    if graphviz and as_json:
        raise InputError(Message("graphviz-and-json"))
    shown = strategies.show(read_strategy(file), depth)
    if as_json:
        print(json.dumps(vars(shown), default=json_data))  # a large tree is not worth copying
    else:
        sys.stdout.writelines((view.as_graphviz if graphviz else view.as_text)(shown.tree))


command.command(compare, sort_key=4)
command.command(simulate, sort_key=5)
