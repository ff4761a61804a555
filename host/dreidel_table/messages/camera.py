"""A camera's device requests, and what it answers."""

import unicodedata
from typing import Annotated

from pydantic import BeforeValidator

from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Message
from dreidel_table.messages.device import Advice
from dreidel_table.messages.fields import TypedFace
from dreidel_table.text import sentence

LONGEST_NAME = 40


class Mark(Message):
    """A dreidel in a preview. `x` and `y` are the middle of its upward face, and `size` is that face's width."""

    face: str | None
    confidence: float
    spinning: bool
    x: int
    y: int
    size: int


class PicturePart(Message):
    """The rectangle of a shared picture in which one player begins their spins."""

    player: str
    name: str
    left: int
    top: int
    right: int
    bottom: int


class CameraView(Message):
    """What a camera sees. Places are in the pixels of a picture of `width` by `height`."""

    width: int
    height: int
    dreidels: tuple[Mark, ...]
    warnings: tuple[Advice, ...]
    angle: int | None
    """Degrees from straight down. Null until a dreidel has lain in view."""
    parts: tuple[PicturePart, ...]


class Preview(CameraView):
    jpeg: str
    """In base64."""


def clean_name(name: object) -> str:
    cleaned = " ".join(unicodedata.normalize("NFC", name).split()) if isinstance(name, str) else ""
    if not 0 < len(cleaned) <= LONGEST_NAME or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in cleaned):
        raise DreidelError(sentence("camera-bad-name", most=LONGEST_NAME))
    return cleaned


class NamedDreidel(Message):
    name: Annotated[str, BeforeValidator(clean_name)]


class Teach(NamedDreidel):
    """With no `replace`, only the very same name teaches a dreidel afresh. With `replace: false`, none does."""

    replace: Annotated[bool | None, BeforeValidator(lambda given: None if given is None else given is True)] = None


class ShowFace(Teach):
    face: TypedFace


class LessonProgress(Message):
    shown: dict[str, int]
    """How many pictures of each face there are."""
    needed: int
    ready: bool


class TaughtDreidel(Message):
    name: str
    faces: dict[str, int]


class TaughtList(Message):
    dreidels: tuple[TaughtDreidel, ...]
