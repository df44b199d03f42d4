"""The answer to a guess."""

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

    def __repr__(self) -> str:
        return repr(Feedback(*self))

    def __str__(self) -> str:
        return f"{self.black}b"
