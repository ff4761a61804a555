"""Finds the events that were missed while the broker was out of reach, in the story of the next state. No I/O."""

import math

from dreidel_table.messages.events import Event
from dreidel_table.messages.state import State


class CatchUp:
    def __init__(self) -> None:
        self.wants_state = True
        """Set it on connecting."""
        self._last: tuple[int, float] | None = None
        self._found: set[str] = set()

    def missed(self, state: State) -> list[Event]:
        """What happened before the very first state is not missed."""
        self.wants_state = False
        if (last := self._last) is None:
            self._last = state.rev, math.inf
            return []
        events = [event for event in state.story if _place(event) > last]
        if events:
            self._last, self._found = _place(events[-1]), {event.id for event in events}
        return events

    def is_news(self, event: Event) -> bool:
        """For each event that comes on its own topic, where those of the latest state may still follow."""
        if event.id in self._found:
            return False
        self._last, self._found = _place(event), set()
        return True


def _place(event: Event) -> tuple[int, float]:
    number = event.id.partition(".")[2]
    return event.rev, float(number) if number.isdecimal() else 0
