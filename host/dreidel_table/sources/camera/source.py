"""Runs one camera for the daemon."""

from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from threading import Event
from typing import Any

from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.device import FoundDevice, SharingPlayer
from dreidel_table.settings import Settings
from dreidel_table.sources.base import Sink, Source
from dreidel_table.sources.camera import capture, devices
from dreidel_table.sources.camera.session import CameraSession


class CameraSource(Source):
    kind = "camera"
    options = ("mirror", "accept_tosses", "weak_spins")

    def __init__(
        self, spec: str, *, data_dir: Path, mirror: bool = False, accept_tosses: bool = False, weak_spins: bool = False
    ) -> None:
        self.name = devices.camera_name(spec)
        self._spec, self._mirror = spec, mirror
        self._session = CameraSession(data_dir, accept_tosses=accept_tosses, weak_spins=weak_spins)
        self._played_s = float("-inf")
        """How far a video file got. If it was cut off and is then mended, its spins up to here are not repeated."""
        self._broken: tuple[object, DreidelError] | None = None

    @classmethod
    def build(cls, spec: str, settings: Settings) -> Source:
        return cls(spec, data_dir=settings.data, **{option: getattr(settings, option) for option in cls.options})

    @classmethod
    def discover(cls, *, scan: bool) -> Sequence[FoundDevice]:
        return [FoundDevice.model_validate(found) for found in devices.list_cameras()]

    @classmethod
    def is_device(cls, spec: str) -> bool:
        return spec.isascii() and spec.isdigit() and len(spec) <= 4

    def run(self, sink: Sink, stop: Event) -> None:
        stamp = self._file_stamp()
        if self._broken and self._broken[0] == stamp:
            self._session.store(sink)
            raise self._broken[1].with_traceback(None)
        self._session.open()
        try:
            with closing(capture.frames(self._spec, stop, mirror=self._mirror)) as frames:
                for t, picture in frames:
                    if t > self._played_s:
                        self._played_s = t
                        self._session.watch(picture, t, sink)
                    else:
                        self._session.feed(picture, t)
        except DreidelError as error:
            self._broken = (stamp, error) if stamp else None
            raise
        finally:
            self._session.interrupt(sink)
        while not self._session.store(sink) and not stop.wait(1):
            pass

    def share(self, players: Sequence[SharingPlayer]) -> None:
        self._session.share(players)

    def request(self, kind: str, params: Mapping[str, Any]) -> Message | Json:
        answer = self._session.answer(kind, params)
        return super().request(kind, params) if answer is None else answer

    def _file_stamp(self) -> object:
        with suppress(OSError, ValueError):
            if devices.is_file(self._spec):
                stat = Path(self._spec).stat()
                return stat.st_size, stat.st_mtime_ns, stat.st_mode
        return None
