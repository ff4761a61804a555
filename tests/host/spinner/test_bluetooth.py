"""`ble://` and `auto`, with bleak's scanner and client replaced by a radio that reaches simulated spinners."""

import asyncio
import platform
import queue
import sys
import threading
import uuid
from contextlib import closing
from functools import cache
from types import SimpleNamespace

import bleak
import pytest

from dreidel_firmware import protocol
from dreidel_table.errors import DreidelError
from dreidel_table.sources.spinner import link, ports, protocol_ble
from dreidel_table.sources.spinner.sim.simulator import default_port
from tests.host.spinner.boards import Board, usb_port
from tests.support import wait_until


class Antenna:
    """The port of a board, and bleak's client for it."""

    address = "C0:FF:EE:00:00:01"

    def __init__(self, seed):
        self.board = Board(self, seed)
        self.radio = self.board.spinner.wire = self.board.bench.radio
        self.services = self
        self.hangs = False
        self._written = queue.Queue()

    def exchange(self, sent):
        if sent and self.radio.connected and not self.hangs:
            self._notify(None, bytearray(sent))
        return b"" if self._written.empty() else self._written.get()

    def close(self):
        pass

    def advert(self):
        """As a scanner would parse the firmware's own packets."""
        data, response = self.radio.packets
        service = str(uuid.UUID(bytes=data[-16:][::-1]))
        return SimpleNamespace(local_name=response[2:].decode(), service_uuids=[service])

    async def connect(self):
        self._notify = lambda *_: None
        self.radio.connected = True

    async def start_notify(self, characteristic, callback):
        assert characteristic == protocol.UART_TO_HOST
        self._notify = callback

    def get_characteristic(self, characteristic):
        return SimpleNamespace(uuid=characteristic, max_write_without_response_size=20)

    async def write_gatt_char(self, characteristic, data, response):
        assert (characteristic.uuid, len(data) <= 20) == (protocol.UART_TO_SPINNER, True)
        await asyncio.sleep(3600 if self.hangs else 0)
        self._written.put(data)

    async def disconnect(self):
        self.radio.connected = False
        await asyncio.sleep(3600 if self.hangs else 0)


@pytest.fixture
def air(monkeypatch):
    """The antennas in reach. A stranger with a UART of its own is always there too."""
    antennas = []
    lamp = SimpleNamespace(local_name="Lamp", service_uuids=[protocol.UART_SERVICE])

    async def discover(timeout, return_adv):
        heard = [(None, lamp), *((each, each.advert()) for each in antennas if not each.radio.connected)]
        devices = [
            SimpleNamespace(address=Antenna.address if each else "", name=None, antenna=each) for each, _ in heard
        ]
        return {index: (device, heard[index][1]) for index, device in enumerate(devices)}

    async def find_device_by_filter(wanted, timeout):
        return next((device for device, advert in (await discover(0, True)).values() if wanted(device, advert)), None)

    def client(device, disconnected_callback):
        device.antenna.on_lost = disconnected_callback
        return device.antenna

    scanner = SimpleNamespace(discover=discover, find_device_by_filter=find_device_by_filter)
    monkeypatch.setattr(bleak, "BleakScanner", scanner)
    monkeypatch.setattr(bleak, "BleakClient", client)
    return antennas


@pytest.fixture
def switch_on(enter, air):
    def start(seed=1):
        antenna = Antenna(seed)
        enter(antenna.board)
        wait_until(lambda: hasattr(antenna.radio, "packets"), "it to advertise")
        air.append(antenna)
        return antenna

    return start


@pytest.mark.parametrize("name", ["", "dreidel-{}", Antenna.address.lower()])
def test_by_name_by_address_or_the_first_of_ours(switch_on, follow, name):
    board = switch_on().board
    sink = follow("ble://" + name.format(board.identity[-8:]))
    assert sink.wait_online()["identity"] == board.identity


def test_a_spin_made_out_of_reach_is_not_lost(switch_on, follow, air):
    antenna = switch_on()
    sink = follow("ble://")
    sink.wait_online()
    air.clear()
    antenna.radio.connected = False
    antenna.on_lost(antenna)
    sink.wait_error("not in reach")
    antenna.board.do("shin")
    air.append(antenna)
    assert sink.wait_faces(1) == ["shin"]


