"""Keeps one source running on a thread of its own, and knows how it is doing."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from pydantic_core import to_jsonable_python

from dreidel_table.errors import DreidelError
from dreidel_table.messages.device import SourceDetails, SourceState, SourceStatus
from dreidel_table.mqtt.payload import encode
from dreidel_table.passwords import without_passwords
from dreidel_table.sources.base import Landing, Source
from dreidel_table.text import Sentence, sentence, verbatim

log = logging.getLogger(__name__)

_FIRST_RETRY_S = 0.25
_LONGEST_RETRY_S = 2.0
_STEADY_S = 10.0


class Listener(Protocol):
    """The daemon, as its sources' threads see it."""

    def landed(self, runner: "Runner", landing: Landing) -> None: ...

    def spinning(self, runner: "Runner", count: int, players: Sequence[str]) -> None: ...

    def missed(self, runner: "Runner", reason: Sentence) -> None: ...

    def changed(self) -> None: ...


class Runner:
    """The `Sink` of its source. A source that fails is shown as offline and run again, for ever."""

    def __init__(self, source: Source, name: str, origin: str, listener: Listener) -> None:
        self.source = source
        self.name = name
        self.origin = origin
        self.state: SourceState = "starting"
        self._error: Sentence | None = None
        self._details = SourceDetails()
        self._spinning: tuple[int, tuple[str, ...]] = (0, ())
        self._last_said: Sentence | None = None
        self._online_since = 0.0
        self._flapping = False
        """It opens and soon fails in the same way, again and again. That is said once."""
        self._retry_s = _FIRST_RETRY_S
        self._listener = listener
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name=f"source {name}", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def ask_to_stop(self) -> None:
        self._stop.set()

    def join(self, timeout: float) -> None:
        self._thread.join(timeout)

    def status(self, *, players: tuple[str, ...] | None, attached: bool, shared: bool) -> SourceStatus:
        error = self._error
        return SourceStatus(
            name=self.name,
            kind=self.source.kind,
            source=self.origin,
            state=self.state,
            error=None if error is None else str(error),
            error_sentence=error,
            spinning=self._spinning[0],
            details=self._details,
            players=players,
            attached=attached,
            shared=shared,
        )

    def online(self, **details: Any) -> None:
        given = to_jsonable_python(details)
        encode(given)  # What JSON cannot hold fails this source here, rather than every heartbeat later.
        if self.state != "online":
            self._online_since = time.monotonic()
            if not self._flapping:
                log.info("%s is online.", _capitalised(self.name))
        self._update("online", None, SourceDetails.model_validate(given))

    def offline(self, reason: Sentence | str) -> None:
        self._fail(verbatim(reason), log.warning)

    def spinning(self, count: int, players: Sequence[str] = ()) -> None:
        if (count, tuple(players)) != self._spinning:
            self._spinning = (count, tuple(players))
            self._listener.spinning(self, count, players)

    def missed(self, reason: Sentence) -> None:
        self._listener.missed(self, reason)

    def landed(self, landing: Landing) -> None:
        self._listener.landed(self, landing)
        self._retry_s = _FIRST_RETRY_S

    def _keep_running(self) -> None:
        while not self._stop.is_set():
            try:
                self.source.run(self, self._stop)
            except DreidelError as error:
                self._fail(error.sentence, log.warning)
            except Exception as error:
                self._fail(sentence("source-failed", error=f"{type(error).__name__}: {error}"), log.exception)
            else:
                self.spinning(0)
                if not self._stop.is_set():
                    log.info("%s has finished.", _capitalised(self.name))
                self._update("finished", None, self._details)
                return
            self._stop.wait(self._retry_s)
            self._retry_s = min(self._retry_s * 2, _LONGEST_RETRY_S)

    def _fail(self, reason: Sentence, say: Callable[..., None]) -> None:
        reason = without_passwords(reason)
        if self.state == "online":
            self._flapping = reason == self._last_said and time.monotonic() - self._online_since < _STEADY_S
        news = reason != self._last_said or (self.state == "online" and not self._flapping)
        if news and not self._stop.is_set():
            say("%s is offline. %s Still trying.", _capitalised(self.name), reason)
            self._last_said = reason
        self.spinning(0)
        self._update("offline", reason, self._details)

    def _update(self, state: SourceState, error: Sentence | None, details: SourceDetails) -> None:
        if (state, error, details) != (self.state, self._error, self._details):
            self._error, self._details = error, details
            self.state = state
            self._listener.changed()


def _capitalised(name: str) -> str:
    """Only a name that begins with a plain word; a file or a port keeps its spelling."""
    return name[0].upper() + name[1:] if name.partition(" ")[0].isalpha() else name
