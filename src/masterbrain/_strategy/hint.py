"""The best next guess, and why."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from masterbrain._core.arrays import answer_counts
from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import alphabet_of, spell
from masterbrain._core.watch import Watch
from masterbrain._messages.message import Message, sentences
from masterbrain._results import Count, Hidden, Named
from masterbrain._strategy.methods import OPTIMAL, Measure, Search, method_or_search
from masterbrain._strategy.optimal.endgame import exact_value
from masterbrain._strategy.position import Position, conflict, is_possible
from masterbrain._strategy.ranking import rank_guesses
from masterbrain._strategy.volume import left_after

_RUNNERS_UP = 4
_WORK_FOR_AN_OPTIMAL_HINT = 25_000_000_000


class Outcome(NamedTuple):
    """An answer to a guess: for how many secrets it is true, and how many it leaves."""

    feedback: Feedback
    count: Count  # type: ignore[assignment]
    left: Count


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The next guess.

    If no secret is possible, `guess` is None, `suspects` has rows to check, and `fallback` is a
    guess that allows for them.

    `split` is how many secrets would truly give each answer, and `left` how many would still be
    possible after it, as it may be a lie. If `sampled`, both are estimates.
    """

    guess: str | None
    remaining: Count
    method: str
    secret: str | None = None
    could_be_secret: bool = False
    reasons: Hidden[tuple[Message, ...]] = field(default=(), repr=False)
    runners_up: tuple[str, ...] = ()
    split: Hidden[dict[Feedback, int]] = field(default_factory=dict, repr=False)
    left: Hidden[dict[Feedback, int]] = field(default_factory=dict, repr=False)
    suspects: tuple[int, ...] = ()
    sampled: bool = False
    remaining_is_exact: bool = True
    fallback: str | None = None

    @property
    def reason(self) -> str | None:
        """Why a guess that cannot win is the best, or why nothing fits."""
        return str(sentences(self.reasons)) if self.reasons else None

    @property
    def outlook(self) -> Message | None:
        """How many secrets the guess leaves at worst."""
        if self.sampled or self.secret or not self.left:
            return None
        if (most := max(self.left.values())) < self.remaining:
            return Message("at-most-left", n=most)
        return Message("at-most-left-if-true", n=max(self.split.values()))

    @property
    def outcomes(self) -> Annotated[list[Outcome], Named("split")]:
        """`split` and `left` together."""
        return [Outcome(said, self.split.get(said, 0), n) for said, n in self.left.items()]


def best_guess_at(
    position: Position,
    watch: Watch,
    method: str | Measure | None = None,
    consistent: bool = False,
    first: Code | None = None,
) -> Hint:
    rules, measure = position.rules, method_or_search(position.rules, method, [OPTIMAL])
    if not position.count or position.secret:
        return hint_at(position, position.secret, measure.name, watch)
    if first and not position.played:
        return hint_at(position, first, measure.name, watch)
    consistent = consistent or is_last_chance(position)
    if isinstance(measure, Search):
        return _optimal(position, watch, consistent)
    ranking = rank_guesses(position, measure, watch, consistent)
    best, *others = ranking.best(1 + _RUNNERS_UP)
    found = hint_at(position, best, measure.name, watch)
    tells_more = Message("tells-more", "lie" if position.lies.min() < rules.lies[1] else "")
    return replace(
        found,
        runners_up=tuple(map(alphabet_of(rules).spell, others)),
        reasons=() if found.could_be_secret else (tells_more,),
        sampled=ranking.is_sampled,
    )


def is_last_chance(position: Position) -> bool:
    """Whether the next guess is the last allowed and must hit, so only a possible secret helps."""
    rules = position.rules
    return rules.ending == "hit" and len(position.problem.clues) + 1 == rules.max_guesses


def _optimal(position: Position, watch: Watch, consistent: bool) -> Hint:
    value = exact_value(position, watch, _WORK_FOR_AN_OPTIMAL_HINT, consistent)
    if value is None:
        usual = best_guess_at(position, watch, None, consistent)
        excuse = Message("hint-not-searched", method=usual.method)
        return replace(usual, reasons=(excuse, *usual.reasons))
    found, rules = hint_at(position, value.guess, OPTIMAL.name, watch), position.rules
    needed = Message(
        "needed-at-most" if rules.lies[1] else "needed-on-average", guesses=value.guesses
    )
    rivals = Message("no-guess" if rules.repeats else "no-guess-without-repeats")
    lead = () if found.could_be_secret else (Message("hint-no-worse"),)
    return replace(
        found, reasons=(*lead, needed, Message("no-possible-secret") if consistent else rivals)
    )


def hint_at(position: Position, guess: Code | None, method: str, watch: Watch) -> Hint:
    """The hint for a guess already chosen. If no secret is possible, it names suspect rows."""
    rules = position.rules
    if guess is None or not position.count:
        finding, rows = conflict(position.problem, watch)
        reasons = (finding.text,)
        return Hint(guess=None, remaining=0, method=method, reasons=reasons, suspects=tuple(rows))

    def scaled(counts: Counter[Feedback]) -> dict[Feedback, int]:
        return {
            each: n * position.count // len(position.secrets)
            for each, n in sorted(counts.items())
            if n
        }

    return Hint(
        guess=spell(guess, rules),
        remaining=position.count,
        method=method,
        secret=spell(position.secret, rules) if position.secret else None,
        could_be_secret=is_possible(guess, position.problem),
        split=scaled(answer_counts(guess, position.secrets, position.scoring)),
        left=scaled(left_after(position, guess)),
        sampled=not position.is_whole,
        remaining_is_exact=position.is_counted,
    )
