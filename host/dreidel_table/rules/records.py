"""What a table keeps, and how the table's logic reaches it. `store` holds it in SQLite."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol

from dreidel_table.clock import Moment
from dreidel_table.faces import Face
from dreidel_table.messages.base import Json
from dreidel_table.messages.events import Ack, Event
from dreidel_table.messages.spin import Outcome
from dreidel_table.text import Sentence

WAITING = ("unsure", "queued", "late")


@dataclass
class Status:
    rev: int = 0
    game_id: int | None = None
    paused: bool = False
    touched: Moment | None = None
    """When a person last opened or played a turn. A spin that fell before this is late."""
    own_taps: bool | None = None
    pey: bool = False
    testing: bool = False
    """The pause is only for test spins."""


@dataclass
class GameRecord:
    id: int
    game: str
    started_at: str
    played_at: str
    head: int = 0
    """The last step that stands."""


@dataclass(frozen=True)
class Step:
    """One input that changed a game, with all that came of it. A step never changes once it is stored.

    Steps form a tree, and the game as it stands is the line from its head back to its start. Undo moves the head back.
    A correction grows a new branch from before the spin, so undoing it only moves the head to the old branch.
    """

    game_id: int
    rev: int
    at: str
    snapshot: str
    """The game after this step, as JSON, so that no later change of rules rewrites it."""
    events: list[Event]
    command: Json | None = None
    spin: str | None = None
    face: Face | None = None
    parent: int | None = None
    undo_to: int | None = None
    """The head before this input: the parent, except after a correction."""
    depth: int = 0
    spins: int = 0
    """How many spins the game has counted so far."""
    id: int = 0

    @property
    def spin_event(self) -> Event:
        return next(event for event in self.events if event.type == "spin")


@dataclass
class SpinRecord:
    id: str
    at: str
    game_id: int | None
    face: Face | None
    reported: Face | None
    """The face as it came in, before any person named or corrected it."""
    outcome: Outcome = "ignored"
    note: Sentence | None = None
    """What became of it. A spin that was counted has the words of its step instead."""
    why_unsure: Sentence | None = None
    owners: list[str] = field(default_factory=list)
    """While it waits: the ids or names of those for whom it may count. Empty if for anyone."""
    player: str | None = None
    player_name: str | None = None
    step: int | None = None
    """The step which counted it."""
    depth: int | None = None
    """That step's."""
    source: str | None = None
    kind: str | None = None
    dreidel: str | None = None
    confidence: float | None = None
    duration_s: float | None = None
    rpm: float | None = None

    @property
    def corrected(self) -> bool:
        return self.reported not in (None, self.face)


class Records(Protocol):
    def attempt(self) -> AbstractContextManager[None]:
        """Whatever is written inside is taken back if the block raises."""

    def status(self) -> Status: ...
    def put_status(self, status: Status) -> None: ...

    def answer_to(self, message_id: str) -> Ack | None: ...
    def add_message(self, topic: str, body: Json, ack: Ack, at: str, game_id: int | None, step: Step | None) -> None:
        """`step` is the one that the message added, if its ack says nothing else."""

    def game(self, game_id: int) -> GameRecord | None: ...
    def add_game(self, game: str, at: str) -> GameRecord: ...
    def put_game(self, game: GameRecord) -> None: ...
    def delete_game(self, game_id: int) -> None: ...

    def add_step(self, step: Step) -> Step: ...
    def step(self, step_id: int) -> Step: ...
    def line(self, head: int, most: int) -> list[Step]:
        """The last steps up to `head`, oldest first."""

    def story(self, head: int, most: int) -> list[Event]:
        """The last events up to `head`, oldest first."""

    def spin(self, spin_id: str) -> SpinRecord | None: ...
    def put_spin(self, spin: SpinRecord) -> None: ...
    def latest_spins(self, game_id: int | None, most: int) -> list[SpinRecord]:
        """Not to be changed: a spin that has not been put since the last call is the same object as it was then."""

    def waiting(self, game_id: int | None) -> list[SpinRecord]: ...
    def count_waiting(self, game_id: int | None) -> dict[str, int]:
        """By outcome, leaving out those with none."""

    def characters(self, game: str) -> list[Json]: ...
    def character(self, game: str, name: str) -> Json | None: ...
    def put_character(self, game: str, sheet: Json) -> None: ...
    def delete_character(self, game: str, name: str) -> None: ...
