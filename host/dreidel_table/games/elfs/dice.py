"""Three ten-sided dice, made from five spins or from one. With a fair dreidel, all 1,000 rolls are equally likely."""

import functools
import hashlib
import itertools
import math
from collections.abc import Sequence

from dreidel_table.faces import WORST_TO_BEST, Face, rank

DICE = 3
EVERY_ROLL = tuple(itertools.product(range(1, 11), repeat=DICE))
ROLLS_A_FACE = len(EVERY_ROLL) // len(WORST_TO_BEST)


def successes(dice: Sequence[int], threshold: int) -> int:
    return sum(die <= threshold for die in dice)


def chances(threshold: int) -> list[float]:
    """Of 0 to 3 successes."""
    hits = min(max(threshold, 0), 10)
    return [math.comb(DICE, count) * hits**count * (10 - hits) ** (DICE - count) / 1000 for count in range(DICE + 1)]


def number_of(faces: Sequence[Face]) -> int:
    """The spins as digits in base 4, the first the highest."""
    return sum(rank(face) * 4**place for place, face in enumerate(reversed(faces)))


def dice_of(faces: Sequence[Face]) -> list[int] | None:
    """From five spins. None from 1000 up, when all five are spun again."""
    number = number_of(faces)
    return list(EVERY_ROLL[number]) if number < len(EVERY_ROLL) else None


def rolls_of(face: Face, threshold: int) -> Sequence[tuple[int, ...]]:
    """The quarter of all rolls from which one spin draws. A better face never has a worse roll."""
    first = rank(face) * ROLLS_A_FACE
    return _worst_to_best(min(threshold, 10))[first : first + ROLLS_A_FACE]


def successes_by_face(threshold: int) -> dict[str, list[int]]:
    return {face: sorted({successes(roll, threshold) for roll in rolls_of(face, threshold)}) for face in WORST_TO_BEST}


def draw(rolls: Sequence[tuple[int, ...]], key: str) -> list[int]:
    """One of the rolls at random, and always the same one for the same key."""
    return list(rolls[int.from_bytes(hashlib.sha256(key.encode()).digest()) % len(rolls)])


@functools.cache
def _worst_to_best(threshold: int) -> list[tuple[int, ...]]:
    return sorted(EVERY_ROLL, key=lambda roll: successes(roll, threshold))
