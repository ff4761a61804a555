"""How long a fight takes, found by playing it many times with a fair dreidel."""

import functools
import itertools
import math
import random
import statistics

from dreidel_table.faces import SIDES
from dreidel_table.games.elfs.characters import ElfCharacters
from dreidel_table.games.elfs.contests import Contests
from dreidel_table.games.length import Length
from dreidel_table.games.options import read_options
from dreidel_table.messages.base import Json
from dreidel_table.messages.elfs import ElfsOptions
from dreidel_table.text import sentence

_ELFS_IN_ALL = 400
"""Over all the fights that are played: about a second's work, and within some 5% for four elfs."""


def foes_for(elfs: int) -> int:
    return math.ceil(elfs * 3 / 4)


def fight_length(kind: type[Contests], elfs: int, options: Json) -> Length:
    """The ready-made elfs against three ordinary foes to every four of them."""
    kind.check_player_count(elfs)
    chosen = read_options(ElfsOptions, options)
    played = ElfsOptions(
        spins_per_roll=chosen.spins_per_roll,
        foes_roll=chosen.foes_roll,
        blows_land=chosen.blows_land,
        turns_play_on=True,
    )
    return Length(_mean_spins(kind, elfs, played), of=sentence("elfs-a-fight", elfs=elfs, foes=foes_for(elfs)))


@functools.lru_cache(maxsize=256)
def _mean_spins(kind: type[Contests], elfs: int, options: ElfsOptions) -> int:
    chance = random.Random(0)
    return round(statistics.fmean(_fight(kind, elfs, options, chance) for _ in range(_ELFS_IN_ALL // (elfs + 1))))


def _fight(kind: type[Contests], elfs: int, options: ElfsOptions, chance: random.Random) -> int:
    party = [elf | {"name": str(seat)} for seat, elf in zip(range(elfs), itertools.cycle(ElfCharacters.party))]
    game, foes = kind.start(party, options.to_json(), chance.getrandbits(32)), foes_for(elfs)
    for number in range(foes):
        game.command({"type": "add_foe", "name": f"foe {number}"})
    game.command({"type": "start_conflict"})
    for seat, fighter in enumerate(game.undeclared()):
        enemy = game.foes[seat % foes] if seat < elfs else game.players[seat % elfs]
        target = enemy.id if options.blows_land else None
        game.command({"type": "declare", "player": fighter.id, "action": "fight", "target": target})
    spins = 0
    while game.conflict:
        if game.wants_spin():
            game.spin(chance.choice(SIDES))
            spins += 1
        else:
            game.command({"type": "declare_again"})
    return spins
