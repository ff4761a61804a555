import pytest

from dreidel_table.errors import DreidelError
from dreidel_table.faces import parse_face


@pytest.mark.parametrize(
    ("face", "spellings"),
    [
        ("nun", ["NUN", " nun ", "נ", "ן", "נוּן"]),
        ("gimel", ["Gimmel", "ג", "גּ", "ג׳", "\u200fג"]),
        ("hey", ["hei", "Hay", "he", "HEH", "ה"]),
        ("shin", ["Shin", "ש", "שׁ", "\ufb2a"]),
        ("pey", ["peh", "pe", "Pei", "פ", "פּ"]),
    ],
)
def test_every_usual_spelling_is_read(face, spellings):
    assert {parse_face(spelling) for spelling in spellings} == {face}


@pytest.mark.parametrize("typed", ["", "aleph", "א", "nun nun", 3, None, ["nun"], "n" * 10_000])
def test_anything_else_is_refused_with_the_choices(typed):
    with pytest.raises(DreidelError, match="nun, gimel, hey, shin and pey"):
        parse_face(typed)
