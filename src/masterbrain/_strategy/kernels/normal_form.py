"""One hash for positions that differ only in the order of the pegs and the names of the symbols.

Pegs and symbols are sorted by traits that no such change affects, and the position is hashed as it
then looks. Whatever the order, that is a position of the same cost. So a tie that is broken badly
can lose a match in the transposition table, but never makes a false one.

A *cell* is a peg with a symbol.
"""

from masterbrain._core.kernel import inlined, subroutine
from masterbrain._strategy.kernels.layout import Ints
from masterbrain._strategy.kernels.state import Stack, Tables
from masterbrain._strategy.kernels.transpositions import mixed


@subroutine
def normal_key(tables: Tables, stack: Stack, top: int) -> tuple[int, int]:
    """The Zobrist hash of the position with its pegs and symbols sorted."""
    starts, (values, traits) = stack.starts[top], (stack.cells[0], stack.cells[1])
    for peg in range(tables.board.pegs):
        for symbol in range(traits.shape[1]):
            traits[peg, symbol] = 1
    _refine(tables, stack, top, traits, values)
    _refine(tables, stack, top, values, traits)
    _sort(traits, values, stack.names)
    key0 = key1 = 0
    for lies in range(len(starts) - 1):
        for secret in stack.secrets[top, starts[lies] : starts[lies + 1]]:
            image = tables.zobrist[lies, tables.ranks[_sum_of_cells(tables, values, secret)]]
            key0, key1 = key0 + image[0], key1 + image[1]
    return key0, key1


@inlined
def _sum_of_cells(tables: Tables, cells: Ints, secret: int) -> int:
    total = 0
    for peg in range(tables.board.pegs):
        total += cells[peg, tables.board.features[secret, peg]]
    return total


@inlined
def _refine(tables: Tables, stack: Stack, top: int, traits: Ints, finer: Ints) -> None:
    """Give each cell a trait from the secrets that hold it: their lies, and their cells' traits."""
    starts = stack.starts[top]
    for peg in range(tables.board.pegs):
        for symbol in range(traits.shape[1]):
            traits[peg, symbol], finer[peg, symbol] = mixed(traits[peg, symbol]), 0
    for lies in range(len(starts) - 1):
        for secret in stack.secrets[top, starts[lies] : starts[lies + 1]]:
            trait = mixed(_sum_of_cells(tables, traits, secret) + lies)
            for peg in range(tables.board.pegs):
                finer[peg, tables.board.features[secret, peg]] += trait


@inlined
def _sort(traits: Ints, values: Ints, scratch: Ints) -> None:
    """Set `values` to what each cell adds to a code, read as a number, once all are sorted."""
    pegs, symbols = traits.shape
    of_pegs, of_symbols = scratch[:pegs], scratch[pegs:]
    for place in range(len(scratch)):
        scratch[place] = 0
    for peg in range(pegs):
        for symbol in range(symbols):
            of_pegs[peg] += mixed(traits[peg, symbol])
    for peg in range(pegs):
        worth = 1
        for _ in range(_place_of(peg, of_pegs)):
            worth *= symbols
        for symbol in range(symbols):
            values[peg, symbol] = worth
            # With the pegs' new order in it, a tie among symbols is broken as theirs was.
            of_symbols[symbol] += traits[peg, symbol] * (2 * worth + 1)
    for symbol in range(symbols):
        name = _place_of(symbol, of_symbols)
        for peg in range(pegs):
            values[peg, symbol] *= name


@inlined
def _place_of(item: int, traits: Ints) -> int:
    """Its index after a stable sort."""
    place = 0
    for other in range(len(traits)):
        place += (traits[other] < traits[item]) | ((traits[other] == traits[item]) & (other < item))
    return place
