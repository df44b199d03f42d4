"""`masterbrain ways`."""

from dataclasses import dataclass, replace
from shutil import get_terminal_size
from typing import Annotated, TypeAlias

from cyclopts import App, Parameter

from masterbrain._cli.options import DEFAULT_RULES, Flag, Json, RuleOptions
from masterbrain._cli.terminal.output import print_json
from masterbrain._cli.terminal.progress import watching
from masterbrain._cli.views.ways import COUNT_ALONE, Wanted, show_ways
from masterbrain._operations import ways
from masterbrain.combinatorics._pascal import drawing
from masterbrain.combinatorics._questions import Narrowing, Question, narrowed, read_question

Text: TypeAlias = Annotated[str, Parameter(show_default=False)]


@Parameter(name="*", group="Conditions", show_default=False, json_list=False)
@dataclass(frozen=True, kw_only=True)
class Conditions(Narrowing):
    """Which arrangements count, and which are the same.

    Parameters
    ----------
    where
        A condition, such as "count(girl) >= 2" or "not next_to(A, B)". May be repeated.
    groups
        A name for some items, such as vowel=A,E,I. May be repeated.
    circle
        Rows that differ only by a turn are the same.
    flip
        Mirror images are the same.
    alike
        The bins cannot be told apart.
    """

    groups: Annotated[tuple[str, ...], Parameter(name="--group")] = ()


EVERY = Conditions()

command = App(
    name="ways",
    help="""Count, list, rank, sample and explain arrangements.

Items are a number, letters (RGB), or names and ranges joined by commas (red,blue or a-z,0-9).
Alike items are repeated (AAB) or counted (red=4,blue=3).

For example:

```
masterbrain ways combinations 1-49 6 --explain
masterbrain ways anagrams STAAEEE --nth 100
masterbrain ways bins red=4 blue=3 --bins 6 --sample 3 --seed 1
masterbrain ways feedback 1122 --game mastermind
```""",
)


def _answer(question: Question, conditions: Conditions, wanted: Wanted) -> None:
    show_ways(read_question(replace(question, **vars(conditions))), wanted)


@command.command(sort_key=1)
def assignments(
    items: str,
    values: str,
    /,
    *,
    onto: Flag = False,
    conditions: Conditions = EVERY,
    wanted: Wanted = COUNT_ALONE,
) -> None:
    """Give each of n items one of k values: k^n.

    Parameters
    ----------
    onto
        Every value is used.
    """
    _answer(Question("assignments", items, values, onto=onto), conditions, wanted)


@command.command(sort_key=2)
def permutations(
    items: str,
    how_many: Text = "",
    /,
    *,
    deranged: Flag = False,
    conditions: Conditions = EVERY,
    wanted: Wanted = COUNT_ALONE,
) -> None:
    """Put n items, or m of them, in a row: n!/(n-m)!.

    Parameters
    ----------
    deranged
        No item is in its own place.
    """
    _answer(Question("permutations", items, how_many, deranged=deranged), conditions, wanted)


@command.command(sort_key=3)
def combinations(
    items: str,
    how_many: str,
    /,
    *,
    repeats: Flag = False,
    conditions: Conditions = EVERY,
    wanted: Wanted = COUNT_ALONE,
) -> None:
    """Choose a set of m out of n items: C(n,m).

    Parameters
    ----------
    repeats
        An item may be chosen more than once: C(n+m-1,m).
    """
    _answer(Question("combinations", items, how_many, repeats=repeats), conditions, wanted)


@command.command(sort_key=4)
def anagrams(word: str, /, *, conditions: Conditions = EVERY, wanted: Wanted = COUNT_ALONE) -> None:
    """Order the letters of a word, or any items of which some are alike."""
    _answer(Question("anagrams", word), conditions, wanted)


@command.command(sort_key=5)
def bins(
    *items: str,
    bins: str,
    ordered: Flag = False,
    at_least: Text = "",
    at_most: Text = "",
    conditions: Conditions = EVERY,
    wanted: Wanted = COUNT_ALONE,
) -> None:
    """Put items, of one kind or several, into bins.

    Parameters
    ----------
    items
        How many there are of each kind (4 3, or red=4 blue=3), or the items (guest1-7).
    bins
        How many bins there are.
    ordered
        The order inside a bin matters.
    at_least
        Every bin holds so many items or more.
    at_most
        No bin holds more than so many items.
    """
    question = Question("bins", ", ".join(items), bins, ordered, at_least=at_least, at_most=at_most)
    _answer(question, conditions, wanted)


@command.command(sort_key=6)
def pascal(last_row: str, /, *, as_json: Json = False) -> None:
    """Draw Pascal's triangle down to a row, with its rule."""
    triangle = ways.pascal(last_row)
    if as_json:
        print_json(triangle)
    else:
        lines = drawing(triangle.rows, get_terminal_size().columns)
        print(*lines, "", triangle.explanation, sep="\n")


@command.command(sort_key=7)
def codes(
    *,
    rules: RuleOptions = DEFAULT_RULES,
    conditions: Conditions = EVERY,
    wanted: Wanted = COUNT_ALONE,
) -> None:
    """The codes of a game."""
    show_ways(narrowed(ways.codes(rules.rules()), conditions), wanted)


@command.command(sort_key=8)
def feedback(guess: str, /, *, rules: RuleOptions = DEFAULT_RULES, as_json: Json = False) -> None:
    """Chart how many secrets give each answer to a guess."""
    with watching() as watch:
        found = ways.split_by(guess, rules.rules(), watch)
    if as_json:
        print_json(found)
    else:
        from masterbrain._cli.terminal.drawing import console, show_split

        print(f"How {found.count:,} secrets answer {found.guess}:")
        show_split(console(), found.split, found.count)
