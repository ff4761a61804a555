"""The daemon's loop, which joins its sources, its outbox and the broker."""

import logging
import math
import threading
import time
from contextlib import suppress
from typing import Any

from dreidel_table import clock
from dreidel_table.daemon import spins
from dreidel_table.daemon.courier import Courier
from dreidel_table.daemon.desk import Desk
from dreidel_table.daemon.devices import Devices
from dreidel_table.daemon.lineup import Lineup
from dreidel_table.daemon.outbox import Outbox, open_outbox
from dreidel_table.daemon.pictures import Pictures
from dreidel_table.daemon.runner import Runner
from dreidel_table.mqtt import (
    MAX_INPUT_BYTES,
    Client,
    Connected,
    Heartbeat,
    Incoming,
    Message,
    PayloadError,
    PresenceBoard,
    Topics,
    new_id,
)
from dreidel_table.settings import Settings
from dreidel_table.sources.base import Landing
from dreidel_table.storage import StorageError

log = logging.getLogger(__name__)

_TICK_S = 0.1
_NO_SOURCES = "No camera or spinner is chosen yet. Choose one on the page, or give --camera, --serial or --sim."


def serve(settings: Settings, stop: threading.Event, go: threading.Event | None = None) -> None:
    """Run the sources of one table until `stop` is set. If `go` is given, they stay closed until that is set."""
    with open_outbox(settings.data, settings.table) as outbox:
        _Daemon(settings, outbox).run(stop, go)


class _Daemon:
    def __init__(self, settings: Settings, outbox: Outbox) -> None:
        self._outbox = outbox
        self._topics = topics = Topics(settings.table)
        filters = [topics.ack, topics.device_request, topics.presence()]
        self._client = client = Client(settings.broker_address, filters, max_bytes=MAX_INPUT_BYTES)
        self._heartbeat = Heartbeat(client, topics, "host", settings.data, self._details)
        self._others = PresenceBoard()
        self._pictures = Pictures()
        self._lineup = Lineup(self)
        self._devices = Devices(settings, self._lineup, self._pictures)
        self._desk = Desk(
            self._devices, self._heartbeat.id, lambda reply: client.publish(topics.device_reply(reply["id"]), reply)
        )
        self._courier = Courier(
            outbox, lambda spin: client.publish(topics.spin, spin), self._lineup.partners, self._pictures.pass_on
        )
        self._changed = threading.Event()
        self._problem: str | None = None
        self._waiting = 0

    def run(self, stop: threading.Event, go: threading.Event | None) -> None:
        opened = False
        with self._client:
            try:
                while not stop.is_set():
                    if not opened and (go is None or go.is_set()):
                        opened = True
                        if self._devices.chosen is not None:
                            self._lineup.change_to(self._devices.chosen)
                        else:
                            log.info(_NO_SOURCES)
                    self._step(self._client.get(_TICK_S))
            finally:
                self._lineup.close()
                self._heartbeat.clear()

    def _step(self, item: Incoming | None) -> None:
        try:
            if isinstance(item, Connected):
                self._courier.reconnected()
                self._changed.set()
            elif isinstance(item, Message):
                self._hear(item)
            self._courier.step(clock.now())
        except StorageError as error:
            self._report(str(error))
        if self._changed.is_set():
            self._changed.clear()
            self._heartbeat.beat()
        self._heartbeat.tick()

    def _hear(self, message: Message) -> None:
        now = time.monotonic()
        if message.topic not in (self._topics.ack, self._topics.device_request):
            self._others.hear(message, now)
            return
        if message.retained:
            return
        try:
            body = message.json()
        except PayloadError:
            return
        if message.topic == self._topics.ack:
            self._courier.acknowledged(body.get("id"))
        else:
            alone = all(host["id"] == self._heartbeat.id for host in self._others.parts(now, "host"))
            self._desk.take(body, alone=alone)

    def _details(self) -> dict[str, Any]:
        with suppress(StorageError):
            self._waiting = self._outbox.count()
        return {
            "outbox": self._waiting,
            "problem": self._problem,
            "chosen": self._devices.chosen is not None,
            "sources": self._lineup.statuses(),
        }

    def _report(self, problem: str | None) -> None:
        if problem != self._problem:
            self._problem = problem
            if problem is None:
                log.info("Spins can be stored again.")
            else:
                log.error("Spins cannot be stored. %s", problem)
            self.changed()

    # The rest is called on the threads of the sources.

    def landed(self, runner: Runner, landing: Landing) -> None:
        kind = runner.source.kind
        spin_id = new_id() if landing.key is None else spins.id_for_key(kind, landing.key)
        fell = clock.now().earlier(max(landing.age_s, 0) if math.isfinite(landing.age_s) else 0)
        spin = spins.Spin(spin_id, runner.origin, fell, spins.describe(landing, runner.name, kind))
        self._pictures.keep(spin_id, landing.picture)
        try:
            self._outbox.add(spin, settled=not self._lineup.partners(runner.origin))
        except StorageError as error:
            self._report(str(error))
            raise
        self._report(None)
        self._client.wake()

    def spinning(self, runner: Runner, count: int) -> None:
        self._client.publish(self._topics.spinning, {"source": runner.name, "count": count})

    def changed(self) -> None:
        self._changed.set()
        self._client.wake()
