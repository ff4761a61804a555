"""A table's records in SQLite. No query that a spin needs gets slower as the history grows."""

import json
import sqlite3
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import Field
from pydantic_core import to_json

from dreidel_table.clock import Moment
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.events import Ack
from dreidel_table.rules.acks import step_ack
from dreidel_table.rules.records import GameRecord, SpinRecord, Status, Step
from dreidel_table.rules.step_store import StepStore
from dreidel_table.text import Sentence, verbatim
from dreidel_table.text.typed import folded

_LONGEST_REFUSED_BODY = 2000
_FILLER_BYTES = 256 * 1024
_SPIN = (
    *("id", "at", "game_id", "face", "reported", "outcome", "player", "player_name", "step", "depth"),
    *("source", "kind", "dreidel", "confidence", "duration_s", "rpm"),
)
_spin_values = attrgetter(*_SPIN)
_SPIN_COLUMNS = (*_SPIN, "note", "details")
_SELECT_SPINS = f"SELECT {', '.join(_SPIN_COLUMNS)} FROM spins"
_PUT_SPIN = (
    f"INSERT INTO spins ({', '.join(_SPIN_COLUMNS)}) VALUES ({', '.join('?' * len(_SPIN_COLUMNS))}) "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in _SPIN_COLUMNS[1:])}"
)
_STATUS_COLUMNS = "rev, game_id, paused, touched, own_taps, pey, testing"
_WAITING = "INDEXED BY spins_waiting WHERE game_id = ? AND outcome IN ('unsure', 'queued', 'late')"
_FORGET_WORDS = (
    "DELETE FROM games WHERE id = ?",
    "UPDATE spins SET note = '', details = NULL, step = NULL WHERE game_id = ?",
    "UPDATE messages SET step = NULL, (at, ack) = (SELECT at, json_object('ok', json('true'), 'rev', rev, 'outcome', "
    "CASE WHEN spin = messages.id THEN 'counted' END) FROM steps WHERE steps.id = step) "
    "WHERE game_id = ? AND step IS NOT NULL",
    "UPDATE messages SET body = NULL, ack = json_set(json_remove(ack, '$.code', '$.values'), '$.text', '') "
    "WHERE game_id = ?",
)


class _SpinDetails(Message):
    """What only a spin that was not counted at once needs."""

    note: Sentence | None = None
    why_unsure: Sentence | None = None
    owners: list[str] = Field(default_factory=list)


