"""Recognises the faces of a taught dreidel by comparing them with the pictures that it was shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from dreidel_vision import crops
from dreidel_vision.crops import Array

FACE_PX = 56
FACE_SPAN = 1.4
"""The size of a stored picture of a face, and the face widths that it covers."""
_MARGIN = 12
ALIKE = 0.62
CLEARER = 0.7
"""The best face must leave at most this share of the difference that the next best leaves."""
_COLOUR_APART = 0.16
_TRIES = [(angle, scale) for angle in (-6, 0, 6) for scale in (0.92, 1, 1.08)]


def face_picture(picture: Array, frame: Array) -> Array:
    return crops.cut(picture, frame, FACE_SPAN, FACE_PX)


def _detail(face: Array) -> Array:
    """The marks on a face, without the slow shading of the light."""
    values = face.astype(np.float32)
    return np.asarray(cv2.GaussianBlur(values, (0, 0), 0.9) - cv2.GaussianBlur(values, (0, 0), 5))


def _middle(face: Array) -> Array:
    return face[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]


def _colour(face: Array) -> Array:
    """The shares of blue, green and red, which brightness does not change."""
    mean = _middle(face).mean(axis=(0, 1)) + 10
    return np.asarray(mean / mean.sum())


@dataclass(frozen=True, eq=False)
class Example:
    face: str
    picture: Array
    read_as: str | None
    """What the shipped reader took it for, if it was sure."""

    @cached_property
    def template(self) -> Array:
        return np.ascontiguousarray(_middle(_detail(self.picture)))

    @cached_property
    def colour(self) -> Array:
        return _colour(self.picture)


@dataclass(frozen=True)
class Taught:
    name: str
    examples: tuple[Example, ...]

    @property
    def faces(self) -> dict[str, int]:
        return dict(Counter(example.face for example in self.examples))


@dataclass(frozen=True)
class Match:
    name: str
    face: str
    likeness: float
    mistaken_for: frozenset[str | None]

    def outweighs(self, read_as: str | None) -> bool:
        """A sure reading stands unless this very face fooled the reader in the lesson, so others lose nothing."""
        return read_as in (None, self.face) or (read_as in self.mistaken_for and self.likeness > 0.8)


def likenesses(face: Array, examples: Sequence[Example]) -> list[float]:
    """The best correlation of each example with a face, over small shifts, turns and changes of size."""
    detail, colour, middle = _detail(face), _colour(face), ((FACE_PX - 1) / 2,) * 2
    tries = [cv2.warpAffine(detail, cv2.getRotationMatrix2D(middle, *tried), (FACE_PX,) * 2) for tried in _TRIES]
    sheet = np.concatenate([tried[5:-5, 5:-5] for tried in tries])
    return [
        float(cv2.matchTemplate(sheet, example.template, cv2.TM_CCOEFF_NORMED).max())
        if np.abs(example.colour - colour).sum() < _COLOUR_APART
        else 0.0
        for example in examples
    ]


def recognise(face: Array, dreidels: Sequence[Taught]) -> Match | None:
    owners = [(dreidel, example) for dreidel in dreidels for example in dreidel.examples]
    scores = likenesses(face, [example for _, example in owners])
    likeness, (dreidel, best) = max(zip(scores, owners, strict=True), key=lambda pair: pair[0])
    rival = max((score for score, (_, other) in zip(scores, owners, strict=True) if other.face != best.face), default=0)
    if likeness < ALIKE or 1 - likeness > CLEARER * (1 - rival):
        return None
    mistaken_for = frozenset(example.read_as for example in dreidel.examples if example.face == best.face)
    return Match(dreidel.name, best.face, likeness, mistaken_for)


def agreed(matches: Sequence[Match | None]) -> Match | None:
    """The match of several frames: at least half must have one, and none may name another face."""
    found = [match for match in matches if match]
    if 2 * len(found) < len(matches) or len({match.face for match in found}) != 1:
        return None
    return max(found, key=lambda match: match.likeness)
