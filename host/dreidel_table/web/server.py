"""Runs the page's server."""

import asyncio
import logging
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from dreidel_table.errors import DreidelError
from dreidel_table.settings import Settings
from dreidel_table.web import limits, network
from dreidel_table.web.app import build_app
from dreidel_table.web.door import Door, Links
from dreidel_table.web.questions import Questions
from dreidel_table.web.relay import Relay

__all__ = ["Links", "announce", "serve"]

log = logging.getLogger(__name__)

_TICK_S = 0.1


def announce(links: Links, browser: bool = False) -> None:
    """Print the links, and perhaps open the page. They hold secrets, so they are printed and never logged."""
    print(f"The table's page: {links.local}")
    if links.players is None:
        print(f"The GM's link: {links.gm} (with --lan it works from other devices)", flush=True)
    else:
        print(f"The GM's link: {links.gm}\nThe players' link: {links.players}", flush=True)
    if browser:
        threading.Thread(target=_open_browser, args=[links.local], name="browser", daemon=True).start()


def _open_browser(url: str) -> None:
    try:
        chosen = webbrowser.get()
    except webbrowser.Error:
        return
    # On a machine with no screen Python picks a text browser, which would take the terminal over and show nothing.
    if chosen.name not in ("www-browser", "links", "elinks", "lynx", "w3m"):
        chosen.open(url)


def serve(settings: Settings, stop: threading.Event, on_ready: Callable[[Links], object] | None = None) -> None:
    """Serve until `stop` is set. `on_ready` is called once, when the page can be opened."""
    # Uvicorn warns of every malformed request, which would let anyone on the network fill the terminal.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    asyncio.run(_serve(settings, stop, on_ready or (lambda links: announce(links, settings.browser))))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """The websockets library takes a key that is not ASCII for a fault of its own. It refuses that one request."""
    return record.msg != "opening handshake failed"


async def _serve(settings: Settings, stop: threading.Event, on_ready: Callable[[Links], object]) -> None:
    door = Door(settings)
    relay = Relay(settings)
    listener = network.listen(settings.port, lan=door.lan)
    door.port = listener.getsockname()[1]
    questions = Questions(relay, door)
    app = build_app(relay, door, questions)
    relay.link.start()
    try:
        on_ready(door.links())
        while True:
            await _serve_until_switched(app, listener, relay, door, stop)
            if stop.is_set():
                break
            listener = _listen_again(door)
    finally:
        listener.close()
        questions.close()
        relay.close()


async def _serve_until_switched(
    app: ASGIApp, listener: socket.socket, relay: Relay, door: Door, stop: threading.Event
) -> None:
    """The port faces the network only while phones are let in, so the switch needs a new listener. Pages reconnect."""
    lan = door.lan
    server = _Server(_config(app))
    serving = asyncio.create_task(server.serve([listener]))
    while not (stop.is_set() or serving.done() or door.lan != lan):
        relay.tick()
        await asyncio.sleep(_TICK_S)
    server.should_exit = True
    await serving
    listener.close()


def _listen_again(door: Door) -> socket.socket:
    try:
        return network.listen(door.port, lan=door.lan)
    except DreidelError as error:
        if not door.lan:
            raise
        log.warning("Phones cannot be let in. %s", error)
        door.change({"lan": False})
        return network.listen(door.port, lan=False)


def _config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http="h11",
        interface="asgi3",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        limit_concurrency=limits.MAX_CONNECTIONS,
        h11_max_incomplete_event_size=limits.MAX_HEADER_BYTES,
        ws_max_size=limits.MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to whoever calls `serve`."""
        yield
