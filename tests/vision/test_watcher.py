"""The shipped networks and the tracker together, on clips of whole stories."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from dreidel_vision import Reader, Watcher, load_photo
from dreidel_vision.lesson import Lesson
from dreidel_vision.track import Miss
from dreidel_vision.videos import Video
from tests.vision.samples import ANSWERS, DATA, TABLE, THREE, lying

MISSES = {"away.mp4": [Miss.LEFT], "snatched.mp4": [Miss.COVERED], "tossed.mp4": [Miss.TOSSED]}
"""The one that goes away is gone for long enough to be reported, and then spins back in."""


def watch(watcher, path, every=1):
    found, missed = [], []
    with Video(path) as video:
        for t, picture in islice(video.frames(), 0, None, every):
            found += watcher.feed(picture, t)
            missed += watcher.missed
    return found, missed


def landings(reader, path, every=1):
    return watch(Watcher(reader), path, every)[0]


def check(found, name):
    assert [landing.dreidel.face for landing in found] == [spin["face"] for spin in ANSWERS[name]]
    for landing, spin in zip(found, ANSWERS[name], strict=True):
        assert 0 <= landing.t - spin["rest_s"] <= 0.6


@pytest.mark.parametrize("name", [name for name in ANSWERS if name.endswith(".mp4") and "/" not in name])
def test_each_spin_and_nothing_else_gives_a_result(reader, name):
    found, missed = watch(watcher := Watcher(reader), DATA / name)
    check(found, name)
    assert (missed, watcher.too_few_frames) == (MISSES.get(name, []), False)


def test_a_toss_counts_where_it_is_accepted(reader):
    found, missed = watch(Watcher(reader, accept_tosses=True), DATA / "tossed.mp4")
    assert ([landing.dreidel.face for landing in found], missed) == (["hey"], [])
    assert 0 <= found[0].t - 1.62 <= 0.6


def test_a_taught_dreidel_is_read_as_it_lands():
    reader, lesson = Reader(), Lesson("Hearts")
    for path in sorted(DATA.glob("pictured/*.jpg")):
        lesson.show(reader, load_photo(path), path.stem.split("-")[0])
    reader.taught = [lesson.finish()]
    found = landings(reader, DATA / "pictured/spins.mp4")
    check(found, "pictured/spins.mp4")
    assert {landing.dreidel.name for landing in found} == {"Hearts"}


@pytest.mark.parametrize(("tilt", "faces"), [(84, [None, None]), (10, ["gimel", "gimel"])])
def test_after_a_landing_has_shown_a_level_camera_a_side_does_not_pass_for_a_top(reader, monkeypatch, tilt, faces):
    read_pose, watcher, found = reader.read_pose, Watcher(reader), []

    def posed(picture, pose):
        return replace(read_pose(picture, pose), pose=lying(5) if found else lying(tilt, heading=90))

    monkeypatch.setattr(reader, "read_pose", posed)
    with Video(DATA / "twice.mp4") as video:
        for t, picture in video.frames():
            found += watcher.feed(picture, t)
    assert [landing.dreidel.face for landing in found] == faces


def test_the_first_spin_before_a_level_camera_is_unsure_and_called_too_low(reader):
    watcher, found = Watcher(reader), []
    with Video(DATA / "level.mp4") as video:
        for t, picture in video.frames():
            found += [landing.dreidel for landing in watcher.feed(picture, t)]
    assert [(dreidel.face, dreidel.tilt) for dreidel in found] == [(None, 90)]
    assert [(dreidel.face, dreidel.tilt) for dreidel in watcher.in_view(picture)] == [(None, 90)]


def test_ten_frames_a_second_give_the_same(reader):
    check(landings(reader, THREE, every=3), THREE.name)


def test_two_frames_a_second_still_give_the_letters_and_are_called_too_few(reader):
    found, missed = watch(watcher := Watcher(reader), DATA / "long.mp4", every=15)
    assert ([landing.dreidel.face for landing in found], missed, watcher.too_few_frames) == (["nun"], [], True)


def test_a_spin_is_timed(reader):
    assert [landing.duration_s for landing in landings(reader, DATA / "twice.mp4")] == pytest.approx(
        [1.9, 1.9], abs=0.5
    )


def test_an_hour_of_an_idle_table_in_drifting_light_gives_nothing(reader):
    table, rng, watcher = load_photo(TABLE), np.random.default_rng(0), Watcher(reader)
    lights = [*np.linspace(1, 0.6, 20), *np.linspace(0.6, 1, 20)]
    frames = [np.clip(table * light + rng.integers(-4, 5, table.shape), 0, 255).astype(np.uint8) for light in lights]
    assert [landing for t in range(0, 3600, 2) for landing in watcher.feed(frames[t // 30 % 40], t)] == []
    assert len(watcher.in_view(frames[-1])) == len(ANSWERS[TABLE.name])


def test_the_preview_reads_a_still_dreidel_again_only_after_a_while(reader, monkeypatch):
    table, watcher, read_pose, read_at = load_photo(TABLE), Watcher(reader), reader.read_pose, []
    monkeypatch.setattr(reader, "read_pose", lambda *given: read_at.append(t) or read_pose(*given))
    views = []
    for t in (0, 0.5, 1, 1.4, 2, 2.5):
        watcher.feed(table, t)
        views.append(sorted(dreidel.face for dreidel in watcher.in_view(table)))
    assert views == [sorted(dreidel["face"] for dreidel in ANSWERS[TABLE.name])] * 6
    assert read_at == [0] * len(views[0]) + [2] * len(views[0])


def test_the_previews_marks_go_with_a_camera_that_drifts(reader):
    table, watcher, places = load_photo(TABLE), Watcher(reader), []
    for step in range(11):
        watcher.feed(moved := np.roll(table, 2 * step, axis=1), step / 10)
        places.append(sorted(dreidel.x for dreidel in watcher.in_view(moved)))
    assert np.subtract(places[-1], places[0]) == pytest.approx([20] * len(ANSWERS[TABLE.name]), abs=3)


def test_a_watcher_is_settling_just_before_each_result_and_not_after(reader):
    watcher, around = Watcher(reader), []
    with Video(DATA / "twice.mp4") as video:
        for t, picture in video.frames():
            before = watcher.settling
            around += [(before, watcher.settling) for _ in watcher.feed(picture, t)]
    assert around == [(True, False)] * 2


def test_no_spin_is_carried_across_a_break_in_the_frames(reader):
    watcher, found = Watcher(reader), []
    with Video(DATA / "twice.mp4") as video:
        for t, picture in video.frames(lambda t: t < 2 or 3.4 < t < 4):
            found += watcher.feed(picture, t if t < 2 else t + 10)
    assert found == []