def test_stopping_ends_a_search_that_hangs(air, monkeypatch, tmp_path):
    stop, cancelled = threading.Event(), threading.Event()

    async def hang(*_, **__):
        stop.set()
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    monkeypatch.setattr(bleak.BleakScanner, "find_device_by_filter", hang)
    with pytest.raises(DreidelError, match="not in reach"):
        link.Link("ble://", tmp_path, stop=stop)
    wait_until(cancelled.is_set)


def test_a_dead_link_hangs_neither_a_write_nor_the_close(switch_on, follow, monkeypatch):
    monkeypatch.setattr(ports, "WRITE_TIMEOUT_S", 0.2)
    monkeypatch.setattr(ports.protocol_ble, "_CLOSE_S", 0.2)
    antenna = switch_on()
    sink = follow("ble://")
    sink.wait_online()
    antenna.hangs = True
    sink.wait_error("has stopped answering")
    antenna.hangs = False
    antenna.board.do("nun")
    assert sink.wait_faces(1) == ["nun"]


def test_bluetooth_that_is_off_is_named_and_spoils_nothing(follow, monkeypatch):
    async def refuse(*_, **__):
        raise bleak.exc.BleakError("No powered Bluetooth adapters found.")

    monkeypatch.setattr(bleak, "BleakScanner", SimpleNamespace(discover=refuse, find_device_by_filter=refuse))
    follow("ble://").wait_error("No powered Bluetooth adapters found.). Turn it on")
    follow("auto").wait_error("Bluetooth cannot be used")
    assert ports.list_spinners() == []
    assert all(well for well, _ in ports.check_ports())


def test_a_recording_comes_through_small_packets(switch_on, data):
    switch_on()
    with link.Link("ble://", data) as open_link, closing(open_link.rows()) as rows:
        assert next(rows).sample[0] == pytest.approx(1000, abs=100)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ptys")
def test_auto_follows_several_spinners_as_they_come_and_go_and_opens_nothing_else(enter, switch_on, follow, usb):
    printer = enter(closing(default_port()))
    usb.append(usb_port(printer.address, "P1", product="3D printer", ids=(0x1A86, 0x7523)))
    sink = follow("auto")
    sink.wait_error("No spinner was found")

    def wait_for_spinners(*boards):
        expected = {board.identity for board in boards}
        wait_until(lambda: {each["identity"] for each in (sink.details or {}).get("spinners", ())} == expected)

    wired, replugged, wireless = enter(Board(seed=1)), enter(Board(seed=1)), switch_on(seed=2).board
    usb.append(usb_port(wired.address, wired.identity.upper()))
    wait_for_spinners(wired, wireless)
    wired.do("nun")
    sink.wait_faces(1)
    usb.pop()
    wired.unplug()
    wait_for_spinners(wireless)
    wireless.do("gimel")
    sink.wait_faces(2)
    usb.append(usb_port(replugged.address, replugged.identity.upper()))
    replugged.do("hey")
    assert sink.wait_faces(3) == ["nun", "gimel", "hey"]
    first, second, third = (landing.dreidel for landing in sink.landings)
    assert first == third != second
    assert printer.exchange(b"") == b""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_mac_that_would_abort_a_scan_gets_the_cure_instead(air, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(protocol_ble, "_scanning_aborts", cache(protocol_ble._scanning_aborts.__wrapped__))
    abort = "import os, resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.abort()"
    monkeypatch.setattr(protocol_ble, "_TRIAL_SCAN", abort)
    with pytest.raises(protocol_ble.BluetoothError, match="Privacy & Security"):
        protocol_ble.scan()
    with pytest.raises(DreidelError, match="Privacy & Security"):
        ports.open_port("ble://")

    protocol_ble._scanning_aborts.cache_clear()
    monkeypatch.setattr(protocol_ble, "_TRIAL_SCAN", "raise SystemExit('Bluetooth is off')")
    assert protocol_ble.scan() == []
