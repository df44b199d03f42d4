"""Numba kernels: `choose` and `advance` for the builder, and `search` for the optimal search.

`search` tries guesses in the order of a `queue`, which `bounds` fills with the help of `sieve` and
`tallies`, and goes through each guess's `parts`. It skips guesses by `orbits`, and positions by
`transpositions` and their `normal_form`. For the least total, bounds on `multisets` keep most
guesses waiting in `buckets`, and let a `screen` refute most of the rest.

They score a *block* of 128 guesses at once, one in each *lane* of a vector, with their own copy of
the standard scoring. Importing any of these modules but `frontier` imports Numba.
"""
