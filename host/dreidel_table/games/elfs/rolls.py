"""One roll: three ten-sided dice, made from five spins, against a threshold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from dreidel_table.faces import Face, rank
from dreidel_table.games.fields import Json, listed, sentence

SPINS = 5
DICE = 3
KINDS = {"plain": "A plain action", "trick": "A dirty trick", "wish": "A wish of the player's own"}


def number_of(faces: Sequence[Face]) -> int:
    """The spins as digits in base 4, the first the highest."""
    return sum(rank(face) * 4**place for place, face in enumerate(reversed(faces)))


def dice_of(faces: Sequence[Face]) -> list[int] | None:
    """None from 1000 up, when all five are spun again. That leaves every roll exactly as likely as any other."""
    number = number_of(faces)
    return [int(digit) + 1 for digit in f"{number:03}"] if number < 10**DICE else None


def chances(threshold: int) -> list[float]:
    """Of 0 to 3 successes."""
    hits = min(max(threshold, 0), 10)
    return [math.comb(DICE, count) * hits**count * (10 - hits) ** (DICE - count) / 1000 for count in range(DICE + 1)]


@dataclass
class Roll:
    player: str
    name: str
    kind: str
    action: str
    wish: str | None
    threshold: int = 0
    """Set when the round's first spin or dice come in."""
    bonus: int = 0
    """The part of the threshold that came from tattling."""
    faces: list[Face] = field(default_factory=list)
    dice: list[int] | None = None
    respins: int = 0
    working: str = ""
    acted: bool = False

    @property
    def successes(self) -> int:
        return sum(die <= self.threshold for die in self.dice or ())

    @property
    def outcome(self) -> str:
        return {0: "total failure", DICE: "total success"}.get(self.successes, "partial success")

    @property
    def precedence(self) -> list[int]:
        """Lowest for whoever acts first: the highest die, then the next highest."""
        return sorted(-die for die in self.dice or ())

    def add_spin(self, face: Face) -> None:
        self.faces.append(face)
        if len(self.faces) < SPINS:
            return
        self.dice = dice_of(self.faces)
        sum_done = f"{''.join(str(rank(face)) for face in self.faces)} in base 4 is {number_of(self.faces)}"
        if self.dice:
            self.working = f"{sum_done}, so the dice are {self.dice_in_words()}."
        else:
            self.working = f"{sum_done}, which is 1000 or more, so all five are spun again."
            self.faces, self.respins = [], self.respins + 1

    def type_in(self, dice: list[int]) -> None:
        self.faces, self.dice = [], dice
        self.working = f"The dice were typed in: {self.dice_in_words()}."

    def dice_in_words(self) -> str:
        return listed([str(die) for die in self.dice or ()])

    def reading(self) -> str:
        """What the roll wins."""
        if self.successes == 0:
            return f"{self.name} fails totally: {sentence(self.action)}"
        if self.wish is None:
            return f"{self.name} succeeds {'totally' if self.successes == DICE else 'in part'}: {sentence(self.action)}"
        theirs = f"So does {self.name}" if self.successes == DICE else f"{self.name} does not get theirs"
        return f"The player gets their wish: {sentence(self.wish)} {theirs}: {sentence(self.action)}"

    def view(self, threshold: int) -> Json:
        whole = self.dice is not None
        return {key: value for key, value in vars(self).items() if key != "bonus"} | {
            "threshold": threshold,
            "chances": chances(threshold),
            "digits": [rank(face) for face in self.faces],
            "number": number_of(self.faces) if whole and self.faces else None,
            "successes": self.successes if whole else None,
            "outcome": self.outcome if whole else None,
        }
