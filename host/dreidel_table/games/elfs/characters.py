"""Elfs and their foes, and how an elf is made and saved."""

from dataclasses import dataclass, field
from typing import get_args

from dreidel_table.errors import RefusalError
from dreidel_table.games.characters import Characters
from dreidel_table.games.elfs.gains import NO_GAINS, gain_fields, gains_of, points_unspent, with_change
from dreidel_table.games.pieces import Player
from dreidel_table.messages.base import Json
from dreidel_table.messages.elfs import (
    FULL_SPUNK,
    LEAST_SPUNK,
    ElfCharacter,
    ElfGains,
    ElfSheet,
    ElfStats,
    Stage,
    habit,
)
from dreidel_table.text import sentence
from dreidel_table.text.typed import quoted

POINTS_PER_SPUNK = 2
STAGES: tuple[Stage, ...] = get_args(Stage)

_KEYS = {key.replace("_", " "): key for key in (*ElfCharacter.model_fields, *NO_GAINS)}
_KEYS = {"item" if label == "items" else label: key for label, key in _KEYS.items()}
"""By their labels in a file, where each item has a line or a column of its own."""


@dataclass
class Fighter(Player):
    spunk: int = FULL_SPUNK
    dumb_luck: int = 0
    low_cunning: int = 0
    bonus: int = 0
    """Added to the threshold of the next roll."""
    slain: bool = False

    def threshold(self, kind: str) -> int:
        return self.spunk + {"trick": self.low_cunning, "wish": self.dumb_luck}.get(kind, 0) + self.bonus


@dataclass
class Elf(Fighter):
    stage: Stage = "oral"
    items: list[str] = field(default_factory=list)
    equipment: list[str] = field(default_factory=list)
    spent: int = 0
    kills: int = 0
    growth: int = 0
    """Points earned and not yet spent."""
    made: ElfSheet = field(kw_only=True)
    """The character as it was created."""

    def take_up(self, gains: ElfGains) -> None:
        self.coins, self.spent, self.kills = gains.coins, gains.spent, gains.kills
        self.items, self.equipment, self.growth = list(gains.items), list(gains.equipment), points_unspent(gains)
        self.dumb_luck += gains.grown_dumb_luck
        self.low_cunning += gains.grown_low_cunning

    def remake(self, made: ElfSheet) -> None:
        """Growth and wounds stay."""
        self.dumb_luck += made.dumb_luck - self.made.dumb_luck
        self.low_cunning += made.low_cunning - self.made.low_cunning
        if not self.out:
            self.spunk = max(self.spunk + made.spunk - self.made.spunk, LEAST_SPUNK)
        self.stage, self.made = made.stage, made

    def sheet(self) -> Json:
        gains = ElfGains.model_construct(
            coins=self.coins,
            items=self.items,
            equipment=self.equipment,
            spent=self.spent,
            kills=self.kills,
            grown_dumb_luck=self.dumb_luck - self.made.dumb_luck,
            grown_low_cunning=self.low_cunning - self.made.low_cunning,
        ).to_json()
        return self.made.to_json() | ({} if gains == NO_GAINS else gains)


def as_made(sheet: Json) -> Json:
    return {key: value for key, value in sheet.items() if key not in NO_GAINS}


class ElfCharacters(Characters):
    keys = tuple(ElfCharacter.model_fields)
    labels = tuple(_KEYS)
    party = (
        {"name": "Snik", "spunk": 3, "dumb_luck": 1, "low_cunning": 3, "stage": "oral"},
        {"name": "Blort", "spunk": 5, "dumb_luck": 0, "low_cunning": 0, "stage": "anal"},
        {"name": "Wimble", "spunk": 3, "dumb_luck": 4, "low_cunning": 0, "stage": "oral"},
        {"name": "Grizzle", "spunk": 4, "dumb_luck": 1, "low_cunning": 1, "stage": "anal"},
    )

    def form(self) -> Json:
        return {
            "spunk": FULL_SPUNK,
            "min_spunk": LEAST_SPUNK,
            "points_per_spunk": POINTS_PER_SPUNK,
            "stages": [{"stage": stage, "name": stage.title(), "habit": str(habit(stage))} for stage in STAGES],
        }

    def read(self, given: Json) -> Json:
        elf, gains = ElfCharacter.read(given), ElfGains.read(given)
        if (unspent := points_unspent(gains)) < 0:
            grown = gains.grown_low_cunning + gains.grown_dumb_luck
            raise RefusalError(sentence("elfs-growth-unearned", grown=grown, earned=grown + unspent))
        if (left := _points_left(elf)) < 0:
            spent = elf.dumb_luck + elf.low_cunning
            elf, gains = _with_growth_moved_to_gains(elf, gains)
            if _points_left(elf) < 0:
                values = {"spunk": elf.spunk, "points": spent + left, "spent": spent}
                raise RefusalError(sentence("elfs-too-many-points", **values, full=FULL_SPUNK, each=POINTS_PER_SPUNK))
        return elf.to_json() | (gains.to_json() if gain_fields(given) else {})

    def points_left(self, given: Json) -> int:
        return _points_left(ElfStats.read(given))

    def gains(self, sheet: Json) -> Json:
        return gain_fields(sheet)

    def after_play(self, saved: Json, before: Json, after: Json) -> Json:
        made = as_made(saved if as_made(before) == as_made(after) else after)
        if not gain_fields(saved | after):
            return made
        earlier = gains_of(before) if gain_fields(saved) else ElfGains()
        return made | with_change(gains_of(saved), earlier, gains_of(after)).to_json()

    def to_lines(self, sheet: Json) -> list[tuple[str, object]]:
        values = {label: sheet[key] for label, key in _KEYS.items() if key in sheet}
        return [(label, one) for label, value in values.items() for one in (value if type(value) is list else [value])]

    def add_line(self, sheet: Json, label: str, value: int | str) -> None:
        key = _KEYS[label]
        if isinstance(NO_GAINS.get(key), list):
            sheet.setdefault(key, []).append(str(value))
        elif key in sheet:
            raise RefusalError(sentence("elfs-label-twice", label=quoted(label)))
        else:
            sheet[key] = value


def _points_left(stats: ElfStats) -> int:
    return (FULL_SPUNK - stats.spunk) * POINTS_PER_SPUNK - stats.dumb_luck - stats.low_cunning


def _with_growth_moved_to_gains(elf: ElfCharacter, gains: ElfGains) -> tuple[ElfCharacter, ElfGains]:
    """For an elf written down as it stands in play, with its growth in its stats."""
    cunning, luck = max(elf.low_cunning - gains.grown_low_cunning, 0), max(elf.dumb_luck - gains.grown_dumb_luck, 0)
    too_many = -_points_left(ElfStats(spunk=elf.spunk, dumb_luck=luck, low_cunning=cunning))
    moved = min(max(too_many, 0), points_unspent(gains))
    moved_cunning = min(cunning, moved)
    moved_luck = moved - moved_cunning
    stats = {"low_cunning": cunning - moved_cunning, "dumb_luck": luck - moved_luck}
    grown = {
        "grown_low_cunning": gains.grown_low_cunning + moved_cunning,
        "grown_dumb_luck": gains.grown_dumb_luck + moved_luck,
    }
    return elf.model_copy(update=stats), gains.model_copy(update=grown)
