"""The tracker on plain coordinates: what counts as a spin that has come to rest."""

import random
from dataclasses import replace

import numpy as np
import pytest

from dreidel_vision.camera_motion import IDENTITY, Motion
from dreidel_vision.phases import HouseRules
from dreidel_vision.track import Legibility, Miss, Sighting
from dreidel_vision.tracker import Tracker

STEP_S = 1 / 15
STILL, SHAKEN = Motion(IDENTITY), Motion(IDENTITY, shaken=True)


def whirling(x=320, y=240):
    return Sighting(x, y, 50, 0, whirling=1, standing=0, still_s=0)


def standing(x=320, y=240):
    return Sighting(x, y, 50, 0, whirling=0, standing=1, still_s=0)


def lying(x=320, y=240, angle=1.0):
    return Sighting(x, y, 50, angle, whirling=0, standing=0, still_s=0)


class Table:
    """Plays scenes to a tracker. Only the pictures are left out: what it reports is what a watcher would."""

    def __init__(self, legibility=Legibility.SURE, **rules):
        self.tracker, self.t = Tracker(640, 480, HouseRules(**rules)), 0.0
        self.results, self.misses, self.origins, self.times = [], [], [], []
        self._since, self._hand, self._legibility = {}, False, legibility

    def hand_at(self, x, y, size):
        return self._hand

    def read(self, track):
        return Legibility.UNSURE if track.last.upright else self._legibility

    def show(self, seconds, *sightings, hand=False, asleep=False, flicker=False, camera=STILL):
        self._hand = hand
        for _ in range(round(seconds / STEP_S)):
            self.t += STEP_S
            self._since = {seen: self._since.get(seen, self.t) for seen in sightings}
            moving = [flicker or (seen.whirling and not asleep) for seen in sightings]
            timed = [
                replace(seen, still_s=0 if moves else self.t - self._since[seen])
                for seen, moves in zip(sightings, moving, strict=True)
            ]
            for ending in self.tracker.update(self.t, timed, camera, self):
                self._record(ending)
        return self

    def _record(self, ending):
        if ending.miss:
            self.misses.append(ending.miss)
        else:
            self.results.append((ending.track.last.x, round(ending.movement.duration_s)))
            self.origins.append(ending.movement.origin)
            self.times.append(self.t)

    def toss(self):
        for step in range(6):
            self.show(STEP_S, standing(200 + step * 30) if step == 2 else lying(200 + step * 30, angle=step * 0.7))
        return self.show(3, lying(380, angle=4.2))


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


def test_a_spin_that_leapt_to_a_false_sighting_comes_back():
    false = lying(x=420)
    table = Table().show(1.5, whirling()).show(STEP_S, false).show(0.13, false, whirling()).show(1, false, lying())
    assert (table.results, table.misses) == ([(320, 2)], [])


def test_a_finger_that_passes_for_a_dreidel_does_not_take_the_start_of_a_spin():
    table = Table().show(0.13, whirling(), hand=True).show(STEP_S, replace(lying(245), size=73), hand=True)
    table.show(0.5, hand=True).show(0.2, whirling(340)).show(1, lying(340))
    assert (table.results, table.misses) == ([(340, 1)], [])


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


def test_a_result_comes_soon_after_rest_and_never_before():
    table = Table().show(2, whirling())
    for step in range(15):
        table.show(2 * STEP_S, lying(angle=1 + 0.2 * (step % 2)))
    rest_s = table.t + STEP_S
    assert table.show(2, lying(angle=1.3)).times == [pytest.approx(rest_s + 0.2)]


def test_in_flickering_light_it_rests_by_its_pose():
    table = Table().show(2, whirling()).show(0.4, lying(), flicker=True)
    assert table.results == []
    assert table.show(0.2, lying(), flicker=True).results == [(320, 2)]


def test_it_rests_on_the_table_while_the_camera_drifts():
    table, drift = Table().show(2, whirling()), Motion(np.array([[1, 0, 8.0], [0, 1, 0]]))
    for step in range(1, 9):
        table.show(STEP_S, lying(320 + step * 8), camera=drift)
    assert (len(table.results), table.misses) == (1, [])


def test_a_shaken_picture_makes_no_spin_of_a_lying_dreidel():
    table = Table().show(1, lying()).show(2, whirling(), camera=SHAKEN).show(3, lying(330, angle=1.5))
    assert (table.results, table.misses) == ([], [])


def test_six_at_once_each_keep_the_place_where_they_began():
    starts = [(x, y) for y in (120, 360) for x in (100, 280, 460)]
    table = Table()
    for step in range(0, 100, 10):
        table.show(0.2, *(whirling(x + step, y) for x, y in starts))
    assert len(table.tracker.spinning) == 6
    assert table.show(1, *(lying(x + 100, y) for x, y in starts)).origins == starts


