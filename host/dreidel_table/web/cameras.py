"""Attaches each browser's camera to a daemon as a source, and passes its frames there and the reports back."""

import asyncio
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from dreidel_table.errors import DreidelError, RefusalError
from dreidel_table.messages.base import Json
from dreidel_table.messages.device import AttachSource, DetachSource, HostedSource
from dreidel_table.messages.events import Reply
from dreidel_table.messages.frames import BROWSER_KIND, CameraReport, FrameHeader, FrameReply
from dreidel_table.text import Sentence, sentence, verbatim
from dreidel_table.web import limits
from dreidel_table.web.access import Role
from dreidel_table.web.phone_access import Admission
from dreidel_table.web.relay import Relay
from dreidel_table.web.table_client import TableClient

_REPORT_WITHIN_S = 2.0
_ATTACH_EVERY_S = 1.0
_STREAM_HOLDS_S = 2.0
"""For so long after its last post, one tab of a browser keeps the camera from that browser's others."""
_SENDING_FOR_S = 10.0
_MAX_LABEL = 60
_SOURCE_PREFIX = f"{BROWSER_KIND}:"


@dataclass(frozen=True)
class CameraOwner:
    key: str
    admission: Admission
    players: Mapping[str, str] | None = None
    """The names, by id, of the only players for whom it counts. None is a camera for the whole table."""

    @property
    def label(self) -> str:
        if self.players:
            return str(sentence("web-camera-of-players", names=list(self.players.values())))[:_MAX_LABEL]
        here = self.admission.local and self.admission.role is Role.GM
        return str(sentence("web-camera-of-computer" if here else "web-camera-of-phone"))

    @property
    def player_ids(self) -> tuple[str, ...] | None:
        return None if self.players is None else tuple(self.players)


@dataclass
class _Camera:
    owner: CameraOwner
    bucket: limits.TokenBucket = field(default_factory=limits.frame_bucket)
    heard_at: float = 0.0
    stream: str | None = None
    held_at: float = float("-inf")
    closed_stream: str | None = None
    """Its last frames may arrive after the word that it has closed."""
    stopped_stream: str | None = None
    """The GM has chosen another way to spin, which its page is yet to hear."""
    host: str | None = None
    """The daemon that it was attached to, whose status may not say so yet."""
    attaching: asyncio.Task[None] | None = None
    attached_for: tuple[str, ...] | None = None
    problem: Sentence | None = None
    unreported: dict[tuple[str, float], asyncio.Future[CameraReport]] = field(default_factory=dict)


