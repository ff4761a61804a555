"""The cheap first look at a frame: what has changed, and where something large is in the way."""

import cv2
import numpy as np

from dreidel_vision import crops
from dreidel_vision.crops import Array
from dreidel_vision.finding import Box, Guess

_STEP = 10
"""A change of a colour by less than this, out of 255, is noise."""
_SETTLES_S = 1.5
_RESTLESS_S = 4.0
_PATCH_PX = 20


def _differs(now: Array, before: Array) -> Array:
    """Where two small pictures differ, once a change of the light over the whole of them is taken out."""
    gain = np.median((now[::4, ::4] + np.float32(4)) / (before[::4, ::4] + np.float32(4)))
    blue, green, red = cv2.split(cv2.absdiff(now, cv2.convertScaleAbs(before, alpha=float(gain))))
    return np.asarray(cv2.max(cv2.max(blue, green), red) > _STEP)


def patch(picture: Array, place: Guess) -> Array:
    """A thumbnail of the body of a dreidel, to tell later whether it has moved."""
    return crops.cut(picture, crops.square_frame(place.x, place.y, place.size, 0), 1.7, _PATCH_PX)


def same_patch(now: Array, before: Array) -> bool:
    return int(_differs(now, before).sum()) <= _PATCH_PX**2 // 60


class ChangeDetector:
    """Works on a copy of the frame with one pixel for each cell of 8 px or more."""

    def __init__(self, picture: Array, t: float) -> None:
        self._cell = 8 * max(1, round(max(picture.shape[:2]) / 1280))
        self._now = self._thumbnail(picture)
        self._t = t
        self._searched = self._now.copy()
        self._background = self._now.copy()
        self._changed_at = np.full(self._now.shape[:2], t)
        self._restlessness = np.zeros(self._now.shape[:2], np.float32)
        self._unsearched: Array = np.ones(self._now.shape[:2], bool)
        self._foreground: Array = np.zeros(self._now.shape[:2], bool)

    def _thumbnail(self, picture: Array) -> Array:
        columns, rows = max(picture.shape[1] // self._cell, 1), max(picture.shape[0] // self._cell, 1)
        sampled = cv2.resize(picture, (columns * 2, rows * 2), interpolation=cv2.INTER_LINEAR)
        return cv2.resize(sampled, (columns, rows), interpolation=cv2.INTER_AREA)

    def update(self, picture: Array, t: float) -> None:
        before, self._now = self._now, self._thumbnail(picture)
        moved = _differs(self._now, before)
        self._restlessness += (moved - self._restlessness) * np.float32(min((t - self._t) / _RESTLESS_S, 1))
        self._t = t
        self._changed_at[moved] = t
        self._unsearched |= _differs(self._now, self._searched)
        cv2.copyTo(self._now, (self._changed_at < t - _SETTLES_S).view(np.uint8), self._background)
        self._foreground = _differs(self._now, self._background)

    def take_changes(self, restless_too: bool) -> list[Box]:
        """The parts that changed since they were last taken. Restless ones, such as candle flames, only if asked."""
        wanted = self._unsearched if restless_too else self._unsearched & (self._restlessness < 0.25)
        if not wanted.any():
            return []
        # A lone cell is noise; a dreidel covers at least sixteen.
        wanted = wanted & (cv2.boxFilter(wanted.view(np.uint8), -1, (3, 3), normalize=False) >= 3)
        grown = cv2.dilate(wanted.view(np.uint8), np.ones((7, 7), np.uint8))
        _, _, stats, _ = cv2.connectedComponentsWithStats(grown)
        boxes = [(x, y, x + width, y + height) for x, y, width, height, _ in stats[1:].tolist()]
        if len(boxes) > 4:
            x, y, width, height = cv2.boundingRect(grown)
            boxes = [(x, y, x + width, y + height)]
        for left, top, right, bottom in boxes:
            self._searched[top:bottom, left:right] = self._now[top:bottom, left:right]
            self._unsearched[top:bottom, left:right] = False
        if restless_too:
            self._unsearched[:] = False
        cell = self._cell
        return [(left * cell, top * cell, right * cell, bottom * cell) for left, top, right, bottom in boxes]

    def crowded(self, x: float, y: float, size: float) -> bool:
        """Whether something much larger than a dreidel, such as a hand, is over or beside a place."""
        column, row, reach = x / self._cell, y / self._cell, 2.6 * size / self._cell
        top, left = max(round(row - reach), 0), max(round(column - reach), 0)
        around = self._foreground[top : max(round(row + reach), 0) + 1, left : max(round(column + reach), 0) + 1]
        return bool(around.sum() > 8 * (size / self._cell) ** 2)
