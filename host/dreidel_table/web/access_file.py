"""The secrets of one table's page and its switch for phones, kept so that links survive a restart."""

import json
import logging
import re
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from dreidel_table.storage import StorageError, locked, newer_version, table_file, write_file
from dreidel_table.web.access import Keys

log = logging.getLogger(__name__)

VERSION = 1
_KEY = re.compile(r"[A-Za-z0-9_-]{20,}")
_HOLDER = "page"


@dataclass(frozen=True)
class Access:
    keys: Keys
    phones: bool = False
    """The switch on the page. `--lan` lets phones in too, and is not remembered."""

    def with_new_player_key(self) -> "Access":
        return replace(self, keys=replace(self.keys, players=_new_key()))


class AccessFile:
    def __init__(self, data: Path, table: str) -> None:
        self.path = table_file(data, table, "page.json")

    def load(self) -> Access:
        """Make the secrets at the first start. A folder that cannot be written still gives a page, to say so on."""
        if (stored := self._read()) is not None:
            return stored
        fresh = Access(Keys(gm=_new_key(), players=_new_key()))
        try:
            with locked(self.path, _HOLDER):
                if (stored := self._read()) is not None:
                    return stored
                self._write(fresh)
        except StorageError as error:
            log.warning("%s The links to the page will change at the next start.", error)
        return fresh

    def save(self, access: Access) -> None:
        with locked(self.path, _HOLDER):
            self._write(access)

    def _write(self, access: Access) -> None:
        record = {"version": VERSION, "gm": access.keys.gm, "players": access.keys.players, "phones": access.phones}
        write_file(self.path, json.dumps(record, indent=2) + "\n", private=True)

    def _read(self) -> Access | None:
        try:
            record = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise StorageError(f"Cannot read {self.path}: {error.strerror}.") from None
        except (ValueError, RecursionError):
            record = None
        match record:
            case {"version": int(version)} if version > VERSION:
                raise newer_version(self.path, version, VERSION)
            case {"version": 1, "gm": str(gm), "players": str(players), "phones": bool(phones)} if (
                _KEY.fullmatch(gm) and _KEY.fullmatch(players) and gm != players
            ):
                return Access(Keys(gm=gm, players=players), phones)
        raise StorageError(f"{self.path} is damaged, and is left as it is. Delete it to get new links to the page.")


def _new_key() -> str:
    return secrets.token_urlsafe(16)
