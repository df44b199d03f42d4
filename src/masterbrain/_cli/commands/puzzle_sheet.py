"""`masterbrain puzzle --sheet`."""

import os
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from cyclopts import Parameter

from masterbrain._cli import STDIN
from masterbrain._cli.options import Flag
from masterbrain._cli.terminal.output import note
from masterbrain._cli.terminal.progress import watching
from masterbrain._core.files import Destination, read_file
from masterbrain._errors import InputError
from masterbrain._messages.catalogue import is_complete, spoken
from masterbrain._messages.message import Message
from masterbrain._messages.quoting import printable, quote
from masterbrain._play.puzzles.puzzle import Order, Puzzle

if TYPE_CHECKING:
    from masterbrain._operations.puzzle_checks import PuzzleCheck

_LONGEST_SHEET = 10**8  # bytes


@Parameter(name="*", group="Sheet")
@dataclass(frozen=True)
class SheetOptions:
    """
    Parameters
    ----------
    sheet
        Write an HTML file to print, with the rules, the puzzles and a key.
    title
        The heading of the sheet.
    answers
        Put the key in this HTML file, and not on the sheet.
    overwrite
        Let --sheet and --answers replace files that hold other work.
    """

    sheet: str | None = None
    title: str | None = None
    answers: str | None = None
    overwrite: Flag = False

    def check(self) -> None:
        """Refuses what would go wrong only after the puzzles were set."""
        given = [name for name, value in vars(self).items() if value not in (None, False)]
        if given and self.sheet is None:
            raise InputError(Message("option-needs-sheet", option=f"--{given[0]}"))
        files = [file for file in (self.sheet, self.answers) if file is not None]
        for file in files:
            _check_name(file)
        if len(set(map(os.path.realpath, files))) < len(files):
            raise InputError(Message("sheet-is-its-key"))

    def claim(self, job: object, sentences: bool | None, is_worked: bool) -> "SheetFiles | None":
        """The files, if a sheet is wanted. The `job` fixes which puzzles they will hold."""
        if self.sheet is None:
            return None
        if is_worked and not is_complete(spoken.get()):
            note(Message("sheet-lacks-working"))
        look = self.title, sentences is not False, is_worked
        # The key comes first, so that no sheet is ever without its key.
        names = {"answers": self.answers, "puzzles" if self.answers else "all": self.sheet}
        files = {
            part: SheetFile(name, self.overwrite, (part, look, spoken.get(), job))
            for part, name in names.items()
            if name is not None
        }
        return SheetFiles(files, look)


NO_SHEET = SheetOptions()


class SheetFile(Destination):
    """A sheet ends with a digest of its job, by which the same command knows it again."""

    def __init__(self, name: str, overwrite: bool, job: object) -> None:
        self._mark = f"<!-- {sha256(repr(job).encode()).hexdigest()[:16]} -->\n"
        super().__init__(name, overwrite, self._is_ours)

    def _is_ours(self, path: Path) -> bool:
        return read_file(path, _LONGEST_SHEET).endswith(self._mark.encode())

    def write(self, text: str) -> None:
        super().write(text + self._mark)


@dataclass(frozen=True)
class SheetFiles:
    """The file for each part of a sheet, and the values of its `Look`."""

    files: dict[str, SheetFile]
    look: tuple[str | None, bool, bool]

    def write(self, source: "list[Order] | PuzzleCheck", timeout: float) -> list[Puzzle]:
        from masterbrain._operations.sheets import sheet
        from masterbrain._play.puzzles.worksheet import Look

        made = sheet(source, Look(*self.look), lambda puzzles: watching(timeout * puzzles))
        for part, file in self.files.items():
            file.write(made.pages[part])
        return made.puzzles

    def report(self, count: int) -> Message:
        *key, sheet = (printable(file.name) for file in self.files.values())
        return Message(
            "wrote-sheet-and-key" if key else "wrote-sheet", n=count, sheet=sheet, key=key
        )


def _check_name(file: str) -> None:
    if file == STDIN:
        raise InputError(Message("sheet-needs-a-file"))
    if Path(file).suffix.lower() not in ("", ".htm", ".html"):
        raise InputError(Message("sheet-is-html", file=quote(file, 200)))
