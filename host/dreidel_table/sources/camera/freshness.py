"""Tells a still table from a camera that repeats one frame, as some do once they are unplugged."""

import cv2
import numpy as np

from dreidel_vision.crops import Array

FROZEN_S = 5.0
_NOISE = 12


class Freshness:
    """A compressed stream also repeats frames, but only once the table has settled. A freeze can cut in mid-fall."""

    def __init__(self) -> None:
        self._last: Array | None = None
        self._settled = False
        self._changed_at = self._t = 0.0

    @property
    def frozen(self) -> bool:
        return self._t - self._changed_at > FROZEN_S

    def believes(self, picture: Array, t: float) -> bool:
        """Whether this frame shows the table as it is at `t`."""
        sample, self._t = np.ascontiguousarray(picture[::4, ::4]), t
        if self._last is not None and self._last.shape == sample.shape:
            change = cv2.absdiff(sample, self._last)
            if not change.any():
                return self._settled and not self.frozen
            self._settled = bool(np.count_nonzero(change > _NOISE) < 6)
        self._last, self._changed_at = sample, t
        return True
