"""`masterbrain hint`."""

from masterbrain._cli.inputs import blaming, gather_clues, read_strategy
from masterbrain._cli.options import (
    NO_CLUE_OPTIONS,
    ClueFile,
    ClueOptions,
    Consistent,
    First,
    Json,
    Lang,
    MethodName,
    More,
    RuleOptions,
    Timeout,
)
from masterbrain._cli.terminal.output import print_json, speak
from masterbrain._cli.terminal.progress import watching
from masterbrain._core.rules import describe, rules_from, settings_of
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._operations.hints import hint, hint_by_strategy
from masterbrain._operations.readings import notes_on
from masterbrain._strategy.strategy import Strategy, is_same_game


def command(
    file: ClueFile = None,
    /,
    *,
    given: ClueOptions = NO_CLUE_OPTIONS,
    method: MethodName = None,
    consistent: Consistent = False,
    first: First = None,
    strategy: str | None = None,
    timeout: Timeout = 0,
    more: More = False,
    lang: Lang = "en",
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
    speak(lang)
    saved = None
    if strategy is None:
        reading = gather_clues(file, given, lenient=True)
    else:
        if method or consistent or first:
            raise InputError(Message("strategy-fixes-guesses"))
        saved = read_strategy(strategy)
        _check_agreement(saved, given.rules)
        reading = gather_clues(file, given, settings_of(saved.rules) | given.facts.settings())
    with watching(timeout) as watch, blaming(file):
        if saved:
            found = hint_by_strategy(reading, saved, watch)
        else:
            found = hint(reading, watch, method, consistent, first)
        paragraphs = [] if as_json else found.paragraphs(watch)
    if as_json:
        print_json(found, notes_on(found.reading))
    else:
        from masterbrain._cli.views.hint import show_hint

        show_hint(found.hint, found.reading, paragraphs, more)


def _check_agreement(saved: Strategy, options: RuleOptions) -> None:
    given = options.settings()
    asked = rules_from(given if "game" in given else settings_of(saved.rules) | given)
    if not is_same_game(asked, saved.rules):
        raise InputError(Message("strategy-fixes-rules", rules=describe(saved.rules)))
