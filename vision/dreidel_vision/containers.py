"""Tells by its bytes whether a video file was copied whole.

Its stated duration cannot tell: that also counts frames that were trimmed away, and sound that outlasts the picture.
"""

import os
from collections.abc import Callable
from typing import BinaryIO, NamedTuple

_HEADER_BYTES = 16
_BLANK_TAIL_BYTES = 256


class Part(NamedTuple):
    length: int
    """0 if it runs to the file's end."""
    holds_frames: bool


Measure = Callable[[bytes], Part]
"""The top-level part that starts with these bytes."""


def _mp4_box(header: bytes) -> Part:
    size = int.from_bytes(header[:4])
    return Part(int.from_bytes(header[8:]) if size == 1 else size, header[4:8] in (b"mdat", b"moof"))


def _riff_chunk(header: bytes) -> Part:
    return Part(8 + int.from_bytes(header[4:8], "little"), header.startswith(b"RIFF"))


def _ebml_element(header: bytes) -> Part:
    """The leading zeros of its id, and of its size, say how many bytes each takes."""
    at = 9 - header[0].bit_length()
    width = 9 - header[at].bit_length()
    unknown = (1 << 7 * width) - 1
    size = int.from_bytes(header[at : at + width]) & unknown
    return Part(0 if size == unknown else at + width + size, header.startswith(b"\x18S\x80g"))


def _flv_tag(header: bytes) -> Part:
    return Part(13 if header.startswith(b"FLV") else 15 + int.from_bytes(header[1:4]), True)


_CONTAINERS: tuple[tuple[int, tuple[bytes, ...], Measure], ...] = (
    (4, (b"ftyp", b"moov", b"mdat", b"wide"), _mp4_box),
    (8, (b"AVI ",), _riff_chunk),
    (0, (b"\x1aE\xdf\xa3",), _ebml_element),
    (0, (b"FLV",), _flv_tag),
)


def container_of(start: bytes) -> Measure | None:
    return next((measure for at, marks, measure in _CONTAINERS if start[at:].startswith(marks)), None)


def is_incomplete(file: BinaryIO) -> bool:
    """Whether its frames run past its end, or end in the zeros that an unfinished download leaves."""
    length = file.seek(0, os.SEEK_END)
    end = _end_of_frames(file, length)
    file.seek(max(min(end, length) - _BLANK_TAIL_BYTES, 0))
    return end > length or not any(file.read(_BLANK_TAIL_BYTES))


def _end_of_frames(file: BinaryIO, length: int) -> int:
    """Phones add padding and notes of their own after the frames."""
    at, end = file.seek(0), length
    measure = container_of(file.read(_HEADER_BYTES))
    while measure and at < length:
        file.seek(at)
        part = measure(file.read(_HEADER_BYTES).ljust(_HEADER_BYTES, b"\xfe"))
        at += part.length or length - at
        end = at if part.holds_frames else end
    return end
