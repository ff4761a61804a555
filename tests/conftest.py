"""Fixtures for every test."""

import os

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from dreidel_table.settings import Settings
from tests.support import AmqttBroker, Mosquitto, Process, Table

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


def _fail_skip_in_ci(report):
    """CI installs everything that a test can need, so a skip there means that something went untested."""
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skip_in_ci((yield))


@pytest.fixture(autouse=True)
def data(tmp_path_factory, monkeypatch):
    """The data folder of this test, and of the commands that it runs. The user's own settings never apply."""
    for variable in [name for name in os.environ if name.startswith("DREIDEL_")]:
        monkeypatch.delenv(variable)
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("DREIDEL_DATA", str(folder))
    # No test may scan the Bluetooth of the machine that it runs on.
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={folder / 'no-bus'}")
    return folder


@pytest.fixture
def broker(request, tmp_path):
    """A running broker: the embedded one, or each in turn for a test marked `both_brokers`."""
    chosen = Mosquitto(tmp_path) if getattr(request, "param", None) == "mosquitto" else AmqttBroker()
    with chosen:
        yield chosen


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_brokers"):
        metafunc.parametrize("broker", ["amqtt", "mosquitto"], indirect=True)


@pytest.fixture
def settings(broker, data):
    return Settings(broker=broker.address, data=data, browser=False)


@pytest.fixture
def table(broker):
    with Table(broker.address) as client:
        yield client


@pytest.fixture
def dreidel():
    """Starts `dreidel ARGUMENTS...` as a process, which is killed when the test ends."""
    started = []

    def start(*arguments, **options):
        started.append(Process(*arguments, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
