"""Parts of the product, run as real processes or on threads."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager

from tests.support.waiting import DEADLINE_S, wait_until

DREIDEL = (sys.executable, "-m", "dreidel_table")


class Process:
    """A running command. `stdout` and `stderr` grow as it prints; `output` is both."""

    def __init__(self, *arguments, env=None, program=DREIDEL, **popen_options):
        self.popen = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            env={
                **os.environ,
                "PYTHONIOENCODING": "utf-8",
                "PYTHONDONTWRITEBYTECODE": "",
                "COLUMNS": "200",
                **(env or {}),
            },
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            **popen_options,
        )
        self.stdout = self.stderr = ""
        self._readers = [threading.Thread(target=self._read, args=[name], daemon=True) for name in ("stdout", "stderr")]
        for reader in self._readers:
            reader.start()

    def _read(self, name):
        with getattr(self.popen, name) as stream:
            for line in stream:
                setattr(self, name, getattr(self, name) + line)

    @property
    def output(self):
        return self.stdout + self.stderr

    @property
    def alive(self):
        return self.popen.poll() is None

    def wait_for(self, text, count=1):
        def printed_or_ended():
            return self.output.count(text) >= count or not any(reader.is_alive() for reader in self._readers)

        wait_until(printed_or_ended, lambda: f"{text!r} in:\n{self.output}")
        assert self.output.count(text) >= count, f"It ended without printing {text!r}:\n{self.output}"

    def type(self, line):
        self.popen.stdin.write(line + "\n")
        self.popen.stdin.flush()

    def wait(self):
        """Wait for the end, and return the exit status."""
        wait_until(lambda: not self.alive, lambda: f"the process to end:\n{self.output}")
        for reader in self._readers:
            reader.join(5)
        return self.popen.returncode

    def interrupt(self):
        """Press Ctrl-C, and return the exit status."""
        self.popen.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))
        return self.wait()

    def kill(self):
        self.popen.kill()
        self.wait()
        self.popen.stdin.close()


@contextmanager
def running(serve, *arguments):
    """Run `serve(*arguments, stop)` on a thread. What it raises is raised again at the end of the block."""
    stop = threading.Event()
    outcome = Future()

    def work():
        try:
            outcome.set_result(serve(*arguments, stop))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        yield outcome
    finally:
        stop.set()
        outcome.result(DEADLINE_S)
