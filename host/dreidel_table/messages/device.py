"""Presence, and what the host daemon is asked and answers. A source's own requests are typed beside that source."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, OnErrorOmit, SerializerFunctionWrapHandler, model_serializer

from dreidel_table.messages.base import Message
from dreidel_table.messages.fields import LEFT_OUT_IF_BAD, Who, refused_as
from dreidel_table.messages.players import MAX_PLAYERS
from dreidel_table.text import Sentence, Values, sentence

SourceState = Literal["starting", "online", "offline", "finished"]
Name = Annotated[str, Field(min_length=1, max_length=200)]
PlayerIds = Annotated[tuple[Who, ...], Field(max_length=MAX_PLAYERS)]
AttachedId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$"), refused_as(sentence("field-not-key", most=64))]


class Advice(Message):
    """What a person should see to, although the source works: an item of its `warnings`."""

    code: str
    """The kind of advice, such as `dark` or `battery`."""
    text: str
    text_sentence: Sentence | None = None


def advice(code: str, said: Sentence) -> Advice:
    return Advice(code=code, text=str(said), text_sentence=said)


class SharingPlayer(Message):
    id: str
    name: str


class Sharing(Message):
    """Asks every camera to give each of these players a part of its picture. With none, a picture is everyone's."""

    players: tuple[SharingPlayer, ...] = Field(default=(), max_length=MAX_PLAYERS)
    """In the order of their seats."""


class SourceDetails(Message):
    """What a source says of its device. It may give any of these, and others. One that makes no sense reads as null."""

    model_config = ConfigDict(extra="allow")

    sparse = True

    name: Annotated[str | None, LEFT_OUT_IF_BAD] = None
    battery: Annotated[Annotated[int | float, Field(ge=0, le=100)] | None, LEFT_OUT_IF_BAD] = None
    """In percent."""
    angle: Annotated[int | float | None, LEFT_OUT_IF_BAD] = None
    """In degrees from straight down."""
    width: Annotated[int | None, LEFT_OUT_IF_BAD] = None
    height: Annotated[int | None, LEFT_OUT_IF_BAD] = None
    warnings: Annotated[tuple[OnErrorOmit[Advice], ...] | None, LEFT_OUT_IF_BAD] = None

    @model_serializer(mode="wrap")
    def _only_those_given(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Also inside a message that is not sparse."""
        return {name: value for name, value in serialize(self).items() if name in self.model_fields_set}


class SourceStatus(Message):
    name: str
    kind: str
    source: str
    """What was given to its flag, less any password."""
    state: SourceState
    error: str | None = None
    error_sentence: Sentence | None = None
    spinning: int = 0
    details: SourceDetails = Field(default_factory=SourceDetails)
    players: tuple[str, ...] | None = None
    """Its spins count only for the players of these ids. None means for anyone."""
    attached: bool = False
    shared: bool = False
    """Several players spin at once for it, so a camera divides its picture."""


class Presence(Message):
    """A part's heartbeat."""

    id: str
    part: str
    machine: str
    interval_s: float


class HostStatus(Message):
    """What a host daemon adds to its heartbeat."""

    outbox: int = 0
    problem: str | None = None
    problem_sentence: Sentence | None = None
    chosen: bool = False
    sources: tuple[SourceStatus, ...] = ()


class HostedSource(SourceStatus):
    """A source as a display hears of it, with its daemon's id. Any program may list one, so it needs only a name."""

    host: str = ""
    kind: str = ""
    source: str = ""
    state: SourceState = "starting"


class HeardPart(HostStatus):
    """Any part's heartbeat, as a display reads it."""

    id: str
    part: str = ""
    machine: str | None = None
    sources: tuple[OnErrorOmit[HostedSource], ...] = ()


class RulesStatus(Message):
    """What the rules service adds to its heartbeat."""

    problem: str | None = None


class Spinning(Message):
    source: str
    count: int
    players: tuple[str, ...] = ()
    """Whose dreidels they are, as far as that is known."""


class Missed(Message):
    """Something looked like a spin and gave no result. `code` and `values` say why, as `text` does in English."""

    id: str
    source: str
    text: str
    code: str
    values: Values = Field(default_factory=dict)


class DeviceRequest(Message):
    """The fields of every request. Those of its type stand beside them."""

    id: str = Field(pattern=r"^[A-Za-z0-9_.:@=-]{1,128}$")
    type: Any = None
    host: Any = None


class DeviceReply(Message):
    """The fields of every reply. Those of its request's type stand beside them."""

    id: str
    ok: bool = True
    host: str


class DeviceRefusal(DeviceReply):
    ok: bool = False
    error: str
    code: str
    values: Values = Field(default_factory=dict)


class FoundDevice(Message):
    source: str
    """What to give to its flag, or to `set_sources`."""
    label: str


class Choice(Message):
    """The fields of `set_sources`."""

    camera: tuple[str, ...] = ()
    serial: tuple[str, ...] = ()
    sim: bool = False
    mirror: bool = False
    accept_tosses: bool = False
    weak_spins: bool = False
    watches: tuple[tuple[str, str], ...] = ()
    others: tuple[str, ...] = Field(default=(), exclude_if=lambda others: not others)
    """Sources of any other kind, as KIND or KIND:SPEC."""


class Owners(Message):
    """The players to whom each source, by its `source`, and each named dreidel belongs, by name or id."""

    sources: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    dreidels: dict[str, tuple[str, ...]] = Field(default_factory=dict)


class ListDevices(Message):
    bluetooth: bool | None = True


class DeviceList(Message):
    cameras: tuple[FoundDevice, ...]
    spinners: tuple[FoundDevice, ...]
    others: tuple[FoundDevice, ...]
    added: tuple[str, ...]
    """Those of the above that were added on the page, and can be removed there."""
    chosen: Choice | None
    earlier: Choice
    """The cameras and spinners that were last in use, to go back to after another way of spinning."""
    owners: Owners


class SourcesSet(Message):
    chosen: Choice
    earlier: Choice
    sources: tuple[SourceStatus, ...]


class SetOwners(Message):
    source: Name | None = None
    dreidel: Name | None = None
    players: PlayerIds


class AttachSource(Message):
    kind: Name
    key: AttachedId
    label: str = Field("", max_length=60)
    players: PlayerIds | None = Field(None, min_length=1)
    """Its spins count only for these."""


class DetachSource(Message):
    key: AttachedId


class SpinPicture(Message):
    spin: str = Field(description="Its id.")


class Picture(Message):
    jpeg: str
    """In base64."""


class SimulatedSpin(Message):
    face: Any = None
    player: Who | None = None
    duration_s: Annotated[float, Field(ge=0, le=60), refused_as(sentence("field-not-number", low=0, high=60))] = 1.5
