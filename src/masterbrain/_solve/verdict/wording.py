"""The verdict in a few lines: the result, one thing to do, and the doubts that go with them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from masterbrain._core.rules import Rules, amended, describe_lies, spell
from masterbrain._core.scoring import BUGS
from masterbrain._core.voice import say_answer, say_code, symbol_kind
from masterbrain._errors import LimitError
from masterbrain._messages.findings import Finding, Fix, Paragraph
from masterbrain._messages.message import Message, sentences
from masterbrain._read.codes import read_guess
from masterbrain._solve.advice import false_win, honest_game_warning, no_code, secrets_left
from masterbrain._solve.choice import briefly_if_large
from masterbrain._solve.problem import Problem
from masterbrain._solve.solver import Solver
from masterbrain._solve.verdict.alternative import Alternative
from masterbrain._solve.verdict.blame import (
    accusation,
    consequences,
    correction,
    recheck,
    would_leave,
)
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.habits import telling_guess
from masterbrain._solve.verdict.slips import slips_for

_SECONDS_FOR_A_DOUBT = 2


def tell_verdict(diagnosis: Diagnosis, guess: str | None, is_lie: bool) -> Paragraph:
    """The result and what to do. `guess` is the one to play next, if the game goes on."""
    story, rules = diagnosis.leading, diagnosis.problem.rules
    if story.lies is None:
        return [Finding(no_code(story.problem))]
    left, doubt = secrets_left(story.solver), doubt_about(diagnosis, is_lie)
    play = Message("try-next", guess=say_code(guess, rules)) if guess else None
    if diagnosis.leads_with_a_habit:
        first, *others = diagnosis.habits.fitting
        left = left if diagnosis.suspects_hold else would_leave(story.count, story.secrets, rules)
        another = Message("other-habits-fit") if others else None
        return _lines(
            sentences([habit_fits(first), left]),
            _by_the_rules(diagnosis),
            play if story.count > 1 else None,
            another and sentences([another, _telling_apart(diagnosis)]),
            doubt,
        )
    blame = accusation(story, is_lie)
    if not story.lies:
        if not guess:
            return _lines(sentences([left, blame]))
        may_win = story.problem.fits(read_guess(guess, rules))
        return _lines(play, sentences([blame, left]), None if may_win else Message("only-narrows"))
    slips = story.cases[0].slips if len(story.cases) == 1 else ()
    corrections = [correction(slip, rules, is_lie) for slip in slips]
    corrections += _impossible(story.problem)
    if story.count == 1:
        return _lines(sentences([left, blame]), *corrections, doubt)
    if slips or is_lie:
        return _lines(blame, *corrections, left, play, doubt)
    check = recheck(story.recheck) if story.recheck[1:] else Message("check-it")
    return _lines(sentences([blame, check]), *corrections, play_on(guess, story.problem), doubt)


def doubt_about(diagnosis: Diagnosis, is_lie: bool = False) -> Message | None:
    """For a secret, a row or a correction that rests on a habit, or on no more rows being wrong."""
    story, problem = diagnosis.leading, diagnosis.problem
    if diagnosis.leads_with_a_habit:
        return Message("or-slips") if diagnosis.lies and not diagnosis.suspects_hold else None
    if is_lie or not story.lies or problem.known_secret:
        return None
    if story.count == 1:
        return Message("simplest", n=story.lies)
    sure = [[each.row] for each in story.suspects if each.count == story.count]
    others = [each.row for each in story.suspects if each.count < story.count]
    if any(_may_be_true(rows, story.solver) for rows in [*sure, others] if rows):
        return Message("simplest", "rows", n=story.lies)
    return Message("simplest", n=story.lies) if len(story.cases) == 1 else None


def _may_be_true(rows: Sequence[int], solver: Solver) -> bool:
    """Whether some code fits them all and the trusted rows, or it takes too long to tell."""
    problem, watch = solver.problem, solver.watch
    clues = (*problem.trusted, *(problem.clues[row - 1] for row in rows))
    alone = Problem(amended(problem.rules, lies=0), clues, replace(problem.facts, trust=()))
    with suppress(LimitError), briefly_if_large(alone, watch, _SECONDS_FOR_A_DOUBT):
        return Solver(alone, watch).count > 0
    return True


def play_on(guess: str | None, problem: Problem) -> Message | None:
    """For someone who cannot have a row checked."""
    if guess is None:
        return None
    is_again = any(spell(clue.guess, problem.rules) == guess for clue in problem.clues)
    return Message("play-again" if is_again else "play-on", guess=say_code(guess, problem.rules))


def without_spoilers(lies: int | None, rows: Sequence[int]) -> Paragraph:
    """Whether the answers add up, and the `rows` to recheck. It is told nothing else."""
    if lies == 0:
        return _lines(Message("all-answers-fit"))
    headline = Message("some-wrong", n=lies, rows=rows) if lies else Message("certainties-clash")
    return _lines(sentences([headline, recheck(rows) if rows else Message("check-conditions")]))


def _lines(*texts: Message | None) -> Paragraph:
    return [Finding(text) for text in texts if text]


def habit_fits(habit: Solver) -> Message:
    """That the answers fit, and how they must then have been scored."""
    meaning, is_a_bug = habit.problem.scoring.meaning, habit.rules.scoring in (x.name for x in BUGS)
    return sentences([Message("bug-fits"), meaning]) if is_a_bug else meaning.within("fits")


def _telling_apart(diagnosis: Diagnosis) -> Message | None:
    if not (found := telling_guess(diagnosis.habits.fitting)):
        return None
    guess = say_code(found[0], diagnosis.problem.rules)
    return Message("guess-tells-habits" if found[1] else "guess-may-tell-habits", guess=guess)


def _by_the_rules(diagnosis: Diagnosis) -> Message | None:
    """If a habit leaves one secret: the first row that shows the habit."""
    secret, problem = diagnosis.leading.secret, diagnosis.problem
    slips = slips_for(problem, secret) if secret and problem.scoring.is_usual else ()
    for row, said, truth, *_ in slips:
        return Message("by-the-rules", row=row, truth=say_answer(truth, problem.rules, said))
    return None


def _impossible(problem: Problem) -> Iterator[Message]:
    """The rows that are false whatever the others say."""
    for row, (_, said) in enumerate(problem.clues, 1):
        if row in problem.ill_formed:
            yield Message("impossible-answer", row=row, said=say_answer(said, problem.rules))
        elif said == problem.scoring.win and not problem.can_be_a_win(row):
            yield false_win(problem, row)


def against_the_rules(diagnosis: Diagnosis, allowed: tuple[int, int]) -> Finding | None:
    """Where the stated number of lies is not the verdict's, or allows other secrets too."""
    (fewest, most), lies = allowed, diagnosis.leading.lies
    if lies is None or not most or diagnosis.leads_with_a_habit:
        return None
    if lies < fewest:
        fewer = Fix({"lies": (0, most)}, Message("to-allow-fewer"))
        return Finding(Message("fewer-lies", lies=describe_lies(allowed)), (fewer,))
    if lies > most:
        more = Fix({"lies": (0, lies)}, Message("to-allow-for-it", n=lies))
        return Finding(Message("past-the-rules", n=most), (more,))
    return honest_game_warning(diagnosis.start) or _with_more_lies(diagnosis, lies, most)


