"""What a search needs if it tries only the first `width` guesses in each position."""

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.arena import Arena, Stack

_MIXER = 0x5851F42D4C957F2D


@inlined
def cut_key(stack: Stack, top: int, map_count: int) -> int:
    """Which guesses make the cut depends on the width and on the symmetries that hold.

    With both in a position's key, the memo never gives a cut result to an exact search or to
    another pass, and a cost does not depend on what the thread solved before.
    """
    key = stack.frames[top].width * _MIXER
    for line in range(map_count):
        for place in range(stack.maps.shape[2]):
            key = (key + (key >> 29) + stack.maps[top + 1, line, place] + 1) * _MIXER
    return key


@inlined
def is_new_shape(arena: Arena, stack: Stack, top: int) -> bool:
    """Count the guess in hand as tried, unless an earlier one gave each answer the same volume.

    Such twins mostly differ in symbols that the position cannot tell apart, and would use up the
    width. A width that covers every code skips none.
    """
    frame, shape = stack.frames[top], 0
    if frame.width >= len(arena.truths):
        return True
    for said in arena.answers:
        part = stack.parts[top][said]
        shape = (shape + (shape >> 29) + part.size + int(part.volume % 2.0**52)) * _MIXER
    for earlier in range(frame.tried):
        if stack.shapes[top, earlier] == shape:
            return False
    stack.shapes[top, frame.tried] = shape
    frame.tried += 1
    return True
