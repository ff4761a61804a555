"""Watches a stream of frames, and reports each spin once it has come to rest.

Each frame passes through four stages: the camera's motion and what else changed (`change`), the dreidels' poses
(`following`), their tracks (`tracker`), and the state machine (`phases`).
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from dreidel_vision.appearance import Appearance
from dreidel_vision.change import ChangeDetector
from dreidel_vision.crops import Array
from dreidel_vision.finding import Candidate, Pose
from dreidel_vision.following import Followed, Follower
from dreidel_vision.pace import Pace
from dreidel_vision.phases import HouseRules, spin_tilts
from dreidel_vision.reader import Dreidel, FrameReading, Reader, combine
from dreidel_vision.table_plane import RememberedPlane
from dreidel_vision.track import Legibility, Miss, Phase, Sighting, Track
from dreidel_vision.tracker import Tracker

BREAK_S = 3.0
_IDLE_AFTER_S = 1.0
_SLOWEST_STEP_S = 0.17
_STEPS_JUDGED = 7
_SHOWN_FOR_S = 1.5
_FEWEST_READINGS = 2
_MOST_READINGS = 3
"""Only the newest count, since compression smears a letter for some frames after it has stopped."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Landing:
    """The result of one spin."""

    dreidel: Dreidel
    t: float
    """When the result became known, on the clock of the frames."""
    duration_s: float
    """How long it was seen spinning."""
    origin: Point | None = None
    """Where in the picture the spin began."""


class Watcher:
    """Feed it one camera's frames in order. It reads no clock, so the same frames always give the same landings."""

    def __init__(self, reader: Reader | None = None, *, accept_tosses: bool = False, weak_spins: bool = False) -> None:
        self._reader = reader or Reader()
        self._rules = HouseRules(accept_tosses, weak_spins)
        self._pace = Pace()
        self._shot: _Shot | None = None
        self._busy_steps_s = deque([0.0] * _STEPS_JUDGED, _STEPS_JUDGED)
        self.missed: list[Miss] = []
        """Why each spin that ended with the last frame gave no result."""

    @property
    def spinning(self) -> int:
        """How many dreidels are spinning now."""
        return len(self.origins)

    @property
    def origins(self) -> list[Point]:
        """Where each spin that is under way began."""
        spins = self._shot.tracker.spinning if self._shot else []
        return [track.movement.origin for track in spins if track.movement.origin]

    @property
    def busy(self) -> bool:
        """Whether a dreidel moves or settles, so that the next frames matter even if they hardly differ."""
        tracks = self._shot.tracker.tracks if self._shot else []
        return any(track.phase not in (Phase.IDLE, Phase.AWAY) for track in tracks)

    @property
    def settling(self) -> bool:
        """Whether a result may be due within a few frames, so that other work should wait."""
        return any(track.phase is Phase.SETTLING for track in self._shot.tracker.tracks) if self._shot else False

    @property
    def too_few_frames(self) -> bool:
        """Whether they came too seldom the last time that a dreidel moved. A still table needs few."""
        return median(self._busy_steps_s) > _SLOWEST_STEP_S

    def wants(self, t: float) -> bool:
        """Whether a frame at this time would be looked at. One that would not need not be decoded in full."""
        return self._pace.is_due(t)

    def interrupt(self) -> None:
        """The frames have stopped. What happens until the next is unknown, so no spin is carried across."""
        self.missed = self._shot.tracker.misses_if_interrupted() if self._shot else []
        self._shot = None

    def feed(self, picture: Array, t: float) -> list[Landing]:
        """Take the frame at `t` seconds, and return the spins that it settles."""
        gap_s, self.missed = t - self._pace.last, []
        if not self._pace.take(t):
            return []
        if self.busy:
            self._busy_steps_s.append(gap_s)
        if self._shot is None or picture.shape != self._shot.picture.shape or not 0 < gap_s < BREAK_S:
            self.interrupt()
            self._shot = _Shot(self._reader, self._rules, picture, t)
        landings, missed = self._shot.feed(picture, t)
        self.missed += missed
        self._pace.idle = t - self._shot.changes.changed_at > _IDLE_AFTER_S and not self.busy
        return landings

    def in_view(self, picture: Array) -> list[Dreidel]:
        """The dreidels being followed, as they look in the last frame fed. It costs much less than `Reader.read`."""
        return self._shot.in_view(picture, self._pace.last) if self._shot else []


