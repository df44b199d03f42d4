"""What an explanation holds, and how it is laid out in lines."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from masterbrain._messages.message import Message, sentences
from masterbrain._results import Hidden

Fact: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Part:
    """One deduction or supposition, under `depth` open suppositions.

    It states or supposes the `facts`, and uses those `rows` and `symbols`.
    """

    message: Hidden[Message]
    rows: tuple[int, ...]
    depth: int
    facts: tuple[Fact, ...] = ()
    symbols: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """Its sentences."""
        return str(self.message)

    def __repr__(self) -> str:
        return f"<Part: {self.text}>"


@dataclass(frozen=True)
class Step:
    """One step, which derives `facts` from earlier facts and the cited `rows`, counted from 1."""

    rows: tuple[int, ...]
    technique: str
    parts: tuple[Part, ...]
    facts: tuple[Fact, ...]

    @property
    def text(self) -> str:
        """All of its `parts`."""
        return " ".join(part.text for part in self.parts)


@dataclass(frozen=True)
class Conflict:
    """A smallest set of rows that cannot all be true. Its `steps` suppose that they are."""

    rows: tuple[int, ...]
    steps: tuple[Step, ...]
    lies: Hidden[int]
    needs_the_secret: Hidden[bool] = False  # the steps after it use a secret that was revealed

    @property
    def text(self) -> str:
        """The sentences before the steps."""
        claim = Message("not-all-true", n=len(self.rows), rows=self.rows)
        supposition = Message("to-see-why", n=len(self.rows)) if _supposes(self) else None
        return str(sentences([claim, supposition]))

    @property
    def closing(self) -> str:
        """The sentence after them."""
        return str(
            Message("look-at-the-secret" if self.needs_the_secret else "start-again", n=self.lies)
        )


@dataclass(frozen=True)
class Explanation:
    """What `explain` returns. `str()` gives it as text.

    `count` is the number of secrets left.
    """

    lies: int
    conflict: Conflict | None
    steps: tuple[Step, ...]
    conclusions: Hidden[tuple[Message, ...]]
    count: int = 1
    supposed_habit: Hidden[Message | None] = None

    @property
    def summary(self) -> tuple[str, ...]:
        """The sentences after the last step."""
        return tuple(map(str, self.conclusions))

    @property
    def premise(self) -> str | None:
        """A sentence, if a scoring habit is supposed."""
        return str(self.supposed_habit) if self.supposed_habit else None

    def __repr__(self) -> str:
        steps = sum(len(section.steps) for section in sections_of(self))
        return str(Message("repr-explanation", steps=steps, n=self.lies))

    def __str__(self) -> str:
        return "\n\n".join(
            "\n".join(line.margin + line.text for line in lines)
            for lines in paragraphs_of(as_shown(self))
        )

    def _repr_html_(self) -> str:
        from masterbrain._core import markup

        return "".join(
            markup.hanging(line.margin, line.text, strong=line.is_heading)
            for lines in paragraphs_of(as_shown(self))
            for line in lines
        )


def as_shown(explanation: Explanation, steps: int | None = None) -> Explanation:
    """What a person gets: so many `steps`, or only the conflict if several secrets remain."""
    if steps is None and explanation.conflict and explanation.count > 1:
        return replace(explanation, steps=())
    return first_steps(explanation, steps)


def first_steps(explanation: Explanation, count: int | None) -> Explanation:
    """The explanation cut to `count` steps, without the summary; whole if `count` is None."""
    conflict, steps = explanation.conflict, explanation.steps
    before = len(conflict.steps) if conflict else 0
    if count is None or count >= before + len(steps):
        return explanation
    conflict = conflict and replace(conflict, steps=conflict.steps[:count])
    return replace(
        explanation, conflict=conflict, steps=steps[: max(0, count - before)], conclusions=()
    )


class Section(NamedTuple):
    """Some steps, numbered from `start`, after a `lead` sentence that may be empty."""

    lead: str
    start: int
    steps: tuple[Step, ...]
    repeated: int = 0  # how many parts at the start of each step only repeat the lead


def sections_of(explanation: Explanation) -> list[Section]:
    """The conflict, if there is one, and then the steps to the secret."""
    conflict, steps = explanation.conflict, explanation.steps
    if not conflict:
        return [Section(explanation.premise or "", 1, steps)]
    rest = [Section(conflict.closing, len(conflict.steps) + 1, steps)] if steps else []
    return [Section(conflict.text, 1, conflict.steps, _supposes(conflict)), *rest]


class Line(NamedTuple):
    """A heading, or a part at some `depth`. The first part of a step has its `number`."""

    text: str
    depth: int | None = None
    number: int | None = None

    @property
    def is_heading(self) -> bool:
        return self.depth is None

    @property
    def margin(self) -> str:
        """What stands before it in plain text."""
        label = f"{self.number}." if self.number else ""
        return "" if self.depth is None else f"{label:>3} {'  ' * self.depth}"


def paragraphs_of(explanation: Explanation) -> list[list[Line]]:
    paragraphs = [list(_lines(section)) for section in sections_of(explanation)]
    return [lines for lines in [*paragraphs, [*map(Line, explanation.summary)]] if lines]


def _lines(section: Section) -> Iterator[Line]:
    if section.lead:
        yield Line(section.lead)
    for number, step in enumerate(section.steps, section.start):
        for place, part in enumerate(step.parts[section.repeated :]):
            yield Line(part.text, part.depth, None if place else number)


def _supposes(conflict: Conflict) -> bool:
    """An answer that no code can give is false without supposing anything."""
    return any(part.depth for step in conflict.steps for part in step.parts)
