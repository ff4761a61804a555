"""Spinners, and boards that print samples, as a source of spins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

from serial.tools.list_ports_common import ListPortInfo

from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.device import FoundDevice
from dreidel_table.messages.fields import read_message
from dreidel_table.messages.spinner import SpinnerRequest
from dreidel_table.settings import Settings
from dreidel_table.sources.base import Landing, Sink, Source
from dreidel_table.sources.spinner import link as links
from dreidel_table.sources.spinner import ports, requests
from dreidel_table.sources.spinner.auto import AutoSpinners
from dreidel_table.sources.spinner.events import Landed
from dreidel_table.sources.spinner.jobs import LinkJobs
from dreidel_table.sources.spinner.report import Report
from dreidel_table.sources.spinner.session import UNKNOWN_AGE_S

_REOPEN_URL_S = 30.0


class SpinnerSource(Source):
    """`spec` is a port, a pyserial URL, `ble://NAME`, or `auto` for all of our spinners on USB and Bluetooth."""

    kind = "spinner"
    options = ("accept_tosses", "weak_spins")

    def __init__(self, spec: str, *, data_dir: Path, accept_tosses: bool = False, weak_spins: bool = False) -> None:
        self.name = ports.shown(spec)
        self._spec = spec
        self._data_dir = data_dir
        self._table = {"accept_tosses": accept_tosses, "weak_spins": weak_spins}
        self._usb_device: ListPortInfo | None = None
        self._last_key: str | None = None
        self._unstored: list[Landing] = []
        self._jobs = LinkJobs()
        self._auto = None
        if spec.lower() == ports.AUTO:
            self._auto = AutoSpinners(lambda found: SpinnerSource(found, data_dir=data_dir, **self._table))

    @classmethod
    def build(cls, spec: str, settings: Settings) -> Source:
        return cls(spec, data_dir=settings.data, accept_tosses=settings.accept_tosses, weak_spins=settings.weak_spins)

    @classmethod
    def discover(cls, *, scan: bool) -> Sequence[FoundDevice]:
        return [FoundDevice.model_validate(found) for found in ports.list_spinners(bluetooth=scan)]

    @classmethod
    def is_device(cls, spec: str) -> bool:
        return spec in (ports.AUTO, ports.SIMULATED)

    def run(self, sink: Sink, stop: Event) -> None:
        if self._auto:
            self._auto.run(sink, stop)
            return
        self._store_waiting(sink)
        spec = ports.port_of(self._usb_device, self._spec) if self._usb_device else self._spec
        with links.Link(spec, self._data_dir, stop=stop, **self._table) as link, self._jobs.accepted():
            self._usb_device = link.usb_device
            report = Report(sink, link)
            try:
                while not stop.is_set():
                    for event in link.poll():
                        if isinstance(event, Landed):
                            self._land(sink, link, event)
                        else:
                            report.take(event)
                    self._jobs.run_next(link)
                    if link.silent_s > links.SILENCE_S:
                        self._on_silence(link, report)
            finally:
                report.spinning(False)

    def request(self, kind: str, params: Mapping[str, Any]) -> Message | Json:
        if kind not in requests.HANDLERS:
            return super().request(kind, params)
        if self._auto:
            return self._auto.source_of(read_message(SpinnerRequest, params).spinner).request(kind, params)
        return self._jobs.submit(lambda link: requests.answer(link, kind, params))

    def _on_silence(self, link: links.Link, report: Report) -> None:
        """Our spinner keeps its results, so it is simply opened anew. Opening another board may reset it."""
        stale_url = "://" in self._spec and link.silent_s > _REOPEN_URL_S
        if link.session.identity or stale_url:
            raise link.silence()
        report.offline(link.silence())

    def _land(self, sink: Sink, link: links.Link, event: Landed) -> None:
        landing = replace(event.landing, dreidel=link.dreidel_name())
        if event.ack is None:
            self._unstored.append(landing)
            self._store_waiting(sink)
            return
        if landing.key != self._last_key:
            sink.landed(landing)
            self._last_key = landing.key
        link.write(event.ack)

    def _store_waiting(self, sink: Sink) -> None:
        """A board that only prints samples cannot repeat a spin, so one that could not be stored waits here."""
        while self._unstored:
            try:
                sink.landed(self._unstored[0])
            except DreidelError:
                self._unstored = [replace(landing, age_s=UNKNOWN_AGE_S) for landing in self._unstored]
                raise
            self._unstored.pop(0)
