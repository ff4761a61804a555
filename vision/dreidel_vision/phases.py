"""Whether a dreidel was spun and is at rest: one state machine, and every threshold of it.

    IDLE ── MOVING ── SPINNING ── SETTLING ── a result, and IDLE
               │       │    │        │
               │    HIDDEN ─ AWAY    │
               └─ a toss or a weak spin ─┘

After each frame, the first row of TRANSITIONS that has a track's phase, and whose condition holds, is applied. A row
that ends a spin with no result says why.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from dreidel_vision.track import Legibility, Miss, Movement, Phase, Track

SPIN_S = 0.3
WEAK_SPIN_S = 0.1
"""How long it must be seen upright. The hand hides the start, so these stand for a spinner's second and half second."""
PLAIN_SPIN_S = 0.5
"""After this long upright it is a spun dreidel, even if it has no letter, or has gone as far as a toss."""
BUMP_S = 0.8
"""For how long a bump can blur a dreidel that is lying."""
FREE_LOOKS = 2
SHOWN_LOOKS = 4
"""How often it must be seen to move by itself: to count at all, and to show as spinning."""
TOSS_TRAVEL = 1.5
TOSS_TURN = 1.0
"""How far a toss tumbles by itself, in face widths and radians."""
TOSS_DISTANCE = 2.5
"""In face widths. A weak spin falls nearer than this to where it began."""
WANDER = 0.5
"""In face widths. What is never a blur must wander this far, or it may be a pattern under a passing shadow."""
REST_S = 0.19
STEADY_S = 0.45
"""It rests once it has looked the same for REST_S, or in flickering light, kept its pose for STEADY_S."""
READ_FROM_S = REST_S / 2
"""Its letter is read in the frames from then on, so that it is known by the time it rests."""
UNSURE_S = 0.7
"""An unclear letter gets more frames, since a hand or its shadow may be passing."""
COCKED_S = 1.2
CAUGHT_S = 0.3
HIDDEN_S = 0.3
FORGET_S = 2.5
LONGEST_SPIN_S = 30.0
LONGEST_FALL_S = 5.0
SAME_PLACE = 3.0
SAME_ANGLE = 0.2
"""After a bump it lies within these face widths and radians of how it lay."""


class Report(Enum):
    RESULT = auto()
    OBSTACLE = auto()
    """The miss is whatever was in the way."""


@dataclass(frozen=True)
class HouseRules:
    accept_tosses: bool = False
    weak_spins: bool = False

    def refusal(self, movement: Movement) -> Miss | None:
        """Why a dreidel that came to rest does not count."""
        if _plainly_spun(movement) or (movement.upright_s >= SPIN_S and movement.distance < TOSS_DISTANCE):
            return None
        # A brief spin that rolls away looks like a short toss. Either rule accepts what may be both.
        tossed = _tumbled(movement) or movement.distance >= TOSS_DISTANCE
        weak = movement.upright_s >= WEAK_SPIN_S and movement.distance < TOSS_DISTANCE
        if (tossed and self.accept_tosses) or (weak and self.weak_spins):
            return None
        return Miss.WEAK if weak else Miss.TOSSED


def spin_tilts(movement: Movement) -> Sequence[float]:
    """What it showed of the camera's angle. A toss shows nothing, for it looks like a spin before a level camera."""
    return movement.tilts if _plainly_spun(movement) else ()


def _plainly_spun(movement: Movement) -> bool:
    return movement.upright_s >= PLAIN_SPIN_S


def _tumbled(movement: Movement) -> bool:
    return movement.travel >= TOSS_TRAVEL and movement.turn >= TOSS_TURN


def _moves(track: Track) -> bool:
    return track.steady_at == track.t


def _stopped(track: Track) -> bool:
    return track.seen and not _moves(track) and not track.last.blurred


def _still(track: Track) -> bool:
    return track.seen and (track.last.still_s >= REST_S or track.steady_s >= STEADY_S)


def _free(track: Track) -> bool:
    return track.movement.free_looks >= FREE_LOOKS


def _spins(track: Track) -> bool:
    movement = track.movement
    moved = movement.distance >= WANDER or not movement.only_stood
    return moved and movement.upright_s >= SPIN_S and movement.free_looks >= SHOWN_LOOKS


def _spins_on(track: Track) -> bool:
    return _moves(track) and _spins(track)


def _thrown(track: Track) -> bool:
    """It came from a hand or from out of sight. One that another dreidel knocks over the table did not."""
    movement = track.movement
    played = movement.lay is None and (movement.upright_s >= WEAK_SPIN_S or _tumbled(movement))
    return played and _free(track) and _stopped(track) and not track.last.upright


def _hidden(track: Track) -> bool:
    return track.unseen_s > HIDDEN_S and track.obstacle in (Miss.COVERED, Miss.LEFT)


