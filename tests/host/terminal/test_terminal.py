"""Typed commands, played against the real rules service, and what the feed makes of any payload."""

import queue
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dreidel_table import clock
from dreidel_table.errors import DreidelError
from dreidel_table.messages.events import Event
from dreidel_table.messages.state import State
from dreidel_table.rules import service as rules
from dreidel_table.terminal import feed
from dreidel_table.terminal.commands import HELP, parse_command
from dreidel_table.terminal.session import TerminalSession
from tests.host.rules.playing import playing
from tests.support import DEADLINE_S, running, wait_until


def test_every_example_in_the_help_is_accepted_by_the_rules(settings, table):
    lines = [
        "new classic Ada, Ben, coins=5",
        *("pause", "unpause", "skip", "G", "correct hey", "undo", "d4 3", "add Cy", "remove Cy", "set Ada, 7"),
        *("say The wall crumbles.", "end"),
        "new rpg Ada Ben gm_feeds_pot=yes",
        "qualities Ada, climbs well 3, sings 2",
        *("declare Ada, climbs well, 2, scale the wall", "cancel"),
        *("declare Ada, sings", "שין", "donate Ada, Ben, 2", '{"type": "feed_pot", "coins": 1}'),
        *("set Ada 9", "declare Ada, sings", "gimel", "gift Ada, Ben, 2"),
        *("new speed Ada, Ben, Grandma Ruth", "g Grandma Ruth", "skip Ben"),
        *("new elfs Ada, Ben", "declare Ada, scale the wall", "cancel"),
    ]
    with running(rules.serve, settings):
        for line in lines:
            ack = table.link.command(parse_command(line, State(**table.state or {})), DEADLINE_S)
            assert ack["ok"], (line, ack)

        table.new_game("classic", "Ada", "Ben")
        for spin, line, outcome in [
            ({}, "n", "counted"),
            ({}, "drop", "dropped"),
            ({"age_s": 600}, "apply h", "counted"),
        ]:
            table.spin(None, **spin)
            assert table.link.command(parse_command(line, State(**table.state)), DEADLINE_S)["ok"]
            assert table.state["spins"][-1]["outcome"] == outcome
    tried = {line.split()[0] for line in lines} | {"nun,", "spin", "quit", "drop", "apply"}
    assert {example.split()[0] for example, _ in HELP} <= tried


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("udno", "Did you mean 'undo'"),
        ("gift Ada", "Write it like this: gift Ada, Ben, 2"),
        ("d4 three", "'three' is not a whole number"),
        ("new", "Write it like this: new classic"),
        ("qualities Ada, sings", "not a whole number"),
        ("{oops", "not JSON"),
    ],
)
def test_a_mistyped_line_is_explained(line, message):
    with pytest.raises(DreidelError, match=message):
        parse_command(line, None)


@pytest.mark.parametrize(
    ("line", "rounds"), [("new classic Ada, Ben, Cy, Di", 15), ("new classic Ada Ben coins=3 rounds=0", 0)]
)
def test_a_new_game_gets_the_round_limit_of_the_page_and_says_how_long_it_takes(settings, table, capsys, line, rounds):
    typed = queue.Queue()
    for one in (line, "quit"):
        typed.put(one)
    with running(rules.serve, settings):
        table.wait_state()
        assert TerminalSession(settings, typed, show_sources=False).run(threading.Event())
        assert table.wait_state(lambda state: state["game"])["options"]["rounds"] == rounds
    assert "takes about" in capsys.readouterr().out


def test_an_hour_asleep_is_not_taken_for_a_missing_rules_service(settings, table, capsys, monkeypatch):
    """No rules service runs, so only the time that counts as waiting decides whether that is said."""
    hours = iter([0, 0, 1])
    monkeypatch.setattr(clock, "awake", clock.AwakeClock(lambda: 3600 * next(hours, 1)))
    typed = queue.Queue()
    session = TerminalSession(settings, typed, show_sources=False)
    assert session.run(threading.Event(), on_ready=lambda: typed.put("quit"))
    assert next(hours, None) is None
    assert "No rules service" not in capsys.readouterr().out


def test_a_spin_with_no_result_is_explained(settings, table, capsys):
    printed = []
    session = TerminalSession(settings, queue.Queue(), show_sources=False)

    def explained():
        table.publish("missed", {"id": "1", "source": "camera", "code": "verbatim", "text": "A hand covered it."})
        printed.append(capsys.readouterr().out)
        return "A hand covered it." in "".join(printed)

    with running(lambda _, stop: session.run(stop), settings):
        wait_until(explained)


def test_the_coins_wait_for_their_events_however_slow(settings, table, capsys, monkeypatch):
    monkeypatch.setattr("dreidel_table.terminal.session.ACK_WAIT_S", 3600)
    typed, printed = queue.Queue(), []
    session = TerminalSession(settings, typed, show_sources=False)

    def wait_for(text):
        wait_until(lambda: printed.append(capsys.readouterr().out) or text in "".join(printed), lambda: printed)

    game = playing("classic", "Ada", "Ben")
    table.publish("state", game.state, retain=True)
    with running(lambda _, stop: session.run(stop), settings):
        wait_for("Ada 9")
        ack = game.send("spin", {"face": "gimel"})
        table.publish("state", game.state, retain=True)
        for number, event in enumerate(game.events):
            table.publish("event", event)
            wait_for(event["text"])
            # A typed line is carried out only when no message has come for a while.
            typed.put(f"pause{number}")
            wait_for(f"pause{number}")
        assert "Ada 10" not in "".join(printed)
        table.publish("ack", ack)
        wait_for("Ada 10")


@pytest.mark.parametrize(("game", "counts"), [("classic", "Pot 2 | Ada 9 | Ben 9"), ("elfs", "Ada 0 | Ben 0")])
def test_only_a_game_with_a_pot_shows_one(game, counts):
    assert feed.status_lines(State(**playing(game, "Ada", "Ben").state))[0].plain.strip() == counts


WORDS = st.sampled_from(["", "gimel", "unsure", "\x1b[2J\x9b\r[bold]"])


@given(WORDS, WORDS, WORDS | st.none() | st.lists(WORDS))
def test_no_payload_breaks_the_feed_or_takes_over_the_terminal(text, other, face):
    event = Event(id="1.0", rev=1, at="", type=other, text=text, face=face)
    players = [{"id": other, "name": text}]
    state = State(game=text, title=other, players=players, prompt=text, problem=other, story=[event])
    for line in [feed.event_line(event), *feed.recap_lines(state), *feed.status_lines(state)]:
        assert line.plain.isprintable()
