"""A sentence for each deduction. Nothing else depends on these words."""

from collections.abc import Callable
from typing import Any

from masterbrain._core.rules import spell
from masterbrain._errors import listed
from masterbrain._explanation.deductions import Deduction
from masterbrain._explanation.notes import Notes
from masterbrain._explanation.phrases import Phrases, amount, be, number, ordinal


class Wording(Phrases):
    """Each kind of deduction has a *claim*, and *evidence* from the notes that goes with it."""

    def sentence(self, link: Deduction) -> str:
        if link.kind == "cases":
            return self._case(link)
        if link.kind == "two-rows-agree":
            return self._agreement(link)
        if link.kind == "search":
            return self._search(link)
        if link.kind == "one-lie" and link.found and link.found.yes == link.cited:
            return f"So {self._false_row(link)}."
        claim, evidence = self._reasons(link)
        if link.kind == "given" and link.found:
            return _sentence(f"we are told that {self.stated(link.found)}")
        if link.inference.found is None:
            clash = _sentence(f"{claim}, yet {evidence}" if evidence else claim)
            return f"{clash} So {self._false_row(link)}." if link.found else clash
        ending = self._conclusion(link, link.found or link.inference.found)
        ending += "" if link.found else ". But no symbol may repeat"
        if not evidence:
            return _sentence(
                f"{claim}. So {ending}"
                if ". " in claim or ", so " in claim
                else f"{claim}, so {ending}"
            )
        if "," in claim:
            known = "We know that " * (not evidence.startswith("only"))
            return f"{_sentence(claim)} {_sentence(f'{known}{evidence}, so {ending}')}"
        link_word = ";" if " and " in evidence else ", and"
        return _sentence(f"{claim}{link_word} {evidence}, so {ending}")

    def _conclusion(self, link: Deduction, found: Notes) -> str:
        if link.kind == "whole-code" and link.inference.is_over and len(self.copies(found.no)) > 3:
            return "nothing else is in it"
        return self.stated(found)

    def _false_row(self, link: Deduction) -> str:
        assert link.found
        told = ((link.before.yes | link.found.yes) & self.grid.lies).bit_count()
        is_last = told == self.problem.rules.lies[1] and self.grid.lies & ~(
            link.before.known | link.found.yes
        )
        return self.stated(link.found) + (", which makes the other rows true" if is_last else "")

    def _case(self, link: Deduction) -> str:
        assert link.found
        *steps, last = map(self.sentence, link.parts) if link.parts else [""]
        supposed = self.stated(Notes(link.found.no, link.found.yes))
        rest = (
            ", and so the other rows are true"
            if link.found.no & self.grid.lies and self._spare(link) == 1
            else ""
        )
        ending = (
            self._false_row(link) if link.found.yes & self.grid.lies else self.stated(link.found)
        )
        if not last or link.parts[-1].found:
            last = f"{last} That makes too many false rows.".lstrip()
        elif " But " not in last:
            last = f"But then {last[0].lower()}{last[1:]}"
        steps = [
            f"({step})" if part.kind == "cases" else step
            for step, part in zip(steps, link.parts, strict=False)
        ]
        return " ".join(
            [f"Suppose {supposed}{rest}.", *steps, last, f"That cannot be, so {ending}."]
        )

    def _agreement(self, link: Deduction) -> str:
        assert link.found
        rows, found = self.rows(link.cited), self.stated(link.found)
        reasons = " ".join(map(self.sentence, link.parts))
        spare = f"only {number(self._spare(link))} of them can be false"
        return f"{rows.capitalize()} agree. {reasons} Since {spare}, it is certain that {found}."

    def _search(self, link: Deduction) -> str:
        start = "No short reason is left, so try every code that fits these notes"
        if link.found is None:
            return f"{start}: each makes {self.rows(link.cited, 'or')} false."
        return f"{start} against the rows. In all that pass, {self.stated(link.found)}."

    def _spare(self, link: Deduction) -> int:
        return self.problem.rules.lies[1] - (link.before.yes & self.grid.lies).bit_count()

    def _reasons(self, link: Deduction) -> tuple[str, str]:
        claim, evidence = getattr(self, "_" + link.kind.replace("-", "_"))(link, link.source)
        return claim, evidence

    def _evidence(self, link: Deduction) -> str:
        return self.recalled(link.inference.uses, link.before)

    def _given(self, link: Deduction, source: Any) -> tuple[str, str]:
        return f"we are told that {self.stated(source.found)}", self._evidence(link)

    def _right(self, link: Deduction, source: Any) -> tuple[str, str]:
        row, total, inference = self.row(source.rows[0]), source.total, link.inference
        if not total:
            return f"{row} has nothing right", self._evidence(link)
        if total == source.plus.bit_count():
            return f"{row} has everything right" + ", in some order" * (total > 1), self._evidence(
                link
            )
        claim = f"{row} has {'only ' * inference.is_over}{number(total)} right"
        possible = source.plus & ~link.before.no
        if not inference.is_over and possible.bit_count() > total and link.found:
            evidence, names = self._evidence(link), self.copies(link.found.yes)
            without = f"too many to reach without {listed(names, 'or without')}"
            return f"{claim}, which is {without}" + (
                f" now that {evidence}" if evidence else ""
            ), ""
        return claim, self._evidence(link)

    def _in_place(self, link: Deduction, source: Any) -> tuple[str, str]:
        count = (
            f"{'only ' * link.inference.is_over}{number(source.total)}"
            if source.total
            else "nothing"
        )
        return f"{self.row(source.rows[0])} has {count} in place", self._evidence(link)

    def _whites(self, link: Deduction, source: Any) -> tuple[str, str]:
        row, evidence = self.row(source.rows[0]), self._evidence(link)
        if link.inference.found is None:
            count = f"only {number(source.whites)}" if source.whites else "nothing"
            return (
                f"{row} has {count} in the wrong place",
                f"{evidence}, which would earn {'another' if source.whites else 'a'} white",
            )
        if not source.whites:
            return f"whatever {row} has right is in place", evidence
        (yes, no), astray, why = link.before, [], 0
        for symbol, copies, cells in source.symbols:
            if (whites := (copies & yes).bit_count() - (cells & ~no).bit_count()) > 0:
                astray += [f"a {self.symbols[symbol]}"] * whites
                why |= copies & yes | cells & no
        return (
            f"{row} has only {number(source.whites)} in the wrong place, which must be "
            f"{listed(astray)} ({self.recalled(why, link.before)}), so whatever else it has right "
            "is in place",
            self.recalled(link.inference.uses & ~why, link.before)
            if link.inference.uses & ~why
            else "",
        )

    def _same_place(self, link: Deduction, source: Any) -> tuple[str, str]:
        [(symbol, _)], (placed, astray) = self.grid.copies_in(source.found.no), source.rows
        name, low, high = self.symbols[symbol], *sorted((placed + 1, astray + 1))
        return (
            f"rows {low} and {high} both have {name} {ordinal(source.subject)}. If {name} were in "
            f"the code, row {placed + 1} would say that it is in place there, and row "
            f"{astray + 1} that it is not",
            self._evidence(link),
        )

    def _only_place(self, link: Deduction, _: Any) -> tuple[str, str]:
        symbol, (yes, no) = link.inference.subject, link.before
        held = self.grid.symbol_copies[symbol] & yes
        need = "needs a place" if held.bit_count() == 1 else "need a place each"
        closed = self._closed_to(symbol, link.before, self.grid.symbol_cells[symbol] & no)
        return f"the {listed(self.copies(held))} {need}", closed

    def _no_place(self, link: Deduction, _: Any) -> tuple[str, str]:
        symbol = link.inference.subject
        left = (self.grid.symbol_cells[symbol] & ~link.inference.uses).bit_count()
        room = f"only {amount(left, 'place')} {be(left)}" if left else "no place is"
        closed = self._closed_to(symbol, link.before, link.inference.uses)
        return f"{room} left for {self.symbols[symbol]}, as {closed}", ""

    def _closed_to(self, symbol: int, notes: Notes, cells: int) -> str:
        places = [place for place, _ in self.grid.cells_in(cells)]
        taken = [place for place in places if self.grid.place_cells[place] & notes.yes]
        barred = [ordinal(place) for place in places if place not in taken]
        clauses = [f"{self.symbols[symbol]} cannot be {listed(barred, 'or')}"] if barred else []
        if taken:
            noun = "place is" if len(taken) == 1 else "places are"
            clauses.append(f"the {listed(map(ordinal, taken))} {noun} taken")
        return " while ".join(clauses) or f"the code has only {amount(self.grid.pegs, 'place')}"

    def _no_more(self, link: Deduction, _: Any) -> tuple[str, str]:
        uses, (yes, no) = link.inference.uses, link.before
        return self.stated(Notes(0, uses & no)) or "no symbol may repeat", self.stated(
            Notes(uses & yes)
        )

    def _only_symbol(self, link: Deduction, _: Any) -> tuple[str, str]:
        place, no = ordinal(link.inference.subject), link.before.no
        cells = self.grid.cells_in(link.inference.uses)
        barred = [self.symbols[s] for _, s in cells if not self.grid.copy[s][0] & no]
        why = f"{listed(barred)} cannot be {place}" if barred else ""
        why += (
            f"{', and ' * bool(barred)}{'the rest' if barred else 'all the other symbols'} are out"
            * (len(barred) < len(cells))
        )
        return (
            ("something must be " + place, why)
            if link.found is None
            else (why or "there is only one symbol", "")
        )

    def _whole_code(self, link: Deduction, source: Any) -> tuple[str, str]:
        pegs = amount(self.grid.pegs, "peg")
        if link.inference.is_over:
            return f"the code has only {pegs}", self._evidence(link)
        return f"the code needs {pegs}", self._only_left(source.plus, link)

    def _outside(self, link: Deduction, source: Any) -> tuple[str, str]:
        found, row = self.grid.pegs - source.total, self.row(source.rows[0])
        if not source.total:
            return f"{row} has the whole code in some order", self._evidence(link)
        verb, only = "comes" if source.total == 1 else "come", "only " * link.inference.is_over
        rest = f"{only}{amount(source.total, 'peg')} of the code {verb} from outside that row"
        claim = f"{row} has {number(found) if found else 'nothing'} right, so {rest}"
        return claim, self._evidence(link) if link.inference.is_over else self._only_left(
            source.plus, link
        )

    def _only_left(self, copies: int, link: Deduction) -> str:
        left = copies & ~link.before.no
        if not left:
            return "nothing is left for that"
        return f"only {listed(self.copies(left))} {be(left.bit_count())} left for that"

    def _compare(self, link: Deduction, source: Any) -> tuple[str, str]:
        return self._difference(link, source, self.copies, "have the same symbols", "right")

    def _compare_places(self, link: Deduction, source: Any) -> tuple[str, str]:
        return self._difference(link, source, self.cells, "are alike", "in place")

    def _difference(
        self,
        link: Deduction,
        source: Any,
        names: Callable[[int], list[str]],
        alike: str,
        count: str,
    ) -> tuple[str, str]:
        (more, fewer), own = source.rows, (source.plus, source.minus)
        only = [
            f"row {row + 1} has {listed(names(each))}"
            for row, each in zip(source.rows, own, strict=True)
            if each
        ]
        but = f", except that {' where '.join(only)}" if only else ""
        lead = (
            f"Row {more + 1} has {number(source.total)} more {count}"
            if source.total
            else f"Both have the same number {count}"
        )
        if not only:
            return (
                f"{self.row(more)} and {self.row(fewer)} {alike}",
                f"row {more + 1} has more {count}",
            )
        first, second = map(self.row, sorted(source.rows))
        claim, evidence = f"{first} and {second} {alike}{but}. {lead}", self._evidence(link)
        if link.inference.found is None:
            return (
                f"{claim}, which that difference cannot give{f' when {evidence}' * bool(evidence)}",
                "",
            )
        return claim, evidence

    def _add(self, link: Deduction, source: Any) -> tuple[str, str]:
        first, second = map(self.row, source.rows)
        (yes, no), both = link.before, self.grid.pegs - source.total
        twice = source.minus & (~no if link.inference.is_over else yes)
        claim = f"{first} and {second} have {number(both)} right between them"
        apart = both - twice.bit_count()
        if link.inference.is_over:
            names = self.copies(twice)
            claim += (
                f". Only {listed(names)} can count in both"
                if names
                else ", and nothing can count in both"
            )
            claim += f", so they account for {self._share(apart)}"
            others = self.stated(Notes(source.plus & yes))
            return claim, others and f"{others} as well"
        claim += f", counting {listed(self.copies(twice))} twice" if twice else ""
        rest = self.grid.pegs - apart
        claim += f", so at least {amount(rest, 'peg')} of the code {be(rest)} in neither row"
        return claim, self._only_left(source.plus, link)

    def _share(self, pegs: int) -> str:
        every = amount(self.grid.pegs, "peg")
        if pegs > self.grid.pegs:
            return f"{number(pegs)} pegs, when the code has only {every}"
        return (
            f"all {every} of the code"
            if pegs == self.grid.pegs
            else f"{number(pegs)} of the code's {every}"
        )

    def _digit_sum(self, link: Deduction, source: Any) -> tuple[str, str]:
        place = link.inference.subject
        lowest, highest = source.others(link.before, place)
        span = f"{lowest}" if lowest == highest else f"only {lowest} to {highest}"
        others = f"the places other than the {ordinal(place)} can make {span}"
        if link.found is None:
            others += f" while {self.stated(Notes(self.grid.place_cells[place] & link.before.yes))}"
        return f"the digits add up to {source.condition.least}", others

    def _scored(self, link: Deduction, source: Any) -> tuple[str, str]:
        code = [symbol for _, symbol in self.grid.cells_in(link.before.yes)]
        guess, said = self.problem.clues[source.rows[0]]
        truth, name = self.problem.scoring.score(guess, code), spell(code, self.problem.rules)
        return (
            f"{self.row(source.rows[0])} says {said or '?'}",
            f"the code {name} would give it {truth}",
        )

    def _impossible(self, link: Deduction, _: Any) -> tuple[str, str]:
        [row] = self.grid.rows_in(link.cited)
        said = self.problem.clues[row].feedback
        return f"{self.row(row)} " + (
            f"says {said}, which no code can give" if said else "is marked as false"
        ), ""

    def _one_lie(self, link: Deduction, source: Any) -> tuple[str, str]:
        lies, among = self.problem.rules.lies[1], self.rows(link.cited, "or")
        known = self.stated(
            Notes(link.inference.uses & link.before.yes, link.inference.uses & link.before.no)
        )
        if not link.inference.is_over:
            return f"{among} must be false", known
        only = f"only {amount(lies, 'row')} {be(lies)} false"
        return f"{among} must be false" + (f", and {known} as well" if known else ""), only

    def _too_few_lies(self, link: Deduction, source: Any) -> tuple[str, str]:
        known = self.stated(Notes(0, link.inference.uses))
        return f"{amount(source.least, 'row')} must be false", known


def _sentence(text: str) -> str:
    """A symbol at the start keeps its case."""
    is_word = text.startswith(
        (
            "row",
            "the",
            "we ",
            "whatever",
            "no ",
            "something",
            "all ",
            "one ",
            "two ",
            "three ",
            "four ",
            "only ",
            "there ",
        )
    )
    return f"{text[0].upper() if is_word else text[0]}{text[1:]}."
