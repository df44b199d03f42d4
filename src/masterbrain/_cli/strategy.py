"""`masterbrain strategy`."""

import json
import sys
from typing import Annotated

from cyclopts import App, Parameter

from masterbrain._cli.options import DEFAULT_RULES, Consistent, First, Json, RuleOptions, Timeout
from masterbrain._cli.output import print_json
from masterbrain._cli.progress import watching
from masterbrain._cli.strategy_view import show_figures, show_lost_game
from masterbrain._core.files import check_writable
from masterbrain._errors import InputError, whole_number
from masterbrain._notation.documents import rules_document
from masterbrain._strategy import drawing
from masterbrain._strategy.build import one_step, request_for, within_limit
from masterbrain._strategy.methods import method_for
from masterbrain._strategy.strategy import load_strategy
from masterbrain._strategy.verifier import LostGame

FAILED_VERIFICATION = 1

command = App(
    name="strategy",
    help="""Build, verify and show whole strategies.

For example:

```
masterbrain strategy build --game mastermind --method knuth --out knuth.json
masterbrain strategy build --game mastermind --method knuth,entropy,most-parts
masterbrain strategy verify knuth.json
masterbrain strategy show knuth.json --depth 2
```""",
)


@command.command(sort_key=1)
def build(
    *,
    methods: Annotated[tuple[str, ...], Parameter(name="--method", show_default=False)] = (),
    first: First = None,
    consistent: Consistent = False,
    jobs: int | None = None,
    out: str | None = None,
    timeout: Timeout = 0,
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """Play every game by a method, and report how long they take.

    Parameters
    ----------
    methods
        knuth, most-parts, expected-size, entropy, first or volume. Give several to compare them.
    jobs
        How many cores to use; all by default.
    out
        Save the strategy in this file.
    """
    request = request_for(rules.rules(), first, consistent, jobs, rules.max_guesses)
    names = [name for given in methods for name in given.split(",")] or [""]
    chosen = list(dict.fromkeys(method_for(request.rules, name) for name in names))
    if out is not None:
        if len(chosen) > 1:
            raise InputError("--out saves one strategy; give one --method")
        check_writable(out)
    results = []
    with watching(timeout) as watch:
        for method in chosen:
            strategy, scorings = one_step(request, method, watch)
            within_limit(strategy)
            figures = strategy.figures._document()
            results.append(
                {"method": method.name, **figures, "proven": False, "scorings": scorings}
            )
    if out is not None:
        strategy.save(out)
    if as_json:
        print_json(results[0] if len(results) == 1 else {"methods": results})
    else:
        show_figures(request.rules, results)


@command.command(sort_key=2)
def verify(file: str, /, *, as_json: Json = False) -> int:
    """Replay a strategy file against every secret and every lie."""
    strategy = load_strategy(file)
    with watching() as watch:
        result = strategy._verify(watch)
    if isinstance(result, LostGame):
        if as_json:
            rows = [{"guess": guess, "feedback": str(said)} for guess, said in result.rows]
            print_json({"verified": False, "lost_game": result._asdict() | {"rows": rows}})
        else:
            show_lost_game(strategy.rules, result)
        return FAILED_VERIFICATION
    if as_json:
        print_json({"verified": True, **result._document()})
    else:
        show_figures(strategy.rules, [{"method": "verified", **result._document()}])
    return 0


@command.command(sort_key=3)
def show(
    file: str,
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
    if depth is not None:
        whole_number(depth, "--depth", 1)
    if graphviz and as_json:
        raise InputError("--graphviz and --json both choose the form; give one of them")
    strategy = load_strategy(file)
    if as_json:
        tree = drawing.pruned(strategy.tree, depth)
        print(json.dumps({"rules": rules_document(strategy.rules), "tree": tree}))
    else:
        draw = drawing.as_graphviz if graphviz else drawing.as_text
        sys.stdout.writelines(draw(strategy.tree, depth))
