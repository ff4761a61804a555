"""Messages for the person at the terminal."""

import io
import logging
import sys

from dreidel_table.passwords import hide_passwords


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return hide_passwords(super().format(record))


def prepare_console() -> None:
    """Send the log to stderr as plain sentences, and let a console that lacks Hebrew print ? in its place."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Formatter("%(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("dreidel_table", "dreidel_vision"):
        logging.getLogger(package).setLevel(logging.INFO)
