"""An open port with its session and a clock: keeps the heartbeat going, and notices silence."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import serial

from dreidel_firmware import protocol
from dreidel_firmware.detector import Detector
from dreidel_table.errors import DreidelError
from dreidel_table.sources.spinner import ports
from dreidel_table.sources.spinner.events import Event, Landed, Status, Trouble
from dreidel_table.sources.spinner.profiles import Profile, load_profile, update_profile
from dreidel_table.sources.spinner.samples.rows import Row
from dreidel_table.sources.spinner.session import Session
from dreidel_table.text import sentence

PING_S = 1.0
SILENCE_S = 6.0
_LISTEN_FIRST_S = 0.3
"""A board that prints samples is recognised within this time, and is then never written to."""
_CHUNK = 4096


class Link:
    """A connection to our spinner, or to a board that prints samples. Failures are DreidelErrors."""

    def __init__(
        self,
        spec: str,
        data_dir: Path,
        *,
        accept_tosses: bool | None = None,
        weak_spins: bool | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        """With None for the table's two settings, a spinner keeps what it has. `stop` ends any wait for an answer."""
        self.name = ports.shown(spec)
        self.usb_device = ports.usb_device(spec)
        self._serial_number = self.usb_device.serial_number if self.usb_device else None
        self._data_dir = data_dir
        self._port_key = self._serial_number or self.name.partition("@")[0]
        profile = load_profile(data_dir, self._port_key)
        self._detector = detector = Detector(profile.mounting, profile.radius_um)
        detector.accept_tosses, detector.weak_spins = bool(accept_tosses), bool(weak_spins)
        self.session = Session(detector)
        table = {"tosses": accept_tosses, "weak": weak_spins}
        self._ping_fields: dict[str, object] = {key: int(on) for key, on in table.items() if on is not None}
        self._streaming = False
        self._stop = stop or threading.Event()
        self._passed_over: list[Event] = []
        self._is_socket = spec.lower().startswith("socket://")
        self._port = ports.open_port(spec, self._stop)
        self._heard = time.monotonic()
        self._next_ping = self._heard + min(_LISTEN_FIRST_S, PING_S)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._port.close()

    @property
    def key(self) -> str:
        """What its profile is filed under."""
        return self.session.identity or self._port_key

    def profile(self) -> Profile:
        return load_profile(self._data_dir, self.key)

    def remember(self, **changes: object) -> None:
        profile = update_profile(self._data_dir, self.key, **changes)
        self._detector.mounting, self._detector.radius_um = profile.mounting, profile.radius_um

    def dreidel_name(self) -> str:
        identity = self.session.identity or self._serial_number
        return self.profile().name or (ports.default_name(identity) if identity else self.name)

    @property
    def silent_s(self) -> float:
        """Since the last line that made sense."""
        return time.monotonic() - self._heard

    def silence(self) -> DreidelError:
        """Why nothing that makes sense is coming."""
        session = self.session
        if why := None if session.identity else session.other_board.why_no_samples(self._port.baudrate):
            return self.trouble(Trouble(why))
        if session.identity or session.other_board.samples:
            return DreidelError(sentence("spinner-stopped", name=self.name))
        return DreidelError(sentence("spinner-says-nothing", name=self.name))

    def poll(self) -> list[Event]:
        """What has happened. Waits a tenth of a second at most for it."""
        passed_over, self._passed_over = self._passed_over, []
        return passed_over or self._exchange()

    def _exchange(self) -> list[Event]:
        if time.monotonic() >= self._next_ping and not self.session.prints_samples:
            self._next_ping = time.monotonic() + PING_S
            self.send("ping", self._ping_fields)
            if self._streaming:
                self.send("stream", {"on": 1})
        data = self._read()
        understood = self.session.lines_understood
        events = self.session.feed(data, time.monotonic())
        if self.session.lines_understood > understood:
            self._heard = time.monotonic()
        return events

    def _read(self) -> bytes:
        port, data = self._port, b""
        try:
            data = port.read(1)
            if data and self._is_socket:
                # A socket's in_waiting is never more than 1.
                port.timeout = 0
                data += port.read(_CHUNK)
                port.timeout = ports.READ_TIMEOUT_S
            elif data:
                data += port.read(min(port.in_waiting, _CHUNK))
        except OSError:
            if not data:
                raise self._gone() from None
        return data

    def send(self, verb: str, fields: dict[str, object] | None = None) -> None:
        self.write(protocol.encode(protocol.HOST, verb, fields))

    def write(self, line: bytes) -> None:
        try:
            self._port.write(line)
        except serial.SerialTimeoutException:
            # Another board may well read nothing.
            if self.session.identity:
                raise self.silence() from None
        except OSError:
            raise self._gone() from None

    def _gone(self) -> DreidelError:
        return DreidelError(sentence("spinner-link-lost", name=self.name))

    def trouble(self, event: Trouble) -> DreidelError:
        return DreidelError(sentence("spinner-unusable", name=self.name, why=event.why))

    # The rest is for commands that ask one thing at a time. They acknowledge nothing, so results wait for the table.

    def _events(self) -> Iterator[Event | None]:
        """None now and then, so that the caller can keep an eye on the time."""
        while self.silent_s < SILENCE_S and not self._stop.is_set():
            events = self._exchange()
            # A board that only prints samples cannot repeat a spin.
            self._passed_over += [event for event in events if isinstance(event, Landed) and event.ack is None]
            for event in [*events, None]:
                if isinstance(event, Trouble):
                    raise self.trouble(event)
                yield event
        raise self.silence()

    def status(self) -> Status:
        return next(event for event in self._events() if isinstance(event, Status))

    def settled_status(self) -> Status:
        """A board that has only just been heard, or started, needs a moment to see which face is up."""
        first = self.status()
        return first if first.face_up else self.status()

    def ask(self, verb: str, fields: dict[str, object] | None, answers: tuple[str, ...]) -> protocol.Message:
        """Send a request, again if need be, until one of the verbs in `answers` comes back with its `word`."""
        word = (fields or {}).get("word")
        for _ in range(3):
            self.send(verb, fields)
            deadline = time.monotonic() + SILENCE_S / 2
            for event in self._events():
                if isinstance(event, protocol.Message) and event.verb in answers and event.fields.get("word") == word:
                    return event
                if time.monotonic() > deadline:
                    break
        raise self.silence()

    def rows(self) -> Generator[Row, None, None]:
        """Samples from now on. What piled up while nobody was reading is thrown away."""
        with suppress(OSError):
            # On a socket, opening replaced this method of the instance.
            type(self._port).reset_input_buffer(self._port)
        self._heard = self._next_ping = last_row = time.monotonic()
        self._streaming = True
        try:
            for event in self._events():
                if isinstance(event, Row):
                    last_row = time.monotonic()
                    yield event
                elif time.monotonic() - last_row > SILENCE_S:
                    raise DreidelError(sentence("spinner-sensor-dead", name=self.name))
        finally:
            self._streaming = False
            if self.session.identity:
                with suppress(DreidelError):
                    self.send("stream", {"on": 0})
