"""Goes over a game move by move, and tells skill from luck."""

import math
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from masterbrain._core import markup
from masterbrain._core.arrays import answer_counts, contradicts
from masterbrain._core.codes import Code
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import Rules, scoring_of, spell
from masterbrain._core.voice import say_answer, say_code
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError
from masterbrain._messages.findings import Finding
from masterbrain._messages.message import Message
from masterbrain._play.game import GameState
from masterbrain._play.wording import has_run_out, outcome_of
from masterbrain._results import Count, Hidden, Named
from masterbrain._solve.advice import no_code
from masterbrain._solve.verdict.blame import false_answers
from masterbrain._solve.verdict.slips import slips_for
from masterbrain._strategy.hint import is_last_chance
from masterbrain._strategy.methods import method_for
from masterbrain._strategy.optimal.endgame import exact_value
from masterbrain._strategy.position import Position, conflict, position_after, position_of
from masterbrain._strategy.ranking import rank_guesses
from masterbrain._strategy.volume import left_after, volume_after

HEADINGS = (
    Message("heading-row"),
    Message("heading-guess"),
    Message("heading-answer"),
    Message("heading-codes-left"),
    "",
)
_LUCKY, _UNLUCKY = 1, -0.7  # bits
_FAIR_SKILL = 0.9
_MAX_SECRETS_TO_SEARCH = 300
_SEARCH_BUDGET = 2_000_000_000


@dataclass(frozen=True)
class Move:
    """One move. `before` and `after` count the secrets; unless `is_exact`, from samples.

    `best` is the hint's guess. Only a search finds the `optimal` one, and the `guesses_lost` to it.
    The `remark` says in words what stands out.
    """

    move: int
    guess: str
    feedback: Hidden[Feedback | None]
    before: Count
    after: Count
    best: str
    wasted: bool
    should_name: bool
    bits: float
    best_bits: float
    skill: float
    luck: float | None
    sampled: bool
    counts_are_exact: bool
    guesses_lost: float | None
    # The position, the best guess and the played one, if the search may reach them.
    to_search: Hidden[tuple[Position, Code, Code] | None] = field(repr=False, compare=False)
    optimal: str | None = None
    remark: Message | None = None

    @property
    def better(self) -> str | None:
        """The `best` guess, if it would have told clearly more."""
        return self.best if self.skill < _FAIR_SKILL and not self.wasted else None

    @property
    def answer(self) -> Annotated[str, Named("feedback")]:
        return str(self.feedback or "?")

    @property
    def is_exact(self) -> bool:
        return self.counts_are_exact and not self.sampled


class PinnedLie(NamedTuple):
    """A false row, its truth if the secret is known, and the move that first proved it false."""

    row: int
    truth: Feedback | None
    pinned_at: int | None


@dataclass(frozen=True)
class Review:
    """What `review` returns: the mean `skill`, from 0 to 1, and the sum of `luck`, in bits."""

    rules: Rules
    moves: tuple[Move, ...]
    skill: float | None
    luck: float
    secret: str | None
    lies: tuple[PinnedLie, ...]
    conflict: Finding | None
    remarks: tuple[Finding, ...] = field(compare=False)
    outcome: Message = field(compare=False)
    totals: Message = field(compare=False)

    def __repr__(self) -> str:
        return f"<Review: {self.outcome}>"

    def _repr_html_(self) -> str:
        headings = [str(each) for each in HEADINGS]
        table = markup.table(headings, (cells_of(move, self.rules) for move in self.moves))
        remarks = markup.paragraph(*(remark.worded() for remark in self.remarks))
        return markup.paragraph(str(self.outcome), strong=True) + table + remarks


def cells_of(move: Move, rules: Rules) -> list[str]:
    """A move as it is shown under the `HEADINGS`."""
    left = Message("number" if move.counts_are_exact else "about-number", n=move.after)
    cells = move.move, say_code(move.guess, rules), say_answer(move.feedback, rules), left
    return [*map(str, cells), str(move.remark or "")]


