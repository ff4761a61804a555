"""The daemon alone, with the game that `--game` asks for started before its sources open."""

import threading

from dreidel_table.daemon import service as daemon
from dreidel_table.launch.opening import start_game
from dreidel_table.launch.supervisor import Supervisor
from dreidel_table.settings import Settings


def serve(settings: Settings, stop: threading.Event) -> None:
    go = threading.Event()
    with Supervisor(stop) as parts:
        parts.start("host daemon", lambda part_stop: daemon.serve(settings, part_stop, go))
        start_game(settings, stop)
        if not stop.is_set():
            go.set()
        stop.wait()
