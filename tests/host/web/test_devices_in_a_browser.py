"""Setting up cameras and spinners on the page."""

import re

from playwright.sync_api import expect

from dreidel_table.settings.addresses import added_addresses
from dreidel_table.sources.base import Landing
from tests.host.web.browsers import button, choose, expect_coins, expect_fit, fill, press, stage, unfold
from tests.support import wait_until

STREAM = "rtsp://ada:pa#ss@camera.invalid/room"
SHOWN = "rtsp://camera.invalid/room"
SPINNER = "simulated://"


def wait_chosen(table, **wanted):
    def chosen():
        return table.device("list_devices", bluetooth=False)["chosen"] or {}

    wait_until(lambda: wanted.items() <= chosen().items(), lambda: f"{wanted}, not {chosen()}")


def open_devices(screens, site):
    tv = screens.open(site.url)
    press(tv, "Menu", "Camera and dreidel")
    return tv


def test_a_stream_is_added_here_and_outlasts_another_way_with_its_spinner(screens, site, table, settings):
    table.new_game("classic", "Ada", "Ben")
    table.device("set_sources", serial=[SPINNER])
    tv = open_devices(screens, site)
    expect(tv.get_by_label("Which spinner?")).to_have_value(SPINNER)
    choose(tv, "Camera")
    expect(tv.get_by_label("Which camera?")).to_have_value("0")
    unfold(tv, "Add a stream's address")
    fill(tv, "The stream's address", "holiday.mp4")
    press(tv, "Add")
    expect(tv.get_by_role("alert")).to_contain_text("That is not a stream's address")
    fill(tv, "The stream's address", STREAM)
    press(tv, "Add")
    wait_chosen(table, camera=[SHOWN], serial=[])
    assert added_addresses(settings) == (("camera", STREAM),)
    expect(tv.get_by_label("Which camera?")).to_have_value(SHOWN)
    unfold(tv, "Trouble reading it?")
    tv.get_by_label("This camera watches a spinner").click()
    both = {"camera": [SHOWN], "serial": [SPINNER], "watches": [[SHOWN, SPINNER]]}
    wait_chosen(table, **both)

    choose(tv, "Tap the letter")
    wait_chosen(table, camera=[], serial=[])
    tv.reload()
    press(tv, "Menu", "Camera and dreidel")
    choose(tv, "Camera")
    wait_chosen(table, **both)
    expect(tv.get_by_label("Which camera?")).to_have_value(SHOWN)
    unfold(tv, "Add a stream's address")
    press(tv, "Remove", "Remove it for good?")
    wait_until(lambda: added_addresses(settings) == ())
    wait_chosen(table, camera=[])


def test_a_test_spin_is_no_pause_and_ends_with_the_last_page_that_tests(screens, site, table, camera):
    table.new_game("classic", "Ada", "Ben")
    table.device("set_sources", camera=["0"])
    tv = open_devices(screens, site)
    table.wait_state(lambda state: state["testing"])
    expect(tv.get_by_text("Try a test spin", exact=True)).to_be_visible()
    camera.land("gimel")
    expect(tv.get_by_text("Gimel. It works!")).to_be_visible()
    tv.reload()
    table.wait_state(lambda state: not state["paused"])
    expect(stage(tv)).to_contain_text("It is Ada's turn to spin.")
    expect(stage(tv)).not_to_contain_text("paused")
    expect_coins(tv, 9, 9)

    # As a server that was killed leaves it.
    table.command("pause", testing=True)
    tv.reload()
    table.wait_state(lambda state: not state["paused"])

    table.command("pause")
    press(tv, "Menu", "Camera and dreidel")
    expect(tv.locator(".preview img")).to_be_visible()
    press(tv, "Close", "Carry on")
    table.wait_state(lambda state: not state["paused"])
    wait_until(lambda: [event["code"] for event in table.heard("event")][-2:] == ["paused", "unpaused"])


def test_a_spin_that_began_as_a_test_moves_no_coins_after_the_dialog_has_closed(screens, site, table, camera):
    table.new_game("classic", "Ada", "Ben")
    table.device("set_sources", camera=["0"])
    tv = open_devices(screens, site)
    table.wait_state(lambda state: state["testing"])
    wait_until(lambda: camera.sink).spinning(1)
    expect(tv.locator(".test-spin")).to_contain_text("Spinning")
    press(tv, "Close")
    tv.wait_for_timeout(500)  # Time for the pause to end, if it wrongly does.
    camera.sink.landed(Landing("gimel"))
    table.wait_state(lambda state: state["spins"])
    camera.sink.spinning(0)
    assert [spin["outcome"] for spin in table.wait_state(lambda state: not state["paused"])["spins"]] == ["ignored"]
    expect_coins(tv, 9, 9)


def test_trouble_is_large_and_teaching_is_offered_and_replaces_nothing_unasked(screens, site, table, camera):
    table.new_game("classic", "Ada", "Ben")
    table.device("set_sources", camera=["0"])
    camera.taught["Ada's clay"] = {"nun": 3}
    tv = screens.open(site.url)
    wait_until(lambda: camera.sink).offline("The cable is out.")
    trouble = tv.get_by_role("region", name="Trouble with a device")
    expect(trouble).to_contain_text("The camera is not working. The cable is out.")
    assert trouble.locator("p").evaluate("words => parseFloat(getComputedStyle(words).fontSize)") >= 24
    expect_fit(tv)
    camera.sink.online()
    expect(trouble).to_have_count(0)

    camera.land(None)
    expect(button(tv, "Don't count it")).to_be_visible()
    expect(button(tv, "Teach it your dreidel")).to_have_count(0)
    press(stage(tv), "Nun")
    table.wait_state(lambda state: not state["waiting"])
    camera.land(None)
    press(stage(tv), "Teach it your dreidel")
    expect(tv.get_by_role("region", name="Taught dreidels")).to_be_visible()
    fill(tv, "What is it called?", "ada's  clay")
    press(tv, "Start teaching")
    expect(tv.get_by_role("alert")).to_contain_text("'Ada's clay' is taught already")
    expect(button(tv, "This is Nun")).to_have_count(0)
    press(tv, "Replace it", "This is Nun")
    assert wait_until(lambda: camera.replacing) == [True]


def test_players_get_their_parts_of_the_picture_and_their_own_dreidels(screens, site, table, camera):
    table.new_game("speed", "Ada", "Ben", "Cy")
    table.device("set_sources", camera=["0"])
    camera.taught["the clay one"] = {"nun": 3}
    tv = screens.open(site.url)
    parts = tv.locator(".picture-part b")
    expect(parts).to_have_text(["Ada", "Ben", "Cy"])
    assert len(set(parts.evaluate_all("all => all.map((one) => getComputedStyle(one).backgroundColor)"))) == 3
    expect_fit(tv)

    press(tv, "Menu", "Camera and dreidel")
    unfold(tv, "Whose is it?")
    tv.get_by_role("group", name="the clay one").get_by_label("Ben").click()
    for name in ("Ada", "Cy"):
        tv.get_by_role("group", name=re.compile("^camera")).get_by_label(name).click()
    expect(parts).to_have_text(["Ada", "Cy"])
    owners = table.device("list_devices", bluetooth=False)["owners"]
    assert owners == {"sources": {"0": ["Ada", "Cy"]}, "dreidels": {"the clay one": ["Ben"]}}
