"""Draw a validation set: seeded pictures or clips that training never sees, with a truth.jsonl of right answers."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from dreidel_training import clips, glyphs
from dreidel_training.randomness import Array, Rng, log_uniform, pick
from dreidel_training.stage import Pose, Stage, Toy, toy

Truth = Iterator[dict[str, Any]]

# Zodiac signs, chess men, card suits and others that are not among the symbols of training.
UNSEEN_SYMBOLS = "".join(map(chr, [*range(0x2648, 0x2654), *range(0x265A, 0x2664), 0x2665, 0x266A, 0x266B, 0x2693]))
UNSEEN_SYMBOLS += "⚘⚡✂✈✉✌❦➤"
_HOME_MADE = ("clay", "clay", "painted", "wood", "plastic")


def _write(path: Path, picture: Array, rng: Rng) -> None:
    cv2.imwrite(str(path), picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(70, 95))])


def _photo(rng: Rng, fonts: Sequence[Path], path: Path, tilt: float, lying: int = 6) -> dict[str, Any]:
    width, height = pick(rng, [(640, 480), (640, 480), (480, 720)])
    stage, size = Stage(rng, width, height, tilt), log_uniform(rng, 35, 70)
    stage.roll = rng.uniform(0, 2 * np.pi) if tilt < 20 else rng.normal(0, 0.1)
    if tilt > 45 and rng.random() < 0.6:
        stage.add_room()
    places = stage.places(8, size * 2.6)
    for place in places[6:]:
        stage.add_prop(place, min(size * rng.uniform(0.6, 1.1), 48))
    for place in places[lying:6]:
        upright = Pose(rng.uniform(0, 7), np.radians(rng.uniform(0, 45)), rng.uniform(0, 7))
        stage.draw(stage.table, toy(rng, fonts, size), upright, place)
    toys = [toy(rng, fonts, size * rng.uniform(0.92, 1.1)) for _ in places[:lying]]
    picture, answers = stage.still([(each, pick(rng, each.faces), at) for each, at in zip(toys, places, strict=False)])
    _write(path, picture, rng)
    return {"file": path.name, "tilt": round(tilt), "dreidels": answers}


def stills(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    """Six dreidels, from any angle that we support."""
    yield _photo(rng, fonts, folder / f"{number:04}.jpg", rng.uniform(0, 70))


def too_low(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    """From lower still, to measure where reading stops being safe."""
    yield _photo(rng, fonts, folder / f"{number:04}.jpg", rng.uniform(70, 88))


def standing(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    """Up to three dreidels lie. The rest stand or lean, and have no face."""
    yield _photo(rng, fonts, folder / f"{number:04}.jpg", rng.uniform(0, 70), lying=number % 4)


def _unseen_marks(rng: Rng) -> list[Array]:
    font = glyphs.SYSTEM_FONTS / "truetype/dejavu/DejaVuSans-Bold.ttf"
    return [glyphs.typeset(str(sign), font) for sign in rng.choice(list(UNSEEN_SYMBOLS), 4, replace=False)]


def _showings(stage: Stage, each: Toy, folder: Path, number: int, shots: int) -> Truth:
    """Photos of each face, in changing light. The first three of each are the lesson."""
    for face in each.faces:
        for shot in range(shots):
            picture, answers = stage.still([(each, face, stage.places(1, 0, 90)[0])], same_camera=True)
            name = f"{number:02}-{face}-{shot}.jpg"
            _write(folder / name, picture, stage.rng)
            truth = {"file": name, "tilt": round(np.degrees(stage.view.tilt)), "dreidels": answers}
            yield truth | {"taught": f"dreidel {number}", "lesson": shot < 3}


def taught(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    """A dreidel with pictures for letters: a lesson, and 5 trials of each face, at one table."""
    marks, stage = _unseen_marks(rng), Stage(rng, 400, 300, rng.uniform(0, 70))
    each = toy(rng, fonts, rng.uniform(38, 60), pick(rng, _HOME_MADE), marks)
    yield from _showings(stage, each, folder, number, 8)


def _filmed(film: clips.Film, path: Path) -> dict[str, Any]:
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), clips.RATE, (640, 480))
    for frame in film.frames():
        writer.write(frame)
    writer.release()
    return {"file": path.name, "seconds": round(film.seconds, 2), "spins": film.spins, "tosses": film.tosses}


def clip(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    story = list(clips.SCRIPTS)[number % len(clips.SCRIPTS)]
    view = list(clips.SAFE_VIEWS)[number % len(clips.SAFE_VIEWS)]
    film = clips.Film(rng, fonts, view=view)
    clips.SCRIPTS[story](film)
    yield _filmed(film, folder / f"{number:02}-{view}-{story}.mp4") | {"story": story, "view": view}


def level_clip(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    """One dreidel's first spin before a camera that is too low. Nothing else shows the table's plane."""
    film = clips.Film(rng, fonts, view="level")
    film.spin(0, 0.6, 1.4)
    yield _filmed(film, folder / f"{number:03}.mp4") | {"view": "level"}


def taught_clips(rng: Rng, fonts: Sequence[Path], folder: Path, number: int) -> Truth:
    """A lesson among coins and dice, and then one spin onto each face."""
    film, rests = clips.Film(rng, fonts, pick(rng, _HOME_MADE), _unseen_marks(rng)), -0.7
    yield from _showings(film.stage, film.toys[0], folder, number, 3)
    for face in film.toys[0].faces:
        rests = film.spin(0, rests + 1.5, 1.4, face)
    yield _filmed(film, folder / f"{number:02}.mp4") | {"taught": f"dreidel {number}"}


def main() -> None:
    makers = {"stills": stills, "taught": taught, "clips": clip, "taught-clips": taught_clips}
    makers |= {"too-low": too_low, "standing": standing, "level-clips": level_clip}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=makers)
    parser.add_argument("count", type=int)
    parser.add_argument("--fonts", type=Path, nargs="+", required=True, help="typefaces that training has not seen")
    parser.add_argument("--out", type=Path, default=Path("build/validation"))
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    folder = arguments.out / arguments.kind
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "truth.jsonl").open("w") as truth:
        for number in range(arguments.count):
            rng = np.random.default_rng([arguments.seed + list(makers).index(arguments.kind), number])
            for line in makers[arguments.kind](rng, sorted(arguments.fonts), folder, number):
                print(json.dumps(line), file=truth, flush=True)


if __name__ == "__main__":
    main()
