from collections import Counter
from itertools import islice

import pytest

from dreidel_table.sources.sim import draw_faces


def draw(seed, count, **bias):
    return list(islice(draw_faces(seed, bias), count))


def test_a_seed_always_gives_the_same_faces():
    assert draw(1, 4) == ["nun", "shin", "shin", "gimel"]
    assert draw(1, 50) != draw(2, 50)


@pytest.mark.parametrize(
    ("bias", "shares"),
    [
        ({}, {"nun": 0.25, "gimel": 0.25, "hey": 0.25, "shin": 0.25}),
        ({"gimel": 3, "shin": 0}, {"nun": 0.2, "gimel": 0.6, "hey": 0.2}),
        ({"pey": 1, "unsure": 1}, {"nun": 0.2, "gimel": 0.2, "hey": 0.2, "pey": 0.2, None: 0.2}),
    ],
)
def test_faces_follow_the_bias(bias, shares):
    counts = Counter(draw(3, 10_000, **bias))
    assert {face: count / 10_000 for face, count in counts.items()} == pytest.approx(shares, abs=0.02)
