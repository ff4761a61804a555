"""The options, characters and commands of the role-playing game, and what it adds to the state."""

from typing import Annotated

from pydantic import Field

from dreidel_table.faces import Face
from dreidel_table.messages.base import Message
from dreidel_table.messages.fields import Coins, Input, Line, Text, Who, Whole
from dreidel_table.messages.options import HOUSE_RULE, GameOptions, Offered
from dreidel_table.text import Sentence

POINTS = 12
MAX_RATING = 3
STARTING_COINS = 9

Rating = Annotated[int, Whole(1, MAX_RATING)]
_BOUNDED = Field(max_length=4 * POINTS)


class RpgOptions(GameOptions):
    game = "rpg"

    opening_ante: Annotated[int, Offered(0, STARTING_COINS - 1, house_rule=True)] = 0
    every_shin_pays: Annotated[bool, HOUSE_RULE] = False
    gm_feeds_pot: Annotated[bool, HOUSE_RULE] = False


class Rated(Input):
    rating: Rating


class Quality(Rated):
    text: Line


class UnfinishedCharacter(Input):
    qualities: Annotated[list[Rated], _BOUNDED] = Field(default_factory=list)


class RpgCharacter(Input):
    qualities: Annotated[list[Quality], _BOUNDED] = Field(default_factory=list)


class HeldQuality(Message):
    text: str
    rating: int


class RpgSheet(Message):
    """A character that has been checked, as it is saved."""

    name: str
    qualities: list[HeldQuality]


class Declare(Input):
    player: Who
    quality: Line
    action: Annotated[str, Text(may_be_empty=True)] = ""
    spins: Rating = 1


class PassCoins(Input):
    player: Who
    to: Who
    coins: Coins


class SetQualities(Input):
    player: Who
    qualities: Annotated[list[Quality], _BOUNDED]


class FeedPot(Input):
    coins: Coins


class RpgPlayerState(Message):
    qualities: list[HeldQuality] = Field(description="An action may take from 1 to `rating` spins.")
    can_declare: bool
    can_donate: int = Field(description="The most that they can afford to donate.")
    out_reason: str | None = Field(description="What the GM wrote, by `narrate` with the kind `out`.")


class _Action(Message):
    player: str
    action: str
    quality: str
    spins: int
    faces: list[Face]
    best: Face | None


class OpenAction(_Action):
    player_may_cancel: bool


class ActionResult(_Action):
    outcome: str = Field(description="`total failure`, `marginal failure`, `moderate success` or `total success`.")
    outcome_sentence: Sentence
    narrator: str = Field(description="A player's id, or `gm`.")
    may_say: str
    may_say_sentence: Sentence
    may_write: list[str] = Field(description="The kinds of `narrate` that a player who narrates may send.")


class GiftWindow(Message):
    player: str
    left: dict[str, int] = Field(description="By player id, how many coins each may still be given.")


class Odds(Message):
    spins: int
    chances: dict[str, float]
    at_risk: int
    mean_loss: float


class RpgState(Message):
    action: OpenAction | None
    result: ActionResult | None = Field(description="The last action, until the next is declared.")
    gift_window: GiftWindow | None
    odds: list[Odds] = Field(description="For 1, 2 and 3 spins.")
