"""Score the camera's reader on a folder with a truth.jsonl, as `dreidel_training.validation` writes them.

A photo's dreidel is paired with the nearest reading within one face's width. A spin is paired with a result from 0.2 s
before its rest to 1.5 s after. Any other letter is a phantom, and so is any other result in a clip.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from pathlib import Path
from statistics import median
from typing import Any

import cv2
import numpy as np

from dreidel_table.labelled import VERDICTS
from dreidel_vision import Dreidel, Landing, Reader, VisionError, Watcher, load_photo
from dreidel_vision.crops import Array
from dreidel_vision.drawing import close_up
from dreidel_vision.lesson import Lesson
from dreidel_vision.reader import SURE, FrameReading
from dreidel_vision.videos import Video

THRESHOLDS = (0.5, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)
BANDS = (0, 30, 45, 55, 60, 65, 71, 75, 80, 90)
"""Degrees from straight down."""
Truth = dict[str, Any]


@dataclass(frozen=True)
class Case:
    """A true face, a reading, or one of each."""

    file: str
    group: str
    face: str | None
    seen: Dreidel | None
    picture: Array | None = None
    delay_s: float | None = None
    tilt: float | None = None

    def verdict(self, sure: float) -> str | None:
        if self.seen is None:
            return "missed"
        read = self.seen.face if self.seen.confidence >= sure or self.seen.name else None
        if self.face is None:
            return "phantom" if read or self.group.startswith("clips") else None
        return "unsure" if read is None else "right" if read == self.face else "wrong"


def with_best_guess(reading: FrameReading) -> Dreidel:
    """The letter is kept where it is only too weak to be sure, so that one run scores every threshold."""
    seen = reading.dreidel
    return replace(seen, face=reading.letters.best()[0]) if not seen.face and seen.confidence < SURE else seen


def photo_cases(name: str, picture: Array, wanted: list[Truth], eyes: Reader) -> Iterator[Case]:
    left = [with_best_guess(reading) for reading in eyes.survey(picture)]
    for want in wanted:
        near = [seen for seen in left if math.dist((seen.x, seen.y), (want["x"], want["y"])) <= want["face_px"]]
        seen = min(near, key=lambda seen: math.dist((seen.x, seen.y), (want["x"], want["y"])), default=None)
        left = [other for other in left if other is not seen]
        look = close_up(picture, Dreidel(None, 0, want["x"], want["y"], want["face_px"]), 160)
        yield Case(name, "moulded" if want.get("style") == "moulded" else "photos", want["face"], seen, look)
    yield from (Case(name, "photos", None, seen, close_up(picture, seen, 160)) for seen in left)


def turned(picture: Array, wanted: list[Truth], degrees: float, face_px: float) -> tuple[Array, list[Truth]]:
    """The photo scaled to a width of face, then turned, on a canvas that holds all of it."""
    scale = face_px / wanted[0]["face_px"]
    picture = cv2.resize(
        picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    size = np.array(picture.shape[1::-1])
    matrix = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
    canvas = np.ceil(np.abs(matrix[:, :2]) @ size).astype(int)
    matrix[:, 2] += (canvas - size) / 2
    fill = (0, 0, 0) if round(degrees) % 2 else picture[0, 0].tolist()
    places = [matrix @ (want["x"] * scale, want["y"] * scale, 1) for want in wanted]
    moved = [want | {"x": x, "y": y, "face_px": face_px} for want, (x, y) in zip(wanted, places, strict=True)]
    return cv2.warpAffine(picture, matrix, canvas.tolist(), borderValue=fill), moved


def clip_cases(path: Path, truth: Truth, eyes: Reader, every: int) -> Iterator[Case]:
    watcher, group = Watcher(eyes), f"clips {truth.get('view', '')}".strip()
    with Video(path) as video:
        frames = (frame for number, frame in enumerate(video.frames()) if number % every == 0)
        left = [landing for t, picture in frames for landing in watcher.feed(picture, t)]
    paired: dict[int, Landing] = {}
    # Right letters first, or among several at once, a spin that was missed would take its neighbour's result.
    for must_match, (number, want) in product((True, False), enumerate(truth["spins"])):
        timely = [landing for landing in left if -0.2 <= landing.t - want["rest_s"] <= 1.5]
        fitting = [landing for landing in timely if not must_match or landing.dreidel.face == want["face"]]
        if fitting and number not in paired:
            paired[number] = fitting[0]
            left.remove(fitting[0])
    for number, want in enumerate(truth["spins"]):
        got = paired.get(number)
        seen, delay_s = (got.dreidel, got.t - want["rest_s"]) if got else (None, None)
        yield Case(path.name, group, want["face"], seen, None, delay_s)
    yield from (Case(f"{path.name} at {landing.t:.1f} s", group, None, landing.dreidel) for landing in left)


def teach(folder: Path, eyes: Reader) -> None:
    """Teach every dreidel that the folder has lessons for. A refused picture gets no second try."""
    lessons: dict[str, Lesson] = {}
    for truth in truths(folder):
        if truth.get("lesson"):
            lesson = lessons.setdefault(truth["taught"], Lesson(truth["taught"]))
            try:
                lesson.show(eyes, load_photo(folder / truth["file"]), truth["dreidels"][0]["face"])
            except VisionError as error:
                print(f"Lesson {truth['file']} refused: {error}")
    eyes.taught = [lesson.so_far for lesson in lessons.values() if len(lesson.shown) == 4]


def truths(folder: Path) -> list[Truth]:
    return [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]


def cases_of(folder: Path, eyes: Reader, every: int, turn: bool) -> Iterator[Case]:
    taught = eyes.taught
    for truth in truths(folder):
        path = folder / truth["file"]
        # These dreidels share one pool of symbols, so each is tried as the only one that its owner has taught.
        eyes.taught = [each for each in taught if truth.get("taught", each.name) == each.name]
        if "spins" in truth:
            yield from clip_cases(path, truth, eyes, every)
        elif turn:
            for number, face_px in enumerate((32, 40, 55, 75, 110, 200, 350, 600)):
                for degrees in range(number * 3, 360, 25):
                    picture, wanted = turned(load_photo(path), truth["dreidels"], degrees, face_px)
                    yield from photo_cases(f"{path.name} {face_px} px {degrees}°", picture, wanted, eyes)
        elif not truth.get("lesson"):
            cases = photo_cases(path.name, load_photo(path), truth["dreidels"], eyes)
            yield from (replace(case, tilt=truth.get("tilt")) for case in cases)
    eyes.taught = taught


def tally(cases: list[Case], sure: float) -> str:
    groups: dict[str, Counter[str | None]] = defaultdict(Counter)
    for case in cases:
        groups[case.group][case.verdict(sure)] += 1
    rows = (f"{group}: " + ", ".join(f"{count[v]} {v}" for v in VERDICTS) for group, count in sorted(groups.items()))
    return "; ".join(rows)


def by_angle(cases: list[Case]) -> Iterator[str]:
    for least, most in pairwise(BANDS):
        if band := [case for case in cases if case.tilt is not None and least <= case.tilt < most]:
            pairs = [(case.seen.tilt, case.tilt) for case in band if case.face and case.seen]
            errors = [abs(seen - true) for seen, true in pairs if seen is not None and true is not None]
            error = median(errors or [math.nan])
            yield f"  {least}-{most - 1}°: {tally(band, SURE)}; angle off by a median {error:.1f}°"


def sheet(misses: list[Case], sure: float, path: Path) -> None:
    tiles = []
    for case in misses:
        if case.picture is not None:
            read = f"{case.seen.face} {case.seen.confidence:.2f}" if case.seen else ""
            tile = cv2.copyMakeBorder(case.picture, 0, 44, 0, 2, cv2.BORDER_CONSTANT)
            for row, text in enumerate((case.file[-20:], f"{case.face} {case.verdict(sure)}", read)):
                cv2.putText(tile, text, (2, 172 + 14 * row), cv2.FONT_HERSHEY_SIMPLEX, 0.42, (255, 255, 255))
            tiles.append(tile)
    if tiles:
        tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % 9)
        cv2.imwrite(str(path), np.vstack([np.hstack(tiles[at : at + 9]) for at in range(0, len(tiles), 9)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1, help="use every Nth frame of a clip")
    parser.add_argument("--turn", action="store_true", help="turn each photo, and scale its faces from 32 to 600 px")
    parser.add_argument("--teach", type=Path, help="first teach the lessons in this folder")
    parser.add_argument("--curve", action="store_true", help="score photos at several thresholds for unsure")
    parser.add_argument("--misses", type=Path, help="save a sheet of what was not right")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    eyes, misses = Reader(), list[Case]()
    if arguments.teach:
        teach(arguments.teach, eyes)
    for folder in arguments.folders:
        cases = list(cases_of(folder, eyes, arguments.every, arguments.turn))
        for case in (case for case in cases if case.verdict(SURE) not in ("right", None)):
            misses.append(case)
            print(
                f"  {case.file}: {case.face} {case.verdict(SURE)}", f"{case.seen.confidence:.2f}" if case.seen else ""
            )
        print(f"{folder}: {tally(cases, SURE)}", flush=True)
        for group in sorted({case.group for case in cases if case.delay_s is not None}):
            delays = [case.delay_s for case in cases if case.group == group and case.delay_s is not None]
            print(f"  {group}: median delay {median(delays):.2f} s")
        for row in by_angle(cases):
            print(row)
        for threshold in THRESHOLDS if arguments.curve else ():
            print(f"  sure from {threshold:.2f}: {tally(cases, threshold)}")
    if arguments.misses:
        sheet(misses, SURE, arguments.misses)


if __name__ == "__main__":
    main()
