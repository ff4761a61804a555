"""Counts of faces, as they are stored, sent or typed."""

import re
from collections.abc import Mapping

from dreidel_table import faces
from dreidel_table.errors import DreidelError
from dreidel_table.text import sentence

MAX_COUNT = 10**9
_EXAMPLE = "gimel=109,nun=302,shin=134,hey=255"
_JSON_EXAMPLE = '{"gimel": 109, "nun": 302, "shin": 134, "hey": 255}'
_BETWEEN_PAIRS = re.compile(r"[,;\s]+(?=[^\d,;\s])")


def by_side(counts: Mapping[str, int]) -> dict[str, int]:
    """One count for each of the four sides, with pey counted as shin and a missing face as 0."""
    if not isinstance(counts, Mapping):
        raise DreidelError(sentence("fairness-counts-by-face", example=_JSON_EXAMPLE))
    sides: dict[str, int] = dict.fromkeys(faces.SIDES, 0)
    for name, count in counts.items():
        face = faces.parse_face(name)
        if isinstance(count, bool) or not isinstance(count, int) or not 0 <= count <= MAX_COUNT:
            raise _no_count(face)
        sides[faces.side_of(face)] += count
    return sides


def parse_counts(typed: str) -> dict[str, int]:
    """Read `gimel=109,nun=302,shin=134,hey=255`. Every side must be there, since a forgotten one looks like a bias."""
    counts: dict[str, int] = {}
    for pair in _BETWEEN_PAIRS.split(re.sub(r"\s*[=:]\s*", "=", " ".join(typed.split())).strip(",; ")):
        name, equals, count = pair.partition("=")
        if not equals:
            raise DreidelError(f"Write each count as FACE=NUMBER, as in {_EXAMPLE}.")
        face = faces.parse_face(name)
        if face in counts:
            raise DreidelError(f"There are two counts for {face}.")
        if not re.fullmatch(r"[0-9]{1,10}", count):
            raise _no_count(face)
        counts[face] = int(count)
    given = {faces.side_of(faces.parse_face(face)) for face in counts}
    if missing := [side for side in faces.SIDES if side not in given]:
        raise DreidelError(f"There is no count for {' or '.join(missing)}. Give 0 for a face that never came up.")
    return counts


def _no_count(face: str) -> DreidelError:
    return DreidelError(sentence("fairness-count-wrong", typed=face, most=MAX_COUNT))