@dataclass(frozen=True)
class _Shown:
    """A reading for the preview, and where and when the dreidel was followed to then."""

    reading: FrameReading
    pose: Pose
    t: float

    def at(self, pose: Pose) -> Dreidel:
        dreidel = self.reading.dreidel
        return replace(dreidel, x=dreidel.x + pose.x - self.pose.x, y=dreidel.y + pose.y - self.pose.y)


class _Shot:
    """The stages, for an unbroken run of frames of one size."""

    def __init__(self, reader: Reader, rules: HouseRules, picture: Array, t: float) -> None:
        self._reader, self.picture = reader, picture
        self.changes = ChangeDetector(picture, t)
        self.follower = Follower(reader.finder, self.changes)
        self.tracker = Tracker(picture.shape[1], picture.shape[0], rules)
        self._readings: dict[Track, deque[FrameReading]] = {}
        self._shown: dict[Appearance, _Shown] = {}
        self._plane = RememberedPlane(picture.shape[1], picture.shape[0])

    def feed(self, picture: Array, t: float) -> tuple[list[Landing], list[Miss]]:
        self.picture = picture
        motion = self.changes.update(picture, t)
        unseen = [track.last for track in self.tracker.spinning if not track.seen]
        self.follower.update(picture, t, motion, [Candidate(last.x, last.y, last.size, 0, 0) for last in unseen])
        endings = self.tracker.update(t, [_sighting(each, t) for each in self.follower.followed], motion, self)
        landings = [
            Landing(combine(self._readings[ending.track]), t, ending.movement.duration_s, ending.movement.origin)
            for ending in endings
            if ending.miss is None
        ]
        landed = [self._readings[ending.track][-1].pose for ending in endings if ending.miss is None]
        self._plane.update(landed, motion.shaken)
        self._readings = {track: read for track, read in self._readings.items() if track.phase is Phase.SETTLING}
        return landings, [ending.miss for ending in endings if ending.miss]

    def in_view(self, picture: Array, t: float) -> list[Dreidel]:
        """One that looks as it did keeps its reading for a while."""
        kept = {appearance: shown for appearance, shown in self._shown.items() if t - shown.t < _SHOWN_FOR_S}
        self._shown, dreidels = {}, []
        for each in self.follower.followed:
            shown = kept.get(each.appearance) or _Shown(self._read(picture, each.pose), each.pose, t)
            self._shown[each.appearance] = shown
            dreidels += [shown.at(each.pose)] if shown.reading.plausible else []
        return dreidels

    def hand_at(self, x: float, y: float, size: float) -> bool:
        return self.changes.hand_at(x, y, size)

    def read(self, track: Track) -> Legibility | None:
        assert track.index is not None
        pose = self.follower.followed[track.index].pose
        readings = self._readings.setdefault(track, deque(maxlen=_MOST_READINGS))
        readings.append(self._read(self.picture, pose, spin_tilts(track.movement)))
        if len(readings) < _FEWEST_READINGS:
            return None
        if combine(readings).face:
            return Legibility.SURE
        return Legibility.UNSURE if any(reading.plausible for reading in readings) else Legibility.NO_DREIDEL

    def _read(self, picture: Array, pose: Pose, tilts: Sequence[float] = ()) -> FrameReading:
        reading = self._reader.read_pose(picture, pose)
        return replace(reading, pose=self._plane.checked(reading.pose, tilts))


def _sighting(followed: Followed, t: float) -> Sighting:
    pose = followed.pose
    whirling, standing = pose.whirling / pose.presence, pose.standing / pose.presence
    return Sighting(*pose.centre, pose.size, pose.angle, whirling, standing, t - followed.changed_at, pose.spin_tilt)
