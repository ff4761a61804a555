import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from dreidel_table.games import GAMES, RefusalError
from dreidel_table.games.characters import read_player
from dreidel_table.rules.character_files import read_character_file, write_character_file

CLEAN = "game: rpg\n\nname: Zoë\nclimbs well: 3\nknows a joke: 1\n\nname: חנה\nreads: 2\n"
PARTY = [
    {"name": "Zoë", "qualities": [{"text": "climbs well", "rating": 3}, {"text": "knows a joke", "rating": 1}]},
    {"name": "חנה", "qualities": [{"text": "reads", "rating": 2}]},
]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(
            CLEAN.replace(old, new).encode()
            for old, new in [
                ("\n", "\r\n"),
                ("\n", "\r"),
                ("\n", " \t\n\n  "),
                ("\n", "  # a comment\n"),
                ("\n\n", "\n-----\n"),
                ("game: rpg", "GAME : RPG"),
                ("game: rpg", ""),
                ("name", "Name"),
                (": ", ":"),
                (": ", " = "),
                (": ", "\t"),
                (": ", ":\t"),
                (" ", "\u00a0"),
                (" ", "   "),
                ("ë", "e\u0308"),
                ("Zoë", "“Zoë”"),
                ("name: חנה", "\ufeffname: \u200fחנה\u200f"),
                ("climbs well: 3", "- climbs well (3)"),
                ("3", "3.0"),
            ]
        ),
    ],
)
def test_a_file_as_people_save_it_loads_like_a_clean_one(content):
    assert read_character_file(content) == (GAMES["rpg"], PARTY)


def test_an_elf_in_any_case_and_order():
    kind, (elf,) = read_character_file(b"NAME: Snik\r\nStage: ANAL\r\nLow_Cunning: 3\r\n  Spunk = 3\r\nDumb-luck: 1")
    assert (kind.name, elf) == ("elfs", {"name": "Snik", "spunk": 3, "dumb_luck": 1, "low_cunning": 3, "stage": "anal"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no characters"),
        (b"name: Ada\nname: Zo\xeb", "Line 2 of the file is not UTF-8"),
        (b"{\\rtf1 name: Ada}", "rich text"),
        (b"PK\x03\x04", "office document"),
        (b"\x89PNG\r\n\x1a\n\0\0", "plain text"),
        (b'{"name": "Ada"}', "looks like JSON"),
        (b"My party\nname: Ada", "Line 1, 'My party', has no colon"),
        (b"game: rpg\nname: Ada\nknows route 2", "Line 3, 'knows route 2', has no colon"),
        (b"game: rpg\nclimbs: 3", "Line 2: 'climbs' comes before"),
        (b"game: rpg\nname: Ada\nclimbs: three", "Line 3: The rating of 'climbs' must be 1, 2 or 3"),
        (b"game: rpg\nname: Ada\na:3\nb:3\nc:3\nd:3\ne:1", "line 2: Ada: The ratings add up to 13"),
        (b"game: rpg\nname: Ada\nname: ADA", "two characters called"),
        (b"game: rpg\nname:", "'name' is empty"),
        (b"game: elfs\nname: Snik\nspnk: 3", "Line 3: An elf has no 'spnk'"),
        (b"game: elfs\nname: Snik\nspunk: 3\nspunk: 4", "given twice"),
        (b"game: elfs\nname: Snik\ndumb luck: 1", "Spunk 5 leaves 0 points"),
        (b"game: chess\nname: Ada", "rpg or elfs"),
        (b"game: rpg\nname: Ada\ngame: elfs", "one game only"),
        (b"name: Snik\nspunk: 3", "which game"),
        (b"version: 2\nname: Ada", "newer Dreidel Table"),
        (b"version: 2\n[a form that this version cannot read]", "newer Dreidel Table"),
        (b"name: Ada\n" + b"x" * 5000, "Line 2 is longer"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(content, cause):
    with pytest.raises(RefusalError) as refusal:
        read_character_file(content)
    assert cause in str(refusal.value)


def test_a_file_for_the_other_game_is_refused():
    with pytest.raises(RefusalError, match="for rpg, not for elfs"):
        read_character_file(CLEAN.encode(), GAMES["elfs"])


AWKWARD = st.lists(st.sampled_from([*'a:=#"“”(3)-*\u200f{ ', "name", "game", " # "]), min_size=1, max_size=6).map(
    "".join
)


@given(AWKWARD, AWKWARD)
def test_any_character_survives_export_and_loading(name, quality):
    assume(name.strip("\u200f ") and quality.strip("\u200f "))
    sheet = read_player(GAMES["rpg"].characters, {"name": name, "qualities": [{"text": quality, "rating": 2}]})
    assert read_character_file(write_character_file(GAMES["rpg"], [sheet]).encode())[1] == [sheet]
