"""The arrays that the kernels read. Here a code is its rank among all codes."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from masterbrain._core.kernel import inlined
from masterbrain._core.rules import Rules, scoring_of
from masterbrain._core.space import guesses_of
from masterbrain._strategy.kernels.lanes import WIDTH, Bytes, empty_lines
from masterbrain._strategy.kernels.references import by_reference
from masterbrain._strategy.support import require_kernels

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]


@by_reference
class Board(NamedTuple):
    pegs: int
    lies: int
    repeats: bool
    ends_on_hit: bool
    features: Bytes  # for each code, its pegs and then how many it has of each symbol
    copies: Bytes  # for each peg, its symbol's count in the code if it is the first such peg, or 0
    answers: Ints  # each well-formed answer as blacks * pegs + total, which fits a byte


@by_reference
class Guesses(NamedTuple):
    codes: Ints
    planes: Bytes  # for each block and trait, one line with a guess in each lane
    common: Ints  # for each block, a bit for each symbol that all its guesses hold


def board_of(rules: Rules) -> Board:
    """The rules as arrays. Refuses rules with conditions, which the kernels' symmetry ignores."""
    require_kernels(rules)
    pegs, scoring = guesses_of(rules).codes().T, scoring_of(rules)
    held = [(pegs == symbol).sum(0, dtype=np.uint8) for symbol in range(len(rules.symbols))]
    copies = [
        (pegs == peg).sum(0, dtype=np.uint8) * ((pegs[:place] != peg).all(0) & scoring.has_whites)
        for place, peg in enumerate(pegs)
    ]
    answers = [said.black * rules.pegs + sum(said) * scoring.has_whites for said in scoring.answers]
    return Board(
        pegs=rules.pegs,
        lies=rules.lies[1],
        repeats=rules.repeats,
        ends_on_hit=rules.ending == "hit",
        features=np.stack([*pegs, *held], 1),
        copies=np.stack(copies, 1),
        answers=np.array(answers, np.int64),
    )


def laid_out(board: Board, codes: Ints) -> Guesses:
    """The last block is filled up with the last code."""
    blocks, pegs = -(-len(codes) // WIDTH), board.pegs
    features = board.features[codes.take(np.arange(blocks * WIDTH), mode="clip")]
    planes = empty_lines(blocks, features.shape[1])
    planes[:] = features.reshape(blocks, WIDTH, -1).transpose(0, 2, 1)
    common = planes[:, pegs:].all(2) @ (1 << np.arange(features.shape[1] - pegs))
    return Guesses(codes=codes, planes=planes, common=common)


@inlined
def lay_out(board: Board, codes: NDArray[np.int32], planes: Bytes) -> None:
    """As `laid_out`, in a kernel. The lanes past the last code are left as they were."""
    for place in range(len(codes)):
        features, block = board.features[codes[place]], planes[place // WIDTH]
        for feature in range(len(features)):
            block[feature, place % WIDTH] = features[feature]
