"""Reads one file, of whatever kind, with the code that the daemon uses."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import cv2

from dreidel_table.errors import DreidelError
from dreidel_table.sources.camera.taught_store import TaughtStore
from dreidel_table.sources.camera.wording import MISSED
from dreidel_table.sources.spinner.trace import read_trace
from dreidel_table.text import Sentence
from dreidel_vision import Dreidel, Reader, VisionError, Watcher, load_photo
from dreidel_vision.crops import Array
from dreidel_vision.photos import NotAPhotoError
from dreidel_vision.videos import Video, is_video

_TRACES = (".csv", ".tsv", ".txt", ".log", ".dat", ".jsonl")

Progress = Callable[[float, float], None]
"""Takes the seconds read, and the seconds in all (0 if unknown)."""
Show = Callable[[Array, list[Dreidel], float | None], None]
"""Takes a picture, what was found in it, and its time if it is a frame of a video."""


@dataclass
class Reading:
    """A photo has `dreidels` and a recording has `spins`. A video that is cut off has both spins and an `error`."""

    dreidels: list[Dreidel] | None = None
    spins: list[tuple[str | None, float]] | None = None
    missed: list[tuple[Sentence, float]] = field(default_factory=list)
    """Why something in a video that looked like a spin gave no result, and when."""
    error: str | None = None

    @property
    def faces(self) -> list[str | None]:
        return [dreidel.face for dreidel in self.dreidels or ()] + [face for face, _ in self.spins or ()]


@dataclass
class FileReader:
    data: Path
    mirror: bool = False
    house_rules: dict[str, bool] = field(default_factory=dict)
    """`accept_tosses` and `weak_spins`."""

    @cached_property
    def _reader(self) -> Reader:
        cv2.setNumThreads(1)
        reader = Reader()
        reader.taught = TaughtStore(self.data).dreidels()
        return reader

    def read(self, path: Path, progress: Progress = lambda *_: None, show: Show = lambda *_: None) -> Reading:
        reading = Reading()
        try:
            if is_video(path):
                self._video(path, reading, progress, show)
            else:
                self._photo_or_trace(path, reading, show)
        except (VisionError, DreidelError) as error:
            reading.error = str(error)
        return reading

    def _photo_or_trace(self, path: Path, reading: Reading, show: Show) -> None:
        try:
            picture = self._unmirrored(load_photo(path))
        except NotAPhotoError:
            if path.suffix.lower() not in _TRACES:
                raise DreidelError(
                    f"{path} is not a picture, video or sensor trace. JPEG, HEIC, PNG, MP4, MOV and CSV can be read."
                ) from None
            reading.spins = read_trace(path, **self.house_rules)
        else:
            reading.dreidels = self._reader.read(picture)
            show(picture, reading.dreidels, None)

    def _video(self, path: Path, reading: Reading, progress: Progress, show: Show) -> None:
        watcher = Watcher(self._reader, **self.house_rules)
        with Video(path) as video:
            reading.spins = []
            for t, frame in video.frames(watcher.wants):
                picture = self._unmirrored(frame)
                landed = [landing.dreidel for landing in watcher.feed(picture, t)]
                reading.spins += [(dreidel.face, t) for dreidel in landed]
                reading.missed += [(MISSED[miss], t) for miss in watcher.missed]
                progress(t, video.seconds)
                if landed:
                    show(picture, landed, t)
            watcher.interrupt()
            reading.missed += [(MISSED[miss], t) for miss in watcher.missed]

    def _unmirrored(self, picture: Array) -> Array:
        return cv2.flip(picture, 1) if self.mirror else picture
