"""The stated limits. Input past them is refused before any work starts."""

MAX_PEGS = 32
MAX_SYMBOLS = 36
MAX_SYMBOL_LENGTH = 24
MAX_ROWS = 1000
MAX_CLUE_BYTES = 1_000_000
