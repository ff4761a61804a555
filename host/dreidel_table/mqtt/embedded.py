"""The broker inside `dreidel play`, so that a table needs nothing else installed."""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Callable

from amqtt.broker import Broker

from dreidel_table.errors import DreidelError

LOOPBACK = "127.0.0.1"
_CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


def listen(port: int, host: str = LOOPBACK) -> socket.socket:
    """Take a port now, so that clients can connect while the broker is still loading."""
    try:
        return socket.create_server((host, port), backlog=128)
    except OSError as error:
        raise DreidelError(f"The broker cannot use port {port}: {os.strerror(error.errno or 0)}.") from None


def serve(listener: socket.socket, stop: threading.Event, ready: Callable[[], object] = lambda: None) -> None:
    for chatty in ("amqtt", "transitions"):
        logging.getLogger(chatty).setLevel(logging.CRITICAL)
    asyncio.run(_serve(listener, stop, ready))


async def _serve(listener: socket.socket, stop: threading.Event, ready: Callable[[], object]) -> None:
    broker = Broker(dict(_CONFIG))
    await broker.start()

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            await broker.stream_connected(reader, writer, "default")
        except asyncio.CancelledError:
            pass
        finally:
            writer.close()

    server = await asyncio.start_server(connected, sock=listener.dup())
    ready()
    while not stop.is_set():
        await asyncio.sleep(0.1)
    server.close()
    await broker.shutdown()
