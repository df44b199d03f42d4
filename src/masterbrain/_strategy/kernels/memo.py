"""What is known about positions met before. Of each pair of slots, the first keeps the larger."""

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.arena import Frame, Memo
from masterbrain._strategy.kernels.records import Records


@inlined
def recall(memo: Records[Memo], key0: int, key1: int) -> int:
    """The slot that holds this position, or -1."""
    pair = key0 & (len(memo) - 2)
    for slot in range(pair, pair + 2):
        if memo[slot].key0 == key0 and memo[slot].key1 == key1:
            return slot
    return -1


@inlined
def remember(memo: Records[Memo], frame: Frame, size: int) -> None:
    slot = recall(memo, frame.key0, frame.key1)
    if slot < 0:
        slot = frame.key0 & (len(memo) - 2)
        slot += memo[slot].size > size
    entry = memo[slot]
    entry.key0, entry.key1 = frame.key0, frame.key1
    entry.cost, entry.guess, entry.size = frame.result, frame.best, size
