"""Pictures for people: findings drawn on a photo, and a close look at one dreidel."""

from collections.abc import Iterable

import cv2

from dreidel_vision import crops
from dreidel_vision.crops import Array
from dreidel_vision.reader import Dreidel

_SURE, _UNSURE, _OUTLINE = (90, 220, 70), (0, 190, 255), (20, 20, 20)


def marked(picture: Array, dreidels: Iterable[Dreidel]) -> Array:
    picture = picture.copy()
    for dreidel in dreidels:
        colour, radius = _SURE if dreidel.face else _UNSURE, round(dreidel.size * 0.7)
        x, y, weight = round(dreidel.x), round(dreidel.y), max(round(dreidel.size / 30), 2)
        label = dreidel.face or ("spinning" if dreidel.spinning else "unsure")
        scale = max(dreidel.size / 90, 0.5)
        (width, height), _ = cv2.getTextSize(label, cv2.FONT_HERSHEY_SIMPLEX, scale, 1)
        left, base = max(x - width // 2, 0), max(y - radius - 2 * weight, height + 4)
        cv2.circle(picture, (x, y), radius, colour, weight, cv2.LINE_AA)
        cv2.rectangle(picture, (left - 3, base - height - 3), (left + width + 3, base + 5), _OUTLINE, cv2.FILLED)
        cv2.putText(picture, label, (left, base), cv2.FONT_HERSHEY_SIMPLEX, scale, colour, 1, cv2.LINE_AA)
    return picture


def close_up(picture: Array, dreidel: Dreidel, side: int = 240) -> Array:
    """The dreidel as the camera sees it, with little of the room."""
    return crops.cut(picture, crops.square_frame(dreidel.x, dreidel.y, dreidel.size, -1.5708), 3.4, side)
