"""The rules of a puzzle, for someone who has never played."""

from random import Random

from masterbrain._core.codes import Clue, Code
from masterbrain._core.facts import SAID
from masterbrain._core.feedback import Feedback
from masterbrain._core.rules import RULES, Rules, conditions_of, scoring_of
from masterbrain._core.space import guesses_of, secrets_of
from masterbrain._core.voice import say_repeats, symbol_kind, voice_of
from masterbrain._messages.findings import value_text
from masterbrain._messages.message import Message, sentences
from masterbrain._solve.problem import Problem

_EXAMPLES_TRIED = 50


def instructions(rules: Rules, has_sentences: bool) -> list[Message]:
    """Two sentences, and a third for an unusual scoring. The first tells the reader of no lies."""
    scoring, voice = scoring_of(rules), "lock" if has_sentences else voice_of(rules)
    clues = Message("sheet-clues-mean" if scoring.has_whites else "sheet-blacks-mean", voice)
    task = Message("sheet-task" if rules.lies[1] else "sheet-honest-task")
    return [task, sentences([clues, None if scoring.is_usual else scoring.meaning])]


def conditions(problem: Problem) -> list[Message]:
    """All else that the solution rests on, in lines that the reader takes back as rules."""
    rules, facts, kind = problem.rules, problem.facts, symbol_kind(problem.rules)
    secret = value_text("secret", [symbol or "?" for symbol in facts.secret])
    lines = [
        rules.lies[1] > 0 and _lies(rules.lies),
        rules.pegs > 1 and say_repeats(rules),
        *(RULES[name].rule for name in conditions_of(rules)),
        facts.trust and Message("sheet-trust", rows=value_text("trust", facts.trust)),
        secret and Message("sheet-secret", secret=secret),
        facts.contains and Message("sheet-contains", symbols=facts.contains),
        facts.without and Message("sheet-without", symbols=facts.without),
        facts.sum is not None and Message("sheet-sum", sum=facts.sum),
        *map(_condition, facts.where),
        Message("sheet-symbols", kind, symbols=rules.symbols),
    ]
    return [line for line in lines if line]


def _condition(text: str) -> Message:
    return Message("rule-where", "said" * (SAID in text), condition=text.rpartition(SAID)[2])


def _lies(lies: tuple[int, int]) -> Message:
    if lies[1] == 1:
        return Message("sheet-one-lie" if lies[0] else "sheet-maybe-one-lie")
    return Message("sheet-lies", lies=value_text("lies", lies))


def example(rules: Rules, hidden: set[Code]) -> tuple[Code, Clue]:
    """A code and a row that earns both kinds of peg, if possible none of the `hidden` codes."""
    random, scoring = Random("example"), scoring_of(rules)
    pairs = [
        (secrets_of(rules).draw(random), guesses_of(rules).draw(random))
        for _ in range(_EXAMPLES_TRIED)
    ]
    wanted = scoring.say(1, 2) if scoring.has_whites else Feedback(1, 0)
    code, guess = max(
        pairs,
        key=lambda pair: (
            hidden.isdisjoint(pair),
            scoring.score(pair[1], pair[0]) == wanted,
            sum(len(set(each)) for each in pair),
        ),
    )
    return code, Clue(guess, scoring.score(guess, code))
