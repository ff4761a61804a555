"""Reads one camera's frames, wherever they come from, and answers the device requests that look at them."""

import base64
import dataclasses
import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import cv2

import dreidel_vision
from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.camera import CameraView, Mark, NamedDreidel, Preview, ShowFace, Teach
from dreidel_table.messages.device import SharingPlayer
from dreidel_table.messages.fields import read_message
from dreidel_table.sources.base import Landing, Sink
from dreidel_table.sources.camera import parts, wording
from dreidel_table.sources.camera.taught_store import TaughtStore
from dreidel_table.sources.camera.teaching import Teaching
from dreidel_table.text import sentence
from dreidel_vision import Dreidel, Reader, VisionError, Watcher, quality
from dreidel_vision.crops import Array
from dreidel_vision.drawing import close_up
from dreidel_vision.lesson import LessonError
from dreidel_vision.photos import jpeg, shrunk
from dreidel_vision.track import Miss
from dreidel_vision.watcher import Point

_PREVIEW_PX = 640
_STATUS_EVERY_S = 3.0
_ANGLE_STEP = 5


class CameraSession:
    """Frames come from one thread and requests from another; they take turns at the one reader."""

    def __init__(self, data: Path, *, accept_tosses: bool = False, weak_spins: bool = False) -> None:
        self._store = TaughtStore(data)
        self._teaching = Teaching(self._store)
        self._rules = {"accept_tosses": accept_tosses, "weak_spins": weak_spins}
        self._lock = threading.RLock()
        self._reader: Reader | None = None
        self._watcher: Watcher | None = None
        self._picture: Array | None = None
        self._players: Sequence[SharingPlayer] = ()
        self._unstored: deque[tuple[Landing, float]] = deque()
        self._status_at: float | None = None
        self._faults: list[str] = []
        self._angle: int | None = None

    def open(self) -> None:
        # The networks are small: more threads would only take time from the page and the rules.
        cv2.setNumThreads(1)
        with self._lock:
            try:
                self._reader = self._reader or Reader()
            except VisionError as error:
                raise DreidelError(str(error)) from None
            self._reader.taught = self._store.dreidels()
            self._watcher, self._status_at = Watcher(self._reader, **self._rules), None

    def interrupt(self, sink: Sink) -> None:
        """The frames have stopped. No spin is carried across to any that follow."""
        with self._lock:
            assert self._watcher
            self._watcher.interrupt()
            self._status_at = self._picture = self._angle = None
            missed = self._watcher.missed
        _report_misses(missed, sink)

    def share(self, players: Sequence[SharingPlayer]) -> None:
        """Give each player a part of the picture, or with no players, nobody."""
        self._players = tuple(players)

    def wants(self, t: float) -> bool:
        """Whether a frame at this time would be looked at."""
        return self._watcher is not None and self._watcher.wants(t)

    @property
    def busy(self) -> bool:
        """Whether a spin is under way, so that every frame matters even if the picture is still."""
        with self._lock:
            return self._watcher is not None and self._watcher.busy

    @property
    def settling(self) -> bool:
        """Whether a result is near. Marks and warnings read every dreidel in view, and would make it late."""
        with self._lock:
            return self._watcher is not None and self._watcher.settling

    def feed(self, picture: Array, t: float) -> list[dreidel_vision.Landing]:
        """Read a frame and report nothing."""
        with self._lock:
            assert self._watcher
            self._picture = picture
            return self._watcher.feed(picture, t)

    def watch(self, picture: Array, t: float, sink: Sink, age_s: float = 0.0) -> list[Landing]:
        """Read a frame that was taken `age_s` ago, tell the sink all that follows, and return its landings."""
        with self._lock:
            landings = [self._landing(landing, picture) for landing in self.feed(picture, t)]
            self._unstored += [(landing, time.monotonic() - age_s) for landing in landings]
            status, watcher = None if landings else self._status(picture, t), self._seeing()[1]
            missed, players = watcher.missed, [self._player_at(picture, origin) for origin in watcher.origins]
        if status:
            sink.online(**status)
        self.store(sink)
        _report_misses(missed, sink)
        sink.spinning(len(players), sorted({player for player in players if player}))
        return landings

    def store(self, sink: Sink) -> bool:
        """Whether all landings are stored. What the daemon cannot store now, as on a full disk, is offered again."""
        with suppress(DreidelError):
            while self._unstored:
                landing, seen_at = self._unstored[0]
                sink.landed(dataclasses.replace(landing, age_s=time.monotonic() - seen_at))
                self._unstored.popleft()
        return not self._unstored

    def view(self) -> CameraView:
        """The preview without its picture."""
        with self._lock:
            _, _, picture = self._seeing()
            scale = min(_PREVIEW_PX / max(picture.shape[:2]), 1)
            width, height = round(picture.shape[1] * scale), round(picture.shape[0] * scale)
            dreidels, faults = self._inspect()
            return CameraView(
                width=width,
                height=height,
                dreidels=tuple(_mark(dreidel, scale) for dreidel in dreidels),
                warnings=tuple(map(wording.warning, faults)),
                angle=self._angle,
                parts=tuple(parts.divide(self._players, width, height)),
            )

    def answer(self, kind: str, params: Mapping[str, Any]) -> Json | None:
        """None if a camera has no such request."""
        with self._lock:
            try:
                answer = self._answer(kind, params)
                return answer.to_json() if answer else None
            except LessonError as error:
                raise DreidelError(wording.lesson_refusal(error)) from None
            finally:
                self._reload_taught()

    def _answer(self, kind: str, params: Mapping[str, Any]) -> Message | None:
        match kind:
            case "preview":
                small = shrunk(self._seeing()[2], _PREVIEW_PX)
                return Preview(**dict(self.view()), jpeg=base64.b64encode(jpeg(small, 70)).decode())
            case "teach_show":
                return self._teaching.show(read_message(ShowFace, params), lambda: self._seeing()[::2])
            case "teach_save":
                return self._teaching.save(read_message(Teach, params))
            case "teach_cancel":
                return self._teaching.cancel()
            case "taught_list":
                return self._teaching.list()
            case "taught_forget":
                return self._teaching.forget(read_message(NamedDreidel, params))
        return None

    def _seeing(self) -> tuple[Reader, Watcher, Array]:
        if self._reader is None or self._watcher is None or self._picture is None:
            raise DreidelError(sentence("camera-no-picture"))
        return self._reader, self._watcher, self._picture

    def _reload_taught(self) -> None:
        if self._reader:
            self._reader.taught = self._store.dreidels()

    def _inspect(self) -> tuple[list[Dreidel], list[str]]:
        """The dreidels in view, and the picture's faults. The angle is kept while no dreidel lies there."""
        _, watcher, picture = self._seeing()
        dreidels = watcher.in_view(picture)
        if (tilt := quality.camera_tilt(dreidels)) is not None:
            self._angle = round(tilt)
        return dreidels, quality.faults(picture, dreidels) + ["slow"] * watcher.too_few_frames

    def _status(self, picture: Array, t: float) -> Json | None:
        """Every few seconds, take up what another process has taught and say what is wrong with the picture."""
        if self._status_at is not None and (self.settling or 0 <= t - self._status_at < _STATUS_EVERY_S):
            return None
        self._reload_taught()
        _, faults = self._inspect()
        # A warning must hold twice running, so that a passing hand raises none.
        lasting = [wording.warning(fault) for fault in faults if fault in self._faults]
        self._status_at, self._faults = t, faults
        # In steps, so that a trembling hand does not change the status each time.
        angle = self._angle and round(self._angle / _ANGLE_STEP) * _ANGLE_STEP
        return {"warnings": lasting, "angle": angle, "width": picture.shape[1], "height": picture.shape[0]}

    def _player_at(self, picture: Array, origin: Point | None) -> str | None:
        return origin and parts.player_at(parts.divide(self._players, *picture.shape[1::-1]), *origin)

    def _landing(self, landing: dreidel_vision.Landing, picture: Array) -> Landing:
        dreidel = landing.dreidel
        return Landing(
            dreidel.face,
            dreidel=dreidel.name,
            confidence=round(dreidel.confidence, 3),
            duration_s=round(landing.duration_s, 1),
            picture=jpeg(close_up(picture, dreidel)),
            player=self._player_at(picture, landing.origin),
            why_unsure=wording.why_unsure(picture, dreidel),
        )


def _mark(dreidel: Dreidel, scale: float) -> Mark:
    x, y, size = (round(pixels * scale) for pixels in (dreidel.x, dreidel.y, dreidel.size))
    confidence = round(dreidel.confidence, 3)
    return Mark(face=dreidel.face, confidence=confidence, spinning=dreidel.spinning, x=x, y=y, size=size)


def _report_misses(missed: Sequence[Miss], sink: Sink) -> None:
    for miss in dict.fromkeys(missed):
        sink.missed(wording.MISSED[miss])
