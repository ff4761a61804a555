"""How a game declares its options and house rules: once, as the fields of a model."""

from dataclasses import dataclass
from typing import ClassVar

from dreidel_table.messages.base import Message
from dreidel_table.text import Words


class GameOptions(Message):
    """Each field is a switch, a whole number or a name. Its default is the option's, and `Offered` says the rest."""

    game: ClassVar[str] = ""
    """An option's sentences are `GAME-option-KEY`, the same with `-help`, and for a house rule with `-on`."""


@dataclass(frozen=True)
class Offered:
    """Annotates an option. The bounds hold at set-up only, since play may pass them, as carrying on does `rounds`."""

    low: int = 0
    high: int = 0
    choices: tuple[int, ...] = ()
    """The only numbers from `low` to `high` that make sense, if not all do."""
    house_rule: bool = False
    """Its sentence is shown while it differs from its default, with the option's `$value`."""
    label: Words | None = None
    help: Words | None = None


HOUSE_RULE = Offered(house_rule=True)
