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
_PIECE = 128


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
        if not self._is_whole(end):
            return b""
        self.newer = version > VERSION
        return b"" if self.newer else bytes(self._flash[start + _HEAD : end])

    def save(self, body: bytes) -> bool:
        """Whether it was stored. A page takes about 10,000 writes, and each stops the board for a tenth of a second."""
        if self.newer:
            return False
        head = struct.pack("<2sBH", _MAGIC, VERSION, len(body))
        checksum = crc32(body, crc32(head))
        start, end = self._start, self._start + _HEAD + len(body)
        try:
            # No copy is kept: a small heap may have room for only one.
            self._flash[start : end + 4] = b"".join((head, body, struct.pack("<I", checksum)))
        except (OSError, RuntimeError):
            return False
        return self._is_whole(end) and self._flash[end : end + 4] == struct.pack("<I", checksum)

    def _is_whole(self, end: int) -> bool:
        checksum = 0
        for at in range(self._start, end, _PIECE):
            checksum = crc32(self._flash[at : min(at + _PIECE, end)], checksum)
        return self._flash[end : end + 4] == struct.pack("<I", checksum)
