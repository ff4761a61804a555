"""Frames as they happen, from a live camera or from a video file at its own speed."""

import threading
import time
from collections import Counter
from collections.abc import Generator
from pathlib import Path

from dreidel_table.errors import DreidelError
from dreidel_table.sources.camera import devices
from dreidel_table.sources.camera.freshness import Freshness
from dreidel_vision import VisionError
from dreidel_vision.crops import Array
from dreidel_vision.pace import Pace
from dreidel_vision.videos import Video

Frames = Generator[tuple[float, Array], None, None]

OPEN_WAIT_S = 15.0
FRAME_WAIT_S = 5.0
CLOSE_WAIT_S = 1.0
_MOST_STUCK = 3
_SILENT = "The camera has stopped sending pictures. Check its cable or its app, and that no other program uses it."
_FROZEN = "The camera's picture is frozen. Uncover the lens, or plug the camera in again."


def frames(spec: str, stop: threading.Event, *, mirror: bool) -> Frames:
    """About 15 frames a second with their times, until `stop` or the end of a file. Raises DreidelError."""
    try:
        for t, picture in _played(Path(spec), stop) if devices.is_file(spec) else _live(spec, stop):
            yield t, picture[:, ::-1].copy() if mirror else picture
    except VisionError as error:
        raise DreidelError(str(error)) from None


def _played(path: Path, stop: threading.Event) -> Frames:
    """No frame is dropped on a slow machine, so a file always gives what `dreidel read` gives."""
    with Video(path) as video:
        began = time.monotonic()
        for t, picture in video.frames(Pace().take):
            if stop.wait(max(began + t - time.monotonic(), 0)):
                return
            yield t, picture


def _live(spec: str, stop: threading.Event) -> Frames:
    if _Grabber.running[spec] >= _MOST_STUCK:
        raise DreidelError(_SILENT)
    grabber, freshness = _Grabber(spec), Freshness()
    deadline = time.monotonic() + OPEN_WAIT_S
    try:
        while not stop.is_set():
            if frame := grabber.take(0.1):
                if freshness.believes(frame[1], frame[0]):
                    yield frame
                elif freshness.frozen:
                    raise DreidelError(_FROZEN)
                deadline = time.monotonic() + FRAME_WAIT_S
            elif time.monotonic() > deadline:
                raise DreidelError(_SILENT)
    finally:
        grabber.close()


class _Grabber:
    """Reads on a thread of its own and keeps only the newest frame. If the driver hangs, the thread is left behind."""

    running: Counter[str] = Counter()  # noqa: RUF012

    def __init__(self, spec: str) -> None:
        self._spec = spec
        self._news = threading.Condition()
        self._frame: tuple[float, Array] | None = None
        self._failure: str | None = None
        self._closed = False
        self.running[spec] += 1
        self._thread = threading.Thread(target=self._work, name="camera capture", daemon=True)
        self._thread.start()

    def take(self, wait_s: float) -> tuple[float, Array] | None:
        with self._news:
            self._news.wait_for(lambda: self._frame or self._failure, wait_s)
            frame, self._frame = self._frame, None
            if frame is None and self._failure:
                raise DreidelError(self._failure)
            return frame

    def close(self) -> None:
        self._closed = True
        self._thread.join(CLOSE_WAIT_S)

    def _work(self) -> None:
        failure = _SILENT
        try:
            self._grab()
        except DreidelError as error:
            failure = str(error)
        finally:
            with self._news:
                self._failure = failure
                self.running[self._spec] -= 1
                self._news.notify()

    def _grab(self) -> None:
        capture, pace = devices.open_camera(self._spec), Pace()
        try:
            while not self._closed and capture.grab():
                if pace.take(t := time.monotonic()):
                    whole, picture = capture.retrieve()
                    if whole:
                        with self._news:
                            self._frame = t, picture
                            self._news.notify()
        finally:
            capture.release()