class BrowserCameras:
    def __init__(self, relay: Relay, table: TableClient) -> None:
        self._relay = relay
        self._table = table
        self._cameras: dict[str, _Camera] = {}
        self._closing: set[asyncio.Task[None]] = set()
        relay.on_report = self._hear

    async def take(self, owner: CameraOwner, header: FrameHeader, jpeg: bytes) -> FrameReply:
        """Answers when the frame has been read, so a browser slows down for a busy daemon as for a slow link."""
        camera = self._admit(owner, header, time.monotonic())
        source = self._source(owner.key)
        if header.state == "closed":
            camera.closed_stream = header.stream
            await self._close(owner.key, camera)
        if header.stream == camera.closed_stream:
            return FrameReply()
        if header.stream == camera.stopped_stream:
            raise RefusalError(sentence("web-camera-stopped"))
        names, pey = list((owner.players or {}).values()), self._relay.state.pey
        if source is None or not self._counts_for(owner, camera, source):
            if camera.attaching is None and header.state in ("starting", "running"):
                camera.attaching = asyncio.create_task(self._attach(owner, camera, source))
            return FrameReply(problem=camera.problem, names=names, pey=pey)
        link = self._relay.link
        link.publish(link.topics.device_input(owner.key), header.pack(jpeg))
        return FrameReply(report=await self._report(camera, header), names=names, pey=pey)

    def drop_uninvited(self, is_invited: Callable[[CameraOwner], bool]) -> None:
        """A camera whose link or seats have ended leaves the table, rather than staying on it as out of reach."""
        for key, camera in list(self._cameras.items()):
            if not is_invited(camera.owner):
                del self._cameras[key]
                task = asyncio.create_task(self._close(key, camera))
                self._closing.add(task)
                task.add_done_callback(self._closing.discard)

    async def stop_those_of_gms(self) -> None:
        """In whichever tab or browser they run. Any camera of the whole table that has gone dark leaves too."""
        of_gms = {key: one for key, one in self._cameras.items() if one.owner.admission.role is Role.GM}
        for camera in of_gms.values():
            camera.stopped_stream, camera.held_at = camera.stream, float("-inf")
        for key, camera in of_gms.items():
            await self._close(key, camera)
        await self._detach_dark(None)

    async def _close(self, key: str, camera: _Camera) -> None:
        if camera.attaching:
            await asyncio.wait([camera.attaching])
        if host := source.host if (source := self._source(key)) else camera.host:
            await self._detach(key, host)

    async def _detach(self, key: str, host: str) -> None:
        # Otherwise it leaves by itself, after some minutes of silence.
        with suppress(DreidelError):
            await self._ask("detach_source", host, DetachSource(key=key).to_json())

    def _admit(self, owner: CameraOwner, header: FrameHeader, now: float) -> _Camera:
        sending = {key for key, one in self._cameras.items() if now - one.heard_at < _SENDING_FOR_S}
        self._cameras = {key: one for key, one in self._cameras.items() if key in sending or self._source(key)}
        if owner.key not in sending and len(sending) >= limits.MAX_CAMERAS:
            raise RefusalError(sentence("web-too-many-cameras", most=limits.MAX_CAMERAS))
        camera = self._cameras.setdefault(owner.key, _Camera(owner))
        camera.owner, camera.heard_at = owner, now
        if not camera.bucket.take(now):
            raise RefusalError(sentence("web-frames-too-fast", most=limits.FRAMES_PER_SECOND))
        if header.stream in (camera.closed_stream, camera.stopped_stream):
            return camera
        if header.stream != camera.stream and now - camera.held_at < _STREAM_HOLDS_S:
            raise RefusalError(sentence("web-camera-in-another-tab"))
        camera.stream = header.stream
        camera.held_at = float("-inf") if header.state in ("hidden", "closed") else now
        return camera

    def _source(self, key: str) -> HostedSource | None:
        return next((one for one in self._relay.sources() if one.source == _SOURCE_PREFIX + key), None)

    def _counts_for(self, owner: CameraOwner, camera: _Camera, source: HostedSource) -> bool:
        """The GM may give the table's camera to some players, so its source's players prove nothing."""
        return source.players == owner.player_ids or (owner.players is None and camera.attached_for is None)

    async def _attach(self, owner: CameraOwner, camera: _Camera, source: HostedSource | None) -> None:
        request = AttachSource(kind=BROWSER_KIND, key=owner.key, label=owner.label, players=owner.player_ids)
        try:
            await self._detach_dark(owner.player_ids)
            camera.host = source.host if source else self._best_host()
            await self._ask("attach_source", camera.host, request.to_json())
            camera.attached_for, camera.problem = owner.player_ids, None
        except DreidelError as error:
            camera.problem = error.sentence
        await asyncio.sleep(_ATTACH_EVERY_S)
        camera.attaching = None

    async def _detach_dark(self, players: tuple[str, ...] | None) -> None:
        """Something else takes the place of these players' cameras that have gone dark. They may still come back."""
        for source in self._relay.sources():
            if source.source.startswith(_SOURCE_PREFIX) and source.state == "offline" and source.players == players:
                await self._detach(source.source.removeprefix(_SOURCE_PREFIX), source.host)

    def _best_host(self) -> str:
        """A daemon on this machine, if there is one, since the frames then stay off the network."""
        if not self._relay.hosts:
            raise DreidelError(sentence("web-camera-no-daemon"))
        return min(self._relay.hosts, key=lambda host: (host.machine != socket.gethostname(), host.id)).id

    async def _ask(self, kind: str, host: str, fields: Json) -> None:
        reply = Reply.model_validate(await self._table.device(Role.CAMERA, fields | {"type": kind, "host": host}))
        if not reply.ok:
            said = Sentence(code=reply.code, values=reply.values or {}) if reply.code else verbatim(reply.error or "")
            raise DreidelError(said)

    async def _report(self, camera: _Camera, header: FrameHeader) -> CameraReport | None:
        frame = header.stream, header.t
        camera.unreported[frame] = asyncio.get_running_loop().create_future()
        try:
            with suppress(TimeoutError):
                return await asyncio.wait_for(camera.unreported[frame], _REPORT_WITHIN_S)
            return None
        finally:
            camera.unreported.pop(frame, None)

    def _hear(self, key: str, report: CameraReport) -> None:
        camera = self._cameras.get(key)
        if camera and (waiting := camera.unreported.get((report.stream, report.t))) and not waiting.done():
            waiting.set_result(report)
