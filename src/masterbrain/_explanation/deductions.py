"""One link in a chain of reasoning, and how a chain is cut down to the links that matter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from masterbrain._explanation.notes import Grid, Notes, bits
from masterbrain._explanation.techniques import Inference, Tally, Technique

_NAMES = {
    "right": "what-is-left",
    "in-place": "what-is-left",
    "whites": "no-whites",
    "no-place": "only-place",
    "no-more": "only-place",
    "whole-code": "full-code",
    "outside": "outside-the-row",
    "compare": "compare-rows",
    "compare-places": "compare-rows",
    "add": "add-totals",
    "impossible": "false-row",
    "scored": "false-row",
    "too-few-lies": "one-lie",
}


@dataclass(slots=True)
class Deduction:
    """`found` is what it adds to the notes `before` it, or None if they are impossible.

    A case has the `parts` that follow from supposing the opposite. Agreeing rows have a part each.
    """

    inference: Inference
    source: Technique | None
    before: Notes
    found: Notes | None
    uses: int
    cited: int  # the lies of the rows that it speaks of
    rows: tuple[int, ...] = ()  # the same, from 1, once the chain is finished
    parts: tuple["Deduction", ...] = ()

    @property
    def kind(self) -> str:
        return self.inference.kind

    @property
    def shows_a_lie(self) -> bool:
        """Whether the notes contradict a row that was still in doubt."""
        return self.inference.found is None and self.found is not None and not self.parts

    @property
    def technique(self) -> str:
        source = self.source
        if self.shows_a_lie:
            return "false-row"
        if (
            isinstance(source, Tally)
            and self.kind in ("right", "in-place")
            and not self.inference.uses
        ):
            if not source.total:
                return "nothing-right" if self.kind == "right" else "nothing-in-place"
            if self.kind == "right" and source.total == source.plus.bit_count():
                return "everything-present"
        return _NAMES.get(self.kind, self.kind)

    @property
    def size(self) -> int:
        """How many links it takes."""
        return (
            sum(part.size for part in self.parts) if self.kind == "cases" else int(bool(self.kind))
        )


def needed(chain: Sequence[Deduction], goal: int, grid: Grid) -> tuple[list[Deduction], int]:
    """The links that lead to the `goal` or to a contradiction, and what they take for granted."""
    kept = []
    for link in reversed(chain):
        if link.found is not None:
            known = link.before.known
            wanted = [
                bit
                for bit in bits(link.found.known)
                if grid.implied(Notes(link.found.yes & bit, link.found.no & bit)).known
                & goal
                & ~known
            ]
            if not wanted:
                continue
            # Which symbols are in or out is worth saying in full, where one row or two show it.
            shown = sum(wanted) | (grid.copies if link.kind in ("right", "compare") else 0)
            found = Notes(link.found.yes & shown, link.found.no & shown)
            link, goal = replace(link, found=found), goal & known & ~grid.implied(found).known
        goal |= link.uses
        kept.append(link)
    return kept[::-1], goal


def replayed(chain: Sequence[Deduction], notes: Notes, grid: Grid) -> tuple[Deduction, ...]:
    """The links that are worth a sentence, each with only the notes that the reader has by then."""
    links = []
    for link in _just_in_time(chain):
        parts = tuple(replace(part, before=notes) for part in link.parts)
        if link.kind == "cases" and link.found:
            parts = replayed(
                link.parts, grid.after(notes, Notes(link.found.no, link.found.yes)), grid
            )
        cited = link.cited | (link.found.known if link.found else 0)
        rows = tuple(row + 1 for row in grid.rows_in(cited))
        links.append(replace(link, before=notes, rows=rows, parts=parts))
        notes = grid.after(notes, link.found) if link.found else notes
    return tuple(link for link in links if link.kind)


def _just_in_time(chain: Sequence[Deduction]) -> list[Deduction]:
    """Where a symbol cannot stand is said just before it is needed."""
    ordered: list[Deduction] = []
    waiting: list[Deduction] = []
    for link in chain:
        if link.technique == "nothing-in-place" and link.found:
            waiting.append(link)
            continue
        due = [each for each in waiting if each.found and each.found.no & link.uses]
        waiting = [each for each in waiting if each not in due]
        ordered += [*due, link]
    return ordered + waiting
