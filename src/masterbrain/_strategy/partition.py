"""How each of many guesses splits some secrets, in NumPy, so that a hint needs no compiling."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes
from masterbrain._core.rules import Rules

_SCORINGS_AT_ONCE = 1 << 17


def part_sizes(guesses: Codes, secrets: Codes, rules: Rules) -> NDArray[np.intp]:
    """A line for each guess, with how many of the secrets truly give each well-formed answer."""
    width = rules.pegs + 1
    cells = width * width
    columns = [said.black * width + sum(said) * rules.whites for said in rules._answers]
    sizes = np.zeros((len(guesses), len(columns)), np.intp)
    ours, theirs = _traits(guesses, rules), _traits(secrets, rules)
    step = max(1, _SCORINGS_AT_ONCE // max(len(secrets), cells))
    for start in range(0, len(guesses), step):
        block = ours[:, start : start + step]
        # NumPy is quick along the last axis, so the longer of the two lists goes there.
        offsets: NDArray[Any] = np.arange(block.shape[1]) * cells
        if len(secrets) > block.shape[1]:
            answers = _answers(block[:, :, None], theirs[:, None], rules) + offsets[:, None]
        else:
            answers = _answers(block[:, None], theirs[:, :, None], rules) + offsets
        counts = np.bincount(answers.ravel(), minlength=len(offsets) * cells)
        sizes[start : start + step] = counts.reshape(-1, cells)[:, columns]
    return sizes


def _traits(codes: Codes, rules: Rules) -> Codes:
    """A line for each peg and then, if whites count, for how many there are of each symbol."""
    pegs, symbols = np.ascontiguousarray(codes.T), range(len(rules.symbols) * rules.whites)
    return np.vstack([pegs, *((pegs == symbol).sum(0, dtype=np.uint8) for symbol in symbols)])


def _answers(ours: Codes, theirs: Codes, rules: Rules) -> NDArray[np.uint16]:
    black = np.zeros(np.broadcast_shapes(ours.shape[1:], theirs.shape[1:]), np.uint8)
    total = black.copy()
    for peg in range(rules.pegs):
        black += (ours[peg] == theirs[peg]).view(np.uint8)
    for symbol in range(rules.pegs, len(ours)):
        # The smaller of the two, in operations that stay fast when one side is broadcast.
        is_fewer = (ours[symbol] < theirs[symbol]).view(np.uint8)
        total += theirs[symbol] + is_fewer * (ours[symbol] - theirs[symbol])
    return black * np.uint16(rules.pegs + 1) + total
