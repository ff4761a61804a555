"""MicroPython's own prompt on a pty, with a folder for its flash and just enough of an ESP32 to install on."""

import os
import select
import subprocess
import tty
from contextlib import closing, contextmanager

from dreidel_table.sources.spinner.sim.simulator import PtyPort
from tests.firmware.micropython import find_micropython
from tests.support import running

BOOT = """
import sys

class os:
    from os import ilistdir, mkdir, remove, rename, stat
    class uname:
        machine = {machine!r}

class machine:
    def Pin(number):
        if number > 39:
            raise ValueError("invalid pin")
        return number
    class SoftI2C:
        def __init__(self, sda, scl):
            self.chips = {buses!r}.get((sda, scl), {{}})
        def scan(self):
            return list(self.chips)
        def readfrom_mem(self, address, register, size):
            return [self.chips[address] if register == 0x75 else 0]
    class WDT:
        def __init__(self, timeout):
            pass
        def feed(self):
            pass
    def reset():
        open("../was-reset", "w").close()

sys.modules.update(os=os, machine=machine, **{extra_modules})
del os, machine, sys
"""


@contextmanager
def esp32_console(flash, buses, machine="Generic ESP32 module with ESP32", bluetooth=True):
    """Yields the port. `buses` has, for each (SDA, SCL), the WHO_AM_I of the chip at each address."""
    boot = BOOT.format(machine=machine, buses=buses, extra_modules={"bluetooth": 1} if bluetooth else {})
    command = [find_micropython(), "-i", "-c", boot]
    flash.mkdir(exist_ok=True)

    def serve(stop):
        # On a desktop, a soft reset ends MicroPython. A board starts again, at the same kind of prompt.
        rebooted = False
        while not stop.is_set():
            ours, theirs = os.openpty()
            tty.setraw(theirs)
            # Inheriting the environment fails with "Bad address" if the test's thread changes it at that moment.
            with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=flash, env={}) as board:
                try:
                    greeting = b""
                    while not greeting.endswith(b">>> "):
                        greeting += os.read(ours, 1)
                    os.write(ours, b"\x01" if rebooted else b"")
                    said = b"MPY: soft reboot\r\n" if rebooted else b""
                    while board.poll() is None and not stop.is_set():
                        os.write(ours, port.exchange(said))
                        said = os.read(ours, 1024) if select.select([ours], [], [], 0.002)[0] else b""
                finally:
                    board.kill()
                    os.close(ours)
                    os.close(theirs)
            rebooted = True

    with closing(PtyPort()) as port, running(serve):
        yield port.address
