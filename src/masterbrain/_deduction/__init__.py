"""Which secrets fit a set of clues."""
