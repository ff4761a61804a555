"""The steps of games in SQLite.

One step is much like those before it, so each is deflated with a dictionary made of the game's earlier steps. That
takes it from over a kilobyte to about a hundred bytes, and any step can still be read by itself.
"""

import json
import sqlite3
import zlib
from collections import OrderedDict
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from dreidel_table.messages.events import Event
from dreidel_table.rules.database import Database
from dreidel_table.rules.records import Step

_CACHED_STEPS = 128
_NEW_DICTIONARY_AT = frozenset(8**power for power in range(1, 8))
"""Depths. A game's first steps say little about its later ones."""
_DICTIONARY_STEPS = 16
_WINDOW_BITS = 13
"""A dictionary is at most as long as deflate's window, 8 kB."""

_EVENTS = TypeAdapter(list[Event])
_PLAIN = ("game_id", "rev", "at", "spin", "face", "parent", "undo_to", "depth", "spins")
_plain_values = attrgetter(*_PLAIN)
_COLUMNS = ", ".join((*_PLAIN, "command", "events", "snapshot", "dictionary"))
_ADD = f"INSERT INTO steps ({_COLUMNS}) VALUES ({', '.join('?' * (len(_PLAIN) + 4))})"
# A parent is always older than its child, so even a damaged file cannot make this loop.
_LINE = (
    "WITH RECURSIVE line (step) AS (VALUES (?) UNION ALL SELECT parent FROM steps, line WHERE id = step "
    "AND parent < id LIMIT ?) SELECT step FROM line ORDER BY step LIMIT ?"
)


class StepStore(Database):
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        super().__init__(database, path)
        self._steps: OrderedDict[int, Step] = OrderedDict()
        self._dictionary: tuple[int, bytes] | None = None
        self._primed: tuple[int, Any] | None = None
        """A compressor that has read its dictionary already, which is quicker to copy than to make."""
        self._story: tuple[int, int, list[Event]] | None = None
        """The last call of `story` and its result, to which the next most often adds one step."""

    def clear_caches(self) -> None:
        self._steps.clear()
        self._dictionary = self._primed = self._story = None

    def add_step(self, step: Step) -> Step:
        events, snapshot = _encoded_events(step), step.snapshot.encode()
        dictionary = self._dictionary_for(step)
        command = step.command and json.dumps(step.command, ensure_ascii=False, separators=(",", ":"))
        packed = (self._deflated(events, dictionary), self._deflated(snapshot, dictionary))
        step_id = self.insert(_ADD, (*_plain_values(step), command, *packed, dictionary))
        return self._cached(replace(step, id=step_id))

    def step(self, step_id: int) -> Step:
        if (step := self._steps.get(step_id)) is not None:
            return step
        *plain, command, events, snapshot, dictionary = self.one(
            f"SELECT {_COLUMNS} FROM steps WHERE id = ?", (step_id,)
        )
        with self.decoding():
            step = Step(
                **dict(zip(_PLAIN, plain, strict=True)),
                id=step_id,
                command=command and json.loads(command),
                events=_EVENTS.validate_json(self._inflated(events, dictionary)),
                snapshot=self._inflated(snapshot, dictionary),
            )
        return self._cached(step)

    def line(self, head: int, most: int, first: int = -1) -> list[Step]:
        """With `first`, only that many of the oldest."""
        return [self.step(step_id) for (step_id,) in self.rows(_LINE, (head, most, first))] if most else []

    def story(self, head: int, most: int) -> list[Event]:
        step = self.step(head)
        events = list(step.events)
        while len(events) < most and step.parent is not None and step.parent < step.id:
            if self._story and self._story[:2] == (step.parent, most):
                events[:0] = self._story[2]
                break
            step = self.step(step.parent)
            events[:0] = step.events
        self._story = head, most, events[-most:]
        return events[-most:]

    def delete_steps(self, game_id: int) -> None:
        self.rows("DELETE FROM steps WHERE game_id = ?", (game_id,))
        self.rows("DELETE FROM dictionaries WHERE game_id = ?", (game_id,))
        self.clear_caches()

    def _cached(self, step: Step) -> Step:
        self._steps[step.id] = step
        if len(self._steps) > _CACHED_STEPS:
            self._steps.popitem(last=False)
        return step

    def _dictionary_for(self, step: Step) -> int:
        (latest,) = self.one("SELECT max(id) FROM dictionaries WHERE game_id = ?", (step.game_id,))
        if latest is not None and step.depth not in _NEW_DICTIONARY_AT:
            return int(latest)
        samples = [*(self.line(step.parent, _DICTIONARY_STEPS) if step.parent else ()), step]
        text = b"".join(map(_encoded_events, samples)) + step.snapshot.encode()
        content = zlib.compress(text[-(2**_WINDOW_BITS) :])
        return self.insert("INSERT INTO dictionaries VALUES (NULL, ?, ?)", (step.game_id, content))

    def _content_of(self, dictionary: int) -> bytes:
        if self._dictionary is None or self._dictionary[0] != dictionary:
            with self.decoding():
                (content,) = self.one("SELECT content FROM dictionaries WHERE id = ?", (dictionary,))
                self._dictionary = dictionary, zlib.decompress(content)
        return self._dictionary[1]

    def _deflated(self, text: bytes, dictionary: int) -> bytes:
        if self._primed is None or self._primed[0] != dictionary:
            self._primed = (
                dictionary,
                zlib.compressobj(wbits=-_WINDOW_BITS, memLevel=5, zdict=self._content_of(dictionary)),
            )
        compressor = self._primed[1].copy()
        return bytes(compressor.compress(text) + compressor.flush())

    def _inflated(self, stored: str | bytes, dictionary: int) -> str:
        if isinstance(stored, str):
            return stored
        return zlib.decompressobj(-_WINDOW_BITS, self._content_of(dictionary)).decompress(stored).decode()


def _encoded_events(step: Step) -> bytes:
    return b"[%b]" % b",".join([event.to_bytes() for event in step.events])