def _with_more_lies(diagnosis: Diagnosis, lies: int, most: int) -> Finding | None:
    solver, count = diagnosis.start.with_lies(lies, most), None
    with suppress(LimitError), briefly_if_large(solver.problem, solver.watch, _SECONDS_FOR_A_DOUBT):
        count = solver.count
    if count == diagnosis.count:
        return None
    return Finding(Message("more-lies-allowed" if count else "more-lies-uncounted", n=count))


def tell_other_habit(diagnosis: Diagnosis, is_bare: bool = False) -> Finding | None:
    """A habit that fits in place of one slip, if it would change the secret or the row.

    Where the answers are bare pairs of numbers, their order is in doubt however many are left.
    """
    may_be_swapped = is_bare and diagnosis.problem.rules.scoring == "standard"
    habits = diagnosis.habits.fitting if may_be_swapped and not diagnosis.leads_with_a_habit else ()
    if habit := next((each for each in habits if each.rules.scoring == "swapped"), None):
        fits = Message("other-order")
    elif habit := diagnosis.rival:
        fits = sentences([Message("other-explanation"), habit_fits(habit)])
    else:
        return None
    text = sentences([fits, would_leave(habit.count, habit.secrets, habit.rules)])
    return Finding(text, (Fix({"scoring": habit.rules.scoring}, Message("to-score-that-way")),))


def tell_alternative(alternative: Alternative, diagnosis: Diagnosis) -> Finding:
    """The verdict on the other board. It names rows only if this one has false rows too."""
    other, added, removed = alternative
    rules = other.problem.rules
    if added:
        supposition = Message("with-one-more", symbol_kind(rules), symbol=added)
    else:
        supposition = Message("without-unused", symbols=removed)
    # Symbols state the board, so whatever else was taken from the clues must be stated too.
    usual = Rules()
    changes = {"symbols": rules.symbols} | {
        name: getattr(rules, name)
        for name in ("pegs", "repeats", "whites")
        if getattr(rules, name) != getattr(usual, name)
    }
    text = sentences([supposition, consequences(other, names_rows=bool(diagnosis.lies))])
    return Finding(text, (Fix(changes, Message("for-that-game")),))


def tell_stand_ins(stand_ins: Sequence[str], codes: Sequence[str], rules: Rules) -> Paragraph:
    """What to say of those stand-ins that the spelled `codes` hold."""
    held = {peg for code in codes for peg in (code.split(",") if "," in code else [code, *code])}
    shown = [name for name in stand_ins if name in held]
    return _lines(
        Message("stand-ins", symbol_kind(rules), n=len(shown), symbols=shown) if shown else None
    )
