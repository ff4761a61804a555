"""Rolling and acting: in a contest for one, and in the rounds of a conflict."""

from abc import ABC
from collections.abc import Sequence
from dataclasses import dataclass

from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face
from dreidel_table.games.elfs.characters import Elf, Fighter
from dreidel_table.games.elfs.conflict import ELFS, FOES, Conflict, side_name
from dreidel_table.games.elfs.declarations import Declarations
from dreidel_table.games.elfs.dice import DICE, EVERY_ROLL, draw, rolls_of
from dreidel_table.games.elfs.rolls import Roll
from dreidel_table.games.pieces import CountedSpin, find
from dreidel_table.messages.commands import ForPlayerOrGm
from dreidel_table.messages.elfs import SPINS, ConflictResult, Phase, TypeDice
from dreidel_table.text import Sentence, sentence
from dreidel_table.text.typed import with_full_stop


@dataclass(kw_only=True)
class Contests(Declarations, ABC):
    last_conflict: ConflictResult | None = None
    ordered: bool = False
    """All have rolled, and `rolls` is in acting order."""
    finished: int = 0
    """How many contests and conflicts are over."""

    def phase(self) -> Phase | None:
        if self.over or not (self.conflict or self.rolls):
            return None
        if not self.fixed and self.undeclared():
            return "declare"
        return "act" if self.ordered else "roll"

    def wants_spin(self) -> bool:
        return self.phase() == "roll"

    def turn(self) -> str | None:
        return self.next_roll().player if self.phase() in ("roll", "act") else None

    def turn_key(self) -> object:
        roll = self.next_roll()
        return roll.player, roll.action, len(roll.faces)

    def prompt(self) -> Sentence:
        phase = self.phase()
        if phase is None:
            return sentence("elfs-prompt-idle")
        if phase == "declare":
            return sentence("elfs-prompt-declare", players=[fighter.name for fighter in self.undeclared()])
        roll = self.next_roll()
        if phase == "act":
            return sentence("elfs-prompt-act", player=roll.name, action=roll.deed)
        count = {"number": len(roll.faces) + 1, "spins": self.options.spins_per_roll}
        return sentence("elfs-prompt-spin", player=roll.name, action=roll.deed, **count)

    def next_roll(self) -> Roll:
        return next(roll for roll in self.rolls if not (roll.acted if self.ordered else roll.dice))

    def do_cancel(self, command: ForPlayerOrGm) -> None:
        if self.conflict:
            raise RefusalError(sentence("elfs-no-cancel-in-conflict"))
        if not self.rolls:
            raise RefusalError(sentence("elfs-no-contest"))
        fighter = self.fighter(self.rolls[0].player)
        if command.player and find(self.everyone(), command.player) is not fighter:
            raise RefusalError(sentence("elfs-not-your-contest", player=fighter.name))
        if command.player and self.fixed:
            raise RefusalError(sentence("elfs-too-late-to-cancel"))
        self.withdraw(fighter)

    def spin(self, face: Face) -> None:
        self.play(CountedSpin(face))

    def play(self, spin: CountedSpin) -> None:
        self._fix_thresholds()
        roll, spins = self.next_roll(), self.options.spins_per_roll
        fighter = self.fighter(roll.player)
        said = sentence("elfs-spin", player=roll.name, face=spin.face, number=len(roll.faces) + 1, spins=spins)
        if spins == SPINS:
            self.tell("spin", said, fighter)
            roll.add_one_of_five(spin.face)
        else:
            roll.faces, roll.dice = [spin.face], spin.drawn or self._draw(roll, rolls_of(spin.face, roll.threshold))
            self.tell("spin", said, fighter, drawn=roll.dice)
        if roll.dice:
            self._rolled(roll)
        elif not roll.faces and (working := roll.working()):
            self.tell("respin", working, fighter)

    def do_dice(self, command: TypeDice) -> None:
        if self.phase() != "roll":
            raise RefusalError(sentence("elfs-no-dice-wanted", prompt=self.prompt()))
        roller = find(self.everyone(), command.player or self.next_roll().player)
        roll = next((roll for roll in self.rolls if roll.player == roller.id), None)
        if roll is None or roll.dice:
            raise RefusalError(sentence("elfs-rolled-already" if roll else "elfs-nothing-to-roll", player=roller.name))
        self._fix_thresholds()
        roll.faces, roll.dice = [], command.dice
        self._rolled(roll)

    def do_act(self, command: ForPlayerOrGm) -> None:
        if self.phase() != "act":
            raise RefusalError(sentence("elfs-not-time-to-act", prompt=self.prompt()))
        roll = self.next_roll()
        if command.player and find(self.everyone(), command.player).id != roll.player:
            raise RefusalError(sentence("elfs-not-your-turn", player=roll.name))
        self._act(roll)
        self._carry_on()

    def withdraw(self, fighter: Fighter) -> None:
        """Someone is gone by a ruling, and not by a roll. That may decide the conflict at once."""
        had_a_roll = self._drop_roll(fighter)
        if self.conflict and len(self._sides_standing(self.conflict)) < 2:
            self._decide(self.conflict)
        elif self.conflict:
            self._carry_on()
        elif had_a_roll:
            self._clear_rolls()
            self.tell("cancel", sentence("elfs-called-off", player=fighter.name), fighter)

    def close_conflict(self, said: Sentence, winner: str | None = None) -> None:
        self._clear_rolls()
        self.conflict, self.finished = None, self.finished + 1
        self.last_conflict = ConflictResult(winner=winner, text=str(said), text_sentence=said)
        self.tell("conflict_over", said, winner=winner)

    def _draw(self, roll: Roll, among: Sequence[tuple[int, ...]]) -> list[int]:
        """The key holds no count of others' rolls, so that correcting one of those cannot change this one."""
        return draw(among, f"{self.seed} {self.finished} {self.conflict.round if self.conflict else 0} {roll.player}")

    def _drop_roll(self, fighter: Fighter) -> bool:
        unplayed = [roll for roll in self.rolls if roll.player == fighter.id and not roll.acted]
        for roll in unplayed:
            fighter.bonus += 0 if roll.dice else roll.bonus
            self.rolls.remove(roll)
        return bool(unplayed)

    def _fix_thresholds(self) -> None:
        if not self.fixed:
            self.fixed = True
            for roll in self.rolls:
                fighter = self.fighter(roll.player)
                roll.threshold, roll.bonus, fighter.bonus = fighter.threshold(roll.kind), fighter.bonus, 0

    def _rolled(self, roll: Roll) -> None:
        self._tell_dice(roll)
        if self.conflict:
            self._carry_on()
        else:
            self._act(roll)
            self._clear_rolls()
            self.finished += 1

    def _tell_dice(self, roll: Roll) -> None:
        values = {"threshold": roll.threshold, "successes": roll.successes}
        said = sentence("elfs-rolls", player=roll.name, dice=roll.dice or [], **values)
        self.tell("roll", said, self.fighter(roll.player), dice=roll.dice, successes=roll.successes)

    def _act(self, roll: Roll) -> None:
        fighter, said, roll.acted = self.fighter(roll.player), roll.reading(), True
        if roll.successes == 0:
            _wound(fighter)
            said = sentence("elfs-spunk-drops", reading=said, spunk=fighter.spunk)
        self.tell("result", said, fighter, outcome=roll.outcome)
        if fighter.out:
            self.tell("out", sentence("elfs-out", player=fighter.name), fighter)
        target = next((one for one in self.everyone() if one.id == roll.target), None)
        if roll.successes == DICE and target and not target.out and self.is_in_play(target):
            roll.blow_landed = True
            self._strike(fighter, target)

    def _strike(self, fighter: Fighter, target: Fighter) -> None:
        _wound(target)
        self.tell("blow", sentence("elfs-blow", player=fighter.name, target=target.name, spunk=target.spunk), target)
        if not target.out:
            return
        self._drop_roll(target)
        if isinstance(fighter, Elf) and not isinstance(target, Elf):
            self.slay(fighter, target)
        else:
            self.tell("out", sentence("elfs-out", player=target.name), target)

    def _carry_on(self) -> None:
        """A round that has been rolled is played to its end, so the last two can both drop and leave nobody."""
        unrolled = [roll for roll in self.rolls if not roll.dice]
        if self.conflict is None or not self.fixed:
            return
        if not all(self.rolls_by_itself(self.fighter(roll.player)) for roll in unrolled):
            return
        for roll in unrolled:
            roll.faces, roll.dice, roll.by_itself = [], self._draw(roll, EVERY_ROLL), True
            self._tell_dice(roll)
        if self.rolls and not self.ordered:
            self.ordered = True
            self.rolls.sort(key=lambda roll: roll.precedence)
            self.tell("order", sentence("elfs-order", players=[roll.name for roll in self.rolls]))
        while self.options.turns_play_on and not all(roll.acted for roll in self.rolls):
            self._act(self.next_roll())
        if all(roll.acted for roll in self.rolls):
            self._end_round(self.conflict)

    def _end_round(self, conflict: Conflict) -> None:
        if len(self._sides_standing(conflict)) < 2:
            self._decide(conflict)
        else:
            self._clear_rolls()
            conflict.round += 1
            self.tell("round", sentence("elfs-round", round=conflict.round))
            self.declare_for_foes()

    def _sides_standing(self, conflict: Conflict) -> list[str]:
        standing = {fighter.id for fighter in self.standing()}
        return [side for side, members in conflict.sides.items() if standing.intersection(members)]

    def _decide(self, conflict: Conflict) -> None:
        if not (sides := self._sides_standing(conflict)):
            self.close_conflict(sentence("elfs-nobody-wins"))
        elif sides[0] in (ELFS, FOES):
            self.close_conflict(sentence("elfs-usual-side-wins", side=side_name(sides[0])), sides[0])
        else:
            self.close_conflict(sentence("elfs-side-wins", side=with_full_stop(sides[0])), sides[0])

    def _clear_rolls(self) -> None:
        """A bonus that was set aside for a roll that never came is given back."""
        for roll in self.rolls:
            if not roll.dice:
                self.fighter(roll.player).bonus += roll.bonus
        self.last_rolls = [roll for roll in self.rolls if roll.dice] or self.last_rolls
        self.rolls, self.fixed, self.ordered = [], False, False


def _wound(fighter: Fighter) -> None:
    fighter.spunk -= 1
    fighter.out = fighter.spunk == 0
