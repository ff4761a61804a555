"""How the parts of a table reach each other: one client, the topics, and the payloads."""

from dreidel_table.mqtt.address import BrokerAddress
from dreidel_table.mqtt.client import Client, Connected, Disconnected, Incoming, Message
from dreidel_table.mqtt.link import NoAnswerError, TableLink
from dreidel_table.mqtt.payload import MAX_INPUT_BYTES, PayloadError, new_id, parse_json
from dreidel_table.mqtt.presence import Heartbeat, PresenceBoard
from dreidel_table.mqtt.topics import Topics

__all__ = [
    "MAX_INPUT_BYTES",
    "BrokerAddress",
    "Client",
    "Connected",
    "Disconnected",
    "Heartbeat",
    "Incoming",
    "Message",
    "NoAnswerError",
    "PayloadError",
    "PresenceBoard",
    "TableLink",
    "Topics",
    "new_id",
    "parse_json",
]
