"""Strategies for people: their figures, a game that one loses, and its tree."""

from collections.abc import Iterator

from masterbrain._cli.terminal.drawing import bar, console, show_table, table
from masterbrain._cli.terminal.streams import even_if_unread
from masterbrain._core.rules import Rules, describe_game, scoring_of, spell
from masterbrain._messages.english import plural
from masterbrain._messages.quoting import printable
from masterbrain._operations.strategies import Verification
from masterbrain._read.codes import read_guess
from masterbrain._strategy.figures import Figures
from masterbrain._strategy.optimal.goal import AIMS, strategies_searched
from masterbrain._strategy.request import Built, Request
from masterbrain._strategy.tree import Tree, walk


@even_if_unread()
def show_builds(request: Request, builds: list[Built]) -> None:
    _show_figures(request.rules, {_heading(built): built.figures for built in builds})
    for built in builds:
        if built.minimize:
            console().print(f"\n{_conclusion(built, built.minimize, request)}", style="bold")
            opening = built.strategy.tree.get("guess")
            if request.first and opening and opening != spell(request.first, request.rules):
                saved = f"The table is of the saved strategy, which opens with {opening}."
                console().print(printable(saved))


def _heading(built: Built) -> str:
    """The name of the method "optimal" would read as a claim."""
    return "best found" if built.lower_bound is not None and not built.proven else built.method


def _show_figures(rules: Rules, by_heading: dict[str, Figures]) -> None:
    out, columns = console(), list(by_heading.values())
    out.print(f"Rules: {describe_game(rules)}\n")
    grid = table("", *(f">{heading}" for heading in by_heading), "")
    grid.add_row("Total", *(f"{each.total:,}" for each in columns))
    grid.add_row("Average", *(f"{each.average:.3f}" for each in columns))
    grid.add_row("Worst case", *(str(each.worst) for each in columns))
    for guesses in sorted({key for each in columns for key in each.histogram}):
        counts = [each.histogram.get(guesses, 0) for each in columns]
        drawn = "" if columns[1:] else bar(counts[0], max(columns[0].histogram.values()), out, 30)
        grid.add_row(plural(guesses, "guess"), *(f"{count:,}" for count in counts), drawn)
    show_table(out, grid)


def _conclusion(built: Built, minimize: str, request: Request) -> str:
    aim, found, limit = AIMS[minimize], getattr(built.figures, minimize), request.rules.max_guesses
    if built.width is not None:
        reach = f"up to width {built.width}" if built.width else "before any full pass"
        return f"The best {aim} found {reach} is {found:,}. A lower one may exist."
    kind = str(strategies_searched(request.rules, request.consistent))
    kind += f" within {plural(limit, 'guess')}" if limit else ""
    if built.proven:
        return f"Proven: no {kind} has a {aim} below {found:,}."
    if built.complete:
        return f"No {kind} with this first guess has a {aim} below {found:,}."
    if request.first:
        bound = f"no {kind} with this first guess has a {aim} below {built.lower_bound:,}"
        return f"Not proven: {bound}, and the best found has {found:,}."
    bounds = f"at least {built.lower_bound:,} and at most {found:,}"
    return f"Not proven: the least {aim} of a {kind} is {bounds}."


@even_if_unread()
def show_verification(rules: Rules, result: Verification) -> None:
    if result.figures:
        _show_figures(rules, {"verified": result.figures})
    if game := result.lost_game:
        out, secret = console(), read_guess(game.secret, rules)
        heading = f"The strategy loses when the secret is {game.secret}: {game.cause}."
        out.print(heading, style="bold")
        grid = table(">Row", "Guess", "Answer", "")
        for row, (guess, said) in enumerate(game.rows, 1):
            truth = scoring_of(rules).score(read_guess(guess, rules), secret)
            grid.add_row(str(row), guess, str(said), f"a lie; truly {truth}" * (said != truth))
        if game.rows:
            show_table(out, grid)


def as_text(tree: Tree) -> Iterator[str]:
    for path, node in walk(tree):
        lead = f"{'  ' * len(path)}{path[-1]} -> " if path else ""
        yield f"{lead}{_label(node)}\n"


def as_graphviz(tree: Tree) -> Iterator[str]:
    yield "digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n"
    ancestors: list[int] = []
    for number, (path, node) in enumerate(walk(tree)):
        ancestors[len(path) :] = [number]
        escaped = _label(node).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        yield f'  n{number} [label="{escaped}"];\n'
        if path:
            yield f'  n{ancestors[-2]} -> n{number} [label="{path[-1]}"];\n'
    yield "}\n"


def _label(node: Tree) -> str:
    if "secret" in node:
        return f"it is {printable(node['secret'])}"
    return printable(node["guess"]) + ("" if "next" in node else " ...")
