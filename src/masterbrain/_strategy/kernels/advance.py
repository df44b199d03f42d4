"""Plays one guess in every position of a frontier, and follows every answer."""

from masterbrain._core.kernel import kernel
from masterbrain._strategy.kernels.lanes import Bytes
from masterbrain._strategy.kernels.layout import Board, Frontier, Ints


@kernel
def advance(
    board: Board,
    frontier: Frontier,
    chosen: Ints,
    truths: Bytes,
    following: Frontier,
    edges: Ints,
    finished: Bytes,
    depth: int,
) -> int:
    """Fill `following`, with the (parent, answer) of each new position in `edges`; count them.

    A secret whose game ends here has `depth` written to `finished`. Under the ending `name`, a
    position with one secret is over, and is kept only so that the tree can name that secret.
    """
    nodes = filled = following.starts[0] = 0
    for node in range(len(chosen)):
        start, end, guess = frontier.starts[node], frontier.starts[node + 1], chosen[node]
        if end - start == 1:
            finished[frontier.secrets[start]] = depth if board.ends_on_hit else depth - 1
            continue
        for i in range(start, end):
            secret, truths[i] = frontier.secrets[i], 0
            for peg in range(board.pegs):
                symbol = board.traits[secret, peg]
                truths[i] += board.pegs * (board.traits[guess, peg] == symbol)
                truths[i] += min(
                    board.traits[guess, board.pegs + symbol], board.copies[secret, peg]
                )
            if board.ends_on_hit and secret == guess:
                finished[secret] = depth
        for answer in range(len(board.answers) - board.ends_on_hit):
            for i in range(start, end):
                lies = frontier.lies[i] + (truths[i] != board.answers[answer])
                if lies <= board.lies and not (board.ends_on_hit and frontier.secrets[i] == guess):
                    following.secrets[filled], following.lies[filled] = frontier.secrets[i], lies
                    filled += 1
            if filled > following.starts[nodes]:
                edges[nodes, 0], edges[nodes, 1] = node, answer
                nodes += 1
                following.starts[nodes] = filled
    return nodes
