"""From likenesses to a reading."""

import pytest

from dreidel_vision.taught import Side, best_match

NUN = Side("Clay", "nun", frozenset({None}))
HEY = Side("Clay", "hey", frozenset({None, "shin"}))
OTHER_HEY = Side("Wood", "hey", frozenset({None}))


@pytest.mark.parametrize(
    ("hey", "nun", "read_as", "verdict"),
    [
        (0.82, 0.3, None, "hey"),
        (0.95, 0.94, None, None),
        (0.91, 0.86, None, None),
        (0.95, 0.94, "gimel", None),
        (0.82, 0.81, "hey", "hey"),
        (0.82, 0.1, "shin", None),
        (0.82, 0.1, "gimel", "gimel"),
        (0.87, 0.1, "gimel", None),
        (0.95, 0.1, "gimel", "hey"),
    ],
)
def test_a_face_is_named_only_when_it_is_alike_ahead_and_not_contradicted(hey, nun, read_as, verdict):
    assert best_match([{HEY: hey, NUN: nun}]).verdict(read_as) == verdict


def test_a_dreidel_that_resembles_none_is_left_to_the_reader():
    assert best_match([{HEY: 0.7, NUN: 0.2}]) is None
    assert best_match([{}]) is None


def test_frames_that_disagree_name_nothing():
    assert best_match([{HEY: 0.99, NUN: 0.7}, {HEY: 0.7, NUN: 0.99}]).verdict(None) is None


def test_the_same_face_of_another_dreidel_is_no_rival():
    match = best_match([{HEY: 0.9, OTHER_HEY: 0.89, NUN: 0.2}])
    assert (match.side, match.verdict(None)) == (HEY, "hey")


def test_a_dreidel_that_is_forgotten_between_frames_is_not_named():
    assert best_match([{HEY: 0.9}, {HEY: 0.9}, {}]) is None
