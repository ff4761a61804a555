"""A spin, as a source publishes it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, Strict

from dreidel_table.errors import RefusalError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.fields import LEFT_OUT_IF_BAD, MAX_LINE, TypedFace, Who, read_message
from dreidel_table.messages.players import MAX_PLAYERS
from dreidel_table.text import Sentence, sentence
from dreidel_table.text.typed import tidy

MAX_ID = 1024

Outcome = Literal["counted", "ignored", "unsure", "queued", "late", "dropped", "undone"]

MessageId = Annotated[str, Field(strict=True, min_length=1, max_length=MAX_ID)]
Label = Annotated[
    Annotated[str, Strict(), AfterValidator(lambda given: tidy(given[:MAX_LINE]) or None)] | None, LEFT_OUT_IF_BAD
]
_Measure = Annotated[float, Field(strict=True, ge=0)]


class Spin(Message):
    """One landing. A bad face or player is refused. Any other bad detail is left out, and the spin still counts."""

    sparse = True

    id: MessageId
    face: TypedFace | None = Field(
        description="`nun`, `gimel`, `hey`, `shin` or `pey`, in Hebrew or a usual spelling; `null` when unsure. "
        "Pey plays as shin."
    )
    player: Who | None = Field(None, description="The spin counts only if the game awaits this player.")
    players: Annotated[list[Who], Field(max_length=MAX_PLAYERS)] | None = Field(
        default=None, description="The same, for a source or dreidel that several players share."
    )
    source: Label = Field(default=None, description="The device's name.")
    kind: Label = Field(default=None, description="`camera`, `spinner` or `sim`. Statistics keep `sim` apart.")
    dreidel: Label = Field(default=None, description="The dreidel's name. Statistics go by it, or else by `source`.")
    confidence: Annotated[Annotated[_Measure, Field(le=1)] | None, LEFT_OUT_IF_BAD] = None
    duration_s: Annotated[Annotated[_Measure, Field(le=3600)] | None, LEFT_OUT_IF_BAD] = None
    rpm: Annotated[Annotated[_Measure, Field(le=100_000)] | None, LEFT_OUT_IF_BAD] = None
    age_s: Annotated[Annotated[_Measure, Field(le=1e12)] | None, LEFT_OUT_IF_BAD] = Field(
        default=None, description="Seconds since it fell, updated at each resend. Without it a spin is fresh."
    )
    why_unsure: Annotated[Sentence | None, LEFT_OUT_IF_BAD] = None

    @classmethod
    def read(cls, body: Json) -> "Spin":
        if "face" not in body:
            raise RefusalError(sentence("spin-needs-face"))
        return read_message(cls, body)

    @property
    def owners(self) -> list[str]:
        """The ids or names of those for whom it may count. Empty if for anyone."""
        return [self.player] if self.player else self.players or []
