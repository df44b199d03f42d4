"""Numba's cache of machine code, made to survive damage: a bad file costs one compilation."""

import os
import pickle
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

_Cache: Any = FunctionCache


@cache
def digest_of(folder: Path) -> str:
    """A hash of a folder's sources, of those that set the options, and of Numba's settings."""
    files = [*sorted(folder.glob("*.py")), *sorted(Path(__file__).parent.glob("kernel*.py"))]
    settings = [
        (name, value)
        for name, value in sorted(os.environ.items())
        if name.startswith("NUMBA_") and "CACHE" not in name and "THREAD" not in name
    ]
    parts = [*map(Path.read_bytes, files), repr(settings).encode()]
    return sha256(b"\0".join(parts)).hexdigest()[:12]


class SealedCache(_Cache):  # type: ignore[misc]
    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file: Any = _SealedFiles(self._cache_file)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            # The public method first imports all that the compiler knows, which is slow.
            return self._load_overload(sig, target_context)
        except Exception:  # unpickling a damaged file can raise anything
            self._forget()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)
        except Exception:  # saving reads the index too
            self._forget()

    def _forget(self) -> None:
        with suppress(OSError):
            self.flush()


class _SealedFiles:
    """Keeps machine code with its key and a checksum, as running the wrong bytes is a crash."""

    def __init__(self, files: Any) -> None:
        self._save, self._load, self.flush = files.save, files.load, files.flush

    def save(self, key: Any, code: Any) -> None:
        content = dumps((key, code))  # type: ignore[no-untyped-call]
        self._save(key, (sha256(content).digest(), content))

    def load(self, key: Any) -> Any:
        checksum, content = self._load(key) or (None, b"")
        if sha256(content).digest() != checksum:
            return None
        saved_key, code = pickle.loads(content)
        return code if saved_key == key else None  # two processes may pick the same file name
