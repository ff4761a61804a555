"""What a spinner's source says of it, and the device requests that set one up."""

from typing import Annotated

from pydantic import Field

from dreidel_table.faces import FACES, Face
from dreidel_table.messages.base import Message
from dreidel_table.messages.device import Advice
from dreidel_table.messages.fields import OneOf, refused_as
from dreidel_table.text import sentence

MilliG = Annotated[int, Field(ge=-32_000, le=32_000)]
Readings = dict[Face, tuple[MilliG, MilliG, MilliG]]
"""What the sensor reads with each face up."""

_Face = Annotated[Face, OneOf(FACES)]
_MeasuredReadings = Annotated[Readings, refused_as(sentence("field-not-readings"))]


class SpinnerDetails(Message):
    """The `details` of a source of the kind `spinner`. A board that only prints samples has no identity."""

    name: str
    identity: str | None
    firmware: str | None
    battery: int | None
    charging: bool
    calibrated: bool
    simulated: bool
    warnings: tuple[Advice, ...]


class SeveralSpinners(Message):
    """The `details` of the source `auto`, with the lowest battery."""

    name: str
    battery: int | None
    firmware: str | None
    warnings: tuple[Advice, ...]
    spinners: tuple[SpinnerDetails, ...]


class SpinnerRequest(Message):
    spinner: str | None = Field(None, description="Its identity.")


class Rename(SpinnerRequest):
    name: str


class MeasureFace(SpinnerRequest):
    face: _Face
    readings: _MeasuredReadings = Field(default_factory=dict)


class MeasuredFaces(Message):
    readings: Readings


class Calibrate(SpinnerRequest):
    readings: _MeasuredReadings


class SpinSimulated(SpinnerRequest):
    face: _Face | None = None
