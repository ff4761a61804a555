"""A browser's camera, whose frames the page's server passes on."""

import queue
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from threading import Event
from typing import Any

import cv2
import numpy as np
from pydantic import ValidationError

from dreidel_table.errors import RefusalError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.camera import CameraView
from dreidel_table.messages.device import SharingPlayer
from dreidel_table.messages.frames import CameraReport, FrameHeader, LastLanding, check_jpeg
from dreidel_table.mqtt import new_id
from dreidel_table.sources.base import AttachedSource, Attachment, Landing, Sink
from dreidel_table.sources.camera.browser_stream import BrowserStream
from dreidel_table.sources.camera.session import CameraSession
from dreidel_table.text import Sentence, sentence
from dreidel_vision.crops import Array

_MAX_WAITING = 8
"""Frames. A browser has fewer than this under way."""
_WAKE_EVERY_S = 0.2
_VIEW_EVERY_S = 0.25
_VIEW_SHARE = 0.05
"""Of the time. The marks on the phone must not hold up the reading, however many dreidels there are."""
_MISSED_FOR_S = 5.0


class BrowserCamera(AttachedSource):
    kind = "camera"
    options = ("mirror", "accept_tosses", "weak_spins")

    def __init__(self, attachment: Attachment) -> None:
        settings = attachment.settings
        self.name = attachment.label or str(sentence("web-camera-of-phone"))
        self._send = attachment.send
        self._mirror = settings.mirror
        self._session = CameraSession(
            settings.data, accept_tosses=settings.accept_tosses, weak_spins=settings.weak_spins
        )
        self._waiting: queue.Queue[tuple[bytes, float]] = queue.Queue(_MAX_WAITING)
        self._view_due_at = 0.0

    @classmethod
    def attach(cls, attachment: Attachment) -> AttachedSource:
        return cls(attachment)

    def receive(self, payload: bytes) -> None:
        if self._waiting.full():
            with suppress(queue.Empty):
                self._waiting.get_nowait()
        self._waiting.put_nowait((payload, time.monotonic()))

    def run(self, sink: Sink, stop: Event) -> None:
        stream, outcomes = BrowserStream(time.monotonic()), _Outcomes(sink)
        self._session.open()
        try:
            while not stop.is_set():
                with suppress(queue.Empty, ValidationError, RefusalError):
                    self._read(*self._waiting.get(timeout=_WAKE_EVERY_S), stream, outcomes)
                stored = self._session.store(outcomes)
                if not self._waiting.empty():
                    continue
                if trouble := stream.new_trouble(time.monotonic()):
                    self._session.interrupt(outcomes)
                    sink.offline(trouble)
                if stored and stream.has_left(time.monotonic()):
                    return
        finally:
            self._session.interrupt(outcomes)

    def share(self, players: Sequence[SharingPlayer]) -> None:
        self._session.share(players)

    def request(self, kind: str, params: Mapping[str, Any]) -> Message | Json:
        answer = self._session.answer(kind, params)
        return super().request(kind, params) if answer is None else answer

    def _read(self, payload: bytes, arrived: float, stream: BrowserStream, outcomes: "_Outcomes") -> None:
        header, jpeg = FrameHeader.unpack(payload)
        if not jpeg:
            stream.hear_state(header, arrived)
            self._send(CameraReport(stream=header.stream, t=header.t))
            return
        picture = self._decode(jpeg)
        view = None
        if frame := stream.hear_frame(header, picture.shape[:2], arrived):
            if frame.after_break:
                self._session.interrupt(outcomes)
            self._session.watch(picture, header.t, outcomes, age_s=time.monotonic() - frame.taken_at)
            view = self._view_if_due()
        busy, landing, missed = self._session.busy, outcomes.landing, outcomes.recently_missed
        self._send(CameraReport(stream=header.stream, t=header.t, busy=busy, view=view, landing=landing, missed=missed))

    def _view_if_due(self) -> CameraView | None:
        if self._session.settling or not self._waiting.empty() or time.monotonic() < self._view_due_at:
            return None
        started = time.thread_time()
        view = self._session.view()
        self._view_due_at = time.monotonic() + max(_VIEW_EVERY_S, (time.thread_time() - started) / _VIEW_SHARE)
        return view

    def _decode(self, jpeg: bytes) -> Array:
        check_jpeg(jpeg)
        picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
        if picture is None:
            raise RefusalError(sentence("web-frame-not-jpeg"))
        return cv2.flip(picture, 1) if self._mirror else picture


class _Outcomes:
    """The daemon's sink, which also keeps the last outcome for the phone to show."""

    def __init__(self, sink: Sink) -> None:
        self._sink = sink
        self.landing: LastLanding | None = None
        self._missed: tuple[Sentence | None, float] = None, 0.0

    @property
    def recently_missed(self) -> Sentence | None:
        reason, at = self._missed
        return reason if time.monotonic() - at < _MISSED_FOR_S else None

    def online(self, **details: Any) -> None:
        self._sink.online(**details)

    def offline(self, reason: Sentence | str) -> None:
        self._sink.offline(reason)

    def spinning(self, count: int, players: Sequence[str] = ()) -> None:
        self._sink.spinning(count, players)

    def missed(self, reason: Sentence) -> None:
        self._sink.missed(reason)
        self._missed = reason, time.monotonic()

    def landed(self, landing: Landing) -> None:
        self._sink.landed(landing)
        self.landing, self._missed = LastLanding(id=new_id(), face=landing.face), (None, 0.0)
