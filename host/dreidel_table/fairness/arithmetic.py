"""The arithmetic. With four faces each formula has a closed form, so no statistics library is needed."""

import math
from collections.abc import Collection
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the textbook one, it stays sound for few spins and for a face never seen."""
    if total == 0:
        return 0.0, 1.0
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def chi_square(counts: Collection[int]) -> float:
    """Pearson's statistic against an even spread."""
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 for count in counts) / expected


def p_value(statistic: float) -> float:
    """How often a fair dreidel gives this statistic or more: the upper tail of χ² with 3 degrees of freedom."""
    tail = math.erfc(math.sqrt(statistic / 2)) + math.sqrt(2 * statistic / math.pi) * math.exp(-statistic / 2)
    return min(tail, 1.0)
