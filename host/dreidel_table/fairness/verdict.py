"""A dreidel's report: its shares, the test, and what they mean in plain words."""

from collections.abc import Mapping
from typing import Any

from dreidel_table import faces
from dreidel_table.fairness.arithmetic import chi_square, p_value, wilson_interval
from dreidel_table.fairness.counts import by_side

FEWEST_TO_TEST = 20
"""The test needs five spins expected of each face."""
FEWEST_TO_CLEAR = 400
"""From here the test catches, four times in five, a dreidel as mildly uneven as 31, 25, 24 and 20%."""
SUSPECT_P = 0.05
BIASED_P = 0.001
"""Strict, because people look again after every few spins, and each look is another chance of a false alarm."""


def report(dreidel: str, counts: Mapping[str, int], *, simulated: bool = False, corrected: int = 0) -> dict[str, Any]:
    """`counts` may spell faces in any usual way. Raises DreidelError if it holds anything but faces and counts."""
    sides = by_side(counts)
    spins = sum(sides.values())
    statistic = chi_square(sides.values()) if spins >= FEWEST_TO_TEST else None
    p = None if statistic is None else p_value(statistic)
    verdict, text = _judge(sides, p)
    return {
        "dreidel": dreidel,
        "simulated": simulated,
        "spins": spins,
        "corrected": corrected,
        "faces": [_row(face, count, spins) for face, count in sides.items()],
        "chi_square": statistic,
        "p": p,
        "verdict": verdict,
        "text": text,
    }


def _row(face: str, count: int, spins: int) -> dict[str, Any]:
    low, high = wilson_interval(count, spins)
    return {
        "face": face,
        "letter": faces.LETTERS[face],
        "count": count,
        "share": round(count / spins, 4) if spins else 0.0,
        "low": round(low, 4),
        "high": round(high, 4),
    }


def _judge(sides: Mapping[str, int], p: float | None) -> tuple[str, str]:
    spins = sum(sides.values())
    if p is None:
        return "too_few", (
            f"Too few spins to tell. A first test needs {FEWEST_TO_TEST}, and calling a dreidel fair takes "
            f"{FEWEST_TO_CLEAR}."
        )
    if p < BIASED_P:
        return "biased", f"Not fair: {_extremes(sides)}. A fair dreidel is this uneven {_how_often(p)}."
    if p < SUSPECT_P:
        return "suspect", (
            f"Perhaps not fair: {_extremes(sides)}. A fair dreidel is this uneven {_how_often(p)}, "
            "so spin some more to be sure."
        )
    if spins < FEWEST_TO_CLEAR:
        return "too_few", (
            f"Too few spins to tell. Nothing looks wrong so far, but a mild bias could still hide: spin it "
            f"{FEWEST_TO_CLEAR - spins} more {'time' if FEWEST_TO_CLEAR - spins == 1 else 'times'}."
        )
    return "fair", f"Fair, as far as {spins:,} spins can show: the faces differ no more than chance makes them."


def _extremes(sides: Mapping[str, int]) -> str:
    spins = sum(sides.values())
    most, least = max(sides, key=sides.__getitem__), min(sides, key=sides.__getitem__)
    high, low = sides[most] / spins, sides[least] / spins
    digits = 0 if high - low >= 0.04 else 1
    return f"{most} came up in {high:.{digits}%} of spins and {least} in {low:.{digits}%}, where 25% is fair"


def _how_often(p: float) -> str:
    if p < 1e-6:
        return "less than once in a million tries"
    return f"about once in {float(f'{1 / p:.2g}'):,.0f} tries"
