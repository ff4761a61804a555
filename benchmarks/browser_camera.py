"""A browser as the camera: `uv run python -m benchmarks.browser_camera FOLDER`.

FOLDER holds clips and a truth.jsonl with the `rest_s` of each spin.

Method: `dreidel play --phone-camera` runs as a process. Chromium opens the camera's link with each clip as its camera,
at the clip's own speed, and a second Chromium shows the table. Every frame carries its number, and the page notes when
it came from the camera. A result is "later" by the time from the frame at which `dreidel read` knew it until its spin
is heard on the broker. "On screen" runs from the frame of true rest until the table's page has drawn the spin. The
rate is all that the phone sends, with HTTP and TLS, in its fullest second. The browsers share the table's processor,
as real phones do not. So `--scripted` adds phones that post the same clip at the same time, from frames encoded before.
"""

import itertools
import json
import logging
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import cv2
import numpy as np
import typer
from playwright.sync_api import Browser, Page, Playwright, ViewportSize, sync_playwright

from benchmarks import phones
from benchmarks.rig import PATIENCE_S, Rig, accepted, hardware
from dreidel_table.mqtt import Client, Incoming, Message, Topics
from dreidel_vision.crops import Array

_HELD_S = 1.5
"""The last frame stays for so long, so that a late result is still heard."""
_SMALL_SCREEN: ViewportSize = {"width": 200, "height": 200}
"""A phone draws its own screen. Here that takes time from the table."""
_NOTE_FRAMES = """
    window.taken = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    async function note(track) {
      const frames = new MediaStreamTrackProcessor({ track, maxBufferSize: 3 }).readable.getReader();
      for (const bytes = new Uint8Array(12); ; ) {
        const { value: frame } = await frames.read();
        const at = Date.now() / 1000;
        await frame.copyTo(bytes, { rect: { x: 0, y: 0, width: 4, height: 2 } });
        frame.close();
        taken.push([[0, 1, 2, 3].reduce((sum, place) => sum + ((bytes[place] & 15) << (4 * place)), 0), at]);
      }
    }
    navigator.mediaDevices.getUserMedia = async (wish) => {
      const stream = await open(wish);
      note(stream.getVideoTracks()[0].clone());
      return stream;
    };
"""
_WAIT_FOR_OTHERS = """{
    const openNow = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = (wish) => new Promise((go) => (window.go = go)).then(() => openNow(wish));
}"""
_NOTE_DRAWING = """
    window.drawn = {};
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          const { kind, body } = JSON.parse(data);
          if (kind !== "state") return;
          const note = () => [...body.spins, ...body.waiting].forEach(({ id }) => (drawn[id] ??= Date.now() / 1000));
          setTimeout(() => requestAnimationFrame(() => setTimeout(note)));
        });
      }
    };
"""


@dataclass(frozen=True)
class Heard:
    id: str
    face: str | None
    source: str
    at: float


@dataclass(frozen=True)
class Showing:
    """One clip, played once to each phone."""

    spins: list[Heard]
    numbers: list[float]
    times: list[float]
    """When the frames of those numbers were taken."""
    megabits: list[float]
    """Of one phone, in each whole second."""
    cores: float
    """What `dreidel play` took."""

    def time_of(self, frame: float) -> float:
        return float(np.interp(frame, self.numbers, self.times))


