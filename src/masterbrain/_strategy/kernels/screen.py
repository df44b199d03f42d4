"""Refutes most guesses for the least total by `multisets`, before a part is hashed or searched."""

from masterbrain._core.kernel import inlined, subroutine
from masterbrain._strategy.kernels.costs import answers_to_block
from masterbrain._strategy.kernels.lanes import (
    MOST_IN_A_BYTE,
    WIDTH,
    load,
    lowest_one,
    ones_in,
    splat,
    store,
    where_equal,
)
from masterbrain._strategy.kernels.layout import Ints, lay_out
from masterbrain._strategy.kernels.multisets import answer_to, bound_parts
from masterbrain._strategy.kernels.state import PEG_BITS, Stack, Tables

_FEW = 8  # among so few secrets, some multiset nearly always tells all apart
_WORK_OF_A_SECRET = 20  # in scorings


@subroutine
def screen(tables: Tables, stack: Stack, top: int, guess: int) -> int:
    """A lower bound on the guess's cost. Unless that refutes it, `stack.floors` has each part's."""
    frame, sizes, floors = stack.frames[top], stack.sizes, stack.floors
    cost: int = stack.starts[top, -1]
    _size_parts(tables, stack, top, guess)
    for said in tables.answers:
        floors[said] = 3 * sizes[said] - min(sizes[said] + (sizes[said] > 0), frame.branching + 2)
        cost += floors[said]
    while cost < frame.bound:
        said = _likeliest(tables, stack, frame.branching)
        if said < 0:
            break
        _list_part(tables, stack, top, said)
        secrets, allowed = stack.members[: sizes[said]], 3 * sizes[said] - floors[said]
        enough, sizes[said] = allowed - (frame.bound - cost), 0
        rise = max(allowed - _most_saved(tables, stack, secrets, enough), 0)
        cost, floors[said] = cost + rise, floors[said] + rise
    return cost


@inlined
def _size_parts(tables: Tables, stack: Stack, top: int, guess: int) -> None:
    """Fill `stack.said` and `stack.sizes`. Here it is the secrets that lie across the lanes."""
    frame, size = stack.frames[top], stack.starts[top, -1]
    blocks = (size + WIDTH - 1) // WIDTH
    if not frame.is_laid_out:
        frame.is_laid_out = True
        lay_out(tables.board, stack.secrets[top, :size], stack.laid_out)
    for block in range(blocks):
        store(stack.said, block, answers_to_block(tables.board, stack.laid_out[block], guess))
    store(stack.said[size:], 0, splat(MOST_IN_A_BYTE))
    for said in tables.answers:
        count = 0
        for block in range(blocks):
            low, high = where_equal(load(stack.said, block), splat(said))
            count += ones_in(low) + ones_in(high)
        stack.sizes[said] = count
    stack.work[0] += size * _WORK_OF_A_SECRET


@inlined
def _list_part(tables: Tables, stack: Stack, top: int, said: int) -> None:
    """Fill `stack.members` with the secrets that give this answer."""
    secrets, size = stack.secrets[top], 0
    for block in range((stack.starts[top, -1] + WIDTH - 1) // WIDTH):
        first = block * WIDTH
        for lanes in where_equal(load(stack.said, block), splat(said)):
            while lanes:
                lane = lowest_one(lanes)
                stack.members[size] = tables.packed[secrets[first + lane]]
                size, lanes = size + 1, lanes ^ 1 << lane
            first += WIDTH // 2


@inlined
def _likeliest(tables: Tables, stack: Stack, branching: int) -> int:
    """The answer whose part should rise most for its size, or -1 if none can rise."""
    best, nearest = -1, MOST_IN_A_BYTE
    for said in tables.answers:
        size = stack.sizes[said]
        distance = 3 * (branching - size) if size < branching else size - branching
        if 2 < size <= MOST_IN_A_BYTE and distance < nearest:
            best, nearest = said, distance
    return best


@inlined
def _most_saved(tables: Tables, stack: Stack, secrets: Ints, enough: int) -> int:
    """No guess saves more in this part. It need not be tight below `enough`."""
    size = len(secrets)
    is_quick = size <= _FEW or enough >= size
    saved = size if is_quick else bound_parts(tables, stack, secrets)
    saved = max(saved * (not tables.consistent), enough)
    for guess in secrets:
        if is_quick or stack.most_parts[guess >> PEG_BITS] + 2 > saved:
            seen = 0
            for secret in secrets:
                seen |= 1 << answer_to(tables, guess, secret)
            saved = max(saved, ones_in(seen) + 1)
            if saved > size:
                break
    return saved