def review(game: GameState) -> Review:
    """Rates each move against the hint's guess, and finds when each lie was first proved."""
    rules, rows, problem, watch = game.rules, game.rows, game.problem, game.watch
    secret = game.revealed if game.maker else game.real_secret
    if told := problem.facts.whole_secret(rules):
        # The player did not know it, so the moves are judged without it.
        if told not in problem.space or problem.false_rows(told).keys() & problem.facts.trust:
            raise InputError(no_code(problem))
        secret, problem = told, replace(problem, facts=replace(problem.facts, secret=()))
    position = position_of(replace(problem, clues=()), watch)
    if not position.count:
        raise InputError(no_code(replace(problem, facts=replace(problem.facts, trust=()))))
    moves, pinned = list[Move](), dict[int, int]()
    # A row is false for every secret only if it is false for the first, so few need a look.
    false_rows = lru_cache(1)(lambda code: scoring_of(rules).false_rows(code, rows))
    for played, clue in enumerate(rows, 1):
        watch.report(Message("reviewing"), played / len(rows))
        before, position = position, position_after(position, clue, watch)
        rated = _rated(before, position, game)
        moves.append(replace(rated, remark=_remark_on(rated, before, clue.guess)))
        if not position.count:
            break
        is_unchanged = before.is_whole and before.count == position.count
        for row in false_rows(tuple(position.secrets[0].tolist())) if position.is_whole else ():
            to_test = row == played or (row < played and row not in pinned and not is_unchanged)
            if to_test and contradicts(rows[row - 1], position.secrets, position.scoring).all():
                pinned[row] = played
    secret = secret or position.secret
    truths = false_rows(secret) if secret else dict.fromkeys(pinned)
    lies = tuple(PinnedLie(row, truths[row], pinned.get(row)) for row in sorted(truths))
    real = secret
    if not real and game.diagnosis.suspects_hold and not game.diagnosis.rival:
        real = game.diagnosis.secret
    lost_at = next(iter(sorted(false_rows(real))[rules.lies[1] :]), None) if real else None
    moves = [_if_fair(move, truths.keys(), lost_at) for move in moves]
    on_moves = [Message("review-sampled")] * any(move.sampled for move in moves)
    context = "lie" * bool(rules.lies[1])
    on_moves += [Message("review-loses-secret", context, row=lost_at)] if lost_at else []
    on_moves += [] if position.count else [Message("review-stops", context, move=len(moves))]
    on_rows = _on_rows(game, secret if position.count else game.real_secret)
    on_lies = (_on_lie(lie) for lie in lies if position.count)
    skill = sum(move.skill for move in moves) / len(moves) if moves else None
    luck = round(sum(move.luck or 0 for move in moves), 3)
    is_lost = game.status == "unsolved" or (game.role == "assist" and has_run_out(game))
    return Review(
        rules=rules,
        moves=tuple(moves),
        skill=skill,
        luck=luck,
        secret=spell(secret, rules) if secret else None,
        lies=lies,
        conflict=None if position.count else Finding(conflict(position.problem, watch)[0].text),
        remarks=(*on_rows, *on_lies, *map(Finding, on_moves)),
        outcome=outcome_of(game),
        totals=Message("review-luck" if is_lost else "review-totals", skill=skill or 0, luck=luck),
    )


def _if_fair(move: Move, false_rows: Container[int], lost_at: int | None) -> Move:
    """A false answer is no luck, and nobody is judged by codes that leave out the secret."""
    is_luck = move.remark in (Message("move-lucky"), Message("move-unlucky"))
    is_unfair = (is_luck and move.move in false_rows) or (lost_at and move.move >= lost_at)
    return replace(move, remark=None) if is_unfair else move


def searched(found: Review, watch: Watch) -> Review:
    """The same review, with the optimal guesses that are within reach. This needs Numba."""
    moves = list(found.moves)
    for place, move in enumerate(found.moves):
        watch.report(Message("review-searching"), move.move / len(moves))
        if move.to_search and (loss := _loss(*move.to_search, watch)):
            moves[place] = replace(move, optimal=spell(loss[0], found.rules), guesses_lost=loss[1])
    return replace(found, moves=tuple(moves))


def _on_rows(game: GameState, secret: Code | None) -> Iterator[Finding]:
    """Which rows were false for the secret or, if that is unknown, which are in doubt."""
    rules = game.rules
    if secret:
        yield Finding(Message("secret-is", secret=say_code(secret, rules)))
        slips = slips_for(game.problem, secret)
        yield from map(Finding, false_answers(slips, rules))
        yield from [Finding(Message("no-lie-told"))] * (rules.lies[1] > 0 and not slips)
    elif doubts := game.suspicion.tell(None, rules.lies[1], game.role == "maker"):
        yield from (finding for paragraph in doubts for finding in paragraph)
    else:
        yield Finding(Message("review-unjudged" if game.position.lies.all() else "all-answers-fit"))


