"""A browser's frames, from its POST to the coins."""

import base64
import json
from itertools import count, islice
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import httpx
import numpy as np
import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from benchmarks.phones import frame_rate, pictures_of
from dreidel_table.messages.frames import MAX_FRAME_BYTES, FrameHeader
from dreidel_table.messages.players import player_id
from dreidel_table.sources.camera import browser_stream
from dreidel_table.sources.camera.browser_stream import BrowserStream
from dreidel_table.web import cameras, limits
from tests.host.web.sites import past_the_warning, serving
from tests.support import DEADLINE_S, wait_until

CLIP = Path(__file__).parents[2] / "vision" / "data" / "twice.mp4"
REST_S = 3.1
"""Of the clip's first gimel."""


def jpeg(picture):
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


BLANK = jpeg(np.full((120, 160, 3), 128, np.uint8))


class Phone:
    """Posts as the camera's page does, but only as fast as the table reads."""

    def __init__(self, http, key, browser):
        self.http, self.key, self.browser = http, key, browser
        self.stream, self.t = "first-stream", 0.0

    def post(self, body=b"", after_s=0.1, **fields):
        self.t += after_s
        header = {"key": self.key, "browser": self.browser, "stream": self.stream, "t": self.t, **fields}
        return self.http.post("/frame", content=body, headers={"Dreidel-Frame": json.dumps(header)})

    def start(self):
        wait_until(lambda: self.post(state="starting").json()["report"])
        return self

    def film(self, start_s, end_s):
        """Every other frame of the clip. Returns the reports."""
        fps = frame_rate(CLIP)
        pictures = islice(pictures_of(CLIP), round(start_s * fps), round(end_s * fps), 2)
        return [self.post(jpeg(picture), 2 / fps).json()["report"] for picture in pictures]


@pytest.fixture
def site(settings, monkeypatch):
    """The test sets the pace, so no time runs out."""
    monkeypatch.setattr(cameras, "_REPORT_WITHIN_S", DEADLINE_S)
    monkeypatch.setattr(browser_stream, "OUT_OF_REACH_S", DEADLINE_S)
    monkeypatch.setattr(limits, "FRAMES_PER_SECOND", 10_000)
    with serving(settings, phone_camera=True) as started:
        yield started


@pytest.fixture
def phone(site):
    link, numbers = urlsplit(site.links.camera), count()
    url = f"https://127.0.0.1:{link.port}"
    with httpx.Client(base_url=url, verify=past_the_warning(), trust_env=False, timeout=DEADLINE_S) as http:
        yield lambda key=link.fragment, browser=None: Phone(http, key, browser or f"browser-{next(numbers)}")


def error_code(table):
    return [(source["error_sentence"] or {}).get("code") for source in table.sources.values()]


def test_a_spin_counts_once_and_only_the_gm_sees_the_picture(site, phone, rules, daemon, table, data):
    table.new_game("classic", "Ada", "Ben")
    with site.visit() as gm, site.visit(site.player_key) as player:
        reports = phone().start().film(0, REST_S + 0.8)
        assert any(report["busy"] for report in reports)
        assert reports[-1]["landing"]["face"] == "gimel"
        state = table.wait_state(lambda state: state["spins"])
        assert [(spin["face"], spin["outcome"]) for spin in state["spins"]] == [("gimel", "counted")]

        preview = gm.ask("device", type="preview", source="Phone camera")
        assert {mark["face"] for mark in preview["dreidels"] if mark["face"]} == {"gimel"}
        close_up = gm.ask("device", type="spin_picture", spin=state["spins"][0]["id"])["jpeg"]
        assert base64.b64decode(close_up).startswith(b"\xff\xd8")
        assert player.ask("device", type="preview", source="Phone camera")["code"] == "web-gm-only"
    assert [path.name for path in data.rglob("*") if path.is_file() and b"JFIF" in path.read_bytes()] == []


