"""Watches a stream of frames, and reports each spin once it has come to rest."""

from dataclasses import dataclass

from dreidel_vision import change
from dreidel_vision.crops import Array
from dreidel_vision.finding import FINEST_SCALE, Body, distinct, pyramid
from dreidel_vision.pace import Pace
from dreidel_vision.reader import Dreidel, Glance, Reader, conclude
from dreidel_vision.tracker import Sighting, Track, Tracker

SEARCH_EVERY_S = 0.13
SWEEP_EVERY_S = 1.0
REST_S = 0.25
UNSURE_AFTER_S = 0.8
"""An unsure reading gets more frames, since a hand or its shadow may be passing."""
STEADY_S = 1.0
"""Flickering light never lets the pixels rest, so a dreidel that keeps its place for this long rests too."""
COCKED_AFTER_S = 2.5
_BREAK_S = 3.0
_MOST_GLANCES = 8
_PLAIN_MOVES = 15
_LARGEST_LEVEL_PX = 720


@dataclass(frozen=True)
class Landing:
    """The result of one spin."""

    dreidel: Dreidel
    t: float
    """When the result became known, on the clock of the frames."""
    duration_s: float
    """How long it was seen spinning."""


@dataclass(frozen=True)
class _Held:
    """A dreidel in view, and how it looked when it last moved."""

    body: Body
    patch: Array
    moved_at: float


class Watcher:
    """Feed it one camera's frames in order. It reads no clock, so the same frames always give the same landings."""

    def __init__(self, reader: Reader | None = None) -> None:
        self._reader = reader or Reader()
        self._finder = self._reader.finder
        self._scene: tuple[change.ChangeDetector, Tracker] | None = None
        self._shape: tuple[int, ...] = ()
        self._held: list[_Held] = []
        self._glances: dict[Track, list[Glance]] = {}
        self._pace = Pace()
        self._searched_at = self._swept_at = float("-inf")

    @property
    def spinning(self) -> int:
        """How many dreidels are spinning now."""
        return len(self._scene[1].spinning) if self._scene else 0

    def wants(self, t: float) -> bool:
        """Whether a frame at this time would be looked at. One that would not need not be decoded in full."""
        return self._pace.is_due(t)

    def feed(self, picture: Array, t: float) -> list[Landing]:
        """Take the frame at `t` seconds, and return the spins that it settles."""
        gap_s = t - self._pace.last
        if not self._pace.take(t):
            return []
        if self._scene is None or picture.shape != self._shape or not 0 < gap_s < _BREAK_S:
            # What happened during a break in the frames is unknown, so no spin is carried across one.
            self._scene = change.ChangeDetector(picture, t), Tracker(picture.shape[1], picture.shape[0])
            self._shape, self._held = picture.shape, []
            self._searched_at = self._swept_at = float("-inf")
        changes, tracker = self._scene
        changes.update(picture, t)
        followed = [now for held in self._held if (now := self._follow(picture, held, t))]
        lost = len(followed) < len(self._held) or any(track.index is None for track in tracker.spinning)
        if lost or t - self._searched_at >= SEARCH_EVERY_S:
            followed += self._search(picture, changes, followed, t)
        bodies = distinct((held.body for held in followed), 0.8)
        self._held = [held for held in followed if any(held.body is body for body in bodies)]
        resting = tracker.update(t, [_sighting(held, t) for held in self._held], changes.crowded)
        self._glances = {track: self._glances.get(track, []) for track in resting}
        return [landing for track in resting if (landing := self._settle(picture, track, t))]

    def in_view(self, picture: Array) -> list[Dreidel]:
        """The dreidels being followed, as they look in the last frame fed. It costs much less than `Reader.read`."""
        glances = [self._reader.glance(picture, held.body) for held in self._held]
        return [glance.dreidel for glance in glances if self._reader.is_real(picture, glance.body, glance.dreidel)]

    def _follow(self, picture: Array, held: _Held, t: float) -> _Held | None:
        if change.same_patch(change.patch(picture, held.body), held.patch):
            return held
        body = self._finder.pose(picture, held.body, passes=2) or self._finder.lying_near(picture, held.body)
        return _hold(picture, body, t) if body else None

    def _search(self, picture: Array, changes: change.ChangeDetector, known: list[_Held], t: float) -> list[_Held]:
        sweep = t - self._swept_at >= SWEEP_EVERY_S
        self._searched_at, self._swept_at = t, t if sweep else self._swept_at
        boxes = changes.take_changes(restless_too=sweep)
        if not boxes or min(picture.shape[:2]) < 32:
            return []
        levels = list(pyramid(picture, min(FINEST_SCALE, _LARGEST_LEVEL_PX / max(picture.shape[:2]))))
        guesses = [guess for box in boxes for guess in self._finder.guesses(levels, box, least=0.25)]
        new = [guess for guess in distinct(guesses, 0.6) if not any(guess.is_with(held.body, 0.7) for held in known)]
        return [_hold(picture, body, t) for guess in new[:8] if (body := self._finder.pose(picture, guess, passes=2))]

    def _settle(self, picture: Array, track: Track, t: float) -> Landing | None:
        """Read a dreidel that may be at rest, and report it once it has been so for long enough."""
        assert track.index is not None
        glances, still_s = self._glances[track], track.last.still_s
        if still_s == 0 and t - track.steady_at < STEADY_S / 2:
            glances.clear()
        held = self._held[track.index].body
        body = self._finder.pose(picture, held) or held
        glances[:] = [*glances[1 - _MOST_GLANCES :], self._reader.glance(picture, body)]
        dreidel, body = conclude(glances), glances[-1].body
        if dreidel.face:
            settled = still_s >= REST_S or t - track.steady_at >= STEADY_S
        else:
            settled = not dreidel.spinning and still_s >= (UNSURE_AFTER_S if body.lying > 0.5 else COCKED_AFTER_S)
        if not settled or len(glances) < 2:
            return None
        # An unsure result interrupts the players, so it takes more to believe in one.
        plainly_spun = track.moves >= _PLAIN_MOVES and body.lying > 0.9
        believed = dreidel.face or (track.well_spun and (plainly_spun or self._reader.is_real(picture, body, dreidel)))
        landing = Landing(dreidel, t, track.duration_s) if believed else None
        track.close()
        return landing


def _hold(picture: Array, body: Body, t: float) -> _Held:
    return _Held(body, change.patch(picture, body), t)


def _sighting(held: _Held, t: float) -> Sighting:
    body = held.body
    whirling, standing = body.whirling / body.presence, body.standing / body.presence
    return Sighting(body.x, body.y, body.size, body.angle, whirling, standing, t - held.moved_at)
