"""Elfs as the table sees it: the GM's foes, conflicts and rulings."""

from collections.abc import Mapping
from dataclasses import dataclass

from dreidel_table.errors import RefusalError
from dreidel_table.games.characters import read_player
from dreidel_table.games.elfs.characters import Elf, Fighter, as_made
from dreidel_table.games.elfs.conflict import ELFS, FOES, Conflict, side_name
from dreidel_table.games.elfs.contests import Contests
from dreidel_table.games.elfs.length import fight_length
from dreidel_table.games.elfs.options import PRESELECTED
from dreidel_table.games.elfs.view import elf_view, table_view
from dreidel_table.games.length import Length
from dreidel_table.games.pieces import MAX_PLAYERS, find, player_id
from dreidel_table.messages.base import Json
from dreidel_table.messages.commands import ForPlayer, NoFields, SetCharacter
from dreidel_table.messages.elfs import (
    MAX_FOES,
    AddFoe,
    ConflictSide,
    ElfSheet,
    ElfsState,
    ElfState,
    RemoveFoe,
    SetSpunk,
    Slay,
    StartConflict,
)
from dreidel_table.text import Sentence, sentence

_MAX_SIDES = MAX_PLAYERS + MAX_FOES


@dataclass(kw_only=True)
class Elfs(Contests):
    name = "elfs"
    title = sentence("elfs-title")
    summary = sentence("elfs-summary")
    player_commands = (
        *("declare", "declare_again", "dice", "act", "cancel", "tattle"),
        *("buy", "grow", "drop_item", "hand_over", "narrate", "set_character"),
    )

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, Sentence]:
        return PRESELECTED, sentence("elfs-advice")

    @classmethod
    def length(cls, players: int, options: Json) -> Length:
        return fight_length(cls, players, options)

    def own_view(self) -> ElfsState:
        return table_view(self)

    def player_view(self, player: Elf) -> ElfState:
        return elf_view(self, player)

    def do_start_conflict(self, command: StartConflict) -> None:
        if self.conflict:
            raise RefusalError(sentence("elfs-conflict-under-way"))
        if self.rolls:
            raise RefusalError(sentence("elfs-contest-is-open", player=self.rolls[0].name))
        conflict = self._usual_sides() if command.sides is None else self._given_sides(command.sides)
        if len(conflict.sides) < 2:
            raise RefusalError(sentence("elfs-needs-two-sides"))
        self.conflict, self.last_rolls, self.last_conflict = conflict, [], None
        lineups = {side: [self.fighter(one).name for one in members] for side, members in conflict.sides.items()}
        sides = [
            side_name(side) if names == [side] else sentence("elfs-lineup", side=side_name(side), members=names)
            for side, names in lineups.items()
        ]
        self.tell("conflict_started", sentence("elfs-conflict-begins", sides=sides))
        self.declare_for_foes()

    def do_end_conflict(self, command: NoFields) -> None:
        if self.conflict is None:
            raise RefusalError(sentence("elfs-no-conflict"))
        self.close_conflict(sentence("elfs-conflict-ended"))

    def do_add_foe(self, command: AddFoe) -> None:
        name = command.name
        self._make_room_for(name)
        self.check_name_is_free(name)
        if len(self.foes) >= MAX_FOES:
            raise RefusalError(sentence("elfs-too-many-foes", most=MAX_FOES))
        foe = Fighter(player_id(name), **command.model_dump(exclude={"side"}))
        self.foes.append(foe)
        if not command.side:
            self.tell("foe", sentence("elfs-foe-appears", foe=name, spunk=foe.spunk), foe)
            return
        if self.conflict is None:
            raise RefusalError(sentence("elfs-no-side-to-join"))
        side = side_name(self.conflict.join(foe, command.side))
        self.tell("foe", sentence("elfs-foe-joins", foe=name, spunk=foe.spunk, side=side), foe)
        self.declare_for_foes()

    def do_remove_foe(self, command: RemoveFoe) -> None:
        foe = find(self.foes, command.foe)
        self.foes.remove(foe)
        self.tell("foe", sentence("elfs-foe-removed", foe=foe.name), foe)
        self._forget(foe)

    def left(self, player: Elf, seat: int) -> None:
        super().left(player, seat)
        self._forget(player)

    def do_slay(self, command: Slay) -> None:
        slayer = find(self.players, command.by)
        if command.count and not command.foe:
            self.tell("slain", sentence("elfs-slays-many", player=slayer.name, count=command.count), slayer)
            self.credit(slayer, kills=command.count)
            return
        if command.count or not command.foe:
            raise RefusalError(sentence("elfs-foe-or-count"))
        foe = find(self.foes, command.foe)
        if foe.slain:
            raise RefusalError(sentence("elfs-slain-already", foe=foe.name))
        was_in_play = self.is_in_play(foe)
        self.slay(slayer, foe)
        if was_in_play:
            self.withdraw(foe)

    def do_flee(self, command: ForPlayer) -> None:
        fighter = find(self.everyone(), command.player)
        if self.conflict is None or self.conflict.status(fighter) != "standing":
            raise RefusalError(sentence("elfs-nothing-to-flee", player=fighter.name))
        self.conflict.fled.append(fighter.id)
        self.tell("fled", sentence("elfs-flees", player=fighter.name), fighter)
        self.withdraw(fighter)

    def do_set_spunk(self, command: SetSpunk) -> None:
        fighter = find(self.everyone(), command.player)
        was_in_play, was_out = self.is_in_play(fighter), fighter.out
        fighter.spunk, fighter.out = command.spunk, command.spunk == 0
        fighter.slain &= fighter.out
        self.tell("spunk", sentence("elfs-spunk-set", player=fighter.name, spunk=fighter.spunk), fighter)
        if fighter.out != was_out:
            kind, code = ("out", "elfs-out") if fighter.out else ("back", "elfs-back")
            self.tell(kind, sentence(code, player=fighter.name), fighter)
        if fighter.out and was_in_play:
            self.withdraw(fighter)
        self.declare_for_foes()

    def do_set_character(self, command: SetCharacter) -> None:
        elf = find(self.players, command.player)
        if elf in self.standing() or any(roll.player == elf.id for roll in self.rolls):
            raise RefusalError(sentence("elfs-no-remaking-now", player=elf.name))
        sheet = read_player(self.characters, as_made(command.character) | {"name": elf.name})
        elf.remake(ElfSheet.model_validate(sheet))
        self.tell("character", self.describe(elf), elf)

    def _make_room_for(self, name: str) -> None:
        """A foe who has left the table gives up its name and its place."""
        beaten = [foe for foe in self.foes if foe.out and self.options.beaten_foes_leave]
        namesakes = [foe for foe in beaten if foe.id == player_id(name)]
        for foe in namesakes or (beaten[:1] if len(self.foes) >= MAX_FOES else []):
            self.foes.remove(foe)
            self._forget(foe)

    def _usual_sides(self) -> Conflict:
        elfs, foes = ([one for one in side if not one.out] for side in (self.players, self.foes))
        if elfs and foes:
            return Conflict({ELFS: [elf.id for elf in elfs], FOES: [foe.id for foe in foes]})
        return Conflict({elf.name: [elf.id] for elf in elfs})

    def _given_sides(self, sides: Mapping[str, object]) -> Conflict:
        if len(sides) > _MAX_SIDES:
            raise RefusalError(sentence("elfs-too-many-sides", most=_MAX_SIDES))
        conflict = Conflict({})
        for given in (ConflictSide.read({"side": side, "members": members}) for side, members in sides.items()):
            for fighter in (find(self.everyone(), typed) for typed in given.members):
                if fighter.out:
                    raise RefusalError(sentence("elfs-out-cannot-join", player=fighter.name))
                if conflict.side_of(fighter) is not None:
                    raise RefusalError(sentence("elfs-named-twice", player=fighter.name))
                conflict.join(fighter, given.side)
        return conflict

    def _forget(self, gone: Fighter) -> None:
        was_in_play = self.is_in_play(gone)
        if self.conflict:
            self.conflict.forget(gone)
        if was_in_play:
            self.withdraw(gone)
