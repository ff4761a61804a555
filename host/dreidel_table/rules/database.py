"""A table's SQLite connection: transactions, and faults as sentences."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dreidel_table import storage


class Database:
    """Every method raises StorageError, and those that write belong inside `transaction`."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self._database = database
        self.path = path

    @contextmanager
    def transaction(self, begin: str = "BEGIN IMMEDIATE") -> Iterator[None]:
        """All of the block is on disk when it ends, or none of it is. A plain BEGIN only holds the view still."""
        self.rows(begin)
        try:
            yield
            self.rows("COMMIT")
        except BaseException:
            self.clear_caches()
            raise
        finally:
            if self._database.in_transaction:
                self.rows("ROLLBACK")

    @contextmanager
    def attempt(self) -> Iterator[None]:
        changes = self._database.total_changes
        self.rows("SAVEPOINT attempt")
        try:
            yield
        except storage.StorageError:
            raise
        except Exception:
            if self._database.total_changes != changes:
                self.clear_caches()
            self.rows("ROLLBACK TO attempt")
            self.rows("RELEASE attempt")
            raise
        self.rows("RELEASE attempt")

    def clear_caches(self) -> None:
        """Rows have gone, and their ids may be used again."""

    def rows(self, sql: str, values: Any = ()) -> list[Any]:
        try:
            return self._database.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._worded(error) from None

    def one(self, sql: str, values: Any = ()) -> Any:
        if not (rows := self.rows(sql, values)):
            raise self.damage("a record is missing")
        return rows[0]

    def insert(self, sql: str, values: Any) -> int:
        """Returns the new row's id."""
        try:
            return self._database.execute(sql, values).lastrowid or 0
        except sqlite3.Error as error:
            raise self._worded(error) from None

    def damage(self, detail: str) -> storage.DamagedError:
        return storage.DamagedError(storage.damaged(self.path, detail).sentence)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        try:
            yield
        except (TypeError, ValueError, zlib.error):
            raise self.damage("a record is garbled") from None

    def _worded(self, error: sqlite3.Error) -> storage.StorageError:
        name = getattr(error, "sqlite_errorname", None)
        if name is None or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            return self.damage(str(error)[:80])
        return storage.storage_error(self.path, error)
