"""The search for the least total or the least worst case.

`prover` (or `widening`) runs a `root_split`, which hands subtrees to an `executor` and keeps their
costs in a `checkpoint`. A `searcher` solves each subtree with `kernels.search`.

The first guess, its answer and the second guess name independent subtrees. Each is searched depth
first by branch and bound. To refute a guess, its parts' bounds must together rise by its slack:
each is probed with a null window, then asked for a share by its size, the smallest first, as a
small rise is far cheaper than an exact cost.

A total is bounded by the sizes of the parts, and by the most parts that each of the `multisets` can
make. Its search starts with the parts of the `incumbent`. A worst case is tried for one depth after
another, and bounded by Berlekamp's volume and the Singleton bound. Only the lowest guess of each
symmetry class is tried, and all threads share a transposition table, in which a position is also
looked up with its pegs and symbols sorted.
"""
