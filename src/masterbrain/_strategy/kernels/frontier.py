"""The positions on one level of a tree. Kernels read them, but they need no Numba."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Frontier(NamedTuple):
    """Some positions: the secrets that each still allows, in order, and the lies they have used."""

    starts: NDArray[np.int64]
    secrets: NDArray[np.int32]
    lies: NDArray[np.uint8]
