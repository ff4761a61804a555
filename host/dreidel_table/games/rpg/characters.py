"""A character is a name and some qualities, whose ratings add up to 12 at most."""

from dataclasses import dataclass, field

from dreidel_table.errors import RefusalError
from dreidel_table.games.characters import Characters
from dreidel_table.games.pieces import Player
from dreidel_table.messages.base import Json
from dreidel_table.messages.rpg import MAX_RATING, POINTS, HeldQuality, RpgCharacter, RpgSheet, UnfinishedCharacter
from dreidel_table.text import sentence
from dreidel_table.text.typed import folded, quoted


@dataclass
class Character(Player):
    qualities: list[HeldQuality] = field(default_factory=list)
    out_reason: str | None = None


def _ready_made(name: str, *qualities: str) -> Json:
    rated = zip(qualities, (3, 3, 2, 2, 1, 1), strict=True)
    return RpgSheet(name=name, qualities=[HeldQuality(text=text, rating=rating) for text, rating in rated]).to_json()


class RpgCharacters(Characters):
    keys = ("qualities",)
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

    def form(self) -> Json:
        return {"points": POINTS, "max_rating": MAX_RATING}

    def read(self, given: Json) -> Json:
        qualities: dict[str, Json] = {}
        for quality in RpgCharacter.read(given).qualities:
            if folded(quality.text) in qualities:
                raise RefusalError(sentence("quality-twice", quality=quoted(quality.text)))
            qualities[folded(quality.text)] = HeldQuality(text=quality.text, rating=quality.rating).to_json()
        if (left := self.points_left(given)) < 0:
            raise RefusalError(sentence("ratings-too-high", total=POINTS - left, most=POINTS))
        return {"qualities": list(qualities.values())}

    def points_left(self, given: Json) -> int:
        return POINTS - sum(quality.rating for quality in UnfinishedCharacter.read(given).qualities)

    def to_lines(self, sheet: Json) -> list[tuple[str, object]]:
        return [(quality.text, quality.rating) for quality in RpgSheet.model_validate(sheet).qualities]

    def add_line(self, sheet: Json, label: str, value: int | str) -> None:
        if not isinstance(value, int) or not 1 <= value <= MAX_RATING:
            raise RefusalError(sentence("rating-out-of-range", quality=quoted(label), given=quoted(str(value))))
        sheet.setdefault("qualities", []).append({"text": label, "rating": value})
