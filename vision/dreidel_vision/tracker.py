"""Decides, from plain coordinates and times, that a dreidel was spun and has come to rest.

A track collects the time for which its dreidel was seen spinning. With enough of it the track is *spun*, and the next
rest is a result. What takes that away again:

| What is seen                                                   | What it was                           |
|----------------------------------------------------------------|---------------------------------------|
| lost under a hand or past the edge, then lying still           | snatched, and put down                |
| upright, sharp and still, with a hand at it                    | caught                                |
| upright, sharp and still, with only brief changes before       | a die, under passing shadows          |
| a brief blur, and then lying as it lay before                  | nudged, or the camera was bumped      |
| lost for longer than a hand passes, or than a spin lasts       | taken away                            |
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

SPUN_S = 0.3
WELL_SPUN_S = 0.5
BRIEF_S = 0.7
CAUGHT_S = 0.3
FORGET_S = 2.5
LONGEST_SPIN_S = 30.0
_LONGEST_STEP_S = 0.15

Crowded = Callable[[float, float, float], bool]
"""Whether a hand is at (x, y), for a face of the given size."""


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
    """For how long its pixels have not changed."""

    @property
    def upright(self) -> bool:
        return self.whirling + self.standing > 0.5


@dataclass(eq=False)
class Track:
    last: Sighting
    seen_at: float
    index: int | None = None
    """Which of the newest sightings it is; None while it is lost."""
    spin_s: float = 0.0
    moves: int = 0
    began_at: float = 0.0
    upright_at: float = 0.0
    hidden: bool = False
    """It went under a hand or out of the picture, and has not moved by itself since."""
    free_moves: int = 0
    steady: Sighting | None = None
    steady_at: float = 0.0
    """Since when its place and direction have held, whatever its pixels did."""
    lay: list[Sighting] = field(default_factory=list)
    """The dreidels that lay about before this spin began."""

    @property
    def spun(self) -> bool:
        return self.spin_s >= SPUN_S and self.moves >= 2

    @property
    def well_spun(self) -> bool:
        return self.spin_s >= WELL_SPUN_S

    @property
    def duration_s(self) -> float:
        return self.upright_at - self.began_at

    def close(self) -> None:
        """The spin has had its result, or is to have none."""
        self.spin_s, self.moves, self.hidden = 0.0, 0, False


def _apart(first: Sighting, second: Sighting) -> float:
    return math.hypot(first.x - second.x, first.y - second.y) / first.size


def _turned(first: Sighting, second: Sighting) -> float:
    return abs(math.remainder(first.angle - second.angle, math.tau))


class Tracker:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._tracks: list[Track] = []
        self._t = 0.0

    @property
    def spinning(self) -> list[Track]:
        """The spins that have no result yet. One that is out of sight stops showing after a moment."""
        return [track for track in self._tracks if track.spun and self._t - track.seen_at < 1]

    def update(self, t: float, sightings: Sequence[Sighting], crowded: Crowded) -> list[Track]:
        """Take one look's sightings. Returns the spun tracks that may be at rest; `close` each once it is read."""
        step, self._t = min(t - self._t, _LONGEST_STEP_S), t
        self._tracks = [track for track in self._tracks if t - track.seen_at < self._memory_s(track)]
        self._match(sightings)
        for track in self._tracks:
            if track.index is None:
                if track.spun and (crowded(track.last.x, track.last.y, track.last.size) or self._at_edge(track.last)):
                    track.hidden, track.free_moves = track.hidden or t - track.seen_at > 0.3, 0
            else:
                seen = sightings[track.index]
                self._see(track, seen, step, crowded(seen.x, seen.y, seen.size))
        return [track for track in self._tracks if track.index is not None and self._may_rest(track)]

    def _at_edge(self, seen: Sighting) -> bool:
        return min(seen.x, seen.y, self._width - seen.x, self._height - seen.y) < seen.size * 1.2

    def _memory_s(self, track: Track) -> float:
        return LONGEST_SPIN_S if track.spun and self._at_edge(track.last) else FORGET_S

    def _cost(self, track: Track, seen: Sighting) -> float | None:
        """Lower is likelier, and None is impossible."""
        if not 0.6 < seen.size / track.last.size < 1.7:
            return None
        apart, gone_s = _apart(track.last, seen), self._t - track.seen_at
        if not track.spin_s:
            # One that lies in plain view keeps its place. One that was lost or only glimpsed yields to a spin.
            settled = gone_s <= 0.3 and track.seen_at - track.steady_at > 0.2
            return apart + (-0.5 if settled else 0.4) if apart < (0.4 if gone_s > 0.3 else 1.5) else None
        if not seen.upright and seen.still_s > gone_s + _LONGEST_STEP_S and apart > 0.5:
            return None
        alike = 0.75 < seen.size / track.last.size < 1.33
        if apart < min(2 + gone_s * 10, 6 if alike and track.spun else 2.5):
            return apart + min(gone_s, 1) + (0 if track.spun else 0.5)
        return 10 + apart if self._at_edge(track.last) and self._at_edge(seen) and gone_s > 0.3 else None

    def _match(self, sightings: Sequence[Sighting]) -> None:
        pairs = [
            (cost, index, track)
            for track in self._tracks
            for index, seen in enumerate(sightings)
            if (cost := self._cost(track, seen)) is not None
        ]
        for track in self._tracks:
            track.index = None
        free = set(range(len(sightings)))
        for _, index, track in sorted(pairs, key=lambda pair: pair[0]):
            if track.index is None and index in free:
                track.index = index
                free.remove(index)
        self._tracks += [Track(sightings[index], self._t, index) for index in sorted(free)]

    def _see(self, track: Track, seen: Sighting, step: float, crowded: bool) -> None:
        moving = seen.still_s == 0
        if seen.upright:
            self._see_upright(track, seen, step, crowded)
        elif moving and not crowded:
            track.free_moves += 1
            if track.moves >= 2 and _turned(track.last, seen) > 0.15:
                # It was upright and now rolls round by itself. A passing arm may have hidden the rest of the spin.
                track.spin_s += step / 2
            track.hidden = track.hidden and track.free_moves < 3
        elif seen.still_s > 0.15 and (track.hidden or not track.spun or self._only_shaken(track, seen)):
            track.close()
        if (
            track.steady is None
            or seen.upright
            or _apart(track.steady, seen) > 0.12
            or _turned(track.steady, seen) > 0.1
        ):
            track.steady, track.steady_at = seen, self._t
        track.last, track.seen_at = seen, self._t

    def _see_upright(self, track: Track, seen: Sighting, step: float, crowded: bool) -> None:
        whirling, moving = seen.whirling > seen.standing, seen.still_s == 0
        caught, idle = crowded and seen.still_s > CAUGHT_S, not track.well_spun and seen.still_s > 0.1
        if seen.still_s > LONGEST_SPIN_S or (not whirling and (caught or idle)):
            track.close()
            return
        if not (whirling or (moving and not crowded)):
            return
        if not track.spin_s:
            track.began_at = self._t
            track.lay = [other.last for other in self._tracks if not other.spin_s and not other.last.upright]
        # A dreidel that a hand waves about can be a blur too, so time beside a hand counts for less.
        track.spin_s += step * (0.3 if crowded else 1)
        track.moves += moving
        track.upright_at = self._t
        track.hidden = track.hidden and crowded and not whirling

    def _only_shaken(self, track: Track, seen: Sighting) -> bool:
        gone = [before for before in track.lay if not self._lies_on(before, track)]
        return track.spin_s < BRIEF_S and any(
            _turned(before, seen) < 0.2 and _apart(before, seen) < 3 for before in gone
        )

    def _lies_on(self, before: Sighting, but: Track) -> bool:
        others = (other for other in self._tracks if other is not but and other.index is not None)
        return any(_apart(before, other.last) < 0.2 for other in others)

    def _may_rest(self, track: Track) -> bool:
        seen = track.last
        quiet = seen.still_s > 0 or self._t - track.steady_at > 0.4
        return track.spun and not track.hidden and quiet and seen.whirling < 0.9
