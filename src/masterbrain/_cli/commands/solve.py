"""`masterbrain solve`."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from masterbrain._arguments import whole_number
from masterbrain._cli.inputs import blaming, gather_clues, require_clues
from masterbrain._cli.options import (
    NO_CLUE_OPTIONS,
    ClueFile,
    ClueOptions,
    EngineName,
    Json,
    Lang,
    More,
    NoSpoilers,
    Timeout,
)
from masterbrain._cli.partial_results import reporting_limits
from masterbrain._cli.terminal.output import as_options, json_object, print_json, speak
from masterbrain._cli.terminal.progress import showing, watching
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._operations.readings import notes_on
from masterbrain._operations.solutions import SECRETS_LISTED, solve
from masterbrain._operations.verdicts import SpoilerFree, Verdict, judge, judge_without_spoilers
from masterbrain._read.draft import DraftError
from masterbrain._read.reader import PastedGame, SeveralGamesError
from masterbrain._read.reading import Reading
from masterbrain._read.spoilers import hiding_the_secret
from masterbrain._solve.solver import checked_draws


def command(
    file: ClueFile = None,
    /,
    *,
    given: ClueOptions = NO_CLUE_OPTIONS,
    limit: int | None = None,
    sample: int = 0,
    seed: int | None = None,
    rows: bool = False,
    positions: bool = False,
    no_spoilers: NoSpoilers = False,
    timeout: Timeout = 60,
    engine: EngineName = "auto",
    more: More = False,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Find the secret, any row that is wrong, and what it should have said.

    No row is accused unless some row must be false, or you say that one is. A board that you do
    not state is taken from the clues. Several games get a verdict each.

    For example:

    ```
    masterbrain solve game.txt
    masterbrain solve game.txt --no-spoilers
    masterbrain solve game.csv --game mastermind --trust 1,2
    masterbrain solve --game lock -c "682 One digit is right and in its place"
    ```

    Parameters
    ----------
    limit
        List at most so many secrets, as --more and --json do 50.
    sample
        Also draw so many secrets, independently and uniformly.
    seed
        Make the sample repeatable.
    rows
        Add tables of the secrets that make each row false.
    positions
        Add a table of the symbols that each position may hold, even where that is slow.
    """
    speak(lang)
    checked_draws(sample)
    more, listed = (
        more or bool(limit),
        whole_number(SECRETS_LISTED if limit is None else limit, "--limit"),
    )
    if no_spoilers and (sample or rows or positions):
        raise InputError(Message("options-spoil-the-game"))

    def report(read: Callable[[], Reading], is_alone: bool) -> list[object]:
        """Shows one game, unless JSON is wanted, and returns the results for that."""
        with hiding_the_secret() if no_spoilers else nullcontext():
            reading = read()
        require_clues(reading, file)
        if no_spoilers:
            with watching(timeout) as watch, blaming(file):
                found = judge_without_spoilers(reading, watch, engine)
            return _shown_without_spoilers(found, as_json, more)
        prints_partial = as_json and is_alone
        with (
            watching(timeout) as watch,
            reporting_limits(prints_partial, notes_on(reading)),
            blaming(file),
        ):
            verdict = judge(reading, watch, limit=listed, engine=engine)
        known = notes_on(verdict.reading), {"verdict": verdict}
        with reporting_limits(prints_partial, *known):
            if not as_json:
                _show(verdict, watch, more, rows, positions)
            if not (as_json or sample):
                return []
            with showing(watch):
                start = verdict.diagnosis.start
                solution = solve(
                    verdict.reading, watch, limit=listed, positions=positions, known=start
                )
                drawn = solution.sample(sample, seed=seed)
        if not as_json:
            from masterbrain._cli.views.solve import show_sample

            show_sample(drawn, solution.rules)
        return [solution, *known, {"sample": drawn} if sample else {}]

    try:
        results = report(partial(gather_clues, file, given, lenient=True), True)
    except SeveralGamesError as several:
        _report_each(several.games, partial(report, is_alone=False), as_json)
    else:
        if as_json:
            print_json(*results)


def _report_each(
    games: Sequence[PastedGame],
    report: Callable[[Callable[[], Reading]], list[object]],
    as_json: bool,
) -> None:
    """A game that cannot be read does not cost the others their verdicts."""
    results, unread = [], []
    for number, game in enumerate(games, 1):
        if not as_json:
            print("\n" * (number > 1) + str(Message("game-heading", number=number, line=game.line)))
        try:
            found = report(game.read)
            results += [json_object(*found)] if as_json else []
        except InputError as error:
            unread.append(number)
            draft = {"draft": error.draft.rows} if isinstance(error, DraftError) else {}
            results.append(json_object({"error": error.worded(as_options)}, draft))
            if not as_json:
                print(error.worded(as_options))
    if as_json:
        print_json({"games": results})
    if unread:
        raise InputError(Message("games-unread", n=len(unread), games=unread))


def _shown_without_spoilers(found: SpoilerFree, as_json: bool, more: bool) -> list[object]:
    if not as_json:
        from masterbrain._cli.terminal.drawing import console
        from masterbrain._cli.views.solve import show_verdict

        show_verdict(console(), found, {}, more)
    return [found, {"skipped": found.reading.skipped}]


def _show(verdict: Verdict, watch: Watch, more: bool, rows: bool, positions: bool) -> None:
    from masterbrain._cli.terminal.drawing import console
    from masterbrain._cli.views.solve import show_positions, show_rows, show_verdict

    # Inside the console's block, what is printed waits until the progress bar has gone.
    with console() as out, showing(watch), verdict.diagnosis.solver.keeping_partial():
        show_verdict(out, verdict, verdict.marks(), more)
        if rows:
            show_rows(out, verdict)
        if positions:
            show_positions(out, verdict)
