"""Finds dreidels: the finder proposes places, and the poser checks each and says how the body lies in space."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import cv2
import numpy as np

from dreidel_vision import crops
from dreidel_vision.crops import Array, PoserOutput
from dreidel_vision.networks import Network, sigmoid, softmax

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""

FINEST_SCALE = 0.375
"""Brings a face of 32 px, the smallest that can be read, to a size that the finder knows."""
SMALLEST_FACE_PX = 19
MOST_CANDIDATES = 40
MAY_BE_LYING = 0.2
_TILE_PX = 512
_CONTEXT_PX = 32
_CONVERGED = 0.12
"""A look that changes the place, angle and log size by less than this is the last."""
_REFINING_AIMS = ((1, 0), (1, math.pi), (1.17, 0), (0.87, 0))
"""Scales and turns, which are tried until the doubt is below `_PRECISE`."""
_PRECISE = 0.085


@dataclass(frozen=True)
class Candidate:
    """Where to look: a body's middle, its faces' width, and the direction of the handle in radians."""

    x: float
    y: float
    size: float
    angle: float
    presence: float

    @property
    def centre(self) -> tuple[float, float]:
        """The middle of the body."""
        return self.x, self.y

    def apart(self, other: "Candidate") -> float:
        """Between the bodies' middles, in widths of the larger face."""
        return math.dist(self.centre, other.centre) / max(self.size, other.size)

    def overlaps(self, other: "Candidate", apart: float) -> bool:
        """Whether both are the same thing. A hand that is taken for a huge dreidel must not hide a real one."""
        return self.apart(other) <= apart and 0.5 < self.size / other.size < 2


@dataclass(frozen=True, eq=False)
class Pose(Candidate):
    """A dreidel's body in space. The three states are probabilities that add up to `presence`.

    If it is lying, `x` and `y` are the middle of its top face, and `frame` and `normal` are the body's three axes as
    the picture shows them. Otherwise `x` and `y` are the middle of the body, and the axes mean nothing.
    """

    frame: Array
    """Of the top face; see `crops.square_frame`."""
    normal: Array
    """One face width straight out of the top face, in pixels."""
    lying: float
    whirling: float
    standing: float
    doubt: float
    """How far off the face's middle may be, in face widths."""
    on_top: float
    """The chance that this face is the top one, and not a side."""
    handle: float
    """The chance that the frame points to the handle, not the tip. The poser keeps to the end it was aimed at."""
    spin_tilt: float = 0.0
    """A rough `tilt`, if it is whirling."""

    @property
    def state(self) -> str:
        """The likeliest of "lying", "whirling" and "standing"."""
        return max(zip((self.lying, self.whirling, self.standing), crops.POSES[1:], strict=True))[1]

    @property
    def face_up(self) -> float:
        """The chance that it lies flat with the face of `frame` on top."""
        return self.lying * self.on_top

    @property
    def tilt(self) -> float:
        """Degrees between the line of sight and straight down, if it is lying."""
        return math.degrees(math.atan2(math.hypot(*self.normal) / self.size, self.facing(self.frame)))

    @property
    def centre(self) -> tuple[float, float]:
        """The middle of the body, whichever face is taken for the top."""
        out_x, out_y = self.normal.tolist() if self.state == "lying" else (0, 0)
        return self.x - out_x / 2, self.y - out_y / 2

    @property
    def side_frame(self) -> Array:
        """The frame of the side that is turned towards the camera."""
        _, right, up = self.frame
        sides = [np.array([self.centre + right * sign / 2, -self.normal * sign, up]) for sign in (1, -1)]
        return max(sides, key=self.facing)

    def facing(self, frame: Array) -> float:
        """The cosine of the angle between a face's normal and the line of sight."""
        (right_x, right_y), (up_x, up_y) = frame[1:].tolist()
        return float(right_y * up_x - right_x * up_y) / self.size**2

    def end_for_end(self) -> "Pose":
        """The same body, with its tip taken for its handle."""
        return replace(self, angle=self.angle + math.pi, frame=self.frame * [[1], [-1], [-1]], handle=1 - self.handle)

    def seen_level(self) -> "Pose":
        """The same body, if this face is a side before a level camera. Its top is then only an edge."""
        middle, right, up = self.frame
        normal = right * -math.copysign(1, right[1])
        frame = np.array([middle + normal / 2, np.zeros(2), up])
        return replace(self, x=float(frame[0, 0]), y=float(frame[0, 1]), frame=frame, normal=normal, on_top=0)

    def handle_first(self) -> "Pose":
        """With its frame towards the end that is the likelier handle."""
        return self.end_for_end() if self.state == "lying" and self.handle < 0.5 else self

    def moved(self, matrix: Array) -> "Pose":
        """Where it is after the picture has moved by a 2×3 transform."""
        linear = matrix[:, :2]
        frame = self.frame @ linear.T
        frame[0] += matrix[:, 2]
        (x, y), (towards_x, towards_y) = frame[0].tolist(), linear @ (math.cos(self.angle), math.sin(self.angle))
        size, angle = self.size * math.sqrt(abs(np.linalg.det(linear))), math.atan2(towards_y, towards_x)
        return replace(self, x=x, y=y, size=size, angle=angle, frame=frame, normal=linear @ self.normal)


