"""`dreidel games` and `dreidel characters`, with the table stopped and running."""

import json

import pytest
from typer.testing import CliRunner

from dreidel_table.cli.app import app
from dreidel_table.errors import DreidelError
from dreidel_table.rules import games_client
from dreidel_table.rules.readonly_store import store_path
from dreidel_table.rules.service import serve
from dreidel_table.rules.store_file import open_store
from tests.host.rules.playing import Playing
from tests.support import running


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False).stdout


def listed(*options):
    games = map(json.loads, run("games", "list", "--json", *options).splitlines())
    return [(game["game_id"], game["current"]) for game in games]


@pytest.fixture
def two_games(data):
    with open_store(data, "home") as store:
        Playing(store).start("classic", "Ada", "חנה").start("free")


def test_looking_at_an_unused_table_creates_nothing(data):
    assert "No game" in run("games", "list") and "No characters" in run("characters", "list")
    assert list(data.iterdir()) == []


def test_resume_and_delete_with_no_service_running(two_games):
    assert "Traditional dreidel | Ada, חנה | 0 spins | unfinished" in run("games", "list")
    run("games", "resume", 1)
    run("games", "delete", 2, typed="n\n")
    assert listed() == [(2, False), (1, True)]
    run("games", "delete", 2, typed="y\n")
    assert listed() == [(1, True)]
    for number, reason in ((1, "is on the table"), (2, "no game 2")):
        with pytest.raises(DreidelError, match=reason):
            run("games", "delete", number, "--yes")


def test_a_running_table_is_asked_and_shows_the_change(two_games, settings, broker, table, monkeypatch, tmp_path):
    with running(serve, settings):
        table.wait_state()
        run("games", "resume", 1, "--broker", broker.url, "--data", tmp_path)
        assert listed("--broker", broker.url, "--data", tmp_path) == listed() == [(2, False), (1, True)]
        monkeypatch.setenv("DREIDEL_BROKER_PORT", str(broker.port))
        run("games", "resume", 2)
        table.wait_state(lambda state: state["game"] == "free")


def test_another_table_of_the_same_name_is_never_changed_by_mistake(two_games, settings, broker, monkeypatch, tmp_path):
    monkeypatch.setenv("DREIDEL_BROKER_PORT", str(broker.port))
    monkeypatch.setattr(games_client, "INTERVAL_S", 0)
    with (
        open_store(settings.data, "home"),
        running(serve, settings.with_changes(data=tmp_path)),
        pytest.raises(DreidelError, match="Give its broker with --broker"),
    ):
        run("games", "delete", 1, "--yes")


def test_export_goes_by_the_name_of_the_file_and_replaces_none_unasked(two_games, tmp_path):
    file = tmp_path / "ערב.html"
    run("games", "export", 1, "-o", file)
    with pytest.raises(DreidelError, match="there already"):
        run("games", "export", "-o", file)
    with pytest.raises(DreidelError, match="no game 9"):
        run("games", "export", 9, "-o", file, "--force")
    assert "<bdi>חנה</bdi>" in file.read_text(encoding="utf-8")
    assert run("games", "export").startswith("# Free spin")


def test_characters_are_loaded_whole_or_not_at_all(tmp_path):
    file = tmp_path / "party.txt"
    file.write_text("name: Ada\nclimbs: 3\nname: Ben\nsings: 4")
    with pytest.raises(DreidelError, match=r"party\.txt: Line 4"):
        run("characters", "load", file, "--game", "rpg")
    file.write_text("name: Ada\nclimbs: 3\nname: Ben\nsings: 1")
    assert run("characters", "check", file) == "rpg  Ada: climbs (3)\nrpg  Ben: sings (1)\n"
    assert "No characters" in run("characters", "list")
    run("characters", "load", file)
    run("characters", "delete", "ben")
    assert run("characters", "export").endswith("game: rpg\n\nname: Ada\nclimbs: 3\n")
    with pytest.raises(DreidelError, match="Cannot read"):
        run("characters", "load", tmp_path / "missing.txt")


def test_listing_an_emptied_database_warns_of_it(data, dreidel):
    (path := store_path(data, "home")).parent.mkdir(parents=True)
    path.touch()
    listing = dreidel("games", "list")
    assert listing.wait() == 0
    assert f"{path} has been emptied" in listing.stderr
