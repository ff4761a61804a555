"""The speed benchmark's trials of load: a burst, many tables, many pages, and a long sitting."""

import asyncio
import json
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.ledger import compare
from benchmarks.rig import PATIENCE_S, Part, Rig, free_port
from benchmarks.script import Script, paced, spread


def burst(rig: Rig, broker: str, scale: float) -> Iterator[str]:
    """A script sends 500 spins a second for 20 s to a whole `dreidel play`, without waiting and without resending."""
    _play(rig, broker)
    with Script(rig) as script:
        for _ in paced(round(10_000 * scale), 500):
            script.send()
        faults = script.finish()
    took = max(script.acked.values()) - min(script.sent.values())
    waits = [at - script.sent[spin_id] for spin_id, at in script.acked.items()]
    yield f"{len(script.acked):,} of {len(script.sent):,} in {took:.1f} s; {faults} missed, doubled or misplaced"
    yield f"spin to ack: {spread(waits)}"


def tables(rig: Rig, broker: str, scale: float) -> Iterator[str]:
    """One process holds the rules services of 50 tables, and each table gets a spin a second for a minute."""
    names = [f"table-{number}" for number in range(max(round(50 * scale), 2))]
    rig.broker(broker)
    rules = rig.start("tables", sys.executable, "-m", "benchmarks.servers", "tables", rig.address, rig.data, *names)
    for name in names:
        rig.new_game(name)
    with ExitStack() as stack:
        scripts = [stack.enter_context(Script(rig, name)) for name in names]
        for number in paced(len(names) * max(round(60 * scale), 1), len(names)):
            scripts[number % len(names)].send()
        faults = sum(script.finish() for script in scripts)
    waits = [at - script.sent[spin_id] for script in scripts for spin_id, at in script.shown.items()]
    spins = sum(len(script.sent) for script in scripts)
    yield f"{len(names)} tables in {rules.megabytes():.0f} MB, {spins:,} spins; {faults} missed, doubled or misplaced"
    yield f"spin to new state: {spread(waits)}"


def pages(rig: Rig, broker: str, scale: float) -> Iterator[str]:
    """30 sockets, as open pages hold but with no browser, follow 600 spins at 10 a second through `dreidel play`."""
    _, port = _play(rig, broker)
    with Script(rig) as script:
        heard = asyncio.run(_watch(script, port, count=max(round(30 * scale), 2), spins=round(600 * scale)))
    sent = list(script.sent)
    faults = sum(sum(compare(sent, page.announced).values()) + (sent[-1] not in page.shown) for page in heard)
    everywhere = [spin_id for spin_id in sent if all(spin_id in page.shown for page in heard)]
    waits = [max(page.shown[spin_id] for page in heard) - script.sent[spin_id] for spin_id in everywhere]
    yield f"{len(heard)} pages, {len(sent):,} spins; {faults} missed, doubled or misplaced"
    yield f"spin to new state on the last page: {spread(waits)}"


def sitting(rig: Rig, broker: str, scale: float) -> Iterator[str]:
    """A whole `dreidel play` takes 20,000 free spins from its simulator, through its outbox."""
    game = ("--game", "free", "--sim", "--sim-seed", 1, "--sim-pace", 0.01)
    play, _ = _play(rig, broker, *game)
    tenth, megabytes = round(2000 * scale), []
    with Script(rig) as script:
        for step in range(1, 11):
            while (so_far := len(script.acked)) < step * tenth:
                rig.wait(lambda: len(script.acked) > so_far, "the simulator's next spin")
            megabytes.append(f"{play.megabytes():.1f}")
    yield f"MB in memory after every {tenth:,} spins: {', '.join(megabytes)}"


def _play(rig: Rig, broker: str, *own_game: object) -> tuple[Part, int]:
    """With amqtt the broker is inside, as people run it. Returns the process and the port of its page."""
    if broker != "amqtt":
        rig.broker(broker)
    where = ("--broker-port", rig.address.port) if broker == "amqtt" else ("--broker", rig.address)
    port = free_port()
    play = rig.dreidel("play", "play", "--no-browser", "--port", port, *where, *own_game)
    rig.wait(lambda: f":{port}/" in play.log.read_text("utf-8", "replace"), "the page")
    if not own_game:
        rig.new_game()
    return play, port


class _Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.announced: list[str] = []
        self.shown: dict[str, float] = {}
        self.seated = asyncio.Event()
        self.listening = asyncio.create_task(self._listen(socket))

    async def _listen(self, socket: ClientConnection) -> None:
        await socket.send(json.dumps({"key": None}))
        async for text in socket:
            now, frame = time.perf_counter(), json.loads(text)
            if frame["kind"] == "state":
                self.seated.set()
                for spin in frame["body"]["spins"]:
                    self.shown.setdefault(spin["id"], now)
            elif frame["kind"] == "event" and frame["body"]["type"] == "spin":
                self.announced.append(frame["body"]["spin"])


async def _watch(script: Script, port: int, count: int, spins: int) -> list[_Page]:
    sockets = [await connect(f"ws://127.0.0.1:{port}/socket", proxy=None) for _ in range(count)]
    heard = [_Page(socket) for socket in sockets]
    async with asyncio.timeout(PATIENCE_S):
        for page in heard:
            await page.seated.wait()
    await asyncio.to_thread(lambda: [script.send() for _ in paced(spins, 10)])
    deadline = time.monotonic() + PATIENCE_S
    while any(len(page.announced) < spins for page in heard) and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    for socket in sockets:
        await socket.close()
    return heard
