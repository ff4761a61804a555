"""The tracker on plain coordinates: what counts as a spin that has come to rest."""

from dataclasses import replace

import pytest

from dreidel_vision.tracker import Sighting, Tracker

STEP_S = 1 / 15


def whirling(x=320, y=240):
    return Sighting(x, y, 50, 0, whirling=1, standing=0, still_s=0)


def standing(x=320, y=240):
    return Sighting(x, y, 50, 0, whirling=0, standing=1, still_s=0)


def lying(x=320, y=240, angle=1.0):
    return Sighting(x, y, 50, angle, whirling=0, standing=0, still_s=0)


class Table:
    """Plays scenes to a tracker, and takes each rest of a quarter of a second as a result."""

    def __init__(self):
        self.tracker, self.t, self.results = Tracker(640, 480), 0.0, []
        self._since = {}

    def show(self, seconds, *sightings, hand=False, asleep=False):
        for _ in range(round(seconds / STEP_S)):
            self.t += STEP_S
            self._since = {seen: self._since.get(seen, self.t) for seen in sightings}
            moving = [seen.whirling and not asleep for seen in sightings]
            timed = [
                replace(seen, still_s=0 if moves else self.t - self._since[seen])
                for seen, moves in zip(sightings, moving, strict=True)
            ]
            for track in self.tracker.update(self.t, timed, lambda *_: hand):
                if track.last.still_s >= 0.25 and not track.last.upright:
                    self.results.append((track.last.x, round(track.duration_s)))
                    track.close()
        return self


def test_a_spin_gives_one_result_however_long_it_lies():
    assert Table().show(5, whirling()).show(60, lying()).results == [(320, 5)]


def test_the_same_place_twice_is_two_results():
    table = Table().show(2, whirling()).show(1, lying()).show(0.5, hand=True).show(3, whirling()).show(1, lying())
    assert table.results == [(320, 2), (320, 3)]


def test_a_sleeping_spin_is_not_a_rest():
    table = Table().show(1, whirling()).show(18, whirling(), asleep=True)
    assert (table.results, len(table.tracker.spinning)) == ([], 1)
    assert table.show(1, whirling()).show(1, lying()).results == [(320, 20)]


def test_three_at_once_land_in_their_own_time():
    table = Table().show(2, whirling(100), whirling(320), whirling(540))
    assert len(table.tracker.spinning) == 3
    table.show(1, whirling(100), lying(320), whirling(540)).show(1, whirling(100), lying(320), lying(540))
    assert table.show(1, lying(100), lying(320), lying(540)).results == [(320, 2), (540, 3), (100, 4)]


def test_a_spin_beside_a_resting_dreidel_counts_only_itself():
    table = Table().show(2, lying(250)).show(2, lying(250), whirling()).show(1, lying(250), lying())
    assert table.results == [(320, 2)]


def test_a_false_sighting_beside_a_falling_dreidel_does_not_take_its_spin():
    table = Table().show(2, whirling()).show(STEP_S, whirling(), lying(y=195)).show(STEP_S, lying(y=245))
    assert table.show(1, lying(y=230)).results == [(320, 2)]


def test_a_spin_may_land_where_another_lay_just_before():
    table = Table().show(1, lying(), whirling(420))
    for x in range(420, 320, -10):
        table.show(0.2, whirling(x))
    assert table.show(1, lying()).results == [(320, 3)]


def test_a_spin_can_leave_the_picture_and_come_back():
    table = Table().show(1, whirling(100)).show(0.2, whirling(30)).show(6)
    assert table.show(0.2, whirling(30, 400)).show(1, whirling(90, 400)).show(1, lying(90, 400)).results == [(90, 8)]


@pytest.mark.parametrize(
    "story",
    [
        pytest.param(lambda table: table.show(5, lying()), id="already lying there"),
        pytest.param(lambda table: table.show(1, hand=True).show(1, lying(), hand=True), id="put down"),
        pytest.param(lambda table: table.show(1, lying()).show(2, hand=True), id="covered"),
        pytest.param(lambda table: table.show(1, lying(300)).show(0.1, lying(310), hand=True), id="nudged"),
        pytest.param(lambda table: table.show(1, lying(290)).show(0.4, whirling()), id="blurred by a bump"),
        pytest.param(lambda table: table.show(3, whirling()).show(1, hand=True), id="snatched and put down"),
        pytest.param(lambda table: table.show(3, whirling()).show(1, standing(), hand=True), id="caught and laid down"),
        pytest.param(lambda table: table.show(3, whirling()).show(10), id="taken away"),
        pytest.param(lambda table: table.show(3, standing(), hand=True), id="held upright"),
    ],
)
def test_no_result(story):
    assert story(Table()).show(3, lying()).results == []


def test_one_that_fell_outside_and_is_put_back_gives_no_result():
    assert Table().show(2, whirling(30)).show(5).show(3, lying(40)).results == []


def test_a_die_under_passing_shadows_never_adds_up_to_a_spin():
    table = Table()
    for _ in range(10):
        table.show(STEP_S, standing(321)).show(STEP_S, standing(322)).show(0.5, standing())
        assert table.tracker.spinning == []


def test_a_spin_that_an_arm_mostly_hid_counts_if_it_rolls_out():
    table = Table().show(0.15, whirling()).show(0.8, hand=True).show(0.1, whirling(x=330))
    for step in range(6):
        table.show(STEP_S, lying(x=330, angle=step / 2))
    assert [x for x, _ in table.show(1, lying(x=330, angle=3)).results] == [330]
