"""Takes device requests off the daemon's own thread, and carries out each id once."""

import logging
import threading
from collections.abc import Callable, Mapping
from typing import Any

from dreidel_table.daemon.devices import Devices, NotHereError
from dreidel_table.errors import DreidelError
from dreidel_table.mqtt.topics import is_request_id
from dreidel_table.passwords import hide_passwords

log = logging.getLogger(__name__)

_MAX_AT_ONCE = 16
_REMEMBERED = 100

Reply = dict[str, Any]


class Desk:
    def __init__(self, devices: Devices, host_id: str, send: Callable[[Reply], object]) -> None:
        self._devices = devices
        self._host_id = host_id
        self._send = send
        self._lock = threading.Lock()
        self._working: set[str] = set()
        self._replies: dict[str, Reply] = {}

    def take(self, request: Mapping[str, Any], *, alone: bool) -> None:
        """`alone` says that no other daemon is at the table, so that nobody else will answer."""
        request_id, host = request.get("id"), request.get("host")
        if not is_request_id(request_id) or host not in (None, self._host_id):
            return
        with self._lock:
            if request_id in self._replies:
                self._send(self._replies[request_id])
            elif request_id in self._working:
                return
            elif len(self._working) >= _MAX_AT_ONCE:
                self._send(self._refusal(request_id, "Too many requests are waiting. Try again in a moment."))
            else:
                self._working.add(request_id)
                # Daemon threads, unlike a pool's, let the process end while a driver hangs.
                arguments = (request_id, request, alone or host is not None)
                threading.Thread(target=self._work, args=arguments, name="device request", daemon=True).start()

    def _work(self, request_id: str, request: Mapping[str, Any], ours: bool) -> None:
        reply = self._answer(request_id, request, ours)
        with self._lock:
            self._working.remove(request_id)
            if reply is None:
                return
            self._replies[request_id] = reply
            if len(self._replies) > _REMEMBERED:
                del self._replies[next(iter(self._replies))]
        self._send(reply)

    def _answer(self, request_id: str, request: Mapping[str, Any], ours: bool) -> Reply | None:
        if request.get("type") == "set_sources" and not ours:
            return self._refusal(request_id, "This table has several host daemons. Say which one with 'host'.")
        try:
            return {**self._devices.answer(request), "id": request_id, "ok": True, "host": self._host_id}
        except NotHereError as error:
            return self._refusal(request_id, str(error)) if ours else None
        except DreidelError as error:
            return self._refusal(request_id, str(error))
        except Exception:
            log.exception("A device request failed.")
            return self._refusal(request_id, "The request failed unexpectedly. The daemon's log has the details.")

    def _refusal(self, request_id: str, error: str) -> Reply:
        return {"id": request_id, "ok": False, "host": self._host_id, "error": hide_passwords(error)}
