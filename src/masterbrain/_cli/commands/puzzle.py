"""`masterbrain puzzle`."""

import gc
import json
from collections.abc import Iterable
from typing import Annotated

from cyclopts import Parameter

from masterbrain._cli.commands.puzzle_sheet import NO_SHEET, SheetOptions
from masterbrain._cli.inputs import blaming, gather_clues, require_clues
from masterbrain._cli.options import (
    DEFAULT_RULES,
    ClueOptions,
    Encoding,
    FactOptions,
    Flag,
    Json,
    Lang,
    RuleOptions,
)
from masterbrain._cli.terminal.output import note, print_json, speak
from masterbrain._cli.terminal.progress import watching
from masterbrain._core.json_data import json_data
from masterbrain._core.rules import describe_lies, scoring_of
from masterbrain._core.voice import say_answer, say_code, say_repeats
from masterbrain._errors import InputError
from masterbrain._messages.message import Message
from masterbrain._operations.puzzles import orders_for, pose, set_puzzles
from masterbrain._operations.readings import caveats_on, notes_on
from masterbrain._play.puzzles.puzzle import Puzzle
from masterbrain._read.reading import PUZZLE_HEADING
from masterbrain._read.writer import clue_file

_CHECK_SECONDS = 60


def command(
    *,
    level: str | None = None,
    seed: int | None = None,
    secret: str | None = None,
    count: int | None = None,
    solution: Flag = False,
    sentences: Annotated[bool | None, Parameter(negative="--no-sentences")] = None,
    check: str | None = None,
    where: Annotated[tuple[str, ...], Parameter(json_list=False, show_default=False)] = (),
    timeout: float | None = None,
    sheet: SheetOptions = NO_SHEET,
    encoding: Encoding = None,
    lang: Lang = "en",
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
    jsonl: Flag = False,
) -> None:
    """Set a puzzle with exactly one answer and no clue to spare, or check your own.

    For example:

    ```
    masterbrain puzzle --game lock --level 2 > puzzle.txt
    masterbrain puzzle --game lock --level 1-3 --count 6 --sheet class.html --answers key.html
    masterbrain puzzle --level 1-5 --count 100 --seed 1 --jsonl > puzzles.jsonl
    masterbrain puzzle --check puzzle.txt
    ```

    Parameters
    ----------
    level
        How hard the reasoning is, from 1 to 5; or a rising range, such as 1-3. The default is 3,
        or the nearest that the board has; a board too large to grade gets an ungraded puzzle.
    seed
        The puzzle number. With the same rules and level, it gives the same puzzle everywhere.
    secret
        The code that is to be the answer.
    count
        Set so many, from this seed upwards. The default is one for each level.
    solution
        Add the answer as a comment; on a sheet, the worked answers.
    sentences
        Write the answers as lock puzzles do; the default for --game lock and on a sheet.
    check
        Say whether the puzzle in this file (- for a pipe) has one answer, which rows are spare,
        its level, and what to add. With --sheet, print it.
    where
        With --check, a condition that the puzzle states too, such as "number % 2 == 1".
    timeout
        Give up on a puzzle after so many seconds; 0 for never. The default is 60 for --check.
    jsonl
        Print a data set: a line of JSON for each puzzle, with its prompt, answer and steps.
    """
    speak(lang, is_for_a_sheet=sheet.sheet is not None)
    sheet.check()
    if where and check is None:
        raise InputError(Message("where-needs-check"))
    _refuse("--jsonl", jsonl, json=as_json or None, sheet=sheet.sheet, check=check)
    if check is not None:
        _refuse("--check", True, level=level, seed=seed, count=None if count == 1 else count)
        from masterbrain._cli.terminal.drawing import console
        from masterbrain._cli.views.verdict import show_paragraphs
        from masterbrain._operations.puzzle_checks import check_puzzle

        facts = FactOptions(secret=secret, where=where)
        given = ClueOptions(encoding=encoding, rules=rules, facts=facts)
        reading = gather_clues(check, given, lenient=True)
        require_clues(reading, check)
        files = sheet.claim((reading.rules, reading.clues, reading.facts), sentences, solution)
        with watching(_CHECK_SECONDS if timeout is None else timeout) as watch, blaming(check):
            found = check_puzzle(reading, watch)
        if files:
            files.write(found, timeout or 0)
            note(files.report(1))
        if as_json:
            print_json(found, notes_on(found.reading))
        else:
            show_paragraphs(console(), [[*found.findings()], caveats_on(found.reading)])
        return
    orders = orders_for(rules.rules(), seed, level, secret, count)
    if sentences and not scoring_of(game := orders[0].rules).counts_pegs:
        raise InputError(Message("sentences-lack-scoring", scoring=game.scoring))
    if files := sheet.claim(orders, sentences, solution):
        puzzles: Iterable[Puzzle] = files.write(orders, timeout or 0)
    else:
        puzzles = set_puzzles(orders, lambda _: watching(timeout or 0), distinct=False)
    if as_json:
        posed = [pose(puzzle, solution) for puzzle in puzzles]
        print_json({"puzzles": posed} if posed[1:] else posed[0])
    elif files:
        print(files.report(len(orders)))
    elif jsonl:
        _print_records(puzzles, timeout or 0)
    else:
        is_lock = rules.settings().get("game") == "lock"
        _print_clue_files(puzzles, is_lock if sentences is None else sentences, solution)


def _refuse(option: str, is_given: bool, /, **others: object) -> None:
    """Refuses the first of the other options that was given with it."""
    for name, value in others.items():
        if is_given and value is not None:
            raise InputError(Message("options-clash", one=option, other=f"--{name}"))


def _print_records(puzzles: Iterable[Puzzle], timeout: float) -> None:
    from masterbrain._play.puzzles.dataset import record_of

    for puzzle in puzzles:
        with watching(timeout) as watch:
            record = record_of(puzzle, watch)
        print(json.dumps(json_data(record)), flush=True)
        gc.collect(0)  # the command collects seldom, which a long stream would feel


def _print_clue_files(puzzles: Iterable[Puzzle], sentences: bool, with_solution: bool) -> None:
    """Prints each puzzle as soon as it is set, with a blank line between them."""
    for number, puzzle in enumerate(puzzles):
        rules, lies = puzzle.rules, describe_lies(puzzle.rules.lies)
        task = Message(
            "puzzle-graded" if puzzle.level else "puzzle-ungraded",
            number=puzzle.seed,
            level=puzzle.level,
            lies=lies,
        )
        lines = [f"{PUZZLE_HEADING} {task}", *[f"# {say_repeats(rules)}"] * (rules.pegs > 1)]
        if not sentences:
            answers = (clue.feedback for clue in puzzle.posed.clues if clue.feedback)
            said = max(answers, key=lambda each: (all(each), each))
            lines.append(f"# {Message('puzzle-key', typed=said, said=say_answer(said, rules))}")
        lines.append(clue_file(puzzle.rules, puzzle.posed.clues, sentences).rstrip())
        if with_solution:
            solution = pose(puzzle, with_solution).solution
            told = [
                Message("secret-is", secret=say_code(puzzle.code, rules)),
                *(solution.corrections if solution else ()),
            ]
            lines += [f"# {sentence}" for sentence in told]
        print("\n" * bool(number) + "\n".join(lines), flush=True)
