"""A condition of the general language on a secret, tested on whole arrays of codes."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.arrays import Codes
from masterbrain._core.rules import Rules, setup_of
from masterbrain.combinatorics import _residual as r
from masterbrain.combinatorics._members import OfRows

LARGEST_PLAIN = 2**62  # past this, NumPy's and CP-SAT's integers overflow


def _divide(x: Any, y: Any) -> Any:
    return x // (y + (y == 0)) * (y != 0)


def _among(x: Any, values: Any) -> Any:
    distinct, back = np.unique(x, return_inverse=True)
    return np.array([int(each) in values for each in distinct], bool)[back]


_ON_ARRAYS: dict[object, Any] = {
    r.add: lambda x, y: x + y,
    r.multiply: lambda x, y: x * y,
    r.power: lambda x, exponent: x**exponent,
    r.divide: _divide,
    r.remainder: lambda x, y: x - y * _divide(x, y),
    r.is_zero: lambda x: x == 0,
    r.is_natural: lambda x: x >= 0,
    r.among: _among,
}


class Where(NamedTuple):
    """The `text` as an `expression`, in which each symbol stands for one of the `values`."""

    text: str
    expression: r.Expression
    values: tuple[int, ...]

    @property
    def places(self) -> set[int]:
        """Those that it depends on, from 0."""
        nodes = r.nodes_of(self.expression)
        if r.BY_NOVELTY in r.tells(self.expression):
            return set(range(max(node.latest for node in nodes)))
        return {node.soonest - 1 for node in nodes if node.op is r.value_at}

    @property
    def is_huge(self) -> bool:
        return any(max(-x.low, x.high) > LARGEST_PLAIN for x in r.nodes_of(self.expression))

    @property
    def is_searchable(self) -> bool:
        """Whether CP-SAT can take it: divisors are fixed and above 0, and lookups are short."""
        nodes = r.nodes_of(self.expression)
        divisors = (x.args[1] for x in nodes if x.op in (r.divide, r.remainder))
        spans = (x.args[0].high - x.args[0].low for x in nodes if x.op is r.among)
        is_plain = all(type(each) is int and each > 0 for each in divisors)
        return is_plain and max(spans, default=0) < 100_000 and not self.is_huge

    def holds(self, codes: Codes) -> NDArray[np.bool_]:
        kind = object if self.is_huge else np.int64
        values, found = np.array(self.values, kind), dict[Any, Any]()
        for node in r.nodes_of(self.expression):
            if node.op is r.value_at:
                result = values[codes[:, node.soonest - 1]]
            elif node.op is r.novelty_at:
                result = (codes[:, : node.soonest - 1] != codes[:, [node.soonest - 1]]).all(1)
            else:
                result = _ON_ARRAYS[node.op](
                    *(found[x] if type(x) is r.Node else x for x in node.args)
                )
            found[node] = result.astype(kind)
        return np.broadcast_to(found.get(self.expression, self.expression), len(codes)).astype(bool)


@lru_cache(maxsize=64)
def where_for(text: str, rules: Rules) -> Where:
    setup = replace(setup_of(rules), conditions=(text,))
    return Where(text, OfRows(setup, rules.pegs).condition(), tuple(setup.values))
