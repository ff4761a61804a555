"""The rules service with a real broker and a real database, on good nights and bad."""

import errno
import random
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest

from dreidel_table import storage
from dreidel_table.errors import DreidelError
from dreidel_table.mqtt import MAX_INPUT_BYTES, Client, Connected, Message
from dreidel_table.rules import inbox
from dreidel_table.rules.readonly_store import store_path
from dreidel_table.rules.service import serve
from dreidel_table.rules.single_instance import Claim
from dreidel_table.rules.store_file import open_store
from dreidel_table.rules.view import table_state
from dreidel_table.settings import Settings
from tests.host.rules.playing import Playing
from tests.support import DEADLINE_S, Table, free_port, running, wait_until


@pytest.fixture
def service(settings, table):
    with running(serve, settings) as outcome:
        table.wait_state()
        yield outcome


def refusal_of(settings):
    with pytest.raises(DreidelError) as refusal, running(serve, settings) as outcome:
        outcome.exception(DEADLINE_S)
    return str(refusal.value)


@pytest.mark.both_brokers
def test_the_state_comes_first_then_the_events_then_the_ack_and_a_repeat_only_gets_the_ack(service, table):
    assert table.state["game"] is None
    table.new_game("classic", "Ada", "Ben")
    start = len(table.messages)
    first = table.spin("gimel", id="one")
    assert table.spin("gimel", id="one") == first | {"repeat": True}
    topics = [message.topic.rpartition("/")[2] for message in table.messages[start:]]
    assert [topic for topic in topics if topic in ("state", "event")] == ["state", "event", "event"]
    assert topics.index("ack", topics.index("state")) > max(n for n, topic in enumerate(topics) if topic == "event")
    assert (table.coins, first["rev"]) == ({"Ada": 10, "Ben": 8}, table.state["rev"])


@pytest.mark.both_brokers
def test_a_burst_with_repeats_counts_each_spin_once_and_in_order(service, table):
    table.new_game("free")
    for number in range(300):
        for _ in range(1 + (number % 7 == 0)):
            table.publish("spin", {"id": f"s{number}", "face": "hey"})
    table.spin("nun", id="last")
    counted = [event["spin"] for event in table.heard("event") if event["type"] == "spin"]
    assert counted == [*(f"s{number}" for number in range(300)), "last"]
    assert table.state["counts"] == {"nun": 1, "gimel": 0, "hey": 300, "shin": 0}


def test_a_killed_service_resumes_in_the_middle_of_an_action(broker, table, dreidel):
    first = dreidel("rules", "--broker", broker.url)
    table.command("new_game", game="rpg", players=[{"name": "Ada", "qualities": [{"text": "climbs", "rating": 2}]}])
    table.command("declare", player="Ada", quality="climbs", spins=2)
    table.spin("shin", id="one")
    first.kill()
    second = dreidel("rules", "--broker", broker.url)
    assert table.spin("shin", id="one")["repeat"]
    table.spin("shin")
    assert table.coins == {"Ada": 7}
    assert (second.interrupt(), second.stderr) == (0, "")


def test_it_carries_on_after_the_broker_restarts(service, broker, table):
    table.new_game("classic", "Ada", "Ben")
    broker.restart()
    with Table(broker.address) as again:
        assert again.wait_state()["game"] == "classic"
        assert again.spin("gimel")["outcome"] == "counted"


@pytest.mark.both_brokers
def test_retained_messages_are_never_acted_on(settings, table):
    table.publish("command", {"id": "old", "type": "new_game", "game": "free"}, retain=True)
    table.publish("spin", {"id": "older", "face": "gimel"}, retain=True)
    table.wait_heard("spin")
    with running(serve, settings):
        assert not table.command("undo")["ok"]
    assert (table.state["rev"], table.state["spins"]) == (0, [])


def test_no_payload_stops_the_service_or_changes_the_game(service, table, caplog):
    table.new_game("classic", "Ada", "Ben")
    before, chance = table.state, random.Random(1)
    payloads = [b"", b"null", b"[]", b"\xff\xfe", b'{"face": "gimel"}', b'{"id": 1, "type": "skip"}', b"[" * 100_000]
    payloads += [
        b'{"id": "a", "face": "\\ud800"}',
        b'{"id": "b", "face": NaN}',
        b'{"id": "c", "d4": %s}' % (b"9" * 5000),
    ]
    payloads += [b'{"id": "d", "face": "nun", "type": "skip", "x": "%s"}' % (b"x" * MAX_INPUT_BYTES)]
    payloads += [b'{"id": "e", "face": "nun", "type": "skip", "x": %s}' % (b"[" * 40 + b"]" * 40)]
    payloads += [b'{"id": "+/#", "type": "no"}', b'{"instance": "x", "started": 0, "serving": true, "to": "all"}']
    payloads += [b'{"instance": "x", "started": 0, "serving": true}', *(chance.randbytes(20) for _ in range(10))]
    for payload in payloads:
        for topic in ("spin", "command", "request", "rules", "presence/rules-0"):
            table.publish(topic, payload)
    table.command("nothing")
    assert (table.state, service.done()) == (before, False)
    errors = " ".join(ack["error"] for ack in table.heard("ack")[1:] if not ack["ok"])
    assert "larger than 256 kB" in errors and "nested more than 16" in errors and "needs an 'id'" in errors
    assert table.request("past_games")["ok"] and "fault" not in caplog.text


