"""A spin on its way to the rules service, and how two sightings of it become one. No I/O."""

import hashlib
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dreidel_table.clock import Moment
from dreidel_table.sources.base import Landing

SAME_SPIN_S = 2.0
"""A camera and a spinner each take up to half a second to be sure of a rest, and may judge its start differently."""


@dataclass(frozen=True)
class Spin:
    id: str
    origin: str
    """The source as it was configured, which is how `watches` names it."""
    fell: Moment
    fields: dict[str, Any]
    """The payload, but for `id` and `age_s`."""

    @property
    def face(self) -> str | None:
        face: str | None = self.fields["face"]
        return face


def id_for_key(kind: str, key: str) -> str:
    """A landing that is reported again gets the same id, so it counts once even through another daemon."""
    return hashlib.sha256(f"{kind}\n{key}".encode()).hexdigest()[:32]


def describe(landing: Landing, source: str, kind: str) -> dict[str, Any]:
    fields: dict[str, Any] = {"face": landing.face, "source": source, "kind": kind}
    if landing.dreidel:
        fields["dreidel"] = landing.dreidel
    for name, value in (("confidence", landing.confidence), ("duration_s", landing.duration_s)):
        if value is not None and math.isfinite(value):
            fields[name] = round(float(value), 3)
    if landing.rpm is not None:
        fields["rpm"] = int(landing.rpm)
    return fields


def sightings(spin: Spin, partners: Collection[str], others: Sequence[Spin]) -> list[Spin]:
    """Those of `others` that could be this spin as a partner saw it, the likeliest first."""
    near = [other for other in others if other.origin in partners and _apart(spin, other) <= SAME_SPIN_S]
    return sorted(near, key=lambda other: (not agree(spin, other), _apart(spin, other)))


def agree(one: Spin, other: Spin) -> bool:
    return one.face is not None and one.face == other.face


def best_match(spin: Spin, partners: Collection[str], others: Sequence[Spin]) -> Spin | None:
    """The partner's sighting of this spin. One that agrees with another dreidel under the same camera is not it."""
    for candidate in sightings(spin, partners, others):
        rivals = sightings(candidate, {spin.origin}, others)
        if agree(spin, candidate) or not any(agree(candidate, rival) for rival in rivals):
            return candidate
    return None


def merge(one: Spin, other: Spin) -> Spin:
    """The spinner's record, since its id is the one that can come again, with the face that both allow.

    A camera that is unsure has no opinion. A spinner that is unsure lies cocked, which the camera can miss.
    """
    spinner, camera = (one, other) if one.fields["kind"] == "spinner" else (other, one)
    fields = {**camera.fields, **spinner.fields}
    if not agree(spinner, camera):
        fields.pop("confidence", None)
        if camera.face is not None:
            fields["face"] = None
    return replace(spinner, fields=fields)


def doubted(spin: Spin) -> Spin:
    return replace(spin, fields={**spin.fields, "face": None})


def _apart(one: Spin, other: Spin) -> float:
    if one.fell.boot == other.fell.boot:
        return abs(one.fell.uptime - other.fell.uptime)
    return abs(one.fell.wall - other.fell.wall)
