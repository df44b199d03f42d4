"""`masterbrain hint`."""

from masterbrain._cli.inputs import gather_clues, read_strategy
from masterbrain._cli.options import (
    DEFAULT_RULES,
    ClueFile,
    ClueRows,
    Consistent,
    First,
    Json,
    MethodName,
    RuleOptions,
)
from masterbrain._cli.output import print_json
from masterbrain._cli.progress import watching
from masterbrain._core.rules import amended, rules_from, settings_of
from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem
from masterbrain._errors import InputError
from masterbrain._notation.rows import Reading
from masterbrain._strategy.hint import Hint, best_guess_at, hint_at, opening
from masterbrain._strategy.position import position_of
from masterbrain._strategy.strategy import Strategy
from masterbrain._strategy.tree import follow


def command(
    file: ClueFile = None,
    /,
    *,
    clues: ClueRows = (),
    method: MethodName = None,
    consistent: Consistent = False,
    first: First = None,
    strategy: str | None = None,
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """Suggest the best next guess, even against a liar.

    For example:

    ```
    masterbrain hint
    masterbrain hint -c "1122 1b 0w" --game mastermind --method knuth
    masterbrain hint game.txt --strategy plan.json
    ```

    Parameters
    ----------
    strategy
        Follow this strategy file, under its own rules.
    """
    if strategy is None:
        reading = gather_clues(file, clues, rules.settings())
        with watching() as watch:
            opener = opening(first, reading.rules)
            position = position_of(Problem(reading.rules, reading.clues), watch)
            found = best_guess_at(position, watch, method, consistent, opener)
    else:
        if method or consistent or first:
            raise InputError(
                "--strategy fixes every guess; drop --method, --consistent and --first"
            )
        plan = read_strategy(strategy)
        _check_agreement(plan, rules)
        reading = gather_clues(file, clues, settings_of(plan.rules))
        with watching() as watch:
            found = _following(plan, reading, watch)
    if as_json:
        print_json(found._document())
    else:
        from masterbrain._cli.hint_view import show_hint

        show_hint(found, reading.rules)


def _check_agreement(plan: Strategy, options: RuleOptions) -> None:
    given = options.settings()
    asked = rules_from(given if "game" in given else settings_of(plan.rules) | given)
    if amended(asked, lies=asked.lies[1], max_guesses=None) != amended(
        plan.rules, lies=plan.rules.lies[1], max_guesses=None
    ):
        raise InputError(f"the strategy is for {plan.rules}; leave out the rule options")


def _following(plan: Strategy, reading: Reading, watch: Watch) -> Hint:
    guess = follow(plan.tree, plan.rules, reading.clues)
    position = position_of(Problem(plan.rules, reading.clues), watch)
    if guess is None and position.count:
        raise InputError("the strategy has no branch for these answers; leave out --strategy")
    return hint_at(position, guess, "strategy", watch)
