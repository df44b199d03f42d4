"""How many of a position's secrets give each answer to each guess of a block."""

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.lanes import (
    MOST_IN_A_BYTE,
    WIDTH,
    count_equal,
    load,
    prefetch,
    splat,
    store,
)
from masterbrain._strategy.kernels.state import Stack, Tables


@inlined
def tally_four(
    tables: Tables, stack: Stack, top: int, block: int, start: int, end: int, first: int
) -> None:
    """Fill `stack.tallies` for four answers from `first` on. Past the last answer, none counts."""
    answers, blocks = tables.answers, tables.truths.shape[1] // WIDTH
    for line in (0, 2):  # two sums at a time are what the registers of most processors hold
        is_a = splat(answers[first + line] if first + line < len(answers) else MOST_IN_A_BYTE)
        is_b = splat(
            answers[first + line + 1] if first + line + 1 < len(answers) else MOST_IN_A_BYTE
        )
        a = b = splat(0)
        for secret in stack.secrets[top, start:end]:
            if first + line == 0:  # among so many rows, the processor cannot guess what is next
                prefetch(tables.truths, secret * blocks + block + 1)
            answer = load(tables.truths, secret * blocks + block)
            a, b = count_equal(a, answer, is_a), count_equal(b, answer, is_b)
        store(stack.tallies, line, a)
        store(stack.tallies, line + 1, b)
