"""Free spin: no game and no players, to collect spins for the statistics."""

from dataclasses import dataclass, field

from dreidel_table.errors import RefusalError
from dreidel_table.faces import SIDES, Face, side_of
from dreidel_table.games.base import Game
from dreidel_table.games.pieces import Player
from dreidel_table.messages.base import Json
from dreidel_table.messages.classic import FreeOptions, FreeState
from dreidel_table.text import Sentence, sentence


@dataclass(kw_only=True)
class Free(Game[Player]):
    name = "free"
    title = sentence("free-title")
    summary = sentence("free-summary")
    leader = "host"
    min_players = 0
    max_players = 0

    options: FreeOptions
    players: list[Player] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))

    def new_player(self, sheet: Json) -> Player:
        raise RefusalError(sentence("table-full", title=self.title, most=0))

    def wants_spin(self) -> bool:
        return True

    def prompt(self) -> Sentence:
        return sentence("free-prompt")

    def dreidel_under_test(self) -> str | None:
        return self.options.dreidel or None

    def spin(self, face: Face) -> None:
        self.counts[side_of(face)] += 1
        self.tell("spin", sentence("free-spin", number=sum(self.counts.values()), face=face))

    def own_view(self) -> FreeState:
        return FreeState(counts=self.counts)
