"""A game's options and house rules, described once for set-up, for checking and for showing during play."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from dreidel_table.games.fields import MAX_NAME, Fields, Json, RefusalError, quoted


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    help: str
    default: int | bool | str
    low: int = 0
    high: int = 0
    house_rule: str | None = None
    """For a house rule, the sentence that is shown while it is on. `{}` stands for the value."""

    def read(self, fields: Fields) -> int | bool | str:
        if isinstance(self.default, bool):
            return fields.switch(self.key, self.default)
        if isinstance(self.default, int):
            return fields.number(self.key, self.low, self.high, self.default)
        return fields.text(self.key, MAX_NAME, self.default)

    def view(self) -> Json:
        kind = {bool: "bool", int: "int", str: "text"}[type(self.default)]
        low, high = (self.low, self.high) if kind == "int" else (None, None)
        described = {"key": self.key, "label": self.label, "help": self.help, "type": kind, "default": self.default}
        return described | {"min": low, "max": high, "house_rule": self.house_rule is not None}


def read_options(offered: Sequence[Option], given: object) -> Json:
    """A value for every option. An unknown key is ignored like any unknown field, unless it looks like a slip."""
    fields = Fields({} if given is None else given, "'options'")
    keys = [option.key for option in offered]
    for key in [key for key in fields.body if key not in keys][:50]:
        if close := difflib.get_close_matches(key[:MAX_NAME].lower(), keys, n=1, cutoff=0.75):
            raise RefusalError(f"{quoted(key)} is not an option. Did you mean '{close[0]}'?")
    return {option.key: option.read(fields) for option in offered}


def house_rules(offered: Sequence[Option], values: Json) -> list[str]:
    changed = [option for option in offered if values[option.key] != option.default]
    return [option.house_rule.format(values[option.key]) for option in changed if option.house_rule]
