"""Answers what a page asks, within its role."""

import asyncio
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from dreidel_table.errors import DreidelError
from dreidel_table.mqtt import NoAnswerError, new_id
from dreidel_table.web import roles
from dreidel_table.web.access import Role
from dreidel_table.web.door import Door
from dreidel_table.web.limits import MAX_PLAYER_PAGES
from dreidel_table.web.relay import Relay
from dreidel_table.web.visitor import Visitor, frame

Body = dict[str, Any]

_QUESTION_ID = re.compile(r"[A-Za-z0-9_-]{1,48}")
_PATIENCE_S = 10.0
_TRY_S = 1.0
_SLOW_DEVICE_S = 60.0
_SLOW_DEVICE_REQUESTS = ("list_devices", "teach_save")


class Questions:
    def __init__(self, relay: Relay, door: Door) -> None:
        self._relay = relay
        self._door = door
        self._closing = threading.Event()
        # Each wait for an answer holds a thread. The GM has threads apart, which no crowd of phones can use up.
        self._threads = {role: ThreadPoolExecutor(MAX_PLAYER_PAGES, f"page-{role}") for role in Role}

    def close(self) -> None:
        self._closing.set()
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)

    async def answer(self, visitor: Visitor, question: Body) -> Body:
        """Always `{"ok": true, ...}` or `{"ok": false, "error": ...}`."""
        try:
            return await self._answer(visitor, question)
        except DreidelError as error:
            return {"ok": False, "error": str(error)}

    def share_access(self, visitor: Visitor) -> None:
        invitations = self._door.invitations(for_gm=visitor.role is Role.GM)
        visitor.replace("access", frame("access", {"lan": self._door.lan, "invitations": invitations}))

    async def _answer(self, visitor: Visitor, question: Body) -> Body:
        question_id, body = question.get("id"), question.get("body")
        if not (isinstance(question_id, str) and _QUESTION_ID.fullmatch(question_id) and isinstance(body, dict)):
            raise DreidelError("A message needs an id and a body.")
        link, state = self._relay.link, self._relay.state
        is_gm = visitor.role is Role.GM
        match question.get("kind"):
            case "seat":
                seat = body.get("player")
                visitor.seat = seat if isinstance(seat, str) else None
                return {"ok": True}
            case "command":
                command = body if is_gm else roles.player_command(body, visitor.seat, state)
                # The page's own id makes its resend after a lost connection a repeat. The prefix keeps it from
                # spending an id that a source or the GM will need.
                command = command | {"id": f"page-{visitor.role}-{question_id}"}
                async with visitor.in_order:
                    return await self._ask(visitor, link.command, command, _PATIENCE_S)
            case "request" if is_gm:
                return await self._ask(visitor, link.request, body | {"id": new_id()}, _PATIENCE_S)
            case "device":
                wish = body if is_gm else roles.player_device_request(body, visitor.seat, state, self._relay.sources())
                patience = _SLOW_DEVICE_S if wish.get("type") in _SLOW_DEVICE_REQUESTS else _PATIENCE_S
                return await self._ask(visitor, link.device, wish | {"id": new_id()}, patience)
            case "access" if is_gm:
                return self._change_access(visitor, body)
            case "request" | "access":
                raise DreidelError(roles.GM_ONLY)
        raise DreidelError("The page's server does not know that kind of message.")

    async def _ask(self, visitor: Visitor, ask: Callable[[Body, float], Body], body: Body, patience: float) -> Body:
        deadline = time.monotonic() + patience

        def keep_asking() -> Body:
            # In short tries, because Python does not exit while a thread of a pool still waits.
            while True:
                try:
                    return ask(body, _TRY_S)
                except NoAnswerError:
                    if self._closing.is_set() or time.monotonic() > deadline:
                        raise

        return await asyncio.wrap_future(self._threads[visitor.role].submit(keep_asking))

    def _change_access(self, visitor: Visitor, wishes: Body) -> Body:
        if "lan" in wishes and not visitor.local:
            raise DreidelError("The switch for phones works only on the table's own computer.")
        old_keys = self._door.keys
        try:
            self._door.change(wishes)
        finally:
            for other in self._relay.visitors:
                if other.role is Role.PLAYER and self._door.keys != old_keys:
                    other.dismiss()
                else:
                    self.share_access(other)
        return {"ok": True}