def _on_lie(lie: PinnedLie) -> Finding:
    row, _, move = lie
    return Finding(Message("lie-pinned" if move else "lie-never-pinned", row=row, move=move))


def _remark_on(move: Move, before: Position, guess: Code) -> Message | None:
    """A poor guess matters more than luck."""
    rules = before.rules
    if not move.after:  # it showed that an answer was wrong
        return None
    if move.wasted:
        return Message("move-should-name" if move.should_name else "move-wasted")
    if move.feedback == scoring_of(rules).win:
        return None
    if move.better and move.after > 1 and before.lies.max() == rules.lies[1]:
        return Message(
            "move-better", "lie" * bool(rules.lies[1]), guess=say_code(move.better, rules)
        )
    if move.before == move.after > 1 and rules.lies[1]:
        return Message("move-may-be-a-lie")
    if move.luck is None or _UNLUCKY < move.luck < _LUCKY:
        return None
    # Luck weighs a secret by the lies that it has left, so the plain counts may not bear it out.
    volumes, left = volume_after(before, guess), left_after(before, guess)
    usual = sum(volumes[said] * left[said] for said in volumes) / sum(volumes.values())
    if move.feedback is None or (move.luck > 0) != (left[move.feedback] < usual):
        return None
    return Message("move-lucky" if move.luck > 0 else "move-unlucky")


def _rated(before: Position, after: Position, game: GameState) -> Move:
    rules, rows, secret = game.rules, after.problem.clues, before.secret
    guess, said = rows[-1]
    if secret:
        best, is_sampled = secret, False
    else:  # the hint's guess, without the cost of a whole hint
        ranking = rank_guesses(before, method_for(rules, None), game.watch, is_last_chance(before))
        best, is_sampled = ranking.best(1)[0], ranking.is_sampled
    volume = volume_after(before, guess)
    bits, best_bits = _entropy(volume), _entropy(volume_after(before, best))
    needs_a_hit = game.trusts_a_win or rules.ending == "hit"
    is_needless = bool(secret) and (not needs_a_hit or (secret, before.scoring.win) in rows[:-1])
    is_wasted = bool(secret) and (is_needless or guess != best)
    is_judged = not secret and best_bits > 0
    skill = min(1.0, bits / best_bits) if is_judged else float(guess == best and not is_wasted)
    share = 0 if said is None else volume.get(said, 0) / sum(volume.values())
    luck = 0.0 if is_wasted else -math.log2(share or 1) - bits
    return Move(
        move=len(rows),
        guess=spell(guess, rules),
        feedback=said,
        before=before.count,
        after=after.count,
        best=spell(best, rules),
        wasted=is_wasted,
        should_name=is_needless and rules.ending == "name",
        bits=round(bits, 3),
        best_bits=round(best_bits, 3),
        skill=round(skill, 3),
        luck=round(luck, 3) + 0.0 if share else None,
        sampled=is_sampled,
        counts_are_exact=before.is_counted and after.is_counted,
        guesses_lost=1.0 if is_wasted else None,
        to_search=(before, best, guess) if 1 < before.count <= _MAX_SECRETS_TO_SEARCH else None,
    )


def _loss(position: Position, best: Code, played: Code, watch: Watch) -> tuple[Code, float] | None:
    """An optimal guess, and how many guesses the played one loses to it. None if out of reach."""
    optimal = exact_value(position, watch, _SEARCH_BUDGET)
    if optimal is None:
        return None

    @cache  # the played guess is often the hint's
    def loss(guess: Code) -> float | None:
        if len(answer_counts(guess, position.secrets, position.scoring)) == 1:
            return 1.0  # it tells nothing
        value = exact_value(position, watch, _SEARCH_BUDGET, guess=guess)
        return round(value.guesses - optimal.guesses, 3) + 0.0 if value else None

    lost = loss(played)
    # Many guesses may be optimal; the hint's is then the most informative of them.
    return None if lost is None else (best if loss(best) == 0 else optimal.guess, lost)


def _entropy(parts: dict[Feedback, float]) -> float:
    whole = sum(parts.values())
    return sum(part / whole * math.log2(whole / part) for part in parts.values() if part > 0)
