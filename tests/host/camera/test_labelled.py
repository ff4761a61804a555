import pytest

from dreidel_table.errors import DreidelError
from dreidel_table.labelled import judge, labelled_files


def test_names_and_folders_give_the_faces(tmp_path):
    names = ["Gimmel 2.JPG", "hay/IMG_1.jpg", "nun-shin_3.png", "none/x.jpg", "ש1.jpg", "IMG_7.jpg", "hay/.DS_Store"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    named, unnamed = labelled_files(tmp_path)
    assert {path.name: faces for path, faces in named} == {
        "Gimmel 2.JPG": ["gimel"],
        "IMG_1.jpg": ["hey"],
        "nun-shin_3.png": ["nun", "shin"],
        "x.jpg": [],
        "ש1.jpg": ["shin"],
    }
    assert unnamed == [tmp_path / "IMG_7.jpg"]


def test_a_folder_with_no_named_file_says_how_to_name_them(tmp_path):
    with pytest.raises(DreidelError, match="gimel-1"):
        labelled_files(tmp_path)


@pytest.mark.parametrize(
    ("expected", "found", "verdicts"),
    [
        (["nun", "nun"], ["nun", "nun"], {"right": 2}),
        (["nun"], ["gimel"], {"wrong": 1}),
        (["nun"], [None, "gimel"], {"wrong": 1}),
        (["nun", "hey"], [None], {"unsure": 1, "missed": 1}),
        (["nun"], ["nun", "nun"], {"right": 1, "phantom": 1}),
        ([], [None], {}),
    ],
)
def test_verdicts(expected, found, verdicts):
    assert judge(expected, found) == verdicts
