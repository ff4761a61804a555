"""The end of the process, also while a thread hangs in a driver, from which nothing can call it back.

If Python shuts down under such a thread, the process aborts when the thread next leaves OpenCV or the like.
"""

import atexit
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn


@contextmanager
def exiting_safely() -> Iterator[None]:
    """Around all that the process does. Python's own shutdown is skipped if any thread is left by then."""
    status = 1

    # Python calls this once it has waited for its thread pools, and has run the handlers that came later.
    @atexit.register
    def _exit_if_threads_are_left() -> None:
        if threading.active_count() > 1:
            exit_at_once(status)

    try:
        yield
        status = 0
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        raise


def exit_at_once(status: int) -> NoReturn:
    logging.shutdown()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError, AttributeError):
            stream.flush()
    os._exit(status)
