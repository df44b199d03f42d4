"""Compiled loops for whole strategies. Importing any of these modules imports Numba."""
