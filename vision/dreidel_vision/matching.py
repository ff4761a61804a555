"""Says how alike a face is to the pictures from a lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from dreidel_vision import crops
from dreidel_vision.crops import Array
from dreidel_vision.networks import Network
from dreidel_vision.taught import Example, Likenesses, Taught

_COLOUR_APART = 0.12


@dataclass(frozen=True)
class _Look:
    marks: Array
    """A direction, from the network. It knows the marks' colours only as they differ from their ground."""
    colour: Array
    """The shares of blue, green and red in the face, which brightness does not change."""

    def likeness(self, other: "_Look") -> float:
        return float(self.marks @ other.marks) if np.abs(self.colour - other.colour).sum() < _COLOUR_APART else 0.0


def _with_their_mean(looks: list[_Look]) -> list[_Look]:
    """The mean has less of each picture's noise, which matters when the marks are faint."""
    marks, colour = np.mean([look.marks for look in looks], axis=0), np.mean([look.colour for look in looks], axis=0)
    return [*looks, _Look(marks / np.linalg.norm(marks), colour)]


class Matcher:
    """Lessons are stored as pictures, so a newer network can use an older lesson."""

    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Example, _Look] = WeakKeyDictionary()

    @cached_property
    def _network(self) -> Network:
        return Network("matcher")

    def likenesses(self, pictures: Sequence[Array], dreidels: Sequence[Taught]) -> Likenesses:
        """For each taught face, the best likeness of its examples, or their mean, to any of these pictures, up to 1."""
        looks = [self._look(picture) for picture in pictures]
        return {
            side: max(known.likeness(look) for known in self._looks_of(examples) for look in looks)
            for dreidel in dreidels
            for side, examples in dreidel.sides.items()
        }

    def _look(self, face: Array) -> _Look:
        marks, colour = self._network([crops.match_input(face)])[0], face[12:-12, 12:-12].mean(axis=(0, 1)) + 10
        return _Look(marks / np.linalg.norm(marks), colour / colour.sum())

    def _looks_of(self, examples: list[Example]) -> list[_Look]:
        for example in examples:
            if example not in self._known:
                self._known[example] = self._look(example.picture)
        return _with_their_mean([self._known[example] for example in examples])
