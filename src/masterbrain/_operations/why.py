"""What the rows of a game show under its rules. While it goes on, no secret is given away."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from masterbrain._core.codes import Clue, Code
from masterbrain._core.facts import Facts
from masterbrain._core.rules import amended
from masterbrain._core.voice import say_answer, say_code
from masterbrain._core.watch import Watch
from masterbrain._errors import InputError, without_fixes
from masterbrain._messages.message import Message, sentences
from masterbrain._play.game import GameState
from masterbrain._read.codes import read_guess
from masterbrain._results import Inline
from masterbrain._solve.explanation.build import explanation_for, explanation_of, key_to
from masterbrain._solve.explanation.limits import require_explainable
from masterbrain._solve.explanation.result import Explanation
from masterbrain._solve.problem import Problem
from masterbrain._solve.verdict.premises import trusting_the_win
from masterbrain._strategy.hint import best_guess_at
from masterbrain._strategy.position import Position, is_possible, position_after, position_of


@dataclass(frozen=True)
class Why:
    """An explanation, and the `caveats` to show before its steps."""

    caveats: list[Message]
    explanation: Inline[Explanation]


@without_fixes()
def why(game: GameState) -> Why:
    if not game.rows:
        raise InputError(Message("why-needs-a-row"))
    require_explainable(game.problem)
    if game.real_secret and game.breaks_the_rules:
        names = tuple(game.rules.symbols[peg] for peg in game.real_secret)
        rules = amended(game.rules, lies=(0, len(game.problem.false_rows(game.real_secret))))
        return Why([], explanation_of(Problem(rules, game.rows, Facts(secret=names)), game.watch))
    if not game.position.count:
        found = explanation_for(game.diagnosis, game.watch, game.rules.lies[1])
        return Why([*key_to(game.diagnosis.leading.problem), Message("why-past-the-rules")], found)
    if (secret := game.revealed) and is_possible(secret, game.problem):
        return _afterwards(game, secret)
    return _so_far(game)


def _so_far(game: GameState) -> Why:
    """Only what is certain, however many of the allowed lies were told."""
    problem, position = game.problem, game.position
    problem = trusting_the_win(problem) if game.rules.ending == "hit" else problem
    explanation = explanation_of(problem, game.watch)
    if explanation.count > 1:
        left = Message("codes-left", n=position.count)
        if position.secret:
            secret = say_code(position.secret, game.rules)
            left = Message("why-others-guessed", secret=secret)
        explanation = replace(explanation, conclusions=(*explanation.conclusions, left))
    return Why(key_to(problem) if explanation.steps or explanation.conflict else [], explanation)


def _afterwards(game: GameState, secret: Code) -> Why:
    """How the secret and any lie could have been found before the winning guess."""
    problem, rows = game.problem, len(game.rows)
    has_hit = rows > 1 and game.rows[-1] == (secret, problem.scoring.win)
    position = position_of(problem.without(rows), game.watch) if has_hit else game.position
    if game.rules.ending == "name" and not position.secret:  # the hit may be part of the proof
        position, has_hit = game.position, False
    problem = problem.without(rows) if has_hit else problem
    found = explanation_of(problem, game.watch, secret)
    if not position.secret:
        left = Message("why-were-left", row=len(problem.clues), n=position.count)
        hit = [Message("why-then-hit", row=rows)]
        way = sentences([left, *(hit if has_hit else _way_on(position, secret, game.watch))])
        found = replace(found, conclusions=(way, *found.conclusions))
    return Why(key_to(problem), found)


def _way_on(position: Position, secret: Code, watch: Watch) -> Iterator[Message]:
    """The hints that would have found this secret, answered truly."""
    rules = position.rules
    while not position.secret:
        guess = read_guess(best_guess_at(position, watch).guess or "", rules)
        said = position.scoring.score(guess, secret)
        position = position_after(position, Clue(guess, said), watch)
        yield Message("why-played", guess=say_code(guess, rules), said=say_answer(said, rules))
    yield Message("why-one-left")
