"""The clues for two general solvers, modelled the usual way. Run by `large_boards.py`.

Reads `[solver, pegs, symbols, lies, clues]` as JSON and prints the count and the seconds taken.
"""

import json
import sys
import time
from collections import Counter
from itertools import combinations

from ortools.sat.python import cp_model
from pyganak import Counter as Ganak


def with_cp_sat(pegs, symbols, lies, clues):
    model = cp_model.CpModel()

    def whether(condition, opposite):
        flag = model.new_bool_var("")
        model.add(condition).only_enforce_if(flag)
        model.add(opposite).only_enforce_if(~flag)
        return flag

    holds = [{symbol: model.new_bool_var("") for symbol in symbols} for _ in range(pegs)]
    for peg in holds:
        model.add_exactly_one(peg.values())
    over = {}
    for symbol in symbols:
        copies = sum(peg[symbol] for peg in holds)
        most = max(guess.count(symbol) for guess, _ in clues)
        over[symbol] = [whether(copies > n, copies <= n) for n in range(most)]
    truths = []
    for guess, (black, white) in clues:
        blacks = sum(peg[symbol] for peg, symbol in zip(holds, guess, strict=True))
        total = sum(flag for symbol, n in Counter(guess).items() for flag in over[symbol][:n])
        both = whether(blacks == black, blacks != black)
        both += whether(total == black + white, total != black + white)
        truths.append(whether(both == 2, both < 2))
    model.add(sum(truths) == len(clues) - lies)

    class Tally(cp_model.CpSolverSolutionCallback):
        count = 0

        def on_solution_callback(self):
            self.count += 1

    solver, tally = cp_model.CpSolver(), Tally()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0  # several times faster here than the default
    solver.solve(model, tally)
    return tally.count


class Formula:
    """Clauses in which every helper variable is a function of the pegs. Variable 1 is true."""

    def __init__(self):
        self.size, self.clauses = 1, [[1]]

    def variable(self):
        self.size += 1
        return self.size

    def both(self, first, second):
        if 1 in (first, second) or -1 in (first, second):
            return -1 if -1 in (first, second) else first * second
        gate = self.variable()
        self.clauses += [[-gate, first], [-gate, second], [gate, -first, -second]]
        return gate

    def at_least(self, flags, most):
        """A sequential counter: item n says that n or more flags are set."""
        levels = [1] + [-1] * most
        for flag in flags:
            steps = (self.both(levels[n], flag) for n in range(most))
            levels = [1] + [-self.both(-levels[n + 1], -step) for n, step in enumerate(steps)]
        return levels

    def exactly(self, flags, number):
        levels = self.at_least(flags, number + 1)
        return self.both(levels[number], -levels[number + 1])


def with_ganak(pegs, symbols, lies, clues):
    formula = Formula()
    holds = [{symbol: formula.variable() for symbol in symbols} for _ in range(pegs)]
    for peg in holds:
        formula.clauses.append(list(peg.values()))
        formula.clauses += [[-one, -other] for one, other in combinations(peg.values(), 2)]
    over = {}
    for symbol in symbols:
        most = max(guess.count(symbol) for guess, _ in clues)
        over[symbol] = formula.at_least([peg[symbol] for peg in holds], most)[1:]
    false_rows = []
    for guess, (black, white) in clues:
        blacks = [peg[symbol] for peg, symbol in zip(holds, guess, strict=True)]
        paired = [flag for symbol, n in Counter(guess).items() for flag in over[symbol][:n]]
        agrees = formula.exactly(blacks, black), formula.exactly(paired, black + white)
        false_rows.append(-formula.both(*agrees))
    formula.clauses.append([formula.exactly(false_rows, lies)])
    ganak = Ganak()
    ganak.new_vars(formula.size)
    ganak.add_clauses(formula.clauses)
    return ganak.count()


if __name__ == "__main__":
    solver, *problem = json.load(sys.stdin)
    start = time.perf_counter()
    count = {"CP-SAT": with_cp_sat, "Ganak": with_ganak}[solver](*problem)
    print(count, time.perf_counter() - start)
