"""`masterbrain puzzle`."""

from typing import Annotated

from cyclopts import Parameter

from masterbrain._cli.options import DEFAULT_RULES, Json, RuleOptions
from masterbrain._cli.output import print_json
from masterbrain._cli.progress import watching
from masterbrain._core.rules import describe_lies, scoring_of
from masterbrain._errors import InputError, LimitError, whole_number
from masterbrain._game.game import checked_seed
from masterbrain._game.puzzles import RANDOM_SEEDS, Puzzle, make_puzzle
from masterbrain._notation.reader import PUZZLE_HEADING
from masterbrain._notation.writer import clue_file

MAX_PUZZLES = 10_000


def command(
    *,
    seed: int | None = None,
    difficulty: str = "medium",
    count: int = 1,
    solution: Annotated[bool, Parameter(show_default=False)] = False,
    sentences: Annotated[bool | None, Parameter(negative="--no-sentences")] = None,
    rules: RuleOptions = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """Set a puzzle with exactly one answer and no clue to spare.

    For example:

    ```
    masterbrain puzzle --seed 7 > puzzle.txt
    masterbrain puzzle --game lock --difficulty hard --count 5 --solution
    ```

    Parameters
    ----------
    seed
        The same seed gives the same puzzle, everywhere.
    difficulty
        easy, medium or hard.
    count
        Set so many, from this seed upwards.
    solution
        Add the answer as a comment.
    sentences
        Write the answers as lock puzzles do; the default for --game lock.
    """
    if whole_number(count, "--count", 1) > MAX_PUZZLES:
        raise LimitError(f"the limit for --count is {MAX_PUZZLES:,}")
    game, first = rules.rules(), checked_seed(seed, RANDOM_SEEDS)
    if sentences is None:
        sentences = rules.settings().get("game") == "lock" and scoring_of(game).counts_pegs
    elif sentences and not scoring_of(game).counts_pegs:
        raise InputError(f"sentences cannot give {game.scoring} scoring; leave out --sentences")
    documents = []
    for number in range(count):
        with watching() as watch:
            puzzle = make_puzzle(game, first + number, difficulty, watch)
        if as_json:
            documents.append(
                puzzle.document() | ({"solution": puzzle.solution()} if solution else {})
            )
        else:
            print("\n" * bool(number) + _text(puzzle, sentences, solution), end="", flush=True)
    if as_json:
        print_json(documents[0] if count == 1 else {"puzzles": documents})


def _text(puzzle: Puzzle, sentences: bool, with_solution: bool) -> str:
    text = clue_file(puzzle.rules, puzzle.clues, sentences)
    task = f"Find the code, with {describe_lies(puzzle.rules.lies)}."
    lines = [f"{PUZZLE_HEADING} seed {puzzle.seed}, {puzzle.difficulty}. {task}", text.rstrip()]
    if with_solution:
        solution = puzzle.solution()
        lines.append(f"# The answer is {solution['secret']}.")
        lines += [
            f"# Row {lie['row']} should have said {lie['truth']}." for lie in solution["lies"]
        ]
    return "\n".join(lines) + "\n"
