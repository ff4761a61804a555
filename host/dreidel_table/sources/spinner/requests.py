"""The device requests that name and calibrate a spinner, and move a simulated one.

The asker keeps a calibration's readings until it has all four, so one that is given up leaves nothing behind.
"""

import secrets
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any

from dreidel_table.errors import DreidelError
from dreidel_table.faces import side_of
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.fields import read_message
from dreidel_table.messages.spinner import Calibrate, MeasuredFaces, MeasureFace, Rename, SpinnerRequest, SpinSimulated
from dreidel_table.sources.spinner import calibration
from dreidel_table.sources.spinner.link import Link
from dreidel_table.sources.spinner.profiles import checked_name
from dreidel_table.text import sentence

Params = Mapping[str, Any]

_PATIENCE_MS = 5000


def answer(link: Link, kind: str, params: Params) -> Message | Json:
    meant = read_message(SpinnerRequest, params).spinner
    if not (link.session.identity or link.session.prints_samples) or meant not in (None, link.session.identity):
        raise DreidelError(sentence("spinner-not-connected"))
    return HANDLERS[kind](link, params)


def _rename(link: Link, params: Params) -> Json:
    link.remember(name=checked_name(read_message(Rename, params).name))
    return {}


def _measure_face(link: Link, params: Params) -> MeasuredFaces:
    request = read_message(MeasureFace, params)
    if link.session.simulated:
        _simulate(link, f"lay-{side_of(request.face)}", until="done")
    with closing(link.rows()) as rows:
        reading = calibration.reading_at_rest(rows, _PATIENCE_MS)
    others: calibration.Readings = {face: earlier for face, earlier in request.readings.items() if face != request.face}
    if same := calibration.already_shown(others, reading):
        raise DreidelError(sentence("calibration-same-side", face=same))
    return MeasuredFaces.model_validate({"readings": {**others, request.face: reading}})


def _calibrate(link: Link, params: Params) -> Json:
    readings = read_message(Calibrate, params).readings
    calibration.store(link, dict(readings.items()), None)
    return {}


def _spin(link: Link, params: Params) -> Json:
    if not link.session.simulated:
        raise DreidelError(sentence("spinner-not-simulated"))
    face = read_message(SpinSimulated, params).face or secrets.choice(("nun", "gimel", "hey", "shin"))
    _simulate(link, side_of(face), until="begun")
    return {}


def _simulate(link: Link, story: str, *, until: str) -> None:
    """The word lets the simulator tell a request that is sent again from a new one."""
    word = secrets.token_hex(4)
    link.ask("simulate", {"do": story, "word": word}, (until,))


HANDLERS: dict[str, Callable[[Link, Params], Message | Json]] = {
    "rename": _rename,
    "measure_face": _measure_face,
    "calibrate": _calibrate,
    "spin": _spin,
}