def _back(track: Track) -> bool:
    """It moves by itself. The first look does not show that, since any dreidel that comes into view is new."""
    return _moves(track) and (track.last.blurred or track.movement.free_looks > FREE_LOOKS)


def _forgotten(track: Track) -> bool:
    return track.unseen_s > FORGET_S


def _left(track: Track) -> bool:
    return _forgotten(track) and track.obstacle is Miss.LEFT


def _overdue(track: Track) -> bool:
    return max(track.unseen_s, track.last.still_s) > LONGEST_SPIN_S


def _never_rests(track: Track) -> bool:
    return track.seen and track.t - track.movement.upright_at > LONGEST_FALL_S


def _caught(track: Track) -> bool:
    return track.seen and track.at_hand and track.last.upright and track.last.still_s > CAUGHT_S


def _taken(track: Track) -> bool:
    """It moved at a hand after it had come to rest, or while it was out of sight."""
    return _moves(track) and track.at_hand and track.t - track.phase_at > HIDDEN_S


def _only_bumped(track: Track) -> bool:
    lay, now = track.movement.lay, track.last
    brief = track.movement.upright_s < BUMP_S
    return brief and lay is not None and lay.apart(now) < SAME_PLACE and lay.turned(now) < SAME_ANGLE


def _read(track: Track) -> bool:
    return _still(track) and track.legibility is Legibility.SURE


def _waited(track: Track) -> bool:
    read = track.seen and track.legibility is not None
    return read and track.steady_s >= (COCKED_S if track.last.upright else UNSURE_S)


def _unreadable(track: Track) -> bool:
    return _waited(track) and track.legibility is Legibility.UNSURE


def _no_dreidel(track: Track) -> bool:
    """Something that has no letter and never plainly spun, such as a die."""
    letterless = track.last.upright or track.legibility is Legibility.NO_DREIDEL
    return _waited(track) and letterless and not _plainly_spun(track.movement)


IDLE, MOVING, SPINNING, HIDDEN, AWAY, SETTLING, GONE = Phase

TRANSITIONS: tuple[tuple[Phase, Callable[[Track], bool], Phase, Report | Miss | None], ...] = (
    # From     when          to        and report
    (IDLE,     _moves,       MOVING,   None),
    (IDLE,     _forgotten,   GONE,     None),
    (MOVING,   _spins,       SPINNING, None),
    (MOVING,   _thrown,      SETTLING, None),
    (MOVING,   _still,       IDLE,     None),
    (MOVING,   _forgotten,   GONE,     None),
    (SPINNING, _stopped,     SETTLING, None),
    (SPINNING, _hidden,      HIDDEN,   None),
    (SPINNING, _forgotten,   GONE,     Report.OBSTACLE),
    (SPINNING, _overdue,     IDLE,     Miss.LOST),
    (SPINNING, _never_rests, IDLE,     Report.OBSTACLE),
    (HIDDEN,   _back,        SPINNING, None),
    (HIDDEN,   _still,       IDLE,     Report.OBSTACLE),
    (HIDDEN,   _left,        AWAY,     Miss.LEFT),
    (HIDDEN,   _forgotten,   GONE,     Report.OBSTACLE),
    (AWAY,     _back,        SPINNING, None),
    (AWAY,     _still,       IDLE,     None),
    (AWAY,     _overdue,     GONE,     None),
    (SETTLING, _taken,       IDLE,     Miss.COVERED),
    (SETTLING, _spins_on,    SPINNING, None),
    (SETTLING, _moves,       MOVING,   None),
    (SETTLING, _caught,      IDLE,     Miss.CAUGHT),
    (SETTLING, _only_bumped, IDLE,     None),
    (SETTLING, _read,        IDLE,     Report.RESULT),
    (SETTLING, _no_dreidel,  IDLE,     None),
    (SETTLING, _unreadable,  IDLE,     Report.RESULT),
    (SETTLING, _waited,      IDLE,     Miss.LOST),
    (SETTLING, _forgotten,   GONE,     Report.OBSTACLE),
)  # fmt: skip


@dataclass(frozen=True)
class Ending:
    """How a spin ended: with a result, or else with `miss`."""

    track: Track
    movement: Movement
    miss: Miss | None


def advance(track: Track, rules: HouseRules) -> Ending | None:
    """Apply the transition that is due, if any."""
    for phase, condition, following, report in TRANSITIONS:
        if phase is track.phase and condition(track):
            movement = track.movement
            _enter(track, following)
            if isinstance(report, Report):
                return Ending(track, movement, rules.refusal(movement) if report is Report.RESULT else track.obstacle)
            return Ending(track, movement, report) if report else None
    return None


def _enter(track: Track, phase: Phase) -> None:
    track.phase, track.phase_at = phase, track.t
    if phase is IDLE:
        track.movement = Movement()
    elif phase is HIDDEN:
        track.movement.free_looks = 0
    elif phase is SPINNING:
        track.movement.free_looks = max(track.movement.free_looks, FREE_LOOKS)
