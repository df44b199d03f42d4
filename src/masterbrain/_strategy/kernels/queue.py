"""The guesses still to try in a position, the most promising first.

The queue is a heap of numbers that hold a lower bound, a tie-break and a guess. Most guesses are
never reached, so small positions keep theirs as one byte each, a *grade*, and queue one grade at
a time.
"""

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.arena import NEVER, Arena, Stack
from masterbrain._strategy.kernels.lanes import WIDTH, if_less, least, load, splat

GUESS_BITS, TIE_BITS = 16, 23
RULED_OUT = 255  # as a grade; any other is how far the guess's lower bound is above `ideal`


@inlined
def push(stack: Stack, top: int, guess: int, bound: int, tie: int) -> None:
    frame, heap = stack.frames[top], stack.queues[top]
    entry, place = (bound << TIE_BITS | tie) << GUESS_BITS | guess, frame.queued
    while place and entry < heap[(place - 1) // 2]:
        heap[place], place = heap[(place - 1) // 2], (place - 1) // 2
    heap[place] = entry
    frame.queued += 1


@inlined
def pop(stack: Stack, top: int) -> int:
    frame, heap = stack.frames[top], stack.queues[top]
    frame.queued -= 1
    guess: int = heap[0] & (1 << GUESS_BITS) - 1
    entry, place = heap[frame.queued], 0
    while 2 * place + 1 < frame.queued:
        child = 2 * place + 1
        child += child + 1 < frame.queued and heap[child + 1] < heap[child]
        if entry <= heap[child]:
            break
        heap[place], place = heap[child], child
    heap[place] = entry
    return guess


@inlined
def next_bound(arena: Arena, stack: Stack, top: int) -> int:
    """The lower bound of the next guess, which is then in the queue if it can beat the bound."""
    frame, grades = stack.frames[top], stack.grades[top]
    bound: int = stack.queues[top, 0] >> TIE_BITS + GUESS_BITS if frame.queued else NEVER
    if frame.queued or not frame.is_graded:
        return bound
    lowest = splat(RULED_OUT)
    for block in range(len(grades) // WIDTH):
        lowest = if_less(load(grades, block), lowest, load(grades, block), lowest)
    grade = least(lowest)
    bound = NEVER if grade == RULED_OUT else frame.ideal + grade
    for block in range(len(grades) // WIDTH if bound < frame.bound else 0):
        if least(load(grades, block)) == grade:
            for guess in range(block * WIDTH, (block + 1) * WIDTH):
                if grades[guess] == grade:
                    grades[guess] = RULED_OUT
                    push(stack, top, guess, bound, stack.ties[top, guess])
    return bound
