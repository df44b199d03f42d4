"""The vocabulary of the game: rules, codes, feedback, clues and scoring."""
