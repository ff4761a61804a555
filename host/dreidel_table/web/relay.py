"""Passes what the table says on MQTT to every open page."""

import asyncio
import threading
import time
from contextlib import suppress
from typing import Any

from dreidel_table.mqtt import Connected, Heartbeat, Incoming, Message, PayloadError, PresenceBoard, TableLink, Topics
from dreidel_table.settings import Settings
from dreidel_table.web import roles
from dreidel_table.web.access import Role
from dreidel_table.web.visitor import Visitor, frame

_STATUS_EVERY_S = 2.0
"""Also when nothing has changed: silence tells a page that it has lost the table."""
_LONGEST_SPIN_S = 120.0
"""After this, the word that a spin had ended must have been lost."""
_MAX_SPINNING_SOURCES = 100
_MAX_UNHANDLED = 1000


class Relay:
    """Lives on the event loop. Only `_hand_over` runs on the MQTT thread."""

    def __init__(self, settings: Settings) -> None:
        self._topics = topics = Topics(settings.table)
        heard = [topics.state, topics.event, topics.spinning, topics.presence()]
        self.link = TableLink(settings.broker_address, settings.table, heard, deliver=self._hand_over)
        self.visitors: set[Visitor] = set()
        self.state: dict[str, Any] = {}
        self._heartbeat = Heartbeat(self.link, topics, "web", settings.data)
        self._board = PresenceBoard()
        self._spinning_since: dict[str, float] = {}
        self._status_due = 0.0
        self._loop = asyncio.get_running_loop()
        self._room = threading.Semaphore(_MAX_UNHANDLED)

    def close(self) -> None:
        self._heartbeat.clear()
        self.link.close()

    def sources(self) -> list[dict[str, Any]]:
        return self._board.sources(time.monotonic()) if self.link.connected else []

    def welcome(self, visitor: Visitor) -> None:
        self.visitors.add(visitor)
        visitor.replace("status", self._status(visitor.role))
        if self.state:
            visitor.replace("state", self._state(visitor.role))

    def tick(self) -> None:
        self._heartbeat.tick()
        if time.monotonic() >= self._status_due:
            self._share_status()

    def _hand_over(self, item: Incoming) -> None:
        # Waiting for room slows a flood down at the broker, instead of piling it up here.
        if self._room.acquire(timeout=1):
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._hear, item)

    def _hear(self, item: Incoming) -> None:
        self._room.release()
        if isinstance(item, Message):
            with suppress(PayloadError):
                self._read(item)
            return
        if isinstance(item, Connected):
            self._heartbeat.beat()
        self._spinning_since.clear()
        self._share_status()

    def _read(self, message: Message) -> None:
        if message.topic == self._topics.state:
            self._read_state(message.json())
        elif message.topic == self._topics.event:
            if not message.retained:
                text = frame("event", message.json())
                for visitor in self.visitors:
                    visitor.append(text)
        elif message.topic == self._topics.spinning:
            if not message.retained:
                self._read_spinning(message.json())
        else:
            self._board.hear(message, time.monotonic())
            self._share_status()

    def _read_state(self, state: dict[str, Any]) -> None:
        if isinstance(state.get("rev"), int) and isinstance(state.get("players"), list):
            self.state = state
            texts = {role: self._state(role) for role in {visitor.role for visitor in self.visitors}}
            for visitor in self.visitors:
                visitor.replace("state", texts[visitor.role])

    def _read_spinning(self, body: dict[str, Any]) -> None:
        source = str(body.get("source"))
        if not body.get("count"):
            self._spinning_since.pop(source, None)
        elif len(self._spinning_since) < _MAX_SPINNING_SOURCES:
            self._spinning_since[source] = time.monotonic()
        self._share_status()

    def _share_status(self) -> None:
        now = time.monotonic()
        self._status_due = now + _STATUS_EVERY_S
        self._spinning_since = {name: at for name, at in self._spinning_since.items() if now - at < _LONGEST_SPIN_S}
        texts = {role: self._status(role) for role in Role}
        for visitor in self.visitors:
            visitor.replace("status", texts[visitor.role])

    def _state(self, role: Role) -> str:
        return frame("state", self.state if role is Role.GM else roles.player_state(self.state))

    def _status(self, role: Role) -> str:
        now = time.monotonic()
        sources = self.sources()
        shown = ("id", "machine", "chosen", "problem") if role is Role.GM else ()
        status = {
            "broker": self.link.connected,
            "rules": bool(self._board.parts(now, "rules")),
            "hosts": [{key: host.get(key) for key in shown} for host in self._board.parts(now, "host")],
            "spinning": bool(self._spinning_since),
            "sources": sources if role is Role.GM else roles.player_sources(sources),
            "problem": self.link.problem if role is Role.GM else None,
        }
        return frame("status", status)
