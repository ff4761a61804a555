"""What each device request does."""

import base64
import threading
from collections.abc import Callable, Mapping
from typing import Any

from dreidel_table.daemon import choice
from dreidel_table.daemon.owners import OwnersStore
from dreidel_table.daemon.pictures import Pictures
from dreidel_table.daemon.runner import Runner
from dreidel_table.daemon.running_sources import RunningSources
from dreidel_table.errors import DreidelError
from dreidel_table.messages import device
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.device import FoundDevice
from dreidel_table.messages.fields import read_message
from dreidel_table.settings import Settings
from dreidel_table.settings.addresses import added_addresses
from dreidel_table.settings.model import SourceSpec
from dreidel_table.sources import registry
from dreidel_table.text import sentence

Fields = Mapping[str, Any]

NEED_A_HOST = ("set_sources", "attach_source")
"""Every daemon at the table would carry these out."""
_ENVELOPE = ("id", "type", "source", "host")
_FLAGS = {"camera": "--camera", "spinner": "--serial"}


class NotHereError(DreidelError):
    """This daemon lacks the source or the picture, though another one at the table may have it."""


class Devices:
    def __init__(self, configured: Settings, running: RunningSources, owners: OwnersStore, pictures: Pictures) -> None:
        self._configured = configured
        self._running = running
        self._owners = owners
        self._pictures = pictures
        self._choosing = threading.Lock()
        self._offered: set[SourceSpec] = set()
        """Every device that was listed or remembered in this run. It may be unplugged now."""
        self._handlers: dict[str, Callable[[Fields], Message | Json]] = {
            "list_devices": self._list_devices,
            "set_sources": self._set_sources,
            "spin_picture": self._spin_picture,
            "set_owners": self._set_owners,
            "attach_source": self._attach_source,
            "detach_source": self._detach_source,
        }
        self.chosen = configured if configured.sources else choice.recall(configured)
        if self.chosen is not None:
            choice.check_watches(self.chosen)
            if self.chosen is not configured:
                self._offered = set(self.chosen.sources) - set(added_addresses(configured))
        self._earlier = choice.describe(self.chosen or configured)

    def answer(self, kind: object, fields: Fields) -> Message | Json:
        """May take seconds, and is called on several threads at once."""
        if isinstance(kind, str) and kind in self._handlers:
            return self._handlers[kind](fields)
        if not isinstance(kind, str) or "source" not in fields:
            raise DreidelError(sentence("device-request-unknown", types=list(self._handlers)))
        params = {key: value for key, value in fields.items() if key not in _ENVELOPE}
        return self._find(fields["source"]).source.request(kind, params)

    def _find(self, name: object) -> Runner:
        if runner := self._running.find(name):
            return runner
        names = [runner.name for runner in self._running.runners()]
        raise NotHereError(sentence("source-unknown", names=names) if names else sentence("source-none-chosen"))

    def _list_devices(self, fields: Fields) -> device.DeviceList:
        labels = self._discover(scan=read_message(device.ListDevices, fields).bluetooth is not False)
        added = [source.shown for source in added_addresses(self._configured)]
        for source in (*(source.shown for source in self._configured.sources), *added):
            labels.setdefault(source, source.spec or source.kind)

        def listed(kind: str) -> tuple[FoundDevice, ...]:
            return tuple(FoundDevice(source=s.spec, label=label) for s, label in labels.items() if s.kind == kind)

        others = [(source, label) for source, label in labels.items() if source.kind not in (*_FLAGS, "sim")]
        return device.DeviceList(
            cameras=listed("camera"),
            spinners=listed("spinner"),
            others=tuple(FoundDevice(source=str(source), label=label) for source, label in others),
            added=tuple(source.spec for source in added),
            chosen=None if self.chosen is None else choice.describe(self.chosen),
            earlier=self._earlier,
            owners=self._owners.owners,
        )

    def _discover(self, *, scan: bool) -> dict[SourceSpec, str]:
        labels = {
            SourceSpec(kind, found.source): found.label
            for kind in list(registry.KINDS)
            for found in registry.source_class(kind).discover(scan=scan)
        }
        self._offered |= set(labels)
        return labels

    def _set_sources(self, fields: Fields) -> device.SourcesSet:
        with self._choosing:
            wanted = choice.choose(self._configured, self.chosen or self._configured, fields)
            choice.check_watches(wanted)
            if self._not_devices(wanted) - set(self._configured.sources):
                self._discover(scan=any(spec.startswith("ble:") for spec in wanted.serial))
            not_devices = self._not_devices(wanted)
            for source in not_devices - set(self._configured.sources):
                flag = _FLAGS.get(source.kind, "--source")
                raise DreidelError(sentence("source-not-a-device", source=source.shown.spec[:80], flag=flag))
            choice.remember(wanted, leaving_out=not_devices)
            self.chosen = wanted
            self._earlier = choice.last_used(self._earlier, choice.describe(wanted))
            self._running.change_to(wanted)
        return device.SourcesSet(
            chosen=choice.describe(wanted), earlier=self._earlier, sources=self._running.statuses()
        )

    def _not_devices(self, settings: Settings) -> set[SourceSpec]:
        unlisted = set(settings.sources) - self._offered - set(added_addresses(settings))
        return {source for source in unlisted if not registry.source_class(source.kind).is_device(source.spec)}

    def _spin_picture(self, fields: Fields) -> device.Picture:
        jpeg = self._pictures.get(read_message(device.SpinPicture, fields).spin)
        if jpeg is None:
            raise NotHereError(sentence("spin-no-picture"))
        return device.Picture(jpeg=base64.b64encode(jpeg).decode("ascii"))

    def _set_owners(self, fields: Fields) -> device.Owners:
        request = read_message(device.SetOwners, fields)
        if request.dreidel is not None:
            self._owners.give("dreidels", request.dreidel, request.players)
        elif request.source is not None:
            self._owners.give("sources", self._find(request.source).origin, request.players)
        else:
            raise DreidelError(sentence("say-what-is-owned"))
        self._running.changed()
        return self._owners.owners

    def _attach_source(self, fields: Fields) -> device.SourceStatus:
        request = read_message(device.AttachSource, fields)
        with self._choosing:
            return self._running.attach(request, self.chosen or self._configured)

    def _detach_source(self, fields: Fields) -> Json:
        self._running.detach(read_message(device.DetachSource, fields).key)
        return {}
