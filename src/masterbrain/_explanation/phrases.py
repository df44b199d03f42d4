"""Statements in words, and as the facts of a step."""

from collections import defaultdict
from typing import Any

from masterbrain._core.rule_values import NUMBER_NAMES
from masterbrain._core.rules import alphabet_of, spell
from masterbrain._deduction.advice import rows_named
from masterbrain._deduction.problem import Problem
from masterbrain._errors import listed
from masterbrain._explanation.notes import Grid, Notes

_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip


def ordinal(index: int) -> str:
    return _ORDINALS[index] if index < len(_ORDINALS) else f"{index + 1}th"


def number(count: int) -> str:
    """In words, so that it is not taken for one of the game's digits."""
    return NUMBER_NAMES[count] if 0 <= count < len(NUMBER_NAMES) else str(count)


def amount(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def be(count: int) -> str:
    return "is" if count == 1 else "are"


class Phrases:
    def __init__(self, problem: Problem, grid: Grid) -> None:
        self.problem, self.grid, self.symbols = problem, grid, problem.rules.symbols

    def row(self, row: int) -> str:
        """With its guess, unless that is long."""
        rules = self.problem.rules
        guess = (
            ""
            if alphabet_of(rules).separator
            else f" ({spell(self.problem.clues[row].guess, rules)})"
        )
        return f"row {row + 1}{guess}"

    def rows(self, lies: int, last: str = "and") -> str:
        return rows_named([row + 1 for row in self.grid.rows_in(lies)], last)

    def copies(self, statements: int) -> list[str]:
        """Such as `7`, `two 3s` and `a second 3`."""
        names = []
        for symbol, copies in enumerate(self.grid.symbol_copies):
            if held := self.grid.copies_in(statements & copies):
                (_, before), name = held[0], self.symbols[symbol]
                one = f"a {ordinal(before)} {name}" if before else name
                several = f"{number(len(held))} {'more ' * bool(before)}{self._several(symbol)}"
                names.append(several if held[1:] else one)
        return names

    def cells(self, statements: int) -> list[str]:
        return [
            f"the {self.symbols[s]} in {ordinal(p)} place"
            for p, s in self.grid.cells_in(statements)
        ]

    def stated(self, notes: Notes) -> str:
        """All that these statements say, as clauses."""
        clauses = [*self._present(notes.yes), *self._absent(notes.no)]
        clauses += [f"{self.symbols[s]} is {ordinal(p)}" for p, s in self.grid.cells_in(notes.yes)]
        clauses += [
            f"{self.symbols[symbol]} is not {listed(map(ordinal, places), 'or')}"
            for symbol, places in self._by_symbol(notes.no).items()
        ]
        for lies, word in ((notes.yes, "false"), (notes.no, "true")):
            if count := (lies & self.grid.lies).bit_count():
                clauses.append(f"{self.rows(lies)} {be(count)} {word}")
        return _joined(clauses)

    def recalled(self, uses: int, notes: Notes) -> str:
        """Earlier findings, each by its plainest cause: what is out needs no more said of it."""
        grid, yes, no = (
            self.grid,
            uses & notes.yes & ~self.grid.lies,
            uses & notes.no & ~self.grid.lies,
        )
        for place, symbol in grid.cells_in(no):
            if out := grid.copy[symbol][0] & notes.no:
                no = no & ~grid.cell[place][symbol] | out
            elif taken := grid.place_cells[place] & notes.yes:
                yes, no = yes | taken, no & ~grid.cell[place][symbol]
        for symbol, before in grid.copies_in(no):
            no |= grid.copy[symbol][0] & notes.no if before else 0
        return self.stated(Notes(yes, no))

    def facts(self, found: Notes) -> list[dict[str, Any]]:
        grid, symbols, facts = self.grid, self.symbols, list[dict[str, Any]]()

        def count(held: list[int], least: int, most: int) -> None:
            names = [symbols[symbol] for symbol in held]
            facts.append({"kind": "count", "symbols": names, "least": least, "most": most})

        most = self._fewest_missing(found.no)
        if out := [symbol for symbol, copies in most.items() if not copies]:
            count(out, 0, 0)
        for symbol, copies in most.items():
            if copies:
                count([symbol], 0, copies)
        for symbol, before in dict(grid.copies_in(found.yes)).items():
            count([symbol], before + 1, grid.pegs)
        for place, cells in enumerate(grid.place_cells):
            if cells & found.known:
                left = [
                    symbols[s] for _, s in grid.cells_in(cells & (cells & found.yes or ~found.no))
                ]
                facts.append({"kind": "position", "position": place + 1, "symbols": left})
        for row in grid.rows_in(found.known):
            facts.append({"kind": "row", "row": row + 1, "is_true": bool(grid.lie[row] & found.no)})
        return facts

    def _present(self, statements: int) -> list[str]:
        names = [
            f"{number(before + 1)} {self._several(symbol)}" if before else self.symbols[symbol]
            for symbol, before in dict(self.grid.copies_in(statements)).items()
        ]
        verb = be((statements & self.grid.copies).bit_count() + any(" " in name for name in names))
        return [f"{listed(names)} {verb} in the code"] if names else []

    def _absent(self, statements: int) -> list[str]:
        most = self._fewest_missing(statements)
        out = [self.symbols[symbol] for symbol, copies in most.items() if not copies]
        more = [f"{ordinal(n)} {self.symbols[symbol]}" for symbol, n in most.items() if n]
        return [
            *([f"{listed(out)} {be(len(out))} out"] if out else []),
            *([f"there is no {listed(more, 'or')}"] if more else []),
        ]

    def _several(self, symbol: int) -> str:
        name = self.symbols[symbol]
        return f"{name}s" if name.isalnum() else name

    def _fewest_missing(self, statements: int) -> dict[int, int]:
        return dict(sorted(dict(reversed(self.grid.copies_in(statements))).items()))

    def _by_symbol(self, statements: int) -> dict[int, list[int]]:
        places = defaultdict(list)
        for place, symbol in self.grid.cells_in(statements):
            places[symbol].append(place)
        return places


def _joined(clauses: list[str]) -> str:
    """A comma keeps the last `and` apart from those inside the clauses."""
    if len(clauses) > 1 and any(" and " in clause or " or " in clause for clause in clauses):
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return listed(clauses) if clauses else ""
