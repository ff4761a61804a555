"""A game's options and house rules, as they are offered at set-up, checked, and shown during play."""

import difflib
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from dreidel_table.errors import RefusalError
from dreidel_table.messages.base import Json
from dreidel_table.messages.fields import MAX_NAME, Switch, Text, Whole, first_fault
from dreidel_table.messages.options import GameOptions, Offered
from dreidel_table.messages.requests import OptionOffer
from dreidel_table.text import Sentence, Words, sentence, verbatim
from dreidel_table.text.typed import quoted

M = TypeVar("M", bound=GameOptions)

_KINDS: dict[type, Literal["bool", "int", "text"]] = {bool: "bool", int: "int", str: "text"}


@dataclass(frozen=True)
class Option:
    key: str
    label: Words
    help: Words
    default: int | bool | str
    low: int
    high: int
    house_rule: str | None
    """For a house rule, the code of the sentence that is shown while it is on."""
    choices: tuple[int, ...]

    def read(self, given: object) -> object:
        try:
            value = self.default if given is None else self._adapter.validate_python(given)
        except ValidationError as error:
            raise RefusalError(first_fault(error, "option", option=self.key)) from None
        if self.choices and value not in self.choices:
            raise RefusalError(sentence("field-not-one-of", field="option", option=self.key, choices=self.choices))
        return self.default if value == "" else value

    def offer(self) -> OptionOffer:
        kind = _KINDS[type(self.default)]
        return OptionOffer(
            key=self.key,
            label=str(self.label),
            label_sentence=verbatim(self.label),
            help=str(self.help),
            help_sentence=verbatim(self.help),
            type=kind,
            default=self.default,
            min=self.low if kind == "int" else None,
            max=self.high if kind == "int" else None,
            choices=list(self.choices),
            house_rule=self.house_rule is not None,
        )

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        if isinstance(self.default, bool):
            return TypeAdapter(Switch)
        if isinstance(self.default, int):
            return TypeAdapter(Annotated[int, Whole(self.low, self.high)])
        return TypeAdapter(Annotated[str, Text(MAX_NAME, may_be_empty=True)])


@cache
def offered_options(model: type[GameOptions]) -> tuple[Option, ...]:
    options = []
    for key, field in model.model_fields.items():
        (how,) = field.metadata or [Offered()]
        code = f"{model.game}-option-{key.replace('_', '-')}"
        label, explained = how.label or sentence(code), how.help or sentence(f"{code}-help")
        shown_as = f"{code}-on" if how.house_rule else None
        options.append(Option(key, label, explained, field.default, how.low, how.high, shown_as, how.choices))
    return tuple(options)


def read_options(model: type[M], given: Json | None) -> M:
    """An unknown key is ignored like any unknown field, unless it looks like a slip."""
    given, keys = given or {}, list(model.model_fields)
    for key in [key for key in given if key not in keys][:50]:
        if close := difflib.get_close_matches(key[:MAX_NAME].lower(), keys, n=1, cutoff=0.75):
            raise RefusalError(sentence("no-such-option", typed=quoted(key), close=close[0]))
    return model.model_validate({option.key: option.read(given.get(option.key)) for option in offered_options(model)})


def house_rules(options: GameOptions) -> list[Sentence]:
    return [
        sentence(option.house_rule, value=value)
        for option in offered_options(type(options))
        if option.house_rule and (value := getattr(options, option.key)) != option.default
    ]
