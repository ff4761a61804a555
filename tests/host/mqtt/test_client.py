"""The client that every part uses, against both brokers."""

import logging

import pytest

from dreidel_table.mqtt import BrokerAddress, Client, Connected, Disconnected, Message, NoAnswerError, TableLink
from dreidel_table.mqtt import client as client_module
from tests.support import DEADLINE_S, free_port, wait_until


def next_of(client, kind):
    return wait_until(lambda: isinstance(item := client.get(0.1), kind) and item, kind.__name__)


@pytest.mark.both_brokers
def test_hears_again_after_the_broker_restarts_and_says_so_once(broker, caplog):
    caplog.set_level(logging.INFO, "dreidel_table")
    with Client(broker.address, ["a/#"]) as client, Client(broker.address) as other:
        next_of(client, Connected)
        assert other.wait_connected(DEADLINE_S)
        broker.stop()
        next_of(client, Disconnected)
        wait_until(lambda: "nothing listens there" in (client.problem or "") and other.problem)
        assert not client.publish("a/lost", "never sent later")
        broker.start()
        next_of(client, Connected)
        client.publish("a/b", {"face": "ג"})
        assert next_of(client, Message).json() == {"face": "ג"}
    assert caplog.text.count("Still trying") == 1
    assert caplog.text.count("Connected to the broker") == 1


@pytest.mark.both_brokers
def test_clients_do_not_evict_each_other(broker):
    clients = [Client(broker.address, ["a"]).start() for _ in range(8)]
    for client in clients:
        next_of(client, Connected)
    clients[0].publish("a", "hello")
    for client in clients:
        assert client.get(DEADLINE_S) == Message("a", b"hello")
        client.close()


@pytest.mark.both_brokers
def test_a_stored_message_is_marked_as_retained_and_a_live_one_is_not(broker):
    with Client(broker.address, ["a"]) as first:
        next_of(first, Connected)
        first.publish("a", "old", retain=True)
        assert not next_of(first, Message).retained
        with Client(broker.address, ["a"]) as second:
            assert next_of(second, Message) == Message("a", b"old", retained=True)


def test_goes_on_hearing_after_its_listener_raises(broker, caplog):
    heard = []

    def deliver(item):
        heard.append(item)
        raise RuntimeError("a bug")

    with Client(broker.address, ["a"], deliver=deliver) as client:
        assert client.wait_connected(DEADLINE_S)
        client.publish("a", "1")
        client.publish("a", "2")
        wait_until(lambda: len(heard) == 3)
    assert [item.payload for item in heard[1:]] == [b"1", b"2"]
    assert "a bug" in caplog.text


def test_a_flood_is_dropped_past_the_limit_with_one_warning(broker, caplog, monkeypatch):
    with Client(broker.address, ["a"]) as client, Client(broker.address) as sender:
        next_of(client, Connected)
        assert sender.wait_connected(DEADLINE_S)
        monkeypatch.setattr(client_module, "MAX_WAITING", 5)
        for number in range(20):
            sender.publish("a", str(number))
        wait_until(lambda: "dropped" in caplog.text)
    assert [item.payload for item in iter(lambda: client.get(0), None)] == [b"0", b"1", b"2", b"3", b"4"]
    assert caplog.text.count("dropped") == 1


def test_a_question_names_what_is_missing(broker):
    with TableLink(broker.address, "den") as link:
        assert link.wait_connected(DEADLINE_S)
        with pytest.raises(NoAnswerError, match="rules service of table 'den' does not answer"):
            link.command({"type": "undo"}, timeout=0.05)
    with TableLink(BrokerAddress(port=free_port(), username="ada", password="s3cret"), "den") as link:
        wait_until(lambda: link.problem)
        with pytest.raises(NoAnswerError, match="nothing listens there") as raised:
            link.device({"type": "list_devices"}, timeout=0.05)
    assert "s3cret" not in str(raised.value)
