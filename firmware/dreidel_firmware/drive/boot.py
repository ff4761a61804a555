"""Runs once at power-on, before USB starts. Put a file named debug.txt on the drive to keep the console."""

import os

import supervisor
import usb_cdc
import usb_hid
import usb_midi

from dreidel_firmware import protocol

supervisor.set_usb_identification(product=protocol.USB_PRODUCT, vid=protocol.USB_VID, pid=protocol.USB_PID)
# A single serial port, so that no host has to guess which of two is the spinner.
usb_cdc.enable(console="debug.txt" in os.listdir("/"), data=True)
usb_hid.disable()
usb_midi.disable()
# CircuitPython's own file service would take the radio, and offer the drive to anyone in reach.
supervisor.runtime.ble_workflow = False
