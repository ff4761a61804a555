"""amqtt's broker, with limits on what clients can make it hold, and without the habits that break clients."""

import asyncio
import logging
from collections.abc import Sequence

from amqtt.broker import Broker
from amqtt.contexts import BrokerConfig, ListenerConfig, ListenerType
from amqtt.mqtt.protocol.broker_handler import BrokerProtocolHandler
from amqtt.session import Session

from dreidel_table.broker.connection import Connection

log = logging.getLogger(__name__)

MAX_CLIENTS = 500
MAX_SUBSCRIPTIONS = 200
"""For each client."""
MAX_RETAINED = 10_000
MAX_RETAINED_BYTES = 64 * 1024 * 1024
_MAX_BACKLOG = 100
_REFUSED = 0x80


class _Payload(bytes):
    def __repr__(self) -> str:
        # amqtt spells out each payload for its log, also when the log is off.
        return f"<{len(self)} bytes>"


class BoundedBroker(Broker):
    """It overrides private methods, so pyproject.toml holds amqtt to one minor version and a test pins them."""

    def __init__(self) -> None:
        listeners = {"default": ListenerConfig(type=ListenerType.EXTERNAL)}
        super().__init__(BrokerConfig(listeners, plugins={"amqtt.plugins.authentication.AnonymousAuthPlugin": {}}))
        self._connections: set[Connection] = set()
        self._listening: set[int] = set()
        self._retained_bytes = 0

    async def serve_client(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = Connection(reader, writer, lambda: self._broadcast_queue.qsize() > _MAX_BACKLOG)
        self._connections.add(connection)
        try:
            if len(self._connections) <= MAX_CLIENTS:
                await self.external_connected(connection, connection, "default")
        except (Exception, asyncio.CancelledError) as error:
            log.debug("A client of the broker was dropped: %r", error)
        finally:
            self._connections.discard(connection)
            await connection.close()

    def hang_up(self) -> None:
        for connection in self._connections:
            connection.abort()

    async def add_subscription(self, subscription: tuple[str, int], session: Session) -> int:
        held = sum(_has(subscribers, session) for subscribers in self.subscriptions.values())
        if held >= MAX_SUBSCRIPTIONS or subscription[1] not in (0, 1, 2):
            return _REFUSED
        return await super().add_subscription(subscription, session)

    async def retain_message(
        self,
        source_session: Session | None,
        topic_name: str | None,
        data: bytes | bytearray | None,
        qos: int | None = None,
    ) -> None:
        """Past the limits a message is still passed on, but not kept."""
        old = self.retained_messages.get(topic_name or "")
        others = self._retained_bytes - (len(old.data) if old else 0)
        too_many = old is None and len(self.retained_messages) >= MAX_RETAINED
        if too_many or others + len(data or b"") > MAX_RETAINED_BYTES:
            data = b""
        self._retained_bytes = others + len(data or b"")
        await super().retain_message(None, topic_name, data, qos)

    async def _broadcast_message(
        self, session: Session | None, topic: str | None, data: bytes | bytearray | None, force_qos: int | None = None
    ) -> None:
        await super()._broadcast_message(session, topic, data and _Payload(data), force_qos)

    async def _delete_session(self, client_id: str) -> None:
        # amqtt would leave a client whose id was taken connected, and deaf.
        _, handler = self.sessions.get(client_id, (None, None))
        if handler is not None and isinstance(handler.reader, Connection):
            handler.reader.abort()
        await super()._delete_session(client_id)

    async def _publish_retained_messages_for_subscription(
        self, subscription: tuple[str, int], session: Session
    ) -> None:
        # amqtt also calls this as a client connects, with the subscriptions of every other client.
        if id(session) in self._listening:
            # At QoS 0, since amqtt passes on nothing from this client while it waits for the acknowledgements.
            await super()._publish_retained_messages_for_subscription((subscription[0], 0), session)

    async def _client_message_loop(self, client_session: Session, handler: BrokerProtocolHandler) -> None:
        if isinstance(handler.reader, Connection):
            handler.reader.unsent = client_session.delivered_message_queue.qsize
        self._listening.add(id(client_session))
        try:
            await super()._client_message_loop(client_session, handler)
        finally:
            self._listening.discard(id(client_session))
            # amqtt leaves the session of a client that it drops as connected, and so keeps it for ever.
            if client_session.transitions.is_connected():
                client_session.transitions.disconnect()
                await self._stop_handler(handler)


def _has(subscribers: Sequence[tuple[Session, int]], session: Session) -> bool:
    return any(subscriber is session for subscriber, _ in subscribers)
