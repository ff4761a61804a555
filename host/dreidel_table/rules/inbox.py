"""The messages that wait for the rules service, each with the time at which it came. A flood cannot overfill it."""

import logging
import threading
from collections import deque

from dreidel_table import clock
from dreidel_table.mqtt import Incoming, Message

log = logging.getLogger(__name__)

MAX_BACKLOG = 20_000
MAX_BACKLOG_BYTES = 32 * 1024 * 1024

Arrival = tuple[Incoming, clock.Moment]


class Inbox:
    def __init__(self) -> None:
        self._waiting: deque[Arrival] = deque()
        self._bytes = 0
        self._flooded = False
        self._changed = threading.Condition()

    def put(self, item: Incoming) -> None:
        """Past the limits a message is dropped with no answer, so a source keeps its spin and sends it again."""
        with self._changed:
            if isinstance(item, Message) and (len(self._waiting) >= MAX_BACKLOG or self._bytes >= MAX_BACKLOG_BYTES):
                if not self._flooded:
                    log.warning("Messages are arriving faster than they can be stored, so some get no answer.")
                self._flooded = True
                return
            self._bytes += _size(item)
            self._waiting.append((item, clock.now()))
            self._changed.notify()

    def take(self, most: int, timeout: float) -> list[Arrival]:
        """All that has come, up to `most`, waiting only while there is nothing."""
        with self._changed:
            if not self._waiting:
                self._flooded = False
                self._changed.wait(timeout)
            taken = [self._waiting.popleft() for _ in range(min(most, len(self._waiting)))]
            self._bytes -= sum(_size(item) for item, _ in taken)
        return taken


def _size(item: Incoming) -> int:
    return len(item.payload) if isinstance(item, Message) else 0
