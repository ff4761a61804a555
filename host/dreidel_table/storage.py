"""The data folder: each part's own files for each table, locked, versioned, and never overwritten when unreadable."""

import errno
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock

from dreidel_table.errors import DreidelError

_LOCK_WAIT_S = 1.0
"""Long enough for the system to release the lock of a process that was killed a moment ago."""
_FULL = "the disk is full. Free some space"
_READ_ONLY = "writing there is not allowed. Make the folder writable, or choose another with --data"


class StorageError(DreidelError):
    """Something could not be stored or read back."""


class InUseError(StorageError):
    """Another process holds the lock."""


def table_file(data: Path, table: str, name: str) -> Path:
    """Where a table keeps the file of this name. Nothing is created."""
    return data / "tables" / table / name


def storage_error(path: Path, error: OSError | sqlite3.Error) -> StorageError:
    """Turn a failure to use `path` into a sentence with the cause and the cure."""
    name = getattr(error, "sqlite_errorname", "")
    number = getattr(error, "errno", None)
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return damaged(path, str(error))
    if name == "SQLITE_FULL" or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = _FULL
    elif name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")) or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        cause = _READ_ONLY
    elif name.startswith("SQLITE_IOERR"):
        cause = "the disk is full or failing. Free some space, or choose another folder with --data"
    elif name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        cause = "another program is writing to it. Close that program"
    elif number in (errno.ENOTDIR, errno.EEXIST):
        cause = "a file stands where a folder should be. Choose another folder with --data"
    else:
        cause = getattr(error, "strerror", None) or str(error)
    return StorageError(f"Cannot write to {path}: {cause}.")


def newer_version(path: Path, found: int, known: int) -> StorageError:
    return StorageError(
        f"{path} was written by a newer Dreidel Table (format {found}; this one knows up to {known}), and is left as "
        "it is. Upgrade, or choose another folder with --data."
    )


def damaged(path: Path, detail: str) -> StorageError:
    return StorageError(
        f"{path} is damaged ({detail}), and is left as it is. Put back a copy of it, or move it away to start afresh."
    )


@contextmanager
def locked(path: Path, holder: str) -> Iterator[None]:
    """Be the only process that uses `path`. The system lets go when the process dies, however it does.

    `holder` names whoever else would have it, such as "rules service for table 'home'".
    """
    lock = filelock.FileLock(path.with_name(path.name + ".lock"), timeout=_LOCK_WAIT_S, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise InUseError(
            f"Another {holder} is already running with the folder {path.parent}. Stop it, or choose another --table."
        ) from None
    except OSError as error:
        raise storage_error(path.parent, error) from None
    try:
        yield
    finally:
        lock.release()


def open_database(path: Path, migrations: Sequence[str], *, application_id: int) -> sqlite3.Connection:
    """Open or create a database in which every commit survives a power cut.

    `migrations[n]` is the SQL that takes format n to n + 1, so the current format is `len(migrations)`.
    `application_id` tells one kind of file from another. The connection is in autocommit mode: group writes with
    `transaction`. It may be used from any thread, by one at a time.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        version = inspect_database(path, len(migrations), application_id=application_id)
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise storage_error(path, error) from None
    try:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(migrations[version:], start=version + 1):
            marks = f"PRAGMA application_id = {application_id}; PRAGMA user_version = {number}"
            database.executescript(f"BEGIN IMMEDIATE; {script}; {marks}; COMMIT;")
        # SQLite opens a write-protected file without complaint, so find out now rather than at the first spin.
        database.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {len(migrations)}; ROLLBACK;")
    except sqlite3.Error as error:
        database.close()
        raise storage_error(path, error) from None
    return database


def inspect_database(path: Path, newest: int, *, application_id: int) -> int:
    """Check a database without changing it, and return its format: 0 if there is none yet. Raises StorageError."""
    try:
        if not path.exists() or path.stat().st_size == 0:
            return 0
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (found_id,) = database.execute("PRAGMA application_id").fetchone()
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if (version, found_id, tables) == (0, 0, 0):
                return 0
            if found_id != application_id or version < 1:
                raise damaged(path, "it is some other kind of database")
            if version > newest:
                raise newer_version(path, version, newest)
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except UnicodeDecodeError:
        raise damaged(path, "its list of tables is garbled") from None
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_ERROR":
            raise damaged(path, str(error)) from None
        raise storage_error(path, error) from None
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])
    return int(version)


@contextmanager
def transaction(database: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Connection]:
    """All of the block is on disk when it ends, or none of it is and an exception says why."""
    try:
        try:
            database.execute("BEGIN IMMEDIATE")
            yield database
            database.execute("COMMIT")
        finally:
            if database.in_transaction:
                database.execute("ROLLBACK")
    except sqlite3.Error as error:
        raise storage_error(path, error) from None


def write_file(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Replace a small file whole or not at all. A private one can be read by its owner only."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    mode = 0o600 if private else 0o666
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content.encode("utf-8") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise storage_error(path, error) from None
