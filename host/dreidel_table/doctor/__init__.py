"""Checks what a table needs, and says how to mend what is wrong. It changes nothing."""

from collections.abc import Iterator

from dreidel_table.doctor import broker, data, devices
from dreidel_table.doctor.finding import Finding
from dreidel_table.settings import Settings


def examine(settings: Settings) -> Iterator[tuple[str, list[Finding]]]:
    """Each subject with its findings, as soon as they are known."""
    yield "Data folder", data.check(settings)
    findings, in_use = broker.check(settings)
    yield "Broker", findings
    model = devices.check_model()
    yield "Model", [model]
    if in_use:
        # The running daemon holds the devices, so it is the one to ask.
        yield "Sources of the running table", [devices.as_reported(source) for source in in_use]
        return
    chosen = data.chosen_sources(settings)
    if model.well:
        yield "Cameras", devices.check_cameras(chosen)
    yield "Serial ports", devices.check_spinners(chosen)