class Stage:
    def __init__(self, stack: ExitStack, playwright: Playwright, delay_s: float, bits_per_s: float) -> None:
        self._playwright, self._delay_s, self._bits_per_s = playwright, delay_s, bits_per_s
        self._rig = rig = stack.enter_context(Rig())
        ports = ["--port", 0, "--broker-port", rig.address.port]
        self._table = rig.dreidel("play", "play", "--phone-camera", "--no-browser", *ports)
        rig.wait(lambda: "/camera#" in self._table.log.read_text("utf-8"), "the camera's link")
        printed = self._table.log.read_text("utf-8")
        self._port, self._key = re.findall(r":(\d+)/camera#(\S+)", printed)[0]
        self._link = stack.enter_context(rig.link())
        self._heard: dict[str, Heard] = {}
        stack.enter_context(Client(rig.address, [Topics("home").spin], deliver=self._hear))
        self.screen = stack.enter_context(self._chromium()).new_page(reduced_motion="reduce")
        self.screen.add_init_script(_NOTE_DRAWING)
        self.screen.goto(re.findall(r"page: (\S+)", printed)[0] + "tv")

    def show(self, pictures: Iterable[Array], fps: float, count: int = 1, scripted: int = 0) -> Showing:
        y4m, pictures = self._rig.data / "camera.y4m", list(_then_held(pictures, round(2 * _HELD_S * fps)))
        last = phones.write_y4m(y4m, pictures, fps) - round(_HELD_S * fps)
        jpegs = phones.jpegs_of(pictures[:last] if scripted else [])
        accepted(self._link.command({"type": "new_game", "game": "free"}, PATIENCE_S))
        self._heard.clear()
        with ExitStack() as stack:
            links = [
                stack.enter_context(phones.SlowLink(int(self._port), self._delay_s, self._bits_per_s))
                for _ in range(count)
            ]
            scripts = [
                stack.enter_context(closing(phones.ScriptedPhone(int(self._port), self._key))) for _ in range(scripted)
            ]
            pages = self._open_phones(stack.enter_context(self._chromium(*phones.camera_flags(y4m))), links, scripts)
            started, used = time.time(), self._table.processor_seconds()
            number, at = pages[0].wait_for_function("() => taken[0]", polling=20).json_value()
            threads = stack.enter_context(ThreadPoolExecutor())
            playing = [threads.submit(script.play, jpegs, fps, at - number / fps) for script in scripts]
            pages[0].wait_for_function(f"() => taken.some(([number]) => number >= {last})", polling=250)
            ended, used = time.time(), self._table.processor_seconds() - used
            for played in playing:
                played.result()
            spins, taken = list(self._heard.values()), pages[0].evaluate("taken")
            for page in pages:
                with page.expect_response(lambda answer: '"closed"' in answer.request.headers.get("dreidel-frame", "")):
                    page.get_by_role("button", name="Stop").dispatch_event("click")
        first_pass = [taken[0], *(b for _, b in itertools.takewhile(lambda p: p[0] < p[1], itertools.pairwise(taken)))]
        numbers, times = map(list, zip(*first_pass, strict=True))
        megabits = [links[0].sent[second] * 8 / 1e6 for second in range(int(started) + 1, int(ended))]
        return Showing(spins, numbers, times, megabits, used / (ended - started))

    def _open_phones(
        self, browser: Browser, links: Sequence[phones.SlowLink], scripts: Sequence[phones.ScriptedPhone]
    ) -> list[Page]:
        """All share Chromium's one camera, so none opens it until all can."""
        pages = [browser.new_page(viewport=_SMALL_SCREEN, locale="en") for _ in links]
        for page, link in zip(pages, links, strict=True):
            page.set_default_timeout(PATIENCE_S * 1000)
            page.add_init_script(_NOTE_FRAMES if page is pages[0] else "")
            page.add_init_script(_WAIT_FOR_OTHERS)
            page.goto(f"https://127.0.0.1:{link.port}/camera#{self._key}")
        for page in pages:
            page.wait_for_function("() => window.go", polling=100)
        for script in scripts:
            script.attach()
        for page in pages:
            page.evaluate("go()")
        return pages

    @contextmanager
    def _chromium(self, *flags: str) -> Iterator[Browser]:
        arguments = [*phones.CHROMIUM_FLAGS, *flags]
        with self._playwright.chromium.launch(executable_path=phones.find_chromium(), args=arguments) as browser:
            yield browser

    def _hear(self, item: Incoming) -> None:
        if isinstance(item, Message):
            spin = item.json()
            self._heard.setdefault(spin["id"], Heard(spin["id"], spin["face"], spin["source"], time.time()))


def _then_held(pictures: Iterable[Array], frames: int) -> Iterator[Array]:
    for picture in pictures:
        yield picture
    yield from itertools.repeat(picture, frames)


def _noisy_720p(picture: Array, shake_px: int) -> Iterator[Array]:
    """Six seconds of one picture, with a sensor's noise."""
    chance, large = np.random.default_rng(1), cv2.resize(picture, (1320, 760))
    noise = chance.normal(0, 4, (800, 1280, 3)).astype(np.int16)
    for number in range(180):
        left, top = (round(20 + shake_px * np.sin(number / period)) for period in (5, 7))
        rows = chance.integers(80)
        yield np.clip(large[top : top + 720, left : left + 1280] + noise[rows : rows + 720], 0, 255).astype(np.uint8)


