"""A body's geometry, the table's plane and the side witness, on plain numbers."""

import math
from dataclasses import replace

import numpy as np
import pytest

from dreidel_vision.crops import FACES
from dreidel_vision.letters import Letters
from dreidel_vision.reader import SAFE_TILT, FrameReading
from dreidel_vision.table_plane import RememberedPlane, on_one_table
from tests.vision.samples import lying


def chances(**faces):
    return np.array([*(faces.get(face, 0) for face in FACES), 1 - sum(faces.values())])


def face(top, side, tilt=55):
    return FrameReading(lying(tilt), Letters(top, side), {}).dreidel.face


@pytest.mark.parametrize("heading", [0, 50, 90, 200])
@pytest.mark.parametrize("tilt", [0, 30, 70])
def test_the_tilt_is_the_same_whichever_way_it_lies(tilt, heading):
    pose = lying(tilt, heading)
    assert (pose.tilt, pose.end_for_end().tilt) == pytest.approx((tilt, tilt))


@pytest.mark.parametrize("heading", [0, 180])
def test_the_side_is_the_one_below_the_top_and_is_not_mirrored(heading):
    pose = lying(60, heading)
    sin, cos = math.sin(math.radians(60)), 0.5
    assert pose.side_frame[0] == pytest.approx((320, 240 + 25 * (sin + cos)))
    assert pose.facing(pose.side_frame) == pytest.approx(sin)


@pytest.mark.parametrize(
    ("top", "side", "read"),
    [
        (chances(nun=0.99), chances(), "nun"),
        (chances(nun=0.99), chances(shin=0.99), "nun"),
        (chances(nun=0.96, hey=0.04), chances(), "nun"),
        (chances(nun=0.96, gimel=0.04), chances(), None),
        (chances(nun=0.04, gimel=0.96), chances(), None),
        (chances(nun=0.8, gimel=0.2), chances(pey=0.99), "nun"),
        (chances(nun=0.7, gimel=0.3), chances(hey=0.99), None),
        (chances(nun=0.7, hey=0.3), chances(shin=0.99), None),
        (chances(nun=0.99), chances(nun=0.99), None),
        (chances(gimel=0.99), chances(shin=0.99), None),
        (chances(nun=0.2), chances(shin=0.99), None),
    ],
)
def test_a_side_can_confirm_or_contradict_the_top_and_never_replaces_it(top, side, read):
    assert face(top, side) == read


def test_no_letter_is_sure_from_past_the_safe_angle():
    assert [face(chances(hey=1), chances(shin=1), SAFE_TILT + past) for past in (-1, 1)] == ["hey", None]


def faces_up(poses, lettered):
    return [pose.face_up for pose in on_one_table(poses, lettered, 640, 480)]


def test_one_that_is_out_of_the_plane_of_most_has_no_top_face():
    assert faces_up([lying(65), lying(15, 90), lying(60, 40)], [True] * 3) == [1, 0, 1]
    assert faces_up([lying(65), lying(15, 90)], [True, True]) == [0, 0]
    assert faces_up([lying(65), lying(15, 90)], [False, True]) == [0, 1]
    assert faces_up([], []) == []


@pytest.mark.parametrize(("others", "chance"), [([], 0.5), ([lying(10)], 0.95), ([lying(65)], 0)])
def test_the_others_tell_whether_one_with_its_handle_up_lies_or_stands(others, chance):
    either = replace(lying(5, 90), lying=0.5, standing=0.5)
    assert faces_up([either, *others], [False] + [True] * len(others))[0] == pytest.approx(chance, abs=0.01)


def test_one_that_shows_a_level_camera_its_end_overrules_all_that_show_their_sides():
    assert faces_up([lying(5), lying(8, 180), lying(10), lying(78, 90)], [True] * 4) == [0, 0, 0, 0]


@pytest.mark.parametrize("tilt", range(0, 80, 10))
def test_none_that_lie_in_one_plane_overrule_another(tilt):
    assert faces_up([lying(tilt, heading) for heading in range(0, 360, 30)], [True] * 12) == [1] * 12


@pytest.mark.parametrize(
    ("tilt", "heading", "spin_tilts", "seen"),
    [
        (10, 0, [60, 70, 20], (0, 90)),
        (10, 180, [70], (0, 90)),
        (10, 90, [70], (1, 10)),
        (50, 0, [70], (1, 50)),
        (2, 0, [35], (1, 2)),
        (10, 0, [], (1, 10)),
    ],
)
def test_a_spin_seen_from_low_down_shows_up_a_side_that_passes_for_a_top(tilt, heading, spin_tilts, seen):
    pose = RememberedPlane(640, 480).checked(lying(tilt, heading), spin_tilts)
    assert (pose.face_up, pose.tilt) == pytest.approx(seen)


def test_the_last_landing_shows_up_a_side_until_the_camera_is_swung():
    plane, side = RememberedPlane(640, 480), lying(10, 0)
    plane.update([lying(80, 90)], shaken=False)
    plane.update([], shaken=False)
    assert plane.checked(side, []).face_up == 0
    plane.update([], shaken=True)
    assert plane.checked(side, []).face_up == 1


def test_dreidels_at_the_corners_of_a_zoomed_photo_share_a_plane():
    assert faces_up([lying(0, x=20, y=20), lying(0, x=620, y=460)], [True, True]) == [1, 1]


def test_near_and_far_dreidels_under_a_wide_lens_share_a_plane():
    assert faces_up([lying(70, y=20), lying(18, y=460)], [True, True]) == [1, 1]
