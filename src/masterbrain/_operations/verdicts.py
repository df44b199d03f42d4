"""The verdict on a reading: in full, or without spoilers."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, NamedTuple

from masterbrain._core import markup
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules
from masterbrain._core.spelled import SpelledClue, spelled_clues
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError
from masterbrain._messages.findings import Paragraph
from masterbrain._messages.message import Message
from masterbrain._operations.readings import caveats_on, how_it_was_read
from masterbrain._operations.solutions import Breakdown, Secrets
from masterbrain._read.answers.parsed import Form
from masterbrain._read.reading import Reading
from masterbrain._read.spoilers import rows_alone
from masterbrain._results import Count, Hidden, Named
from masterbrain._solve.advice import SECRETS_NAMED
from masterbrain._solve.solver import Solver, Suspect
from masterbrain._solve.verdict.alternative import Alternative, alternative_to
from masterbrain._solve.verdict.blame import marks_of
from masterbrain._solve.verdict.details import tell_details
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import allowed_lies, premises_of, settled
from masterbrain._solve.verdict.wording import (
    against_the_rules,
    tell_alternative,
    tell_other_habit,
    tell_stand_ins,
    tell_verdict,
    without_spoilers,
)

SECRETS_TOLD = 12
_MOST_CODES_FOR_A_GUESS = 10_000


class Habit(Secrets):
    """A `scoring` under which `count` secrets fit every row."""

    def __repr__(self) -> str:
        return f"<Habit: {self.count} fit {self.scoring} scoring>"

    @property
    def scoring(self) -> str:
        """Its name, for the rule of that name."""
        return self._solver.rules.scoring


class NamedCorrection(NamedTuple):
    """What a row should have said, for how many secrets, and what kind of slip that is."""

    feedback: Feedback
    count: Count  # type: ignore[assignment]
    kind: str | None


class SuspectRow(NamedTuple):
    """A row that is false for `count` secrets, with its smallest slip first."""

    row: int
    count: Count  # type: ignore[assignment]
    corrections: list[NamedCorrection]


@dataclass(frozen=True, eq=False, repr=False)
class Verdict(Secrets):
    """The secrets that need the fewest false rows. Every figure is exact, and `str()` is words."""

    reading: Hidden[Reading]
    diagnosis: Hidden[Diagnosis]
    _alternative: Alternative | None = None
    _is_alternative_unchecked: bool = False  # the board was too large to look for one

    def __repr__(self) -> str:
        return f"<Verdict: {self.count} fit {self.rules}>"

    def __str__(self) -> str:
        return "\n\n".join("\n".join(lines) for lines in self._lines())

    def _repr_html_(self) -> str:
        (headline, *reasons), *rest = self._lines()
        return (
            markup.paragraph(headline, strong=True)
            + markup.board(self.rules, self.reading.clues, self.marks())
            + "".join(markup.paragraph(*lines) for lines in [reasons, *rest] if lines)
        )

    def _lines(self) -> list[list[str]]:
        return [[x.indent + x.worded() for x in lines] for lines in self.paragraphs()]

    @property
    def rules(self) -> Rules:
        """The board, with just as many lies as were found."""
        return self.diagnosis.problem.rules

    @property
    def lies(self) -> int | None:
        """How many rows are false; None if the trusted rows and the conditions allow no code."""
        return self.diagnosis.lies

    @property
    def trusted(self) -> list[int]:
        """The rows that are taken as true."""
        return sorted(self.diagnosis.problem.facts.trust)

    @property
    def suspects(self) -> Hidden[list[Suspect]]:
        """The rows that are false for some secret, in order, each with its smallest slip first."""
        return self.diagnosis.suspects

    @property
    def suspect_rows(self) -> Annotated[list[SuspectRow], Named("suspects")]:
        """The same, with the kind of each slip."""
        kinds = {(slip.row, slip.truth): slip.kind for slip in self.diagnosis.slips}
        return [
            SuspectRow(row, count, [NamedCorrection(*x, kinds[row, x.feedback]) for x in truths])
            for row, count, truths in self.suspects
        ]

    @property
    def recheck(self) -> tuple[int, ...]:
        """The suspect rows in the order in which to score them again, the likeliest first."""
        return self.diagnosis.recheck

    @cached_property
    def habits(self) -> list[Habit]:
        """If some row must be false, the scoring habits under which none is."""
        return [Habit(solver, self._limit) for solver in self.diagnosis.habits.fitting]

    @property
    def unchecked(self) -> list[str]:
        """The habits, and "alternative", that a huge board left no time to check."""
        return self.diagnosis.habits.unchecked + ["alternative"] * self._is_alternative_unchecked

    @cached_property
    def alternative(self) -> "Verdict | None":
        """The verdict on a board with one symbol more, or without the unused ones."""
        if self._alternative is None:
            return None
        other = self._alternative.diagnosis
        return Verdict(other.solver, self._limit, self.reading, other)

    def marks(self) -> dict[int, Message]:
        """A remark for each suspect row. Where a habit leads, that takes a known secret."""
        return marks_of(self.diagnosis, self._is_lie)

    def breakdown(self) -> Breakdown:
        """The secrets of the story that is told: those of a habit, if one leads."""
        return Breakdown(self.diagnosis.leading.solver, self._limit)

    @cached_property
    def next_guess(self) -> Hidden[str | None]:
        """None unless several secrets are left. On a large board it is just one of them."""
        diagnosis = self.diagnosis
        if diagnosis.leading.count < 2:
            return None
        if diagnosis.problem.space.size > _MOST_CODES_FOR_A_GUESS:
            return next(diagnosis.leading.secrets)
        from masterbrain._strategy.fallback import fallback_for

        return fallback_for(diagnosis, allowed_lies(self.reading)[1])

    def paragraphs(self) -> list[Paragraph]:
        """The result with what to do, and then any doubts. The first line is the headline."""
        diagnosis, reading, story = self.diagnosis, self.reading, self.diagnosis.leading
        with diagnosis.solver.keeping_partial():
            result = tell_verdict(diagnosis, self.next_guess, self._is_lie)
            named = [*story.secrets] if story.count <= SECRETS_NAMED else []
            result += tell_stand_ins(reading.stand_ins, [self.next_guess or "", *named], self.rules)
            is_bare = all(row.parsed.form is Form.PAIR for row in reading.rows)
            habit = None if self._is_lie else tell_other_habit(diagnosis, is_bare)
            doubts = [against_the_rules(diagnosis, allowed_lies(reading)), habit, *self._caveats()]
        return [paragraph for paragraph in (result, [*filter(None, doubts)]) if paragraph]

    def _caveats(self) -> Paragraph:
        """Another board is no news early in a game, when most symbols are still untried."""
        reading, story, other = self.reading, self.diagnosis.leading, self._alternative
        if other is None or (not self.lies and self.count > SECRETS_NAMED):
            return caveats_on(reading, None if self._is_alternative_unchecked else story)
        rest = tuple(each for each in reading.assumed if "symbols" not in each.fixes[0].changes)
        caveats = caveats_on(replace(reading, assumed=rest), story)
        return [*caveats, tell_alternative(other, self.diagnosis)]

    def details(self) -> list[Paragraph]:
        """All else that can be said, down to how the clues were read."""
        with self.diagnosis.solver.keeping_partial():
            told = tell_details(self.diagnosis, self.reading, self._limit, self._is_lie)
        return [*told, how_it_was_read(self.reading)]

    @property
    def _is_lie(self) -> bool:
        """Whether the rules allow for the false rows, so that they are no slips."""
        return (self.lies or 0) <= allowed_lies(self.reading)[1]


def judge(
    reading: Reading,
    watch: Watch,
    *,
    limit: int = SECRETS_TOLD,
    engine: str = "auto",
    brief: bool = False,
) -> Verdict:
    """Settles the reading, finds the fewest false rows, and tries other scorings and boards.

    With `brief`, slips and habits are left until they are read, and no other board is tried. A
    `LimitError` carries what is known of the secrets with the fewest stated lies.
    """
    reading, least = settled(reading, watch), allowed_lies(reading)[0]
    start = Solver(premises_of(reading), watch, engine)
    with start.with_lies(least, least).keeping_partial():
        diagnosis = Diagnosis(start, least)
        verdict = Verdict(diagnosis.solver, limit, reading, diagnosis)
        if brief:
            return verdict
        _ = verdict.suspects, verdict.habits
    if reading.is_board_stated:
        return verdict
    try:
        return replace(verdict, _alternative=alternative_to(diagnosis))
    except LimitError:
        return replace(verdict, _is_alternative_unchecked=True)


class Recheck(NamedTuple):
    """How many rows must be false, and which to score again."""

    lies: int | None
    recheck: tuple[int, ...]


@dataclass(frozen=True)
class SpoilerFree:
    """Whether the answers add up. Its `reading` has learnt nothing from them or from the secret."""

    rules: Rules
    clues: list[SpelledClue]
    verdict: Recheck
    reading: Hidden[Reading]

    def paragraphs(self) -> list[Paragraph]:
        told = without_spoilers(*self.verdict), caveats_on(self.reading)
        return [paragraph for paragraph in told if paragraph]

    def details(self) -> list[Paragraph]:
        return [how_it_was_read(self.reading)]


def judge_without_spoilers(reading: Reading, watch: Watch, engine: str = "auto") -> SpoilerFree:
    try:
        verdict = judge(reading, watch, engine=engine, brief=True)
        found = Recheck(verdict.lies, verdict.recheck)
    except LimitError as error:
        error.partial = None  # it names secrets
        raise
    shown = rows_alone(reading)
    return SpoilerFree(shown.rules, spelled_clues(shown.clues, shown.rules), found, shown)
