"""The exact search for the least total or the least worst case."""
