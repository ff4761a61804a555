"""The shipped networks on photos. These fail when accuracy drops."""

import math

import cv2
import numpy as np
import pytest

from dreidel_vision import load_photo, quality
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
    assert sorted(dreidel.face for dreidel in found if dreidel.face) == sorted(faces_of(TABLE))


def test_a_side_that_bears_no_letter_is_unsure(reader):
    found = [dreidel.face for path in sorted(DATA.glob("clay/*-3.jpg")) for dreidel in reader.read(load_photo(path))]
    assert found == [None] * 4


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
        (lambda picture: cv2.resize(picture, None, fx=0.38, fy=0.38, interpolation=cv2.INTER_AREA), ["far"]),
    ],
)
def test_a_poor_picture_is_named(reader, spoil, faults):
    picture = spoil(load_photo(TABLE))
    assert quality.faults(picture, reader.read(picture)) == faults
