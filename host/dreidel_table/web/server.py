"""Runs the page's server."""

import asyncio
import logging
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from dreidel_table.errors import DreidelError
from dreidel_table.listening import run_server
from dreidel_table.settings import Settings
from dreidel_table.web.app import build_app
from dreidel_table.web.cameras import BrowserCameras
from dreidel_table.web.frame_route import FrameRoute
from dreidel_table.web.http_server import HttpServer
from dreidel_table.web.links import Links, printed_links
from dreidel_table.web.page_requests import PageRequests
from dreidel_table.web.phone_access import PhoneAccess
from dreidel_table.web.ports import Ports
from dreidel_table.web.relay import Relay
from dreidel_table.web.seating import Seating
from dreidel_table.web.table_client import TableClient

__all__ = ["Links", "announce", "open_browser", "serve"]

log = logging.getLogger(__name__)

_TICK_S = 0.1
_UPKEEP_EVERY_S = 2.0


def announce(links: Links, browser: bool = False) -> None:
    """Print the links, and perhaps open the page. They hold secrets, so they are printed and never logged."""
    lines = [f"The table's page: {links.local}"]
    if links.players is None:
        lines += [f"The GM's link: {links.gm} (with --lan it works from other devices)"]
    else:
        lines += [f"The GM's link: {links.gm}", f"The players' link: {links.players}"]
    if links.camera is not None:
        lines += [f"The camera's link: {links.camera}"]
    print("\n".join(lines), flush=True)
    if browser:
        threading.Thread(target=open_browser, args=[links.local], name="browser", daemon=True).start()


def open_browser(url: str) -> None:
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
    run_server(_serve(settings, stop, on_ready or (lambda links: announce(links, settings.browser))))


async def _serve(settings: Settings, stop: threading.Event, on_ready: Callable[[Links], object]) -> None:
    access = PhoneAccess(settings)
    with ExitStack() as stack:
        relay = stack.enter_context(closing(Relay(settings)))
        table = stack.enter_context(closing(TableClient(relay.link)))
        seating = Seating(settings.data, settings.table, relay.pages)
        stack.callback(seating.save)
        cameras = BrowserCameras(relay, table)
        requests = PageRequests(settings, relay, access, seating, table, cameras)
        frames = FrameRoute(access, seating, cameras)
        server = HttpServer(build_app(relay, access, requests, frames))
        ports = stack.enter_context(closing(Ports(settings, server, access)))
        access.open_ports = ports.open
        _open_ports(ports, settings)
        relay.link.start()
        serving = asyncio.create_task(server.serve([]))
        on_ready(printed_links(access))

        upkeep_at = 0.0
        while not (stop.is_set() or serving.done()):
            relay.tick()
            cameras.drop_uninvited(frames.is_invited)
            if time.monotonic() >= upkeep_at:
                upkeep_at = time.monotonic() + _UPKEEP_EVERY_S
                seating.save()
                _follow_addresses(access, requests)
            await asyncio.sleep(_TICK_S)
        ports.close()
        server.should_exit = True
        await serving


def _open_ports(ports: Ports, settings: Settings) -> None:
    """A camera's link that was only remembered must not keep the page from opening."""
    ports.open_page_port()
    try:
        ports.open()
    except DreidelError as error:
        if settings.phone_camera:
            raise
        log.warning("A phone cannot be the camera. %s", error)


def _follow_addresses(access: PhoneAccess, requests: PageRequests) -> None:
    """A laptop joins another network, and a certificate runs out, while the table is on."""
    before = access.addresses, access.camera_port
    access.find_addresses()
    with suppress(DreidelError):
        access.open_ports()
    if (access.addresses, access.camera_port) != before:
        requests.share_access()
