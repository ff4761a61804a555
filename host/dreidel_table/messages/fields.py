"""The kinds of field that people fill in, and how a bad one is refused in a sentence that they understand."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BeforeValidator,
    Strict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails, core_schema

from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face, parse_face
from dreidel_table.messages.base import Message
from dreidel_table.text import Sentence, Value, sentence
from dreidel_table.text.typed import folded, tidy

MAX_NAME = 40
MAX_LINE = 200
MAX_NARRATION = 2000
MAX_COINS = 1_000_000
MAX_NUMBER = 2**53

T = TypeVar("T")
M = TypeVar("M", bound=Message)

_CODES = {
    "missing": "field-missing",
    "string_type": "field-not-text",
    "string_too_short": "field-empty",
    "string_too_long": "text-too-long",
    "bool_type": "field-not-switch",
    "bool_parsing": "field-not-switch",
    "list_type": "field-not-list",
    "tuple_type": "field-not-list",
    "too_short": "field-empty",
    "too_long": "list-too-long",
    "model_type": "field-not-object",
    "dict_type": "field-not-object",
}
"""The sentence for each of pydantic's kinds of error."""


class _FieldError(ValueError):
    """Carries a sentence that still lacks the name of its field."""

    def __init__(self, said: Sentence) -> None:
        super().__init__(said.code)
        self.said = said


class Input(Message):
    """A message that anyone may send. A null field counts as missing."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given

    @classmethod
    def read(cls, body: object) -> Self:
        """Raises RefusalError."""
        return read_message(cls, body)


def read_message(model: type[M], body: object) -> M:
    """Raises RefusalError, which names the first bad field."""
    try:
        return model.model_validate(body)
    except ValidationError as error:
        raise RefusalError(first_fault(error, "message")) from None


def first_fault(error: ValidationError, whole: str, /, **more: Value) -> Sentence:
    fault: ErrorDetails = error.errors(include_url=False, include_input=False)[0]
    field = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), whole)
    context = fault.get("ctx", {})
    if isinstance(cause := context.get("error"), _FieldError):
        return sentence(cause.said.code, **cause.said.values, field=field, **more)
    limit = {"most": context["max_length"]} if "max_length" in context else {}
    return sentence(_CODES.get(fault["type"], "field-not-understood"), field=field, **limit, **more)


def refused_as(said: Sentence) -> WrapValidator:
    """Annotates a field with one sentence for all its faults."""

    def validate(given: object, check: ValidatorFunctionWrapHandler) -> object:
        try:
            return check(given)
        except ValidationError:
            raise _FieldError(said) from None

    return WrapValidator(validate)


def _refused_with(said: Sentence, prepare: Callable[[Any], Any], schema: core_schema.CoreSchema) -> Any:
    prepared = core_schema.no_info_before_validator_function(prepare, schema)
    return core_schema.no_info_wrap_validator_function(refused_as(said).func, prepared)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Whole:
    """Annotates an int. 2.0 is 2, but true is not 1."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return _refused_with(
            sentence("field-not-whole-number", low=self.low, high=self.high),
            lambda given: int(given) if isinstance(given, float) and given.is_integer() else given,
            core_schema.int_schema(ge=self.low, le=self.high, strict=True),
        )


class OneOf:
    """Annotates a word from a fixed set, which may be typed in any case and with spaces for underscores."""

    def __init__(self, choices: Collection[str]) -> None:
        self._choices = list(choices)

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        said = sentence("field-not-one-of", choices=self._choices)
        return _refused_with(said, as_keyword, core_schema.literal_schema(self._choices))


@dataclass(frozen=True)
class Text:
    """Annotates a str that a person typed, which is tidied. Invisible marks alone count as empty."""

    longest: int = MAX_LINE
    may_be_empty: bool = False
    paragraphs: bool = False

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        text = core_schema.str_schema(min_length=int(not self.may_be_empty), max_length=self.longest, strict=True)
        return core_schema.no_info_before_validator_function(self._tidied, text)

    def _tidied(self, given: object) -> object:
        if not isinstance(given, str) or len(given) > 4 * self.longest:
            return given
        return tidy(given, paragraphs=self.paragraphs) if folded(given) else ""


def as_keyword(given: object) -> object:
    return folded(given[:MAX_LINE]).replace(" ", "_") if isinstance(given, str) else given


def chosen(options: dict[str, T], typed: str, field: str) -> T:
    """`OneOf` for a set that a model cannot know, such as the games."""
    if (key := str(as_keyword(typed))) not in options:
        raise RefusalError(sentence("field-not-one-of", field=field, choices=list(options)))
    return options[key]


def _or_none(given: object, check: ValidatorFunctionWrapHandler) -> object:
    try:
        return check(given)
    except ValidationError:
        return None


LEFT_OUT_IF_BAD = WrapValidator(_or_none)

Name = Annotated[str, Text(MAX_NAME)]
Line = Annotated[str, Text()]
Who = Annotated[str, Text()]
"""A player's id or name."""
Switch = Annotated[bool, Strict()]
Verbatim = Annotated[str, Strict()]
Count = Annotated[int, Whole(0, MAX_NUMBER)]
GameId = Annotated[int, Whole(1, MAX_NUMBER)]
Coins = Annotated[int, Whole(1, MAX_COINS)]
TypedFace = Annotated[Face, BeforeValidator(parse_face)]
"""A Hebrew letter or any usual spelling. A bad one raises DreidelError."""
