"""Joins the hooks to the broker."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable

import httpx

from dreidel_table import storage
from dreidel_table.feeds.webhook.catch_up import CatchUp
from dreidel_table.feeds.webhook.hook import Hook
from dreidel_table.messages.events import Event
from dreidel_table.messages.state import State
from dreidel_table.mqtt import Client, Connected, Incoming, Message, Topics
from dreidel_table.settings import Settings

log = logging.getLogger(__name__)

LAST_CHANCE_S = 2.0
_TICK_S = 0.1


def serve(settings: Settings, stop: threading.Event, on_listening: Callable[[], object] = lambda: None) -> None:
    """Send the events of one table to each of `settings.webhook` until `stop` is set."""
    # It logs each address.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    lock = storage.table_file(settings.data, settings.table, "webhook")
    with storage.locked(lock, f"webhook for table '{settings.table}'"):
        asyncio.run(_serve(settings, stop, on_listening))


async def _serve(settings: Settings, stop: threading.Event, on_listening: Callable[[], object]) -> None:
    several = len(settings.webhook) > 1
    hooks = [Hook(f"Webhook {n}" if several else "The webhook", url) for n, url in enumerate(settings.webhook, start=1)]
    topics, catch_up = Topics(settings.table), CatchUp()
    loop = asyncio.get_running_loop()

    def hear(item: Incoming) -> None:
        if isinstance(item, Connected):
            catch_up.wants_state = True
            on_listening()
        elif isinstance(item, Message):
            for event, payload in _events_in(item, topics, catch_up):
                for hook in hooks:
                    hook.add(event, payload.decode())

    # A proxy that the environment names cannot reach this machine's own hooks.
    direct = dict.fromkeys(("all://localhost", "all://127.0.0.1"))
    async with httpx.AsyncClient(timeout=None, mounts=direct) as http, asyncio.TaskGroup() as group:
        senders = [group.create_task(hook.run(http)) for hook in hooks]
        filters = [topics.state, topics.event]
        with Client(settings.broker_address, filters, deliver=lambda item: loop.call_soon_threadsafe(hear, item)):
            while not stop.is_set():
                await asyncio.sleep(_TICK_S)
            deadline = time.monotonic() + LAST_CHANCE_S
            while any(hook.unsent for hook in hooks) and time.monotonic() < deadline:
                await asyncio.sleep(_TICK_S)
        for hook, sender in zip(hooks, senders, strict=True):
            sender.cancel()
            if hook.unsent:
                log.warning("%s did not get the last events: %d.", hook.name, hook.unsent)


def _events_in(message: Message, topics: Topics, catch_up: CatchUp) -> list[tuple[Event, bytes]]:
    """Those to send, each with its JSON."""
    try:
        if message.topic == topics.state and message.payload and catch_up.wants_state:
            return [(one, one.to_bytes()) for one in catch_up.missed(State.model_validate_json(message.payload))]
        if message.topic == topics.event and not message.retained:
            event = Event.model_validate_json(message.payload)
            return [(event, message.payload)] if catch_up.is_news(event) else []
    except ValueError:
        kind = "state" if message.topic == topics.state else "event"
        log.warning("A message on the %s topic is no %s, and goes to no webhook.", kind, kind)
    return []
