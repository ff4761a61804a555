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
ALIKE = 0.7
_CLOSE = 0.8
CLEARER = 0.7
"""The best face must leave at most this share of the difference that the next best leaves."""
_COLOUR_APART = 0.16
_TRIES = [(angle, scale) for angle in (-8, 0, 8) for scale in (0.88, 1, 1.13)]
_EDGE = 3
_REFINING = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 0.001)
_MOST_BENT = 0.3


def face_picture(picture: Array, frame: Array) -> Array:
    return crops.cut(picture, frame, FACE_SPAN, FACE_PX)


def _marks(face: Array) -> Array:
    """How a face differs from its ground colour. A median leaves the face's own edges out."""
    return cv2.GaussianBlur(cv2.subtract(face, cv2.medianBlur(face, 17), dtype=cv2.CV_32F), (0, 0), 0.7)


def _strength(marks: Array) -> Array:
    return np.asarray(np.linalg.norm(marks, axis=2), np.float32)


def _fine(marks: Array) -> Array:
    """Any two blots are alike from afar, so outlines count for more, and so does the middle of the face."""
    window = np.sqrt(cv2.createHanningWindow((len(marks) + 4,) * 2, cv2.CV_32F))[2:-2, 2:-2, None]
    return np.asarray((marks - cv2.GaussianBlur(marks, (0, 0), 3)) * window)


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
    def marks(self) -> Array:
        return np.ascontiguousarray(_middle(_marks(self.picture)))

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
        """A picture can fool the reader. It takes a close match to say so, or the same mistake in the lesson."""
        return read_as in (None, self.face, *self.mistaken_for) or self.likeness > _CLOSE


def likenesses(face: Array, examples: Sequence[Example]) -> list[float]:
    """The correlation of each example's marks with those of a face, once the two are lined up."""
    marks, colour, middle = _marks(face), _colour(face), ((FACE_PX - 1) / 2,) * 2
    strength = _strength(marks)
    warps = [np.asarray(cv2.getRotationMatrix2D(middle, *tried)) for tried in _TRIES]
    tries = [(warp, _warped(strength, warp, FACE_PX)[_EDGE:-_EDGE, _EDGE:-_EDGE]) for warp in warps]

    def likeness(example: Example) -> float:
        if np.abs(example.colour - colour).sum() >= _COLOUR_APART:
            return 0.0
        lined_up = _warped(marks, _lining_up(strength, tries, _strength(example.marks)), len(example.marks))
        return float(cv2.matchTemplate(_fine(lined_up), _fine(example.marks), cv2.TM_CCOEFF_NORMED)[0, 0])

    return [likeness(example) for example in examples]


def _warped(picture: Array, warp: Array, side: int) -> Array:
    return cv2.warpAffine(picture, warp, (side, side), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def _lining_up(strength: Array, tries: Sequence[tuple[Array, Array]], template: Array) -> Array:
    """Search over shifts, turns and sizes, and refine the best. A refinement that bends the face much is a fluke."""
    peaks = [cv2.minMaxLoc(cv2.matchTemplate(tried, template, cv2.TM_CCOEFF_NORMED)) for _, tried in tries]
    best = max(range(len(tries)), key=lambda index: peaks[index][1])
    warp, (x, y) = tries[best][0], peaks[best][3]
    rough = np.column_stack([warp[:, :2], warp @ (x + _EDGE, y + _EDGE, 1)]).astype(np.float32)
    try:
        _, refined = cv2.findTransformECC(template, strength, rough.copy(), cv2.MOTION_AFFINE, _REFINING)
    except cv2.error:
        return rough
    return refined if np.abs(refined[:, :2] - np.eye(2)).max() < _MOST_BENT else rough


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
