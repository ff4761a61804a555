"""What each device request does."""

import base64
import threading
from collections.abc import Mapping
from typing import Any

from dreidel_table.daemon import choice
from dreidel_table.daemon.lineup import Lineup, check_watches
from dreidel_table.daemon.pictures import Pictures
from dreidel_table.errors import DreidelError
from dreidel_table.passwords import hide_passwords
from dreidel_table.settings import Settings
from dreidel_table.sources import registry

_ENVELOPE = ("id", "type", "source", "host")


class NotHereError(DreidelError):
    """This daemon lacks the source or the picture, though another one at the table may have it."""


class Devices:
    def __init__(self, configured: Settings, lineup: Lineup, pictures: Pictures) -> None:
        self._configured = configured
        self._lineup = lineup
        self._pictures = pictures
        self._choosing = threading.Lock()
        self._offered: set[tuple[str, str]] = set()
        """Every device that was listed or remembered in this run, with its setting's key. It may be unplugged now."""
        self.chosen = configured if choice.names_sources(configured) else choice.recall(configured)
        if self.chosen is not None:
            check_watches(self.chosen)
            if self.chosen is not configured:
                self._offered = _specs(self.chosen)

    def answer(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """May take seconds, and is called on several threads at once."""
        kind = request.get("type")
        if kind == "list_devices":
            found = self._list_devices(bluetooth=request.get("bluetooth") is not False)
            return {**found, "chosen": self.chosen and choice.describe(self.chosen)}
        if kind == "set_sources":
            return self._set_sources(request)
        if kind == "spin_picture":
            jpeg = self._pictures.get(request.get("spin"))
            if jpeg is None:
                raise NotHereError("There is no picture of that spin.")
            return {"jpeg": base64.b64encode(jpeg).decode("ascii")}
        if not isinstance(kind, str) or "source" not in request:
            raise DreidelError("A request is list_devices, set_sources or spin_picture, or has 'type' and 'source'.")
        runner = self._lineup.find(request["source"])
        if runner is None:
            names = ", ".join(status["name"] for status in self._lineup.statuses())
            raise NotHereError(f"There is no such source. {f'There are: {names}.' if names else 'None is chosen.'}")
        return runner.source.request(kind, {key: value for key, value in request.items() if key not in _ENVELOPE})

    def _list_devices(self, *, bluetooth: bool) -> dict[str, Any]:
        cameras, spinners = registry.list_cameras(), registry.list_spinners(bluetooth=bluetooth)
        self._offered |= {("camera", str(found["source"])) for found in cameras}
        self._offered |= {("serial", str(found["source"])) for found in spinners}
        return {"cameras": cameras, "spinners": spinners}

    def _set_sources(self, request: Mapping[str, Any]) -> dict[str, Any]:
        with self._choosing:
            wanted = choice.choose(self._configured, self.chosen or self._configured, request)
            check_watches(wanted)
            if self._not_devices(wanted) - _specs(self._configured):
                self._list_devices(bluetooth=any(spec.startswith("ble:") for spec in wanted.serial))
            for key, spec in self._not_devices(wanted) - _specs(self._configured):
                raise DreidelError(
                    f"'{hide_passwords(spec)[:80]}' is not among this machine's devices. "
                    f"A file or a URL can only be given when starting, with --{key}."
                )
            choice.remember(wanted, leaving_out={spec for _, spec in self._not_devices(wanted)})
            self.chosen = wanted
            self._lineup.change_to(wanted)
        return {"chosen": choice.describe(wanted), "sources": self._lineup.statuses()}

    def _not_devices(self, settings: Settings) -> set[tuple[str, str]]:
        unlisted = _specs(settings) - self._offered - {("serial", "auto")}
        return {(key, spec) for key, spec in unlisted if not (key == "camera" and _is_camera_number(spec))}


def _specs(settings: Settings) -> set[tuple[str, str]]:
    return {("camera", spec) for spec in settings.camera} | {("serial", spec) for spec in settings.serial}


def _is_camera_number(spec: str) -> bool:
    return spec.isascii() and spec.isdigit() and len(spec) <= 4
