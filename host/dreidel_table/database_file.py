"""A database with one writer, which outlives the deletion of its folder."""

import logging
import os
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from dreidel_table import storage
from dreidel_table.text import sentence

log = logging.getLogger(__name__)


class DatabaseFile:
    """Locks the file and opens it; see `storage.locked` and `storage.open_database`. For one thread at a time."""

    def __init__(self, path: Path, holder: str, migrations: Sequence[str], *, application_id: int) -> None:
        self.path = path
        self._holder, self._migrations, self._application_id = holder, migrations, application_id
        self._sqlite_files = [Path(f"{path}{suffix}") for suffix in ("-wal", "-shm")]
        self._files = [path, *self._sqlite_files, storage.lock_file(path)]
        self.restorations = 0
        with ExitStack() as lock:
            lock.enter_context(storage.locked(path, holder))
            self.connection = self._open()
            self._lock = lock.pop_all()

    def restore_if_deleted(self) -> None:
        """Write it again if any of its files is gone, which replaces `connection`. Not inside a transaction.

        SQLite goes on writing to a deleted file without complaint, and all of it would be lost at the next stop.
        Raises StorageError.
        """
        found = list(map(_status, self._files))
        if found[0] and not (_is_same(found[0], self._opened[0]) and found[0].st_size):
            raise storage.DamagedError(sentence("database-replaced", path=str(self.path)))
        if not all(map(_is_same, found, self._opened)):
            self._restore()

    def close(self) -> None:
        self.connection.close()
        self._lock.close()

    def _restore(self) -> None:
        self._lock.close()
        self._lock.enter_context(storage.locked(self.path, self._holder))
        try:
            storage.write_file(self.path, self.connection.serialize())
        except sqlite3.Error as error:
            raise storage.storage_error(self.path, error) from None
        self.connection.close()
        for file in self._sqlite_files:
            with suppress(OSError):
                file.unlink()
        self.connection = self._open()
        self.restorations += 1
        log.warning("%s was deleted during play. It has been written again, with all that it held.", self.path)

    def _open(self) -> sqlite3.Connection:
        database = storage.open_database(self.path, self._migrations, application_id=self._application_id)
        self._opened = list(map(_status, self._files))
        return database


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise storage.storage_error(path, error) from None


def _is_same(found: os.stat_result | None, opened: os.stat_result | None) -> bool:
    return found is not None and opened is not None and os.path.samestat(found, opened)
