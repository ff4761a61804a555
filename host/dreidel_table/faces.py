"""The faces of a dreidel: their names, letters and words, and how people type them."""

import unicodedata
from typing import Literal

from dreidel_table.errors import DreidelError
from dreidel_table.text import sentence

Face = Literal["nun", "gimel", "hey", "shin", "pey"]

FACES: tuple[Face, ...] = ("nun", "gimel", "hey", "shin", "pey")
SIDES: tuple[Face, ...] = ("nun", "gimel", "hey", "shin")
"""The four that a game tells apart. An Israeli dreidel has pey in place of shin."""
WORST_TO_BEST: tuple[Face, ...] = ("shin", "nun", "hey", "gimel")
"""Also the order of a four-sided die's 1 to 4, and of the digits 0 to 3."""

LETTERS: dict[str, str] = {"nun": "נ", "gimel": "ג", "hey": "ה", "shin": "ש", "pey": "פ"}
WORDS: dict[str, str] = {"nun": "nischt", "gimel": "gantz", "hey": "halb", "shin": "shtel", "pey": "po"}
MEANINGS: dict[str, str] = {"nun": "nothing", "gimel": "all", "hey": "half", "shin": "put in", "pey": "put in"}

_SPELLINGS: dict[Face, str] = {
    "nun": "nun noon nuun נ ן נון",
    "gimel": "gimel gimmel gimal gimmal giml gimil גימל גימעל ג",
    "hey": "hey hei hay he heh hai hee ה הא הי",
    "shin": "shin sheen ש שין",
    "pey": "pey pei pay pe peh פ ף פא פה",
}
_BY_SPELLING = {spelling: face for face, spellings in _SPELLINGS.items() for spelling in spellings.split()}


def parse_face(typed: object) -> Face:
    """Read a Hebrew letter, with or without points, or any usual spelling in any case. Raises DreidelError."""
    if typed in FACES:
        return typed
    if isinstance(typed, str) and len(typed) <= 40:
        letters = (letter for letter in unicodedata.normalize("NFKD", typed) if letter not in "'׳")
        bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
        if face := _BY_SPELLING.get(bare.strip().casefold()):
            return face
    if isinstance(typed, str):
        raise DreidelError(sentence("no-such-face", typed=repr(typed[:20])))
    raise DreidelError(sentence("not-a-face"))


def side_of(face: Face) -> Face:
    """The face as it is played: pey is shin."""
    return "shin" if face == "pey" else face


def rank(face: Face) -> int:
    """From 0 for shin to 3 for gimel."""
    return WORST_TO_BEST.index(side_of(face))
