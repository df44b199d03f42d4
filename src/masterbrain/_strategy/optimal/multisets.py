"""Precomputes what `kernels.screen` knows of each multiset of symbols."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from masterbrain._strategy.kernels.lanes import WIDTH, Bytes, empty_lines
from masterbrain._strategy.kernels.layout import Board, Ints
from masterbrain._strategy.kernels.state import PEG_BITS
from masterbrain._strategy.optimal.goal import Goal

_ANSWERS_IN_A_MASK = 64


class Multisets(NamedTuple):
    packed: Ints  # each code, with a field for each peg and then its multiset
    low_bits: int  # all but the top bit of each peg's field: adding them carries unless it is 0
    high_bits: int  # the top bit of each peg's field, which takes that carry
    by_multiset: NDArray[np.int32]  # the codes
    firsts: Ints  # where each multiset starts among those, and then the end
    totals: Bytes  # for each pair of multisets, the symbols that they share; padded to whole blocks
    splits: Bytes  # by total and multiset: the most answers but a hit that a guess gets with it


def multisets_for(goal: Goal, board: Board, truths: Bytes) -> Multisets:
    """They are empty unless the screen applies: to the total of games that end on a hit."""
    if not (goal.is_total and board.ends_on_hit and board.answers[-1] < _ANSWERS_IN_A_MASK):
        none, lines = np.empty(0, np.int64), np.empty((0, 0), np.uint8)
        return Multisets(none, 0, 0, none.astype(np.int32), none, lines, lines)
    counts, examples, multisets = np.unique(
        board.features[:, board.pegs :], axis=0, return_index=True, return_inverse=True
    )
    multisets, kinds = multisets.ravel(), len(counts)
    totals = empty_lines(kinds, -(-kinds // WIDTH)).reshape(kinds, -1)
    splits = np.zeros((board.pegs // 2 * 2 + 2, totals.shape[1]), np.uint8)  # read two at a time
    for held in counts.T:
        totals[:, :kinds] += np.minimum.outer(held, held) * goal.rules.whites
    for kind, guess in enumerate(examples):
        occurs = np.zeros((len(splits), _ANSWERS_IN_A_MASK), np.bool_)
        occurs[totals[kind, multisets], truths[guess, : len(multisets)]] = True
        splits[:, kind] = occurs[:, : board.answers[-1]].sum(1)
    codes, firsts = multisets.argsort(kind="stable"), np.append(0, np.bincount(multisets).cumsum())
    width = (counts.shape[1] - 1).bit_length()
    fields = 1 << (width + 1) * np.arange(board.pegs)
    packed = board.features[:, : board.pegs] @ fields | multisets << PEG_BITS
    ones = int(fields.sum())
    return Multisets(
        packed=packed,
        low_bits=(ones << width) - ones,
        high_bits=ones << width,
        by_multiset=codes.astype(np.int32),
        firsts=firsts,
        totals=totals,
        splits=splits,
    )
