"""From one level of a tree to the next."""

from itertools import pairwise

import numpy as np

from masterbrain._errors import LimitError
from masterbrain._strategy.kernels.advance import advance
from masterbrain._strategy.kernels.lanes import Bytes
from masterbrain._strategy.kernels.layout import Board, Frontier, Ints

MAX_SECRETS_ON_A_LEVEL = 30_000_000


def advanced(
    board: Board, frontier: Frontier, chosen: Ints, finished: Bytes, depth: int
) -> tuple[Frontier, Ints]:
    """The next frontier, and the (parent, answer) of each of its positions."""
    held = len(frontier.secrets)
    room = held + int((frontier.lies < board.lies).sum()) * (len(board.answers) - 1)
    if room > MAX_SECRETS_ON_A_LEVEL:
        raise LimitError("the tree of all games is too large; use fewer lies or a smaller board")
    most = min(room, len(chosen) * len(board.answers)) + 1
    starts, edges = np.empty(most + 1, np.int64), np.empty((most, 2), np.int64)
    following = Frontier(starts, np.empty(room, np.int32), np.empty(room, np.uint8))
    scratch = np.empty(held, np.uint8), np.empty(256, np.int64)
    nodes = advance(board, frontier, chosen, *scratch, following, edges, finished, depth)
    used = starts[nodes]
    return Frontier(starts[: nodes + 1], following.secrets[:used], following.lies[:used]), edges[
        :nodes
    ]


def merged(frontier: Frontier) -> tuple[Ints, Ints]:
    """Different lies often lead to the same position: the first of each, and which each equals."""
    packed = (frontier.secrets * 16 + frontier.lies).tobytes()
    numbers: dict[bytes, int] = {}
    targets = np.array(
        [
            numbers.setdefault(packed[start:end], len(numbers))
            for start, end in pairwise((frontier.starts * 4).tolist())
        ],
        np.int64,
    )
    return np.unique(targets, return_index=True)[1], targets


def only(frontier: Frontier, kept: Ints) -> Frontier:
    sizes = np.diff(frontier.starts)
    is_kept = np.zeros(len(sizes), np.bool_)
    is_kept[kept] = True
    mask = is_kept.repeat(sizes)
    return Frontier(np.append(0, sizes[kept].cumsum()), frontier.secrets[mask], frontier.lies[mask])
