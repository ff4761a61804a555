"""The elfs and their foes, and what happens between rolls: loot, shopping, growth and tattling."""

from abc import ABC
from dataclasses import dataclass, field

from dreidel_table.errors import RefusalError
from dreidel_table.games.base import Game
from dreidel_table.games.elfs.characters import Elf, ElfCharacters, Fighter
from dreidel_table.games.elfs.gains import COINS_FOR_GROWTH, KILLS_FOR_GROWTH, gains_of, points_earned
from dreidel_table.games.pieces import Transfer, find, move, player_id, told
from dreidel_table.messages.base import Json
from dreidel_table.messages.elfs import (
    Buy,
    DropItem,
    ElfSheet,
    ElfsOptions,
    Grow,
    HandOver,
    JudgeTattle,
    Loot,
    SplitLoot,
    Stage,
    Tattle,
)
from dreidel_table.text import Sentence, Words, joined, sentence, verbatim
from dreidel_table.text.typed import folded, quoted

MAX_BELONGINGS = 40


@dataclass(kw_only=True)
class Party(Game[Elf], ABC):
    characters = ElfCharacters()

    options: ElfsOptions
    players: list[Elf] = field(default_factory=list)
    foes: list[Fighter] = field(default_factory=list)
    tattles: dict[str, str] = field(default_factory=dict)
    """Those that wait for the GM: whom each tattler accuses."""

    def new_player(self, sheet: Json) -> Elf:
        made = ElfSheet.model_validate(sheet)
        elf = Elf(player_id(made.name), **made.fields(), made=made)
        if self.options.keep_gains:
            elf.take_up(gains_of(sheet))
        return elf

    def sheets(self) -> list[Json]:
        return [elf.sheet() for elf in self.players]

    def describe_sheet(self, sheet: Json) -> Sentence:
        return self.describe(ElfSheet.model_validate(sheet))

    def describe(self, elf: Elf | ElfSheet) -> Sentence:
        stats = {"spunk": elf.spunk, "dumb_luck": elf.dumb_luck, "low_cunning": elf.low_cunning}
        return sentence("elfs-sheet", name=elf.name, **stats, stage=self.stage_name(elf.stage))

    def closing(self) -> list[Sentence]:
        return [self._whole_sheet(elf) for elf in self.players]

    def _whole_sheet(self, elf: Elf) -> Sentence:
        parts = [
            self.describe(elf),
            sentence("elfs-sheet-totals", coins=elf.coins, spent=elf.spent, kills=elf.kills),
            sentence("elfs-sheet-items", items=elf.items) if elf.items else None,
            sentence("elfs-sheet-equipment", items=elf.equipment) if elf.equipment else None,
            sentence("elfs-sheet-growth", points=elf.growth) if elf.growth else None,
            sentence("elfs-out", player=elf.name) if elf.out else None,
        ]
        return joined([part for part in parts if part])

    def everyone(self) -> list[Fighter]:
        """In seating order: the foes sit after the elfs."""
        return [*self.players, *self.foes]

    def fighter(self, wanted_id: str) -> Fighter:
        return next(fighter for fighter in self.everyone() if fighter.id == wanted_id)

    def stage_name(self, stage: Stage) -> Sentence:
        name = getattr(self.options, f"{stage}_name")
        return sentence("elfs-stage", stage=stage) if name == stage.title() else verbatim(name)

    def left(self, player: Elf, seat: int) -> None:
        self.tattles = {tattler: on for tattler, on in self.tattles.items() if player.id not in (tattler, on)}

    def do_loot(self, command: Loot) -> None:
        elf = find(self.players, command.player)
        things = _things(command.coins, command.item and sentence("elfs-magic-item", item=command.item))
        if command.item:
            _stow(elf, elf.items, command.item)
        self.tell("loot", sentence("elfs-loot", player=elf.name, things=things), elf, _find_coins(elf, command.coins))

    def do_split_loot(self, command: SplitLoot) -> None:
        """What does not divide goes one Coin each to the poorest."""
        named = [find(self.players, typed) for typed in command.players or ()]
        sharers = [elf for elf in self.players if (not elf.out if command.players is None else elf in named)]
        if not sharers:
            raise RefusalError(sentence("elfs-nobody-shares"))
        each, rest = divmod(command.coins, len(sharers))
        poorest = sorted(sharers, key=lambda elf: elf.coins)[:rest]
        moves = [found for elf in sharers for found in _find_coins(elf, each + (elf in poorest))]
        self.tell("loot", sentence("elfs-loot-split", coins=_coins(command.coins), moves=told(moves)), None, moves)

    def do_hand_over(self, command: HandOver) -> None:
        giver, taker = find(self.players, command.player), find(self.players, command.to)
        if taker is giver:
            raise RefusalError(sentence("elfs-hand-to-oneself", player=giver.name))
        if command.coins > giver.coins:
            raise RefusalError(sentence("elfs-too-few-coins", player=giver.name, coins=_coins(giver.coins)))
        item = ""
        if command.item:
            item, bag = _unpack(giver, command.item)
            _stow(taker, taker.items if bag is giver.items else taker.equipment, item)
        passed = {"player": giver.name, "to": taker.name}
        moves = move(giver, taker, command.coins, sentence("move-gives", **passed, coins=command.coins))
        self.tell("hand_over", sentence("elfs-hand-over", **passed, things=_things(command.coins, item)), giver, moves)

    def do_buy(self, command: Buy) -> None:
        elf, cost = find(self.players, command.player), command.cost
        if cost > elf.coins:
            raise RefusalError(sentence("elfs-too-dear", cost=_coins(cost), player=elf.name, has=elf.coins))
        _stow(elf, elf.equipment, command.item)
        moves = move(elf, None, cost, sentence("elfs-move-pays", player=elf.name, coins=cost))
        self.tell("buy", sentence("elfs-buys", player=elf.name, item=command.item, cost=_coins(cost)), elf, moves)
        self.credit(elf, spent=cost)

    def do_drop_item(self, command: DropItem) -> None:
        elf = find(self.players, command.player)
        item, _ = _unpack(elf, command.item)
        self.tell("drop_item", sentence("elfs-drops", player=elf.name, item=item), elf)

    def do_grow(self, command: Grow) -> None:
        elf, stat = find(self.players, command.player), command.stat
        if not elf.growth:
            rates = {"coins": COINS_FOR_GROWTH, "kills": KILLS_FOR_GROWTH}
            raise RefusalError(sentence("elfs-no-growth", player=elf.name, **rates))
        elf.growth -= 1
        setattr(elf, stat, getattr(elf, stat) + 1)
        self.tell("grow", sentence("elfs-grows", player=elf.name, stat=stat, value=getattr(elf, stat)), elf)

    def do_tattle(self, command: Tattle) -> None:
        tattler, accused = find(self.players, command.player), find(self.players, command.on)
        if tattler.out:
            raise RefusalError(sentence("elfs-tattler-is-out", player=tattler.name))
        if accused is tattler:
            raise RefusalError(sentence("elfs-tattle-on-oneself", player=tattler.name))
        if tattler.id in self.tattles:
            raise RefusalError(sentence("elfs-tattle-still-waits", player=tattler.name))
        self.tattles[tattler.id] = accused.id
        said = sentence("elfs-tattles", player=tattler.name, on=accused.name, stage=self.stage_name(accused.stage))
        self.tell("tattle", said, tattler)

    def do_judge_tattle(self, command: JudgeTattle) -> None:
        tattler = find(self.players, command.player)
        if self.tattles.pop(tattler.id, None) is None:
            raise RefusalError(sentence("elfs-no-tattle", player=tattler.name))
        said = sentence("elfs-tattle-dismissed", player=tattler.name)
        if command.upheld:
            tattler.bonus += self.options.tattle_bonus
            said = sentence("elfs-tattle-upheld", player=tattler.name, bonus=tattler.bonus)
        self.tell("tattle_judged", said, tattler, upheld=command.upheld)

    def slay(self, slayer: Elf, foe: Fighter) -> None:
        foe.slain, foe.out, foe.spunk = True, True, 0
        self.tell("slain", sentence("elfs-slays", player=slayer.name, foe=foe.name), slayer)
        self.credit(slayer, kills=1)

    def credit(self, elf: Elf, *, spent: int = 0, kills: int = 0) -> None:
        """Growth comes from the running totals, so remainders carry over."""
        before = points_earned(elf.spent, elf.kills)
        elf.spent, elf.kills = elf.spent + spent, elf.kills + kills
        if earned := points_earned(elf.spent, elf.kills) - before:
            elf.growth += earned
            self.tell("growth_earned", sentence("elfs-earns-growth", player=elf.name, points=earned), elf)


def _coins(coins: int) -> Sentence:
    return sentence("elfs-coins", coins=coins)


def _things(coins: int, item: Words) -> list[Words]:
    if not coins and not item:
        raise RefusalError(sentence("elfs-coins-or-item"))
    return [thing for thing in (_coins(coins) if coins else "", item) if thing]


def _find_coins(elf: Elf, coins: int) -> list[Transfer]:
    return move(None, elf, coins, sentence("move-gets", holder=elf.name, coins=coins))


def _stow(elf: Elf, bag: list[str], item: str) -> None:
    if len(elf.items) + len(elf.equipment) >= MAX_BELONGINGS:
        raise RefusalError(sentence("elfs-carries-too-much", player=elf.name, most=MAX_BELONGINGS))
    bag.append(item)


def _unpack(elf: Elf, wanted: str) -> tuple[str, list[str]]:
    """Take the item from the elf, and return it with the list that held it."""
    for bag in (elf.items, elf.equipment):
        for item in bag:
            if folded(item) == folded(wanted):
                bag.remove(item)
                return item, bag
    raise RefusalError(sentence("elfs-no-such-item", player=elf.name, item=quoted(wanted)))
