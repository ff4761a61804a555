"""Opens a table's store for reading only: no lock is taken and no game is touched, so it works beside the service."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dreidel_table import storage
from dreidel_table.rules.schema import APPLICATION_ID, FILE_NAME, MIGRATIONS
from dreidel_table.rules.store import Store

log = logging.getLogger(__name__)


def store_path(data: Path, table: str) -> Path:
    return storage.table_file(data, table, FILE_NAME)


@contextmanager
def read_store(path: Path) -> Iterator[Store]:
    """One still view of the store. A table that has never been played at reads as an empty one."""
    with closing(_connect(path)) as database:
        store = Store(database, path)
        with store.transaction("BEGIN"):
            yield store


def _connect(path: Path) -> sqlite3.Connection:
    try:
        if warning := storage.emptied(path):
            log.warning("%s", warning)
        database, version = _as_it_is(path) if path.exists() else (sqlite3.connect(":memory:"), 0)
        if version < len(MIGRATIONS):
            # Only the writer may upgrade the file, so an older format is brought up to date in memory.
            with closing(database) as older:
                database = sqlite3.connect(":memory:")
                older.backup(database)
            for script in MIGRATIONS[version:]:
                database.executescript(script)
    except (OSError, sqlite3.Error) as error:
        raise storage.storage_error(path, error) from None
    database.isolation_level = None
    return database


def _as_it_is(path: Path) -> tuple[sqlite3.Connection, int]:
    address = f"{path.absolute().as_uri()}?mode=ro"
    try:
        return _checked(sqlite3.connect(address, uri=True), path)
    except sqlite3.OperationalError:
        if path.with_name(f"{path.name}-wal").exists():
            raise
        # In a folder that cannot be written, SQLite opens a file only if promised that nobody is changing it.
        return _checked(sqlite3.connect(f"{address}&immutable=1", uri=True), path)


def _checked(database: sqlite3.Connection, path: Path) -> tuple[sqlite3.Connection, int]:
    try:
        sql = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        version, found_id, tables = database.execute(sql).fetchone()
        if (version, found_id, tables) != (0, 0, 0) and (found_id != APPLICATION_ID or version < 1):
            raise storage.damaged(path, "it is some other kind of database")
        if version > len(MIGRATIONS):
            raise storage.newer_version(path, version, len(MIGRATIONS))
    except BaseException:
        database.close()
        raise
    return database, version
