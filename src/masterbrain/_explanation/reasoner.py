"""Applies techniques until a goal is reached, and tries cases where none applies."""

from collections.abc import Iterator, Sequence

from masterbrain._core.watch import Watch
from masterbrain._deduction.problem import Problem
from masterbrain._explanation.deductions import Deduction, needed
from masterbrain._explanation.notes import Grid, Notes, bits
from masterbrain._explanation.techniques import Inference, Lies, Tally, Technique
from masterbrain._explanation.toolbox import toolbox_for

_WORK = 3_000_000  # techniques tried; a count and not a time, so that every machine reasons alike
_CASES_COMPARED = 20
_CASES_NARROWED = 5
_CASES_NESTED = 8
_CASES_WITHIN_A_CASE = 3


class Reasoner:
    """Reasons from some `rows`, of which the `limits` say how many are false."""

    def __init__(
        self,
        problem: Problem,
        grid: Grid,
        rows: Sequence[int],
        limits: Sequence[Lies],
        watch: Watch,
    ) -> None:
        self._grid, self._watch, self._work = grid, watch, 0
        self._lies = limits[0].most if limits else 0
        basic, pairs = toolbox_for(problem, grid, rows)
        self._basic, self._pairs = self._guarded([*limits, *basic]), self._guarded(pairs)

    def _guarded(self, techniques: Sequence[Technique]) -> list[tuple[Technique, int]]:
        return [(each, sum(self._grid.lie[row] for row in each.rows)) for each in techniques]

    def chain(self, notes: Notes, goal: Notes | None) -> list[Deduction]:
        """To the `goal`, or without one to a contradiction, unless the cases get too deep."""
        chain: list[Deduction] = []
        while True:
            self._watch.check()
            link = next(self._links(notes, self._basic), None) or self._agreement(notes)
            link = link or next(self._links(notes, self._pairs), None)
            if not link and (goal is None or goal.known & ~notes.known):
                self._basic, self._pairs = (
                    _unspent(each, notes) for each in (self._basic, self._pairs)
                )
                link = self._best_case(notes, goal)
            chain += [link] if link else []
            if not link or link.found is None:
                return chain
            notes = self._grid.after(notes, link.found)

    def _links(
        self, notes: Notes, techniques: Sequence[tuple[Technique, int]]
    ) -> Iterator[Deduction]:
        """One pass, in which each link builds on those before it."""
        self._work += len(techniques)
        for technique, guard in techniques:
            is_doubted = guard & ~notes.no
            if is_doubted and (guard & notes.yes or guard & (guard - 1)):
                continue
            inference = technique.apply(notes)
            if inference is None or (is_doubted and inference.found):
                continue
            found = Notes(guard) if is_doubted else inference.found
            uses, cited = inference.uses | (0 if is_doubted else guard), guard
            if isinstance(technique, Lies) and technique.because:
                cited = sum(self._grid.lie[row] for row in technique.because)
            before, notes = notes, self._grid.after(notes, found) if found else notes
            if notes.yes & notes.no:  # it puts one symbol in two places, where none may repeat
                found = None
            yield Deduction(inference, technique, before, found, uses, cited)
            if found is None or is_doubted:  # a false row bears on all the others
                return

    def _agreement(self, notes: Notes) -> Deduction | None:
        """What more rows say than can be false."""
        spare = self._lies - (notes.yes & self._grid.lies).bit_count()
        said: dict[Notes, dict[int, Deduction]] = {}
        for technique, guard in self._basic if spare else ():
            is_doubted = guard.bit_count() == 1 and not guard & notes.known
            if is_doubted and (inference := technique.apply(notes)) and inference.found:
                yes, no = inference.found
                for each in (Notes(yes & bit, no & bit) for bit in bits(yes | no)):
                    part = Deduction(inference, technique, notes, each, inference.uses, guard)
                    said.setdefault(each, {}).setdefault(guard, part)
        for found, by_row in said.items():
            if len(by_row) > spare:
                parts, uses = tuple(by_row.values())[: spare + 1], notes.yes & self._grid.lies
                for part in parts:
                    uses |= part.uses
                inference, cited = (
                    Inference("two-rows-agree", found, uses),
                    sum(p.cited for p in parts),
                )
                return Deduction(inference, None, notes, found, uses, cited, parts=parts)
        return None

    def _followed(
        self, notes: Notes, with_pairs: bool, allowed: int = -1
    ) -> tuple[list[Deduction], Notes]:
        """All that follows without cases, from the `allowed` rows."""
        chain: list[Deduction] = []
        basic, pairs = self._basic, self._pairs if with_pairs else []
        if allowed != -1:
            basic, pairs = (
                [each for each in tools if not each[1] & ~allowed] for tools in (basic, pairs)
            )
        while links := list(self._links(notes, basic)) or list(self._links(notes, pairs)):
            chain += links
            if links[-1].found is None:
                break
            notes = self._grid.after(links[-1].before, links[-1].found)
        return chain, notes

    def _suppositions(self, notes: Notes, goal: Notes | None) -> Iterator[Notes]:
        """With a `goal`, only those that are in fact wrong."""
        grid = self._grid
        for statements in (grid.lies, grid.copies, grid.cells):
            for bit in bits(statements & ~notes.known):
                if goal is None or goal.no & bit:
                    yield Notes(bit, 0)
                if goal is None or goal.yes & bit:
                    yield Notes(0, bit)

    def _case(self, notes: Notes, supposed: Notes, chain: Sequence[Deduction]) -> Deduction | None:
        if not chain or chain[-1].found is not None:
            return None
        parts, uses = needed(chain, 0, self._grid)
        cited = supposed.known & self._grid.lies
        for part in parts:
            cited |= part.cited
        opposite, uses = Notes(supposed.no, supposed.yes), uses & notes.known
        return Deduction(
            Inference("cases", opposite, uses),
            None,
            notes,
            opposite,
            uses,
            cited,
            parts=tuple(parts),
        )

    def _tried(
        self, notes: Notes, supposed: Notes, with_pairs: bool, allowed: int = -1
    ) -> Deduction | None:
        chain, _ = self._followed(self._grid.after(notes, supposed), with_pairs, allowed)
        return self._case(notes, supposed, chain)

    def _best_case(self, notes: Notes, goal: Notes | None) -> Deduction | None:
        """The one that gets furthest for its length."""
        cases: list[Deduction] = []
        for with_pairs in (False, True):
            if self._work > _WORK or any(map(self._will_do, cases)):
                break
            tried = (
                self._tried(notes, each, with_pairs) for each in self._suppositions(notes, goal)
            )
            cases = sorted(filter(None, tried), key=self._effort)
            cases = [self._narrowed(case) for case in cases[:_CASES_NARROWED]] + cases[
                _CASES_NARROWED:_CASES_COMPARED
            ]
        cases = list(filter(self._will_do, cases)) or cases
        if not cases and self._work <= _WORK:
            return self._nested_case(notes, goal)
        return min(cases, key=self._effort_for_gain, default=None)

    def _will_do(self, case: Deduction) -> bool:
        """Rows that may be false are hard enough to follow without many of them at once."""
        return not self._lies or not self._excess(case)

    def _excess(self, case: Deduction) -> int:
        """How many more rows it cites than a reader can keep in mind."""
        return max(0, case.cited.bit_count() - self._lies - 2)

    def _effort(self, case: Deduction) -> int:
        return 6 + case.size + 4 * self._excess(case)

    def _effort_for_gain(self, case: Deduction) -> float:
        assert case.found
        chain, after = self._followed(self._grid.after(case.before, case.found), True)
        known = -1 if chain and chain[-1].found is None else after.known
        open_before = ~case.before.known & (self._grid.cells | self._grid.copies | self._grid.lies)
        return self._effort(case) / (2 + (open_before & known).bit_count())

    def _narrowed(self, case: Deduction) -> Deduction:
        """The same from fewer rows, if that is not much longer."""
        assert case.found
        supposed = Notes(case.found.no, case.found.yes)
        for row in bits(case.cited if self._excess(case) else 0):
            other = self._tried(case.before, supposed, True, case.cited & ~row)
            case = other if other and self._effort(other) < self._effort(case) else case
        return case

    def _nested_case(self, notes: Notes, goal: Notes | None) -> Deduction | None:
        starts = [
            (supposed, *self._followed(self._grid.after(notes, supposed), True))
            for supposed in self._suppositions(notes, goal)
        ]
        starts.sort(key=lambda start: -start[2].known.bit_count())
        cases = []
        for supposed, chain, inner in starts[:_CASES_NESTED]:
            for _ in range(_CASES_WITHIN_A_CASE):
                self._watch.check()
                tried = (
                    self._tried(inner, each, False) for each in self._suppositions(inner, None)
                )
                within = sorted(filter(None, tried), key=self._effort)[:_CASES_COMPARED]
                if not within or self._work > _WORK:
                    break
                link = min(within, key=self._effort_for_gain)
                assert link.found
                more, inner = self._followed(self._grid.after(inner, link.found), True)
                chain += [link, *more]
                if case := self._case(notes, supposed, chain):
                    cases.append(case)
                    break
            if len(cases) > 1:
                break
        return min(cases, key=self._effort, default=None)


def _unspent(techniques: list[tuple[Technique, int]], notes: Notes) -> list[tuple[Technique, int]]:
    """Without those of false rows and those that have nothing left to decide, to save time."""
    return [
        (each, guard)
        for each, guard in techniques
        if not guard & notes.yes
        and not (
            isinstance(each, Tally)
            and not guard & ~notes.no
            and not (each.plus | each.minus) & ~notes.known
        )
    ]
