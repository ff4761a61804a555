"""`dreidel play` starts again any part that dies."""

import queue
import threading

import pytest

from dreidel_table.errors import DreidelError
from dreidel_table.launch import play
from dreidel_table.launch.supervisor import Supervisor
from dreidel_table.mqtt import BrokerAddress
from dreidel_table.settings import Settings
from tests.support import DEADLINE_S, Table, free_port, running, wait_until


class Fuse:
    """Wraps a part's `serve`, so that a test can make it die."""

    def __init__(self, serve):
        self.serve = serve
        self.starts = 0
        self.blow = threading.Event()

    def __call__(self, first, stop, *rest):
        self.starts += 1
        self.blow.clear()
        with running(lambda own_stop: self.serve(first, own_stop, *rest)):
            wait_until(lambda: stop.is_set() or self.blow.is_set(), timeout=10 * DEADLINE_S)
        if not stop.is_set():
            raise RuntimeError("a bug")


def test_the_game_goes_on_after_each_part_dies(data, monkeypatch, capsys, caplog):
    fuses = []
    for part in (play.rules, play.daemon, play.web, play.feeds, play.embedded):
        fuses.append(Fuse(part.serve))
        monkeypatch.setattr(part, "serve", fuses[-1])
    monkeypatch.setattr(play, "typed_lines", queue.Queue)
    port = free_port()
    settings = Settings(data=data, broker_port=port, port=0, browser=False, players="Ada,Ben", sim_pace=0)

    with running(play.serve, settings), Table(BrokerAddress(port=port)) as table:
        wait_until(lambda: "simulator" in table.sources)
        table.spin("shin")
        for fuse in fuses:
            fuse.blow.set()
        wait_until(lambda: all(fuse.starts == 2 for fuse in fuses))
        wait_until(lambda: table.device("spin", source="simulator", face="hey", duration_s=0)["ok"])
        table.wait_state(lambda state: len(state["spins"]) == 2)
        assert table.coins == {"Ada": 8, "Ben": 11}
    assert caplog.text.count("is started again") == 5
    pages = [line for line in capsys.readouterr().out.splitlines() if line.startswith("The table's page")]
    assert len(set(pages)) == 1


def test_a_part_that_keeps_dying_is_reported_once(caplog):
    starts = []

    def dying(stop):
        starts.append(1)
        raise SystemExit

    with Supervisor(threading.Event()) as parts:
        parts.start("page", dying)
        wait_until(lambda: len(starts) >= 3)
    assert caplog.text.count("The page failed") == 1


def test_a_part_that_needs_a_person_stops_the_rest_last_first():
    stop, stopped = threading.Event(), []

    def refusing(part_stop):
        raise DreidelError("It is damaged.")

    with pytest.raises(DreidelError, match="damaged"), Supervisor(stop) as parts:
        for name in ("broker", "page"):
            parts.start(name, lambda part_stop, name=name: part_stop.wait() and stopped.append(name))
        parts.start("rules service", refusing)
        assert stop.wait(DEADLINE_S)
    assert stopped == ["page", "broker"]
