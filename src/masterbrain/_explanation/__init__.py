"""Why the verdict is right, in steps that can be checked with a pencil."""
