"""Games, reviews and puzzles, with no input or output of their own."""
