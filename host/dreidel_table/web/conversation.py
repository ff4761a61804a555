"""The socket of one page, from its hello to its goodbye.

The page sends `{"key": secret or null}` first, and then `{"kind", "id", "body"}`. It gets `{"kind", "body"}`, where an
`answer` also has the question's `id`.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from dreidel_table.mqtt import PayloadError, parse_json
from dreidel_table.web import limits
from dreidel_table.web.access import Caller, Role, role_for
from dreidel_table.web.door import Door
from dreidel_table.web.questions import Questions
from dreidel_table.web.relay import Relay
from dreidel_table.web.visitor import Visitor, frame

NOT_INVITED = 4403
"""The close code after which a page stops trying."""
_TRY_AGAIN = 1013
_TOO_FAST = {"ok": False, "error": "That was too much at once. Wait a moment and try again."}


class Conversation:
    def __init__(self, socket: WebSocket, relay: Relay, door: Door, questions: Questions) -> None:
        self._socket = socket
        self._relay = relay
        self._door = door
        self._questions = questions
        self._unanswered: set[asyncio.Task[None]] = set()

    async def hold(self, caller: Caller) -> None:
        # Starlette raises RuntimeError for a word said to a page that has just gone.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.accept()
            role = await self._greet(caller)
            players = sum(visitor.role is Role.PLAYER for visitor in self._relay.visitors)
            if role is Role.GM or (role is Role.PLAYER and players < limits.MAX_PLAYER_PAGES):
                await self._serve(Visitor(role, local=caller.is_local))
            await self._socket.close(NOT_INVITED if role is None else _TRY_AGAIN)

    async def _greet(self, caller: Caller) -> Role | None:
        try:
            async with asyncio.timeout(limits.HELLO_WITHIN_S):
                key = parse_json(await self._receive()).get("key")
        except TimeoutError:
            raise WebSocketDisconnect from None
        except PayloadError:
            return None
        return role_for(caller, key, self._door.keys) if isinstance(key, str | None) else None

    async def _serve(self, visitor: Visitor) -> None:
        visitor.replace("welcome", frame("welcome", {"role": visitor.role, "local": visitor.local}))
        self._questions.share_access(visitor)
        self._relay.welcome(visitor)
        listening = asyncio.create_task(self._listen(visitor))
        try:
            await visitor.deliver(self._socket.send_text)
        finally:
            self._relay.visitors.discard(visitor)
            for task in [listening, *self._unanswered]:
                task.cancel()

    async def _listen(self, visitor: Visitor) -> None:
        try:
            with suppress(WebSocketDisconnect, RuntimeError):
                while True:
                    payload = await self._receive()
                    if not visitor.allowance.take(time.monotonic()):
                        # No page of ours does this, and even reading its messages would slow the others.
                        return
                    self._take(visitor, payload)
                    await asyncio.sleep(0)
        finally:
            visitor.dismiss()

    def _take(self, visitor: Visitor, payload: bytes) -> None:
        try:
            question = parse_json(payload, limits.MAX_MESSAGE_BYTES)
        except PayloadError as error:
            visitor.append(frame("answer", {"ok": False, "error": str(error)}, id=None))
            return
        if len(self._unanswered) >= limits.MAX_UNANSWERED:
            visitor.append(frame("answer", _TOO_FAST, id=question.get("id")))
            return
        task = asyncio.create_task(self._reply(visitor, question))
        self._unanswered.add(task)
        task.add_done_callback(self._unanswered.discard)

    async def _reply(self, visitor: Visitor, question: dict[str, Any]) -> None:
        answer = await self._questions.answer(visitor, question)
        visitor.append(frame("answer", answer, id=question.get("id")))

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        return bytes(message.get("bytes") or (message.get("text") or "").encode("utf-8"))
