"""Reads the fields of a message, and refuses a bad one in a sentence that a person understands."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from dreidel_table.errors import DreidelError

Json = dict[str, Any]

MAX_NAME = 40
MAX_LINE = 200
MAX_NARRATION = 2000
MAX_COINS = 1_000_000

# Control characters, and those that would turn around the rest of whatever sentence holds the text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")


class RefusalError(DreidelError):
    """A command that cannot be carried out. Whatever it had changed so far is thrown away."""


def tidy(text: str, *, paragraphs: bool = False) -> str:
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))
    lines = text.splitlines() if paragraphs else [text]
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def folded(text: str) -> str:
    """The same for two texts that differ only in case, spacing or invisible marks."""
    return " ".join("".join(letter for letter in tidy(text) if unicodedata.category(letter) != "Cf").casefold().split())


def quoted(text: str) -> str:
    return f"'{tidy(text[:MAX_NAME])}{'…' if len(text) > MAX_NAME else ''}'"


def listed(words: Collection[str], joint: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    """Text that a person typed, made fit to end a sentence."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


class Fields:
    """A null field counts as missing. One with no default must be there."""

    def __init__(self, body: object, what: str = "The message") -> None:
        if not isinstance(body, Mapping):
            raise RefusalError(f"{what} must be an object with named fields.")
        self.body: Mapping[str, Any] = body

    def has(self, key: str) -> bool:
        return self.body.get(key) is not None

    def value(self, key: str, default: object = None) -> Any:
        if not self.has(key) and default is None:
            raise RefusalError(f"'{key}' is missing.")
        return self.body[key] if self.has(key) else default

    def text(self, key: str, longest: int = MAX_LINE, default: str | None = None, *, paragraphs: bool = False) -> str:
        given = self.value(key, default)
        if not isinstance(given, str):
            raise RefusalError(f"'{key}' must be text.")
        if len(given) > 4 * longest or len(text := tidy(given, paragraphs=paragraphs)) > longest:
            raise RefusalError(f"'{key}' is too long: at most {longest:,} characters.")
        if folded(text):
            return text
        if default is None:
            raise RefusalError(f"'{key}' is empty.")
        return default

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        given = self.value(key, default)
        if not is_number(given) or not low <= given <= high or given != int(given):
            raise RefusalError(f"'{key}' must be a whole number from {low} to {high:,}.")
        return int(given)

    def switch(self, key: str, default: bool | None = None) -> bool:
        given = self.value(key, default)
        if not isinstance(given, bool):
            raise RefusalError(f"'{key}' must be true or false.")
        return given

    def choice(self, key: str, allowed: Collection[str], default: str | None = None) -> str:
        given = self.value(key, default)
        chosen = folded(given[:MAX_LINE]).replace(" ", "_") if isinstance(given, str) else ""
        if chosen not in allowed:
            raise RefusalError(f"'{key}' must be {listed(allowed, 'or')}.")
        return chosen

    def items(self, key: str, most: int, default: list[Any] | None = None) -> list[Any]:
        given = self.value(key, default)
        if not isinstance(given, list):
            raise RefusalError(f"'{key}' must be a list.")
        if len(given) > most:
            raise RefusalError(f"'{key}' is too long: at most {most}.")
        return given


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
