"""What every game is made of: purses, players, and the events that tell what moved."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from dreidel_table.games.fields import Fields, Json, RefusalError, folded, listed, quoted

MAX_PLAYERS = 24


@dataclass
class Purse:
    id: str
    name: str
    coins: int = 0


@dataclass
class Player(Purse):
    out: bool = False


P = TypeVar("P", bound=Player)


class Move(NamedTuple):
    source: str
    target: str
    coins: int
    text: str


class Event(NamedTuple):
    type: str
    text: str
    player: str | None = None
    moves: Sequence[Move] = ()
    details: Json | None = None


def player_id(name: str) -> str:
    """Safe in a topic, and always the same for the same name."""
    return f"p{hashlib.sha256(folded(name).encode()).hexdigest()[:8]}"


def find(people: Sequence[P], fields: Fields, key: str = "player") -> P:
    """Whoever the field names, by id or by name."""
    typed = fields.text(key)
    for wanted in (typed, player_id(typed)):
        for person in people:
            if person.id == wanted:
                return person
    choices = f" Choose {listed([person.name for person in people], 'or')}." if people else ""
    raise RefusalError(f"{quoted(typed)} is not someone that '{key}' can name.{choices}")


def move(source: Purse | None, target: Purse | None, coins: int, text: str) -> list[Move]:
    """The only way in which a count changes. None is the bank, for coins that join or leave the game."""
    if coins == 0:
        return []
    if source:
        source.coins -= coins
    if target:
        target.coins += coins
    return [Move(source.id if source else "bank", target.id if target else "bank", coins, text)]


def told(moves: Sequence[Move], otherwise: str = "No coins move.") -> str:
    return " ".join([f"{one.text}." for one in moves]) if moves else otherwise