def test_a_spin_counts_with_a_hand_beside_it_all_the_while():
    assert Table().show(2, whirling(), hand=True).show(1, lying(), hand=True).results == [(320, 2)]


@pytest.mark.parametrize(
    ("rules", "toss", "weak_spin"),
    [
        ({}, [Miss.TOSSED], [Miss.WEAK]),
        ({"accept_tosses": True}, [], [Miss.WEAK]),
        ({"weak_spins": True}, [Miss.TOSSED], []),
    ],
)
def test_house_rules(rules, toss, weak_spin):
    tossed, weak = Table(**rules).toss(), Table(**rules).show(0.2, whirling()).show(3, lying())
    assert (tossed.misses, len(tossed.results)) == (toss, 1 - len(toss))
    assert (weak.misses, len(weak.results)) == (weak_spin, 1 - len(weak_spin))


@pytest.mark.parametrize(("blurred_s", "misses"), [(0.45, [Miss.TOSSED]), (0.7, [])])
def test_what_goes_as_far_as_a_toss_must_be_a_blur_for_longer_to_be_a_spin(blurred_s, misses):
    table = Table()
    for x in np.linspace(200, 300, round(blurred_s / STEP_S)):
        table.show(STEP_S, whirling(x))
    table.show(STEP_S, lying(330)).show(3, lying(360))
    assert (table.misses, len(table.results)) == (misses, 1 - len(misses))


def test_a_lying_dreidel_that_is_knocked_away_with_no_hand_is_no_toss():
    table = Table(accept_tosses=True).show(1, lying(180)).toss()
    assert (table.results, table.misses) == ([], [])


def test_a_thrown_die_is_no_toss():
    table = Table(Legibility.NO_DREIDEL, accept_tosses=True).toss()
    assert (table.results, table.misses) == ([], [])


def test_an_unclear_letter_gets_more_frames_and_is_then_a_result():
    table = Table(Legibility.UNSURE).show(2, whirling()).show(0.6, lying())
    assert table.results == []
    assert table.show(0.3, lying()).results == [(320, 2)]


def test_an_upright_pattern_beside_a_spin_is_no_spin_itself():
    table = Table().show(3, standing(), flicker=True).show(3, standing())
    assert (table.results, table.misses) == ([], [])


def test_a_spin_in_sharp_frames_counts():
    assert Table().show(3, standing(), flicker=True).show(1, lying()).results == [(320, 3)]


def test_a_spin_that_is_lost_and_found_as_another_has_one_ending():
    table = Table().show(2, whirling()).show(STEP_S, whirling(), whirling(380)).show(3, whirling(380))
    assert (table.show(3, lying(380)).results, table.origins, table.misses) == ([(380, 5)], [(320, 240)], [])


def test_a_spin_that_is_unseen_as_it_falls_is_not_merged_with_its_neighbour():
    table = Table().show(1, whirling()).show(0.25, whirling(), whirling(420)).show(0.25, whirling(420))
    assert table.show(1, lying(290), whirling(420)).show(1, lying(290), lying(420)).results == [(290, 1), (420, 1)]


def test_a_cocked_dreidel_is_a_result():
    assert Table().show(2, whirling()).show(2, standing()).results == [(320, 2)]


@pytest.mark.parametrize(
    ("story", "miss"),
    [
        (lambda table: table.show(2, whirling(30)).show(40), Miss.LEFT),
        (lambda table: table.show(2, whirling()).show(3, hand=True), Miss.COVERED),
        (lambda table: table.show(2, whirling()).show(1, hand=True).show(1, lying()), Miss.COVERED),
        (lambda table: table.show(2, whirling()).show(1, standing(), hand=True), Miss.CAUGHT),
        (lambda table: table.show(2, whirling()).show(3, camera=SHAKEN), Miss.SHAKEN),
        (lambda table: table.show(2, whirling()).show(3), Miss.LOST),
        (lambda table: table.show(2, whirling()).show(40, whirling(), asleep=True), Miss.LOST),
    ],
)
def test_a_spin_with_no_result_says_why_once(story, miss):
    table = story(Table())
    assert (table.results, table.misses, table.tracker.spinning) == ([], [miss], [])


def test_no_spin_ends_in_silence_whatever_follows_it():
    rng = random.Random(0)
    for _ in range(150):
        table = Table().show(2, whirling())
        for _ in range(4):
            seen = rng.choice([whirling, standing, lying])(rng.choice([30, 300, 320, 400]))
            seconds, camera = rng.choice([STEP_S, 0.3, 1]), rng.choice([STILL, STILL, SHAKEN])
            table.show(seconds, *[seen] * rng.randrange(2), hand=rng.random() < 0.4, camera=camera)
        assert len(table.show(3).results + table.misses) > 0
