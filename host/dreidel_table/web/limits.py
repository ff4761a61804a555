"""How much one browser may ask. Each limit is far above what the page itself does."""

from dataclasses import dataclass

MAX_MESSAGE_BYTES = 200 * 1024
"""One message from a page. It leaves room for our own fields within the limit of the rules service."""
MAX_HEADER_BYTES = 32 * 1024
MAX_DISCARDED_BYTES = 1024 * 1024
DISCARD_WITHIN_S = 0.5
"""How much of a refused request's body is waited for, before the refusal is sent and the connection closed."""
MAX_CONNECTIONS = 1000
MAX_PLAYER_PAGES = 100
"""The GM's pages are not counted, so a full table never locks the GM out."""
MAX_UNANSWERED = 32
"""Questions of one page that are under way at once."""
MAX_UNSENT = 5000
"""Messages waiting for one slow page. Past this it is hung up on, and catches up when it connects again."""
HELLO_WITHIN_S = 10.0
MESSAGES_PER_SECOND = 50
MESSAGE_BURST = 200


@dataclass
class Allowance:
    """A token bucket: `burst` requests at once, and `per_second` after that."""

    per_second: float
    burst: float
    _used: float = 0.0
    _at: float = 0.0

    def take(self, now: float) -> bool:
        self._used = max(0.0, self._used - max(0.0, now - self._at) * self.per_second)
        self._at = now
        if self._used + 1 > self.burst:
            return False
        self._used += 1
        return True


def message_allowance() -> Allowance:
    """For the socket of one page."""
    return Allowance(per_second=MESSAGES_PER_SECOND, burst=MESSAGE_BURST)


def http_allowance() -> Allowance:
    """For one address. Opening the page takes some 80 requests."""
    return Allowance(per_second=300, burst=3000)
