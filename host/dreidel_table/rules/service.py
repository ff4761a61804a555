"""The rules service's loop, which joins a table, its store and the broker."""

import logging
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from dreidel_table import clock
from dreidel_table.clock import Moment
from dreidel_table.errors import RefusalError
from dreidel_table.messages.claim import ClaimMessage
from dreidel_table.messages.device import RulesStatus, Sharing
from dreidel_table.mqtt import MAX_INPUT_BYTES, Client, Connected, Heartbeat, Message, PayloadError, Topics, new_id
from dreidel_table.rules import table
from dreidel_table.rules.inbox import Inbox
from dreidel_table.rules.queries import Queries
from dreidel_table.rules.single_instance import Claim
from dreidel_table.rules.store_file import StoreFile, open_store
from dreidel_table.rules.view import TableView, sharing, table_state
from dreidel_table.settings import Settings
from dreidel_table.storage import DamagedError, StorageError
from dreidel_table.text import Sentence

log = logging.getLogger(__name__)

_BATCH = 200
"""Messages that came together share one commit and one state, so the disk does not limit a script's pace."""
_GATHER_S = 0.1
"""The pause after messages that did not wait for the last answer.

Without it a state for every spin chokes the broker, which then feeds them singly.
"""
_TICK_S = 0.25
_LISTEN_S = 0.2
"""How long a new service waits for another to object."""
_LISTEN_LONGER_S = 3.0
"""The same, when a retained heartbeat says that another may be there."""
_MOST_EARLY = 20_000
_ROOM_CHECK_S = 2.0
"""How often a store that could not be written is tried again."""


def serve(settings: Settings, stop: threading.Event) -> None:
    """Run the rules of one table until `stop` is set. A process may run many tables, each on a thread of its own."""
    with open_store(settings.data, settings.table) as store:
        try:
            table_state(store)
        except RefusalError as unreadable:
            raise StorageError(f"Cannot open {store.path}, which is left as it is. {unreadable}") from None
        _Service(settings, store).run(stop)


