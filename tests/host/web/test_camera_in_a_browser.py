"""Chromium as the camera, and as a stream's overlay.

A busy machine drops the frames of a spin, so this camera shows a gimel at rest, and the test says when it fell.
test_camera.py posts whole spins at its own pace, and benchmarks/browser_camera.py plays them in real time.
"""

import io
import threading
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.phones import SlowLink, camera_flags, frame_rate, pictures_of, write_y4m
from dreidel_table.messages.players import player_id
from dreidel_vision import Landing, Watcher
from tests.host.web.browsers import PHONE, Screens, button, choose, expect_fit, launch_chromium, press, unfold
from tests.host.web.conftest import OWN_NAME
from tests.host.web.proxies import nginx
from tests.host.web.sites import serving
from tests.support import free_port, wait_until

CLIP = Path(__file__).parents[2] / "vision" / "data" / "twice.mp4"
AT_REST_S = 3.6
OWN_CAMERA = "Read my spins with this phone's camera"
TAKE_A_CALL = """() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const ended = new Promise((resolve) => (window.endCall = resolve));
    navigator.mediaDevices.getUserMedia = (wish) => ended.then(() => open(wish));
    document.querySelector(".camera-feed")?.srcObject.getTracks()[0].stop();
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_TURNING = '() => { window.turning = setInterval(() => dispatchEvent(new Event("orientationchange")), 100); }'
NOTE_WAKE_LOCKS = """
    window.locks = [];
    if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => {
      const place = locks.push(kind) - 1;
      return { release: () => (locks[place] = "released") };
    };
"""


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    y4m = tmp_path_factory.mktemp("camera") / "gimel.y4m"
    write_y4m(y4m, [next(islice(pictures_of(CLIP), round(AT_REST_S * frame_rate(CLIP)), None))] * 2, fps=5)
    with launch_chromium(f"--host-resolver-rules=MAP {OWN_NAME} 127.0.0.1", *camera_flags(y4m)) as browser:
        yield browser


@pytest.fixture
def screens(chromium, rules, daemon):
    """A refused or lost frame is part of these tests, and the console reports it."""
    opened = Screens(chromium, OWN_NAME)
    yield opened
    opened.close()
    assert [fault for fault in opened.faults if "Failed to load resource" not in fault] == []


@pytest.fixture
def site(settings):
    with serving(settings, phone_camera=True) as started:
        yield started


@pytest.fixture
def spin(monkeypatch, table):
    """Lands the dreidel that the real reader sees in the browser's frames, and returns the spin as it is published."""
    feed, has_fallen = Watcher.feed, threading.Event()

    def feed_and_land(watcher, picture, t):
        landings = feed(watcher, picture, t)
        if has_fallen.is_set() and (read := [dreidel for dreidel in watcher.in_view(picture) if dreidel.face]):
            has_fallen.clear()
            return [*landings, Landing(read[0], t, duration_s=2)]
        return landings

    def land():
        has_fallen.set()
        return table.wait_heard("spin")[0]

    monkeypatch.setattr(Watcher, "feed", feed_and_land)
    return land


def wait_for_camera(table, error=None):
    def shown():
        return [(one["state"], (one["error_sentence"] or {}).get("code")) for one in table.sources.values()]

    wait_until(lambda: shown() == [("offline" if error else "online", error)], lambda: f"{error}, not {shown()}")


def test_the_cameras_link_reads_with_no_tap_and_comes_back_by_itself(site, screens, table, spin):
    phone = screens.open(site.links.camera, PHONE, first_script=NOTE_WAKE_LOCKS)
    assert spin()["source"] == "Phone camera"
    expect(phone.locator(".camera-last")).to_have_text("Gimel")
    expect(phone.locator(".camera-mark").first).to_be_visible()
    expect_fit(phone)

    phone.evaluate(HIDE, True)
    wait_for_camera(table, "web-camera-hidden")
    phone.evaluate(HIDE, False)
    wait_for_camera(table)
    assert phone.evaluate("locks") == ["screen", "screen"]

    phone.evaluate(KEEP_TURNING)
    wait_for_camera(table, "web-camera-turned")
    phone.evaluate("clearInterval(turning)")
    wait_for_camera(table)

    phone.context.set_offline(True)
    expect(phone.get_by_role("alert")).to_contain_text("The table is out of reach")
    wait_for_camera(table, "web-camera-out-of-reach")
    phone.context.set_offline(False)
    wait_for_camera(table)

    phone.evaluate(TAKE_A_CALL)
    wait_for_camera(table, "web-camera-interrupted")
    phone.evaluate("endCall()")
    wait_for_camera(table)

    with site.visit() as gm:
        assert gm.ask("access", renew="camera")["ok"]
    expect(phone.get_by_role("alert")).to_contain_text("no longer opens the camera")
    expect(phone.locator("video")).to_have_count(0)
    assert phone.evaluate("locks") == ["released", "released"]
    assert list({heard["id"]: heard["face"] for heard in table.heard("spin")}.values()) == ["gimel"]


