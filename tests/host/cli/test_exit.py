"""Stopping while a driver hangs. The drivers are stand-ins; no real camera or radio was made to hang."""

import sys

WITH_HUNG_DRIVERS = """
import asyncio, types
import bleak, cv2, numpy
from dreidel_table.cli.app import main
from dreidel_table.daemon import running_sources
from dreidel_table.sources.camera import capture, devices

def grab():
    print("grabbing", flush=True)
    picture = numpy.zeros((200, 200), numpy.uint8)
    while True:  # Inside OpenCV nearly all the time, which is what aborts a process as Python ends.
        cv2.blur(picture, (5, 5))

async def scan(*_, **__):
    print("scanning", flush=True)
    await asyncio.Event().wait()

devices.open_camera = lambda spec: types.SimpleNamespace(grab=grab)
bleak.BleakScanner = types.SimpleNamespace(discover=scan)
capture.CLOSE_WAIT_S = 0
running_sources.CLOSE_WAIT_S = 3600
main()
"""


def test_a_hung_camera_and_a_hung_scan_neither_hold_up_the_exit_nor_abort_it(dreidel, broker):
    sources = ("--camera", "0", "--serial", "auto")
    host = dreidel("host", "--broker", broker.url, *sources, program=(sys.executable, "-c", WITH_HUNG_DRIVERS))
    host.wait_for("grabbing")
    host.wait_for("scanning")
    assert host.interrupt() == 0, host.output
    assert [word for word in ("terminate called", "FATAL", "Traceback") if word in host.output] == []


def test_the_status_and_the_last_words_survive_a_thread_that_is_left(dreidel):
    left = "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()"
    program = (sys.executable, "-c", f"{left}; from dreidel_table.cli.app import main; print('unflushed'); main()")
    refused = dreidel("rules", "--table", "No Such", program=program)
    assert (refused.wait(), refused.stdout, "table" in refused.stderr) == (1, "unflushed\n", True)
