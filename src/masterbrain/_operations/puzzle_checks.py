"""Whether a puzzle that a person set is sound."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from masterbrain._core.codes import Clue
from masterbrain._core.rules import Rules, spell
from masterbrain._core.spelled import SpelledClue, spelled_clues
from masterbrain._core.voice import say_answer, say_clue, say_code, say_codes
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError
from masterbrain._messages.findings import Finding, Fix
from masterbrain._messages.message import Message, sentences
from masterbrain._play.puzzles.checking import rows_to_add, spare_rows
from masterbrain._play.puzzles.grading import LEVELS, grade_of
from masterbrain._play.puzzles.puzzle import Lie, Puzzle
from masterbrain._read.reading import Reading
from masterbrain._results import Count, Hidden
from masterbrain._solve.explanation.limits import objection
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import premises_of, settled, stated_lies
from masterbrain._solve.verdict.wording import tell_verdict

_ANSWERS_LISTED = 10


@dataclass(frozen=True)
class PuzzleCheck:
    """`secret` is the intended answer, or else the first. `puzzle` is there if it is the only one.

    `fits_all` counts the codes that fit every row, even if a lie is required.
    """

    unique: bool
    count: Count
    secrets: list[str]
    fits_all: Count
    fewest_lies: int | None
    rules: Rules
    reading: Hidden[Reading]
    secret: str | None = None
    secret_fits: bool = False
    lies: list[Lie] = field(default_factory=list)
    level: int | None = None
    spare: list[int] = field(default_factory=list)
    spare_together: list[int] = field(default_factory=list)
    add: list[SpelledClue] = field(default_factory=list)
    puzzle: Hidden[Puzzle | None] = None
    _about_the_secret: Sequence[Finding] = ()

    def findings(self) -> Iterator[Finding]:
        """The same in sentences."""
        codes, lies = say_codes(self.secrets, self.rules), self.rules.lies
        if len(self.secrets) < self.count:
            yield Finding(Message("check-many-solutions", n=self.count, codes=codes))
        elif self.count:
            yield Finding(
                Message(
                    "check-one-solution" if self.unique else "check-solutions",
                    n=self.count,
                    codes=codes,
                )
            )
        else:
            yield Finding(Message("check-no-solution"))
        yield from self._about_the_secret
        if lies[0] and self.fits_all:
            yield Finding(Message("check-beware", n=self.fits_all))
        if not self.count and (needed := self.fewest_lies):
            fix = Fix({"lies": (needed, needed)}, Message("check-if-meant"))
            yield Finding(Message("check-fits-with-lies", n=needed), (fix,))


def check_puzzle(reading: Reading, watch: Watch) -> PuzzleCheck:
    """Its answers, its spare rows and level, or what to add. Unless stated, there are no lies."""
    if not reading.clues:
        raise InputError(Message("check-no-rows"))
    reading = settled(reading, watch)
    problem = premises_of(reading).with_lies(*stated_lies(reading) or (0, 0))
    # A whole secret is the answer that is meant; as a condition it would give the puzzle away.
    if code := problem.facts.whole_secret(problem.rules):
        problem = replace(problem, facts=replace(problem.facts, secret=()))
    solver, rules = Solver(problem, watch), problem.rules
    answers = list(islice(solver.engine.secrets(), min(solver.count, _ANSWERS_LISTED)))
    check = PuzzleCheck(
        unique=solver.count == 1,
        count=solver.count,
        secrets=[spell(answer, rules) for answer in answers],
        fits_all=solver.fits_all,
        fewest_lies=solver.fewest_lies,
        rules=rules,
        reading=replace(reading, facts=problem.facts),
    )
    if not (code := code or next(iter(answers), None)):
        return replace(check, _about_the_secret=_nearest(solver))
    puzzle = Puzzle(None, None, problem, code)
    check = replace(check, secret=puzzle.secret, secret_fits=problem.fits(code), lies=puzzle.lies)
    if not check.secret_fits:
        return replace(check, _about_the_secret=[*map(Finding, _why_not(puzzle))])
    if not check.unique:
        add = rows_to_add(problem, code, watch)
        told = [*_additions(puzzle, add)]
        return replace(check, add=spelled_clues(add, rules), _about_the_secret=told)
    spare, together = spare_rows(problem, code, watch)
    level = None if objection(problem) else grade_of(puzzle.problem, watch).level
    win = puzzle.code, problem.scoring.win
    hit = next((row for row, clue in enumerate(problem.clues, 1) if clue == win), None)
    hardness = Message("check-gives-away", row=hit) if hit and not puzzle.lies else _level(level)
    lines = [*_false_rows(puzzle), _spare(spare, together), hardness]
    return replace(
        check,
        level=level,
        spare=spare,
        spare_together=together,
        puzzle=replace(puzzle, level=level),
        _about_the_secret=[*map(Finding, lines)],
    )


def _nearest(solver: Solver) -> list[Finding]:
    """Which clue to change, in a puzzle that was meant to be honest."""
    if solver.rules.lies[1] or not solver.fewest_lies:
        return []
    return [Finding(Message("check-nearest")), *tell_verdict(Diagnosis(solver), None, is_lie=False)]


def _why_not(puzzle: Puzzle) -> list[Message]:
    secret = say_code(puzzle.code, puzzle.rules)
    if puzzle.code not in puzzle.posed.space:
        return [Message("check-barred", secret=secret)]
    return [
        Message("check-no-fit", secret=secret),
        *(_false_rows(puzzle) or [Message("check-too-true")]),
    ]


def _false_rows(puzzle: Puzzle) -> list[Message]:
    rules, secret = puzzle.rules, say_code(puzzle.code, puzzle.rules)
    return [
        Message("check-false", row=row, secret=secret, truth=say_answer(truth, rules))
        for row, truth in puzzle.lies
    ]


def _spare(spare: list[int], together: list[int]) -> Message:
    if not spare:
        return Message("check-none-spare")
    if spare == together:
        return Message("check-all-spare", n=len(spare), rows=spare)
    if len(together) == 1:
        return Message("check-one-spare", rows=spare)
    return Message("check-some-spare", rows=spare, together=together)


def _level(level: int | None) -> Message:
    if level is None:
        return Message("check-no-level")
    return sentences([Message("check-level", level=level, most=len(LEVELS)), LEVELS[level]])


def _additions(puzzle: Puzzle, add: Sequence[Clue]) -> Iterator[Finding]:
    rules = puzzle.rules
    yield Finding(Message("check-add", n=len(add), secret=say_code(puzzle.code, rules)))
    for guess, said in add:
        answer = say_clue(said, rules) if said and puzzle.posed.scoring.is_usual else said
        yield Finding(Message("row-to-add", guess=spell(guess, rules), said=answer), is_detail=True)
