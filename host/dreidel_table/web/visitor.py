"""One open page, and what is waiting to be sent to it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from dreidel_table.mqtt.payload import encode
from dreidel_table.web.access import Role
from dreidel_table.web.limits import MAX_UNSENT, message_allowance


def frame(kind: str, body: Any, **fields: Any) -> str:
    """One message to a page."""
    return encode({"kind": kind, "body": body, **fields}).decode("utf-8")


class Visitor:
    """A slow page never holds up the others: it gets every event and answer, but only the newest state and status."""

    def __init__(self, role: Role, *, local: bool) -> None:
        self.role = role
        self.local = local
        self.seat: str | None = None
        """The id of the character that a player has picked."""
        self.allowance = message_allowance()
        self.in_order = asyncio.Lock()
        """Held for each command, so that two quick taps reach the table in the order of the taps."""
        self._newest: dict[str, str] = {}
        self._queue: deque[str] = deque()
        self._wake = asyncio.Event()
        self._dismissed = False

    def replace(self, kind: str, text: str) -> None:
        self._newest[kind] = text
        self._wake.set()

    def append(self, text: str) -> None:
        if len(self._queue) >= MAX_UNSENT:
            self.dismiss()
        else:
            self._queue.append(text)
            self._wake.set()

    def dismiss(self) -> None:
        self._dismissed = True
        self._wake.set()

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Send until dismissed. State goes first, so a page has it before the events and the answer that follow it."""
        while not self._dismissed:
            await self._wake.wait()
            self._wake.clear()
            batch = [*self._newest.values(), *self._queue]
            self._newest.clear()
            self._queue.clear()
            for text in batch:
                if not self._dismissed:
                    await send(text)
