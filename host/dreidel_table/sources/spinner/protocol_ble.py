"""`ble://NAME` or `ble://ADDRESS` for pyserial, which finds this module by its name: the Nordic UART service."""

import asyncio
import platform
import signal
import subprocess
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from serial.serialutil import PortNotOpenError, SerialBase, SerialException, SerialTimeoutException

from dreidel_firmware import protocol
from dreidel_table.text import Sentence, sentence

if TYPE_CHECKING:
    from bleak import BleakClient
    from bleak.backends.device import BLEDevice
    from bleak.backends.scanner import AdvertisementData

SCAN_S = 2.0
_FIND_S = 6.0
_CONNECT_S = 20.0
_CLOSE_S = 3.0
_STOP_CHECK_S = 0.1
_MAX_BUFFERED = 1 << 20
_TRIAL_SCAN = "import asyncio, bleak; asyncio.run(bleak.BleakScanner.discover(0.1))"

T = TypeVar("T")


class BluetoothError(SerialException):
    def __init__(self, why: Sentence) -> None:
        """`why` is the cause and the cure, with no full stop."""
        super().__init__(why)
        self.why = why


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One event loop for all of Bluetooth, since bleak ties its connection to the system to a loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="bluetooth", daemon=True).start()
    return loop


@cache
def _scanning_aborts() -> bool:
    """macOS ends a process that scans from a terminal with no right to Bluetooth, so another process tries first."""
    with suppress(subprocess.TimeoutExpired):
        trial = subprocess.run([sys.executable, "-c", _TRIAL_SCAN], capture_output=True, timeout=_CONNECT_S)
        return trial.returncode == -signal.SIGABRT
    return False


def _check_permission() -> None:
    if platform.system() == "Darwin" and _scanning_aborts():
        raise BluetoothError(sentence("bluetooth-forbidden"))


_starting = threading.Lock()
_one_search = threading.Lock()
"""BlueZ refuses to scan or connect while another scan is running."""


def _wait(work: Coroutine[Any, Any, T], seconds: float | None) -> T:
    with _starting:
        future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        return future.result(seconds)
    except TimeoutError:
        future.cancel()
        raise BluetoothError(sentence("bluetooth-no-answer")) from None
    except BluetoothError:
        raise
    except Exception as error:  # Each system's Bluetooth has exceptions of its own.
        detail = error.strerror if isinstance(error, OSError) and error.strerror else error.args[:1] and error.args[0]
        raise BluetoothError(sentence("bluetooth-failed", detail=str(detail or type(error).__name__))) from None


async def _unless_stopped(work: Coroutine[Any, Any, T], stop: threading.Event) -> T | None:
    task = asyncio.create_task(work)
    try:
        while not (task.done() or stop.is_set()):
            await asyncio.wait([task], timeout=_STOP_CHECK_S)
        return task.result() if task.done() else None
    finally:
        task.cancel()


def scan() -> list[str]:
    """The names of our spinners in reach."""
    from bleak import BleakScanner

    with _one_search:
        _check_permission()
        heard = _wait(BleakScanner.discover(SCAN_S, return_adv=True), SCAN_S + _CONNECT_S)
    return sorted({name for device, advert in heard.values() if (name := _spinner_name(device, advert))})


def _spinner_name(device: "BLEDevice", advert: "AdvertisementData") -> str | None:
    name = advert.local_name or device.name or ""
    ours = name.startswith(protocol.BLE_NAME_PREFIX) and protocol.UART_SERVICE in advert.service_uuids
    return name if ours else None


class Serial(SerialBase):
    """A bare `ble://` takes the first of our spinners that is heard."""

    def __init__(self, *args: Any, **options: Any) -> None:
        self._client: BleakClient | None = None
        self._buffer = bytearray()
        self._changed = threading.Condition()
        self._lost = False
        self.stop = threading.Event()
        """Once it is set, `open` gives up its search."""
        super().__init__(*args, **options)

    def open(self) -> None:
        wanted = (self.port or "").partition("://")[2].strip("/").lower()
        self._lost = False
        with _one_search:
            _check_permission()
            self._client = _wait(self._connect(wanted), _FIND_S + _CONNECT_S)
        self.is_open = True

    async def _connect(self, wanted: str) -> "BleakClient":
        from bleak import BleakClient, BleakScanner

        def is_wanted(device: "BLEDevice", advert: "AdvertisementData") -> bool:
            if not wanted:
                return _spinner_name(device, advert) is not None
            return wanted in (device.address.lower(), (advert.local_name or device.name or "").lower())

        device = await _unless_stopped(BleakScanner.find_device_by_filter(is_wanted, timeout=_FIND_S), self.stop)
        if device is None:
            raise BluetoothError(sentence("bluetooth-out-of-reach"))
        client = BleakClient(device, disconnected_callback=self._on_lost)
        try:
            await client.connect()
            await client.start_notify(protocol.UART_TO_HOST, self._on_data)
        except BaseException:
            # Half connected, it would never advertise again.
            with suppress(Exception):
                await client.disconnect()
            raise
        return client

    def _on_data(self, _: object, data: bytearray) -> None:
        with self._changed:
            self._buffer += data
            del self._buffer[:-_MAX_BUFFERED]
            self._changed.notify_all()

    def _on_lost(self, _: object) -> None:
        with self._changed:
            self._lost = True
            self._changed.notify_all()

    def close(self) -> None:
        client, self._client, self.is_open = self._client, None, False
        if client:
            with suppress(BluetoothError):
                _wait(client.disconnect(), _CLOSE_S)

    @property
    def in_waiting(self) -> int:
        return len(self._buffer)

    def read(self, size: int = 1) -> bytes:
        if not self.is_open:
            raise PortNotOpenError
        with self._changed:
            self._changed.wait_for(lambda: len(self._buffer) >= size or self._lost, self.timeout)
            if self._lost and not self._buffer:
                raise BluetoothError(sentence("bluetooth-lost"))
            data = bytes(self._buffer[:size])
            del self._buffer[:size]
        return data

    def write(self, data: Any) -> int:
        if self._client is None:
            raise PortNotOpenError
        try:
            _wait(self._write(self._client, bytes(data)), self.write_timeout)
        except BluetoothError as error:
            raise (error if self._lost else SerialTimeoutException(str(error))) from None
        return len(data)

    @staticmethod
    async def _write(client: "BleakClient", data: bytes) -> None:
        line_in = client.services.get_characteristic(protocol.UART_TO_SPINNER)
        if line_in is None:
            raise BluetoothError(sentence("bluetooth-no-uart"))
        size = line_in.max_write_without_response_size
        for start in range(0, len(data), size):
            await client.write_gatt_char(line_in, data[start : start + size], response=False)

    def reset_input_buffer(self) -> None:
        with self._changed:
            self._buffer.clear()

    def reset_output_buffer(self) -> None:
        """Nothing is buffered on the way out."""

    def _reconfigure_port(self) -> None:
        """There is no baud rate or parity to set."""
