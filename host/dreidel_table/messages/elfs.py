"""The options, characters and commands of Elfs, and what it adds to the state."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from dreidel_table.faces import Face
from dreidel_table.messages.base import Message
from dreidel_table.messages.fields import (
    MAX_COINS,
    MAX_NAME,
    Coins,
    Input,
    Line,
    Name,
    OneOf,
    Switch,
    Text,
    Who,
    Whole,
    refused_as,
)
from dreidel_table.messages.options import HOUSE_RULE, GameOptions, Offered
from dreidel_table.messages.players import MAX_PLAYERS
from dreidel_table.text import Sentence, sentence

SPINS = 5
"""For one roll, in the published game."""
FULL_SPUNK = 5
LEAST_SPUNK = 1
MAX_STAT = 99
MAX_ITEM = 80
MAX_FOES = 24
MAX_KILLS = 10_000
MAX_TOTAL = 999_999_999
MAX_SAVED_ITEMS = 80
"""Of magic items, and of equipment."""

Kind = Literal["plain", "trick", "wish"]
Stage = Literal["oral", "anal", "genital"]
StatName = Literal["low_cunning", "dumb_luck"]
Phase = Literal["declare", "roll", "act"]
Status = Literal["standing", "out", "slain", "fled"]

_Stat = Annotated[int, Whole(0, MAX_STAT)]
_Total = Annotated[int, Whole(0, MAX_TOTAL)]
_Item = Annotated[str, Text(MAX_ITEM)]
_ItemIfAny = Annotated[str, Text(MAX_ITEM, may_be_empty=True)]
_Items = Annotated[list[_Item], Field(max_length=MAX_SAVED_ITEMS)]
_CoinsIfAny = Annotated[int, Whole(0, MAX_COINS)]
_Fighters = Annotated[list[Who], Field(max_length=MAX_PLAYERS + MAX_FOES)]
_Die = Annotated[int, Whole(0, 10), AfterValidator(lambda die: die or 10)]


def habit(stage: Stage) -> Sentence:
    return sentence("elfs-habit", stage=stage)


def _stage_name(stage: Stage) -> Offered:
    return Offered(
        label=sentence("elfs-option-stage-name", stage=sentence("elfs-stage", stage=stage)),
        help=sentence("elfs-option-stage-name-help", habit=habit(stage)),
    )


class ElfsOptions(GameOptions):
    """Each default is the published game."""

    game = "elfs"

    spins_per_roll: Annotated[int, Offered(1, SPINS, choices=(1, SPINS))] = SPINS
    foes_roll: bool = False
    turns_play_on: bool = False
    beaten_foes_leave: bool = False
    keep_gains: bool = False
    blows_land: Annotated[bool, HOUSE_RULE] = False
    tattle_bonus: Annotated[int, Offered(0, 9)] = 1
    oral_name: Annotated[str, _stage_name("oral")] = "Oral"
    anal_name: Annotated[str, _stage_name("anal")] = "Anal"
    genital_name: Annotated[str, _stage_name("genital")] = "Genital"


class ElfStats(Input):
    spunk: Annotated[int, Whole(LEAST_SPUNK, FULL_SPUNK)] = FULL_SPUNK
    dumb_luck: _Stat = 0
    low_cunning: _Stat = 0


class ElfCharacter(ElfStats):
    """An elf as it was made."""

    stage: Annotated[Stage, OneOf(get_args(Stage))] = "oral"


class ElfSheet(Message):
    """A character that has been checked, as it is saved. Any `ElfGains` stand beside these fields."""

    name: str
    spunk: int
    dumb_luck: int
    low_cunning: int
    stage: Stage


class ElfGains(Input):
    """What play adds to a character. One that has never gained anything has none of these fields."""

    coins: _Total = 0
    items: _Items = Field(default_factory=list)
    equipment: _Items = Field(default_factory=list)
    spent: _Total = 0
    kills: _Total = 0
    grown_dumb_luck: _Total = 0
    grown_low_cunning: _Total = 0


class ElfDeclare(Input):
    player: Who
    kind: Annotated[Kind, OneOf(get_args(Kind))] = "plain"
    action: Line
    wish: Annotated[str, Text(may_be_empty=True)] = ""
    target: Who | None = Field(None, description="With the house rule `blows_land`.")


class TypeDice(Input):
    dice: Annotated[list[_Die], Field(min_length=3, max_length=3), refused_as(sentence("elfs-three-dice"))]
    player: Who | None = None


class StartConflict(Input):
    sides: dict[str, object] | None = Field(None, description="The names on each side, by the side's name.")


class ConflictSide(Input):
    side: Name
    members: _Fighters


class AddFoe(Input):
    name: Name
    side: Annotated[str, Text(MAX_NAME, may_be_empty=True)] = ""
    spunk: Annotated[int, Whole(1, MAX_STAT)] = 3
    dumb_luck: _Stat = 0
    low_cunning: _Stat = 0


class RemoveFoe(Input):
    foe: Who


class Slay(Input):
    by: Who
    foe: Who | None = None
    count: Annotated[int, Whole(1, MAX_KILLS)] | None = None


class SetSpunk(Input):
    player: Who
    spunk: _Stat


class Loot(Input):
    player: Who
    coins: _CoinsIfAny = 0
    item: _ItemIfAny = ""


class SplitLoot(Input):
    coins: Coins
    players: _Fighters | None = Field(None, description="Default: every elf who is not out.")


class HandOver(Loot):
    to: Who


class DropItem(Input):
    player: Who
    item: _Item


class Buy(DropItem):
    cost: _CoinsIfAny


class Grow(Input):
    player: Who
    stat: Annotated[StatName, OneOf(get_args(StatName))]


class Tattle(Input):
    player: Who
    on: Who


class JudgeTattle(Input):
    player: Who
    upheld: Switch


class ContestOdds(Message):
    kind: Kind
    label: str
    label_sentence: Sentence
    threshold: int
    chances: list[float] = Field(description="Of 0 to 3 successes.")


class Declaration(Message):
    kind: Kind
    action: str
    action_sentence: Sentence
    wish: str | None
    target: str | None
    target_name: str | None


class RollState(Declaration):
    player: str
    name: str
    threshold: int
    chances: list[float]
    faces: list[Face] = Field(
        description="Grows with each spin. Empty for dice that were typed, or rolled by the table."
    )
    digits: list[int] = Field(description="The faces in base 4.")
    number: int | None
    dice: list[int] | None = Field(
        description="Null until the roll is whole, as are `number`, `successes` and `outcome`."
    )
    respins: int = Field(description="How often five spins made 1000 or more, which empties `faces`.")
    working: str = Field(description="How the dice came about.")
    working_sentence: Sentence | None
    successes: int | None
    outcome: str | None
    acted: bool
    wish_granted: bool
    lost_spunk: bool
    blow_landed: bool


class _Fighter(Message):
    spunk: int
    dumb_luck: int
    low_cunning: int
    can_declare: bool
    contests: list[ContestOdds] = Field(description="The odds beforehand, for each kind of action.")
    again: Declaration | None = Field(description="What `declare_again` would declare.")


class FoeState(_Fighter):
    id: str
    name: str
    out: bool
    slain: bool


class ElfState(_Fighter):
    stage: Stage
    stage_name: str
    stage_name_sentence: Sentence
    habit: str
    habit_sentence: Sentence
    items: list[str]
    equipment: list[str]
    spent: int = Field(description="In all, as is `kills`.")
    kills: int
    growth: int = Field(description="Points to spend.")
    bonus: int = Field(description="On the next roll.")
    coins_to_growth: int
    kills_to_growth: int
    character: ElfSheet = Field(description="As it was made, for `set_character`.")


class SideMember(Message):
    id: str
    name: str
    status: Status | None


class SideState(Message):
    name: str
    name_sentence: Sentence
    members: list[SideMember]


class ConflictState(Message):
    round: int
    sides: list[SideState]


class ConflictResult(Message):
    winner: str | None = Field(description="A side's name.")
    text: str
    text_sentence: Sentence | None = None


class TattleState(Message):
    player: str
    on: str


class ElfsState(Message):
    foes: list[FoeState]
    beaten_foes: list[FoeState] = Field(description="Those who have left `foes`, with `beaten_foes_leave`")
    tattles: list[TattleState] = Field(description="Those that wait for the GM")
    conflict: ConflictState | None = Field(description="The round and the sides, or null")
    phase: Phase | None = Field(description="Null, `declare`, `roll` or `act`. `turn` is who rolls or acts next")
    rolls: list[RollState] = Field(description="The present round or contest: in seating order, then in acting order")
    last_rolls: list[RollState] = Field(description="The one before it")
    last_conflict: ConflictResult | None = Field(description="How the last conflict ended")
    successes_by_face: dict[str, list[int]] | None = Field(description="What each face can give a one-spin roll")
