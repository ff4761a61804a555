"""Saying what one tries: anew, as in the last round, or for a foe, by itself."""

from abc import ABC
from dataclasses import dataclass, field

from dreidel_table.errors import RefusalError
from dreidel_table.games.elfs.characters import Fighter
from dreidel_table.games.elfs.conflict import Conflict
from dreidel_table.games.elfs.party import Party
from dreidel_table.games.elfs.rolls import Roll
from dreidel_table.games.pieces import find
from dreidel_table.messages.commands import ForPlayerOrGm
from dreidel_table.messages.elfs import ElfDeclare
from dreidel_table.text import Sentence, sentence


@dataclass(kw_only=True)
class Declarations(Party, ABC):
    refused_while_paused = ("declare", "declare_again")

    conflict: Conflict | None = None
    rolls: list[Roll] = field(default_factory=list)
    last_rolls: list[Roll] = field(default_factory=list)
    fixed: bool = False
    """The first spin or dice are in, so the declarations and thresholds of `rolls` stand."""

    def standing(self) -> list[Fighter]:
        return [one for one in self.everyone() if self.conflict and self.conflict.status(one) == "standing"]

    def is_in_play(self, fighter: Fighter) -> bool:
        return self.conflict is None or self.conflict.status(fighter) == "standing"

    def undeclared(self) -> list[Fighter]:
        declared = {roll.player for roll in self.rolls}
        return [fighter for fighter in self.standing() if fighter.id not in declared]

    def rolls_by_itself(self, fighter: Fighter) -> bool:
        return self.options.foes_roll and any(foe is fighter for foe in self.foes)

    def why_not_declare(self, fighter: Fighter) -> Sentence | None:
        if fighter.out:
            return sentence("elfs-out-cannot-declare", player=fighter.name, how="slain" if fighter.slain else "out")
        if self.conflict is None and self.rolls and self.rolls[0].player != fighter.id:
            return sentence("elfs-contest-is-open", player=self.rolls[0].name)
        if not self.is_in_play(fighter):
            return sentence("elfs-not-in-conflict", player=fighter.name)
        return sentence("elfs-declarations-stand") if self.fixed else None

    def again(self, fighter: Fighter) -> Roll | None:
        """The last round's declaration, for someone who has yet to declare in this one."""
        last = next((roll for roll in self.last_rolls if roll.player == fighter.id), None)
        if last is None or self.over or self.fixed or not any(one is fighter for one in self.undeclared()):
            return None
        roll = Roll(fighter.id, fighter.name, last.kind, last.action, last.wish)
        return self._aimed(roll, last.target) if last.target else roll

    def do_declare(self, command: ElfDeclare) -> None:
        fighter = find(self.everyone(), command.player)
        if reason := self.why_not_declare(fighter):
            raise RefusalError(reason)
        if command.kind == "wish" and not command.wish:
            raise RefusalError(sentence("field-missing", field="wish"))
        wish = command.wish if command.kind == "wish" else None
        roll = Roll(fighter.id, fighter.name, command.kind, command.action, wish)
        if command.target:
            target = self._target(fighter, command.target)
            roll.target, roll.target_name = target.id, target.name
        self._add(roll)
        self.tell("declare", roll.declared(), fighter)

    def do_declare_again(self, command: ForPlayerOrGm) -> None:
        """With no player, for everyone who has yet to declare."""
        fighters = [find(self.everyone(), command.player)] if command.player else self.undeclared()
        rolls = [roll for fighter in fighters if (roll := self.again(fighter))]
        if not rolls:
            raise RefusalError(sentence("elfs-nothing-to-repeat"))
        for roll in rolls:
            self._add(roll)
        if len(rolls) == 1:
            self.tell("declare", rolls[0].declared(), self.fighter(rolls[0].player))
        else:
            self.tell("declare", sentence("elfs-declare-again", players=[roll.name for roll in rolls]))

    def declare_for_foes(self) -> None:
        """Foes who roll by themselves do as they did, or just fight. The GM can change that until the first spin."""
        for foe in self.undeclared():
            if self.rolls_by_itself(foe) and not self.fixed:
                plain = Roll(foe.id, foe.name, "plain", "", None)
                self._add(self.again(foe) or (self._aimed(plain, None) if self.options.blows_land else plain))

    def _add(self, roll: Roll) -> None:
        declared = {one.player: one for one in (*self.rolls, roll)}
        self.rolls = [declared[one.id] for one in self.everyone() if one.id in declared]

    def _target(self, fighter: Fighter, typed: str) -> Fighter:
        if not self.options.blows_land:
            raise RefusalError(sentence("elfs-blows-are-off"))
        target = find(self.everyone(), typed)
        if target is fighter or target.out or not self.is_in_play(target):
            raise RefusalError(sentence("elfs-no-such-target", player=fighter.name, target=target.name))
        return target

    def _aimed(self, roll: Roll, wanted: str | None) -> Roll:
        """At the target that is wanted while it stands. Otherwise the seats spread their blows over the enemies."""
        assert self.conflict is not None
        fighter, standing = self.fighter(roll.player), self.standing()
        enemies = [one for one in standing if self.conflict.side_of(one) != self.conflict.side_of(fighter)]
        targets = [one for one in standing if one.id == wanted] or enemies
        if targets:
            target = targets[standing.index(fighter) % len(targets)]
            roll.target, roll.target_name = target.id, target.name
        return roll
