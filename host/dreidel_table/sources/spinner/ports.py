"""Finding and opening ports, and saying why one will not open. Ports are known by their USB identity, never probed."""

import errno
import os
import re
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from dreidel_firmware import protocol
from dreidel_table.errors import DreidelError
from dreidel_table.sources.spinner import protocol_ble
from dreidel_table.text import Sentence, sentence, verbatim

BAUD = 115_200
READ_TIMEOUT_S = 0.1
WRITE_TIMEOUT_S = 2.0
AUTO = "auto"
SIMULATED = "simulated://"
NONE_FOUND = sentence("spinner-none-found")

serial.protocol_handler_packages.append(__package__)


def shown(spec: str) -> str:
    """A port or URL without any password."""
    return re.sub(r"(?<=://)[^/]*:[^/]*@", "", spec)


def _split_baud(spec: str) -> tuple[str, int]:
    match = re.fullmatch(r"(.+)@(\d{3,8})", spec)
    return (match[1], int(match[2])) if match else (spec, BAUD)


def usb_device(spec: str) -> ListPortInfo | None:
    """The USB device behind a port. Its serial number and socket stay when the port's name changes."""
    name = _split_baud(spec)[0]
    if "://" in name:
        return None
    names = {name.lower(), os.path.realpath(name).lower()}
    return next((port for port in list_ports.comports() if port.vid and port.device.lower() in names), None)


def port_of(device: ListPortInfo, spec: str) -> str:
    """Where the USB device that was at `spec` is now, or else one of its make that has taken its place there.

    Cheap adapters have no serial number, or all the same one, so the socket counts too.
    """
    named = usb_device(spec)

    def likeness(port: ListPortInfo) -> tuple[bool, bool, bool]:
        same_number = bool(port.serial_number) and port.serial_number == device.serial_number
        return same_number, bool(port.location) and port.location == device.location, port == named

    same_make = [port for port in list_ports.comports() if (port.vid, port.pid) == (device.vid, device.pid)]
    best = max(same_make, key=likeness, default=None)
    if best is None or not any(likeness(best)):
        raise DreidelError(sentence("port-unplugged", port=spec))
    baud = _split_baud(spec)[1]
    return spec if best == named else best.device if baud == BAUD else f"{best.device}@{baud}"


def open_port(spec: str, stop: threading.Event | None = None) -> serial.Serial:
    """Open a port or URL for ourselves alone. `@BAUD` may follow it. `stop` ends a search by Bluetooth."""
    name, baud = _split_baud(spec)
    try:
        port = serial.serial_for_url(
            name, baud, timeout=READ_TIMEOUT_S, write_timeout=WRITE_TIMEOUT_S, exclusive=True, do_not_open=True
        )
        if name.lower().startswith("socket://"):
            # Opening empties the input, but all that a new connection has received is fresh.
            port.reset_input_buffer = lambda: None  # type: ignore[method-assign]
        elif name.lower().startswith("rfc2217://"):
            port.write_timeout = None  # Its handler refuses one, and has a timeout of its own.
        elif stop and isinstance(port, protocol_ble.Serial):
            port.stop = stop
        port.open()
    except (OSError, ValueError, TypeError, LookupError, re.error) as error:
        raise DreidelError(sentence("port-cannot-open", port=shown(name), why=explain(name, error))) from None
    if sys.platform != "win32" and usb_device(port.port or name):
        import fcntl
        import termios

        # pyserial's own lock stops only programs that ask for it.
        with suppress(OSError):
            fcntl.ioctl(port.fileno(), termios.TIOCEXCL)
    return port


