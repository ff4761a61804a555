"""What a lesson leaves, and how a face's likenesses to the taught ones become a reading."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from dreidel_vision import crops
from dreidel_vision.crops import Array

FACE_PX = 56
FACE_SPAN = 1.4
"""The size of a stored picture of a face, and the face widths that it covers. Saved lessons depend on both."""
# Of a taught face's pictures, 99% have a likeness above 0.8. Those of other dreidels seldom reach 0.9.
_ALIKE = 0.78
_SUSPECT = 0.85
_CLOSE = 0.9
_CLEARER = 0.6
"""The best face must leave at most this share of the difference that the next best leaves."""


def face_picture(picture: Array, frame: Array) -> Array:
    return crops.cut(picture, frame, FACE_SPAN, FACE_PX)


@dataclass(frozen=True, eq=False)
class Example:
    face: str
    picture: Array
    read_as: str | None
    """The letter that the shipped reader took it for, if any."""


@dataclass(frozen=True)
class Side:
    """One face of one taught dreidel."""

    name: str
    face: str
    mistaken_for: frozenset[str | None]


Likenesses = Mapping[Side, float]


@dataclass(frozen=True)
class Taught:
    name: str
    examples: tuple[Example, ...]

    @property
    def faces(self) -> dict[str, int]:
        return dict(Counter(example.face for example in self.examples))

    @cached_property
    def sides(self) -> dict[Side, list[Example]]:
        shown = {face: [example for example in self.examples if example.face == face] for face in self.faces}
        return {Side(self.name, face, frozenset(one.read_as for one in some)): some for face, some in shown.items()}


@dataclass(frozen=True)
class Match:
    side: Side
    likeness: float
    clear: bool
    """Whether it is far enough ahead of the other faces to be named."""

    def verdict(self, read_as: str | None) -> str | None:
        """A picture can fool the reader, and another dreidel's letter can resemble a picture."""
        if read_as in (None, self.side.face) or self.likeness >= _CLOSE:
            return self.side.face if self.clear or read_as == self.side.face else None
        return None if read_as in self.side.mistaken_for or self.likeness >= _SUSPECT else read_as


def best_match(frames: Sequence[Likenesses]) -> Match | None:
    """The taught face that one dreidel resembles most over several frames, if it resembles any."""
    means = {side: fmean(frame.get(side, 0) for frame in frames) for side in frames[-1]}
    best = max(means, key=lambda side: means[side], default=None)
    if best is None or means[best] < _ALIKE:
        return None
    rival = max((likeness for side, likeness in means.items() if side.face != best.face), default=0)
    return Match(best, means[best], 1 - means[best] < _CLEARER * (1 - rival))