C = TypeVar("C", bound=Candidate)


def suppress_overlaps(candidates: Iterable[C], apart: float) -> list[C]:
    """Non-maximum suppression: of those that overlap, keep the likeliest."""
    kept: list[C] = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.presence):
        if not any(candidate.overlaps(other, apart) for other in kept):
            kept.append(candidate)
    return kept


def pyramid(picture: Array, finest: float) -> Iterator[tuple[float, Array]]:
    """Ever smaller copies, down to one in which a face as large as the picture is small enough for the finder."""
    scale, level = finest, picture
    if finest < 0.5:
        level = cv2.resize(level, None, fx=finest * 2, fy=finest * 2, interpolation=cv2.INTER_LINEAR)
    else:
        yield scale, (level := cv2.resize(level, None, fx=finest, fy=finest, interpolation=cv2.INTER_AREA))
        scale /= 2
    while min(level.shape[:2]) >= 2 * crops.FINDER_FACE_PX[0] + 4:
        height, width = level.shape[0] // 2, level.shape[1] // 2
        level = cv2.resize(level[: height * 2, : width * 2], (width, height), interpolation=cv2.INTER_AREA)
        yield scale, level
        scale /= 2


class Finder:
    def __init__(self) -> None:
        self._finder = Network("finder")
        self._poser = Network("poser")

    def candidates(self, levels: Iterable[tuple[float, Array]], box: Box, least: float) -> list[Candidate]:
        """Places in a part of the picture that may hold a dreidel."""
        found: list[Candidate] = []
        for scale, level in levels:
            left, top, right, bottom = (round(edge * scale) for edge in box)
            for y in range(top, max(bottom, top + 1), _TILE_PX):
                for x in range(left, max(right, left + 1), _TILE_PX):
                    tile = (x, y, min(x + _TILE_PX, right), min(y + _TILE_PX, bottom))
                    found += self._in_tile(level, scale, tile, least)
        return suppress_overlaps(found, 0.45)[:MOST_CANDIDATES]

    def _in_tile(self, level: Array, scale: float, tile: Box, least: float) -> Iterator[Candidate]:
        left, top = max(tile[0] - _CONTEXT_PX, 0), max(tile[1] - _CONTEXT_PX, 0)
        part = level[top : tile[3] + _CONTEXT_PX, left : tile[2] + _CONTEXT_PX]
        cells = self._finder([crops.finder_input(part)])[0]
        for row, column in zip(*np.nonzero(cells[0] > math.log(least / (1 - least))), strict=True):
            logit, dx, dy, log_size, towards_x, towards_y = cells[:, row, column].tolist()
            x, y = left + (column + dx) * crops.FINDER_STRIDE, top + (row + dy) * crops.FINDER_STRIDE
            if tile[0] - 8 <= x <= tile[2] + 8 and tile[1] - 8 <= y <= tile[3] + 8:
                size, angle = 16 * math.exp(log_size) / scale, math.atan2(towards_y, towards_x)
                yield Candidate((x + 0.5) / scale - 0.5, (y + 0.5) / scale - 0.5, size, angle, sigmoid(logit))

    def pose(self, picture: Array, aim: Candidate, passes: int = 3, least: float = 0.5) -> Pose | None:
        """The dreidel near a candidate or an earlier pose. Each look aims the next, until one changes little."""
        for look in range(passes):
            pose = self._look(picture, aim)
            inside = 0 <= pose.x < picture.shape[1] and 0 <= pose.y < picture.shape[0]
            if not inside or not SMALLEST_FACE_PX <= pose.size <= min(picture.shape[:2]) * 1.2:
                return None
            # A poor first aim can hide a dreidel of which the finder is sure.
            if pose.presence < 0.15 and (look > 0 or aim.presence < 0.5):
                break
            turned = abs(math.remainder(pose.angle - aim.angle, math.tau)) if pose.state == "lying" else 0
            if max(pose.apart(aim), turned, abs(math.log(pose.size / aim.size))) < _CONVERGED:
                break
            aim = pose
        return pose if pose.presence > least else None

    def refined(self, picture: Array, pose: Pose) -> Pose:
        """The precision that a foreshortened face needs. Averaging a look with its mirror image takes a quarter off
        the error. Of several looks, the least doubtful gives the axes, and all have a say in the state."""
        looks, pose = list[Pose](), pose.handle_first()
        for scale, turn in _REFINING_AIMS:
            aim = Candidate(*pose.centre, pose.size * scale, pose.angle + turn, pose.presence)
            looks.append(self._look(picture, aim, mirror_too=True))
            if looks[-1].doubt < _PRECISE or looks[0].lying < MAY_BE_LYING:
                break
        lying, whirling, standing = np.mean([(look.lying, look.whirling, look.standing) for look in looks], 0).tolist()
        best = min(looks, key=lambda look: look.doubt).handle_first()
        return replace(best, presence=lying + whirling + standing, lying=lying, whirling=whirling, standing=standing)

    def _look(self, picture: Array, aim: Candidate, mirror_too: bool = False) -> Pose:
        """It is aimed at the body's middle. Aimed at a face, the poser would take that for the top, even a side."""
        square = crops.square_frame(*aim.centre, aim.size, aim.angle)
        crop = crops.pose_input(crops.cut(picture, square, crops.POSE_SPAN), aim.angle)
        outs = self._poser([crop, crop[..., ::-1]] if mirror_too else [crop]).astype(float)
        outs[1:] *= PoserOutput.MIRRORED
        out = outs.mean(axis=0)
        none, lying, whirling, standing = softmax(out[PoserOutput.POSES]).tolist()
        to_picture, axes = np.array([square[1], -square[2]]), out[PoserOutput.AXES].reshape(2, 2)
        frame = np.vstack([square[0] + out[PoserOutput.MIDDLE] @ to_picture, axes @ to_picture])
        return Pose(
            x=float(frame[0, 0]),
            y=float(frame[0, 1]),
            size=aim.size * math.exp(out[PoserOutput.LOG_SIZE]),
            angle=math.atan2(frame[2, 1], frame[2, 0]) if lying > 0.1 else aim.angle,
            presence=1 - none,
            frame=frame,
            normal=out[PoserOutput.NORMAL] @ to_picture,
            lying=lying,
            whirling=whirling,
            standing=standing,
            doubt=math.exp(out[PoserOutput.LOG_DOUBT] - 2),
            on_top=sigmoid(out[PoserOutput.ON_TOP] + 3),
            handle=sigmoid(out[PoserOutput.HANDLE] @ axes[1] / np.linalg.norm(axes[1])),
            spin_tilt=math.degrees(out[PoserOutput.SPIN_TILT]),
        )
