"""The shipped networks on photos. These fail when accuracy drops."""

import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from dreidel_table.sources.camera import wording
from dreidel_vision import Reader, VisionError, load_photo, quality, taught
from dreidel_vision.lesson import Lesson
from tests.vision.samples import ANSWERS, DATA, TABLE, faces_of


def test_every_dreidel_is_found_and_read_and_the_dice_are_not(reader):
    found = reader.read(load_photo(TABLE))
    assert [dreidel.face for dreidel in found] == faces_of(TABLE)
    for dreidel, answer in zip(found, ANSWERS[TABLE.name], strict=True):
        assert math.dist((dreidel.x, dreidel.y), (answer["x"], answer["y"])) < answer["face_px"] * 0.25
        assert dreidel.size == pytest.approx(answer["face_px"], rel=0.2)


@pytest.mark.parametrize(("degrees", "face_px"), [(20, 32), (75, 45), (130, 64), (180, 90), (250, 180), (310, 400)])
def test_any_rotation_and_size(reader, degrees, face_px):
    matrix = cv2.getRotationMatrix2D((320, 240), degrees, 1)
    matrix[:, 2] += (60, 140)
    turned = cv2.warpAffine(load_photo(TABLE), matrix, (760, 760), borderMode=cv2.BORDER_REPLICATE)
    scale = face_px / min(answer["face_px"] for answer in ANSWERS[TABLE.name])
    found = reader.read(cv2.resize(turned, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
    assert sorted(str(dreidel.face) for dreidel in found) == sorted(faces_of(TABLE))


def test_a_side_that_bears_no_letter_is_unsure(reader):
    found = [dreidel.face for path in sorted(DATA.glob("clay/*-3.jpg")) for dreidel in reader.read(load_photo(path))]
    assert found == [None] * 4


@pytest.mark.parametrize("name", [name for name in ANSWERS if name.startswith("hard/")])
def test_a_lesson_learns_the_whole_top_face_and_not_a_side_or_clutter(reader, name):
    picture, (answer,), lesson = load_photo(DATA / name), ANSWERS[name], Lesson("Clay")
    top = min(reader.survey(picture), key=lambda reading: reading.doubt).pose
    assert math.dist((top.x, top.y), (answer["x"], answer["y"])) < answer["face_px"] * 0.25
    assert top.size == pytest.approx(answer["face_px"], rel=0.2)
    lesson.show(reader, picture, answer["face"])
    assert np.array_equal(lesson.so_far.examples[0].picture, taught.face_picture(picture, top.frame))


@pytest.mark.parametrize("turn", [0, math.pi])
def test_a_cube_on_a_spindle_is_read_whichever_end_is_taken_for_its_handle(reader, turn):
    picture = load_photo(DATA / "spindle.jpg")
    (seen,) = reader.survey(picture)
    pose = reader.finder.pose(picture, replace(seen.pose, angle=seen.pose.angle + turn))
    assert math.cos(pose.angle - seen.pose.angle - turn) > 0.9
    assert [reader.read_pose(picture, pose).dreidel.face] == faces_of(DATA / "spindle.jpg")


def test_a_letter_on_the_cloth_beside_a_dreidel_is_not_a_second_one(reader):
    picture, lesson = load_photo(DATA / "lettered-cloth.jpg"), Lesson("Anchors")
    lesson.show(reader, picture, "nun")
    eyes = Reader()
    eyes.taught = [lesson.so_far]
    assert [dreidel.face for dreidel in eyes.read(picture)] == ["nun"]


def test_a_lesson_refuses_a_face_that_is_another_upside_down(reader):
    picture, lesson = load_photo(DATA / "pictured/nun-0.jpg"), Lesson("Hearts")
    lesson.show(reader, picture, "nun")
    (seen,) = reader.read(picture)
    turned = cv2.warpAffine(picture, cv2.getRotationMatrix2D((seen.x, seen.y), 180, 1), picture.shape[1::-1])
    mark = cv2.circle(np.zeros_like(picture), (round(seen.x), round(seen.y)), round(seen.size * 0.36), (1, 1, 1), -1)
    with pytest.raises(VisionError, match="just like the side shown as nun"):
        lesson.show(reader, np.where(mark, turned, picture), "hey")


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (31, 31), (900, 25), (480, 640)])
def test_noise_of_any_shape_holds_no_letter(reader, shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert [dreidel for dreidel in reader.read(noise) if dreidel.face] == []


@pytest.mark.parametrize(
    ("spoil", "faults"),
    [
        (lambda picture: picture, []),
        (lambda picture: picture // 7, ["dark"]),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 3.5), ["blurred"]),
        (lambda picture: cv2.resize(picture, None, fx=0.42, fy=0.42, interpolation=cv2.INTER_AREA), ["far"]),
    ],
)
def test_a_poor_picture_is_named(reader, spoil, faults):
    picture = spoil(load_photo(TABLE))
    assert quality.faults(picture, reader.read(picture)) == faults


def test_a_top_that_glare_turns_white_is_unsure_and_the_glare_is_named(reader):
    picture = load_photo(DATA / "glare.jpg")
    found = reader.read(picture)
    assert [dreidel.face for dreidel in found] == [None]
    assert quality.faults(picture, found) == ["glare"]
    assert wording.why_unsure(picture, found[0]).code == "camera-advice-glare"
    assert wording.why_unsure(picture // 2, found[0]).code == "camera-unsure-letter"
