"""A table's records in SQLite. No query that a spin needs gets slower as the history grows."""

import dataclasses
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from dreidel_table import storage
from dreidel_table.clock import Moment
from dreidel_table.games.fields import Json, folded
from dreidel_table.rules.records import GameRecord, Spin, Status, Step
from dreidel_table.rules.schema import APPLICATION_ID, FILE_NAME, MIGRATIONS

_LONGEST_REFUSED_BODY = 2000
_SPIN = [field.name for field in dataclasses.fields(Spin)]
_STEP = [field.name for field in dataclasses.fields(Step)]
_SELECT_SPINS = f"SELECT {', '.join(_SPIN)} FROM spins"
_PUT_SPIN = (
    f"INSERT INTO spins ({', '.join(_SPIN)}) VALUES ({', '.join(f':{name}' for name in _SPIN)}) "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in _SPIN[1:])}"
)
_ADD_STEP = f"INSERT INTO steps ({', '.join(_STEP)}) VALUES ({', '.join(f':{name}' for name in _STEP)})"
_WAITING = "INDEXED BY spins_waiting WHERE game_id = ? AND outcome IN ('unsure', 'queued', 'late')"
# A parent is always older than its child, so even a damaged file cannot make this loop.
_LINE = (
    "WITH RECURSIVE line (step) AS (VALUES (?) UNION ALL SELECT parent FROM steps, line WHERE id = step "
    "AND parent < id LIMIT ?) SELECT {} FROM steps WHERE id IN line ORDER BY id"
)


class DamagedError(storage.StorageError):
    """Nothing more may be written to this file."""


