"""Whether phones are let in, and the links that let them."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import segno

from dreidel_table.errors import DreidelError
from dreidel_table.settings import Settings
from dreidel_table.storage import StorageError
from dreidel_table.web import network
from dreidel_table.web.access import Keys
from dreidel_table.web.access_file import AccessFile

log = logging.getLogger(__name__)


@dataclass(frozen=True, repr=False)
class Links:
    """Addresses of the page. A secret stands after the #, which a browser never sends, so it reaches no log."""

    local: str
    gm: str
    players: str | None
    """None unless phones are let in."""


class Door:
    def __init__(self, settings: Settings) -> None:
        self._file = AccessFile(settings.data, settings.table)
        self._access = self._file.load()
        self.lan = settings.lan or self._access.phones
        self.port = settings.port

    @property
    def keys(self) -> Keys:
        return self._access.keys

    def links(self) -> Links:
        addresses = network.lan_addresses() if self.lan else []
        root = self._root(addresses[0] if addresses else network.LOOPBACK)
        players = f"{root}join#{self.keys.players}" if self.lan else None
        return Links(local=self._root(network.LOOPBACK), gm=f"{root}gm#{self.keys.gm}", players=players)

    def invitations(self, *, for_gm: bool) -> list[dict[str, Any]]:
        """The links and their QR codes, for each of this machine's addresses."""
        pages = {"join": self.keys.players, "tv": self.keys.players} | ({"gm": self.keys.gm} if for_gm else {})
        return [
            {"address": address}
            | {page: _invitation(f"{self._root(address)}{page}#{key}") for page, key in pages.items()}
            for address in (network.lan_addresses()[:4] if self.lan else [])
        ]

    def change(self, wishes: Mapping[str, Any]) -> None:
        """`lan` turns the switch, and `new_code` shuts out every phone that has the old QR code."""
        lan = wishes.get("lan", self.lan)
        if not isinstance(lan, bool):
            raise DreidelError("The switch for phones is either on or off.")
        if "lan" in wishes:
            self._access = replace(self._access, phones=lan)
        if wishes.get("new_code"):
            self._access = self._access.with_new_player_key()
        self.lan = lan
        try:
            self._file.save(self._access)
        except StorageError as error:
            raise DreidelError(f"That holds only until the next start. {error}") from None

    def _root(self, address: str) -> str:
        return f"http://{address}:{self.port}/"


def _invitation(url: str) -> dict[str, str]:
    return {"url": url, "qr": segno.make(url, error="m", micro=False).svg_data_uri(light="#fff", omitsize=True)}
