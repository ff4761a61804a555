"""Taught dreidels in the data folder: one JSON file each, shared by every table and camera."""

import base64
import hashlib
import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
from pydantic import Field

from dreidel_table import storage
from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Message
from dreidel_table.text import sentence
from dreidel_vision.crops import FACES
from dreidel_vision.taught import FACE_PX, Example, Taught

log = logging.getLogger(__name__)

FORMAT = 1


_Face = Annotated[str, Field(pattern=f"^({'|'.join(FACES)})$")]


class _StoredExample(Message):
    face: _Face
    read_as: _Face | None
    png: str


class _StoredDreidel(Message):
    name: str
    examples: list[_StoredExample] = Field(min_length=1)


class TaughtStore:
    def __init__(self, data: Path) -> None:
        self._folder = data / "taught"
        self._stamps: list[tuple[Path, int, int]] = []
        self._dreidels: dict[Path, Taught] = {}

    def dreidels(self) -> list[Taught]:
        """Read again whenever a file has changed. A file that cannot be read is named once, and left alone."""
        try:
            stamps = [
                (path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in sorted(self._folder.glob("*.json"))
            ]
        except OSError:
            stamps = self._stamps
        if stamps != self._stamps:
            dreidels = {}
            for path, _, _ in stamps:
                try:
                    dreidels[path] = _read(path)
                except DreidelError as error:
                    log.warning("%s", error)
            self._stamps, self._dreidels = stamps, dreidels
        return sorted(self._dreidels.values(), key=lambda dreidel: dreidel.name.casefold())

    def taken(self, name: str) -> str | None:
        """The name of the dreidel that saving under this name would replace."""
        return next((self._dreidels[path].name for path in self._files_of(name)), None)

    def save(self, dreidel: Taught) -> None:
        """Replaces a dreidel of the same name, in any letter case."""
        digest = hashlib.sha256(dreidel.name.casefold().encode()).hexdigest()[:16]
        path = next(iter(self._files_of(dreidel.name)), self._folder / f"{digest}.json")
        if path.exists():
            _read(path)
        examples = [_StoredExample(face=one.face, read_as=one.read_as, png=_png(one)) for one in dreidel.examples]
        stored = _StoredDreidel(name=dreidel.name, examples=examples)
        storage.write_json(path, stored, version=FORMAT, version_key="format")

    def forget(self, name: str) -> None:
        paths = self._files_of(name)
        if not paths:
            known = [dreidel.name for dreidel in self.dreidels()]
            raise DreidelError(sentence("camera-not-taught", name=name, count=len(known), known=known))
        for path in paths:
            try:
                path.unlink()
            except OSError as error:
                raise storage.storage_error(path, error) from None

    def _files_of(self, name: str) -> list[Path]:
        self.dreidels()
        return [path for path, dreidel in self._dreidels.items() if dreidel.name.casefold() == name.casefold()]


def _png(example: Example) -> str:
    return base64.b64encode(cv2.imencode(".png", example.picture)[1].tobytes()).decode()


def _read(path: Path) -> Taught:
    stored = storage.read_json(path, _StoredDreidel, version=FORMAT, version_key="format")
    if stored is not None:
        with suppress(ValueError, cv2.error):
            return Taught(stored.name, tuple(map(_example, stored.examples)))
    raise storage.damaged(path, "it is not a taught dreidel")


def _example(stored: _StoredExample) -> Example:
    picture = cv2.imdecode(np.frombuffer(base64.b64decode(stored.png), np.uint8), cv2.IMREAD_COLOR)
    if picture is None or picture.shape[:2] != (FACE_PX, FACE_PX):
        raise ValueError
    return Example(stored.face, picture, stored.read_as)
