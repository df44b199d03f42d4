"""The `masterbrain` command: one small module for each subcommand."""
