"""Why a verdict is right."""

from dataclasses import dataclass

from masterbrain._core.codes import symbols_tried
from masterbrain._core.rules import Rules
from masterbrain._core.spelled import SpelledClue, spelled_clues
from masterbrain._core.watch import Watch
from masterbrain._messages.findings import Paragraph
from masterbrain._messages.message import Message
from masterbrain._operations.readings import caveats_on
from masterbrain._operations.verdicts import judge
from masterbrain._read.reading import Reading
from masterbrain._results import Hidden, Inline
from masterbrain._solve.explanation.build import explanation_for, key_to
from masterbrain._solve.explanation.limits import require_explainable
from masterbrain._solve.explanation.result import Explanation, sections_of
from masterbrain._solve.problem import problem_in
from masterbrain._solve.verdict.diagnosis import Diagnosis
from masterbrain._solve.verdict.premises import allowed_lies
from masterbrain._solve.verdict.wording import against_the_rules


@dataclass(frozen=True)
class Explained:
    """An explanation, with the board that it is on and a `key` to its terms."""

    explanation: Inline[Explanation]
    key: list[Message]
    rules: Rules
    clues: list[SpelledClue]
    reading: Hidden[Reading]
    diagnosis: Hidden[Diagnosis]

    @property
    def caveats(self) -> Hidden[Paragraph]:
        """Steps that speak of a symbol which no guess has rest on the board that was assumed."""
        untried = set(self.rules.symbols) - symbols_tried(self.reading.clues, self.rules.symbols)
        steps = (step for section in sections_of(self.explanation) for step in section.steps)
        named = {name for step in steps for part in step.parts for name in part.symbols}
        story, allowed = self.diagnosis.leading, allowed_lies(self.reading)
        is_short_of_lies = (story.lies or 0) < allowed[0]
        fewer = against_the_rules(self.diagnosis, allowed) if is_short_of_lies else None
        return [
            *filter(None, [fewer]),
            *caveats_on(self.reading, None if named & untried else story),
        ]


def explain(reading: Reading, watch: Watch) -> Explained:
    require_explainable(problem_in(reading))
    verdict = judge(reading, watch, brief=True)
    story, reading = verdict.diagnosis.leading.problem, verdict.reading
    clues = spelled_clues(reading.clues, story.rules)
    explanation = explanation_for(verdict.diagnosis, watch, allowed_lies(reading)[1])
    return Explained(explanation, key_to(story), story.rules, clues, reading, verdict.diagnosis)
