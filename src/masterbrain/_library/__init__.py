"""The Python front end to games, puzzles and reviews: text goes in, and text comes out."""
