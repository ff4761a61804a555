"""What has been seen of one dreidel, as plain coordinates and times. `phases` decides what it means."""

import math
from collections import deque
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from dreidel_vision.crops import Array

_HELD_PLACE = 0.1
_HELD_ANGLE = 0.12
"""In face widths and radians. A pose that stays within these holds."""
_ON_THE_SPOT = 7.0
"""In face widths a second. A spinning dreidel wanders more slowly than this, and a tossed or waved one is faster."""
_WEIGHT_HELD = 0.7
_WEIGHT_ELSEWHERE = 0.4
"""Time upright counts for less when a hand may hold it, and less again when it is unseen or travels fast."""
_LONGEST_STEP_S = 0.15
_LONGEST_UPRIGHT_STEP_S = 0.5
"""How much of the time between two frames counts: more if it was upright in the earlier one too."""
_PLAINLY_WHIRLING = 0.8
_MOST_TILTS = 60


class Phase(Enum):
    IDLE = auto()
    """It lies there, or is in a hand."""
    MOVING = auto()
    """It may be the start of a spin or a toss."""
    SPINNING = auto()
    """It was seen spinning, and has not stopped."""
    HIDDEN = auto()
    """It was spinning, and is under a hand or past the picture's edge."""
    AWAY = auto()
    """It has been past the edge for so long that the players were told. It may still spin back in."""
    SETTLING = auto()
    """It has stopped, and its letter is being read."""
    GONE = auto()


class Miss(StrEnum):
    """Why something that looked like a spin gave no result."""

    LEFT = auto()
    COVERED = auto()
    CAUGHT = auto()
    SHAKEN = auto()
    LOST = auto()
    TOSSED = auto()
    WEAK = auto()
    INTERRUPTED = auto()


class Legibility(Enum):
    NO_DREIDEL = auto()
    UNSURE = auto()
    SURE = auto()


@dataclass(frozen=True)
class Sighting:
    x: float
    y: float
    size: float
    angle: float
    whirling: float
    standing: float
    """With `whirling`, the probabilities of the two upright poses."""
    still_s: float
    """For how long it has looked the same."""
    spin_tilt: float = 0.0
    """The camera's angle, as far as a whirling dreidel shows it."""

    @property
    def upright(self) -> bool:
        return self.whirling + self.standing > 0.5

    @property
    def blurred(self) -> bool:
        return self.upright and self.whirling > self.standing

    def apart(self, other: "Sighting") -> float:
        """In face widths."""
        return math.hypot(self.x - other.x, self.y - other.y) / self.size

    def turned(self, other: "Sighting") -> float:
        """In radians. Either end may have been taken for the handle."""
        return abs(math.remainder(self.angle - other.angle, math.pi))

    def moved(self, matrix: Array) -> "Sighting":
        """Where it is after the camera has moved."""
        (cos, _, right), (sin, _, down) = matrix.tolist()
        x, y = cos * self.x - sin * self.y + right, sin * self.x + cos * self.y + down
        return replace(self, x=x, y=y, size=self.size * math.hypot(cos, sin), angle=self.angle + math.atan2(sin, cos))


@dataclass
class Movement:
    """All that a dreidel has done since it was last idle."""

    origin: tuple[float, float] | None = None
    """Where it was first seen moving, in the pixels of that frame."""
    start: Sighting | None = None
    """The same place, which moves with the camera."""
    distance: float = 0.0
    """How far from there it has been, in face widths."""
    only_stood: bool = True
    """It was never seen as a blur, or lying."""
    lay: Sighting | None = None
    """How it lay before, unless a hand has been at it since."""
    upright_s: float = 0.0
    began_at: float = 0.0
    upright_at: float = 0.0
    free_looks: int = 0
    """How often it was seen to move by itself from one frame to the next, since it was last hidden."""
    travel: float = 0.0
    turn: float = 0.0
    """How far it has tumbled on its side, in face widths and radians."""
    tilts: deque[float] = field(default_factory=lambda: deque(maxlen=_MOST_TILTS))
    """The `spin_tilt` of the latest sightings in which it plainly whirled."""

    @property
    def duration_s(self) -> float:
        return self.upright_at - self.began_at


