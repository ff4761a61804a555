"""How long a game takes, found by playing it many times with a fair dreidel."""

import functools
import math
import random
import statistics
from dataclasses import dataclass
from typing import Any

from dreidel_table.faces import SIDES
from dreidel_table.games.base import Game
from dreidel_table.games.options import read_options
from dreidel_table.messages.base import Json
from dreidel_table.messages.options import GameOptions
from dreidel_table.text import Sentence, sentence

SECONDS_A_SPIN = 15
"""An assumption: a spin of about ten seconds, and five to move the coins and pass the dreidel."""
SHORT_GAME_SPINS = 15 * 60 // SECONDS_A_SPIN
EXTRA_ROUNDS = 5
"""What carrying on adds to a game whose rounds had run out."""

_PRECISION = 0.02
"""The standard error, as a share of the mean, at which no more games are played."""
_GAMES_AT_A_TIME = 25
_MOST_GAMES = 1000
_MOST_WORK = 1_500_000
"""In spins, each weighted by the players at the table plus a fixed share: about a second's work."""
_LONGEST_GAME = 20_000


@dataclass(frozen=True)
class Length:
    spins: int
    at_least: bool = False
    """Some games were given up before their end."""
    seconds_a_spin: float = SECONDS_A_SPIN
    of: Sentence | None = None
    """What takes so long, if not the whole game."""

    @property
    def minutes(self) -> int:
        return max(1, round(self.spins * self.seconds_a_spin / 60))

    @property
    def words(self) -> str:
        return str(self.sentence)

    @property
    def takes(self) -> Sentence:
        if self.of:
            return sentence("part-takes", part=self.of, length=self.sentence)
        return sentence("game-takes", length=self.sentence)

    @property
    def sentence(self) -> Sentence:
        spins = round(self.spins, min(0, 2 - len(str(self.spins))))
        if self.minutes < 120:
            time = sentence("length-minutes", minutes=self.minutes)
        else:
            time = sentence("length-hours", hours=round(self.minutes / 60))
        return sentence("length-more-than" if self.at_least else "length-about", spins=spins, time=time)


def estimate(kind: type[Game[Any]], players: int, options: Json) -> Length:
    """The mean for a game that ends by itself. Seeded, so the same question always gets the same answer."""
    kind.check_player_count(players)
    return _estimate(kind, players, read_options(kind.options_model, options))


@functools.lru_cache(maxsize=512)
def _estimate(kind: type[Game[Any]], players: int, options: GameOptions) -> Length:
    chance = random.Random(0)
    lengths: list[int] = []
    while not _is_enough(lengths, players):
        lengths.append(play_out(kind, players, options.to_json(), chance))
    return Length(round(statistics.fmean(lengths)), at_least=_LONGEST_GAME in lengths)


def _is_enough(lengths: list[int], players: int) -> bool:
    if lengths == [_LONGEST_GAME] or len(lengths) >= _MOST_GAMES or sum(lengths) * (players + 4) >= _MOST_WORK:
        return True
    if not lengths or len(lengths) % _GAMES_AT_A_TIME:
        return False
    return statistics.stdev(lengths) / math.sqrt(len(lengths)) <= _PRECISION * statistics.fmean(lengths)


def play_out(kind: type[Game[Any]], players: int, options: Json, chance: random.Random) -> int:
    """The spins in one game."""
    game = kind.start([str(seat) for seat in range(players)], options)
    spins = 0
    while not game.over and spins < _LONGEST_GAME:
        game.spin(SIDES[chance.getrandbits(2)])
        game.events.clear()
        spins += 1
    return spins
