"""The answer to a guess."""

from functools import cache
from typing import NamedTuple


class Feedback(NamedTuple):
    """`black` pegs are in the right place; `white` pegs belong somewhere else."""

    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black}b {self.white}w"


class BlackOnly(Feedback):
    """An answer under rules that keep quiet about whites. Its `white` is always 0."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"{self.black}b"


@cache
def well_formed(pegs: int, whites: bool) -> tuple[Feedback, ...]:
    """Every answer that a maker may give, true or not, in order."""
    if not whites:
        return tuple(BlackOnly(black, 0) for black in range(pegs + 1))
    return tuple(
        Feedback(black, white)
        for black in range(pegs + 1)
        for white in range(pegs + 1 - black)
        if (black, white) != (pegs - 1, 1)
    )
