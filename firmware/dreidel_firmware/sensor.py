"""Keeps the motion sensor working: a bus that fails or falls silent gets its power cut and is set up again."""

from dreidel_firmware.imu import Imu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dreidel_firmware.xiao import Xiao

_SILENCE_MS = 400
_RETRY_MS = 1000


class Sensor:
    """The driver, with its failures turned into the flag `working`."""

    def __init__(self, board: "Xiao") -> None:
        self._board = board
        self._imu: Imu | None = None
        self._last_ms = -_RETRY_MS

    @property
    def working(self) -> bool:
        return self._imu is not None

    def sample(self, now_ms: int) -> "tuple[int, ...] | None":
        """A new sample, if there is one."""
        try:
            if self._imu is None:
                if now_ms - self._last_ms >= _RETRY_MS:
                    self._last_ms = now_ms
                    self._imu = Imu(self._board.restart_sensor(), self._board.pause)
                    self._imu.measure()
                return None
            sample = self._imu.sample()
            if sample:
                self._last_ms = now_ms
            elif now_ms - self._last_ms > _SILENCE_MS:
                # A brown-out leaves the sensor answering, but switched off.
                self._imu = None
            return sample
        except (OSError, RuntimeError):
            self._imu = None
            return None

    def watch(self) -> None:
        """Save power until it moves."""
        try:
            if self._imu:
                self._imu.watch()
        except OSError:
            self._imu = None

    def moved(self) -> bool:
        """While watching: whether it has moved, or the sensor has failed and needs attention."""
        try:
            return self._imu is not None and self._imu.moved()
        except OSError:
            self._imu = None
            return True

    def measure(self, now_ms: int) -> None:
        """Stop watching."""
        self._last_ms = now_ms
        try:
            if self._imu:
                self._imu.measure()
        except OSError:
            self._imu = None
