"""`explain`: numbered steps from the clues to the verdict."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from masterbrain._core.codes import Code, CodeLike
from masterbrain._core.limits import MAX_ROWS
from masterbrain._core.rules import Rules, spell
from masterbrain._core.watch import Watch
from masterbrain._deduction.advice import rows_named
from masterbrain._deduction.problem import Problem, problem_in
from masterbrain._deduction.solution import Solution
from masterbrain._deduction.verdict.blame import correction_of_row, peg_by_peg, some_of
from masterbrain._deduction.verdict.slips import slips_for
from masterbrain._deduction.verdict.verdict import (
    Verdict,
    refuse_if_misread,
    trusting_the_win,
)
from masterbrain._errors import bounded, listed, plural
from masterbrain._explanation.deductions import Deduction
from masterbrain._explanation.notes import Notes
from masterbrain._explanation.phrases import ordinal
from masterbrain._explanation.reasoning import Reasoning, reason, require_explainable
from masterbrain._explanation.wording import Wording
from masterbrain._notation.values import Clues, reading_of

_SECRETS_NAMED = 12


class Step(NamedTuple):
    """It adds `facts`, from the earlier ones and the `rows` that it cites, counted from 1."""

    rows: tuple[int, ...]
    technique: str
    text: str
    facts: tuple[dict[str, Any], ...]


class Conflict(NamedTuple):
    """A smallest set of rows that cannot all be true. Its `steps` suppose that they are."""

    rows: tuple[int, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Explanation:
    """What `explain` returns. `str()` gives it as text."""

    lies: int
    conflict: Conflict | None
    steps: tuple[Step, ...]
    summary: tuple[str, ...]

    def __str__(self) -> str:
        return "\n\n".join("\n".join(lines) for lines in self._paragraphs())

    def _paragraphs(self) -> Iterator[list[str]]:
        steps = self.conflict.steps if self.conflict else ()
        lines = [f"{n}. {step.text}" for n, step in enumerate([*steps, *self.steps], 1)]
        if self.conflict:
            yield [_opening(self.conflict.rows), *lines[: len(steps)]]
        if self.steps:
            fresh = ["Now start again, knowing that."] if self.conflict else []
            yield [*fresh, *lines[len(steps) :]]
        if self.summary:
            yield list(self.summary)

    def _first(self, steps: int) -> "Explanation":
        """As a nudge, with nothing of what comes later."""
        before = len(self.conflict.steps) if self.conflict else 0
        if steps >= before + len(self.steps):
            return self
        conflict = self.conflict and self.conflict._replace(steps=self.conflict.steps[:steps])
        return replace(
            self, conflict=conflict, steps=self.steps[: max(0, steps - before)], summary=()
        )

    def _document(self) -> dict[str, Any]:
        def written(steps: Sequence[Step]) -> list[dict[str, Any]]:
            return [step._asdict() for step in steps]

        conflict = self.conflict and {
            "rows": self.conflict.rows,
            "text": _opening(self.conflict.rows),
            "steps": written(self.conflict.steps),
        }
        return {
            "lies": self.lies,
            "conflict": conflict,
            "steps": written(self.steps),
            "summary": self.summary,
        }


def explain(
    clues: Clues,
    rules: Rules | None = None,
    *,
    least: int = 0,
    trust: Iterable[int] | None = None,
    secret: CodeLike | None = None,
    contains: CodeLike | None = None,
    without: CodeLike | None = None,
    sum: int | None = None,
    timeout: float | None = None,
) -> Explanation:
    """Why the `verdict` on the same arguments is right, step by step.

    >>> print(explain([("11", "1b 0w"), ("12", "0b 2w")], Rules(pegs=2)).summary[0])
    The secret is 21.
    """
    facts = {"trust": trust, "secret": secret, "contains": contains, "without": without, "sum": sum}
    reading, watch = reading_of(clues, rules, facts, lenient=True), Watch(timeout)
    least, problem = bounded(least, "least", 0, MAX_ROWS), problem_in(reading)
    require_explainable(problem)
    start = Solution(
        trusting_the_win(problem) if reading.rules.ending == "hit" or not least else problem, watch
    )
    refuse_if_misread(start, reading.places)
    return explanation_of(Verdict(start, least)._problem, watch)


def explanation_of(problem: Problem, watch: Watch) -> Explanation:
    """`problem` is a verdict's: it has the exact number of false rows."""
    reasoning = reason(problem, watch)
    words = Wording(problem, reasoning.grid)
    steps = _steps(reasoning.steps, words)
    [first, *others] = map(tuple, reasoning.secrets[: _SECRETS_NAMED + 1].tolist())
    conflict = None
    if rows := reasoning.conflict_rows:
        *shown, last = _steps(reasoning.conflict, words)
        text = f"So {rows_named(rows)} cannot {'be' if len(rows) == 1 else 'both be' if len(rows) == 2 else 'all be'} true."
        refuted = words.facts(Notes(reasoning.grid.lie[(last.rows or rows)[-1] - 1]))
        conflict = Conflict(
            rows, (*shown, last._replace(text=f"{last.text} {text}", facts=tuple(refuted)))
        )
    if others:
        return Explanation(problem.rules.lies[1], conflict, steps, _still_open(reasoning, words))
    summary = (f"The secret is {spell(first, problem.rules)}.",)
    return Explanation(
        problem.rules.lies[1], conflict, steps + _scored_again(first, words), summary
    )