class _Service:
    def __init__(self, settings: Settings, store: StoreFile) -> None:
        self._store = store
        self._topics = topics = Topics(settings.table)
        self._claims = f"{topics.root}/rules"
        self._inputs: dict[str, table.Topic] = {topics.spin: "spin", topics.command: "command"}
        self._inbox = Inbox()
        filters = [*self._inputs, topics.request, self._claims, topics.presence()]
        self._client = Client(settings.broker_address, filters, deliver=self._inbox.put, max_bytes=MAX_INPUT_BYTES)
        self._heartbeat = Heartbeat(self._client, topics, "rules", settings.data, self._presence)
        self._queries = Queries(store.path, lambda reply: self._client.publish(topics.reply(reply["id"]), reply))
        self._claim = Claim(settings.table, new_id(), socket.gethostname(), time.time())
        self._listening_since: float | None = None
        self._other_heartbeats: set[str] = set()
        self._pending: list[tuple[Message, Moment]] = []
        self._problem: Sentence | None = None
        self._next_room_check = 0.0
        self._last_ack_at = 0.0
        self._shared: Sharing | None = None
        self._view = TableView(store)

    def run(self, stop: threading.Event) -> None:
        with self._client, self._queries:
            try:
                while not stop.is_set():
                    self._step()
            finally:
                if self._claim.serving:
                    self._heartbeat.clear()

    def _step(self) -> None:
        connecting = not self._claim.serving and self._client.connected
        wait = _LISTEN_S / 10 if connecting else 0 if self._pending and self._claim.serving else _TICK_S
        for item, arrived in self._inbox.take(_BATCH if len(self._pending) < _MOST_EARLY else 0, wait):
            if isinstance(item, Connected):
                self._connected()
            elif isinstance(item, Message):
                self._hear(item, arrived)
        if not self._claim.serving:
            self._serve_unless_opposed()
        if self._claim.serving:
            batch, self._pending = self._pending[:_BATCH], self._pending[_BATCH:]
            inputs = [(message, arrived) for message, arrived in batch if message.topic in self._inputs]
            hurried = len(inputs) > 1 or any(arrived.uptime < self._last_ack_at for _, arrived in inputs)
            if inputs:
                self._play(inputs)
            else:
                self._check_store()
            for message, _ in batch:
                if message.topic == self._topics.request:
                    self._queries.take(message)
            self._heartbeat.tick()
            if hurried and len(inputs) < _BATCH // 2:
                time.sleep(_GATHER_S)

    def _presence(self) -> RulesStatus:
        return RulesStatus(problem=str(self._problem) if self._problem else None)

    def _connected(self) -> None:
        self._listening_since = time.monotonic()
        self._client.publish(self._claims, self._claim.message().to_bytes())
        if self._claim.serving:
            self._show_table()

    def _hear(self, message: Message, arrived: Moment) -> None:
        if message.topic.startswith(self._topics.presence("")):
            is_other = message.topic.startswith(self._topics.presence("rules-")) and message.payload
            if is_other and message.topic != self._topics.presence(self._heartbeat.id) and not self._claim.serving:
                self._other_heartbeats.add(message.topic)
        elif message.retained:
            return
        elif message.topic == self._claims:
            self._hear_claim(message)
        else:
            self._pending.append((message, arrived))

    def _hear_claim(self, message: Message) -> None:
        try:
            reply = self._claim.hear(ClaimMessage.model_validate(message.json()))
        except (PayloadError, ValidationError):
            return
        if reply is not None:
            self._client.publish(self._claims, reply.to_bytes())
            if self._claim.serving:
                self._show_table()

    def _serve_unless_opposed(self) -> None:
        patience = _LISTEN_LONGER_S if self._other_heartbeats else _LISTEN_S
        if self._listening_since is None or time.monotonic() - self._listening_since < patience:
            return
        self._claim.serving = True
        for topic in self._other_heartbeats:
            self._client.publish(topic, b"", retain=True)
        self._show_table()

    def _play(self, batch: list[tuple[Message, Moment]]) -> None:
        """Store first. Then publish the state, the events and the acks, in that order."""
        with self._reporting_faults():
            with self._store.transaction():
                answers = [self._answer(message, arrived) for message, arrived in batch]
            self._store.restore_if_deleted()
            if any(answer.written for answer in answers):
                self._report(None)
            if any(answer.events for answer in answers):
                self._publish_state()
            for answer in answers:
                for event in answer.events:
                    self._client.publish(self._topics.event, event.to_bytes())
                self._last_ack_at = clock.now().uptime
                self._client.publish(self._topics.ack, answer.ack.to_bytes())

    def _check_store(self) -> None:
        """Notice trouble, and its end, also while nobody plays."""
        with self._reporting_faults():
            self._store.restore_if_deleted()
            if self._problem and time.monotonic() >= self._next_room_check:
                self._next_room_check = time.monotonic() + _ROOM_CHECK_S
                self._store.check_room()
                self._report(None)

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._report(error.sentence)
            if isinstance(error, DamagedError):
                raise

    def _answer(self, message: Message, arrived: Moment) -> table.Answer:
        try:
            body = message.json()
        except PayloadError as error:
            return table.unreadable(self._store, error.sentence)
        return table.answer(self._store, self._inputs[message.topic], body, arrived)

    def _report(self, problem: Sentence | None) -> None:
        if problem == self._problem:
            return
        self._problem = problem
        if problem is None:
            log.info("The game can be stored again.")
        else:
            log.error("Spins and commands cannot be stored, so they get no answer. %s", problem)
        self._show_table()

    def _show_table(self) -> None:
        self._shared = None
        self._publish_state()
        self._heartbeat.beat()

    def _publish_state(self) -> None:
        state = self._view.state(self._problem)
        if (shared := sharing(state)) != self._shared:
            self._shared = shared
            self._client.publish(self._topics.sharing, shared.to_bytes(), retain=True)
        self._client.publish(self._topics.state, self._view.encode(state), retain=True)
