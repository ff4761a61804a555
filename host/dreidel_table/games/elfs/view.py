"""Elfs as displays get it."""

from typing import get_args

from dreidel_table.games.elfs.characters import Elf, Fighter
from dreidel_table.games.elfs.conflict import Conflict, side_name
from dreidel_table.games.elfs.contests import Contests
from dreidel_table.games.elfs.dice import chances, successes_by_face
from dreidel_table.games.elfs.gains import COINS_FOR_GROWTH, KILLS_FOR_GROWTH
from dreidel_table.games.elfs.rolls import Roll
from dreidel_table.messages.base import Json
from dreidel_table.messages.elfs import (
    ConflictState,
    ContestOdds,
    ElfsState,
    ElfState,
    FoeState,
    Kind,
    SideMember,
    SideState,
    TattleState,
    habit,
)
from dreidel_table.text import sentence


def table_view(game: Contests) -> ElfsState:
    foes = [FoeState(**vars(foe) | _fighter(game, foe)) for foe in game.foes]
    beaten = [foe for foe in foes if foe.out and game.options.beaten_foes_leave]
    one_spin_is_wanted = game.options.spins_per_roll == 1 and game.wants_spin()
    return ElfsState(
        foes=[foe for foe in foes if foe not in beaten],
        beaten_foes=beaten,
        tattles=[TattleState(player=tattler, on=accused) for tattler, accused in game.tattles.items()],
        conflict=_conflict(game, game.conflict) if game.conflict else None,
        phase=game.phase(),
        rolls=[roll.view(_threshold(game, roll)) for roll in game.rolls],
        last_rolls=[roll.view(roll.threshold) for roll in game.last_rolls],
        last_conflict=game.last_conflict,
        successes_by_face=successes_by_face(_threshold(game, game.next_roll())) if one_spin_is_wanted else None,
    )


def elf_view(game: Contests, elf: Elf) -> ElfState:
    stage = game.stage_name(elf.stage)
    return ElfState(
        **vars(elf) | _fighter(game, elf),
        stage_name=str(stage),
        stage_name_sentence=stage,
        habit=str(habit(elf.stage)),
        habit_sentence=habit(elf.stage),
        coins_to_growth=COINS_FOR_GROWTH - elf.spent % COINS_FOR_GROWTH,
        kills_to_growth=KILLS_FOR_GROWTH - elf.kills % KILLS_FOR_GROWTH,
        character=elf.made,
    )


def _threshold(game: Contests, roll: Roll) -> int:
    return roll.threshold if game.fixed else game.fighter(roll.player).threshold(roll.kind)


def _fighter(game: Contests, fighter: Fighter) -> Json:
    again = game.again(fighter)
    return {
        "can_declare": not game.over and game.why_not_declare(fighter) is None,
        "contests": [_odds(kind, fighter.threshold(kind)) for kind in get_args(Kind)],
        "again": again.declaration() if again else None,
    }


def _odds(kind: Kind, threshold: int) -> ContestOdds:
    label = sentence("elfs-kind", kind=kind)
    return ContestOdds(
        kind=kind, label=str(label), label_sentence=label, threshold=threshold, chances=chances(threshold)
    )


def _conflict(game: Contests, conflict: Conflict) -> ConflictState:
    def member(fighter: Fighter) -> SideMember:
        return SideMember(id=fighter.id, name=fighter.name, status=conflict.status(fighter))

    sides = [
        SideState(name=side, name_sentence=side_name(side), members=[member(game.fighter(one)) for one in ids])
        for side, ids in conflict.sides.items()
    ]
    return ConflictState(round=conflict.round, sides=sides)