def test_a_flood_is_dropped_unanswered_and_said_once(caplog):
    waiting = inbox.Inbox()
    for _ in range(inbox.MAX_BACKLOG + 10):
        waiting.put(Message("spin", b"{}"))
    waiting.put(Connected())
    assert len(waiting.take(10**6, 0)) == inbox.MAX_BACKLOG + 1
    for _ in range(40):
        waiting.put(Message("spin", bytes(2**20)))
    assert (len(waiting.take(10**6, 0)), len(caplog.records)) == (32, 1)


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "disk is full"),
        ("query_only = 1", "query_only = 0", "not allowed"),
    ],
)
def test_what_cannot_be_stored_is_not_acknowledged(settings, table, monkeypatch, caplog, fault, cure, cause):
    opened, real = [], storage.open_database
    monkeypatch.setattr(
        storage, "open_database", lambda *given, **more: opened.append(real(*given, **more)) or opened[0]
    )
    with running(serve, settings):
        table.new_game("classic", "Ada", "Ben")
        opened[0].execute(f"PRAGMA {fault}")
        spin = {"id": "one", "padding": "x" * 20_000}
        table.publish("spin", {"face": "gimel"} | spin)
        assert cause in table.wait_state(lambda state: state["problem"])["problem"]
        assert table.coins == {"Ada": 9, "Ben": 9}
        opened[0].execute(f"PRAGMA {cure}")
        assert "repeat" not in table.spin("gimel", **spin)
        assert (table.coins, table.state["problem"]) == ({"Ada": 10, "Ben": 8}, None)
    assert caplog.text.count("cannot be stored") == 1


def test_a_full_disk_is_no_longer_shown_once_there_is_room(settings, table, monkeypatch):
    opened, real = [], storage.open_database
    monkeypatch.setattr(
        storage, "open_database", lambda *given, **more: opened.append(real(*given, **more)) or opened[0]
    )
    with running(serve, settings):
        table.new_game("classic", "Ada", "Ben")
        opened[0].execute("PRAGMA max_page_count = 1")
        table.publish("spin", {"id": "one", "face": "gimel", "padding": "x" * 20_000})
        table.wait_state(lambda state: state["problem"])
        opened[0].execute("PRAGMA max_page_count = 100000")
        assert table.wait_state(lambda state: not state["problem"])["problem"] is None
        assert table.coins == {"Ada": 9, "Ben": 9}


def remove_folder(data):
    """In one step, so that the service cannot write into it halfway."""
    shutil.rmtree(data.rename(data.with_name("rubbish")))


def test_a_data_folder_deleted_during_play_is_written_again_with_every_spin(settings, table, caplog):
    with running(serve, settings):
        table.new_game("classic", "Ada", "Ben")
        table.spin("gimel")
        remove_folder(settings.data)
        table.spin("shin")
        assert table.coins == {"Ada": 10, "Ben": 7}
        assert "already running" in refusal_of(settings)
    assert "was deleted during play" in caplog.text
    with open_store(settings.data, settings.table) as store:
        assert Playing(store).coins == [10, 7, 3]


@pytest.mark.parametrize("suffixes", [["-wal"], ["-shm"], [".lock"], ["", "-shm", "-wal", ".lock"]], ids=" ".join)
def test_a_kill_loses_no_spin_after_the_files_were_deleted_one_by_one(settings, broker, table, dreidel, suffixes):
    service = dreidel("rules", "--broker", broker.url)
    table.new_game("free")
    for suffix in suffixes:
        table.spin("nun")
        storage.table_file(settings.data, settings.table, f"games.sqlite3{suffix}").unlink()
    table.spin("gimel")
    with pytest.raises(storage.InUseError), open_store(settings.data, settings.table):
        pass
    service.kill()
    with open_store(settings.data, settings.table) as store:
        assert sorted(spin.face for spin in table_state(store).spins) == ["gimel"] + ["nun"] * len(suffixes)


