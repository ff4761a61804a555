"""The feeds' loop, which joins the feeder to the broker."""

import threading
import time

from dreidel_table import storage
from dreidel_table.feeds.feeder import OFFLINE, Feeder
from dreidel_table.feeds.topics import FeedTopics
from dreidel_table.mqtt import Client, Connected, Heartbeat, Message
from dreidel_table.mqtt.presence import part_id
from dreidel_table.settings import Settings

_TICK_S = 0.2
_GATHER_S = 0.05
"""What comes within this time is heard before anything is said, so that a burst puts out only its newest values."""
_BATCH = 1000


def serve(settings: Settings, stop: threading.Event) -> None:
    """Feed the displays of one table until `stop` is set."""
    topics = FeedTopics(settings.table, settings.home_assistant_prefix)
    feeder = Feeder(topics, part_id("feeds", settings.data), with_home_assistant=settings.home_assistant)
    # Two from one folder would have the same id, and could not tell which of them leads.
    lock = storage.table_file(settings.data, settings.table, "feeds")
    with (
        storage.locked(lock, f"feeds service for table '{settings.table}'"),
        Client(settings.broker_address, feeder.filters, will=(topics.status, OFFLINE)) as client,
    ):
        heartbeat = Heartbeat(client, topics, "feeds", settings.data)
        try:
            while not stop.is_set():
                _listen(client, feeder, heartbeat)
                for topic, payload, retain in feeder.due(time.monotonic()):
                    client.publish(topic, payload, retain=retain)
                heartbeat.tick()
        finally:
            if feeder.leads(time.monotonic()):
                client.publish(topics.status, OFFLINE, retain=True)
            heartbeat.clear()


def _listen(client: Client, feeder: Feeder, heartbeat: Heartbeat) -> None:
    for count in range(_BATCH):
        item = client.get(0 if count else _TICK_S)
        if item is None:
            return
        if count == 0:
            time.sleep(_GATHER_S)
        if isinstance(item, Connected):
            feeder.connected(time.monotonic())
            heartbeat.beat()
        elif isinstance(item, Message):
            feeder.hear(item, time.monotonic())
