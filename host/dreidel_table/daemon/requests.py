"""Takes device requests off the daemon's own thread, and carries out each id once."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from dreidel_table.daemon.devices import NEED_A_HOST, Devices, NotHereError
from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json
from dreidel_table.messages.device import DeviceRefusal, DeviceReply, DeviceRequest
from dreidel_table.passwords import without_passwords
from dreidel_table.text import Sentence, sentence

log = logging.getLogger(__name__)

_MAX_AT_ONCE = 16
_REMEMBERED = 100
_CLOSE_WAIT_S = 3.0


class DeviceRequests:
    def __init__(self, devices: Devices, host_id: str, send: Callable[[str, Json], object]) -> None:
        """`send(id, reply)` publishes a reply."""
        self._devices = devices
        self._host_id = host_id
        self._send = send
        self._lock = threading.Lock()
        self._working: dict[str, threading.Thread] = {}
        self._replies: dict[str, Json] = {}

    def take(self, fields: Mapping[str, Any], *, alone: bool) -> None:
        """`alone` says that no other daemon is at the table, so that nobody else will answer."""
        try:
            request = DeviceRequest.model_validate(fields)
        except ValidationError:
            return  # With no usable id there is no topic to answer on.
        if request.host not in (None, self._host_id):
            return
        with self._lock:
            if request.id in self._replies:
                self._send(request.id, self._replies[request.id])
            elif request.id in self._working:
                return
            elif len(self._working) >= _MAX_AT_ONCE:
                self._send(request.id, self._refusal(request, sentence("device-busy")))
            else:
                # Daemon threads, unlike a pool's, let the process end while a driver hangs.
                arguments = (request, fields, alone or request.host is not None)
                thread = threading.Thread(target=self._work, args=arguments, name="device request", daemon=True)
                self._working[request.id] = thread
                thread.start()

    def close(self) -> None:
        """Wait for the requests that are being worked on."""
        deadline = time.monotonic() + _CLOSE_WAIT_S
        with self._lock:
            threads = list(self._working.values())
        for thread in threads:
            thread.join(max(deadline - time.monotonic(), 0))

    def _work(self, request: DeviceRequest, fields: Mapping[str, Any], ours: bool) -> None:
        reply = self._answer(request, fields, ours)
        with self._lock:
            del self._working[request.id]
            if reply is None:
                return
            self._replies[request.id] = reply
            if len(self._replies) > _REMEMBERED:
                del self._replies[next(iter(self._replies))]
            self._send(request.id, reply)

    def _answer(self, request: DeviceRequest, fields: Mapping[str, Any], ours: bool) -> Json | None:
        if request.type in NEED_A_HOST and not ours:
            return self._refusal(request, sentence("device-which-host"))
        try:
            answer = to_jsonable_python(self._devices.answer(request.type, fields))
            return {**answer, **DeviceReply(id=request.id, host=self._host_id).to_json()}
        except NotHereError as error:
            return self._refusal(request, error.sentence) if ours else None
        except DreidelError as error:
            return self._refusal(request, error.sentence)
        except Exception:
            log.exception("A device request failed.")
            return self._refusal(request, sentence("device-request-failed"))

    def _refusal(self, request: DeviceRequest, why: Sentence) -> Json:
        why = without_passwords(why)
        return DeviceRefusal(id=request.id, host=self._host_id, error=str(why), **why.to_json()).to_json()
