import numpy as np

from dreidel_table.sources.camera.freshness import Freshness


def frame(seed, block_at=0):
    picture = np.random.default_rng(seed).integers(100, 105, (120, 160, 3), np.uint8)
    picture[40:80, block_at : block_at + 40] = 200
    return picture


def test_a_still_table_with_noise_is_believed_for_ever():
    freshness = Freshness()
    assert all(freshness.believes(frame(t), t) for t in range(30))
    assert not freshness.frozen


def test_a_frame_that_freezes_in_mid_motion_is_never_a_rest():
    freshness = Freshness()
    assert freshness.believes(frame(0), 0)
    assert freshness.believes(frame(1, 30), 0.1)
    assert not any(freshness.believes(frame(1, 30), t) for t in (0.2, 0.3, 1, 4))
    assert not freshness.frozen
    assert not freshness.believes(frame(1, 30), 6)
    assert freshness.frozen


def test_a_stream_may_repeat_a_settled_table_for_a_while():
    freshness = Freshness()
    freshness.believes(frame(0), 0)
    assert [freshness.believes(frame(1), t) for t in (0.1, 0.2, 4, 6)] == [True, True, True, False]
    assert freshness.believes(frame(2), 7)
    assert not freshness.frozen
