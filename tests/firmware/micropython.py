"""Runs an installed drive under MicroPython, and serves it the make-believe board."""

import json
import operator
import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
XIAO_HEAP = 59_488
"""The bytes that the firmware may use: a 64 kB heap, less 6 kB for the interpreter's own use and a harness."""
ACTIONS = {
    "get": getattr,
    "set": setattr,
    "call": operator.call,
    "getitem": operator.getitem,
    "setitem": operator.setitem,
}


def find_micropython():
    folders = [str(HERE.parents[1] / ".tools" / "micropython" / "bin"), os.environ.get("PATH", "")]
    return shutil.which("micropython", path=os.pathsep.join(folders)) or pytest.skip("micropython is not installed")


def run_drive(program, drive, bench, script="code.py", heap=XIAO_HEAP):
    """Returns only by an exception: the bench's own, or an assertion with what MicroPython said as it died."""
    objects, calls = bench.modules(), []
    command = [program, "-X", "heapsize=96k", HERE / "micropython_main.py", script, str(heap), *objects]

    def unpack(value):
        if isinstance(value, list):
            return tuple(map(unpack, value))
        if not isinstance(value, dict):
            return value
        if "callback" in value:
            return lambda *arguments: calls.append([value["callback"], *arguments])
        if "slice" in value:
            return slice(*value["slice"])
        if "proxy" in value:
            return objects[value["proxy"]]
        # Zeros at the end do not cross the pipe, or a large empty buffer would fill the heap.
        return bytearray.fromhex(value["bytes"]).ljust(value["size"], b"\0")

    def pack(value, handle):
        if value is None or isinstance(value, int | float | str):
            return value
        if isinstance(value, tuple | list):
            return [pack(item, f"{handle}[{at}]") for at, item in enumerate(value)]
        if isinstance(value, bytes | bytearray) and value is not bench.flash:
            return {"bytes": value.hex()}
        objects[handle] = value
        return {"proxy": handle}

    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1, cwd=drive, env={}
    ) as board:
        try:
            for line in board.stdout:
                assert line.startswith("["), line + board.stdout.read()
                handle, action, arguments, options = json.loads(line)
                arguments = [unpack(argument) for argument in arguments]
                options = {key: unpack(value) for key, value in options.items()}
                try:
                    answer = ACTIONS[action](objects[handle], *arguments, **options)
                    answer = pack(answer, f"{handle}.{arguments[0]}" if action == "get" else str(len(objects)))
                except OSError as error:
                    answer = {"error": str(error)}
                buffers = [each.rstrip(b"\0").hex() if isinstance(each, bytearray) else None for each in arguments]
                board.stdin.write(json.dumps([answer, buffers, calls]) + "\n")
                calls.clear()
        finally:
            board.kill()
    raise AssertionError("MicroPython ended")
