"""A folder of a person's own photos and videos, whose names say what is in them."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from dreidel_table.errors import DreidelError
from dreidel_table.faces import parse_face

NAMING = (
    "Name the faces in each file's name or folder: gimel-1.jpg, hey/2.jpg, nun-shin.jpg, or none-1.jpg for no dreidel."
)
VERDICTS = ("right", "wrong", "unsure", "missed", "phantom")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


def _faces_in(name: str) -> list[str] | None:
    words, faces = re.findall(r"[^\W\d_]+", name.casefold()), list[str]()
    for word in words:
        with suppress(DreidelError):
            faces.append(parse_face(word))
    return faces if faces or "none" in words else None


def labelled_files(folder: Path) -> tuple[list[tuple[Path, list[str]]], list[Path]]:
    """The files with their faces, and the files whose names give none."""
    if not folder.is_dir():
        raise DreidelError(f"There is no folder {folder}.")
    named, unnamed = [], []
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not hidden and path.name.lower() not in _SYSTEM_FILES:
            faces = _faces_in(path.stem)
            faces = _faces_in(path.resolve().parent.name) if faces is None else faces
            if faces is None:
                unnamed.append(path)
            else:
                named.append((path, faces))
    if not named:
        raise DreidelError(f"No file in {folder} says what it shows. {NAMING}")
    return named, unnamed


def judge(expected: Sequence[str], found: Sequence[str | None]) -> Counter[str]:
    """Names give no places, so faces are matched as sets. A stray letter is wrong before an unsure one is counted."""
    sure = Counter(face for face in found if face)
    right = (Counter(expected) & sure).total()
    wrong = min(len(expected), sure.total()) - right
    unsure = min(len(expected) - right - wrong, found.count(None))
    missed, phantom = len(expected) - right - wrong - unsure, sure.total() - right - wrong
    return +Counter(dict(zip(VERDICTS, (right, wrong, unsure, missed, phantom), strict=True)))
