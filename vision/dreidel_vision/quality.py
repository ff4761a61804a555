"""Says what is wrong with a camera's picture."""

import math
from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np

from dreidel_vision import crops
from dreidel_vision.crops import Array
from dreidel_vision.photos import shrunk
from dreidel_vision.reader import SAFE_TILT, Dreidel

SMALLEST_FACE_PX = 32
_WHITE = 235


def _soft(picture: Array, dreidel: Dreidel) -> bool:
    """More blur takes much from the edges of a sharp dreidel, and little from those of a blurred one."""
    crop = crops.cut(picture, crops.square_frame(dreidel.x, dreidel.y, dreidel.size, 0), 2, 72).astype(np.float32)

    def steepest(sigma: float) -> float:
        smooth = cv2.GaussianBlur(crop, (0, 0), sigma)
        slope = np.hypot(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)).max(axis=2)
        return float(np.percentile(slope, 99))

    return steepest(2.5) > 0.62 * steepest(0.7)


def glares(picture: Array, dreidel: Dreidel) -> bool:
    """Whether it lies with no letter to read, because its top mirrors a lamp or a window and is white."""
    if dreidel.face or dreidel.tilt is None:
        return False
    foreshortened = max(math.cos(math.radians(dreidel.tilt)), 0.1)
    top = np.array([(dreidel.x, dreidel.y), (dreidel.size, 0), (0, -dreidel.size * foreshortened)])
    return bool(np.percentile(crops.cut(picture, top, 0.5, 8).min(axis=2), 20) > _WHITE)


def camera_tilt(dreidels: Sequence[Dreidel]) -> float | None:
    """Degrees from straight down at which the camera sees the dreidels that lie in view, if any do."""
    tilts = [dreidel.tilt for dreidel in dreidels if dreidel.tilt is not None]
    return median(tilts) if tilts else None


def faults(picture: Array, dreidels: Sequence[Dreidel]) -> list[str]:
    """Any of "dark", "blurred", "far", "low" and "glare". All but the first are judged by the dreidels in view."""
    lying = [dreidel for dreidel in dreidels if not dreidel.spinning]
    found = {
        "dark": np.percentile(shrunk(picture, 160).max(axis=2), 99.5) < 50,
        "blurred": lying and all(_soft(picture, dreidel) for dreidel in lying),
        "far": lying and max(dreidel.size for dreidel in lying) < SMALLEST_FACE_PX * 0.95,
        "low": any(dreidel.tilt is not None and dreidel.tilt > SAFE_TILT for dreidel in dreidels),
        "glare": any(glares(picture, dreidel) for dreidel in dreidels),
    }
    return [code for code, present in found.items() if present]
