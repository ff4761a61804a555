import pytest
from hypothesis import given
from hypothesis import strategies as st

from dreidel_table.feeds.latin import to_ascii


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("משה spins gimel. משה takes 2.", "Moshe spins gimel. Moshe takes 2."),
        ("שָׂרָה", "Sara"),
        ("\u2068סבתא רחל\u2069 is out.", "Savta Rachel is out."),
        ("נועה, אורי, שירה, יוסי, ג'וני", "Noa, Ori, Shira, Yosi, Joni"),
        ("Zoë “the Bold” — Миша", 'Zoe "the Bold" - Misha'),
        ("two\nlines\x1b\t here", "two lines here"),
    ],
)
def test_names_stay_recognisable(text, line):
    assert to_ascii(text, 64) == line


def test_long_text_ends_with_a_sentence_or_with_dots():
    assert to_ascii("Ada spins gimel. Ada takes 12. Everyone antes.", 32) == "Ada spins gimel. Ada takes 12."
    assert to_ascii("Bartholomew the Great", 16) == "Bartholomew t..."


@given(st.text() | st.text("אבגהויעץ'׳\u05b8 "), st.integers(8, 64))
def test_anything_becomes_one_short_printable_line(text, limit):
    line = to_ascii(text, limit)
    assert line.isascii() and line.isprintable() and len(line) <= limit
