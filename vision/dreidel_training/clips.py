"""Scripted clips of what happens at a table, with the spins that should be reported."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from dreidel_training import tables
from dreidel_training.randomness import Array, Rng, pick
from dreidel_training.stage import FLAT, Pose, Stage, Toy, toy

RATE = 30
_FALL_S = 0.4
_ROCK_S = 0.3
_PLACES = ((320, 170), (130, 290), (500, 300), (140, 110), (510, 120), (320, 330))
SAFE_VIEWS = {"above": (0, 45), "low": (50, 68), "hand-held": (20, 55)}
"""Degrees from straight down."""
_VIEWS = SAFE_VIEWS | {"level": (80, 88)}
_SWAY_HERTZ = np.array([0.13, 0.45, 1.7, 6.1])
_SWAY_PX = np.array([14, 6, 2, 0.8])
"""A hand drifts slowly and far, and trembles quickly and little."""

Motion = Callable[[float], tuple[Pose, Array] | None]


def _along(t: float, keys: Sequence[tuple[float, Array]]) -> Array:
    times, points = [time for time, _ in keys], np.array([point for _, point in keys])
    return np.array([np.interp(t, times, column) for column in points.T])


def _in_the_hand(canvas: Array, t: float, phases: Array) -> Array:
    """All four corners sway together, and each a little by itself, as when a phone tips. It refocuses now and then."""
    sways = np.sin(phases + t * 2 * np.pi * _SWAY_HERTZ) @ _SWAY_PX
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * np.array(canvas.shape[1::-1], np.float32)
    matrix = cv2.getPerspectiveTransform(corners, (corners + sways[0] + sways * 0.3).astype(np.float32))
    canvas = cv2.warpPerspective(canvas, matrix, canvas.shape[1::-1], borderMode=cv2.BORDER_REFLECT)
    return cv2.GaussianBlur(canvas, (0, 0), 0.3 + max(np.sin(phases[0, 0, 0] + t * 1.5), 0) ** 12)


class Film:
    """Each dreidel follows the latest of its motions that has begun."""

    def __init__(
        self,
        rng: Rng,
        fonts: Sequence[Path],
        style: str | None = None,
        marks: Sequence[Array] = (),
        view: str = "above",
    ) -> None:
        self.rng, self.stage, size = rng, Stage(rng, tilt=rng.uniform(*_VIEWS[view])), rng.uniform(36, 54)
        self.toys = [toy(rng, fonts, size, style or pick(rng, ["wood", "painted", "plastic"]), marks) for _ in _PLACES]
        self._sway = rng.uniform(0, 7, (4, 2, len(_SWAY_PX))) if view == "hand-held" else None
        self.size, self.seconds = size, 0.0
        self.places = [np.array(place) + rng.normal(0, 8, 2) for place in _PLACES]
        self.spins: list[dict[str, object]] = []
        self.tosses: list[dict[str, object]] = []
        self.motions: dict[Toy, list[tuple[float, Motion]]] = {each: [] for each in self.toys}
        self.hands: list[list[tuple[float, Array]]] = []
        self.bumps: list[tuple[float, Array]] = []
        self.flicker = 0.0
        for place in ((330, 40), (50, 430), (590, 430)):
            self.stage.add_prop(np.array(place), size * rng.uniform(0.7, 1.1))

    def lie(self, which: int, start: float = 0, path: Sequence[tuple[float, Array]] = ()) -> None:
        each = self.toys[which]
        pose, keys = each.lying(pick(self.rng, each.faces), self.rng.uniform(0, 7)), path or [(0, self.places[which])]
        self.motions[each].append((start, lambda t: (pose, _along(t, keys))))

    def vanish(self, which: int, start: float) -> None:
        self.motions[self.toys[which]].append((start, lambda _: None))

    def reach(self, at: float, stay: float, tip: Array) -> list[tuple[float, Array]]:
        """A hand comes from below, stays with its fingertips at a place, and leaves. Returns its path."""
        away = np.array([tip[0] + self.rng.normal(0, 60), 600])
        self.hands.append([(at - 0.4, away), (at, tip), (at + stay, tip), (at + stay + 0.4, away)])
        return self.hands[-1]

    def spin(
        self,
        which: int,
        start: float,
        seconds: float,
        face: str | None = None,
        trip: Sequence[tuple[float, Array]] = (),
        asleep: tuple[float, float] = (0, 0),
        counts: bool = True,
    ) -> float:
        """Spun from the fingers, it wanders, wobbles, falls and rocks. Returns when it is at rest."""
        each, rng, home = self.toys[which], self.rng, self.places[which]
        face = face or pick(rng, each.faces)
        final, exposure = each.lying(face, rng.uniform(0, 7)), rng.uniform(0.004, 0.03)
        falls, rests = start + seconds, start + seconds + _FALL_S + _ROCK_S
        wander = [(time, home + rng.normal(0, self.size * 0.4, 2)) for time in np.arange(start + 0.6, falls, 0.6)]
        keys = [
            (start, home),
            *(trip or [key for key in wander if not asleep[0] < key[0] < asleep[1]]),
            (rests - 0.2, home),
        ]
        if asleep[1]:
            keys = sorted([*keys, (asleep[0], home), (asleep[1], home)], key=lambda key: key[0])

        def motion(t: float) -> tuple[Pose, Array]:
            frame, left = round(t * RATE), falls - t
            if asleep[0] <= t <= asleep[1]:
                pose = Pose(0, 0, 0, 2 * np.pi)
            elif left > 0.6:
                pose = Pose(frame % 10 * 0.63, 0.1, frame % 10 * 2.1, min(200 * exposure, 6.3))
            elif left > -_FALL_S:
                gone = (0.6 - left) / (0.6 + _FALL_S)
                lean, turns = 0.1 + (FLAT - 0.1) * gone**2.5, (1 - gone) ** 1.5
                pose = Pose(final.heading - 9 * turns, lean, final.twist - 30 * turns, 60 * (1 - gone) * exposure)
            else:
                rock = max(rests - t, 0) / _ROCK_S
                pose = Pose(final.heading, FLAT, final.twist + 0.3 * rock * np.sin((1 - rock) * 8))
            return pose, _along(t, keys)

        self.reach(start - 0.2, 0.2, home + np.array([0, self.size * 0.3]))
        self.motions[each].append((start - 0.2, lambda _: (Pose(0, 0), home)))
        self.motions[each].append((start, motion))
        if counts:
            self.spins.append({"face": face, "rest_s": round(rests, 2)})
            self.seconds = max(self.seconds, rests + 1.6)
        return rests

    def toss(self, which: int, start: float) -> None:
        """Thrown from the hand, it tumbles across the table without ever standing on its tip."""
        each, home = self.toys[which], self.places[which]
        face, seconds = pick(self.rng, each.faces), self.rng.uniform(0.5, 0.9)
        final, throw = each.lying(face, self.rng.uniform(0, 7)), np.array([self.rng.normal(0, 1), 3.5]) * self.size

        def motion(t: float) -> tuple[Pose, Array]:
            left = max(1 - (t - start) / seconds, 0)
            lean = FLAT - 0.6 * left * abs(np.sin(left * 9))
            return Pose(final.heading + 4 * left, lean, final.twist + 12 * left**1.5, left), home + throw * left**1.5

        self.reach(start - 0.3, 0.3, home + throw)
        self.motions[each].append((start, motion))
        self.tosses.append({"face": face, "rest_s": round(start + seconds, 2)})
        self.seconds = start + seconds + 1.6

    def frames(self, noise: float = 2) -> Iterator[Array]:
        for t in np.arange(0, self.seconds, 1 / RATE):
            canvas = self.stage.table.copy()
            for each, motions in self.motions.items():
                begun = [motion for start, motion in motions if start <= t]
                if begun and (shown := begun[-1](t)):
                    self.stage.draw(canvas, each, *shown)
            for path in self.hands:
                if path[0][0] < t < path[-1][0]:
                    self.stage.draw_hand(canvas, _along(t, path), self.size)
            if self.bumps:
                canvas = self._shaken(canvas, t)
            if self._sway is not None:
                canvas = _in_the_hand(canvas, t, self._sway)
            if self.flicker:
                canvas = cv2.convertScaleAbs(canvas, alpha=1 + self.flicker * self.rng.uniform(-1, 1) - 0.02 * t)
            yield tables.sensor_noise(self.rng, canvas, noise)

    def _shaken(self, canvas: Array, t: float) -> Array:
        shifts = [_along(t + part, self.bumps) for part in np.linspace(0, 0.6 / RATE, 6)]
        shifts = shifts if np.any(shifts[0] != shifts[-1]) else shifts[:1]
        moves, size = [np.column_stack([np.eye(2), shift]) for shift in shifts], canvas.shape[1::-1]
        copies = [cv2.warpAffine(canvas, move, size, borderMode=cv2.BORDER_REFLECT) for move in moves]
        return np.asarray(np.mean(copies, axis=0, dtype=np.float32).astype(np.uint8))

    def bump(self, at: float) -> None:
        shakes = [(at + step * 0.08, self.rng.normal(0, 30 / step, 2) + 12) for step in range(1, 8)]
        self.bumps = [(at, np.zeros(2)), *shakes]


def _twice(film: Film) -> None:
    face = pick(film.rng, film.toys[0].faces)
    film.lie(1)
    film.spin(0, film.spin(0, 0.8, 1.6, face) + 1.5, 1.6, face)


def _three(film: Film) -> None:
    for which, seconds in enumerate((2.2, 2.1, 1.8)):
        film.spin(which, 0.7 + which * 0.7, seconds)


def _six(film: Film) -> None:
    for which in range(6):
        film.spin(which, film.rng.uniform(0.7, 1.2), 1.6 + which * 0.35)


def _tossed(film: Film) -> None:
    film.lie(1)
    film.toss(0, 1)


def _long(film: Film) -> None:
    film.spin(0, 0.8, film.rng.uniform(12, 20), asleep=(3, 9))


def _away(film: Film) -> None:
    outside = np.array([-120.0, 250])
    film.spin(1, 0.8, 6, trip=[(1.6, film.places[1]), (2.6, outside), (4.6, outside), (5.8, film.places[1])])


def _bumped(film: Film) -> None:
    for which in range(3):
        film.lie(which)
    film.bump(1)
    film.seconds = 4


def _bumped_spinning(film: Film) -> None:
    film.lie(1)
    film.spin(0, 0.8, 3)
    film.bump(2)


def _handled(film: Film) -> None:
    """One is put down, one is nudged, and one is covered and uncovered."""
    film.lie(0, 0, film.reach(1, 0.4, film.places[0])[:2])
    film.lie(1, 0, [(2.8, film.places[1]), (3, film.places[1] + (10, -40))])
    film.reach(2.8, 0.1, film.places[1] + (0, film.size * 0.6))
    film.lie(2)
    film.reach(4.2, 1, film.places[2] - (0, film.size * 3))
    film.seconds = 7


def _snatched(film: Film) -> None:
    """Taken while it spins, and laid down elsewhere."""
    film.spin(0, 0.8, 6, counts=False)
    film.reach(2.4, 0.4, film.places[0] - (0, film.size * 2))
    film.vanish(0, 2.5)
    film.lie(0, 3.4, film.reach(3.8, 0.3, film.places[2])[:2])
    film.seconds = 6


def _candlelit(film: Film) -> None:
    film.flicker = 0.08
    film.lie(2)
    film.spin(0, 0.8, 2)


SCRIPTS: dict[str, Callable[[Film], None]] = {
    "twice": _twice,
    "three": _three,
    "six": _six,
    "tossed": _tossed,
    "long": _long,
    "away": _away,
    "bumped": _bumped,
    "bumped-spinning": _bumped_spinning,
    "handled": _handled,
    "snatched": _snatched,
    "candlelit": _candlelit,
}
