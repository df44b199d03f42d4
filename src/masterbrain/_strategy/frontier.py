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
    most_secrets = held + int((frontier.lies < board.lies).sum()) * (len(board.answers) - 1)
    if most_secrets > MAX_SECRETS_ON_A_LEVEL:
        raise LimitError("the tree of all games is too large; use fewer lies or a smaller board")
    most_nodes = min(most_secrets, len(chosen) * len(board.answers)) + 1
    starts, edges = np.empty(most_nodes + 1, np.int64), np.empty((most_nodes, 2), np.int64)
    following = Frontier(
        starts=starts,
        secrets=np.empty(most_secrets, np.int32),
        lies=np.empty(most_secrets, np.uint8),
    )
    scratch = np.empty(held, np.uint8), np.empty(256, np.int64)
    nodes = advance(board, frontier, chosen, *scratch, following, edges, finished, depth)
    secrets, lies = following.secrets[: starts[nodes]], following.lies[: starts[nodes]]
    return Frontier(starts=starts[: nodes + 1], secrets=secrets, lies=lies), edges[:nodes]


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
    mask, starts = is_kept.repeat(sizes), np.append(0, sizes[kept].cumsum())
    return Frontier(starts=starts, secrets=frontier.secrets[mask], lies=frontier.lies[mask])
