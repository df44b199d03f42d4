"""`masterbrain ways`."""

from typing import Annotated

from cyclopts import App, Parameter

from masterbrain import _questions as questions
from masterbrain._cli.options import DEFAULT_RULES, Json, RuleOptions
from masterbrain._cli.ways_view import COUNT_ALONE, Wanted, show_family
from masterbrain._questions import code_family

command = App(
    name="ways",
    help="""Count, list, rank, sample and explain arrangements.

Items are given as a number, as letters (RGB) or as names (red,green,blue).

For example:

```
masterbrain ways combinations 7 4 --explain
masterbrain ways anagrams STAAEEE --nth 100
masterbrain ways bins red=4 blue=3 --bins 6 --sample 3 --seed 1
masterbrain ways feedback 1122 --game mastermind
```""",
)


@command.command(sort_key=1)
def assignments(items: str, values: str, /, *, wanted: Wanted = COUNT_ALONE) -> None:
    """Give each of n items one of k values: k^n."""
    show_family(questions.assignments(items, values), wanted)


@command.command(sort_key=2)
def permutations(n: str, m: str | None = None, /, *, wanted: Wanted = COUNT_ALONE) -> None:
    """Put n items, or m of them, in a row: n!/(n-m)!."""
    show_family(questions.permutations(n, m), wanted)


@command.command(sort_key=3)
def combinations(n: str, m: str, /, *, wanted: Wanted = COUNT_ALONE) -> None:
    """Choose a set of m out of n items: C(n,m)."""
    show_family(questions.combinations(n, m), wanted)


@command.command(sort_key=4)
def anagrams(word: str, /, *, wanted: Wanted = COUNT_ALONE) -> None:
    """Order the letters of a word, some of which may be alike."""
    show_family(questions.anagrams(word), wanted)


@command.command(sort_key=5)
def bins(
    *counts: str,
    bins: str,
    ordered: Annotated[bool, Parameter(show_default=False)] = False,
    wanted: Wanted = COUNT_ALONE,
) -> None:
    """Put alike items, of one kind or several, into bins.

    Parameters
    ----------
    counts
        How many there are of each kind: 4 3, or red=4 blue=3.
    bins
        How many bins there are.
    ordered
        The order inside a bin matters.
    """
    show_family(questions.bins(counts, bins, ordered), wanted)


@command.command(sort_key=6)
def codes(*, rules: RuleOptions = DEFAULT_RULES, wanted: Wanted = COUNT_ALONE) -> None:
    """The codes of a game."""
    game = rules.rules()
    show_family(code_family(game), wanted)


@command.command(sort_key=7)
def feedback(guess: str, /, *, rules: RuleOptions = DEFAULT_RULES, as_json: Json = False) -> None:
    """Chart how many secrets give each answer to a guess."""
    from masterbrain._cli.ways_feedback import show_feedback

    show_feedback(guess, rules.rules(), as_json)