def test_a_players_camera_counts_only_for_the_seats_at_that_phone(site, phone, rules, daemon, table):
    table.new_game("classic", "Ada", "Ben")
    camera = phone(site.player_key, "bens-phone")
    assert camera.post(BLANK).json()["code"] == "web-take-a-seat"
    with site.visit(site.player_key, "bens-phone") as ben:
        ben.sit("Ben")
    assert camera.start().post(BLANK).json()["names"] == ["Ben"]
    camera.film(0, REST_S + 0.8)
    assert [spin["outcome"] for spin in table.wait_state(lambda state: state["spins"])["spins"]] == ["ignored"]

    table.spin("nun")
    camera.film(REST_S + 0.8, 8)
    spin = table.wait_state(lambda state: len(state["spins"]) == 3)["spins"][-1]
    assert (spin["face"], spin["outcome"], spin["player"]) == ("gimel", "counted", player_id("Ben"))


def test_a_phone_that_is_locked_in_mid_spin_says_so_and_comes_back_with_no_phantom(site, phone, rules, daemon, table):
    camera = phone().start()
    assert camera.film(0, 2)[-1]["busy"]
    with site.visit(site.player_key) as player:
        camera.post(state="hidden")
        [shown] = player.wait_for("status", lambda status: any(one["error"] for one in status["sources"]))["sources"]
        assert shown["error_sentence"]["code"] == "web-camera-hidden"
    assert camera.film(REST_S + 0.1, REST_S + 0.9)[-1]["landing"] is None
    wait_until(lambda: error_code(table) == [None])
    assert table.heard("spin") == []


def test_a_new_camera_replaces_a_dark_one_and_one_that_is_stopped_leaves(site, phone, daemon, table):
    old, new = phone().start(), phone()
    with site.visit() as gm:
        old.post(state="hidden")
        gm.wait_for("status", lambda status: [source["state"] for source in status["sources"]] == ["offline"])
    new.start()
    wait_until(lambda: error_code(table) == [None])
    new.post(state="closed")
    wait_until(lambda: not table.sources)

    # It is stopped before the table knows of it, and a frame that was on its way comes after that.
    brief = phone()
    for state in ("starting", "closed", "running"):
        assert brief.post(BLANK, state=state).json()["report"] is None
    phone().start()
    assert [source["name"] for source in table.device("set_sources")["sources"]] == ["Phone camera"]


def test_a_players_camera_outlasts_the_tables_and_leaves_with_its_seats(site, phone, rules, daemon, table):
    table.new_game("classic", "Ada", "Ben")
    with site.visit() as gm, site.visit(site.player_key, "bens-browser") as ben:
        ben.sit("Ben")
        camera = phone(site.player_key, "bens-browser").start()
        assert gm.ask("access", camera=False)["ok"]
        assert gm.ask("stop_cameras")["ok"]
        assert ben.ask("stop_cameras")["code"] == "web-gm-only"
        assert httpx.get(camera.http.base_url.join("join"), verify=past_the_warning(), trust_env=False).is_success
        assert camera.post(BLANK).json()["report"]
        wait_until(lambda: table.sources)
        assert gm.ask("free_seat", player=player_id("Ben"))["ok"]
        wait_until(lambda: not table.sources)


def test_the_link_grants_nothing_else_and_can_be_revoked(site, phone, daemon, table):
    camera = phone().start()
    with pytest.raises(ConnectionClosed), site.visit(camera.key):
        pass
    with site.visit() as gm:
        assert phone(gm.link_key("tv")).post(BLANK).status_code == 403
        wait_until(lambda: table.sources)
        assert gm.ask("access", renew="camera")["ok"]
        assert camera.post(BLANK).json()["code"] == "web-camera-not-invited"
        wait_until(lambda: not table.sources)

        camera = phone(gm.link_key("camera")).start()
        wait_until(lambda: table.sources)
        assert gm.ask("access", camera=False)["ok"]
        wait_until(lambda: not table.sources)
        assert gm.wait_for("access")["invitations"][0]["camera"] is None


def test_a_camera_is_told_when_nothing_can_read_it(phone):
    camera = phone()
    assert wait_until(lambda: camera.post(BLANK).json()["problem"])["code"] == "web-camera-no-daemon"


