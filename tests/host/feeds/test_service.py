"""The feeds beside the real rules service, seen as a display sees them."""

import json

import pytest

from dreidel_table.feeds import service
from dreidel_table.feeds.topics import FeedTopics
from dreidel_table.mqtt import Client, Message, new_id
from dreidel_table.rules import service as rules
from dreidel_table.storage import InUseError
from tests.support import DEADLINE_S, running, wait_until

TOPICS = FeedTopics("home")


class Display:
    def __init__(self, broker):
        self.messages = []
        self._marker = f"marker/{new_id()}"
        filters = [TOPICS.text("#"), "dreidel/home/homeassistant/#", TOPICS.discovery, self._marker]
        self.client = Client(broker.address, filters, deliver=self.messages.append)

    def __enter__(self):
        assert self.client.start().wait_connected(DEADLINE_S)
        return self

    def __exit__(self, *_):
        self.client.close()

    def heard(self, topic):
        messages = [item for item in list(self.messages) if isinstance(item, Message)]
        return [message.payload.decode() for message in messages if message.topic == topic]

    def shows(self, name, text):
        topic = TOPICS.text(name)
        wait_until(lambda: self.heard(topic)[-1:] == [text], lambda: f"{text!r} on {name}, not {self.heard(topic)}")

    def catch_up(self):
        """Returns once all that the broker had for it has arrived."""
        self.client.publish(self._marker, "here")
        wait_until(lambda: self.heard(self._marker))

    def components(self):
        return [json.loads(payload)["components"] for payload in self.heard(TOPICS.discovery)]


@pytest.fixture
def game(settings, table):
    with running(rules.serve, settings):
        table.new_game("classic", "Ada", "משה", "a/+#")
        yield table


@pytest.fixture
def display(broker):
    with Display(broker) as display:
        yield display


@pytest.mark.both_brokers
def test_a_display_follows_the_game_and_a_late_one_catches_up(broker, settings, game, display):
    ada, moshe, _ = (player["id"] for player in game.state["players"])
    with running(service.serve, settings):
        display.shows("status", "online")
        display.shows("turn", "Ada")
        game.spin("nun")
        game.spin("hey", id="second")
        wait_until(lambda: len(display.heard(TOPICS.spin_event)) == 2)

        with Display(broker) as late:
            late.shows("face", "hey")
            late.shows("letter", "ה")
            late.shows("pot", "1")
            late.shows("turn", "a/+#")
            late.shows("headline", "Moshe spins hey. Moshe takes 2.")
            late.shows("coins", "Ada 9, Moshe 11, a/+# 9")
            late.shows(f"player/{ada}/coins", "9")
            late.shows(f"player/{moshe}/name", "Moshe")
            late.catch_up()
            assert late.heard(TOPICS.spin_event) == late.heard(TOPICS.text("spin")) == []
            assert late.components()[-1][f"coins_{moshe}"]["name"] == "משה coins"
    display.shows("status", "offline")
    event = json.loads(display.heard(TOPICS.spin_event)[-1])
    assert (event["event_type"], event["player"], event["spin"]) == ("hey", "משה", "second")


def test_each_counted_spin_is_announced_once_and_no_other(settings, game, display):
    with running(service.serve, settings):
        display.shows("status", "online")
        game.spin("nun", id="first")
        game.spin("nun", id="first")
        game.spin("nun")
        game.command("pause")
        game.spin("gimel")
        game.command("unpause")
        game.spin(None)
        game.spin("pey")
        display.shows("headline", game.state["prompt"][:64])
        game.command("name_face", face="hey")
        game.command("correct", face="nun")
        game.spin("gimel")
        display.shows("spin", "gimel")
        assert display.heard(TOPICS.text("spin")) == ["nun", "nun", "hey", "pey", "gimel"]
        game.command("undo")
        display.shows("face", "nun")


@pytest.mark.both_brokers
def test_a_leaver_is_cleared_also_if_the_feeds_were_down(broker, settings, game, display):
    ada, moshe, stayer = (player["id"] for player in game.state["players"])

    def is_cleared(player):
        display.shows(f"player/{player}/name", "")
        display.shows(f"player/{player}/coins", "")
        wait_until(lambda: {"platform": "sensor"} in [found.get(f"coins_{player}") for found in display.components()])
        wait_until(lambda: f"coins_{player}" not in display.components()[-1])

    game.command("add_player", name="Dina")
    with running(service.serve, settings):
        display.shows(f"player/{ada}/name", "Ada")
        game.command("remove_player", player="Ada")
        is_cleared(ada)
    game.command("remove_player", player=moshe)
    with running(service.serve, settings):
        is_cleared(moshe)
        with Display(broker) as late:
            late.shows(f"player/{stayer}/name", "a/+#")
            late.catch_up()
            assert late.heard(TOPICS.player(ada, "name")) == late.heard(TOPICS.player(moshe, "coins")) == []


def test_everything_is_said_again_when_home_assistant_or_the_broker_restarts(broker, settings, game, display):
    with running(service.serve, settings):
        display.shows("status", "online")
        display.messages.clear()
        display.client.publish("homeassistant/status", "online")
        display.shows("pot", "3")
        assert display.components()

        broker.restart()
        with Display(broker) as late:
            late.shows("status", "online")
            late.shows("pot", "3")
            wait_until(late.components)


@pytest.mark.both_brokers
def test_killed_feeds_go_offline_and_a_second_from_the_same_folder_is_refused(broker, settings, game, display, dreidel):
    feeds = dreidel("feeds", "--broker", broker.url)
    display.shows("status", "online")
    with pytest.raises(InUseError, match="Another feeds service"), running(service.serve, settings):
        pass
    feeds.kill()
    display.shows("status", "offline")