def test_set_up_offers_a_phone_or_this_computers_camera_which_outlasts_a_reload(settings, screens, table, spin):
    with serving(settings) as site:
        gm = screens.open(site.url, {"width": 1280, "height": 800})
        choose(gm, "A phone")
        expect(gm.get_by_role("img", name="QR code that makes a phone the camera")).to_be_visible()
        expect(gm.get_by_text(f"https://{OWN_NAME}:")).to_be_visible()
        expect(gm.get_by_text("Your connection is not private")).to_be_visible()

        choose(gm, "This computer's camera")
        expect(gm.locator(".camera-mark").first).to_be_visible()
        gm.reload()
        expect(gm.locator(".camera-mark").first).to_be_visible()
        assert spin()["source"] == "This computer's camera"
        choose(gm, "Tap the letter")
        wait_until(lambda: not table.sources)


def test_a_choice_in_another_browser_stops_this_computers_camera(settings, screens, table):
    with serving(settings) as site:
        first = screens.open(site.url)
        choose(first, "This computer's camera")
        wait_for_camera(table)
        second = screens.open(site.url)
        expect(second.locator(".preview img")).to_be_visible()
        choose(second, "Tap the letter")
        expect(first.locator("video")).to_have_count(0)
        wait_until(lambda: not table.sources)
        press(first, "Start the camera")
        wait_for_camera(table)


def test_the_table_says_that_its_phone_is_gone_and_one_tap_brings_it_back(site, screens, table):
    table.new_game("classic", "Ada", "Ben")
    tv = screens.open(site.url)
    gone = tv.get_by_text("The phone that should be the camera is not connected.")
    expect(gone).to_be_visible()
    phone = screens.open(site.links.camera, PHONE)
    expect(gone).to_have_count(0)
    with site.visit() as gm:
        assert gm.ask("access", camera=False)["ok"]
        expect(phone.get_by_role("alert")).to_contain_text("no longer opens the camera")
        assert gm.ask("access", camera=True)["ok"]
    expect(gone).to_be_visible()
    press(phone, "Start the camera")
    wait_for_camera(table)


def test_a_far_household_opens_one_link_takes_a_seat_and_spins(settings, screens, table, spin, tmp_path):
    table.new_game("classic", "Grandma", "Ben")
    with (
        SlowLink(port := free_port(), delay_s=0.1) as link,
        serving(settings, public_url=f"https://{OWN_NAME}:{link.port}/hanukkah") as site,
        nginx(tmp_path, port, f"http://127.0.0.1:{site.port}/", "/hanukkah"),
    ):
        phone = screens.open(site.links.players, PHONE)
        press(phone, "Grandma", OWN_CAMERA)
        expect(phone.get_by_text("Spins here count only for Grandma.")).to_be_visible()
        assert spin()["player"] == player_id("Grandma")
        press(phone, "Stop")
        wait_until(lambda: not table.sources)


def test_a_phone_at_home_keeps_its_seat_when_it_goes_to_the_secure_page_for_its_camera(site, screens, table):
    table.new_game("classic", "Ada", "Ben")
    phone = screens.phone(site, "Ben")
    unfold(phone, OWN_CAMERA)
    expect(phone.get_by_text("This Connection Is Not Private")).to_be_visible()
    phone.get_by_role("link", name="Start the camera").click()
    expect(phone.get_by_text("Spins here count only for Ben.")).to_be_visible()
    assert phone.url.endswith(f"/join#{site.player_key}")


def test_a_refused_camera_is_explained_on_the_phone_and_at_the_table(site, screens, table):
    phone = screens.open("about:blank", PHONE)
    phone.add_init_script("""navigator.mediaDevices.getUserMedia = async () => {
        delete navigator.mediaDevices.getUserMedia;
        throw new DOMException("", "NotAllowedError");
    }""")
    phone.goto(site.links.camera)
    expect(phone.get_by_role("alert")).to_contain_text("may not use the camera")
    wait_for_camera(table, "web-camera-unavailable")
    press(phone, "Try again")
    wait_for_camera(table)
    expect(button(phone, "Try again")).to_have_count(0)


def test_the_overlay_shows_the_last_spin_and_the_coins_on_nothing(site, screens, table):
    table.new_game("classic", "<b>Ada</b>", "Ben")
    with site.visit() as gm:
        overlay = screens.open(site.url + gm.wait_for("access")["overlay"], {"width": 1280, "height": 720})
        table.spin("hey")
        expect(overlay.get_by_role("heading")).to_have_text("Hey")
        expect(overlay.get_by_role("listitem")).to_have_text(["<b>Ada</b>10", "Ben9", "Pot1"])
        picture = Image.open(io.BytesIO(overlay.screenshot(omit_background=True)))
        assert picture.getchannel("A").getbbox()[1] > 500

        table.command("undo")
        expect(overlay.get_by_role("heading")).to_have_count(0)
        assert gm.ask("access", renew="overlay")["ok"]
        expect(overlay.get_by_text("This link no longer opens the table")).to_be_visible()


def test_set_up_offers_this_computers_camera_and_a_phone_one_at_a_time(settings, screens, table, spin):
    with serving(settings, camera_port=0) as site:
        laptop = screens.open(site.url)
        choose(laptop, "This computer's camera")
        expect(laptop.get_by_text("Try a test spin", exact=True)).to_be_visible()
        assert spin()["kind"] == "camera"
        expect(laptop.get_by_text("Gimel. It works!")).to_be_visible()

        choose(laptop, "A phone")
        expect(laptop.locator(".camera-invite .qr")).to_be_visible()
        wait_until(lambda: table.sources == {}, "this computer's camera to close")
        choose(laptop, "Tap the letter")
        with site.visit() as gm:
            gm.wait_for("access", lambda access: not access["camera"])
