"""From a problem or a verdict to its explanation."""

from dataclasses import replace

from masterbrain._core.codes import Code
from masterbrain._core.voice import say_code, voice_of
from masterbrain._core.watch import Watch
from masterbrain._messages.message import Message, sentences
from masterbrain._solve.advice import secrets_left
from masterbrain._solve.explanation.chains import ChainFinder
from masterbrain._solve.explanation.notes import Notes
from masterbrain._solve.explanation.parts import Narrator, Passage
from masterbrain._solve.explanation.prover import Prover
from masterbrain._solve.explanation.result import Explanation, Step
from masterbrain._solve.problem import Problem
from masterbrain._solve.verdict.blame import accusation, correction, peg_by_peg, recheck
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.slips import slips_for
from masterbrain._solve.verdict.wording import doubt_about, habit_fits, tell_other_habit


def explanation_for(diagnosis: Diagnosis, watch: Watch, allowed: int) -> Explanation:
    """Explains the story that the verdict leads with, and closes with what is left to do or doubt.

    The rules have `allowed` so many lies.
    """
    story = diagnosis.leading
    explanation = explanation_of(story.problem, watch)
    closing = [_what_is_left(story, explanation)] if story.count != 1 else []
    if diagnosis.leads_with_a_habit:
        supposed = sentences([habit_fits(story.solver), Message("suppose-habit")])
        explanation = replace(explanation, supposed_habit=supposed)
    if diagnosis.leads_with_a_habit or (story.secret and (story.lies or 0) > allowed):
        rival = tell_other_habit(diagnosis)
        closing += filter(None, [doubt_about(diagnosis), rival.text if rival else None])
    return replace(explanation, conclusions=(*explanation.conclusions, *closing))


def _what_is_left(story: Diagnosis, explanation: Explanation) -> Message:
    """Of several secrets: which they are or, where the steps leave that open, the rows to doubt."""
    if not explanation.conflict or len(explanation.conflict.rows) == story.lies == 1:
        return secrets_left(story.solver)
    if len(story.suspects) == story.lies:
        return Message("later-steps-show", n=story.lies, rows=[x.row for x in story.suspects])
    return sentences([Message("all-rows-show"), accusation(story), recheck(story.recheck)])


def explanation_of(problem: Problem, watch: Watch, revealed: Code | None = None) -> Explanation:
    """What follows from the rows under the problem's number of lies.

    If the secret is found, or is `revealed` afterwards, the false rows are scored against it.
    """
    finder, lies = ChainFinder(problem, watch), problem.rules.lies[1]
    narrator, count = Narrator(problem, finder.grid), len(finder.secrets)
    if secret := problem.known_secret:
        conflict, scored = None, _scored_again(secret, narrator)
        is_told = problem.facts.whole_secret(problem.rules) and scored
        steps = scored if is_told else (_given(secret, narrator), *scored)
    else:
        conflict, steps, notes = Prover(finder, narrator).proof()
        if count > 1 and revealed is None:
            closing = () if conflict else _derived(notes, narrator)
            return Explanation(lies, conflict, steps, closing, count)
        secret = revealed or tuple(finder.secrets[0].tolist())
        if conflict and count > 1:
            conflict, steps = replace(conflict, needs_the_secret=True), ()
        steps += _scored_again(secret, narrator)
    found = Message("secret-is", secret=say_code(secret, problem.rules))
    return Explanation(lies, conflict, steps, (found,))


def key_to(problem: Problem) -> list[Message]:
    """Sentences to put before the steps: what their terms mean, and which rows are trusted."""
    scoring, voice = problem.scoring, voice_of(problem.rules)
    lines = [Message("key-usual", voice)] if scoring.has_whites and voice != "lock" else []
    if not scoring.is_usual:
        lines = [sentences([Message("key-unusual"), scoring.meaning])]
    if problem.rules.lies[1] and (trust := problem.facts.trust):
        lines.append(Message("given-trust", n=len(trust), rows=trust))
    return lines


def _given(secret: Code, narrator: Narrator) -> Step:
    """The step for a secret that is stated, or that won the game."""
    problem, grid = narrator.problem, narrator.grid
    win, name = (secret, problem.scoring.win), say_code(secret, problem.rules)
    row = next((row for row in problem.facts.trust if problem.clues[row - 1] == win), None)
    text = Message("row-won" if row else "secret-told", row=row, secret=name)
    passage = Passage([text], grid.lie[row - 1] if row else 0, Notes(grid.cells_of(secret)))
    return _plain_step("given", passage, narrator)


def _scored_again(secret: Code, narrator: Narrator) -> tuple[Step, ...]:
    """A step for each false row, which scores it against the secret."""
    problem, rules, steps = narrator.problem, narrator.problem.rules, []
    for slip in slips_for(problem, secret):
        lie, guess = narrator.grid.lie[slip.row - 1], problem.clues[slip.row - 1].guess
        scored = Message("score-row-against", row=slip.row, secret=say_code(secret, rules))
        working = peg_by_peg(guess, secret, rules) if problem.scoring.is_usual else []
        passage = Passage(
            [scored, *working, correction(slip._replace(notes=()), rules)], lie, Notes(lie)
        )
        steps.append(_plain_step("peg-by-peg", passage, narrator))
    return tuple(steps)


def _plain_step(technique: str, passage: Passage, narrator: Narrator) -> Step:
    parts = tuple(narrator.parts(passage))
    return Step(parts[-1].rows, technique, parts, parts[-1].facts)


def _derived(notes: Notes, narrator: Narrator) -> tuple[Message, ...]:
    """The symbols that the steps found to be in, out or placed."""
    grid = narrator.grid
    placed = sum(grid.copy[symbol][0] for symbol in {s for _, s in grid.cells_in(notes.yes)})
    certain = narrator.stated(Notes(notes.yes & ~placed, notes.no & grid.first_copies))
    return tuple(Message("we-know", facts=facts) for facts in certain) or (
        Message("nothing-certain"),
    )
