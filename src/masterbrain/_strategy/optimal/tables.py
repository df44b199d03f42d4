"""Precomputes the `Tables` of a search, within the memory allowed."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.partition import answers_between
from masterbrain._core.space import guesses_of
from masterbrain._core.watch import Watch
from masterbrain._errors import LimitError
from masterbrain._messages.findings import Fix
from masterbrain._messages.message import Message
from masterbrain._strategy.kernels.lanes import WIDTH, empty_lines
from masterbrain._strategy.kernels.layout import Board, Ints, board_of, laid_out
from masterbrain._strategy.kernels.records import Records, dtype_of
from masterbrain._strategy.kernels.state import Singles, Tables, Transposition, fill_rows
from masterbrain._strategy.optimal.goal import Goal
from masterbrain._strategy.optimal.multisets import multisets_for
from masterbrain._strategy.optimal.volumes import volumes_of

_ROWS_AT_ONCE = 1024


def tables_for(goal: Goal, most_bytes: int, watch: Watch) -> Tables:
    """The answers must fit in `most_bytes`. The bits only save time, and may be left out.

    What is left over is for the transposition table.
    """
    board, codes = board_of(goal.rules), guesses_of(goal.rules).size
    guesses = laid_out(board, np.arange(codes))
    # Rows that are a power of two apart would all fight for the same few lines of the CPU's cache.
    blocks = len(guesses.planes) + (len(guesses.planes) % 16 == 0)
    table_bytes = codes * blocks * WIDTH
    if table_bytes > most_bytes:
        cause = Message("tables-too-large", megabytes=table_bytes // 10**6 + 1)
        raise LimitError(cause, fixes=[Fix({"memory": None}, Message("allow-more-memory"))])
    answers = _commonest_first(goal, board)
    planes = -(-len(answers) // 8)
    has_bits = not goal.is_total and (1 + planes) * table_bytes < 0.8 * most_bytes
    truths = empty_lines(codes, blocks).reshape(codes, -1)
    bits = empty_lines(codes * has_bits, planes, blocks).reshape(-1, planes, blocks * WIDTH)
    for first in range(0, codes, _ROWS_AT_ONCE):
        watch.check()
        fill_rows(board, guesses, answers, first, min(first + _ROWS_AT_ONCE, codes), truths, bits)
    pegs = board.features[:, : board.pegs].astype(np.int64)
    return Tables(
        board=board,
        truths=truths,
        bits=bits,
        answers=answers,
        symbols=np.bitwise_or.reduce(1 << pegs, 1),
        **multisets_for(goal, board, truths)._asdict(),
        ranks=_ranks(pegs, len(goal.rules.symbols)),
        transpositions=transpositions_for(board, most_bytes - truths.nbytes - bits.nbytes),
        zobrist=np.random.default_rng(0).integers(-(2**63), 2**63, (board.lies + 1, codes, 2)),
        **volumes_of(goal.rules)._asdict(),
        estimates=_estimates(codes),
        is_total=goal.is_total,
        is_limited=not goal.is_total or goal.rules.max_guesses is not None,
        consistent=goal.consistent,
    )


def transpositions_for(board: Board, most_bytes: int) -> Records[Transposition]:
    """An empty table whose length is a power of two, and no more than the board can use."""
    useful = max(len(board.features) ** 2 * (1 + 15 * board.lies) // 8, 1 << 18)
    affordable = most_bytes // dtype_of(Transposition).itemsize
    entries = 1 << max(min(affordable, useful), 4).bit_length() - 1
    lines = empty_lines(entries * dtype_of(Transposition).itemsize // WIDTH)
    return cast(Records[Transposition], lines.reshape(-1).view(dtype_of(Transposition)))


def _commonest_first(goal: Goal, board: Board) -> Ints:
    """The answers that leave a position, by how often they occur in a sample of the pairs."""
    codes = guesses_of(goal.rules).codes()
    guesses, secrets = codes[:: len(codes) // 50 + 1, None], codes[None, :: len(codes) // 500 + 1]
    counts = np.bincount(answers_between(guesses, secrets, goal.rules).ravel(), None, 256)
    answers = board.answers[: len(board.answers) - board.ends_on_hit]
    return answers[np.argsort(-counts[: len(answers)], kind="stable")]


def _ranks(pegs: Ints, symbols: int) -> NDArray[np.int32]:
    ranks = np.zeros(symbols ** pegs.shape[1], np.int32)
    ranks[pegs @ symbols ** np.arange(pegs.shape[1])] = np.arange(len(pegs))
    return ranks


def _estimates(codes: int) -> Singles:
    """The likely total by number of secrets: an entropy curve, roughly fitted to known totals."""
    sizes = np.arange(1, codes + 1)
    return np.append(0, sizes * (1 + 0.46 * np.log(sizes)) - 0.4).astype(np.float32)
