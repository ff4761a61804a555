"""The elfs and their foes, and what happens between rolls: loot, shopping, growth and tattling."""

from abc import ABC
from dataclasses import dataclass, field

from dreidel_table.games.base import Game
from dreidel_table.games.elfs.characters import HABITS, STATS, Elf, ElfCharacters, Fighter
from dreidel_table.games.fields import MAX_COINS, Fields, Json, RefusalError, counted, folded, listed, quoted
from dreidel_table.games.options import Option
from dreidel_table.games.pieces import find, move, player_id

COINS_FOR_GROWTH = 100
KILLS_FOR_GROWTH = 10
MAX_BELONGINGS = 40
MAX_ITEM = 80

_OPTIONS = (
    Option("tattle_bonus", "Bonus for tattling", "Added to the threshold of the tattler's next roll.", 1, high=9),
    *(
        Option(f"{stage}_name", f"Name of the {stage.title()} Stage", f"The elf is {habit}.", stage.title())
        for stage, habit in HABITS.items()
    ),
)


@dataclass(kw_only=True)
class Party(Game[Elf], ABC):
    offered = _OPTIONS
    characters = ElfCharacters()

    players: list[Elf] = field(default_factory=list)
    foes: list[Fighter] = field(default_factory=list)
    tattles: dict[str, str] = field(default_factory=dict)
    """Those that wait for the GM: whom each tattler accuses."""

    def new_player(self, sheet: Json) -> Elf:
        return Elf(player_id(sheet["name"]), **sheet, made=sheet)

    def sheets(self) -> list[Json]:
        return [elf.made for elf in self.players]

    def everyone(self) -> list[Fighter]:
        """In seating order: the foes sit after the elfs."""
        return [*self.players, *self.foes]

    def fighter(self, wanted_id: str) -> Fighter:
        return next(fighter for fighter in self.everyone() if fighter.id == wanted_id)

    def stage_name(self, elf: Elf) -> str:
        return str(self.options[f"{elf.stage}_name"])

    def left(self, player: Elf, seat: int) -> None:
        self.tattles = {tattler: on for tattler, on in self.tattles.items() if player.id not in (tattler, on)}

    def do_loot(self, fields: Fields) -> None:
        elf = find(self.players, fields)
        coins, item = fields.number("coins", 0, MAX_COINS, 0), fields.text("item", MAX_ITEM, "")
        if not coins and not item:
            raise RefusalError("Loot is some 'coins', a magic 'item', or both.")
        found = [counted(coins, "Coin")] if coins else []
        if item:
            _stow(elf, elf.items, item)
            found.append(f"a magic item: {item}")
        moves = move(None, elf, coins, f"{elf.name} gets {coins}")
        self.tell("loot", f"{elf.name} gets {listed(found)}.", elf, moves)

    def do_buy(self, fields: Fields) -> None:
        elf = find(self.players, fields)
        item, cost = fields.text("item", MAX_ITEM), fields.number("cost", 0, MAX_COINS)
        if cost > elf.coins:
            raise RefusalError(f"That costs {counted(cost, 'Coin')}, and {elf.name} has {elf.coins}.")
        _stow(elf, elf.equipment, item)
        moves = move(elf, None, cost, f"{elf.name} pays {cost}")
        self.tell("buy", f"{elf.name} buys {item} for {counted(cost, 'Coin')}.", elf, moves)
        self.credit(elf, spent=cost)

    def do_drop_item(self, fields: Fields) -> None:
        elf, wanted = find(self.players, fields), fields.text("item", MAX_ITEM)
        for bag in (elf.items, elf.equipment):
            for item in bag:
                if folded(item) == folded(wanted):
                    bag.remove(item)
                    self.tell("drop_item", f"{elf.name} gives up {item}.", elf)
                    return
        raise RefusalError(f"{elf.name} has no {quoted(wanted)}.")

    def do_grow(self, fields: Fields) -> None:
        elf, stat = find(self.players, fields), fields.choice("stat", STATS)
        if not elf.growth:
            raise RefusalError(
                f"{elf.name} has no point of growth to spend. Every {COINS_FOR_GROWTH} Coins spent earn one, "
                f"and so do every {KILLS_FOR_GROWTH} enemies slain."
            )
        elf.growth -= 1
        setattr(elf, stat, getattr(elf, stat) + 1)
        self.tell("grow", f"{elf.name}'s {STATS[stat]} grows to {getattr(elf, stat)}.", elf)

    def do_tattle(self, fields: Fields) -> None:
        tattler, accused = find(self.players, fields), find(self.players, fields, "on")
        if tattler.out:
            raise RefusalError(f"{tattler.name} is out and cannot tattle.")
        if accused is tattler:
            raise RefusalError(f"{tattler.name} can tattle only on another elf.")
        if tattler.id in self.tattles:
            raise RefusalError(f"{tattler.name}'s last tattle still waits for the GM.")
        self.tattles[tattler.id] = accused.id
        self.tell(
            "tattle", f"{tattler.name} tattles: {accused.name} is not acting {self.stage_name(accused)}.", tattler
        )

    def do_judge_tattle(self, fields: Fields) -> None:
        tattler, upheld = find(self.players, fields), fields.switch("upheld")
        if self.tattles.pop(tattler.id, None) is None:
            raise RefusalError(f"No tattle of {tattler.name}'s waits for the GM.")
        text = f"The GM dismisses {tattler.name}'s tattle."
        if upheld:
            tattler.bonus += self.options["tattle_bonus"]
            text = f"The GM upholds the tattle. {tattler.name} has +{tattler.bonus} on the next roll."
        self.tell("tattle_judged", text, tattler, upheld=upheld)

    def credit(self, elf: Elf, *, spent: int = 0, kills: int = 0) -> None:
        """Growth comes from the running totals, so remainders carry over."""
        before = _points_earned(elf)
        elf.spent, elf.kills = elf.spent + spent, elf.kills + kills
        if earned := _points_earned(elf) - before:
            elf.growth += earned
            self.tell("growth_earned", f"{elf.name} earns {counted(earned, 'point')} of growth.", elf)


def _points_earned(elf: Elf) -> int:
    return elf.spent // COINS_FOR_GROWTH + elf.kills // KILLS_FOR_GROWTH


def _stow(elf: Elf, bag: list[str], item: str) -> None:
    if len(elf.items) + len(elf.equipment) >= MAX_BELONGINGS:
        raise RefusalError(f"{elf.name} can carry {MAX_BELONGINGS} things at most. Drop something first.")
    bag.append(item)
