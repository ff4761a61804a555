"""The page's port and the camera's. They face the network only while phones are let in."""

import logging
import socket
import ssl
from datetime import UTC, datetime

from dreidel_table import storage
from dreidel_table.listening import LOOPBACK, listen
from dreidel_table.settings import Settings
from dreidel_table.web import certificate
from dreidel_table.web.http_server import HttpServer, Listener
from dreidel_table.web.phone_access import PhoneAccess

log = logging.getLogger(__name__)

PAGE_PORT = 8044
CAMERA_PORT = 8444
_EVERYWHERE = "0.0.0.0"


class Ports:
    def __init__(self, settings: Settings, server: HttpServer, access: PhoneAccess) -> None:
        self._server = server
        self._access = access
        self._certificate = certificate.Certificate(
            storage.table_file(settings.data, settings.table, certificate.FILE_NAME)
        )
        # A table whose page takes any free port is one of many on its machine.
        self._camera_port = 0 if settings.port == 0 and settings.camera_port is None else settings.camera_port
        self._page: Listener | None = None
        self._camera: Listener | None = None

    def open_page_port(self) -> None:
        """Raises DreidelError."""
        access = self._access
        host = _EVERYWHERE if access.lan or access.proxies.gm_address else LOOPBACK
        if self._page is None or self._page.host != host:
            self._close_page()
            listening = listen(host, access.port, usual=PAGE_PORT, server="The page", flag="--port")
            self._page = Listener(self._server, listening)
            if access.port is None and self._page.port != PAGE_PORT:
                log.info("Port %d is taken, so the page is on port %d.", PAGE_PORT, self._page.port)
            access.port = self._page.port

    def open(self) -> None:
        """Match the switches, and renew the certificate if it is due. Raises DreidelError."""
        self.open_page_port()
        # Players' own cameras use the camera's port too, so it outlasts the switch that opened it.
        if not (self._access.lan and (self._access.camera or self._camera)):
            self._close_camera()
            return
        tls = self._tls()
        if self._camera is None:
            self._camera = Listener(self._server, self._listen_for_cameras())
            self._camera_port = self._access.camera_port = self._camera.port
        self._camera.tls = tls

    def close(self) -> None:
        self._close_page()
        self._close_camera()

    def _tls(self) -> ssl.SSLContext:
        access = self._access
        public = [access.proxies.public_name] if access.proxies.public_name else []
        hosts = [*access.addresses, *public, LOOPBACK, "localhost", *sorted(access.own_names)]
        return self._certificate.context(hosts, datetime.now(UTC))

    def _listen_for_cameras(self) -> socket.socket:
        return listen(
            _EVERYWHERE, self._camera_port, usual=CAMERA_PORT, server="The camera's link", flag="--camera-port"
        )

    def _close_page(self) -> None:
        if self._page:
            self._page.close()
        self._page = None

    def _close_camera(self) -> None:
        if self._camera:
            self._camera.close()
        self._camera = self._access.camera_port = None