@dataclass(eq=False)
class Track:
    last: Sighting
    t: float
    seen_at: float
    steady: Sighting
    steady_at: float
    """Since when its pose has held against the table, however its look has changed."""
    earlier: Sighting | None = None
    """The sighting before the last."""
    index: int | None = None
    """Which of the newest sightings it is; None while it is not seen."""
    phase: Phase = Phase.IDLE
    phase_at: float = 0.0
    movement: Movement = field(default_factory=Movement)
    at_hand: bool = False
    obstacle: Miss = Miss.LOST
    """What has been in the way since it was last seen clearly."""
    legibility: Legibility | None = None
    """Of its letter, once it has been read in this pose."""

    @property
    def seen(self) -> bool:
        return self.index is not None

    @property
    def unseen_s(self) -> float:
        return self.t - self.seen_at

    @property
    def steady_s(self) -> float:
        return self.seen_at - self.steady_at

    def move_camera(self, matrix: Array) -> None:
        self.last, self.steady = self.last.moved(matrix), self.steady.moved(matrix)
        self.earlier = self.earlier and self.earlier.moved(matrix)
        self.movement.lay = self.movement.lay and self.movement.lay.moved(matrix)
        self.movement.start = self.movement.start and self.movement.start.moved(matrix)

    def miss(self, t: float, obstacle: Miss | None) -> None:
        """It is not seen in the frame at `t`."""
        self.t, self.at_hand = t, obstacle is Miss.COVERED
        self.obstacle = obstacle if obstacle and self.obstacle is Miss.LOST else self.obstacle
        if obstacle in (Miss.COVERED, Miss.LEFT):
            self.movement.lay = None

    def see(self, t: float, seen: Sighting, at_hand: bool, shaken: bool) -> None:
        longest_s = _LONGEST_UPRIGHT_STEP_S if self.last.upright else _LONGEST_STEP_S
        step_s, gap_s, self.t = min(t - self.t, longest_s), self.t - self.seen_at, t
        if at_hand:
            self.movement.lay = None
        elif self.phase is Phase.IDLE and not seen.upright and seen.still_s:
            self.movement.lay = seen
        held = self.steady.apart(seen) < _HELD_PLACE and self.steady.turned(seen) < _HELD_ANGLE
        if not seen.still_s and (seen.upright or self.steady.upright or not held):
            self.steady, self.steady_at, self.legibility = seen, t, None
        if not shaken and (self.steady_at == t or (seen.blurred and self.phase is Phase.SPINNING)):
            self._add(seen, step_s, gap_s, at_hand)
        if self.phase is not Phase.IDLE and seen.whirling > _PLAINLY_WHIRLING:
            self.movement.tilts.append(seen.spin_tilt)
        if self.phase not in (Phase.HIDDEN, Phase.AWAY):
            self.obstacle = Miss.SHAKEN if shaken else Miss.LOST
        self.earlier, self.last, self.seen_at, self.at_hand = self.last, seen, t, at_hand

    def _add(self, seen: Sighting, step_s: float, gap_s: float, at_hand: bool) -> None:
        movement = self.movement
        if movement.start is None:
            movement.start, movement.origin = seen, (seen.x, seen.y)
        movement.distance = max(movement.distance, movement.start.apart(seen))
        movement.only_stood &= seen.upright and not seen.blurred
        on_the_spot = self.last.apart(seen) <= _ON_THE_SPOT * (step_s + gap_s)
        # Fingers cannot hold a dreidel that is a blur on the spot.
        free = not at_hand or (on_the_spot and seen.blurred and self.last.blurred)
        movement.free_looks += free and not gap_s
        if seen.upright:
            if not movement.upright_s:
                movement.began_at = self.t
            elif self.last.upright and self.last.apart(seen) < 1:
                # Upright in one place before and after, it stood in between too.
                movement.upright_s += gap_s * _WEIGHT_ELSEWHERE
            movement.upright_s += step_s * ((1 if free else _WEIGHT_HELD) if on_the_spot else _WEIGHT_ELSEWHERE)
            movement.upright_at = self.t
        if not at_hand and not gap_s and not (seen.upright and self.last.upright):
            movement.travel += self.last.apart(seen)
            movement.turn += self.last.turned(seen)
