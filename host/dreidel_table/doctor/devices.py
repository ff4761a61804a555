"""Checks the model, the cameras and the spinners."""

import threading
from collections.abc import Sequence
from typing import Any

from dreidel_table.doctor.finding import Finding
from dreidel_table.errors import DreidelError
from dreidel_table.messages.device import SourceDetails, SourceStatus
from dreidel_table.settings import Settings
from dreidel_table.sources import registry
from dreidel_table.sources.base import Landing
from dreidel_table.sources.spinner.ports import AUTO, check_ports
from dreidel_table.text import Sentence


def check_model() -> Finding:
    try:
        import cv2
        import numpy as np

        from dreidel_vision import Reader, VisionError
    except ImportError as error:
        return Finding(False, f"OpenCV does not load ({error}). Install Dreidel Table again, in a new environment.")
    try:
        Reader().read(np.zeros((240, 320, 3), np.uint8))
    except VisionError as error:
        return Finding(False, str(error))
    return Finding(True, f"The camera's model loads and runs, on OpenCV {cv2.__version__}.")


def check_cameras(settings: Settings) -> list[Finding]:
    """Opens the chosen cameras or, if none is chosen, each one that is plugged in."""
    labels = {found.source: f" ({found.label})" for found in registry.source_class("camera").discover(scan=False)}
    specs = settings.camera or tuple(labels)
    if not specs:
        return [Finding(True, "No camera is connected. A spinner, or tapping the letters, needs none.")]
    return [finding for spec in specs for finding in _try_camera(spec, labels.get(spec, ""), settings)]


def check_spinners(settings: Settings) -> list[Finding]:
    """Scans only if a spinner may be on Bluetooth: on a Mac, a scan without permission ends the process."""
    by_radio = any(spec.lower() == AUTO or spec.lower().startswith("ble:") for spec in settings.serial)
    return [Finding(*finding) for finding in check_ports(settings.serial, bluetooth=by_radio)]


def as_reported(source: SourceStatus) -> Finding:
    """A source as its daemon's heartbeat describes it."""
    troubles = [source.error] if source.error else _warnings(source.details)
    return Finding(not troubles, " ".join([f"{source.name} is {source.state}.", *troubles]))


def _try_camera(spec: str, label: str, settings: Settings) -> list[Finding]:
    from dreidel_table.sources.camera import devices

    camera = registry.source_class("camera").build(spec, settings)
    # A live camera judges its picture only at its second look.
    trial = _TrialSink(looks=1 if devices.is_file(spec) else 2)
    try:
        camera.run(trial, trial.enough)
    except DreidelError as error:
        return [Finding(False, str(error))]
    size = f"{trial.details.width}x{trial.details.height}"
    works = Finding(True, f"{camera.name}{label} gives pictures of {size}.")
    return [works, *(Finding(False, text) for text in _warnings(trial.details))]


def _warnings(details: SourceDetails) -> list[str]:
    return [warning.text for warning in details.warnings or ()]


class _TrialSink:
    """A sink that stops its source after a few reports, and keeps no spin."""

    def __init__(self, looks: int) -> None:
        self._looks = looks
        self.enough = threading.Event()
        self.details = SourceDetails()

    def online(self, **details: Any) -> None:
        self.details = SourceDetails.model_validate(details)
        self._looks -= 1
        if self._looks <= 0:
            self.enough.set()

    def offline(self, reason: Sentence | str) -> None:
        raise DreidelError(reason)

    def spinning(self, count: int, players: Sequence[str] = ()) -> None:
        pass

    def missed(self, reason: Sentence) -> None:
        pass

    def landed(self, landing: Landing) -> None:
        pass