class Store:
    """Implements `Records`. Every method raises StorageError, and those that write belong inside `transaction`."""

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
        finally:
            if self._database.in_transaction:
                self.rows("ROLLBACK")

    @contextmanager
    def attempt(self) -> Iterator[None]:
        self.rows("SAVEPOINT attempt")
        try:
            yield
        except storage.StorageError:
            raise
        except Exception:
            self.rows("ROLLBACK TO attempt")
            self.rows("RELEASE attempt")
            raise
        self.rows("RELEASE attempt")

    def rows(self, sql: str, values: Any = ()) -> list[Any]:
        try:
            return self._database.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", None)
            if name is None or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
                raise self.damage(str(error)[:80]) from None
            raise storage.storage_error(self.path, error) from None

    def damage(self, detail: str) -> DamagedError:
        return DamagedError(str(storage.damaged(self.path, detail)))

    def status(self) -> Status:
        rev, game_id, paused, touched = self._one("SELECT rev, game_id, paused, touched FROM status")
        return Status(rev, game_id, bool(paused), touched and Moment(*self._parsed(touched)))

    def put_status(self, status: Status) -> None:
        touched = status.touched and _json([status.touched.boot, status.touched.uptime, status.touched.wall])
        values = (status.rev, status.game_id, status.paused, touched)
        self.rows("UPDATE status SET rev = ?, game_id = ?, paused = ?, touched = ?", values)

    def answer_to(self, message_id: str) -> Json | None:
        return self._first_json("SELECT ack FROM messages WHERE id = ?", (message_id,))

    def add_message(self, topic: str, body: Json, ack: Json, at: str, game_id: int | None) -> None:
        kept = _json(body)[: None if ack["ok"] else _LONGEST_REFUSED_BODY]
        values = (ack["id"], topic, at, game_id, kept, _json(ack))
        self.rows("INSERT INTO messages (id, topic, at, game_id, body, ack) VALUES (?, ?, ?, ?, ?, ?)", values)

    def game(self, game_id: int) -> GameRecord | None:
        return next((record for record in self.games(game_id + 1, 1) if record.id == game_id), None)

    def games(self, before: int, most: int) -> list[GameRecord]:
        sql = "SELECT id, game, started_at, played_at, head FROM games WHERE id < ? ORDER BY id DESC LIMIT ?"
        return [GameRecord(*row) for row in self.rows(sql, (before, most))]

    def add_game(self, game: str, at: str) -> GameRecord:
        game_id = self._insert("INSERT INTO games VALUES (NULL, ?, ?, ?, 0)", (game, at, at))
        return GameRecord(game_id, game, at, at)

    def put_game(self, game: GameRecord) -> None:
        self.rows("UPDATE games SET head = ?, played_at = ? WHERE id = ?", (game.head, game.played_at, game.id))

    def delete_game(self, game_id: int) -> None:
        """Its words go. Its spins stay for the statistics, and its ids stay spent."""
        for sql in (
            "DELETE FROM games WHERE id = ?",
            "DELETE FROM steps WHERE game_id = ?",
            "UPDATE spins SET note = '' WHERE game_id = ?",
            "UPDATE messages SET body = NULL, ack = json_set(ack, '$.text', '') WHERE game_id = ?",
        ):
            self.rows(sql, (game_id,))

    def add_step(self, step: Step) -> Step:
        encoded = {"id": None, "events": _json(step.events), "command": step.command and _json(step.command)}
        step.id = self._insert(_ADD_STEP, vars(step) | encoded)
        return step

    def step(self, step_id: int) -> Step:
        return self._step(self._one(f"SELECT {', '.join(_STEP)} FROM steps WHERE id = ?", (step_id,)))

    def line(self, head: int, most: int, first: int = -1) -> list[Step]:
        """With `first`, only that many of the oldest."""
        sql = f"{_LINE.format(', '.join(_STEP))} LIMIT ?"
        return [self._step(row) for row in self.rows(sql, (head, most, first))]

    def story(self, head: int, most: int) -> list[Json]:
        steps = self.rows(_LINE.format("events"), (head, most))
        return [event for (events,) in steps for event in self._parsed(events)][-most:]

    def spin(self, spin_id: str) -> Spin | None:
        return next(iter(self.spins("WHERE id = ?", (spin_id,))), None)

    def put_spin(self, spin: Spin) -> None:
        self.rows(_PUT_SPIN, vars(spin))

    def latest_spins(self, game_id: int | None, most: int) -> list[Spin]:
        return self.spins("WHERE game_id IS ? ORDER BY seq DESC LIMIT ?", (game_id, most))[::-1]

    def waiting(self, game_id: int | None) -> list[Spin]:
        return self.spins(f"{_WAITING} ORDER BY seq", (game_id,))

    def count_waiting(self, game_id: int | None) -> dict[str, int]:
        return dict(self.rows(f"SELECT outcome, count(*) FROM spins {_WAITING} GROUP BY outcome", (game_id,)))

    def spins(self, condition: str, values: Any = ()) -> list[Spin]:
        return [Spin(*row) for row in self.rows(f"{_SELECT_SPINS} {condition}", values)]

    def characters(self, game: str) -> list[Json]:
        rows = self.rows("SELECT sheet FROM characters WHERE game = ? ORDER BY key", (game,))
        return [self._parsed(sheet) for (sheet,) in rows]

    def character(self, game: str, name: str) -> Json | None:
        return self._first_json("SELECT sheet FROM characters WHERE game = ? AND key = ?", (game, folded(name)))

    def put_character(self, game: str, sheet: Json) -> None:
        self.rows("INSERT OR REPLACE INTO characters VALUES (?, ?, ?)", (game, folded(sheet["name"]), _json(sheet)))

    def delete_character(self, game: str, name: str) -> None:
        self.rows("DELETE FROM characters WHERE game = ? AND key = ?", (game, folded(name)))

    def _one(self, sql: str, values: Any = ()) -> Any:
        if not (rows := self.rows(sql, values)):
            raise self.damage("a record is missing")
        return rows[0]

    def _first_json(self, sql: str, values: Any) -> Json | None:
        return next((self._parsed(text) for (text,) in self.rows(sql, values)), None)

    def _insert(self, sql: str, values: Any) -> int:
        self.rows(sql, values)
        return int(self._one("SELECT last_insert_rowid()")[0])

    def _step(self, row: Any) -> Step:
        step = Step(*row)
        step.events, step.command = self._parsed(step.events), step.command and self._parsed(step.command)
        return step

    def _parsed(self, text: Any) -> Any:
        try:
            return json.loads(text)
        except (TypeError, ValueError):
            raise self.damage("a record is garbled") from None


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@contextmanager
def open_store(data: Path, table: str) -> Iterator[Store]:
    """For the table's one writer. Raises InUseError if there is another."""
    path = storage.table_file(data, table, FILE_NAME)
    with (
        storage.locked(path, f"rules service for table '{table}'"),
        closing(storage.open_database(path, MIGRATIONS, application_id=APPLICATION_ID)) as database,
    ):
        yield Store(database, path)
