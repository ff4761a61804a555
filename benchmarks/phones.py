"""Stand-ins for a phone: Chromium with a clip as its camera, a script with ready frames, and a slow link."""

import asyncio
import http.client
import json
import math
import shutil
import socket
import ssl
import threading
import time
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Self

import cv2

from dreidel_vision.crops import Array

_CHUNK_BYTES = 16 * 1024
_FRAME_EVERY_S = 0.061
_JPEG_QUALITY = 80
"""About what the page sends during a spin."""
_UNWANTED_FEATURES = (
    # The address bar's pop-ups cost a second of CPU in each new window, although nobody sees them.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # Chromium heeds only the last such flag, so those that Playwright turns off are named again.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,PaintHolding,"
    "OptimizationHints,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,"
    "ThirdPartyStoragePartitioning"
)
CHROMIUM_FLAGS = ("--no-proxy-server", "--disable-gpu", f"--disable-features={_UNWANTED_FEATURES}")


def find_chromium() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


def camera_flags(y4m: Path) -> list[str]:
    """Chromium then plays the file, again and again, to any page that asks for a camera."""
    return [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={y4m}",
        "--ignore-certificate-errors",
    ]


def frame_rate(clip: Path) -> float:
    return float(cv2.VideoCapture(str(clip)).get(cv2.CAP_PROP_FPS))


def pictures_of(clip: Path) -> Iterator[Array]:
    video = cv2.VideoCapture(str(clip))
    while (picture := video.read()[1]) is not None:
        yield picture


def write_y4m(path: Path, pictures: Iterable[Array], fps: float) -> int:
    """Returns the count of frames. Each holds its number in the lowest four bits of its first four pixels."""
    count = 0
    with path.open("wb") as file:
        for picture in pictures:
            if count == 0:
                height, width = picture.shape[:2]
                file.write(f"YUV4MPEG2 W{width} H{height} F{round(fps * 1000)}:1000 Ip A1:1 C420jpeg\n".encode())
            planes = bytearray(cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420).tobytes())
            planes[:4] = (planes[place] & 0xF0 | count >> 4 * place & 0xF for place in range(4))
            file.write(b"FRAME\n" + planes)
            count += 1
    return count


def jpegs_of(pictures: Iterable[Array]) -> list[bytes]:
    return [
        cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1].tobytes() for picture in pictures
    ]


class ScriptedPhone:
    """Posts frames as the camera's page does. They are encoded beforehand, so it leaves the processor to the table."""

    def __init__(self, port: int, key: str) -> None:
        trusting = ssl.create_default_context()
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        self._connection = http.client.HTTPSConnection("127.0.0.1", port, context=trusting)
        self._header = {"key": key, "browser": uuid.uuid4().hex, "stream": uuid.uuid4().hex}

    def attach(self) -> None:
        while not self._post("starting", 0):
            time.sleep(0.25)

    def play(self, jpegs: Sequence[bytes], fps: float, began: float) -> None:
        """Frame 0 was taken at `began`, by `time.time`. Each post holds the newest frame."""
        while (number := int((time.time() - began) * fps)) < len(jpegs):
            self._post("running", (number + 1) / fps, jpegs[number])
            time.sleep(max(began + (number + math.ceil(_FRAME_EVERY_S * fps)) / fps - time.time(), 0))

    def close(self) -> None:
        with closing(self._connection):
            self._post("closed", 0)

    def _post(self, state: str, t: float, jpeg: bytes = b"") -> bool:
        """Whether a daemon has read it."""
        header = json.dumps(self._header | {"state": state, "t": t})
        self._connection.request("POST", "/frame", jpeg, {"Dreidel-Frame": header})
        answer = json.load(self._connection.getresponse())
        assert answer["ok"], answer
        return answer.get("report") is not None


class SlowLink:
    """A port of this machine that leads to another, `delay_s` late each way, and no faster than `bits_per_s` there."""

    def __init__(self, to_port: int, delay_s: float = 0.0, bits_per_s: float = float("inf")) -> None:
        self.sent: Counter[int] = Counter()
        """The bytes that went towards the table, by the second of `time.time`."""
        self._to_port, self._delay_s, self._bits_per_s = to_port, delay_s, bits_per_s
        self._free_at = 0.0
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._socket.getsockname()[1]
        self._closing = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()

    async def _serve(self) -> None:
        with closing(await asyncio.start_server(self._connect, sock=self._socket)):
            await asyncio.to_thread(self._closing.wait)

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._to_port)
            try:
                await asyncio.gather(self._carry(reader, far_writer, True), self._carry(far_reader, writer, False))
            finally:
                far_writer.close()
        writer.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, upward: bool) -> None:
        loop = asyncio.get_running_loop()
        # Asyncio does this by itself only for a socket that names its protocol.
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def deliver(chunk: bytes) -> None:
            if not writer.is_closing():
                writer.write(chunk)

        while chunk := await reader.read(_CHUNK_BYTES):
            if upward:
                self.sent[int(time.time())] += len(chunk)
                self._free_at = max(self._free_at, loop.time()) + len(chunk) * 8 / self._bits_per_s
                await asyncio.sleep(self._free_at - loop.time())
            loop.call_later(self._delay_s, deliver, chunk)
        await asyncio.sleep(self._delay_s)
        writer.close()
