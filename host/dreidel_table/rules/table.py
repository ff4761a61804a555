"""Answers one spin or command, exactly once. It has no thread or clock, and reaches storage only through `Records`."""

import logging
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from dreidel_table.clock import Moment
from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Json
from dreidel_table.messages.events import Ack, Event
from dreidel_table.messages.spin import MAX_ID, MessageId, Outcome, Spin
from dreidel_table.rules.acks import accepted
from dreidel_table.rules.commands import take_command
from dreidel_table.rules.records import Records
from dreidel_table.rules.saved_characters import save_changed_characters
from dreidel_table.rules.spins import take_spin
from dreidel_table.rules.table_update import TableUpdate
from dreidel_table.storage import StorageError
from dreidel_table.text import Sentence, sentence

log = logging.getLogger(__name__)

Topic = Literal["spin", "command"]

_MESSAGE_ID = TypeAdapter(MessageId)
_SPIN_FIELDS = frozenset(Spin.model_fields)


class Answer(NamedTuple):
    ack: Ack
    events: list[Event]
    """Empty if the table is as it was."""
    written: bool = False


def answer(records: Records, topic: Topic, body: Json, now: Moment) -> Answer:
    """The caller commits what was written before it publishes any of the answer. Raises StorageError."""
    try:
        message_id = _MESSAGE_ID.validate_python(body.get("id"))
    except ValidationError:
        return unreadable(records, sentence("needs-an-id", topic=topic, most=MAX_ID))
    if (first := records.answer_to(message_id)) is not None:
        return Answer(first.model_copy(update={"repeat": True}), [])

    update = TableUpdate(records, now, message_id)
    rev, given = update.status.rev, {key: value for key, value in body.items() if key != "id"}
    try:
        with records.attempt():
            outcome = _carry_out(update, topic, body)
    except StorageError:
        raise
    except Exception as error:
        if not isinstance(error, DreidelError):
            # Refused all the same, or a source would resend it for ever and hold up the spins behind it.
            log.exception("A %s met a fault in Dreidel Table, and was refused. Please report this.", topic)
        why = error.sentence if isinstance(error, DreidelError) else sentence("met-a-fault")
        ack = Ack.refusal(why, id=message_id, rev=rev)
        records.add_message(topic, given, ack, update.at, None, None)
        return Answer(ack, [], written=True)
    if topic == "spin":
        # The spin's own record has the rest.
        given = {key: value for key, value in given.items() if key not in _SPIN_FIELDS}
    ack = accepted(message_id, update.status.rev, update.events, outcome)
    records.add_message(topic, given, ack, update.at, update.status.game_id, update.only_step())
    return Answer(ack, update.events, written=True)


def unreadable(records: Records, why: Sentence) -> Answer:
    return Answer(Ack.refusal(why, id=None, rev=records.status().rev), [])


def _carry_out(update: TableUpdate, topic: Topic, body: Json) -> Outcome | None:
    outcome = take_spin(update, Spin.read(body)) if topic == "spin" else take_command(update, body)
    save_changed_characters(update)
    update.records.put_status(update.status)
    return outcome
