"""Free spin: no game and no players, to collect spins for the statistics."""

from dataclasses import dataclass, field

from dreidel_table.faces import SIDES, Face, side_of
from dreidel_table.games.base import Game
from dreidel_table.games.fields import Json, RefusalError
from dreidel_table.games.pieces import Player


@dataclass(kw_only=True)
class Free(Game[Player]):
    name = "free"
    title = "Free spin"
    summary = "No game and no players. Just spin, and find out whether your dreidel is fair."
    min_players = 0
    max_players = 0

    players: list[Player] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))

    def new_player(self, sheet: Json) -> Player:
        raise RefusalError("Free spin takes no players.")

    def wants_spin(self) -> bool:
        return True

    def prompt(self) -> str:
        return "Spin as often as you like."

    def spin(self, face: Face) -> None:
        self.counts[side_of(face)] += 1
        self.tell("spin", f"Spin {sum(self.counts.values()):,}: {face}.")

    def own_view(self) -> Json:
        return {"counts": self.counts}
