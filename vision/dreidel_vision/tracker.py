"""Pairs each frame's sightings with the dreidels seen before, and drives each through its phases."""

from collections.abc import Sequence
from typing import Protocol

from dreidel_vision import phases
from dreidel_vision.camera_motion import Motion
from dreidel_vision.phases import Ending, HouseRules
from dreidel_vision.track import Legibility, Miss, Phase, Sighting, Track

_SHOWN_UNSEEN_S = 1.0
_EDGE = 1.2
_ROLL = 1.5
_LEAP = 2.5
_WANDER = 6.0
"""In face widths: the picture's edge, and how far from its last place an idle, moving or spun dreidel is sought."""
_RECENT_S = 0.3
_MERGE_AFTER_S = 0.5
_OVERLAP_S = 0.1
"""Two tracks that were seen side by side for longer than this are two dreidels."""


class Scene(Protocol):
    """What the tracker asks about the frame that the sightings are from."""

    def hand_at(self, x: float, y: float, size: float) -> bool: ...

    def read(self, track: Track) -> Legibility | None:
        """Read a settling dreidel's letter once more. None until enough frames have been read."""


class Tracker:
    def __init__(self, width: int, height: int, rules: HouseRules) -> None:
        self._width, self._height, self._rules = width, height, rules
        self.tracks: list[Track] = []

    @property
    def spinning(self) -> list[Track]:
        """The spins that have no result yet. One that is out of sight stops showing after a moment."""
        return [track for track in self.tracks if _is_spun(track) and track.unseen_s < _SHOWN_UNSEEN_S]

    def misses_if_interrupted(self) -> list[Miss]:
        """Why each spin that is not yet reported would have no result, if this frame were the last."""
        unreported = [track for track in self.tracks if _is_spun(track) and track.phase is not Phase.AWAY]
        return [track.obstacle if track.phase is Phase.HIDDEN else Miss.INTERRUPTED for track in unreported]

    def update(self, t: float, sightings: Sequence[Sighting], camera: Motion, scene: Scene) -> list[Ending]:
        """Take one frame's sightings, and return the spins that end with it."""
        if camera.moved:
            for track in self.tracks:
                track.move_camera(camera.matrix)
        self._pair(t, sightings)
        endings = []
        for track in self.tracks:
            place = track.last if track.index is None else sightings[track.index]
            at_hand = scene.hand_at(place.x, place.y, place.size)
            if track.seen:
                track.see(t, place, at_hand, camera.shaken)
            else:
                track.miss(t, self._obstacle(place, at_hand, camera.shaken))
            if track.phase is Phase.SETTLING and track.seen and track.steady_s >= phases.READ_FROM_S:
                track.legibility = scene.read(track)
            if ending := phases.advance(track, self._rules):
                endings.append(ending)
        self.tracks = [track for track in self.tracks if track.phase is not Phase.GONE]
        self._merge()
        return endings

    def _merge(self) -> None:
        """A spin that begins where and when another was lost is that spin. Two reports could make it count twice."""
        for lost in [track for track in self.tracks if track.unseen_s > _MERGE_AFTER_S and _is_spun(track)]:
            for found in self.spinning:
                movement, start = found.movement, found.movement.start
                follows = found.seen and movement.began_at >= lost.seen_at - _OVERLAP_S
                if follows and start and min(start.apart(lost.last), lost.last.apart(start)) < _LEAP:
                    movement.origin, movement.began_at = lost.movement.origin, lost.movement.began_at
                    self.tracks.remove(lost)
                    break

    def _obstacle(self, place: Sighting, at_hand: bool, shaken: bool) -> Miss | None:
        return Miss.SHAKEN if shaken else Miss.COVERED if at_hand else Miss.LEFT if self._at_edge(place) else None

    def _at_edge(self, seen: Sighting) -> bool:
        return min(seen.x, seen.y, self._width - seen.x, self._height - seen.y) < seen.size * _EDGE

    def _pair(self, t: float, sightings: Sequence[Sighting]) -> None:
        """Greedily, the likeliest pair first. A sighting that is left over starts a track."""
        pairs = [
            (cost, index, track)
            for track in self.tracks
            for index, seen in enumerate(sightings)
            if (cost := self._cost(track, seen, t - track.seen_at)) is not None
        ]
        for track in self.tracks:
            track.index = None
        free = dict(enumerate(sightings))
        for _, index, track in sorted(pairs, key=lambda pair: pair[0]):
            if track.index is None and index in free:
                del free[index]
                track.index = index
        self.tracks += [Track(seen, t, t, seen, t, index=index) for index, seen in free.items()]

    def _cost(self, track: Track, seen: Sighting, gone_s: float) -> float | None:
        """Lower is likelier, and None is impossible."""
        apart, growth, recent = track.last.apart(seen), seen.size / track.last.size, gone_s <= _RECENT_S
        if recent and _strayed(track, seen):
            return -2
        if not 0.6 < growth < 1.7:
            return None
        if seen.still_s and track.seen:
            # What looks the same as in the last frame is what was there then.
            return apart - 1 if apart < 0.5 else None
        if track.phase is Phase.IDLE:
            # One that lies in plain view keeps its place. One that was lost yields to a spin.
            return apart + (-0.5 if recent else 0.4) if apart < (_ROLL if recent else 0.4) else None
        if seen.still_s > gone_s:
            return None
        spun = _is_spun(track)
        reach = min(_LEAP + gone_s * 10, _WANDER) if spun else _LEAP
        # What is elsewhere and of another size too is more likely a finger.
        if apart < (reach if 0.75 < growth < 1.33 else reach / _LEAP):
            return apart + min(gone_s, 1) + (0 if spun else 0.5)
        returns = track.obstacle is Miss.LEFT and self._at_edge(seen) and not recent
        return 10 + apart if spun and returns else None


def _strayed(track: Track, seen: Sighting) -> bool:
    """A spin leapt to something else in a frame that hid it, and here it still spins where it was before."""
    before = track.earlier
    if before is None or not _is_spun(track) or not seen.upright or seen.still_s:
        return False
    return before.apart(seen) < 0.6 and before.apart(track.last) > _ROLL


def _is_spun(track: Track) -> bool:
    return track.phase is not Phase.MOVING and track.movement.upright_s >= phases.SPIN_S
