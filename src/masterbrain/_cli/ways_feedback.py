"""`masterbrain ways feedback`."""

from masterbrain._cli.board import console, show_split
from masterbrain._cli.output import print_json
from masterbrain._cli.progress import watching
from masterbrain._core.rules import Rules
from masterbrain._deduction.problem import Problem
from masterbrain._deduction.solution import Solution
from masterbrain._notation.documents import exact, split_document
from masterbrain._notation.guesses import read_guess
from masterbrain._notation.rows import with_length_of


def show_feedback(written: str, rules: Rules, as_json: bool) -> None:
    rules = with_length_of(rules, [written])._with(lies=0)
    guess = read_guess(written, rules)
    with watching() as watch:
        [split] = Solution(Problem(rules, ()), watch)._engine.split([guess])
    parts = [(answer, split[answer]) for answer in rules._answers]
    if as_json:
        document = {"guess": rules._spell(guess), **exact("count", split.total())}
        print_json(document | {"split": split_document(parts)})
    else:
        out = console()
        out.print(f"How {split.total():,} secrets answer {rules._spell(guess)}:")
        show_split(out, parts, split.total())
