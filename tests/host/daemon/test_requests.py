"""The device requests of docs/devices.md."""

import json
import logging
import random
import shutil
from pathlib import Path

import pytest

from dreidel_table import storage
from dreidel_table.daemon import choice
from dreidel_table.daemon.service import serve
from dreidel_table.errors import DreidelError
from tests.support import Table, running, wait_until

SAMPLE = Path(__file__).parents[2] / "formats" / "sources-1.json"


def wait_sources(table, *names):
    wait_until(lambda: sorted(table.sources) == sorted(names), lambda: f"{names}, not {table.sources}")


@pytest.fixture
def asker(broker, daemon):
    """Sends raw requests, and hears every reply."""
    with Table(broker.address) as table:
        table.replies = []
        table.link._match = lambda message: table.replies.append(message.json())
        table.send = lambda body, **options: table.link.publish(table.topics.device_request, body, **options)
        yield table


def test_a_choice_opens_its_sources_and_is_remembered(daemon, puppets, table):
    with daemon():
        listed = table.device("list_devices")
        assert (listed["cameras"], listed["chosen"]) == ([{"source": "0", "label": "Webcam"}], None)
        assert table.device("set_sources", camera=[0], mirror=True)["ok"]
        wait_until(lambda: puppets["0"].sink)
        assert table.device("set_sources", camera=["0"], serial=["COM7"], sim=True, watches=["0=COM7"])["ok"]
        wait_sources(table, "camera 0", "COM7", "simulator")
        assert puppets["0"].runs == 1
    wait_sources(table)
    with daemon():
        wait_sources(table, "camera 0", "COM7", "simulator")
        chosen = table.device("list_devices")["chosen"]
        assert (chosen["mirror"], chosen["watches"]) == (True, [["0", "COM7"]])
    with daemon(camera="1"):
        wait_sources(table, "camera 1")


def test_a_chosen_simulator_spins_when_asked_and_once_for_each_id(daemon, table):
    daemon.start()
    table.device("set_sources", sim=True)
    for request_id, face in [("1", "hey"), ("1", "hey"), ("2", "unsure")]:
        assert table.device("spin", id=request_id, source="simulator", face=face, duration_s=0)["ok"]
    first = table.wait_heard("spin")[0]
    table.publish("ack", {"id": first["id"], "ok": True})
    second = wait_until(lambda: next((spin for spin in table.heard("spin") if spin["id"] != first["id"]), None))
    assert (first["face"], second["face"]) == ("hey", None)
    assert [message["count"] for message in table.wait_heard("spinning", 4)] == [1, 0, 1, 0]


def test_refusals_name_the_cause_and_change_nothing(daemon, table, puppets):
    daemon.start(camera="0")
    for fields, cause in [
        ({"type": "set_sources", "camera": ["holiday.mp4"]}, "not among this machine's devices"),
        ({"type": "set_sources", "serial": ["loop://"]}, "only be given when starting, with --serial"),
        ({"type": "set_sources", "camera": list(range(9))}, "at most 8"),
        ({"type": "set_sources", "mirror": "sideways"}, "'mirror' in the choice of sources must be true or false"),
        ({"type": "set_sources", "watches": ["0=auto"]}, "was not given to --camera"),
        ({"type": "list_devices", "bluetooth": "sideways"}, "'bluetooth' must be true or false."),
        ({"type": "set_owners", "dreidel": "Clay", "players": "Ben"}, "'players' must be a list."),
        ({"type": "detach_source", "key": "a/b"}, "'key' must be 1 to 64 letters, digits, - and _."),
        ({"type": "spin_picture"}, "'spin' is missing."),
        ({"type": "spin_picture", "spin": "nothing"}, "no picture"),
        ({"type": "preview", "source": "camera 5"}, "There are: camera 0."),
        ({"type": "preview", "source": "camera 0", "divide_by": 0}, "failed unexpectedly"),
        ({"type": "dance"}, "A request is list_devices"),
    ]:
        reply = table.device(**fields)
        assert not reply["ok"]
        assert cause in reply["error"]
    assert table.device("preview", source="0", divide_by=2)["share"] == 0.5
    assert puppets["0"].runs == 1


