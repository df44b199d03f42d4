"""The priority queue of the guesses still to try in a position, the least lower bound first.

It is a binary heap of numbers that pack a lower bound, a tie-break and a guess.
"""

from masterbrain._core.kernel import inlined
from masterbrain._strategy.kernels.state import NEVER, Stack

GUESS_BITS, TIE_BITS = 16, 23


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
def first_bound(stack: Stack, top: int) -> int:
    bound: int = stack.queues[top, 0] >> TIE_BITS + GUESS_BITS
    return bound if stack.frames[top].queued else NEVER
