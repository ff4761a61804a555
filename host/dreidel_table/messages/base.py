"""What every message has in common."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]


class Message(BaseModel):
    """Frozen, and blind to fields that it does not know, so that an older part can read a newer one."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True, populate_by_name=True)

    sparse: ClassVar[bool] = False
    """Whether a field that was not given is left out, rather than sent with its default."""

    def to_json(self) -> Json:
        return self.model_dump(mode="json", by_alias=True, exclude_unset=self.sparse)

    def to_bytes(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, by_alias=True, exclude_unset=self.sparse)

    def fields(self) -> dict[str, Any]:
        """`dict(self)`, in a fraction of the time."""
        return vars(self) | (self.__pydantic_extra__ or {})


class FrequentMessage(Message):
    """One that is encoded for every spin, and holds sentences. No field of it may hold a subclass of its type."""

    def to_bytes(self, exclude: set[str] | None = None) -> bytes:
        # The same bytes in under half the time: no sentence's value is tried against each type that it could have.
        return self.__pydantic_serializer__.to_json(self, by_alias=True, exclude=exclude, serialize_as_any=True)
