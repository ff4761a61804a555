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
RESEMBLES = 0.5
ALIKE = 0.65
CLEARER = 0.8
"""The best face must leave at most this share of the difference that the next best leaves."""
_CLOSE = 0.8


def face_picture(picture: Array, frame: Array) -> Array:
    return crops.cut(picture, frame, FACE_SPAN, FACE_PX)


@dataclass(frozen=True, eq=False)
class Example:
    face: str
    picture: Array
    read_as: str | None
    """What the shipped reader took it for, if it was sure."""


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
    """Whether it is alike enough, and far enough ahead of the other faces, to be named."""

    def verdict(self, read_as: str | None) -> str | None:
        """A picture can fool the reader. It takes a close match to say so, or the same mistake in the lesson."""
        overrules = read_as in (None, *self.side.mistaken_for) or self.likeness > _CLOSE
        return self.side.face if read_as == self.side.face or (self.clear and overrules) else None


def best_match(frames: Sequence[Likenesses]) -> Match | None:
    """The taught face that one dreidel resembles most over several frames, if it resembles any."""
    means = {side: fmean(frame.get(side, 0) for frame in frames) for side in frames[-1]}
    best = max(means, key=lambda side: means[side], default=None)
    if best is None or means[best] < RESEMBLES:
        return None
    rival = max((likeness for side, likeness in means.items() if side.face != best.face), default=0)
    return Match(best, means[best], means[best] >= ALIKE and 1 - means[best] < CLEARER * (1 - rival))
