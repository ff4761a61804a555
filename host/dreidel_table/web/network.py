"""The port of the page, and the addresses by which phones reach it."""

import errno
import ipaddress
import logging
import os
import socket

import psutil

from dreidel_table.errors import DreidelError

log = logging.getLogger(__name__)

DEFAULT_PORT = 8044
LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"
_SPARE_PORTS = range(DEFAULT_PORT + 1, DEFAULT_PORT + 20)
"""Tried in order, so that a machine on which the usual port is always taken keeps its links too."""
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale", "bridge")


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """Take the given port, or with None the usual one or a spare."""
    host = _EVERYWHERE if lan else LOOPBACK
    failure = OSError()
    for candidate in [DEFAULT_PORT, *_SPARE_PORTS, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), backlog=256)
        except OSError as error:
            failure = error
            continue
        if port is None and candidate != DEFAULT_PORT:
            log.info("Port %d is taken, so the page is on port %d.", DEFAULT_PORT, listener.getsockname()[1])
        return listener
    cause = "another program has it" if failure.errno == errno.EADDRINUSE else os.strerror(failure.errno or 0).lower()
    raise DreidelError(f"The page cannot use port {port or DEFAULT_PORT}: {cause}. Choose another with --port.")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the one most likely to be on the home's Wi-Fi first."""
    try:
        down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
        interfaces = psutil.net_if_addrs()
    except OSError:
        return []
    ranked = []
    for name, entries in interfaces.items():
        for entry in entries:
            if entry.family != socket.AF_INET or name in down:
                continue
            address = ipaddress.ip_address(entry.address)
            if not (address.is_loopback or address.is_link_local):
                virtual = name.lower().startswith(_VIRTUAL)
                ranked.append(
                    (virtual, not entry.address.startswith("192.168."), not address.is_private, entry.address)
                )
    return [address for *_, address in sorted(ranked)]


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {name, short, f"{short}.local"}
