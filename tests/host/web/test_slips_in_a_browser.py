"""A slip of the finger, a bad link or another person's move does no harm."""

from playwright.sync_api import expect

from tests.host.web.browsers import button, choose, expect_coins, fill, press, stage, story, unfold
from tests.host.web.sites import serving

TAP_TWICE = """async (target) => {
    const box = target.getBoundingClientRect();
    const spot = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, detail: 1, bubbles: true};
    for (const _ of "12") {
        document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(new MouseEvent("click", spot));
        await new Promise(queueMicrotask);
    }
}"""


def double_click(target, first_effect):
    """The second click comes when the first has done its work, as it does at a quick table."""
    target.click()
    first_effect()
    target.page.mouse.down(click_count=2)
    target.page.mouse.up(click_count=2)


def start_story(table, *names):
    players = [{"name": name, "qualities": [{"text": "brave", "rating": 3}]} for name in names]
    assert table.command("new_game", game="rpg", players=players)["ok"]


def test_a_double_click_does_one_thing(screens, site, table):
    table.new_game("classic", "Ada", "Ben")
    table.new_game("classic", "Ada", "Ben", "Cy", "Dov", "Eve")
    tv = screens.open(site.url)
    double_click(button(tv, "Shin"), lambda: expect_coins(tv, 8, 9, 9, 9, 9))
    table.spin(None)
    table.spin(None)
    expect(stage(tv)).to_contain_text("1 more spin waiting")
    double_click(button(stage(tv), "Shin"), lambda: expect_coins(tv, 8, 8, 9, 9, 9))
    press(tv, "Don't count it")
    expect(stage(tv)).to_contain_text("It is Cy's turn")

    press(tv, "Menu", "Players and coins")
    double_click(button(tv, "Remove Ben"), lambda: expect_coins(tv, 8, 9, 9, 9))
    press(tv, "Close")
    expect(tv.locator(".eyebrow", has_text="Ben spins")).to_be_visible()
    press(tv, "Menu", "Past games")
    double_click(button(tv, "Delete"), lambda: expect(button(tv, "Delete for good?")).to_be_visible())
    button(tv, "Close").focus()
    # A phone may count each tap as a first one.
    button(tv, "Delete").click(trial=True)
    button(tv, "Delete").evaluate(TAP_TWICE)
    expect(button(tv, "Delete for good?")).to_be_visible()

    # A page's commands keep their order, so by this one any stray command has arrived.
    press(tv, "Close", "Hey")
    expect(stage(tv)).to_contain_text("It is Dov's turn")
    assert table.wait_state(lambda state: state["spins"][-1]["face"] == "hey")
    assert table.coins == {"Ada": 8, "Cy": 13, "Dov": 9, "Eve": 9}
    assert len(table.request("past_games")["games"]) == 2


def test_a_tap_made_offline_does_not_fire_later_and_keys_enter_letters(screens, settings, table):
    table.new_game("classic", "Ada", "Ben")
    with serving(settings) as site:
        tv = screens.open(site.url)
        expect_coins(tv, 9, 9)
    expect(tv.get_by_role("alert")).to_contain_text("Lost the table")
    button(tv, "Gimel").click(force=True)
    tv.keyboard.press("g")
    with serving(settings, port=site.port):
        for key, coins in [("s", (8, 9)), ("h", (8, 11)), ("n", (8, 11))]:
            expect(button(tv, "Gimel")).to_be_enabled()
            tv.keyboard.press(key)
            expect(story(tv).locator(".tile")).to_have_count("shn".index(key) + 1)
            expect_coins(tv, *coins)

        table.spin(None)
        button(tv, "Don't count it").press("Enter")
        expect(button(tv.get_by_role("navigation"), "Nun")).to_be_focused()


def test_what_is_typed_or_chosen_survives_what_others_do(screens, site, table):
    start_story(table, "Ada", "Ben", "Cy")
    table.command("declare", player="Ada", quality="brave")
    table.spin("hey")
    tv, ada = screens.open(site.url), screens.phone(site, "Ada")
    fill(ada, "What happens?", "I reach the top")
    fill(ada, "What do you try?", "wave")
    unfold(ada, "Donate coins")
    ada.get_by_label("To", exact=True).select_option(label="Cy")
    fill(ada, "Coins", 2)
    press(tv, "Narrate")
    fill(tv, "What happens?", "The wall shakes")

    table.command("declare", player="Ben", quality="brave")
    expect(button(ada, "Declare")).to_be_disabled()
    table.command("set_coins", player="Ben", coins=1)
    table.spin("shin")
    expect(ada.locator(".seat.out")).to_contain_text("Ben")
    expect(ada.get_by_label("What happens?")).to_have_value("I reach the top")
    expect(ada.get_by_label("What do you try?")).to_have_value("wave")
    press(ada, "Donate")
    expect(ada.get_by_role("alert")).to_contain_text("Ada donates 2 to Cy")
    expect(ada.get_by_label("To", exact=True).locator(":checked")).to_have_text("Cy")
    expect(ada.get_by_label("Coins", exact=True)).to_have_value("2")

    expect(tv.locator(".seat.out")).to_contain_text("Ben")
    expect(tv.get_by_label("Told by").locator(":checked")).to_have_text("Ada")
    press(tv, "Add to the story")
    expect(tv.get_by_role("alert")).to_contain_text("Ada can narrate only after")
    expect(tv.get_by_label("What happens?")).to_have_value("The wall shakes")

    press(tv, "Close", "Declare an action")
    fill(tv, "What do you try?", "swim")
    choose(tv, "Cy")
    expect(tv.get_by_label("What do you try?")).to_have_value("swim")
    table.command("pause")
    expect(button(tv, "Declare")).to_be_disabled()
    table.command("unpause")
    press(tv, "Declare")
    expect(story(tv)).to_contain_text("Cy takes 1 spin on 'brave': swim")


def test_a_games_dialog_closes_when_another_game_takes_the_table(screens, site, table):
    tv = screens.open(site.url)
    for game, opener in (("elfs", "Declare an action"), ("elfs", "Foes and conflict"), ("rpg", "Donate")):
        table.new_game(game, "Ada", "Ben")
        expect(tv.locator(f"[data-game={game}]")).to_be_visible()
        press(tv, opener)
        expect(tv.get_by_role("dialog")).to_be_visible()
        table.new_game("speed", "Ada", "Ben", "Cy")
        expect(stage(tv)).to_contain_text("Everyone spins at once!")
        expect(tv.get_by_role("dialog")).to_have_count(0)


def test_the_general_dialogs_close_when_another_game_takes_the_table(screens, site, table):
    table.new_game("rpg", "Ada", "Ben")
    tv, ada = screens.open(site.url), screens.phone(site, "Ada")
    for screen, openers, title in (
        (ada, ["Make your character"], "Ada"),
        (tv, ["Menu", "Correct a spin"], "Correct a spin"),
        (tv, ["Menu", "Players and coins"], "Players and coins"),
    ):
        press(screen, *openers)
        expect(screen.get_by_role("dialog", name=title)).to_be_visible()
        table.new_game("classic", "Ada", "Ben", title + "'s heir")
        expect(tv.locator(".seat-name").last).to_have_text(title + "'s heir")
        expect(screen.get_by_role("dialog")).to_have_count(0)
