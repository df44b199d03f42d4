"""Tells one version of the search from another, which the version number does not."""

from hashlib import sha256
from pathlib import Path

_FOLDERS = ("_core", "_strategy", "combinatorics")


def search_digest() -> str:
    """Of all the sources that decide a subtree's cost. Line endings make no difference."""
    package, digest = Path(__file__).parents[2], sha256()
    files = (file for folder in _FOLDERS for file in (package / folder).rglob("*.py"))
    for name in sorted(file.relative_to(package).as_posix() for file in files):
        digest.update(f"{name}\0{(package / name).read_text('utf-8')}\0".encode())
    return digest.hexdigest()
