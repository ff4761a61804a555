"""The data folder: each part's own files for each table, locked, versioned, and never overwritten when unreadable."""

import errno
import json
import logging
import os
import sqlite3
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import filelock
from pydantic import BaseModel

from dreidel_table.errors import DreidelError
from dreidel_table.text import Sentence, sentence, verbatim

log = logging.getLogger(__name__)

M = TypeVar("M", bound=BaseModel)

_LOCK_WAIT_S = 1.0
"""Long enough for the system to release the lock of a process that was killed a moment ago."""
_FULL = sentence("storage-full")
_READ_ONLY = sentence("storage-read-only")


class StorageError(DreidelError):
    """Something could not be stored or read back."""


class DamagedError(StorageError):
    """Nothing more may be written to this file."""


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
        cause = sentence("storage-failing")
    elif name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        cause = sentence("storage-busy")
    elif number in (errno.ENOTDIR, errno.EEXIST):
        cause = sentence("storage-file-in-the-way")
    else:
        cause = verbatim(getattr(error, "strerror", None) or str(error))
    return StorageError(sentence("storage-cannot-write", path=str(path), cause=cause))


def newer_version(path: Path, found: int, known: int) -> StorageError:
    return StorageError(sentence("storage-newer", path=str(path), found=found, known=known))


def damaged(path: Path, detail: str, cure: Sentence | None = None) -> StorageError:
    cure = cure or sentence("storage-restore")
    return StorageError(sentence("storage-damaged", path=str(path), detail=detail, cure=cure))


def lock_file(path: Path) -> Path:
    return path.with_name(path.name + ".lock")


@contextmanager
def locked(path: Path, holder: str) -> Iterator[None]:
    """Be the only process that uses `path`. The system lets go when the process dies, however it does.

    `holder` names whoever else would have it, such as "rules service for table 'home'".
    """
    lock = filelock.FileLock(lock_file(path), timeout=_LOCK_WAIT_S, thread_local=False)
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
        if warning := emptied(path):
            log.warning("%s", warning)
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


def emptied(path: Path) -> Sentence | None:
    """The warning for a database that is there but holds no byte, which SQLite takes for a new one."""
    return sentence("storage-emptied", path=str(path)) if path.exists() and path.stat().st_size == 0 else None


def inspect_database(path: Path, newest: int, *, application_id: int) -> int:
    """Check a database without changing it, and return its format: 0 if there is none yet. Raises StorageError."""
    try:
        if not path.exists() or emptied(path):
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
    """`replace_file` in the data folder, which is made if need be. A private file can be read by its owner only."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(
            path, content.encode("utf-8") if isinstance(content, str) else content, 0o600 if private else 0o666
        )
    except OSError as error:
        raise storage_error(path, error) from None


def replace_file(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Write a file whole or not at all. Raises OSError."""
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def read_json(
    path: Path, model: type[M], *, version: int, version_key: str = "version", cure: Sentence | None = None
) -> M | None:
    """A small versioned file, or None if there is none. Raises StorageError.

    `model` reads every format up to `version`, and is given the version too. `cure` is said of a damaged file.
    """
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StorageError(sentence("storage-cannot-read", path=str(path), cause=error.strerror or "")) from None
    except (ValueError, RecursionError):
        raise damaged(path, "it is not JSON", cure) from None
    found = stored.get(version_key) if isinstance(stored, dict) else None
    if type(found) is not int or found < 1:
        raise damaged(path, "it has no version", cure)
    if found > version:
        raise newer_version(path, found, version)
    try:
        return model.model_validate(stored)
    except ValueError:
        raise damaged(path, "it does not hold what it should", cure) from None


def write_json(
    path: Path,
    content: BaseModel | Mapping[str, Any],
    *,
    version: int,
    version_key: str = "version",
    private: bool = False,
) -> None:
    """Read the file first, so that one which is damaged or newer is never replaced."""
    fields = content.model_dump(mode="json") if isinstance(content, BaseModel) else content
    stored = {version_key: version} | {key: value for key, value in fields.items() if key != version_key}
    write_file(path, json.dumps(stored, indent=2) + "\n", private=private)
