"""The contract between the host daemon and a source of spins."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from threading import Event
from typing import Any, ClassVar, Protocol

from dreidel_table.errors import DreidelError


@dataclass(frozen=True)
class Landing:
    """One spin that has come to rest."""

    face: str | None
    """nun, gimel, hey, shin or pey; None when the source is unsure."""
    key: str | None = None
    """Given by a source that can report one landing twice. Landings with equal keys are one spin, at any time."""
    dreidel: str | None = None
    """The name of the dreidel, if the source knows which one it was."""
    confidence: float | None = None
    duration_s: float | None = None
    rpm: int | None = None
    age_s: float = 0.0
    """How long before the report it came to rest."""
    picture: bytes | None = None
    """A small JPEG of the resting dreidel, handed out on request only."""


class Sink(Protocol):
    """What a running source tells the daemon. Safe to call from any thread."""

    def online(self, **details: Any) -> None:
        """The device works. Details (`battery`, `firmware`, `warnings`, `name`) replace the earlier ones."""

    def offline(self, reason: str) -> None:
        """The device has stopped working but stays open, until the next `online`."""

    def spinning(self, count: int) -> None:
        """This many dreidels are spinning now."""

    def landed(self, landing: Landing) -> None:
        """Returns once the landing is on disk, and raises DreidelError if it could not be stored."""


class Source(ABC):
    """A device that reads spins. Building one opens nothing; the daemon calls `run` on a thread of its own."""

    kind: ClassVar[str]
    """`camera`, `spinner` or `sim`."""
    name: str
    """Shown to people, and sent as each spin's `source`. Holds no password."""

    @abstractmethod
    def run(self, sink: Sink, stop: Event) -> None:
        """Open the device and report until `stop` is set, then close it.

        Raising (DreidelError, with the cause and the cure) shows the source as offline, and it is run again later.
        Returning before `stop` is set means that it has finished for good, as a video file does.
        """

    def request(self, kind: str, params: Mapping[str, Any]) -> dict[str, Any]:
        """Answer a device request with JSON values. Called from another thread, also while offline."""
        raise DreidelError(f"{self.name} does not know the request '{kind}'.")
