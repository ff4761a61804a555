"""A simulated dreidel, for trying the game, for tests, and for people who write displays."""

import queue
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from threading import Event
from typing import Any

from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.device import SimulatedSpin
from dreidel_table.messages.fields import read_message
from dreidel_table.settings import Settings, values
from dreidel_table.sources.base import Landing, Sink, Source
from dreidel_table.text import sentence

DEFAULT_PACE_S = 3.0
_SPIN_S = 1.5
_MAX_ASKED = 100
_POLL_S = 0.1
_DONE = "done"


def draw_faces(seed: int | None, bias: Mapping[str, float]) -> Iterator[str | None]:
    """Faces for ever, each side with the weight 1 unless `bias` gives another. Naming pey puts it in shin's place."""
    fair = {"nun": 1.0, "gimel": 1.0, "hey": 1.0, "shin": 0.0 if "pey" in bias else 1.0, "pey": 0.0, "unsure": 0.0}
    weights = {**fair, **bias}
    chance = random.Random(seed)
    while True:
        (face,) = chance.choices(list(weights), list(weights.values()))
        yield None if face == "unsure" else face


class Simulator(Source):
    """Spins every `pace_s` seconds, or with a pace of 0 only when asked. With a script it finishes at its end."""

    kind = "sim"
    options = ("sim_pace",)
    name = "simulator"

    def __init__(
        self,
        *,
        seed: int | None = None,
        script: Sequence[str | None] = (),
        bias: Mapping[str, float] | None = None,
        pace_s: float | None = None,
    ) -> None:
        self._faces = iter(script) if script else draw_faces(seed, bias or {})
        self._next_face = next(self._faces)
        self._pace_s = DEFAULT_PACE_S if pace_s is None else pace_s
        self._asked: queue.Queue[tuple[tuple[str | None, ...], float, str | None]] = queue.Queue(_MAX_ASKED)

    @classmethod
    def build(cls, spec: str, settings: Settings) -> Source:
        return cls(seed=settings.sim_seed, script=settings.sim_faces, bias=settings.sim_bias, pace_s=settings.sim_pace)

    def run(self, sink: Sink, stop: Event) -> None:
        sink.online(on_demand=not self._pace_s)
        paced_spin_s = min(self._pace_s / 2, _SPIN_S)
        due = time.monotonic() + self._pace_s - paced_spin_s
        while self._next_face != _DONE and not stop.is_set():
            wait_s = min(max(due - time.monotonic(), 0), _POLL_S) if self._pace_s else _POLL_S
            try:
                given, spin_s, player = self._asked.get(timeout=wait_s)
            except queue.Empty:
                if not self._pace_s or time.monotonic() < due:
                    continue
                given, spin_s, player = (), paced_spin_s, None
            sink.spinning(1, [player] if player else [])
            if stop.wait(spin_s):
                return
            sink.landed(Landing(given[0] if given else self._next_face, duration_s=spin_s, player=player))
            # Only now, so that a face which could not be stored is spun again.
            if not given:
                self._next_face = next(self._faces, _DONE)
            sink.spinning(0)
            due = time.monotonic() + self._pace_s - paced_spin_s

    def request(self, kind: str, params: Mapping[str, Any]) -> Message | Json:
        if kind != "spin":
            return super().request(kind, params)
        if self._next_face == _DONE:
            raise DreidelError(sentence("simulator-finished"))
        asked = read_message(SimulatedSpin, params)
        given = () if asked.face is None else values.script([str(asked.face)])
        try:
            self._asked.put_nowait((given, asked.duration_s, asked.player))
        except queue.Full:
            raise DreidelError(sentence("simulator-busy", most=_MAX_ASKED)) from None
        return {}
