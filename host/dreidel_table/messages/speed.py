"""The options of speed dreidel, and what it adds to the state."""

from typing import Annotated

from pydantic import Field

from dreidel_table.faces import Face
from dreidel_table.messages.base import Message
from dreidel_table.messages.options import GameOptions, Offered


class SpeedOptions(GameOptions):
    game = "speed"

    coins: Annotated[int, Offered(2, 1000)] = 8
    rounds: Annotated[int, Offered(0, 1000)] = 10


class RoundSpin(Message):
    player: str
    name: str
    face: Face | None = Field(description="Null for someone who was skipped.")
    duration_s: float | None = None
    won: int = Field(default=0, description="Once the round is over: the coins taken, less those put in for a shin.")
    longest: bool = False


class SpeedPlayerState(Message):
    crowns: int = Field(description="In how many rounds this player's spin was the longest.")


class SpeedState(Message):
    round: int
    rounds: int | None
    tiebreak: bool
    round_spins: list[RoundSpin]
    last_round: list[RoundSpin]
