"""Choosing guesses: one at a time, or a whole tree of them."""
