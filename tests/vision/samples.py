"""Pictures and clips drawn by `dreidel_training.validation` in typefaces that training left out, and their answers."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
TABLE = DATA / "table.jpg"
THREE = DATA / "three.mp4"
ANSWERS = json.loads((DATA / "answers.json").read_text())


def faces_of(path):
    """From left to right in a photo, and in order of time in a clip."""
    return [each["face"] for each in ANSWERS[path.name]]