def test_nothing_is_acknowledged_while_a_deleted_folder_cannot_be_made_again(settings, table, monkeypatch):
    def fail(path, content):
        raise storage.storage_error(path, PermissionError(errno.EACCES, "denied"))

    with running(serve, settings):
        table.new_game("classic", "Ada", "Ben")
        with monkeypatch.context() as patched:
            patched.setattr(storage, "write_file", fail)
            remove_folder(settings.data)
            assert "not allowed" in table.wait_state(lambda state: state["problem"])["problem"]
            table.publish("spin", {"id": "one", "face": "gimel"})
            table.request("games")
            assert "one" not in [ack["id"] for ack in table.heard("ack")]
        table.spin("gimel", id="one")
        table.wait_state(lambda state: not state["problem"] and state["players"][0]["coins"] == 10)
    with open_store(settings.data, settings.table) as store:
        assert Playing(store).coins == [10, 8, 2]


def test_a_database_replaced_during_play_stops_the_service_and_is_left_as_it_is(settings, table, tmp_path):
    other = tmp_path / "other"
    other.write_bytes(b"a backup")
    with pytest.raises(DreidelError, match="was replaced during play"), running(serve, settings) as outcome:
        table.wait_state()
        path = other.replace(store_path(settings.data, settings.table))
        outcome.exception(DEADLINE_S)
    assert path.read_bytes() == b"a backup"


def run_sql(sql):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(sql)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff")), "is damaged"),
        (run_sql("PRAGMA user_version = 99"), "newer Dreidel Table"),
        (run_sql("UPDATE games SET game = 'chess'"), "newer Dreidel Table"),
        (run_sql("UPDATE steps SET snapshot = '{}'"), "is damaged"),
        (run_sql("UPDATE steps SET events = '['"), "is damaged"),
        (run_sql("UPDATE steps SET events = CAST(x'ff' AS TEXT)"), "is damaged"),
        (run_sql("DELETE FROM steps"), "is damaged"),
        (run_sql("DELETE FROM games"), "is missing"),
        (run_sql("DROP TABLE spins"), "is damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_refused_and_left_as_it_is(data, spoil, reason):
    with open_store(data, "home") as store:
        Playing(store).start("classic", "Ada", "Ben").spin("gimel")
    spoil(store.path)
    spoiled = store.path.read_bytes()
    message = refusal_of(Settings(data=data, broker=f"mqtt://127.0.0.1:{free_port()}"))
    assert reason in message and str(store.path) in message
    assert store.path.read_bytes() == spoiled


def test_a_data_folder_that_cannot_be_made_is_named(settings, data):
    (data / "tables").write_text("a file")
    assert "a file stands where a folder should be" in refusal_of(settings)


def test_a_second_service_on_the_same_folder_is_refused(service, settings):
    assert "Another rules service for table 'home' is already running" in refusal_of(settings)


@pytest.mark.both_brokers
def test_a_second_service_on_another_machine_is_refused_before_it_says_anything(service, settings, table, tmp_path):
    table.new_game("classic", "Ada", "Ben")
    assert "already running on this broker" in refusal_of(settings.with_changes(data=tmp_path))
    assert table.spin("gimel")["outcome"] == "counted"
    assert {state["game"] for state in table.heard("state")[1:]} <= {None, "classic"}
    revs = [state["rev"] for state in table.heard("state")]
    assert (revs, service.done()) == (sorted(revs), False)


@pytest.mark.parametrize("serving", [(False, False), (True, False), (False, True), (True, True)])
@pytest.mark.parametrize("speaker", [0, 1])
@pytest.mark.parametrize("second_started", [1.0, 2.0])
def test_of_two_services_that_meet_exactly_one_stops(serving, speaker, second_started):
    claims = [Claim("home", "a", "attic", 1.0, serving[0]), Claim("home", "b", "basement", second_started, serving[1])]
    message = claims[speaker].message()
    with pytest.raises(DreidelError, match="attic" if serving != (False, True) else "basement"):
        for turn in range(1, 4):
            message = claims[(speaker + turn) % 2].hear(message)


def test_one_process_holds_many_tables(settings, broker):
    names = [f"t{number}" for number in range(12)]
    with ExitStack() as stack:
        client = stack.enter_context(Client(broker.address, ["dreidel/+/state"]))
        for name in names:
            stack.enter_context(running(serve, settings.with_changes(table=name)))
        winners, greeted = {}, set()

        def all_have_won():
            while isinstance(item := client.get(0), Message | Connected):
                if isinstance(item, Message):
                    name = item.topic.split("/")[1]
                    winners[name] = item.json()["winner"]
                    if name not in greeted:
                        greeted.add(name)
                        game = {"game": "classic", "players": [name, "Ben"], "options": {"coins": 2}}
                        client.publish(f"dreidel/{name}/command", {"id": "1", "type": "new_game"} | game)
                        client.publish(f"dreidel/{name}/spin", {"id": "2", "face": "gimel"})
            return winners == {name: name for name in names}

        wait_until(all_have_won, lambda: winners)
    assert all(store_path(settings.data, name).exists() for name in names)
