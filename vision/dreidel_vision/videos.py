"""Opens video files, and says why when one cannot be played to its end."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, Self, cast

import cv2

from dreidel_vision.crops import Array
from dreidel_vision.errors import VisionError
from dreidel_vision.photos import first_bytes

MOST_MEGAPIXELS = 9
_CONTAINERS = ((4, b"ftyp"), (4, b"moov"), (4, b"mdat"), (4, b"wide"), (8, b"AVI "), (0, b"\x1aE\xdf\xa3"), (0, b"FLV"))
_BY_SUFFIX = (".ts", ".mts", ".m2ts", ".mpg", ".mpeg", ".wmv", ".ogv", ".h264", ".mjpeg", ".mjpg")


def silence_opencv() -> None:
    """OpenCV and FFmpeg print their own complaints, with a stream's password in them. We say what went wrong once."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


def is_video(path: Path) -> bool:
    """By its first bytes: FFmpeg would also play a text file, or fetch what a playlist names."""
    start = first_bytes(path)
    if start[4:8] == b"ftyp" and start[8:11] in (b"hei", b"hev", b"mif", b"msf", b"avi"):
        return False
    return any(start[at:].startswith(mark) for at, mark in _CONTAINERS) or path.suffix.lower() in _BY_SUFFIX


def _decoder(file: BinaryIO) -> cv2.VideoCapture:
    """OpenCV cannot open every name by itself, so it gets an open file. One thread keeps the memory small.

    It leaks 53 bytes at each read from a Python object, so a descriptor is better where the system has names for them.
    """
    options, descriptor = [cv2.CAP_PROP_N_THREADS, 1], f"/dev/fd/{file.fileno()}"
    if Path(descriptor).exists():
        return cv2.VideoCapture(descriptor, cv2.CAP_FFMPEG, options)
    return cv2.VideoCapture(cast(cv2.IStreamReader, file), cv2.CAP_FFMPEG, options)


class Video:
    """A video file, upright. Use it in a `with` block."""

    def __init__(self, path: Path) -> None:
        if not is_video(path):
            raise VisionError(f"{path} is not a video. MP4, MOV, AVI, MKV and WebM can be read.")
        silence_opencv()
        self._path = path
        self._file = path.open("rb")
        self._capture = _decoder(self._file)
        pixels = self._capture.get(cv2.CAP_PROP_FRAME_WIDTH) * self._capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        opened, rate = self._capture.isOpened(), self._capture.get(cv2.CAP_PROP_FPS)
        if not opened or pixels > MOST_MEGAPIXELS * 1_000_000:
            self.__exit__()
            cause = "is larger than 4K. Make a smaller copy of it" if opened else "is damaged or cut off. Copy it again"
            raise VisionError(f"The video {path} {cause}.")
        self._frame_s = 1 / rate if 0 < rate < 1000 else 1 / 30
        self.seconds = max(self._capture.get(cv2.CAP_PROP_FRAME_COUNT), 0) * self._frame_s
        """How long the file says that it is; 0 if it does not say."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._capture.release()
        self._file.close()

    def frames(self, wanted: Callable[[float], bool] = lambda _: True) -> Iterator[tuple[float, Array]]:
        """The wanted frames and their times. A file that is cut off raises after its last whole frame."""
        t = -self._frame_s
        while self._capture.grab():
            stamp = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            t = stamp if stamp > t else t + self._frame_s
            if wanted(t):
                whole, picture = self._capture.retrieve()
                if whole:
                    yield t, picture
        if t < 0:
            raise VisionError(
                f"The video {self._path} has no frames that can be read. It is empty, cut off or damaged."
            )
        if self.seconds - t > max(0.5, self.seconds * 0.02):
            raise VisionError(f"The video {self._path} is cut off after {t:.1f} of its {self.seconds:.1f} seconds.")