def explain(name: str, error: Exception) -> Sentence:
    """The cause and the cure. pyserial gives an errno on POSIX, and only the text of one on Windows and for URLs."""
    number, text = getattr(error, "errno", None), str(error)
    if isinstance(error, protocol_ble.BluetoothError):
        return error.why
    if name.lower().startswith("hwgrep://") and "no ports found" in text:
        return sentence("port-no-such-board")
    if "://" in name and number is None:
        if (
            re.search(r"refused|timed out|unreachable|not known$|getaddrinfo|name resolution", text)
            and "URL" not in text
        ):
            return sentence("port-no-answer")
        return sentence("port-bad-url")
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(13" in text:
        return sentence("port-busy")
    if number in (errno.EACCES, errno.EPERM):
        return _forbidden(name)
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in text:
        present = [port.device for port in list_ports.comports() if port.vid is not None]
        return sentence("port-missing", count=len(present), ports=present)
    if number == errno.EISDIR or "Could not configure port" in text:
        return sentence("port-is-a-file")
    return verbatim(text.rstrip("."))


def _forbidden(name: str) -> Sentence:
    if sys.platform != "linux":
        return sentence("port-forbidden")
    group = "dialout"
    with suppress(OSError, KeyError):
        owner = Path(name).group()
        group = owner if owner in ("uucp", "plugdev", "serial") else group
    return sentence("port-forbidden-linux", group=group)


def _is_spinner(port: ListPortInfo) -> bool:
    # Windows does not tell a port's product name.
    unnamed = port.product is None and (port.vid, port.pid) == (protocol.USB_VID, protocol.USB_PID)
    return unnamed or port.product == protocol.USB_PRODUCT


def usb_spinners() -> list[dict[str, str]]:
    """Each with a `source` that finds it under any port name."""
    found: dict[str, dict[str, str]] = {}
    for port in sorted(filter(_is_spinner, list_ports.comports())):
        source = f"hwgrep://SER={port.serial_number}" if port.serial_number else port.device
        # With debug.txt on its drive, a board's first port is the console.
        found[source] = {
            "source": f"{source}&n=2" if source in found else source,
            "label": f"{default_name(port.serial_number or '')} on USB ({port.device})",
        }
    return list(found.values())


def bluetooth_spinners() -> list[dict[str, str]]:
    """Those that are near and not connected to anything. Raises protocol_ble.BluetoothError."""
    return [{"source": f"ble://{name}", "label": f"{default_name(name)} on Bluetooth"} for name in protocol_ble.scan()]


def list_spinners(bluetooth: bool = True) -> list[dict[str, str]]:
    """The `source` and `label` of each of our spinners on USB, then on Bluetooth."""
    found = usb_spinners()
    with suppress(protocol_ble.BluetoothError):
        found += bluetooth_spinners() if bluetooth else []
    return found


def default_name(identity: str) -> str:
    return f"Spinner {identity[-4:].upper()}".strip()


def check_ports(specs: Sequence[str] = (), bluetooth: bool = True) -> list[tuple[bool, str]]:
    """For `dreidel doctor`: whether each thing is well, and a sentence about it.

    It opens the named ports and our own spinners, and no others. Having no spinner is a fault only with `auto`.
    """
    wanted = any(spec.lower() == AUTO for spec in specs)
    found = usb_spinners()
    findings = []
    labels = {spinner["source"]: spinner["label"] for spinner in found}
    for spec in dict.fromkeys([*(spec for spec in specs if spec.lower() != AUTO), *labels]):
        try:
            open_port(spec).close()
            findings.append((True, f"{labels.get(spec, shown(spec))} can be opened."))
        except DreidelError as error:
            findings.append((False, str(error)))
    if bluetooth:
        try:
            near = bluetooth_spinners()
            found += near
            findings += [(True, f"{spinner['label']} is in reach.") for spinner in near]
        except protocol_ble.BluetoothError as error:
            findings.append((not wanted or bool(found), f"Only a spinner needs Bluetooth: {error}."))
    if not found and (wanted or not specs):
        findings.append((False, str(NONE_FOUND)) if wanted else (True, "No spinner is connected; a camera needs none."))
    return findings
