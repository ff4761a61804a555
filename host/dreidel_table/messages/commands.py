"""The commands of the table and of every game. Each model holds a command's fields besides those of `Command`."""

from typing import Annotated, Any, Literal, get_args

from pydantic import ConfigDict, Field

from dreidel_table.messages.base import Json
from dreidel_table.messages.fields import (
    MAX_COINS,
    MAX_LINE,
    MAX_NARRATION,
    Count,
    GameId,
    Input,
    Name,
    OneOf,
    Switch,
    Text,
    TypedFace,
    Verbatim,
    Who,
    Whole,
)
from dreidel_table.messages.spin import Label, MessageId

NarrationKind = Literal["narration", "penalty", "bonus", "out"]


class Command(Input):
    id: MessageId
    type: Name
    if_rev: Count | None = Field(None, description="Refuses the command unless this is the state's `rev`.")


class NoFields(Input):
    pass


class NewGame(Input):
    game: Verbatim
    players: Annotated[list[Any], Field(max_length=MAX_LINE, description="Names, or characters.")] = Field(
        default_factory=list
    )
    options: Json = Field(default_factory=dict)


class StoredGame(Input):
    game_id: GameId


class Pause(Input):
    """For `pause` and `unpause`."""

    testing: Switch = Field(False, description="The pause is for test spins. It never starts or ends a person's own.")


class SetTable(Input):
    own_taps: Switch | None = Field(None, description="Whether players may tap their own letters.")
    pey: Switch | None = Field(None, description="Whether the table shows pey in place of shin.")


class EnterSpin(Input):
    face: TypedFace | None = None
    d4: Annotated[int, Whole(1, 4)] | None = None
    player: Who | None = None
    dreidel: Label = None


class NameFace(Input):
    face: TypedFace
    spin: Verbatim | None = None


class ApplySpin(Input):
    face: TypedFace | None = None
    spin: Verbatim | None = None


class DropSpin(Input):
    spin: Verbatim | None = None
    all: Switch = False


class SaveCharacter(Input):
    game: Verbatim
    character: Any


class DeleteCharacter(Input):
    game: Verbatim
    name: Name


class AddPlayer(Input):
    """A name, and the game's character fields."""

    model_config = ConfigDict(extra="allow")

    name: Name


class ForPlayer(Input):
    player: Who


class ForPlayerOrGm(Input):
    player: Who | None = None


class SetCharacter(Input):
    player: Who
    character: Json


class SetCoins(Input):
    coins: Annotated[int, Whole(0, MAX_COINS)]
    player: Who | None = None
    of: Annotated[Literal["pot", "gm"], OneOf(("pot", "gm"))] | None = None


class Narrate(Input):
    text: Annotated[str, Text(MAX_NARRATION, paragraphs=True)]
    kind: Annotated[NarrationKind, OneOf(get_args(NarrationKind))] = "narration"
    player: Who | None = None
    about: Who | None = Field(None, description="With the kind `out`, the player who is out.")
