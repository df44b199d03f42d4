"""How a count is explained."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from masterbrain.combinatorics._numbers import decimal

_TERMS_SHOWN = 12
_DIGITS_SHOWN = 200


class Working(NamedTuple):
    """`steps` are equal expressions, from the formula to the last before the result."""

    idea: str
    steps: list[str]
    remarks: list[str]

    def text(self, result: int) -> str:
        from textwrap import fill

        equation = "\n  = ".join(dict.fromkeys([*self.steps, shown(result)]))
        return "\n\n".join([fill(self.idea, 88), f"    {equation}", *self.remarks])


def shown(number: int) -> str:
    digits = decimal(number)
    if len(digits) <= _DIGITS_SHOWN:
        return digits
    return f"{digits[:20]}...{digits[-10:]} ({len(digits):,} digits)"


def joined(terms: Iterable[object], link: str = " * ") -> str:
    """The first few terms, and dots if there are more."""
    first = [str(term) for term in islice(terms, _TERMS_SHOWN + 1)]
    return link.join([*first[:-1], "..."] if len(first) > _TERMS_SHOWN else first) or "1"


def are_small(*numbers: int) -> bool:
    """Whether the numbers between formula and result would help rather than swamp."""
    return max(numbers, default=0) <= 40
