"""Which frames of a stream are worth a look."""

LOOK_EVERY_S = 0.06
"""Every other frame at 30 a second. Nothing that a dreidel does needs more."""


class Pace:
    def __init__(self) -> None:
        self.last = float("-inf")

    def is_due(self, t: float) -> bool:
        """A clock that jumps back is due at once."""
        return not 0 <= t - self.last < LOOK_EVERY_S

    def take(self, t: float) -> bool:
        """Whether the frame at `t` is due. If so, the wait for the next one begins."""
        if due := self.is_due(t):
            self.last = t
        return due
