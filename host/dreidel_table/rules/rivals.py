"""How two rules services for one table, on different machines or folders, settle which of them stops. No I/O.

Each sends its claim when it connects, and answers any other's. One that is serving outranks one that is still waiting
to; otherwise the one that started first does. A service stops only for a claim that outranks it and is addressed to it
by its random name, so an old or stray message stops nobody.
"""

from dataclasses import dataclass

from dreidel_table.errors import DreidelError
from dreidel_table.games.fields import MAX_LINE, Json, is_number, tidy


@dataclass
class Claim:
    table: str
    instance: str
    machine: str
    started: float
    serving: bool = False

    def message(self, to: str | None = None) -> Json:
        claimed = {"instance": self.instance, "machine": self.machine, "started": self.started}
        return claimed | {"serving": self.serving, "to": to}

    def hear(self, other: Json) -> Json | None:
        """What to answer, if anything. Raises DreidelError if this service is the one to stop."""
        instance, started = other.get("instance"), other.get("started")
        if not isinstance(instance, str) or len(instance) > MAX_LINE or not is_number(started):
            return None
        if instance == self.instance or other.get("to") not in (None, self.instance):
            return None
        outranked = (other.get("serving") is not True, started, instance) < (
            not self.serving,
            self.started,
            self.instance,
        )
        if outranked and other.get("to") == self.instance:
            machine = tidy(str(other.get("machine"))[:MAX_LINE])
            raise DreidelError(
                f"Another rules service for table '{self.table}' is already running on this broker, from {machine}. "
                "Stop it, or choose another --table."
            )
        return self.message(to=instance)
