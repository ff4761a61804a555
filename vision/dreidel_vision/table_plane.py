"""Dreidels that lie in one picture share the table's plane, so their top faces all point the same way.

By itself, one that stands before a low camera looks much like one that lies under a high camera. So does one that lies
across the view of a level camera, and shows only its side.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import cv2
import numpy as np

from dreidel_vision.crops import Array
from dreidel_vision.finding import Pose

_FOCAL_LENGTHS = (1.0, 4.0)
"""In lengths of the picture's longer edge: a phone's lens, and a zoomed or cropped photo. Either may be right."""
_SAME_PLANE = math.cos(math.radians(27))
_OTHER_PLANE = math.cos(math.radians(42))
"""A side is 90° from the top. These allow for the poser's error and for other lenses."""
_SIDE_UP = 0.6
"""In the picture, the product of two axes that are at right angles in space is at most 0.5."""
_SPIN_TILT_ERROR = 28.0
"""In degrees: by how much a spin may overstate the camera's angle."""
_FLAT_FROM = 0.85
"""The `Pose.face_up` from which a dreidel tells of the plane."""
_LEVEL = 90
"""The `Pose.tilt` of one whose top is only an edge. It tells of the plane too."""
_LETTERLESS_VOTE = 0.6
"""What shows no letter may be no dreidel, so it takes two such to outvote one that does."""
_CHANCE_AGREEMENT = 0.05
"""How often a face that is not a top one seems to be in the table's plane."""


class RememberedPlane:
    """In a video, the plane is known from the last landing until the camera is swung, and roughly from each spin."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._flat: list[Pose] = []

    def update(self, landed: Sequence[Pose], shaken: bool) -> None:
        """Take the dreidels that landed in one frame."""
        flat = [pose for pose in landed if pose.face_up > _FLAT_FROM or pose.tilt >= _LEVEL]
        self._flat = [] if shaken else flat or self._flat

    def checked(self, pose: Pose, spin_tilts: Sequence[float]) -> Pose:
        """The same pose, with no top face if that is a side before a level camera."""
        if pose.state != "lying":
            return pose
        pose = _unless_spun_before_a_level_camera(pose, spin_tilts)
        return _unless_a_side(pose, self._flat, self._width, self._height)


def on_one_table(poses: Sequence[Pose], lettered: Sequence[bool], width: int, height: int) -> list[Pose]:
    """The same poses, surer of their top face where the others bear it out, and with none where they outvote it."""
    cosines = _cosines(poses, width, height)
    votes = np.where(lettered, 1, _LETTERLESS_VOTE) * [pose.face_up > _FLAT_FROM for pose in poses]
    margins = ((cosines > _SAME_PLANE).astype(int) - (cosines < _OTHER_PLANE)) @ votes
    flat = [pose for pose, vote in zip(poses, votes, strict=True) if vote]
    weighed = (_weighed(pose, margin - own, own) for pose, margin, own in zip(poses, margins, votes, strict=True))
    return [_unless_a_side(pose, flat, width, height) for pose in weighed]


def _unless_a_side(pose: Pose, flat: Sequence[Pose], width: int, height: int) -> Pose:
    """With no top face, if it is out of the plane of one of these, and its side points up from that plane.

    One is enough, with no vote: before a level camera, all that lie across its view make the same mistake.
    """
    side_up = [other for other in flat if abs(pose.frame[1] @ other.normal) > _SIDE_UP * pose.size * other.size]
    return pose.seen_level() if _cosines([pose, *side_up], width, height)[0].min() < _OTHER_PLANE else pose


def _unless_spun_before_a_level_camera(pose: Pose, spin_tilts: Sequence[float]) -> Pose:
    """With no top face, if it seems to be seen from far higher than its own spin was, and its side points up."""
    spin_tilt = median(spin_tilts or [0])
    side_up = abs(pose.frame[1, 1]) * math.sin(math.radians(spin_tilt)) > _SIDE_UP * pose.size
    return pose.seen_level() if side_up and spin_tilt - pose.tilt > _SPIN_TILT_ERROR else pose


def _cosines(poses: Sequence[Pose], width: int, height: int) -> Array:
    """Between the normals of each two, through the lens that brings them nearest."""
    lenses = [[_normal(pose, width, height, lens) for pose in poses] for lens in _FOCAL_LENGTHS]
    normals: Array = np.array(lenses).reshape(len(lenses), len(poses), 3)
    return np.asarray((normals @ normals.swapaxes(1, 2)).max(axis=0))


def _weighed(pose: Pose, others: float, own: float) -> Pose:
    if others < 0 and own + others <= 0:
        return replace(pose, on_top=0)
    if others < 1:
        return pose
    standing = pose.standing * _CHANCE_AGREEMENT
    scale = (pose.lying + pose.standing) / (pose.lying + standing)
    on_top = pose.on_top / (pose.on_top + (1 - pose.on_top) * _CHANCE_AGREEMENT)
    return replace(pose, lying=pose.lying * scale, standing=standing * scale, on_top=on_top)


def _normal(pose: Pose, width: int, height: int, focal_length: float) -> Array:
    """Out of the top face, in the camera's axes. A pose has it in those of its own line of sight."""
    own = np.array([*pose.normal / pose.size, -pose.facing(pose.frame)])
    focal_px = focal_length * max(width, height)
    about_x, about_y = math.atan((height / 2 - pose.y) / focal_px), math.atan((pose.x - width / 2) / focal_px)
    to_camera, _ = cv2.Rodrigues(np.array([about_x, about_y, 0]))
    return np.asarray(to_camera @ own / np.linalg.norm(own))
