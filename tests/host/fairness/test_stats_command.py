import json

import pytest
from typer.testing import CliRunner

from dreidel_table.cli.app import app
from dreidel_table.fairness import chart, report
from dreidel_table.mqtt import NoAnswerError
from dreidel_table.rules import service as rules
from tests.support import running

WOODEN = "gimel=109,nun=302,shin=134,hey=255"


def stats(*arguments):
    return CliRunner().invoke(app, ["stats", *map(str, arguments)], catch_exceptions=False).stdout


def test_the_chart_shows_each_interval_against_a_fair_share():
    found = report("old\x1b wooden", {"gimel": 109, "nun": 302, "shin": 134, "hey": 255}, corrected=2)
    assert chart.report_lines(found, chart.PLAIN)[:3] == [
        "old wooden: 800 spins, 2 corrected",
        "  nun    302   37.8%  (34.5% to 41.2%)   ##################|######------",
        "  gimel  109   13.6%  (11.4% to 16.2%)   ########----      |",
    ]


def test_counts_kept_by_hand_are_judged_on_any_console(dreidel, data):
    command = dreidel("stats", "--counts", WOODEN, env={"PYTHONIOENCODING": "ascii"})
    assert command.wait() == 0
    assert "chi-square = 130.33 with 3 degrees of freedom, p = 4.6e-28" in command.stdout
    assert "?" not in command.stdout
    assert not list(data.iterdir())


def test_a_table_with_no_spins_says_how_to_get_some(data):
    assert "no spins yet" in stats()
    assert not list(data.iterdir())


def test_stored_spins_are_read_from_the_folder_or_over_the_broker(settings, broker, table, tmp_path, monkeypatch):
    with running(rules.serve, settings):
        table.new_game("classic", "Ada", "Ben")
        table.spin("gimel", dreidel="clay", duration_s=7.5)
        table.spin("hey", dreidel="clay", duration_s=12.3, rpm=1800)
        table.command("correct", face="nun")
        table.spin("hey", source="simulator", kind="sim", duration_s=60)
        assert json.loads(stats("--json")) == json.loads(stats("--json", "--broker", broker.url, "--data", tmp_path))
    shown = stats()
    assert "clay: 2 spins, 1 corrected\n  nun    1" in shown
    assert "simulator: 1 spin, simulated" in shown
    assert "Longest spins\n   1.  12.3 s  Ben, nun, clay, 1800 rpm" in shown

    monkeypatch.setattr("dreidel_table.cli.stats._ANSWER_S", 0.1)
    assert stats("--broker", broker.url) == shown
    with pytest.raises(NoAnswerError):
        stats("--broker", broker.url, "--data", tmp_path)
