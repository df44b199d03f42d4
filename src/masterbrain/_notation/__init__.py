"""Text in, clues out."""
