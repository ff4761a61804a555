"""What a game with characters says about them, so that the table can check, save, export and load them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from dreidel_table.errors import RefusalError
from dreidel_table.messages.base import Json
from dreidel_table.messages.commands import AddPlayer
from dreidel_table.text import sentence


class Characters(ABC):
    keys: ClassVar[Sequence[str]]
    """The fields of a character besides its name. A player who comes with none of them gets their saved character."""
    labels: ClassVar[Sequence[str]] = ()
    """The labels of a character file, if they are fixed."""
    party: ClassVar[Sequence[Json]]
    """Ready-made characters."""

    @abstractmethod
    def form(self) -> Json:
        """What a form for making one needs to know."""

    @abstractmethod
    def read(self, given: Json) -> Json:
        """Every one of `keys`, checked, with defaults filled in. Raises RefusalError."""

    @abstractmethod
    def points_left(self, given: Json) -> int:
        """Below 0 when too many are spent. Raises RefusalError only when they cannot be counted."""

    @abstractmethod
    def to_lines(self, sheet: Json) -> list[tuple[str, object]]:
        """The `label: value` lines of a character file that follow the name."""

    @abstractmethod
    def add_line(self, sheet: Json, label: str, value: int | str) -> None:
        """Take one such line into the sheet. Raises RefusalError."""

    def gains(self, sheet: Json) -> Json:
        """The fields that only play fills in. They stay saved when the character is made again."""
        return {}

    def after_play(self, saved: Json, before: Json, after: Json) -> Json:
        """What to save when a step of a game has changed a character from `before` to `after`."""
        return after

    def describe(self, sheet: Json) -> str:
        traits = "; ".join(f"{label} ({value})" for label, value in self.to_lines(sheet))
        return f"{sheet['name']}: {traits}" if traits else str(sheet["name"])


def read_player(characters: Characters | None, given: object) -> Json:
    """A name, or an object with `name` and the game's character fields, as a complete and checked sheet."""
    body = {"name": given} if isinstance(given, str) else given
    if not isinstance(body, dict):
        raise RefusalError(sentence("player-not-understood"))
    name = AddPlayer.read(body).name
    try:
        return {"name": name} | (characters.read(body) if characters else {})
    except RefusalError as refusal:
        raise RefusalError(sentence("character-refused", name=name, reason=refusal.sentence)) from None