def test_a_configured_url_stays_open_and_its_password_is_neither_sent_nor_stored(daemon, table, puppets, data):
    daemon.start(camera="rtsp://ada:s3cret@cam/1")
    chosen = table.device("list_devices")["chosen"]
    reply = table.device("set_sources", **chosen | {"sim": True})
    assert reply["chosen"]["camera"] == ["rtsp://cam/1"]
    assert "s3cret" not in json.dumps(reply)

    puppets["rtsp://ada:s3cret@cam/1"].land("nun")
    assert not any(b"s3cret" in path.read_bytes() for path in data.rglob("*") if path.is_file())


def test_a_retained_request_is_not_carried_out(daemon, asker, broker):
    with Table(broker.address, also=[asker.topics.device_request]) as witness:
        asker.send({"id": "old", "type": "set_sources", "sim": True}, retain=True)
        wait_until(lambda: witness.messages)
        daemon.start()
        assert witness.device("list_devices", id="new")["chosen"] is None
    assert {reply["id"] for reply in wait_until(lambda: asker.replies)} == {"new"}


def test_requests_past_the_limit_are_refused_while_spins_go_on(daemon, asker, puppets):
    puppets["0"].may_answer.clear()
    daemon.start(camera="0")
    wait_sources(asker, "camera 0")
    for number in range(20):
        asker.send({"id": str(number), "type": "preview", "source": "camera 0"})
    wait_until(lambda: len(asker.replies) == 4)
    assert all("Too many requests" in reply["error"] for reply in asker.replies)
    puppets["0"].land("nun")
    asker.wait_heard("spin")
    puppets["0"].may_answer.set()
    wait_until(lambda: sum(reply["ok"] for reply in asker.replies) == 16)


def test_of_two_daemons_the_one_with_the_source_answers(daemon, table, puppets, tmp_path):
    daemon.start(camera="0")
    daemon.start(camera="1", data=tmp_path)
    wait_sources(table, "camera 0", "camera 1")
    wait_until(lambda: "several" in table.device("set_sources", camera=["no such"])["error"])
    hosts = [wait_until(lambda n=n: table.device("preview", source=f"camera {n}").get("share")) for n in "01"]
    assert hosts == [1, 1]
    assert not puppets["0"].requests.empty()
    assert not puppets["1"].requests.empty()


def test_no_request_stops_the_daemon_or_fails_unexpectedly(daemon, table, caplog):
    daemon.start(sim=True, sim_pace=0)
    chance = random.Random(2)
    junk = [None, True, -1, 0, 1.5, 10**30, "", "0", "auto", "sim", "ג\0", "a=b", "x" * 5000, {}, {"a": []}]
    keys = ["camera", "serial", "sim", "mirror", "watches", "spin", "face", "duration_s", "bluetooth", "source"]
    keys += ["player", "players", "dreidel", "kind", "key"]
    kinds = ["set_sources", "spin", "spin_picture", "list_devices", "set_owners", "attach_source", "detach_source"]

    def value():
        return chance.choice(junk) if chance.random() < 0.6 else [value() for _ in range(chance.randrange(3))]

    for payload in [b"", b"\xff", b"[]", b"[" * 9999, bytes(300_000), *({"id": item} for item in junk)]:
        table.link.publish(table.topics.device_request, payload)
        table.link.publish(table.topics.presence("other"), payload)
        table.link.publish(table.topics.ack, payload)
    for _ in range(150):
        request = {"source": "simulator", "sim": True} | {key: value() for key in chance.sample(keys, 2)}
        reply = table.device(chance.choice([*kinds, value()]), **request)
        assert "unexpectedly" not in reply.get("error", ""), request
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_a_choice_of_format_1_still_opens(daemon, table, data):
    path = storage.table_file(data, "home", choice.FILE_NAME)
    path.parent.mkdir(parents=True)
    shutil.copy(SAMPLE, path)
    daemon.start()
    assert {"version": 1, **table.device("list_devices")["chosen"]} == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("content", "cause"), [("{", "damaged"), ('{"version": 1, "sim": 7}', "damaged"), ('{"version": 2}', "newer")]
)
def test_a_choice_that_cannot_be_read_is_refused_and_left_alone(settings, data, content, cause):
    path = storage.table_file(data, "home", choice.FILE_NAME)
    storage.write_file(path, content)
    with pytest.raises(DreidelError, match=cause), running(serve, settings) as outcome:
        wait_until(outcome.done)
    assert path.read_text(encoding="utf-8") == content
