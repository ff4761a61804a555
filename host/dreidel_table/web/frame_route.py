"""Takes the frames that a browser's camera posts, from whoever may be a camera."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from dreidel_table.errors import DreidelError, RefusalError
from dreidel_table.messages.base import Message
from dreidel_table.messages.events import Reply
from dreidel_table.messages.frames import MAX_FRAME_BYTES, FramePost, check_jpeg, frame_too_large
from dreidel_table.mqtt import parse_json
from dreidel_table.text import sentence
from dreidel_table.web import guard, limits
from dreidel_table.web.access import Role
from dreidel_table.web.cameras import BrowserCameras, CameraOwner
from dreidel_table.web.open_page import holder_id
from dreidel_table.web.phone_access import PhoneAccess
from dreidel_table.web.seating import Seating

_STATUSES = {
    "web-camera-not-invited": 403,
    "web-take-a-seat": 409,
    "web-camera-in-another-tab": 409,
    "web-camera-stopped": 409,
    "web-frame-too-slow": 408,
    "web-frame-too-large": 413,
    "web-frames-too-fast": 429,
    "web-too-many-cameras": 429,
    "web-too-many-guesses": 429,
}
"""By the code of the refusal. Any other is a malformed request."""


class FrameRoute:
    def __init__(self, access: PhoneAccess, seating: Seating, cameras: BrowserCameras) -> None:
        self._access = access
        self._seating = seating
        self._cameras = cameras

    async def answer(self, request: Request) -> Response:
        body = request.stream()
        try:
            post = FramePost.read(parse_json(request.headers.get("dreidel-frame", "{}").encode()))
            owner = self._owner(request, post)
            jpeg = await _read_frame(body)
            if jpeg:
                check_jpeg(jpeg)
            return _json(await self._cameras.take(owner, post, jpeg), 200)
        except DreidelError as error:
            await guard.discard_body(body)
            return _json(Reply.refusal(error.sentence), _STATUSES.get(error.sentence.code, 400))

    def is_invited(self, owner: CameraOwner) -> bool:
        is_seated = owner.players is None or bool(self._seating.of(owner.key))
        return is_seated and self._access.still_admits(owner.admission)

    def _owner(self, request: Request, post: FramePost) -> CameraOwner:
        admission = self._access.admit(guard.caller_of(request.scope), post.key, post.browser)
        holder = holder_id(post.browser)
        if admission is None or admission.role not in (Role.GM, Role.CAMERA, Role.PLAYER):
            raise RefusalError(sentence("web-camera-not-invited"))
        if admission.role is not Role.PLAYER:
            return CameraOwner(holder, admission)
        seats = self._seating.of(holder)
        if not seats and post.state != "closed":
            raise RefusalError(sentence("web-take-a-seat"))
        return CameraOwner(holder, admission, {player: seat.name for player, seat in seats.items()})


async def _read_frame(body: AsyncIterator[bytes]) -> bytes:
    frame = b""
    try:
        async with asyncio.timeout(limits.FRAME_WITHIN_S):
            async for chunk in body:
                frame += chunk
                if len(frame) > MAX_FRAME_BYTES:
                    raise frame_too_large()
    except (TimeoutError, ClientDisconnect):
        raise RefusalError(sentence("web-frame-too-slow")) from None
    return frame


def _json(message: Message, status: int) -> Response:
    return Response(message.to_bytes(), status, media_type="application/json")
