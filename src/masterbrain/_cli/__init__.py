"""The `masterbrain` command: one small module for each subcommand."""

STDIN = "<standard input>"
"""What commands are given in place of the file name `-`."""
