"""A whole table behind the page, and a browser before it."""

import socket

import pytest

from dreidel_table.daemon import service as daemon_service
from dreidel_table.rules import service as rules_service
from dreidel_table.web import network
from tests.host.web.browsers import Screens, launch_chromium
from tests.host.web.scripted_camera import ScriptedCamera
from tests.host.web.sites import serving
from tests.support import running

OWN_NAME = f"{socket.gethostname().lower().partition('.')[0]}.local"


@pytest.fixture
def rules(settings, table):
    with running(rules_service.serve, settings):
        table.wait_state()
        yield


@pytest.fixture
def camera(monkeypatch):
    return ScriptedCamera(monkeypatch)


@pytest.fixture
def daemon(settings, camera):
    with running(daemon_service.serve, settings):
        yield


@pytest.fixture(autouse=True)
def _lan_address(monkeypatch):
    """The address in the QR code. The browser finds it on loopback, yet to both ends it is another machine."""
    monkeypatch.setattr(network, "lan_addresses", lambda: [OWN_NAME])


@pytest.fixture
def site(settings):
    with serving(settings, lan=True) as started:
        yield started


# Playwright runs an event loop on the main thread, which must be gone before other modules' tests start their own.
@pytest.fixture(scope="module")
def chromium():
    with launch_chromium(f"--host-resolver-rules=MAP {OWN_NAME} 127.0.0.1") as browser:
        yield browser


@pytest.fixture
def screens(chromium, rules, daemon):
    opened = Screens(chromium, OWN_NAME)
    yield opened
    opened.close()
    assert opened.faults == []
