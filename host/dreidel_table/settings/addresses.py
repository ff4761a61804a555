"""Streams and serial ports that were added on the page, at the table's own computer.

They reach the daemon through a private file and never through MQTT. So an account on the broker cannot make the
daemon open an address of its choosing, and a stream's password stays off the network.
"""

import re
import threading
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from dreidel_table import storage
from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Message
from dreidel_table.messages.fields import OneOf
from dreidel_table.passwords import hide_passwords
from dreidel_table.settings.model import Settings, SourceSpec
from dreidel_table.text import sentence

FILE_NAME = "addresses.json"
FORMAT = 1
MAX_ADDRESSES = 20

_FORMS = {
    "camera": re.compile(r"(rtsps?|rtmps?|https?)://[^\s/]\S*"),
    "spinner": re.compile(r"(COM\d+|/dev(/\w[\w:.-]*)+|(socket|rfc2217|ble)://[^\s/][^?]*)(@\d+)?", re.IGNORECASE),
}
_changing = threading.Lock()


class ChangeAddress(Message):
    kind: Annotated[Literal["camera", "spinner"], OneOf(("camera", "spinner"))]
    address: str = Field(max_length=2000)
    remove: bool = False


class _Stored(Message):
    addresses: tuple[SourceSpec, ...]


def added_addresses(settings: Settings) -> tuple[SourceSpec, ...]:
    stored = storage.read_json(_path(settings), _Stored, version=FORMAT)
    return stored.addresses if stored else ()


def change_address(settings: Settings, change: ChangeAddress) -> str:
    """Only for someone at this computer. Returns the address less its password, as `set_sources` takes it."""
    address = change.address.strip() if change.remove else _checked(change.kind, change.address)
    changed = SourceSpec(change.kind, address)
    with _changing:
        kept = [other for other in added_addresses(settings) if other.shown != changed.shown]
        if not change.remove and len(kept) >= MAX_ADDRESSES:
            raise DreidelError(sentence("address-too-many", most=MAX_ADDRESSES))
        stored = _Stored(addresses=(*kept, *([] if change.remove else [changed])))
        storage.write_json(_path(settings), stored, version=FORMAT, private=True)
    return hide_passwords(address)


def _checked(kind: str, typed: str) -> str:
    # A phone's keyboard begins with a capital.
    address = re.sub(r"^\w+://", lambda scheme: scheme[0].lower(), typed.strip())
    if not _FORMS[kind].fullmatch(address) or not address.isprintable():
        raise DreidelError(sentence("address-no-stream") if kind == "camera" else sentence("address-no-port"))
    return address


def _path(settings: Settings) -> Path:
    return storage.table_file(settings.data, settings.table, FILE_NAME)
