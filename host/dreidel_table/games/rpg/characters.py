"""A character is a name and some qualities, whose ratings add up to 12 at most."""

from dataclasses import dataclass, field
from typing import ClassVar

from dreidel_table.games.characters import Characters
from dreidel_table.games.fields import Fields, Json, RefusalError, folded, quoted
from dreidel_table.games.pieces import Player

POINTS = 12
MAX_RATING = 3


@dataclass
class Character(Player):
    qualities: list[Json] = field(default_factory=list)
    out_reason: str | None = None


def _ready_made(name: str, *qualities: str) -> Json:
    rated = zip(qualities, (3, 3, 2, 2, 1, 1), strict=True)
    return {"name": name, "qualities": [{"text": text, "rating": rating} for text, rating in rated]}


class RpgCharacters(Characters):
    keys = ("qualities",)
    form: ClassVar[Json] = {"points": POINTS, "max_rating": MAX_RATING}
    party = (
        _ready_made(
            "Tamar",
            "climbs anything with a ledge",
            "never makes a sound",
            "sees in the dark",
            "opens locks with a hairpin",
            "tells a likely story",
            "juggles",
        ),
        _ready_made(
            "Boaz",
            "is as strong as an ox",
            "stands between friends and danger",
            "calms any animal",
            "cooks for a crowd",
            "knows a cousin in every town",
            "sings, loudly",
        ),
        _ready_made(
            "Noa",
            "has read every scroll",
            "solves riddles",
            "knows herbs and cures",
            "speaks seven languages",
            "throws a mean olive",
            "notices what is missing",
        ),
        _ready_made(
            "Ezra",
            "builds gadgets from scraps",
            "talks his way out of trouble",
            "drives a hard bargain",
            "makes one night's oil last",
            "runs away fast",
            "does voices",
        ),
    )

    def read(self, fields: Fields) -> Json:
        qualities: dict[str, Json] = {}
        for quality in _given(fields):
            text = quality.text("text")
            if folded(text) in qualities:
                raise RefusalError(f"The quality {quoted(text)} is there twice.")
            qualities[folded(text)] = {"text": text, "rating": quality.number("rating", 1, MAX_RATING)}
        if (left := self.points_left(fields)) < 0:
            raise RefusalError(f"The ratings add up to {POINTS - left}, and {POINTS} is the most.")
        return {"qualities": list(qualities.values())}

    def points_left(self, fields: Fields) -> int:
        return POINTS - sum(quality.number("rating", 1, MAX_RATING) for quality in _given(fields))

    def to_lines(self, sheet: Json) -> list[tuple[str, object]]:
        return [(quality["text"], quality["rating"]) for quality in sheet["qualities"]]

    def add_line(self, sheet: Json, label: str, value: int | str) -> None:
        if not isinstance(value, int) or not 1 <= value <= MAX_RATING:
            raise RefusalError(f"The rating of {quoted(label)} must be 1, 2 or 3, not {quoted(str(value))}.")
        sheet.setdefault("qualities", []).append({"text": label, "rating": value})


def _given(fields: Fields) -> list[Fields]:
    return [Fields(quality, "A quality") for quality in fields.items("qualities", 4 * POINTS, [])]
