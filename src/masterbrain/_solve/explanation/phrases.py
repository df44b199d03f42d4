"""Statements in words, and as the facts of a step.

A statement is a whole clause, such as "7 is in the code". In words, places and rows count from 1.
"""

from collections import defaultdict
from collections.abc import Iterator

from more_itertools import constrained_batches

from masterbrain._core.rules import alphabet_of, spell
from masterbrain._core.voice import symbol_kind
from masterbrain._messages.message import Message, length_of
from masterbrain._solve.explanation.notes import Grid, Notes
from masterbrain._solve.explanation.result import Fact
from masterbrain._solve.problem import Problem

_LONGEST = 36  # words


class Phrases:
    """Names the rows, symbols and statements of one game."""

    def __init__(self, problem: Problem, grid: Grid) -> None:
        self.problem, self.grid, self.symbols = problem, grid, problem.rules.symbols
        self._kind = symbol_kind(problem.rules)

    def row(self, row: int) -> Message:
        """A row's name with its guess, unless the symbols have long names."""
        rules, guess = self.problem.rules, self.problem.clues[row].guess
        is_long = alphabet_of(rules).separator
        return Message(
            "row" if is_long else "row-with-guess", row=row + 1, guess=spell(guess, rules)
        )

    def copies(self, statements: int) -> list[Message]:
        """Names for the copies among the statements: `7`, `two 3s`, `an extra 3`."""
        runs = filter(None, (self.grid.copies_in(statements & x) for x in self.grid.symbol_copies))
        # "5 and an extra 1" cannot be misread, as "an extra 1 and 5" can.
        ordered = sorted(runs, key=lambda run: run[0][1] > 0)
        return [self.counted(run[0][0], len(run), run[0][1] > 0) for run in ordered]

    def counted(self, symbol: int, n: int, are_more: bool = False) -> Message:
        name = self.symbols[symbol]
        return Message("more-copies" if are_more else "copies", self._kind, n=n, symbol=name)

    def symbols_in(self, statements: int) -> tuple[str, ...]:
        held = zip(self.symbols, self.grid.symbol_cells, self.grid.symbol_copies, strict=True)
        return tuple(name for name, cells, copies in held if statements & (cells | copies))

    def stated(self, notes: Notes) -> list[list[Message]]:
        """All that these statements say, in groups that each make one short sentence."""
        groups = constrained_batches(
            self._clauses(notes), _LONGEST, get_len=length_of, strict=False
        )
        return [*map(list, groups)]

    def recalled(self, uses: int, notes: Notes) -> Notes:
        """The statements in `uses`, each by its plainest cause: "6 is out" for "6 is not first"."""
        grid, uses = self.grid, uses & ~self.grid.lies
        yes, no = uses & notes.yes, uses & notes.no
        for place, symbol in grid.cells_in(no):
            if out := grid.copy[symbol][0] & notes.no:
                no = no & ~grid.cell[place][symbol] | out
            elif taken := grid.place_cells[place] & notes.yes:
                yes, no = yes | taken, no & ~grid.cell[place][symbol]
        for symbol, _ in grid.copies_in(no):  # "at most one" for "at most two"
            no |= grid.symbol_copies[symbol] & notes.no
        return Notes(yes, no)

    def facts(self, found: Notes) -> Iterator[Fact]:
        """The statements as the facts of a step."""
        grid, symbols, most = self.grid, self.symbols, self._most_copies(found.no)
        if out := [symbols[symbol] for symbol, copies in most.items() if not copies]:
            yield _count(out, 0, 0)
        yield from (_count([symbols[symbol]], 0, n) for symbol, n in most.items() if n)
        for symbol, before in dict(grid.copies_in(found.yes)).items():
            yield _count([symbols[symbol]], before + 1, grid.pegs)
        for place, cells in enumerate(grid.place_cells):
            if cells & found.known:
                left = list(self.symbols_in(cells & found.yes or cells & ~found.no))
                yield {"kind": "position", "position": place + 1, "symbols": left}
        for row in grid.rows_in(found.known):
            yield {"kind": "row", "row": row + 1, "is_true": bool(grid.lie[row] & found.no)}

    def _clauses(self, notes: Notes) -> Iterator[Message]:
        most = self._most_copies(notes.no)
        if held := dict(self.grid.copies_in(notes.yes)):
            names = [Message("copies", n=n + 1, symbol=self.symbols[s]) for s, n in held.items()]
            yield Message("symbols-are-in", n=len(held) + sum(held.values()), symbols=names)
        if out := [self.symbols[symbol] for symbol, copies in most.items() if not copies]:
            yield Message("symbols-are-out", n=len(out), symbols=out)
        if single := [self.symbols[symbol] for symbol, copies in most.items() if copies == 1]:
            yield Message("symbols-are-single", n=len(single), symbols=single)
        if several := [self.counted(symbol, n) for symbol, n in most.items() if n > 1]:
            yield Message("at-most-copies", copies=several)
        yield from self._about_places(notes)
        if rows := self.grid.row_numbers(notes.yes):
            yield Message("rows-are-false", n=len(rows), rows=rows)
        if rows := self.grid.row_numbers(notes.no):
            yield Message("rows-are-true", n=len(rows), rows=rows)

    def _about_places(self, notes: Notes) -> Iterator[Message]:
        for name, places in self._places(notes.yes).items():
            yield Message("symbol-is-at", symbol=name, n=len(places), places=places)
        crowded = 0
        for place, cells in enumerate(self.grid.place_cells, 1):
            if len(barred := self.symbols_in(cells & notes.no)) > 2:
                crowded |= cells
                yield Message("symbols-are-not-at", symbols=barred, place=place)
        for name, places in self._places(notes.no & ~crowded).items():
            yield Message("symbol-is-not-at", symbol=name, n=len(places), places=places)

    def _most_copies(self, statements: int) -> dict[int, int]:
        """For each symbol, how many copies are still possible if these statements are false."""
        return dict(sorted(dict(reversed(self.grid.copies_in(statements))).items()))

    def _places(self, statements: int) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, symbol in self.grid.cells_in(statements):
            places[self.symbols[symbol]].append(place + 1)
        return places


def _count(symbols: list[str], least: int, most: int) -> Fact:
    return {"kind": "count", "symbols": symbols, "least": least, "most": most}
