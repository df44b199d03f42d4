"""Counts secrets without listing them. `docs/large-boards.md` walks through the method."""
