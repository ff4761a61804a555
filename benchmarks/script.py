"""A script that spins at one table, and notes when each thing comes back."""

import random
import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from typing import Self

from benchmarks.ledger import compare
from benchmarks.rig import PATIENCE_S, Rig, RunError
from dreidel_table.faces import SIDES
from dreidel_table.mqtt import Client, Incoming, Message, Topics, new_id

_GIVE_UP_S = 10.0


class Script:
    """It sends each spin once and never again, so whatever a broker or a service drops stays missing."""

    def __init__(self, rig: Rig, table: str = "home") -> None:
        self.sent: dict[str, float] = {}
        self.acked: dict[str, float] = {}
        """When each spin was acknowledged as counted."""
        self.announced: list[str] = []
        self.shown: dict[str, float] = {}
        """When the first state that holds each spin arrived. In a burst, one state can stand for more than it holds."""
        self._rig = rig
        self._topics = topics = Topics(table)
        self._chance = random.Random(table)
        self._heard = threading.Condition()
        self._client = Client(rig.address, [topics.state, topics.event, topics.ack], deliver=self._hear)

    def __enter__(self) -> Self:
        self._client.start()
        self._rig.wait(lambda: self._client.connected, "the broker")
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def send(self, spin_id: str | None = None) -> str:
        spin_id = spin_id or new_id()
        self.sent.setdefault(spin_id, time.perf_counter())
        spin = {"id": spin_id, "face": self._chance.choice(SIDES), "source": "script", "duration_s": 9.5}
        self._client.publish(self._topics.spin, spin)
        return spin_id

    def spin(self) -> float:
        """Send one and wait for its answer. Returns the seconds until the new state."""
        spin_id = self.send()
        self.wait_until_behind(0)
        return self.shown[spin_id] - self.sent[spin_id]

    def wait_until_behind(self, spins: int) -> None:
        with self._heard:
            if not self._heard.wait_for(lambda: len(self.sent) - len(self.acked) <= spins, PATIENCE_S):
                raise RunError(f"A spin at table '{self._topics.table}' was not counted.")

    def finish(self) -> int:
        """Wait while answers still come. Returns how many acks and events were missed, doubled or out of order."""
        with self._heard:
            while len(self.acked) < len(self.sent) and self._heard.wait(_GIVE_UP_S):
                pass
        sent = list(self.sent)
        faults = sum(compare(sent, list(self.acked)).values()) + sum(compare(sent, self.announced).values())
        return faults + (sent[-1] not in self.shown)

    def _hear(self, item: Incoming) -> None:
        now = time.perf_counter()
        if not isinstance(item, Message):
            return
        body = item.json()
        with self._heard:
            if item.topic == self._topics.state:
                for spin in body["spins"]:
                    self.shown.setdefault(spin["id"], now)
            elif item.topic == self._topics.event and body["type"] == "spin":
                self.announced.append(body["spin"])
            elif item.topic == self._topics.ack and body.get("outcome") == "counted":
                self.acked.setdefault(body["id"], now)
                self._heard.notify_all()


def paced(count: int, per_second: float) -> Iterator[int]:
    """Counts on a fixed timetable, which does not slow down when the table does."""
    started = time.perf_counter()
    for number in range(count):
        time.sleep(max(started + number / per_second - time.perf_counter(), 0))
        yield number


def spread(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return "too few answers to time"
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
