"""The camera's picture of each recent spin. They are never written to disk."""

import threading

_KEPT = 100


class Pictures:
    def __init__(self) -> None:
        self._by_spin: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def keep(self, spin_id: str, jpeg: bytes | None) -> None:
        if jpeg is None:
            return
        with self._lock:
            self._by_spin[spin_id] = jpeg
            if len(self._by_spin) > _KEPT:
                del self._by_spin[next(iter(self._by_spin))]

    def pass_on(self, old_id: str, new_id: str) -> None:
        self.keep(new_id, self.get(old_id))

    def get(self, spin_id: object) -> bytes | None:
        return self._by_spin.get(spin_id) if isinstance(spin_id, str) else None