def test_frames_past_the_limits_are_refused_with_the_reason(phone, monkeypatch):
    for body, status, code in [
        (BLANK + bytes(MAX_FRAME_BYTES), 413, "web-frame-too-large"),
        (jpeg(np.zeros((8, 1281, 3), np.uint8)), 413, "web-frame-too-large"),
        (cv2.imencode(".png", np.zeros((8, 8), np.uint8))[1].tobytes(), 400, "web-frame-not-jpeg"),
        (BLANK[:30], 400, "web-frame-not-jpeg"),
    ]:
        answer = phone().post(body)
        assert (answer.status_code, answer.json()["code"]) == (status, code)

    monkeypatch.setattr(cameras, "_STREAM_HOLDS_S", DEADLINE_S)
    monkeypatch.setattr(cameras, "_SENDING_FOR_S", DEADLINE_S)
    monkeypatch.setattr(limits, "FRAMES_PER_SECOND", 2)
    hasty = phone()
    assert hasty.post(BLANK).status_code == 200
    assert hasty.post(BLANK, stream="second-tab").json()["code"] == "web-camera-in-another-tab"
    assert wait_until(lambda: hasty.post(BLANK).json().get("code")) == "web-frames-too-fast"
    assert [phone().post(BLANK).status_code for _ in range(limits.MAX_CAMERAS)] == [200] * 7 + [429]


def test_no_malformed_frame_gives_a_500(phone):
    camera = phone()
    odd = st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters(), max_size=9) | st.just([{}])
    names = st.sampled_from(["browser", "stream", "t", "state", "age_s"])
    damage = st.tuples(st.integers(0, 180), st.binary(max_size=4))

    @hypothesis_settings(max_examples=40, suppress_health_check=list(HealthCheck))
    @given(st.dictionaries(names, odd, max_size=1), damage)
    def post(fields, damage):
        at, noise = damage
        assert camera.post(BLANK[:at] + noise + BLANK[at + len(noise) :], **fields).status_code < 500

    post()
    for header in ["", "[]", "{", b"\xff", "[" * 20_000, '{"key": 7}']:
        assert camera.http.post("/frame", headers={"Dreidel-Frame": header}).status_code == 400


def header(t, state="running", stream="one-stream", age_s=0):
    return FrameHeader(stream=stream, t=t, state=state, age_s=age_s)


def test_a_frame_keeps_the_time_at_which_it_was_taken_and_an_overtaken_one_is_dropped():
    stream = BrowserStream(now=500)
    assert stream.hear_frame(header(1, age_s=0.25), (4, 3), arrived=500.25) == (500, True)
    assert stream.hear_frame(header(3, age_s=0.25), (4, 3), arrived=504) == (502, False)
    assert stream.hear_frame(header(2), (4, 3), arrived=504) is None


@pytest.mark.parametrize(
    ("later", "shape"), [(header(2), (3, 4)), (header(0.5, stream="after-a-reload"), (4, 3))], ids=["turn", "reload"]
)
def test_no_spin_is_carried_over(later, shape):
    stream = BrowserStream(now=0)
    stream.hear_frame(header(1), (4, 3), arrived=1)
    assert stream.hear_frame(later, shape, arrived=2).after_break


@pytest.mark.parametrize(
    ("state", "troubles"),
    [
        ("running", [None, "web-camera-out-of-reach", None]),
        ("hidden", ["web-camera-hidden", None, None]),
        ("interrupted", ["web-camera-interrupted", "web-camera-out-of-reach", None]),
        ("turned", ["web-camera-turned", "web-camera-out-of-reach", None]),
    ],
)
def test_each_trouble_is_said_once_and_silence_within_five_seconds(state, troubles):
    stream = BrowserStream(now=0)
    stream.hear_frame(header(1), (4, 3), arrived=1)
    stream.hear_state(header(2, state), arrived=2)
    assert [(trouble := stream.new_trouble(now)) and trouble.code for now in (2, 6, 20)] == troubles
    assert stream.hear_frame(header(21), (4, 3), arrived=21).after_break
    assert stream.new_trouble(21) is None
