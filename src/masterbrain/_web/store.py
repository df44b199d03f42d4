"""The server's games: ordinary saved games in one folder, so the terminal can take them over."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import anyio
from fastapi import HTTPException

from masterbrain._core.files import read_file
from masterbrain._errors import InputError, MasterbrainError, quote
from masterbrain._game.saves import MAX_GAME_BYTES, outline

ID_PATTERN = "[0-9a-f]{16}"
_LISTED = 20


class Store:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                f"cannot keep games in {quote(folder, 200)}: {error.strerror}; choose another"
            ) from None
        self._folder = folder.resolve()
        self.locks = WeakValueDictionary[str, anyio.Lock]()

    def new_id(self) -> str:
        return secrets.token_hex(8)

    def path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def load(self, name: str) -> bytes:
        try:
            return read_file(self.path(name), MAX_GAME_BYTES)
        except InputError:
            raise HTTPException(404, "there is no such game") from None

    def latest(self) -> list[dict[str, Any]]:
        paths = [
            path for path in self._folder.glob("*.json") if re.fullmatch(ID_PATTERN, path.stem)
        ]
        summaries = []
        for path in sorted(paths, key=os.path.getmtime, reverse=True)[:_LISTED]:
            with suppress(MasterbrainError):  # a damaged game says so when it is opened
                game, moves = outline(self.load(path.stem))
                about = {"role": game.role, "description": str(game.rules), "moves": len(moves)}
                summaries.append(about | {"id": path.stem, "saved_at": os.path.getmtime(path)})
        return summaries
