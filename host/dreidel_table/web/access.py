"""Who is asking. Pure: addresses, headers and secrets in, a role out."""

import hmac
import ipaddress
import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

_HOST = re.compile(r"(?:\[(?P<bracketed>[0-9a-f:.]+)\]|(?P<plain>[a-z0-9._-]+))(?::[0-9]{1,5})?")


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"


@dataclass(frozen=True, repr=False)
class Keys:
    """The secrets in the GM's link and in the QR code."""

    gm: str
    players: str


@dataclass(frozen=True)
class Caller:
    """What a request says of where it comes from."""

    address: str
    host: str
    origin: str | None = None
    forwarded: bool = False

    @property
    def is_local(self) -> bool:
        """A browser on this machine. A proxy on this machine speaks for somebody else."""
        return _is_loopback(self.address) and _is_loopback(_host_name(self.host)) and not self.forwarded


def refusal(caller: Caller, *, lan: bool, own_names: Collection[str]) -> str | None:
    """Why this request gets no answer at all, or None if it may go on.

    Another web site can point its own name at this machine, so only bare addresses and this machine's names are
    served. It can also call our address from its page, and then the browser names that site in Origin.
    """
    if not lan and not caller.is_local:
        return "This table is open on its own computer only. Let phones in there, or start it with --lan."
    name = _host_name(caller.host)
    if not (_is_loopback(name) or _is_address(name) or name in own_names):
        return "This table does not answer to that name. Open the address that it printed when it started."
    if caller.origin is not None and caller.origin.lower() != f"http://{caller.host.lower()}":
        return "Another web site cannot use this table."
    return None


def role_for(caller: Caller, key: str | None, keys: Keys) -> Role | None:
    """A secret decides wherever it comes from. With none, only this machine's own browser is let in, as the GM."""
    if key is None:
        return Role.GM if caller.is_local else None
    offered = key.encode("utf-8", "replace")
    if hmac.compare_digest(offered, keys.gm.encode()):
        return Role.GM
    if hmac.compare_digest(offered, keys.players.encode()):
        return Role.PLAYER
    return None


def _host_name(header: str) -> str:
    match = _HOST.fullmatch(header.lower())
    return (match["bracketed"] or match["plain"]) if match else ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_address(name) and ipaddress.ip_address(name).is_loopback)
