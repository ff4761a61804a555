"""Videos as phones and editors save them, and as a broken copy leaves them. FFmpeg made those in data/saved."""

import pytest

from dreidel_vision import VisionError
from dreidel_vision.videos import Video
from tests.vision.samples import DATA


def last_time(path):
    with Video(path) as video:
        return max(t for t, _ in video.frames())


@pytest.mark.parametrize(
    ("name", "seconds"), [("trimmed.mov", 2.3), ("long-sound.mkv", 3), ("long-sound.flv", 3), ("hevc-hdr.mov", 3)]
)
def test_a_whole_video_is_read_to_its_end(name, seconds):
    assert last_time(DATA / "saved" / name) == pytest.approx(seconds, abs=0.15)


@pytest.mark.parametrize("name", ["trimmed.mov", "long-sound.mkv"])
@pytest.mark.parametrize(
    "tail", [(1024).to_bytes(4) + b"free" + bytes(1016), b"SEFH" + b"notes" * 20 + b"SEFT"], ids=["padding", "notes"]
)
def test_what_a_phone_adds_after_the_frames_is_no_cut(tmp_path, name, tail):
    (path := tmp_path / name).write_bytes((DATA / "saved" / name).read_bytes() + tail)
    assert last_time(path) == last_time(DATA / "saved" / name)


@pytest.mark.parametrize("name", ["trimmed.mov", "long-sound.mkv", "long-sound.flv", "plain.avi"])
@pytest.mark.parametrize("filler", [b"", b"\0"], ids=["short", "zeros"])
def test_a_broken_copy_is_cut_off(tmp_path, name, filler):
    whole = (DATA / "saved" / name).read_bytes()
    kept = len(whole) * 4 // 5
    (path := tmp_path / name).write_bytes(whole[:kept] + filler * (len(whole) - kept))
    with pytest.raises(VisionError, match="cut off after"):
        last_time(path)


def test_damage_in_the_middle_is_named_and_the_rest_is_read(tmp_path):
    content, times = bytearray((DATA / "twice.mp4").read_bytes()), []
    tenth = len(content) // 10
    content[5 * tenth : 6 * tenth] = bytes(tenth)
    (path := tmp_path / "hole.mp4").write_bytes(content)
    with pytest.raises(VisionError, match=r"damaged from 3\.\d to 4\.\d seconds"), Video(path) as video:
        times.extend(t for t, _ in video.frames())
    assert times[-1] > 8
