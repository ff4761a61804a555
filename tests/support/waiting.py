"""Tests wait for conditions, with a deadline that only a failure reaches."""

import socket
import time

DEADLINE_S = 60


def wait_until(condition, what="the condition", timeout=DEADLINE_S):
    """Return the first true value of `condition()`. `what` may be a function, called only on failure."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout} s for {what() if callable(what) else what}")
        time.sleep(0.01)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    try:
        socket.create_connection(("127.0.0.1", port), timeout=1).close()
    except OSError:
        return False
    return True