def _pair(spins: Iterable[Heard], due: Sequence[tuple[str | None, float]]) -> list[tuple[Heard, float]]:
    """Each spin with the nearest time at which its face was due, if there is one within a second and a half."""
    left, pairs = list(due), []
    for spin in spins:
        if near := [
            (abs(spin.at - at), face, at) for face, at in left if face == spin.face and abs(spin.at - at) < 1.5
        ]:
            _, face, at = min(near)
            left.remove((face, at))
            pairs.append((spin, at))
    return pairs


def _read_directly(clips: Sequence[Path]) -> list[Any]:
    command = [sys.executable, "-m", "dreidel_table", "read", "--json", *map(str, clips)]
    return [json.loads(line)["spins"] for line in subprocess.check_output(command, text=True).splitlines()]


def _spread(seconds: Sequence[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s" if seconds else "no spins"


def _play_clips(stage: Stage, folder: Path, truths: Sequence[Any], count: int, scripted: int) -> None:
    clips = [folder / truth["file"] for truth in truths]
    later: list[float] = []
    on_screen: list[float] = []
    showings, due, extra = [], 0, 0
    for clip, truth, read in zip(clips, truths, _read_directly(clips), strict=True):
        fps = phones.frame_rate(clip)
        showings.append(showing := stage.show(phones.pictures_of(clip), fps, count, scripted))
        drawn = stage.screen.evaluate("drawn")
        known = [(spin["face"], showing.time_of(spin["t"] * fps)) for spin in read]
        rests = [(spin["face"], showing.time_of(spin["rest_s"] * fps)) for spin in truth["spins"]]
        due += len(read) * (count + scripted)
        for source in {spin.source for spin in showing.spins}:
            spins = [spin for spin in showing.spins if spin.source == source]
            same, right = _pair(spins, known), _pair(spins, rests)
            later += [spin.at - at for spin, at in same]
            on_screen += [drawn[spin.id] - at for spin, at in right if spin.id in drawn]
            extra += len(spins) - len(same)
        faces = [spin.face for spin in showing.spins]
        print(f"  {clip.name}: read {[spin['face'] for spin in read]}, browser {faces}", flush=True)
    print(
        f"{len(later)} of the {due} results of `dreidel read`, and {extra} others",
        f"Later than `dreidel read`: {_spread(later)}",
        f"On screen: {_spread(on_screen)}",
        f"At most {max(max(showing.megabits) for showing in showings):.2f} Mbit/s a phone",
        f"The table took {statistics.mean(showing.cores for showing in showings):.2f} cores",
        sep="\n",
        flush=True,
    )


def main(
    folder: Path,
    only: Annotated[str, typer.Option(help="Only the clips whose names match this regular expression.")] = "",
    count: Annotated[int, typer.Option("--phones", min=1, max=8)] = 1,
    scripted: Annotated[
        int, typer.Option(min=0, max=7, help="Further phones, on no slow link and with no browser.")
    ] = 0,
    delay: Annotated[float, typer.Option(help="Of the link, in seconds each way.")] = 0.0,
    mbit: Annotated[float, typer.Option(help="The link's speed towards the table, in Mbit/s.")] = float("inf"),
    rates: Annotated[bool, typer.Option(help="Also measure what a still and a shaking 720p camera send.")] = True,
) -> None:
    """Compare a browser's camera with `dreidel read`, and measure its delay and its traffic."""
    logging.disable(logging.WARNING)
    print(f"{__doc__}\n{hardware()}", flush=True)
    truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text("utf-8").splitlines()]
    truths = [truth for truth in truths if re.search(only, truth["file"])]
    with sync_playwright() as playwright, ExitStack() as stack:
        stage = Stage(stack, playwright, delay, mbit * 1e6)
        _play_clips(stage, folder, truths, count, scripted)
        picture = next(phones.pictures_of(folder / truths[0]["file"]))
        for name, shake_px in [("still", 0), ("shaking", 15)] if rates else []:
            megabits = stage.show(_noisy_720p(picture, shake_px), 30).megabits
            print(f"A {name} 720p camera: median {statistics.median(megabits):.2f}, at most {max(megabits):.2f} Mbit/s")


if __name__ == "__main__":
    typer.run(main)
