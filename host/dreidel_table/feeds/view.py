"""The little that the feeds read of the rules service's messages. Anything else in them is ignored."""

from typing import Annotated

from pydantic import BaseModel, Field

from dreidel_table.faces import Face


class Player(BaseModel):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    """It becomes part of a topic, where a stray character would make the broker hang up."""
    name: str
    coins: int


class Spin(BaseModel):
    face: Face | None = None
    outcome: str = ""


class Event(BaseModel):
    id: str
    rev: int
    type: str
    text: str = ""
    player: str | None = None
    face: Face | None = None
    spin: str | None = None


class State(BaseModel):
    rev: int
    game: str | None
    players: Annotated[list[Player], Field(max_length=200)]
    pot: int
    gm_coins: int
    turn: str | None = None
    prompt: str = ""
    paused: bool = False
    problem: str | None = None
    spins: list[Spin] = []
    story: list[Event] = []

    def name_of(self, player_id: str | None) -> str | None:
        return next((player.name for player in self.players if player.id == player_id), None)
