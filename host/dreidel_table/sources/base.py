"""The contract between the host daemon and a source of spins."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, ClassVar, Protocol

from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.device import FoundDevice, SharingPlayer
from dreidel_table.settings import Settings
from dreidel_table.text import Sentence, sentence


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
    player: str | None = None
    """The id of the player who spun it, if the source can tell."""
    why_unsure: Sentence | None = None
    no_opinion: bool = False
    """A spinner is unsure because it cannot tell any face, not because it lies badly. A watching camera decides."""


class Sink(Protocol):
    """What a running source tells the daemon. Safe to call from any thread."""

    def online(self, **details: Any) -> None:
        """The device works. Details are JSON values or messages, and replace the earlier ones.

        `SourceDetails` has those which displays show.
        """

    def offline(self, reason: Sentence | str) -> None:
        """The device has stopped working but stays open, until the next `online`."""

    def spinning(self, count: int, players: Sequence[str] = ()) -> None:
        """This many dreidels are spinning now, those of `players` among them."""

    def missed(self, reason: Sentence) -> None:
        """Something looked like a spin and gave no result. The table says why for a moment, and play goes on."""

    def landed(self, landing: Landing) -> None:
        """Returns once the landing is on disk, and raises DreidelError if it could not be stored."""


class Source(ABC):
    """A device that reads spins. Building one opens nothing; the daemon calls `run` on a thread of its own.

    `spec` says which device: it is what was given to the flag, and empty for a kind that has only one.
    """

    kind: ClassVar[str]
    """`camera`, `spinner`, `sim`, or a word of its own."""
    options: ClassVar[tuple[str, ...]] = ()
    """The settings that `build` reads and the page can change. When one changes, the source is built again."""
    name: str
    """Shown to people, and sent as each spin's `source`. Holds no password."""

    @classmethod
    def build(cls, spec: str, settings: Settings) -> "Source":
        return cls()

    @classmethod
    def discover(cls, *, scan: bool) -> Sequence[FoundDevice]:
        """The devices of this kind that are here. None is opened. Only with `scan` may it search by radio."""
        return ()

    @classmethod
    def is_device(cls, spec: str) -> bool:
        """Whether anyone on the broker may choose it although `discover` does not list it: never a file or a URL."""
        return not spec

    @abstractmethod
    def run(self, sink: Sink, stop: Event) -> None:
        """Open the device and report until `stop` is set. Then close it, and end every thread that it started.

        Raising (DreidelError, with the cause and the cure) shows the source as offline, and it is run again later.
        Returning before `stop` is set means that it has finished for good, as a video file does.
        """

    def request(self, kind: str, params: Mapping[str, Any]) -> Message | Json:
        """Answer a device request, read with `read_message`. Called from another thread, also while offline."""
        raise DreidelError(sentence("source-lacks-request", source=self.name, type=kind))

    def share(self, players: Sequence[SharingPlayer]) -> None:  # noqa: B027
        """Give each player a part of the picture, and name them in `Landing.player`. With none, stop.

        Called from any thread, also before `run` and with the same players again. It must not wait.
        """


@dataclass(frozen=True)
class Attachment:
    key: str
    label: str
    settings: Settings
    send: Callable[[Message | Json | bytes], object]
    """Publishes on `Topics.device_output(key)`, from any thread."""


class AttachedSource(Source):
    """A source that another part feeds over MQTT, as the page's server does with a browser's camera.

    It comes with the request `attach_source`, and goes with `detach_source` or when `run` returns. It is not
    remembered, and `set_sources` leaves it alone. Anyone on the broker can attach one, so it opens no file or port.
    """

    @classmethod
    def is_device(cls, spec: str) -> bool:
        return False

    @classmethod
    def build(cls, spec: str, settings: Settings) -> Source:
        raise DreidelError(sentence("source-starts-on-page"))

    @classmethod
    @abstractmethod
    def attach(cls, attachment: Attachment) -> "AttachedSource":
        """Build one. When one of its `options` changes, it is built again with the same key."""

    @abstractmethod
    def receive(self, payload: bytes) -> None:
        """A message of at most 256 kB from `Topics.device_input(key)`. On the daemon's own thread: only keep it."""
