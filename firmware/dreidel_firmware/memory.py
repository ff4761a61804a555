"""What survives a reset: the calibration, and results that have waited long for their acknowledgement.

Each record is `DT`, a version byte, a 16-bit length, that many bytes and a CRC-32, at the start of its own page of
flash, because a write erases the whole page first.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

VERSION = 1
PAGE = 4096
CALIBRATION = 0
RESULTS = 1

_MAGIC = b"DT"
_HEAD = 5


class Record:
    """One page of flash."""

    def __init__(self, flash: "ByteArray", page: int) -> None:
        self._flash = flash
        self._start = page * PAGE
        self.newer = False
        """Newer firmware wrote it, so it is neither read nor overwritten."""

    def load(self) -> bytes:
        """Nothing if the page is blank, damaged or newer."""
        start = self._start
        magic, version, size = struct.unpack("<2sBH", self._flash[start : start + _HEAD])
        if magic != _MAGIC or size > PAGE - _HEAD - 4:
            return b""
        end = start + _HEAD + size
        if struct.unpack("<I", self._flash[end : end + 4])[0] != crc32(self._flash[start:end]):
            return b""
        self.newer = version > VERSION
        return b"" if self.newer else bytes(self._flash[start + _HEAD : end])

    def save(self, body: bytes) -> bool:
        """Whether it was stored. A page takes about 10,000 writes, and each stops the board for a tenth of a second."""
        if self.newer:
            return False
        body = struct.pack("<2sBH", _MAGIC, VERSION, len(body)) + body
        body += struct.pack("<I", crc32(body))
        start, end = self._start, self._start + len(body)
        try:
            self._flash[start:end] = body
        except (OSError, RuntimeError):
            return False
        return self._flash[start:end] == body
