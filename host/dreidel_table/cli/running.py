"""Runs a service from the command line until Ctrl-C or the system asks it to stop."""

import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future

from dreidel_table.cli.exiting import exit_at_once
from dreidel_table.launch.supervisor import Service
from dreidel_table.settings import Settings

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Each system has only some of these."""


def run_service(serve: Service, settings: Settings) -> None:
    run_until_stopped(lambda stop: serve(settings, stop))


def run_until_stopped(serve: Callable[[threading.Event], object]) -> None:
    """The first signal sets `stop`; a second gives up waiting for the service to finish."""
    stop = threading.Event()
    outcome: Future[object] = Future()
    signals: list[int] = []

    def work() -> None:
        try:
            outcome.set_result(serve(stop))
        except BaseException as error:
            outcome.set_exception(error)

    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        # A hang-up that was set to be ignored, as by nohup, stays so.
        if number is not None and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, lambda received, _frame: signals.append(received))

    if hasattr(signal, "SIGTTIN"):
        # Or else `dreidel play &` would be frozen for listening to the keyboard from the background.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    worker = threading.Thread(target=work, name="service", daemon=True)
    worker.start()
    # Short waits, because on Windows a signal does not interrupt a long one.
    while worker.is_alive() and len(signals) < 2:
        worker.join(0.1)
        if signals:
            stop.set()
    if not outcome.done():
        exit_at_once(0)
    outcome.result()
