"""A sentence as data: a stable code, and the values that its wording needs."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias, Union

from pydantic import Field

from dreidel_table.messages.base import Message

Value: TypeAlias = Union[str, int, float, "Sentence", Sequence[Union[str, int, "Sentence"]]]


class Sentence(Message):
    """A stable code, and the values that its wording needs."""

    code: str
    values: dict[str, Union[str, int, float, "Sentence", list[Union[str, int, "Sentence"]]]] = Field(
        default_factory=dict
    )

    def __str__(self) -> str:
        return render(self)


Values: TypeAlias = dict[str, str | int | float | Sentence | list[str | int | Sentence]]
Words: TypeAlias = str | Sentence


def sentence(code: str, /, **values: Value) -> Sentence:
    return Sentence.model_validate({"code": code, "values": values})


def verbatim(text: Words) -> Sentence:
    """Words that no catalogue has, such as a player's own or those of an old game, as a sentence."""
    return text if isinstance(text, Sentence) else sentence("verbatim", text=text)


def joined(parts: Sequence[Sentence]) -> Sentence:
    """One sentence after another."""
    return parts[0] if len(parts) == 1 else sentence("sentences", parts=parts)


def render(said: Sentence, language: str = "en") -> str:
    return _wording()(said, language)


@cache
def _wording() -> Callable[[Sentence, str], str]:
    # Fluent and Babel take a while to import, which a command that words nothing need not wait for.
    from dreidel_table.text.wording import word

    return word
