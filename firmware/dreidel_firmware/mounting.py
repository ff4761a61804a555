"""How the sensor sits in the dreidel: which way is the handle, and which face is up. Vectors are in mg."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    Vector = Sequence[int]

ONE = 1024
"""The length of a unit vector. Products of two readings then stay within a board's 31-bit integers."""

_SIN_40 = 658  # A dreidel that lies on its handle tilts about 23°, and one on a facet of its tip about 55°.
_COS_27 = 912  # A balance on an edge is 45° from both faces.
_COS_45 = 724
_SIN_20 = 350
_SIN_70 = 962


def isqrt(value: int) -> int:
    """The whole part of a square root."""
    root = value
    better = (root + 1) // 2
    while better < root:
        root = better
        better = (root + value // root) // 2
    return root


def dot(a: "Vector", b: "Vector") -> int:
    """The length of `a` along the unit vector `b`."""
    return (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) // ONE


def length(a: "Vector") -> int:
    return isqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2])


def unit(a: "Vector") -> "list[int]":
    size = length(a) or 1
    return [part * ONE // size for part in a]


def same_side(a: "Vector", b: "Vector") -> bool:
    """Neighbouring faces are 70° or more apart, even on a dreidel that lies tilted."""
    return dot(unit(a), unit(b)) > _COS_45


def _minus(a: "Vector", b: "Vector") -> "list[int]":
    return [a[0] - b[0], a[1] - b[1], a[2] - b[2]]


def _cross(a: "Vector", b: "Vector") -> "list[int]":
    return [(a[i] * b[j] - a[j] * b[i]) // ONE for i, j in ((1, 2), (2, 0), (0, 1))]


class Mounting:
    """What the sensor reads with each face up.

    Raises ValueError unless the readings are four distinct sides. Its text is `letters`, `weight:FACE`,
    `same:FACE,FACE` or `shape`.
    """

    def __init__(self, readings: "Mapping[str, Vector]") -> None:
        if sorted(readings) not in (["gimel", "hey", "nun", "shin"], ["gimel", "hey", "nun", "pey"]):
            raise ValueError("letters")
        self.readings = readings
        names = ["nun", "gimel", "hey", "pey" if "pey" in readings else "shin"]
        ups: dict[str, Vector] = {}
        for name in names:
            reading = readings[name]
            if max([abs(part) for part in reading]) > 1300 or not 700 <= length(reading) <= 1300:
                raise ValueError("weight:" + name)
            for other in names[: len(ups)]:
                if same_side(reading, readings[other]):
                    raise ValueError(f"same:{other},{name}")
            ups[name] = unit(reading)

        # Differences between opposite faces cancel the tilt at rest and the sensor's offset.
        rest = sorted(names[1:], key=lambda name: dot(ups["nun"], ups[name]))
        first = unit(_minus(ups["nun"], ups[rest[0]]))
        second = unit(_minus(ups[rest[1]], ups[rest[2]]))
        self.axis = unit(_cross(first, second))
        """Along the handle, towards it or away from it."""
        self._pairs = ((first, "nun", rest[0]), (second, rest[1], rest[2]))
        tilts = [dot(up, self.axis) for up in ups.values()]
        square = abs(dot(first, second)) <= _SIN_20 and max(tilts) - min(tilts) <= _SIN_20
        if not square or any(self.face_up(readings[name]) != name for name in names):
            raise ValueError("shape")

    def face_up(self, gravity: "Vector") -> "str | None":
        """The face that is up at rest, or None if the dreidel is cocked or upright."""
        up = unit(gravity)
        tilt = dot(up, self.axis)
        if abs(tilt) > _SIN_40:
            return None
        level = isqrt(ONE * ONE - tilt * tilt)
        for direction, ahead, behind in self._pairs:
            along = dot(up, direction)
            if abs(along) * ONE >= level * _COS_27:
                return ahead if along > 0 else behind
        return None

    def is_upright(self, gravity: "Vector") -> bool:
        return abs(dot(unit(gravity), self.axis)) > _SIN_70


STANDARD = Mounting({"nun": (1000, 0, 0), "gimel": (0, 1000, 0), "hey": (-1000, 0, 0), "shin": (0, -1000, 0)})
"""What holds without calibration."""
