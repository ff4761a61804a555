"""A copy in memory of the data folder's small files, for when the folder is deleted during play."""

import logging
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dreidel_table import storage
from dreidel_table.settings import Settings

log = logging.getLogger(__name__)

DELETION_REFRESHES = 10
"""A folder may be deleted file by file. What goes within this many refreshes of a database went with it."""


class _Copy(NamedTuple):
    status: os.stat_result
    content: bytes
    missing_for: int = 0


class KeptFiles:
    """It goes by the files' bytes, since other parts write most of them."""

    def __init__(self, settings: Settings) -> None:
        self._data = settings.data
        table = storage.table_file(Path(), settings.table, "").as_posix()
        self._patterns = ("settings.toml", "taught/*.json", "spinners/*.json", f"{table}/*.json", f"{table}/*.pem")
        self._copies: dict[Path, _Copy] = {}
        self._restoring_for = 0

    def begin_restoring(self) -> None:
        """A database was deleted, so the next refreshes write what is missing."""
        self._restoring_for = DELETION_REFRESHES

    def refresh(self) -> None:
        """A file that has gone by itself was meant to, as a forgotten dreidel's is. Raises StorageError."""
        if self._restoring_for:
            self._restore()
            self._restoring_for -= 1
        copies = {
            path: copy._replace(missing_for=copy.missing_for + 1)
            for path, copy in self._copies.items()
            if copy.missing_for < DELETION_REFRESHES
        }
        for pattern in self._patterns:
            with suppress(OSError):
                copies |= {path: self._copy(path) for path in self._data.glob(pattern)}
        self._copies = copies

    def _restore(self) -> None:
        for path, copy in self._copies.items():
            if not path.exists():
                storage.write_file(path, copy.content, private=not copy.status.st_mode & stat.S_IROTH)
                log.warning("%s was deleted during play. It has been written again.", path)

    def _copy(self, path: Path) -> _Copy:
        status, known = path.stat(), self._copies.get(path)
        unchanged = known and (known.status.st_mtime_ns, known.status.st_ino) == (status.st_mtime_ns, status.st_ino)
        return _Copy(status, known.content if known and unchanged else path.read_bytes())
