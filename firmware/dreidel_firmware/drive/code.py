"""Starts the spinner. With a file named debug.txt on the drive there is no watchdog, and a crash stops it."""

import os

import supervisor

# A reload would stop feeding the watchdog, which would then reset the board in the middle of a copy.
supervisor.runtime.autoreload = False

from dreidel_firmware.xiao import main  # noqa: E402

main(debug="debug.txt" in os.listdir("/"))
