"""Refutes most guesses for the least total by `multisets`, before a part is hashed or searched."""

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.lanes import MOST_IN_A_BYTE, ones_in
from masterbrain._strategy.kernels.multisets import answer_to, bound_parts
from masterbrain._strategy.kernels.state import PEG_BITS, Stack, Tables

_FEW = 8  # among so few secrets, some multiset nearly always tells all apart
_WORK_OF_A_SECRET = 20  # in scorings


@inlined
def screen(tables: Tables, stack: Stack, top: int, guess: int) -> int:
    """A lower bound on the guess's cost. Unless that refutes it, `stack.floors` has each part's."""
    frame, sizes, floors = stack.frames[top], stack.sizes, stack.floors
    cost: int = stack.starts[top, -1]
    packed = tables.packed[guess]
    for said in tables.board.answers:
        sizes[said] = 0
    for secret in stack.secrets[top, :cost]:
        said = answer_to(tables, packed, tables.packed[secret])
        stack.members[said, sizes[said]] = tables.packed[secret]
        sizes[said] += 1
    stack.work[0] += cost * _WORK_OF_A_SECRET
    for said in tables.answers:
        floors[said] = 3 * sizes[said] - min(sizes[said] + (sizes[said] > 0), frame.branching + 2)
        cost += floors[said]
    while cost < frame.bound:
        said = _likeliest(tables, stack, frame.branching)
        if said < 0:
            break
        size, sizes[said] = sizes[said], 0
        allowed = 3 * size - floors[said]
        saved = _most_saved(tables, stack, said, size, allowed - (frame.bound - cost))
        rise = max(allowed - saved, 0)
        cost, floors[said] = cost + rise, floors[said] + rise
    return cost


@inlined
def _likeliest(tables: Tables, stack: Stack, branching: int) -> int:
    """The answer whose part should rise most for its size, or -1 if no part can rise."""
    best, nearest = -1, MOST_IN_A_BYTE
    for said in tables.answers:
        size = stack.sizes[said]
        distance = 3 * (branching - size) if size < branching else size - branching
        if size > 2 and size <= MOST_IN_A_BYTE and distance < nearest:
            best, nearest = said, distance
    return best


@inlined
def _most_saved(tables: Tables, stack: Stack, said: int, size: int, enough: int) -> int:
    """No guess saves more in this part. It need not be tight below `enough`."""
    secrets = stack.members[said, :size]
    saved = size if size <= _FEW else bound_parts(tables, stack, secrets)
    saved = max(saved * (not tables.consistent), enough)
    for guess in secrets:
        if size <= _FEW or stack.most_parts[guess >> PEG_BITS] + 2 > saved:
            seen = 0
            for secret in secrets:
                seen |= 1 << answer_to(tables, guess, secret)
            saved = max(saved, ones_in(seen) + 1)
            if saved > size:
                break
    return saved
