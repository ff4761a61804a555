"""Reads the letters on a lying dreidel's top and side, and weighs the one against the other."""

from dataclasses import dataclass

import numpy as np

from dreidel_vision import crops
from dreidel_vision.crops import Array
from dreidel_vision.finding import Pose
from dreidel_vision.networks import Network, softmax

NO_LETTER = np.eye(len(crops.FACES) + 1)[-1]
_TOP_CROPS = ((0, 1), (0.05, 0.9), (-0.05, 1.14), (0.1, 1.06), (-0.1, 0.96))
"""Heights above the top face, in face widths, and scales."""
_SIDE_IN_VIEW = (0.35, 0.62)
"""The `Pose.facing` from which a side is heard at all, and in full."""
_UNLIKELY_END = 0.01
_SLIPS = 0.02
"""How often the network is taken to be wrong, at the least, about a side, or on whether a face shows a letter."""

# Nun lies opposite hey, and gimel opposite shin or pey, so two faces that meet bear one letter of each pair.
_NUN_OR_HEY = np.array([face in ("nun", "hey") for face in crops.FACES])
_CAN_MEET = _NUN_OR_HEY[:, None] != _NUN_OR_HEY

_RIVALRY = 2 - np.eye(len(crops.FACES))
"""For each letter, how much the probability of each other one counts against it. The network is too sure in typefaces
that it has not seen, and most of all of nun and gimel, which can differ by one notch."""
_NUN, _GIMEL = crops.FACES.index("nun"), crops.FACES.index("gimel")
_RIVALRY[_NUN, _GIMEL], _RIVALRY[_GIMEL, _NUN] = 6, 8


@dataclass(frozen=True, eq=False)
class Letters:
    """For two faces, the probability of each of `crops.FACES`, and last of something else."""

    top: Array
    side: Array

    def best(self) -> tuple[str, float]:
        """The top's likeliest letter, and its probability once the side is heard.

        A side that agrees rules out the rivals of the other pair, such as nun for gimel, but cannot make a letter of
        something else. One that disagrees takes the probability down, and never puts another letter in its place.
        """
        top, best = self.top[:-1], int(self.top[:-1].argmax())
        allowed = _CAN_MEET @ self.side[:-1] + self.side[-1]
        weighed = top * (allowed * _RIVALRY[best] + _SLIPS)
        agreed = weighed[best] / (weighed.sum() + 1e-9) * top.sum()
        return crops.FACES[best], float(agreed * min(allowed[best] * 2, 1))


class LetterReader:
    def __init__(self) -> None:
        self._network = Network("reader")

    def read(self, picture: Array, pose: Pose) -> Letters:
        """Upside down, a letter mostly reads as something else, which helps to tell the handle from the tip."""
        ends = [end for end in (pose, pose.end_for_end()) if end.handle > _UNLIKELY_END]
        readings = np.array([self._faces(picture, end) for end in ends])
        weights = _odds_of_a_letter(readings).prod(axis=1) * [end.handle for end in ends]
        return Letters(*np.average(readings, axis=0, weights=weights))

    def _faces(self, picture: Array, pose: Pose) -> tuple[Array, Array]:
        """From low down, a small error in the top's height is much of that face, so it is read at several heights."""
        side, (middle, right, up) = pose.side_frame, pose.frame
        frames = [np.array([middle + pose.normal * height, right * scale, up * scale]) for height, scale in _TOP_CROPS]
        heard = float(np.interp(pose.facing(side), _SIDE_IN_VIEW, (0, 1)))
        frames += [side] if heard else []
        inputs = [crops.letter_input(crops.cut(picture, frame, crops.LETTER_SPAN)) for frame in frames]
        tops, sides = np.split(self._network(inputs), [len(_TOP_CROPS)])
        return softmax(tops.mean(axis=0)), softmax(sides).sum(axis=0) * heard + NO_LETTER * (1 - heard)


def _odds_of_a_letter(readings: Array) -> Array:
    return np.asarray((1 - readings[..., -1] + _SLIPS) / (readings[..., -1] + _SLIPS))