class Store(StepStore):
    """Implements `Records`. It remembers what every spin reads, which is safe since a file has only one writer."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        super().__init__(database, path)
        self._status: Status | None = None
        self._game: GameRecord | None = None
        self._latest_spins: dict[str, SpinRecord] = {}

    def clear_caches(self) -> None:
        super().clear_caches()
        self._status = self._game = None
        self._latest_spins.clear()

    def status(self) -> Status:
        if self._status is None:
            rev, game_id, paused, touched, own_taps, pey, testing = self.one(f"SELECT {_STATUS_COLUMNS} FROM status")
            moment = touched and Moment(*self._parsed(touched))
            taps = None if own_taps is None else bool(own_taps)
            self._status = Status(rev, game_id, bool(paused), moment, taps, bool(pey), bool(testing))
        return Status(**vars(self._status))

    def put_status(self, status: Status) -> None:
        touched = status.touched and _json([status.touched.boot, status.touched.uptime, status.touched.wall])
        values = (status.rev, status.game_id, status.paused, touched, status.own_taps, status.pey, status.testing)
        self.rows(f"UPDATE status SET ({_STATUS_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?)", values)
        self._status = Status(**vars(status))

    def check_room(self) -> None:
        """Raises StorageError unless there is room for some hundred more spins. Not inside a transaction."""
        self.rows("UPDATE status SET filler = zeroblob(?)", (_FILLER_BYTES,))
        self.rows("UPDATE status SET filler = NULL")

    def answer_to(self, message_id: str) -> Ack | None:
        for ack, step in self.rows("SELECT ack, step FROM messages WHERE id = ?", (message_id,)):
            if step is not None:
                return step_ack(message_id, self.step(step))
            with self.decoding():
                given = {key: value for key, value in json.loads(ack).items() if value is not None}
                return Ack.model_validate(given | {"id": message_id})
        return None

    def add_message(self, topic: str, body: Json, ack: Ack, at: str, game_id: int | None, step: Step | None) -> None:
        kept = _json(body)[: None if ack.ok else _LONGEST_REFUSED_BODY] if body else None
        answer = ("", "", step.id) if step else (at, ack.to_bytes().decode(), None)
        sql = "INSERT INTO messages (id, topic, game_id, body, at, ack, step) VALUES (?, ?, ?, ?, ?, ?, ?)"
        self.rows(sql, (ack.id, topic, game_id, kept, *answer))

    def game(self, game_id: int) -> GameRecord | None:
        if self._game is None or self._game.id != game_id:
            self._game = next((record for record in self.games(game_id + 1, 1) if record.id == game_id), None)
        return self._game and GameRecord(**vars(self._game))

    def games(self, before: int, most: int) -> list[GameRecord]:
        sql = "SELECT id, game, started_at, played_at, head FROM games WHERE id < ? ORDER BY id DESC LIMIT ?"
        return [GameRecord(*row) for row in self.rows(sql, (before, most))]

    def add_game(self, game: str, at: str) -> GameRecord:
        game_id = self.insert("INSERT INTO games VALUES (NULL, ?, ?, ?, 0)", (game, at, at))
        return GameRecord(game_id, game, at, at)

    def put_game(self, game: GameRecord) -> None:
        self.rows("UPDATE games SET head = ?, played_at = ? WHERE id = ?", (game.head, game.played_at, game.id))
        self._game = GameRecord(**vars(game))

    def delete_game(self, game_id: int) -> None:
        """Its words go. Its spins stay for the statistics, and its ids stay spent."""
        for sql in _FORGET_WORDS:
            self.rows(sql, (game_id,))
        self.delete_steps(game_id)

    def spin(self, spin_id: str) -> SpinRecord | None:
        return next(iter(self.spins("WHERE id = ?", (spin_id,))), None)

    def put_spin(self, spin: SpinRecord) -> None:
        details = None
        if spin.step is None:
            details = _SpinDetails(note=spin.note, why_unsure=spin.why_unsure, owners=spin.owners).to_bytes().decode()
        note = str(spin.note) if details and spin.note else ""
        self.rows(_PUT_SPIN, (*_spin_values(spin), note, details))
        self._latest_spins.pop(spin.id, None)

    def latest_spins(self, game_id: int | None, most: int) -> list[SpinRecord]:
        ids = self.rows("SELECT id FROM spins WHERE game_id IS ? ORDER BY seq DESC LIMIT ?", (game_id, most))
        spins = [self._latest_spins.get(one) or self.spins("WHERE id = ?", (one,))[0] for (one,) in reversed(ids)]
        self._latest_spins = {spin.id: spin for spin in spins}
        return spins

    def waiting(self, game_id: int | None) -> list[SpinRecord]:
        return self.spins(f"{_WAITING} ORDER BY seq", (game_id,))

    def count_waiting(self, game_id: int | None) -> dict[str, int]:
        return dict(self.rows(f"SELECT outcome, count(*) FROM spins {_WAITING} GROUP BY outcome", (game_id,)))

    def spins(self, condition: str, values: Any = ()) -> list[SpinRecord]:
        return [self._spin(*row) for row in self.rows(f"{_SELECT_SPINS} {condition}", values)]

    def characters(self, game: str) -> list[Json]:
        rows = self.rows("SELECT sheet FROM characters WHERE game = ? ORDER BY key", (game,))
        return [self._parsed(sheet) for (sheet,) in rows]

    def character(self, game: str, name: str) -> Json | None:
        rows = self.rows("SELECT sheet FROM characters WHERE game = ? AND key = ?", (game, folded(name)))
        return next((self._parsed(sheet) for (sheet,) in rows), None)

    def put_character(self, game: str, sheet: Json) -> None:
        self.rows("INSERT OR REPLACE INTO characters VALUES (?, ?, ?)", (game, folded(sheet["name"]), _json(sheet)))

    def delete_character(self, game: str, name: str) -> None:
        self.rows("DELETE FROM characters WHERE game = ? AND key = ?", (game, folded(name)))

    def _spin(self, *row: Any) -> SpinRecord:
        spin, (note, details) = SpinRecord(**dict(zip(_SPIN, row, strict=False))), row[-2:]
        if details:
            with self.decoding():
                stored = _SpinDetails.model_validate_json(details)
            spin.note, spin.why_unsure, spin.owners = stored.note, stored.why_unsure, stored.owners
        elif note:
            spin.note = verbatim(note)
        return spin

    def _parsed(self, text: Any) -> Any:
        with self.decoding():
            return json.loads(text)


def _json(value: object) -> str:
    return to_json(value).decode()
