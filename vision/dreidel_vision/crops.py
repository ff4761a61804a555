"""What each network is shown. Training and reading both go through here, so they cannot drift apart."""

import math
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

FACES = ("nun", "gimel", "hey", "shin", "pey")
"""The reader's classes, in order. A last class stands for anything else."""
POSES = ("none", "lying", "whirling", "standing")
"""Whirling is upright and blurred; standing is upright and sharp, as in a hand or in one short exposure."""

FINDER_STRIDE = 8
FINDER_FACE_PX = (10.0, 29.0)
"""The widths of face that the finder knows. Larger ones are found in a smaller copy of the picture."""
CROP_PX = 56
POSE_SPAN = 3.2
LETTER_SPAN = 1.2
"""How many face widths a crop covers."""


class PoserOutput:
    """Where each value is in what the poser gives. Places and vectors are in face widths of the crop."""

    POSES = slice(0, 4)
    """Logits."""
    MIDDLE = slice(4, 6)
    AXES = slice(6, 10)
    """The top face's right, and its way to whichever end is nearer the top of the crop."""
    LOG_SIZE = 10
    LOG_DOUBT = 11
    """Plus 2: the log of how far off the middle may be."""
    HANDLE = slice(12, 14)
    """Points to the handle. Its length is the logit that it is right."""
    NORMAL = slice(14, 16)
    """Points out of the top face."""
    ON_TOP = 16
    """Less 3: the logit that this face is the top one, and not a side."""
    SPIN_TILT = 17
    """Of one that whirls: the radians between the line of sight and straight down."""
    COUNT = 18
    MIRRORED = np.array([1, 1, 1, 1, -1, 1, 1, -1, -1, 1, 1, 1, -1, 1, -1, 1, 1, 1])
    """The signs that turn what it gives for a mirrored crop into what it should give for the crop."""


def square_frame(x: float, y: float, size: float, angle: float) -> Array:
    """A frame is three rows, in pixels: a face's middle, one face width to its right, and one towards the handle."""
    cos, sin = size * math.cos(angle), size * math.sin(angle)
    return np.array([[x, y], [-sin, cos], [cos, sin]])


def crop_to_picture(frame: Array, span: float, side: int = CROP_PX) -> Array:
    """The 2×3 transform from the pixels of a handle-up crop to those of the picture."""
    linear = np.column_stack([frame[1], -frame[2]]) * span / side
    return np.column_stack([linear, frame[0] - linear @ np.full(2, (side - 1) / 2)])


def cut(picture: Array, frame: Array, span: float, side: int = CROP_PX) -> Array:
    """The handle-up crop around a frame. It is averaged down, so that fine cloth does not alias."""
    shrink = float(np.linalg.norm(frame[1:3], axis=1).max()) * span / side
    oversample = min(max(math.ceil(shrink - 0.25), 1), 8)
    large = side * oversample
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    matrix = crop_to_picture(frame, span, large)
    crop = cv2.warpAffine(picture, matrix, (large, large), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(crop, (side, side), interpolation=cv2.INTER_AREA) if oversample > 1 else crop


def _planes(values: Array) -> Array:
    return np.ascontiguousarray(values.transpose(2, 0, 1), np.float32)


def _levelled(crop: Array, margin: int, floor: float) -> Array:
    """Centred and scaled by the crop's middle, which brings out dim scenes and letters of the body's own colour."""
    mean, spread = cv2.meanStdDev(crop[margin:-margin, margin:-margin])
    scale = 1 / (float(np.sqrt((spread**2).mean())) + floor)
    return np.asarray(np.clip((_planes(crop) - mean[..., None].astype(np.float32)) * scale, -4, 4))


def finder_input(picture: Array) -> Array:
    """Square roots, so that a step in brightness weighs about the same in shadow and in light."""
    return np.sqrt(_planes(picture)) * np.float32(0.3) - np.float32(3)


def pose_input(crop: Array, angle: float) -> Array:
    """The crop, and a plane that tells which way was up: of two faces in view, the higher one is the top one."""
    steps = np.linspace(-1, 1, CROP_PX, dtype=np.float32)
    height = steps[None, :] * -math.cos(angle) + steps[:, None] * math.sin(angle)
    return np.concatenate([_levelled(crop, 10, 12), height[None]])


def letter_input(crop: Array) -> Array:
    return _levelled(crop, 12, 4)


def match_input(crop: Array) -> Array:
    return _levelled(crop, 14, 4)
