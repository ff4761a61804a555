"""Lines from standard input, read in a way that never holds up the end of the process."""

import errno
import queue
import sys
import threading
import time

_MAX_LINE_BYTES = 64 * 1024


def typed_lines() -> queue.Queue[str]:
    """A queue that fills as lines are typed or piped in. Call it once."""
    lines: queue.Queue[str] = queue.Queue(maxsize=100)
    threading.Thread(target=_read, args=(lines,), name="keyboard", daemon=True).start()
    return lines


def _read(lines: queue.Queue[str]) -> None:
    # The raw stream, because Python aborts at exit if a thread is still waiting inside the buffered one.
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    while raw is not None:
        try:
            line = raw.readline(_MAX_LINE_BYTES)
        except (OSError, ValueError) as error:
            if getattr(error, "errno", None) != errno.EIO:
                return
            time.sleep(1)  # The job is in the background, and may come to the front later.
            continue
        if not line:
            return
        lines.put(line.decode(sys.stdin.encoding, errors="replace").strip().lstrip("\N{BYTE ORDER MARK}"))
