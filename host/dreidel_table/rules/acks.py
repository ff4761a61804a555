"""The answer to a spin or command that was carried out."""

from collections.abc import Sequence

from dreidel_table.messages.events import Ack, Event
from dreidel_table.messages.spin import Outcome
from dreidel_table.rules.records import Step
from dreidel_table.text import joined

_MOST_EVENTS = 12


def accepted(message_id: str, rev: int, events: Sequence[Event], outcome: Outcome | None) -> Ack:
    told = events[:_MOST_EVENTS]
    said = told[0] if len(told) == 1 else joined([event.sentence for event in told])
    ack = {"id": message_id, "ok": True, "rev": rev, **({"outcome": outcome} if outcome else {})}
    text = " ".join(event.text for event in told)
    return Ack.model_validate(ack | {"text": text, "code": said.code, "values": said.values})


def step_ack(message_id: str, step: Step) -> Ack:
    """For a message that did nothing but add this step."""
    return accepted(message_id, step.rev, step.events, "counted" if step.spin == message_id else None)
