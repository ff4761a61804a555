"""The options of traditional dreidel and of free spin, and what these add to the state."""

from typing import Annotated

from pydantic import Field

from dreidel_table.messages.base import Message
from dreidel_table.messages.options import HOUSE_RULE, GameOptions, Offered
from dreidel_table.text import sentence


class ClassicOptions(GameOptions):
    game = "classic"

    coins: Annotated[int, Offered(2, 1000)] = 10
    ante: Annotated[int, Offered(1, 999)] = 1
    shin: Annotated[int, Offered(1, 100)] = 1
    rounds: Annotated[int, Offered(0, 1000, house_rule=True)] = 0
    raise_every: Annotated[int, Offered(0, 1000, house_rule=True)] = 0
    out_when_unable: Annotated[bool, HOUSE_RULE] = False
    hey_rounds_down: Annotated[bool, HOUSE_RULE] = False


class FreeOptions(GameOptions):
    dreidel: Annotated[str, Offered(label=sentence("free-dreidel"), help=sentence("free-dreidel-help"))] = ""


class ClassicState(Message):
    round: int = Field(description="From 1.")
    rounds: int | None = Field(description="The last round; null with no limit.")
    ante: int = Field(description="The stake now.")
    shin: int = Field(description="What a shin pays now.")
    tiebreak: bool = Field(description="The game is due to end, and goes on until one player is richest.")


class FreeState(Message):
    counts: dict[str, int] = Field(description="Spins of each face, in this sitting.")
