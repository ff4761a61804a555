"""Where a broker is, and how to sign in to it."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from dreidel_table.errors import DreidelError

DEFAULT_PORTS = {"mqtt": 1883, "mqtts": 8883}
_FORM = "Write it as mqtt://HOST:PORT, or as mqtts://USER:PASSWORD@HOST:PORT for TLS with a password."


@dataclass(frozen=True)
class BrokerAddress:
    """Neither `str` nor `repr` shows the password, so an address is safe to log."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORTS["mqtt"]
    tls: bool = False
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    ca_file: Path | None = None
    """The authority that signed the broker's certificate, if the system does not already trust it."""

    @classmethod
    def parse(cls, url: str) -> "BrokerAddress":
        """Read a broker URL. Errors never repeat it, because a mistyped one can hold a password anywhere."""
        scheme, separator, rest = url.strip().partition("://")
        if not separator:
            scheme, rest = "mqtt", scheme
        scheme = scheme.lower()
        if scheme not in DEFAULT_PORTS:
            raise DreidelError(f"The broker's address must start with mqtt:// or mqtts://. {_FORM}")

        # Splitting at the last @ lets a password hold @, / or # without being escaped.
        account, _, place = rest.rpartition("@")
        username, colon, password = account.partition(":")
        try:
            parts = urlsplit(f"//{place}")
            host, port = parts.hostname, parts.port
            if host:
                host.encode("idna")
        except ValueError:
            raise DreidelError(f"The broker's address needs a host name and a port from 1 to 65535. {_FORM}") from None
        if not host or " " in host or port == 0 or parts.path not in ("", "/") or parts.query or parts.fragment:
            raise DreidelError(f"The broker's address must end with a host name, or a host name and a port. {_FORM}")
        if account and not username:
            raise DreidelError(f"The broker's address has a password but no user name. {_FORM}")
        return cls(
            host=host,
            port=port or DEFAULT_PORTS[scheme],
            tls=scheme == "mqtts",
            username=unquote(username) or None,
            password=unquote(password) if colon else None,
        )

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'mqtts' if self.tls else 'mqtt'}://{host}:{self.port}"
