"""Minimum-cardinality diagnosis: the fewest rows that must be false, and how each went wrong."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._solve.solver import Correction, Solver, Suspect
from masterbrain._solve.verdict.habits import Habits, habits_of
from masterbrain._solve.verdict.slips import Slip, slip_in, weight_of

_MOST_SECRETS_GROUPED = 2000
_SECRETS_OF_A_RIVAL = 100
_USUAL_ROWS = 20  # longer games group fewer secrets, as each is scored against each row


class Case(NamedTuple):
    """One set of slips, and the secrets for which it explains the rows."""

    slips: tuple[Slip, ...]
    secrets: list[Code]


class Diagnosis:
    """The secrets that make the fewest rows false, from `least` up, whatever the rules' lies.

    `lies` is that number. It is below `least` if no secret makes so many rows false, and None if
    the facts allow no code. `problem` is that of `start` with exactly so many lies, and `solver`
    holds its secrets.
    """

    def __init__(self, start: Solver, least: int = 0) -> None:
        self.start, self.least = start, least
        lies = start.fewest_lies_from(least) if least else None
        self.lies = start.fewest_lies if lies is None else lies
        self.solver = start.with_lies(self.lies or 0, self.lies or 0)
        self.problem = self.solver.problem

    @property
    def count(self) -> int:
        return self.solver.count

    @property
    def secrets(self) -> Iterator[str]:
        return self.solver.secrets

    @cached_property
    def secret(self) -> Code | None:
        """The only one, if just one is left."""
        return next(self.solver.engine.secrets()) if self.count == 1 else None

    @cached_property
    def suspects(self) -> list[Suspect]:
        """The rows that are false for some secret, in order, each with its smallest slip first."""
        corrections = defaultdict(list)
        for slip, count in self.slips.items():
            corrections[slip.row].append(Correction(slip.truth, count))
        return [
            Suspect(row, count, tuple(corrections[row])) for row, count, _ in self.solver.suspects
        ]

    @cached_property
    def recheck(self) -> tuple[int, ...]:
        """The suspect rows, the likeliest first. If no code is left, the trusted rows."""
        if self.lies is None:
            return tuple(sorted(self.problem.facts.trust))
        weights: dict[int, float] = defaultdict(float)
        for slip, count in self.slips.items():
            weights[slip.row] += count / self.count * weight_of(slip, self.problem)
        order = sorted(
            self.suspects, key=lambda each: (each.count < self.count, -weights[each.row])
        )
        return tuple(each.row for each in order)

    @cached_property
    def habits(self) -> Habits:
        """None is tried if some secret fits every row as it is, and no bug for one usual slip."""
        is_honest = self.lies == 0 or (self.least and self.start.fits_all)
        with_bugs = self._has_many_slips or bool(self.problem.ill_formed)
        return Habits([], []) if is_honest else habits_of(self.start, with_bugs)

    @property
    def _has_many_slips(self) -> bool:
        return self.lies is None or self.lies > max(1, self.least)

    @property
    def leads_with_a_habit(self) -> bool:
        """A habit may fit one slip by chance, but hardly two. Stated lies need no explaining."""
        return self._has_many_slips and bool(self.habits.fitting)

    @cached_property
    def leading(self) -> "Diagnosis":
        """The story to tell: a habit's if one leads, and otherwise this one.

        Where the stated lies cannot be, an honest game is likelier than still more lies.
        """
        if self.leads_with_a_habit:
            return Diagnosis(self.habits.fitting[0])
        is_past_the_rules = self.least and (self.lies or 0) > self.start.rules.lies[1]
        return Diagnosis(self.start) if is_past_the_rules and self.start.fits_all else self

    @property
    def suspects_hold(self) -> bool:
        """Whether they belong to the story that is told. A habit may undo even a trusted win."""
        known, story = self.problem.known_secret, self.leading
        return story is self or (known is not None and known == story.secret)

    @cached_property
    def rival(self) -> Solver | None:
        """A habit that does not lead, but has a secret that does not blame these rows."""
        if self.leads_with_a_habit or all(each.count < self.count for each in self.suspects):
            return None
        for habit in self.habits.fitting:
            secrets = islice(habit.engine.secrets(), _SECRETS_OF_A_RIVAL)
            if habit.count > self.count or not all(map(self.problem.fits, secrets)):
                return habit
        return None

    @cached_property
    def slips(self) -> dict[Slip, int]:
        """Each with its number of secrets; the smallest first, and then the commonest."""
        behind: dict[tuple[int, Feedback], list[Code]] = defaultdict(list)
        for corrections, secrets in self._secrets_by_corrections.items():
            for correction in corrections:
                behind[correction] += secrets
        slips = {
            slip_in(self.problem, row, truth, behind[row, truth]): count
            for row, _, corrections in self.solver.suspects
            for truth, count in corrections
        }
        return dict(sorted(slips.items(), key=lambda item: (item[0].size, -item[1])))

    @cached_property
    def cases(self) -> list[Case]:
        """The smallest slips first. There are none if the secrets are too many to group."""
        cases = [
            Case(tuple(slip_in(self.problem, *each, secrets) for each in corrections), secrets)
            for corrections, secrets in self._secrets_by_corrections.items()
        ]
        return sorted(cases, key=_by_size)

    @cached_property
    def _secrets_by_corrections(self) -> dict[tuple[tuple[int, Feedback], ...], list[Code]]:
        groups = defaultdict(list)
        scorings = self.count * max(len(self.problem.clues), _USUAL_ROWS)
        if self.lies and scorings <= _USUAL_ROWS * _MOST_SECRETS_GROUPED:
            for secret in self.solver.engine.secrets():
                groups[tuple(self.problem.false_rows(secret).items())].append(secret)
        return groups


def _by_size(case: Case) -> tuple[float, list[int], int]:
    rows = [slip.row for slip in case.slips]
    return sum(slip.size for slip in case.slips), rows, -len(case.secrets)
