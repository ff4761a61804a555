"""Whether the dreidel lies still, for how long, and which way gravity points."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_MAX_BIAS_DPS = 30
_RATE_NOISE_DPS = 10
_PULL_NOISE_MG = 110
_MAX_COUNT = 256


class Stillness:
    """Compares each sample with the mean of the quiet ones before it, so that bias and offset need no calibration."""

    def __init__(self) -> None:
        self.ms = 0
        """How long it has been still; 0 while it moves."""
        self._count = 0
        self._sums = [0] * 6

    def feed(self, dt_ms: int, sample: "Sequence[int]") -> None:
        sums, count = self._sums, self._count
        if count and self._agrees(sample):
            self.ms = min(self.ms + dt_ms, 1 << 28)
            if count == _MAX_COUNT:
                count //= 2
                for i in range(6):
                    sums[i] //= 2
            for i in range(6):
                sums[i] += sample[i]
            self._count = count + 1
            return
        self.ms = self._count = 0
        ax, ay, az, gx, gy, gz = sample
        if max(abs(gx), abs(gy), abs(gz)) <= _MAX_BIAS_DPS and 700 * 700 < ax * ax + ay * ay + az * az < 1300 * 1300:
            self._count = 1
            for i in range(6):
                sums[i] = sample[i]

    def _agrees(self, sample: "Sequence[int]") -> bool:
        sums, count = self._sums, self._count
        for i in range(6):
            if abs(sample[i] * count - sums[i]) > count * (_PULL_NOISE_MG if i < 3 else _RATE_NOISE_DPS):
                return False
        return True

    def gravity(self) -> "list[int]":
        """The mean pull in mg since it came to rest."""
        return [total // (self._count or 1) for total in self._sums[:3]]