def _opening(rows: Sequence[int]) -> str:
    if len(rows) == 1:
        return f"Row {rows[0]} cannot be true."
    each = "both" if len(rows) == 2 else "all"
    return f"Rows {listed(rows)} cannot {each} be true. To see why, suppose that they are."


def _steps(chain: Sequence[Deduction], words: Wording) -> tuple[Step, ...]:
    steps = []
    for links in _paired(chain, words.problem.rules.lies[1]):
        rows = tuple(sorted({row for link in links for row in link.rows}))
        facts = tuple(fact for link in links if link.found for fact in words.facts(link.found))
        steps.append(Step(rows, links[0].technique, " ".join(map(words.sentence, links)), facts))
    return tuple(steps)


def _paired(chain: Sequence[Deduction], lies: int) -> list[list[Deduction]]:
    """What follows at once from a short deduction, and needs no other row, shares its step."""
    groups: list[list[Deduction]] = []
    for link in chain:
        last = groups[-1][0] if groups and len(groups[-1]) == 1 and not lies else None
        is_short = last and not last.parts and not link.parts and len(last.rows) < 2
        follows = last and link.uses & link.before.known & ~last.before.known
        if last and is_short and (set(link.rows) == set(last.rows) or (follows and not link.rows)):
            groups[-1].append(link)
        else:
            groups.append([link])
    return groups


def _scored_again(secret: Code, words: Wording) -> tuple[Step, ...]:
    problem, steps = words.problem, []
    for slip in slips_for(problem, secret):
        guess, name = problem.clues[slip.row - 1].guess, spell(secret, problem.rules)
        scoring = peg_by_peg(guess, secret, problem.rules)
        text = f"Score row {slip.row} against {name}. {scoring} {correction_of_row(slip)}"
        facts = words.facts(Notes(words.grid.lie[slip.row - 1]))
        steps.append(Step((slip.row,), "peg-by-peg", " ".join(text.split()), tuple(facts)))
    return tuple(steps)


def _still_open(reasoning: Reasoning, words: Wording) -> tuple[str, ...]:
    grid, (yes, no), secrets = reasoning.grid, reasoning.certain, reasoning.secrets
    placed = sum(grid.copy[symbol][0] for symbol in {s for _, s in grid.cells_in(yes)})
    out = no & sum(copies[0] for copies in grid.copy)
    certain = words.stated(Notes(yes & ~placed, out))
    choices = [
        f"the {ordinal(place)} peg may be {listed((words.symbols[s] for _, s in grid.cells_in(cells & ~no)), 'or')}"
        for place, cells in enumerate(grid.place_cells)
        if not cells & yes
    ]
    if doubted := grid.lies & ~(yes | no):
        choices.append(
            f"the false {'row is' if words.problem.rules.lies[1] == 1 else 'rows are among'} {words.rows(doubted, 'or')}"
        )
    names = (spell(secret, words.problem.rules) for secret in secrets)
    return (
        f"What is certain: {certain}." if certain else "Nothing is certain yet.",
        f"What is still open: {'; '.join(choices)}.",
        f"{plural(len(secrets), 'secret')} are left: {some_of(names, len(secrets), _SECRETS_NAMED)}",
    )
