"""The sources that a daemon runs now, and the change from one set to another."""

import itertools
import threading
from typing import Any

from dreidel_table.daemon.runner import Listener, Runner
from dreidel_table.errors import DreidelError
from dreidel_table.passwords import hide_passwords
from dreidel_table.settings import Settings
from dreidel_table.sources import registry
from dreidel_table.sources.registry import Recipe


def check_watches(settings: Settings) -> None:
    for camera, spinner in settings.watches:
        for spec, listed, flag in ((camera, settings.camera, "--camera"), (spinner, settings.serial, "--serial")):
            if spec not in listed:
                raise DreidelError(
                    f"'watches' names '{hide_passwords(spec)}', which was not given to {flag}. "
                    "Write it as CAMERA=SPINNER, each exactly as it was given."
                )


class Lineup:
    """Read from any thread. The runners are replaced as a whole, so a reader needs no lock."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._runners: dict[Recipe, Runner] = {}
        self._watches: list[tuple[str, str]] = []
        self._changing = threading.Lock()
        self._closed = False

    def change_to(self, settings: Settings) -> None:
        """A source that stays as it is keeps running. The others close first, so that a device is free to reopen."""
        wanted = registry.recipes(settings)
        with self._changing:
            if self._closed:
                return
            new = {recipe: recipe.build() for recipe in wanted if recipe not in self._runners}
            self._keep_only(wanted)
            self._watches = [(hide_passwords(camera), hide_passwords(spinner)) for camera, spinner in settings.watches]
            for recipe, source in new.items():
                runner = Runner(source, self._unused_name(source.name), hide_passwords(recipe.spec), self._listener)
                self._runners = {**self._runners, recipe: runner}
                runner.start()
        self._listener.changed()

    def close(self) -> None:
        with self._changing:
            self._closed = True
            self._keep_only([])

    def find(self, name: object) -> Runner | None:
        """By its name or, failing that, by what was given to its flag."""
        runners = list(self._runners.values())
        named = [runner for runner in runners if runner.name == name]
        return next(iter(named or [runner for runner in runners if runner.origin == name]), None)

    def statuses(self) -> list[dict[str, Any]]:
        return [runner.status() for runner in self._runners.values()]

    def partners(self, origin: str) -> dict[str, bool]:
        """The sources that see the same spins as this one, and whether each is online."""
        online = {runner.origin for runner in self._runners.values() if runner.state == "online"}
        paired = [other for pair in self._watches if origin in pair for other in pair if other != origin]
        return {other: other in online for other in paired}

    def _keep_only(self, wanted: list[Recipe]) -> None:
        leaving = [runner for recipe, runner in self._runners.items() if recipe not in wanted]
        self._runners = {recipe: runner for recipe, runner in self._runners.items() if recipe in wanted}
        for runner in leaving:
            runner.ask_to_stop()
        for runner in leaving:
            runner.join()

    def _unused_name(self, name: str) -> str:
        taken = {runner.name for runner in self._runners.values()}
        name = hide_passwords(name)
        names = itertools.chain([name], (f"{name} ({number})" for number in itertools.count(2)))
        return next(candidate for candidate in names if candidate not in taken)
