"""What the rules service says has happened: events, and the answers to spins, commands and requests."""

from typing import Self, TypeVar

from pydantic import ConfigDict, Field, ValidationError, model_validator

from dreidel_table.errors import DreidelError
from dreidel_table.faces import Face
from dreidel_table.messages.base import FrequentMessage, Json, Message
from dreidel_table.messages.spin import Outcome
from dreidel_table.text import Sentence, Values

M = TypeVar("M", bound=Message)


class _Told(FrequentMessage):
    text: str
    code: str
    values: Values

    @model_validator(mode="before")
    @classmethod
    def _from_before_codes(cls, given: object) -> object:
        if isinstance(given, dict) and "code" not in given:
            return given | {"code": "verbatim", "values": {"text": given.get("text")}}
        return given

    @property
    def sentence(self) -> Sentence:
        return Sentence(code=self.code, values=self.values)


class Move(_Told):
    """Coins that go between a player's id, `pot`, `gm` and `bank`."""

    source: str = Field(validation_alias="from", serialization_alias="from")
    target: str = Field(validation_alias="to", serialization_alias="to")
    coins: int


class Event(_Told):
    """Some types add fields, such as `face` and `spin`."""

    model_config = ConfigDict(extra="allow")

    id: str
    rev: int
    type: str
    player: str | None = None
    at: str
    moves: list[Move] = Field(default_factory=list)

    def detail(self, name: str) -> object:
        return (self.model_extra or {}).get(name)

    @property
    def spun_face(self) -> Face | None:
        return (self.model_extra or {}).get("face")


class Reply(Message):
    """The answer to a request, which adds its own fields. A refusal has `error`, with its `code` and `values`."""

    sparse = True

    id: str | None = None
    ok: bool
    error: str | None = None
    code: str | None = None
    values: Values | None = None

    @classmethod
    def refusal(cls, why: Sentence, **more: object) -> Self:
        return cls.model_validate({**more, "ok": False, "error": str(why), "code": why.code, "values": why.values})


class Ack(Reply):
    """The answer to a spin or command. When it is ok, `code` and `values` are those of `text`."""

    rev: int | None = None
    outcome: Outcome | None = None
    text: str | None = None
    repeat: bool = False


def accepted(answer: Json, model: type[M]) -> M:
    """For a command line. Raises DreidelError for a refusal, and for an answer that does not fit `model`."""
    try:
        if not (reply := Reply.model_validate(answer)).ok:
            raise DreidelError(str(reply.error))
        return model.model_validate(answer)
    except ValidationError:
        raise DreidelError("The rules service is of another release. Upgrade both.") from None
