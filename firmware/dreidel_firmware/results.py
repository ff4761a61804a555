"""Results that the host has not yet acknowledged.

A result is named by a random word that is drawn at each start, and its number since then. So a result from before
a reset keeps its name, and none made after it can take that name.
"""

from dreidel_firmware.protocol import FACES, UNSURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dreidel_firmware.detector import Result
    from dreidel_firmware.memory import Record

CAPACITY = 64
SAVE_AFTER_MS = 3000
_NAMES = FACES + (UNSURE,)


class Results:
    """A queue, oldest first, of [boot, number, face, duration, rpm, time of rest]."""

    def __init__(self, boot: str, record: "Record") -> None:
        self.boot = boot
        self.lost = 0
        """How many were pushed out of a full queue."""
        self._record = record
        self._number = 0
        # No clock runs through a reset, so the age of a restored result is unknown.
        self._waiting: list[list[Any]] = [row + [None] for row in record.load() or ()]
        self._in_flash = bool(self._waiting)
        self._unsaved_since: int | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, result: "Result", now_ms: int) -> None:
        if len(self._waiting) >= CAPACITY:
            self._waiting.pop(0)
            self.lost += 1
        self._number += 1
        face = _NAMES.index(result.face or UNSURE)
        self._waiting.append([self.boot, self._number, face, result.duration_ms, result.rpm, now_ms - result.age_ms])
        if self._unsaved_since is None:
            self._unsaved_since = now_ms

    def oldest(self, now_ms: int) -> "dict[str, object]":
        """The fields of the `result` line to send next."""
        boot, number, face, duration_ms, rpm, rest_ms = self._waiting[0]
        age_ms = None if rest_ms is None else now_ms - rest_ms
        return {"boot": boot, "n": number, "face": _NAMES[face], "ms": duration_ms, "rpm": rpm, "age": age_ms}

    def acknowledge(self, boot: "str | None", number: "int | None") -> bool:
        """Whether that was the oldest result, which is then forgotten."""
        if not self._waiting or self._waiting[0][:2] != [boot, number]:
            return False
        self._waiting.pop(0)
        if not self._waiting:
            self._unsaved_since = None
            if self._in_flash:
                self.save()
        return True

    def overdue(self, now_ms: int) -> bool:
        """Whether a result has waited so long that it is worth a write to flash."""
        return self._unsaved_since is not None and now_ms - self._unsaved_since >= SAVE_AFTER_MS

    def save(self) -> None:
        if self._waiting or self._in_flash:
            self._record.save([row[:5] for row in self._waiting])
        self._in_flash = bool(self._waiting)
        self._unsaved_since = None
