"""Elfs as the table sees it: the GM's foes, conflicts and rulings, and the state for displays."""

from dataclasses import dataclass

from dreidel_table.games.elfs.characters import HABITS, MAX_STAT, Elf, Fighter
from dreidel_table.games.elfs.contests import Conflict, Contests
from dreidel_table.games.elfs.party import COINS_FOR_GROWTH, KILLS_FOR_GROWTH
from dreidel_table.games.elfs.rolls import KINDS, Roll, chances
from dreidel_table.games.fields import MAX_NAME, Fields, Json, RefusalError, folded, listed
from dreidel_table.games.pieces import MAX_PLAYERS, find, player_id

MAX_FOES = 24
MAX_KILLS = 10_000
_MAX_SIDES = MAX_PLAYERS + MAX_FOES
_FOE_SPUNK = 3


@dataclass(kw_only=True)
class Elfs(Contests):
    name = "elfs"
    title = "Elfs"
    summary = "A crude comedy of greedy, dim little elfs, for grown-ups. Five spins make three ten-sided dice."
    player_commands = ("declare", "dice", "act", "cancel", "tattle", "buy", "grow", "drop_item", "narrate")

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, str]:
        return {}, "The names of the three Stages are crude. A table can rename them."

    def do_start_conflict(self, fields: Fields) -> None:
        if self.conflict:
            raise RefusalError("A conflict is under way already.")
        if self.rolls:
            raise RefusalError(f"{self.rolls[0].name}'s contest is open. Roll for it or cancel it.")
        sides = (
            self._given_sides(Fields(fields.body["sides"], "'sides'")) if fields.has("sides") else self._usual_sides()
        )
        if len(sides) < 2:
            raise RefusalError("A conflict needs at least two sides with someone standing. Add a foe first.")
        self.conflict = Conflict({side: [one.id for one in members] for side, members in sides.items()})
        self.last_rolls, self.last_conflict = [], None
        lineups = {side: listed([one.name for one in members]) for side, members in sides.items()}
        named = [side if side == lineup else f"{side} ({lineup})" for side, lineup in lineups.items()]
        self.tell("conflict_started", f"A conflict begins: {' against '.join(named)}.")

    def do_end_conflict(self, fields: Fields) -> None:
        if self.conflict is None:
            raise RefusalError("There is no conflict to end.")
        self.close_conflict("The GM ends the conflict, with no winner.")

    def do_add_foe(self, fields: Fields) -> None:
        name, side = fields.text("name", MAX_NAME), fields.text("side", MAX_NAME, "")
        self.check_name_is_free(name)
        if len(self.foes) >= MAX_FOES:
            raise RefusalError(f"There can be {MAX_FOES} foes at most. Take one off the table first.")
        foe = Fighter(player_id(name), name, spunk=fields.number("spunk", 1, MAX_STAT, _FOE_SPUNK))
        foe.dumb_luck, foe.low_cunning = (fields.number(stat, 0, MAX_STAT, 0) for stat in ("dumb_luck", "low_cunning"))
        self.foes.append(foe)
        if side and self.conflict is None:
            raise RefusalError("There is no conflict, so there is no side to join. Add the foe with no 'side'.")
        if side and self.conflict:
            side = next((known for known in self.conflict.sides if folded(known) == folded(side)), side)
            self.conflict.sides.setdefault(side, []).append(foe.id)
        joins = f", on the side of {side}" if side else ""
        self.tell("foe", f"A foe appears: {name}, with Spunk {foe.spunk}{joins}.", foe)

    def do_remove_foe(self, fields: Fields) -> None:
        foe = find(self.foes, fields, "foe")
        self.foes.remove(foe)
        self.tell("foe", f"{foe.name} is taken off the table.", foe)
        self._forget(foe)

    def left(self, player: Elf, seat: int) -> None:
        super().left(player, seat)
        self._forget(player)

    def do_slay(self, fields: Fields) -> None:
        slayer = find(self.players, fields, "by")
        if fields.has("foe") == fields.has("count"):
            raise RefusalError("Give either the 'foe' that is slain, or a 'count' of nameless enemies.")
        if fields.has("count"):
            count = fields.number("count", 1, MAX_KILLS)
            self.tell("slain", f"{slayer.name} slays {count:,} {'enemy' if count == 1 else 'enemies'}.", slayer)
            self.credit(slayer, kills=count)
            return
        foe = find(self.foes, fields, "foe")
        if foe.slain:
            raise RefusalError(f"{foe.name} is slain already.")
        was_in_play = self._is_in_play(foe)
        foe.slain = foe.out = True
        foe.spunk = 0
        self.tell("slain", f"{slayer.name} slays {foe.name}.", slayer)
        self.credit(slayer, kills=1)
        if was_in_play:
            self.withdraw(foe)

    def do_flee(self, fields: Fields) -> None:
        fighter = find(self.everyone(), fields)
        if self.conflict is None or self.conflict.status(fighter) != "standing":
            raise RefusalError(f"{fighter.name} is not standing in a conflict, so there is nothing to flee.")
        self.conflict.fled.append(fighter.id)
        self.tell("fled", f"{fighter.name} flees.", fighter)
        self.withdraw(fighter)

    def do_set_spunk(self, fields: Fields) -> None:
        fighter = find(self.everyone(), fields)
        was_in_play, was_out = self._is_in_play(fighter), fighter.out
        fighter.spunk = fields.number("spunk", 0, MAX_STAT)
        fighter.out = fighter.spunk == 0
        fighter.slain &= fighter.out
        self.tell("spunk", f"{fighter.name} now has Spunk {fighter.spunk}.", fighter)
        if fighter.out != was_out:
            self.tell(
                "out" if fighter.out else "back", f"{fighter.name} is {'out' if fighter.out else 'back'}.", fighter
            )
        if fighter.out and was_in_play:
            self.withdraw(fighter)

    def player_view(self, player: Elf) -> Json:
        kept = ("stage", "items", "equipment", "spent", "kills", "growth", "bonus")
        return {
            **self._fighter_view(player),
            **{key: getattr(player, key) for key in kept},
            "stage_name": self.stage_name(player),
            "habit": HABITS[player.stage],
            "coins_to_growth": COINS_FOR_GROWTH - player.spent % COINS_FOR_GROWTH,
            "kills_to_growth": KILLS_FOR_GROWTH - player.kills % KILLS_FOR_GROWTH,
        }

    def own_view(self) -> Json:
        return {
            "foes": [
                {"id": foe.id, "name": foe.name, "out": foe.out, "slain": foe.slain} | self._fighter_view(foe)
                for foe in self.foes
            ],
            "tattles": [{"player": tattler, "on": accused} for tattler, accused in self.tattles.items()],
            "conflict": self._conflict_view(self.conflict) if self.conflict else None,
            "phase": self.phase(),
            "rolls": [roll.view(self._threshold(roll)) for roll in self.rolls],
            "last_rolls": [roll.view(roll.threshold) for roll in self.last_rolls],
            "last_conflict": self.last_conflict,
        }

    def _threshold(self, roll: Roll) -> int:
        return roll.threshold if self.fixed else self.fighter(roll.player).threshold(roll.kind)

    def _fighter_view(self, fighter: Fighter) -> Json:
        thresholds = {kind: fighter.threshold(kind) for kind in KINDS}
        return {
            "spunk": fighter.spunk,
            "dumb_luck": fighter.dumb_luck,
            "low_cunning": fighter.low_cunning,
            "can_declare": not self.over and self.why_not_declare(fighter) is None,
            "contests": [
                {"kind": kind, "label": KINDS[kind], "threshold": threshold, "chances": chances(threshold)}
                for kind, threshold in thresholds.items()
            ],
        }

    def _conflict_view(self, conflict: Conflict) -> Json:
        def member(fighter: Fighter) -> Json:
            return {"id": fighter.id, "name": fighter.name, "status": conflict.status(fighter)}

        sides = [
            {"name": side, "members": [member(self.fighter(one)) for one in ids]}
            for side, ids in conflict.sides.items()
        ]
        return {"round": conflict.round, "sides": sides}

    def _usual_sides(self) -> dict[str, list[Fighter]]:
        elfs: list[Fighter] = [elf for elf in self.players if not elf.out]
        foes = [foe for foe in self.foes if not foe.out]
        return {"Elfs": elfs, "Foes": foes} if elfs and foes else {elf.name: [elf] for elf in elfs}

    def _given_sides(self, given: Fields) -> dict[str, list[Fighter]]:
        if len(given.body) > _MAX_SIDES:
            raise RefusalError(f"A conflict has {_MAX_SIDES} sides at most.")
        sides: dict[str, list[Fighter]] = {}
        for typed_side, members in given.body.items():
            side = Fields({"side": typed_side}).text("side", MAX_NAME)
            side = next((known for known in sides if folded(known) == folded(side)), side)
            for typed in Fields({side: members}).items(side, _MAX_SIDES):
                fighter = find(self.everyone(), Fields({"sides": typed}), "sides")
                if fighter.out:
                    raise RefusalError(f"{fighter.name} is out and cannot join a conflict.")
                if any(fighter in others for others in sides.values()):
                    raise RefusalError(f"{fighter.name} is named twice, and can be on one side only.")
                sides.setdefault(side, []).append(fighter)
        return sides

    def _is_in_play(self, fighter: Fighter) -> bool:
        return self.conflict is None or self.conflict.status(fighter) == "standing"

    def _forget(self, gone: Fighter) -> None:
        was_in_play = self._is_in_play(gone)
        if conflict := self.conflict:
            sides = {side: [one for one in members if one != gone.id] for side, members in conflict.sides.items()}
            conflict.sides = {side: members for side, members in sides.items() if members}
            conflict.fled = [one for one in conflict.fled if one != gone.id]
        if was_in_play:
            self.withdraw(gone)
