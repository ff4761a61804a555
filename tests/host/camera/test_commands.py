"""`dreidel read` and `dreidel camera`, and a clip that moves the coins."""

import json
import shutil

import cv2
import pytest

from dreidel_table.reading import FileReader
from dreidel_vision import load_photo
from dreidel_vision.videos import Video
from tests.vision.samples import DATA, TABLE, THREE, faces_of


def test_read_gives_one_line_a_file_and_a_bad_file_stops_no_other(dreidel, tmp_path):
    bad = {"empty.mp4": b"", "notes.jpg": b"latkes", "head.mp4": THREE.read_bytes()[:600], "trace.csv": b"a,b\n"}
    for name, content in bad.items():
        (tmp_path / name).write_bytes(content)
    shutil.copy(THREE, clip := tmp_path / "שלושה 100%d.mp4")
    files = [*(tmp_path / name for name in bad), tmp_path / "gone.png", tmp_path, TABLE, clip]
    run = dreidel("read", "--json", "--save", tmp_path / "marked", *files)
    assert run.wait() == 1
    *failed, photo, video = lines = [json.loads(line) for line in run.stdout.splitlines()]
    assert [line["file"] for line in lines] == [str(file) for file in files]
    causes = ["is empty", "not a picture", "cut off", "no samples", "no file", "is a folder"]
    assert [cause in line["error"] for cause, line in zip(causes, failed, strict=True)] == [True] * 6
    assert run.stderr.splitlines() == [line["error"] for line in failed]
    assert [seen["face"] for seen in photo["dreidels"]] == faces_of(TABLE)
    assert photo["dreidels"][0].keys() == {"face", "confidence", "x", "y"}
    assert [spin["face"] for spin in video["spins"]] == faces_of(THREE)
    assert len(list((tmp_path / "marked").iterdir())) == 4
    assert cv2.absdiff(load_photo(tmp_path / "marked/table-read.jpg"), load_photo(TABLE)).max() > 100


def test_a_portrait_video_is_read_upright(data):
    """The file holds sideways frames and a note to turn them, as a phone's does."""
    shapes = []
    reading = FileReader(data).read(DATA / "portrait.mov", show=lambda picture, *_: shapes.append(picture.shape))
    assert (reading.faces, shapes) == (faces_of(DATA / "candlelit.mp4"), [(640, 480, 3)])


def test_score_a_folder(dreidel, tmp_path):
    shutil.copy(TABLE, tmp_path / f"{'-'.join(faces_of(TABLE))}.jpg")
    shutil.copy(DATA / "clay/nun-0.jpg", tmp_path)
    run = dreidel("camera", "score", tmp_path)
    assert run.wait() == 0
    assert "nun-0.jpg: expected nun; read unsure" in run.stdout
    assert run.stdout.endswith("3 right, 0 wrong, 1 unsure, 0 missed, 0 phantom\n")


def test_a_recorded_clip_reads_the_same_and_overwrites_nothing(dreidel, data, tmp_path):
    source, clip = DATA / "candlelit.mp4", tmp_path / "טעות.mp4"
    assert dreidel("camera", "record", clip, "--camera", source, "--seconds", 4).wait() == 0
    assert FileReader(data).read(clip).faces == faces_of(source)
    again = dreidel("camera", "record", clip, "--camera", source)
    assert (again.wait(), "exists already" in again.stderr) == (1, True)


@pytest.mark.both_brokers
def test_a_clip_moves_the_coins_for_exactly_its_spins(dreidel, broker, table):
    game = ["--game", "classic", "--players", "Ada,Ben,Cy"]
    play = dreidel("play", "--broker", broker.url, "--no-browser", "--port", 0, *game, "--camera", THREE)
    play.wait_for("has finished")
    state = table.wait_state(lambda state: len(state["spins"]) == 3)
    assert [(spin["face"], spin["outcome"]) for spin in state["spins"]] == [
        (face, "counted") for face in faces_of(THREE)
    ]
    assert faces_of(THREE) == ["pey", "nun", "shin"]
    assert (table.coins, state["pot"]) == ({"Ada": 8, "Ben": 9, "Cy": 8}, 5)
    assert play.interrupt() == 0


@pytest.mark.parametrize(
    ("name", "seconds", "code"),
    [("twice.mp4", 2, "camera-missed-interrupted"), ("snatched.mp4", 3.6, "camera-missed-covered")],
)
def test_a_spin_that_is_undecided_when_its_video_ends_is_reported(data, tmp_path, name, seconds, code):
    with Video(DATA / name) as video:
        frames = [picture for t, picture in video.frames() if t < seconds]
    path, rate = tmp_path / "short.avi", len(frames) / seconds
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), rate, frames[0].shape[1::-1])
    for picture in frames:
        writer.write(picture)
    writer.release()
    reading = FileReader(data).read(path)
    assert (reading.spins, [why.code for why, _ in reading.missed]) == ([], [code])


def test_read_says_why_a_toss_gave_nothing_unless_tosses_count(dreidel, data):
    run = dreidel("read", "--json", DATA / "tossed.mp4")
    assert run.wait() == 0
    record = json.loads(run.stdout)
    assert (record["spins"], [miss["code"] for miss in record["missed"]]) == ([], ["camera-missed-tossed"])
    reader = FileReader(data, house_rules={"accept_tosses": True})
    assert reader.read(DATA / "tossed.mp4").faces == ["hey"]
