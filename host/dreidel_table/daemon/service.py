"""The daemon's loop, which joins its sources, its outbox and the broker."""

import logging
import math
import threading
from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from dreidel_table import clock
from dreidel_table.daemon import spins
from dreidel_table.daemon.devices import Devices
from dreidel_table.daemon.kept_files import KeptFiles
from dreidel_table.daemon.outbox import Outbox, open_outbox
from dreidel_table.daemon.owners import OwnersStore, ids, narrowed
from dreidel_table.daemon.pictures import Pictures
from dreidel_table.daemon.requests import DeviceRequests
from dreidel_table.daemon.runner import Runner
from dreidel_table.daemon.running_sources import RunningSources
from dreidel_table.daemon.sender import OutboxSender
from dreidel_table.messages.device import HostStatus, Missed, Sharing, Spinning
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
from dreidel_table.text import Sentence

log = logging.getLogger(__name__)

_TICK_S = 0.1
_CHECK_EVERY_S = 2.0
_NO_SOURCES = "No camera or spinner is chosen yet. Choose one on the page, or give --camera, --serial or --sim."


def serve(settings: Settings, stop: threading.Event, go: threading.Event | None = None) -> None:
    """Run the sources of one table until `stop` is set. If `go` is given, they stay closed until that is set."""
    with open_outbox(settings.data, settings.table) as outbox:
        _Daemon(settings, outbox).run(stop, go)


class _Daemon:
    def __init__(self, settings: Settings, outbox: Outbox) -> None:
        self._outbox = outbox
        self._topics = topics = Topics(settings.table)
        filters = [topics.ack, topics.device_request, topics.sharing, topics.device_input(), topics.presence()]
        self._client = client = Client(settings.broker_address, filters, max_bytes=MAX_INPUT_BYTES)
        self._heartbeat = Heartbeat(client, topics, "host", settings.data, self._details)
        self._others = PresenceBoard()
        self._pictures = Pictures()
        self._kept_files = KeptFiles(settings)
        self._restorations = 0
        self._owners = OwnersStore(settings)
        self._sources = RunningSources(
            self, self._owners, lambda key, payload: client.publish(topics.device_output(key), payload)
        )
        self._devices = Devices(settings, self._sources, self._owners, self._pictures)
        self._requests = DeviceRequests(
            self._devices, self._heartbeat.id, lambda asked, reply: client.publish(topics.device_reply(asked), reply)
        )
        self._sender = OutboxSender(
            outbox, lambda spin: client.publish(topics.spin, spin), self._sources.partners, self._pictures.pass_on
        )
        self._changed = threading.Event()
        self._problem: Sentence | None = None
        self._waiting = 0
        self._check_due = 0.0

    def run(self, stop: threading.Event, go: threading.Event | None) -> None:
        opened = False
        with self._client:
            try:
                while not stop.is_set():
                    if not opened and (go is None or go.is_set()):
                        opened = True
                        if self._devices.chosen is not None:
                            self._sources.change_to(self._devices.chosen)
                        else:
                            log.info(_NO_SOURCES)
                    self._step(self._client.get(_TICK_S))
            finally:
                self._sources.close()
                self._requests.close()
                self._heartbeat.clear()

    def _step(self, item: Incoming | None) -> None:
        now = clock.awake()
        try:
            if isinstance(item, Connected):
                self._sender.reconnected()
                self._changed.set()
            elif isinstance(item, Message):
                self._hear(item, now)
            self._sender.step(clock.now())
            self._check_storage(now)
        except StorageError as error:
            self._report(error.sentence)
        if self._changed.is_set():
            self._changed.clear()
            self._heartbeat.beat()
        self._heartbeat.tick()

    def _check_storage(self, now: float) -> None:
        """Notice trouble, and its end, also while nobody spins."""
        if now < self._check_due:
            return
        self._check_due = now + _CHECK_EVERY_S
        if (restorations := self._outbox.restore_if_deleted()) > self._restorations:
            self._kept_files.begin_restoring()
            self._restorations = restorations
        self._kept_files.refresh()
        if self._problem:
            self._outbox.check_room()
            self._report(None)

    def _hear(self, message: Message, now: float) -> None:
        if message.topic.startswith(inputs := self._topics.device_input("")):
            if not message.retained and len(message.payload) <= MAX_INPUT_BYTES:
                self._sources.receive(message.topic.removeprefix(inputs), message.payload)
            return
        if message.topic == self._topics.sharing:
            with suppress(ValidationError):
                self._sources.share(Sharing.model_validate_json(message.payload or b"{}"))
            return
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
            self._sender.acknowledged(body.get("id"))
        else:
            alone = all(host.id == self._heartbeat.id for host in self._others.parts(now, "host"))
            self._requests.take(body, alone=alone)

    def _details(self) -> HostStatus:
        with suppress(StorageError):
            self._waiting = self._outbox.count()
        problem = self._problem
        return HostStatus(
            outbox=self._waiting,
            problem=None if problem is None else str(problem),
            problem_sentence=problem,
            chosen=self._devices.chosen is not None,
            sources=self._sources.statuses(),
        )

    def _report(self, problem: Sentence | None) -> None:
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
        named = None if landing.player is None else (landing.player,)
        players = narrowed(self._sources.players_of(runner), self._owners.of_dreidel(landing.dreidel), named)
        spin = spins.describe(spin_id, landing, runner.name, kind, players)
        sighting = spins.Sighting(spin, runner.origin, fell, landing.no_opinion and landing.face is None)
        self._pictures.keep(spin_id, landing.picture)
        try:
            self._outbox.add(sighting, settled=not self._sources.partners(runner.origin))
        except StorageError as error:
            self._report(error.sentence)
            raise
        self._report(None)
        self._client.wake()

    def spinning(self, runner: Runner, count: int, players: Sequence[str]) -> None:
        owners = ids(self._sources.players_of(runner)) or ()
        spinners = owners if count and len(owners) == 1 else tuple(players)
        self._client.publish(self._topics.spinning, Spinning(source=runner.name, count=count, players=spinners))

    def missed(self, runner: Runner, reason: Sentence) -> None:
        missed = Missed(id=new_id(), source=runner.name, text=str(reason), **reason.to_json())
        self._client.publish(self._topics.missed, missed)

    def changed(self) -> None:
        self._changed.set()
        self._client.wake()
