"""Answers one spin or command, exactly once. It has no thread or clock, and reaches storage only through `Records`."""

import logging
from typing import Literal, NamedTuple

from dreidel_table.clock import Moment
from dreidel_table.errors import DreidelError
from dreidel_table.games.fields import Json
from dreidel_table.rules.commands import take_command
from dreidel_table.rules.ledger import Ledger
from dreidel_table.rules.records import Records
from dreidel_table.rules.spins import take_spin
from dreidel_table.storage import StorageError

log = logging.getLogger(__name__)

MAX_ID = 1024
_MOST_EVENTS_IN_AN_ACK = 12

Topic = Literal["spin", "command"]


class Answer(NamedTuple):
    ack: Json
    events: list[Json]
    """Empty if the table is as it was."""
    written: bool = False


def answer(records: Records, topic: Topic, body: Json, now: Moment) -> Answer:
    """The caller commits what was written before it publishes any of the answer. Raises StorageError."""
    message_id = body.get("id")
    if not isinstance(message_id, str) or not 0 < len(message_id) <= MAX_ID:
        wanted = f"text of 1 to {MAX_ID:,} characters that no other message at this table has"
        return unreadable(records, f"A {topic} needs an 'id': {wanted}.")
    if (first := records.answer_to(message_id)) is not None:
        return Answer(first | {"repeat": True}, [])

    ledger = Ledger(records, now)
    rev = ledger.status.rev
    try:
        with records.attempt():
            ack = _carry_out(ledger, topic, body)
    except StorageError:
        raise
    except Exception as error:
        if not isinstance(error, DreidelError):
            # Refused all the same, or a source would resend it for ever and hold up the spins behind it.
            log.exception("A %s met a fault in Dreidel Table, and was refused. Please report this.", topic)
        reason = str(error) if isinstance(error, DreidelError) else "That met a fault in Dreidel Table."
        ack = {"id": message_id, "ok": False, "rev": rev, "error": reason}
    records.add_message(topic, body, ack, ledger.at, ledger.status.game_id if ack["ok"] else None)
    return Answer(ack, ledger.events if ack["ok"] else [], written=True)


def unreadable(records: Records, reason: str) -> Answer:
    return Answer({"id": None, "ok": False, "rev": records.status().rev, "error": reason}, [])


def _carry_out(ledger: Ledger, topic: Topic, body: Json) -> Json:
    outcome: Json = {}
    if topic == "spin":
        outcome["outcome"] = take_spin(ledger, body).outcome
    else:
        take_command(ledger, body)
        if body["type"] == "spin":
            outcome["outcome"] = "counted"
    ledger.records.put_status(ledger.status)
    text = " ".join(event["text"] for event in ledger.events[:_MOST_EVENTS_IN_AN_ACK])
    return {"id": body["id"], "ok": True, "rev": ledger.status.rev, **outcome, "text": text}
