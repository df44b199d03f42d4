"""Which rows to doubt in a game that is going on: those of its verdict, and no others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError
from masterbrain._messages.findings import Finding, Paragraph
from masterbrain._messages.message import Message
from masterbrain._solve.choice import briefly_if_large
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.blame import accusation, marks_of, recheck
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import trusting_the_win
from masterbrain._solve.verdict.wording import (
    against_the_rules,
    play_on,
    tell_other_habit,
    tell_verdict,
    without_spoilers,
)
from masterbrain._strategy.position import Position, conflict

_SECONDS = 3


@dataclass(frozen=True)
class Suspicion:
    """The `diagnosis` is None if no row need be false, or if none could be found in time."""

    position: Position
    diagnosis: Diagnosis | None = None
    denial: tuple[Finding, list[int]] | None = None  # only a win that was denied explains the rows

    @property
    def recheck(self) -> Sequence[int]:
        """The rows to score again, the likeliest first."""
        if self.denial:
            return self.denial[1]
        return self.diagnosis.recheck if self.diagnosis else ()

    def marks(self, is_to_the_maker: bool = False) -> dict[int, Message]:
        """A remark for each row that matters, counted from 1."""
        if self.denial:
            return dict.fromkeys(self.denial[1], Message("mark-maybe-wrong"))
        if self.diagnosis is None:
            return {}
        if self.diagnosis.leading.lies is None:
            return dict.fromkeys(self.diagnosis.recheck, Message("mark-trusted"))
        # A maker knows the secret, so is never told what a row should be for another.
        is_sure = self._is_sure and (self._is_lie or not is_to_the_maker)
        return marks_of(self.diagnosis, self._is_lie, is_sure)

    def tell(
        self, fallback: str | None, most: int, is_to_the_maker: bool = False
    ) -> list[Paragraph]:
        """The same in sentences, with what to do next; none if there is nothing to say.

        The user knows of a rule that allows so many lies at `most`.
        """
        diagnosis = self.diagnosis
        if self.denial:
            finding, rows = self.denial
            actions = filter(None, [recheck(rows), play_on(fallback, self.position.problem)])
            return [[finding, *map(Finding, actions)]]
        if diagnosis is None:
            return []
        is_told_in_full = diagnosis.lies is None or diagnosis.leads_with_a_habit
        if (is_to_the_maker or not self._is_sure) and not is_told_in_full:
            # More rows may be false than must be, so no secret is named.
            lines = without_spoilers(diagnosis.lies, diagnosis.recheck)
        elif self.position.count and not (is_told_in_full or self.rests_on_the_win):
            lines = [Finding(accusation(diagnosis, is_lie=True))]
        else:
            lines = tell_verdict(diagnosis, fallback, self._is_lie)
            lines += filter(None, [None if self._is_lie else tell_other_habit(diagnosis)])
        if self.position.count and self.rests_on_the_win:
            lines.insert(0, Finding(Message("if-the-win-is-true", row=len(self.position.played))))
        if is_to_the_maker and not self.position.count and self._trusts_the_win:
            row = max(diagnosis.problem.facts.trust)
            lines.append(Finding(Message("or-correct-the-win", row=row)))
        past = None if self.position.count else against_the_rules(diagnosis, (0, most))
        return [[*lines, past] if past else lines]

    @property
    def _is_lie(self) -> bool:
        """Whether the rules allow for the false rows, so that they are no slips."""
        return self.position.count > 0

    @property
    def _trusts_the_win(self) -> bool:
        return bool(self.diagnosis and self.diagnosis.problem.facts != self.position.problem.facts)

    @property
    def rests_on_the_win(self) -> bool:
        """Whether it trusts a win that the rules allow to be a lie."""
        return self._trusts_the_win and self.position.rules.ending == "name"

    @property
    def _is_sure(self) -> bool:
        """Whether no possible secret tells another story, with more lies in it."""
        position, lies = self.position, self.diagnosis and self.diagnosis.lies
        if not position.count or self.rests_on_the_win or lies == position.rules.lies[1]:
            return True
        return position.is_whole and bool(position.lies.max() == lies)


def suspicion_at(position: Position, watch: Watch, trusts_a_win: bool = False) -> Suspicion:
    problem = position.problem
    # A win that the rows prove needs no trust, and so no "if".
    is_proven = position.count == 1 and (tuple(position.secrets[0]),) == position.played[-1:]
    is_trusted = problem.rules.ending == "hit" or (trusts_a_win and not is_proven)
    premises = trusting_the_win(problem) if is_trusted else problem
    if not position.count:
        diagnosis = Diagnosis(Solver(premises, watch))
        if diagnosis.lies is not None and diagnosis.lies <= problem.rules.lies[1]:
            return Suspicion(position, denial=conflict(problem, watch))
        return Suspicion(position, diagnosis)
    if premises == problem or problem.rules.ending == "hit":
        if not position.lies.all():
            return Suspicion(position)
        # The position knows that a code which was guessed and did not win is out.
        premises = replace(premises, among=position.secrets if position.is_whole else None)
    try:
        with briefly_if_large(premises, watch, _SECONDS):
            diagnosis = Diagnosis(Solver(premises, watch))
            _ = diagnosis.suspects
    except LimitError:
        return Suspicion(position)
    return Suspicion(position, diagnosis)
