"""The data folder's small files, when it is deleted during play."""

import pytest

from dreidel_table import storage
from dreidel_table.daemon import service
from dreidel_table.daemon.kept_files import DELETION_REFRESHES, KeptFiles
from dreidel_table.settings.addresses import ChangeAddress, change_address
from tests.support import wait_until

OF_OTHER_PARTS = ("settings.toml", "taught/a.json", "spinners/b.json", "tables/home/seats.json")


@pytest.fixture
def wait_for_copies(monkeypatch):
    refreshes, refresh = [], KeptFiles.refresh
    monkeypatch.setattr(KeptFiles, "refresh", lambda files: refreshes.append(refresh(files)))
    monkeypatch.setattr(service, "_CHECK_EVERY_S", 0.05)

    def wait(count=1):
        refreshes.clear()
        wait_until(lambda: len(refreshes) > count)

    return wait


def small_files(data):
    paths = [path for pattern in ("*.json", "*.toml", "*.pem") for path in data.rglob(pattern)]
    return {path.relative_to(data).as_posix(): (path.read_bytes(), path.stat().st_mode) for path in paths}


def test_all_are_written_again_except_what_was_deleted_by_itself(daemon, table, settings, data, wait_for_copies):
    daemon.start()
    change_address(settings, ChangeAddress(kind="camera", address="rtsp://ada:s3cret@cam/1"))
    table.device("set_sources", camera=["rtsp://cam/1"])
    table.device("set_owners", source="rtsp://cam/1", players=["Ada"])
    for name in (*OF_OTHER_PARTS, "taught/forgotten.json"):
        storage.write_file(data / name, "old")
    wait_for_copies()
    for name in (*OF_OTHER_PARTS, "tables/home/certificate.pem"):
        storage.write_file(data / name, f"new {name}", private="tables" in name)
    (data / "taught/forgotten.json").unlink()
    wait_for_copies(DELETION_REFRESHES + 1)
    before = small_files(data)
    of_the_table = ("addresses.json", "owners.json", "sources.json", "certificate.pem")
    assert set(before) == {*OF_OTHER_PARTS, *(f"tables/home/{name}" for name in of_the_table)}
    data.rename(data.with_name("bin"))
    wait_for_copies()
    assert small_files(data) == before


def test_those_that_go_a_little_before_or_after_the_database_are_written_again(settings, data):
    files = KeptFiles(settings)
    for name in OF_OTHER_PARTS:
        storage.write_file(data / name, name)
    files.refresh()
    before = small_files(data)
    for place, name in enumerate(OF_OTHER_PARTS):
        if place == 2:
            files.begin_restoring()
        (data / name).unlink()
        files.refresh()
    assert small_files(data) == before
    for _ in range(DELETION_REFRESHES):
        files.refresh()
    (data / "taught/a.json").unlink()
    files.refresh()
    assert not (data / "taught/a.json").exists()
