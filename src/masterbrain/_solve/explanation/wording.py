"""The argument that each technique makes, in whole sentences."""

from collections.abc import Iterator
from typing import Any

from masterbrain._core.facts import told
from masterbrain._core.voice import say_answer, say_code
from masterbrain._messages.message import Message
from masterbrain._solve.explanation.deductions import Deduction
from masterbrain._solve.explanation.notes import Notes
from masterbrain._solve.explanation.phrases import Phrases

_Sentences = Iterator[Message]


class Wording:
    """Argues one link, up to its conclusion. A kind such as `in-place` is argued by `_in_place`."""

    def __init__(self, link: Deduction, phrases: Phrases) -> None:
        self.link, self.phrases, self.grid = link, phrases, phrases.grid
        self.source: Any = link.source
        self.yes, self.no = link.before
        _, self.found, self.uses, self.is_upper, self.subject = link.inference

    def argument(self) -> list[Message]:
        return list(getattr(self, "_" + self.link.kind.replace("-", "_"))())

    def _known(self, notes: Notes) -> _Sentences:
        return (Message("we-know", facts=facts) for facts in self.phrases.stated(notes))

    def _evidence(self, uses: int | None = None) -> _Sentences:
        """What the link uses of the notes so far."""
        uses = self.uses if uses is None else uses
        return self._known(self.phrases.recalled(uses, self.link.before))

    @property
    def _row(self) -> Message:
        return self.phrases.row(*self.grid.rows_in(self.link.cited))

    @property
    def _limit(self) -> str:
        """The context of a count that matters because it is so low."""
        return "only" if self.is_upper else ""

    @property
    def _finding(self) -> list[list[Message]]:
        """What is given or was shown before: the part that is used, or all if it is refuted."""
        return self.phrases.stated((self.found and self.link.found) or self.source.found)

    def _given(self) -> _Sentences:
        yield from (Message("we-are-told", facts=facts) for facts in self._finding)
        yield from self._evidence()

    def _earlier_step(self) -> _Sentences:
        step, rows = self.subject, self.grid.row_numbers(self.link.cited)
        for facts in self._finding:
            yield Message(
                "rows-showed" if rows else "step-showed",
                step=step,
                facts=facts,
                n=len(rows),
                rows=rows,
            )
        yield from self._evidence()

    def _so_many_right(self, n: int, context: str = "") -> Message:
        if n in (0, self.grid.pegs):
            return Message("all-right" if n else "nothing-right", row=self._row, n=n)
        return Message("so-many-right", context, row=self._row, n=n)

    def _right(self) -> _Sentences:
        total, possible = self.source.total, self.source.plus & ~self.no
        yield self._so_many_right(total, self._limit)
        yield from self._evidence()
        if self.is_upper or not self.link.found or possible.bit_count() <= total:
            return
        for symbol, before, name in self._copies_found(self.link.found):
            if n := (possible & ~sum(self.grid.copy[symbol][before:])).bit_count():
                yield Message("with-fewer" if before else "without-it", copies=name, n=n)

    def _copies_found(self, found: Notes) -> Iterator[tuple[int, int, Message]]:
        """Each symbol, how many of it come before the last that was found, and a name for all."""
        for symbol, before in dict(self.grid.copies_in(found.yes)).items():
            yield symbol, before, self.phrases.counted(symbol, before + 1)

    def _in_place(self) -> _Sentences:
        n = self.source.total
        yield Message(
            "so-many-in-place" if n else "nothing-in-place", self._limit, row=self._row, n=n
        )
        yield from self._evidence()
        if not (self.is_upper or self.found):
            cells = self.source.plus & ~self.no
            yield Message(
                "few-can-be-in-place" if cells else "none-can-be-in-place", n=cells.bit_count()
            )

    def _whites(self) -> _Sentences:
        n = self.source.whites
        yield Message("so-many-misplaced" if n else "nothing-misplaced", row=self._row, n=n)
        misplaced, why = [], 0
        for symbol, copies, cells in self.source.symbols:
            if (whites := (copies & self.yes).bit_count() - (cells & ~self.no).bit_count()) > 0:
                misplaced.append(self.phrases.counted(symbol, whites))
                why |= copies & self.yes | cells & self.no
        if misplaced:
            yield from self._evidence(why)
            yield Message("these-are-misplaced", copies=misplaced)
        yield from self._evidence(self.uses & ~why)
        if self.found and self.is_upper:
            yield Message("would-be-misplaced", copies=self.phrases.copies(self.found.no))
        elif self.found and n:
            yield Message("the-rest-is-in-place")

    def _same_place(self) -> _Sentences:
        [name] = self.phrases.symbols_in(self.source.found.no)
        placed, misplaced = rows = [row + 1 for row in self.source.rows]
        yield Message("rows-share-a-peg", rows=sorted(rows), symbol=name, place=self.subject + 1)
        yield Message("rows-would-disagree", symbol=name, placed=placed, misplaced=misplaced)
        yield from self._evidence()

    def _only_place(self) -> _Sentences:
        return self._closed_places(self.grid.symbol_copies[self.subject] & self.yes)

    def _no_place(self) -> _Sentences:
        n = (self.grid.symbol_cells[self.subject] & ~self.no).bit_count()
        yield from self._closed_places()
        name = self.phrases.symbols[self.subject]
        yield Message("places-left" if n else "no-place-left", n=n, symbol=name)

    def _closed_places(self, held: int = 0) -> _Sentences:
        """Which copies of the symbol are `held`, and why it cannot stand in some places."""
        grid = self.grid
        closed = grid.symbol_cells[self.subject] & self.no
        taken = sum(cells for cells in grid.place_cells if cells & self.yes) & closed
        yield from self._known(Notes(held, closed ^ taken))
        if places := [place + 1 for place, _ in grid.cells_in(taken)]:
            yield Message("places-taken", n=len(places), places=places)
        if not closed:
            yield Message("code-has-only", n=grid.pegs)

    def _no_more(self) -> _Sentences:
        limits = self.uses & self.no & self.grid.copies
        yield from [Message("nothing-may-repeat")] * (not limits)
        yield from self._known(Notes(self.uses & self.yes, limits & -limits))

    def _only_symbol(self) -> _Sentences:
        grid, place = self.grid, self.subject + 1
        symbols = [symbol for _, symbol in grid.cells_in(self.uses)]
        if barred := [self.phrases.symbols[s] for s in symbols if not grid.copy[s][0] & self.no]:
            yield Message("place-cannot-hold", place=place, symbols=barred)
        yield from self._known(Notes(0, grid.first_copies & self.no))
        yield Message(
            "one-left-for-place" if self.link.found else "none-left-for-place", place=place
        )

    def _whole_code(self) -> _Sentences:
        yield Message("code-has-only" if self.is_upper else "code-needs", n=self.grid.pegs)
        yield from self._filling()

    def _outside(self) -> _Sentences:
        n = self.grid.pegs - self.source.total
        yield self._so_many_right(n)
        if n == self.grid.pegs:
            yield from self._evidence()
            return
        yield from [Message("row-fills-places", n=n, pegs=self.grid.pegs)] * (n > 0)
        yield from self._filling()
        known = self.source.plus & self.yes
        if self.is_upper and (free := self.source.total - known.bit_count()) > 0:
            yield Message("places-for-the-rest", n=free)
        elif self.is_upper:
            rest = self.phrases.copies(known)
            yield Message("code-is-full" if self.found else "code-is-overfull", copies=rest)

    def _filling(self) -> _Sentences:
        """What is known of the places that were counted and, if they must be filled, by what."""
        left = self.source.plus & ~self.no
        yield from self._evidence()
        if self.is_upper:
            return
        if left and not self.found:
            yield Message("too-few-left", copies=self.phrases.copies(left))
            return
        yield Message(
            "only-copies-left" if left else "no-copy-left", copies=self.phrases.copies(left)
        )
        if self.link.found and left.bit_count() > self.source.total:
            for _, before, name in self._copies_found(self.link.found):
                yield Message("too-few-without", n=before + 1, copies=name)

    def _compare(self) -> _Sentences:
        source = self.source
        yield self._comparing()
        for row, own in sorted(zip(source.rows, (source.plus, source.minus), strict=True)):
            if own:
                yield Message("only-row-has", row=row + 1, copies=self.phrases.copies(own))
        if is_same := not source.plus | source.minus:
            yield Message("rows-have-the-same")
        n, row = source.total, source.rows[0] + 1
        yield Message("more-right" if n else "as-many-right", "same" * is_same, row=row, n=n)
        yield from self._evidence()

    def _compare_places(self) -> _Sentences:
        cells = self.source.plus | self.source.minus
        places = sorted({place + 1 for place, _ in self.grid.cells_in(cells)})
        yield self._comparing()
        yield Message(
            "rows-differ-in" if places else "rows-are-the-same", n=len(places), places=places
        )
        n, row = self.source.total, self.source.rows[0] + 1
        context = "" if n <= len(places) else "too-many" if places else "same"
        yield Message("more-in-place" if n else "as-many-in-place", context, row=row, n=n)
        yield from self._evidence()

    def _comparing(self) -> Message:
        one, other = map(self.phrases.row, sorted(self.source.rows))
        return Message("compare-rows", one=one, other=other)

    def _add(self) -> _Sentences:
        pegs, source = self.grid.pegs, self.source
        twice = source.minus & (~self.no if self.is_upper else self.yes)
        names, apart = self.phrases.copies(twice), pegs - source.total - twice.bit_count()
        one, other = map(self.phrases.row, sorted(source.rows))
        yield Message("right-between-them", one=one, other=other, n=pegs - source.total)
        if self.is_upper:
            yield Message("only-these-in-both" if names else "nothing-in-both", copies=names)
            yield Message("rows-fill-places", "shared" * bool(names), n=apart)
            yield from self._known(Notes(source.plus & self.yes))
            yield Message("code-has-only", n=pegs)
            if self.found and (needed := self.found.yes & twice):
                yield Message("would-overfill", copies=self.phrases.copies(needed))
        else:
            yield from [Message("counted-in-both", copies=names)] * bool(names)
            yield Message("places-outside-both", n=pegs - apart)
            yield from self._filling()

    def _digit_sum(self) -> _Sentences:
        low, high = self.source.others(self.link.before, self.subject)
        yield Message("given-sum", sum=self.source.condition.least)
        yield Message(
            "others-make" if low == high else "others-span",
            place=self.subject + 1,
            low=low,
            high=high,
        )
        if self.link.found is None:
            yield from self._known(Notes(self.grid.place_cells[self.subject] & self.yes))

    def _told(self) -> _Sentences:
        yield told(self.source.text)
        yield from self._evidence()

    def _scored(self) -> _Sentences:
        problem, code = self.phrases.problem, [s for _, s in self.grid.cells_in(self.yes)]
        (guess, said), rules = problem.clues[self.source.rows[0]], problem.rules
        truth = say_answer(problem.scoring.score(guess, code), rules)
        yield Message("row-says", row=self._row, said=say_answer(said, rules))
        yield Message("code-would-give", code=say_code(code, rules), truth=truth)

    def _impossible(self) -> _Sentences:
        [row], problem = self.grid.rows_in(self.link.cited), self.phrases.problem
        said = problem.clues[row].feedback
        answer = say_answer(said, problem.rules)
        yield Message("impossible-answer" if said else "marked-false", row=row + 1, said=answer)

    def _one_lie(self) -> _Sentences:
        yield Message("one-must-be-false", rows=self.grid.row_numbers(self.link.cited))
        yield from self._known(Notes(self.uses & self.yes, self.uses & self.no))
        if self.is_upper:
            yield Message("only-so-many-false", n=self.phrases.problem.rules.lies[1])

    def _too_few_lies(self) -> _Sentences:
        yield Message("so-many-must-be-false", n=self.source.least)
        yield from self._known(Notes(0, self.uses))
