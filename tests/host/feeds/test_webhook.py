"""Webhooks, against a web server on this machine."""

import json
import logging
import re
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from dreidel_table.feeds.webhook import discord, hook, service
from tests.host.rules.playing import playing
from tests.support import DEADLINE_S, Table, running, wait_until

SECRET = "s3cret-T0ken"
DISCORD = f"/api/webhooks/123/{SECRET}"


class Receiver(ThreadingHTTPServer):
    """Gives the `answers` in turn, and then 204. With None it hangs up. It answers only while `open` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.tries, self.taken = [], [], []
        self.open = threading.Event()
        self.open.set()

    def handle_error(self, *_):
        """The sender may have given up."""

    def wait_taken(self, count, field="text"):
        wait_until(lambda: len(self.taken) >= count, lambda: f"{count} posts, not {self.taken}")
        return [body[field] for body in self.taken]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.tries.append((time.monotonic(), self.path, self.headers["Content-Type"]))
        server.open.wait(DEADLINE_S)
        status, headers = server.answers.pop(0) if server.answers else (204, {})
        if status == 204:
            server.taken.append(body)
        if status:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with Receiver() as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        yield server
        server.open.set()
        server.shutdown()
        thread.join()


@pytest.fixture
def start(settings, receiver, monkeypatch, caplog):
    """Starts the service, and returns what stops it. Afterwards the log must not hold the secret."""
    monkeypatch.setattr(hook, "FIRST_RETRY_S", 0.01)
    monkeypatch.setattr(hook, "ANSWER_WITHIN_S", DEADLINE_S)
    monkeypatch.setattr(service, "LAST_CHANCE_S", 0)
    caplog.set_level(logging.INFO)
    with ExitStack() as stack:

        def start_with(*paths):
            listening = threading.Event()
            hooked = settings.with_changes(webhook=[receiver.url + path for path in paths or [f"/{SECRET}"]])
            stack.enter_context(running(lambda stop: service.serve(hooked, stop, listening.set)))
            assert listening.wait(DEADLINE_S)
            return stack.close

        yield start_with
    assert SECRET not in "".join(record.getMessage() for record in caplog.get_records("call"))


def tell(table, *texts):
    for text in texts:
        table.publish("event", {"id": "1.0", "rev": 1, "type": "narration", "at": "", "text": text})


def test_play_posts_each_event_as_its_json_from_the_first_one_on(dreidel, broker, table, receiver):
    game = ("--game", "classic", "--players", "Ada,Ben")
    play = dreidel(
        "play", "--broker", broker.url, "--port", 0, "--no-browser", *game, "--webhook", f"{receiver.url}/{SECRET}"
    )
    receiver.open.clear()
    table.wait_state(lambda state: state["game"])
    assert table.spin("gimel")["outcome"] == "counted"
    receiver.open.set()
    events = table.heard("event")
    receiver.wait_taken(len(events))
    assert (receiver.taken, events[0]["type"]) == (events, "game_started")
    assert receiver.tries[0][2] == "application/json"
    assert (play.interrupt(), SECRET in play.output) == (0, False)


def test_events_that_were_missed_with_the_broker_down_come_from_the_story_once(start, broker, table, receiver):
    game, told = playing("classic", "Ada", "Ben"), []
    table.publish("state", game.state, retain=True)
    table.wait_state()
    start()
    game.spin("nun")
    table.publish("event", game.events[0])
    told += game.events
    receiver.wait_taken(1)

    broker.restart()
    for face in ("hey", "gimel"):
        game.spin(face)
        told += game.events
    with Table(broker.address) as again:
        again.publish("state", game.state, retain=True)
        receiver.wait_taken(len(told))
        last = game.events
        game.spin("shin")
        told += game.events
        for event in last + game.events:
            again.publish("event", event)
        receiver.wait_taken(len(told))
    assert receiver.taken == told


def test_events_are_retried_in_order_and_the_trouble_is_said_once(start, table, receiver, caplog):
    receiver.answers += [(503, {}), (503, {}), (None, {}), (None, {}), (429, {"Retry-After": "soon"})]
    start()
    tell(table, "one", "two", "three")
    assert receiver.wait_taken(3) == ["one", "two", "three"]
    assert [caplog.text.count(text) for text in ("status 503", "cannot be reached", "works again")] == [1, 1, 1]


@pytest.mark.parametrize(("status", "cure"), [(400, "Check its address"), (301, "the address that it leads to")])
def test_an_event_that_is_refused_holds_up_no_other(start, table, receiver, caplog, status, cure):
    receiver.answers.append((status, {"Location": "/elsewhere"}))
    start()
    table.publish("event", b"no event")
    tell(table, "one", "two")
    assert receiver.wait_taken(1) == ["two"]
    assert cure in caplog.text


def test_past_the_bound_the_oldest_are_dropped(start, table, receiver, caplog, monkeypatch):
    monkeypatch.setattr(hook, "MAX_WAITING", 2)
    receiver.open.clear()
    start()
    tell(table, "one")
    wait_until(lambda: receiver.tries)
    tell(table, "two", "three", "four")
    wait_until(lambda: "The oldest are dropped" in caplog.text)
    receiver.open.set()
    assert receiver.wait_taken(3) == ["one", "three", "four"]


def test_a_hook_that_hangs_is_given_up_in_time(start, table, receiver, caplog, monkeypatch):
    monkeypatch.setattr(hook, "ANSWER_WITHIN_S", 0.05)
    monkeypatch.setattr(hook, "RETRY_FOR_S", 0.2)
    receiver.open.clear()
    start()
    tell(table, "one")
    wait_until(lambda: "The oldest are dropped" in caplog.text)


def test_stopping_does_not_wait_for_a_hook_that_hangs(start, table, receiver, caplog):
    receiver.open.clear()
    stop = start("/a", "/b")
    tell(table, "one")
    wait_until(lambda: len(receiver.tries) == 2)
    stop()
    assert (receiver.taken, "Webhook 2 did not get the last events: 1" in caplog.text) == ([], True)


@pytest.mark.parametrize(
    "answer", [(429, {"Retry-After": "0.3"}), (204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.3"})]
)
def test_discord_gets_chat_messages_within_its_rate_limit(start, table, receiver, answer):
    receiver.answers.append(answer)
    start(DISCORD + "?thread_id=7")
    tell(table, "Ada spins gimel.")
    wait_until(lambda: receiver.tries)
    tell(table, "**Ben** spins nun.")
    assert receiver.wait_taken(2, "content") == ["Ada spins gimel.", r"\*\*Ben\*\* spins nun."]
    assert (receiver.taken[0]["allowed_mentions"], receiver.taken[0]["flags"]) == ({"parse": []}, 4)
    (first, path, _), (second, *_) = receiver.tries[:2]
    assert (path, second - first >= 0.29) == (DISCORD + "?thread_id=7&wait=true", True)


def test_a_hook_that_discord_does_not_know_is_not_tried_again(start, table, receiver, caplog):
    receiver.answers.append((404, {}))
    stop = start(DISCORD)
    tell(table, "one")
    wait_until(lambda: "is not known to Discord" in caplog.text)
    tell(table, "two")
    table.publish("event", b"the last")
    wait_until(lambda: "is no event" in caplog.text)
    stop()
    assert (len(receiver.tries), "did not get" in caplog.text) == (1, False)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone <@&1> <#2>", "@\u200beveryone \\<@\u200b&1\\> \\<\\#2\\>"),
        ("[a](https://b.c) :smile:", r"\[a\](https\:\/\/b.c) \:smile:"),
        ("||a|| `b` ~~c~~ _d_ \\", r"\|\|a\|\| \`b\` \~\~c\~\~ \_d\_ \\"),
        ("> a\n  - b\n-# c\n12. d", "\\> a\n\\- b\n\\-\\# c\n12\\. d"),
        ("Ada's turn: she takes 2. משה spins.", "Ada's turn: she takes 2. משה spins."),
    ],
)
def test_a_players_text_stays_text(typed, sent):
    assert "\n".join(discord.lines(typed)) == sent


@examples(max_examples=30)
@given(st.lists(st.tuples(st.text("a*@😀 \n", min_size=1, max_size=3), st.integers(1, 1500)), max_size=4))
def test_any_text_goes_whole_into_messages_that_discord_takes(parts):
    text = "".join(part * times for part, times in parts)
    waiting, contents = discord.lines(text), []
    while waiting:
        count = discord.count_that_fit(waiting)
        contents.append(json.loads(discord.body(waiting[:count]))["content"])
        assert 0 < len(contents[-1].encode("utf-16-le")) // 2 <= 2000
        waiting = waiting[count:]
    assert re.sub(r"[\s\\\u200b]", "", "".join(contents)) == "".join(text.split())
