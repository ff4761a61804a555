"""A client for controllers: send a command, spin or request to one table, and wait for its answer."""

import queue
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from dreidel_table.errors import DreidelError
from dreidel_table.messages import base
from dreidel_table.mqtt.address import BrokerAddress
from dreidel_table.mqtt.client import Client, Incoming, Message
from dreidel_table.mqtt.payload import PayloadError, new_id
from dreidel_table.mqtt.topics import Topics, is_request_id
from dreidel_table.text import sentence

_RESEND_S = 1.0

Body = base.Message | Mapping[str, Any]


class NoAnswerError(DreidelError):
    """Nobody answered in time. What was sent may or may not have been carried out."""


class TableLink(Client):
    """The four calls block, may be made from many threads at once, and return the answer, also when `ok` is false.

    A missing `id` is filled in. Only messages that match `filters` go on to `get` or `deliver`.
    """

    def __init__(
        self,
        broker: BrokerAddress,
        table: str,
        filters: Iterable[str] = (),
        *,
        deliver: Callable[[Incoming], object] | None = None,
    ) -> None:
        self.topics = Topics(table)
        wanted = list(filters)
        self._passes_acks = self.topics.ack in wanted
        self._reply_roots = (self.topics.reply(""), self.topics.device_reply(""))
        self._waiting: dict[object, tuple[str, str, queue.SimpleQueue[dict[str, Any]]]] = {}
        answers = [self.topics.ack, self.topics.reply(), self.topics.device_reply()]
        super().__init__(broker, [*wanted, *answers], deliver=deliver)

    def command(self, body: Body, timeout: float = 5.0) -> dict[str, Any]:
        """Resent until it is acknowledged; its id makes that safe."""
        return self._ask(self.topics.command, _with_id(body), self.topics.ack, timeout)

    def spin(self, body: Body, timeout: float = 5.0) -> dict[str, Any]:
        return self._ask(self.topics.spin, _with_id(body), self.topics.ack, timeout)

    def request(self, body: Body, timeout: float = 10.0) -> dict[str, Any]:
        """Ask the rules service for history, statistics and the like."""
        sent = _with_request_id(body)
        return self._ask(self.topics.request, sent, self.topics.reply(sent["id"]), timeout)

    def device(self, body: Body, timeout: float = 10.0) -> dict[str, Any]:
        """Ask the host daemon, or one of its sources. The daemon carries out each id once."""
        sent = _with_request_id(body)
        answer_topic = self.topics.device_reply(sent["id"])
        return self._ask(self.topics.device_request, sent, answer_topic, timeout)

    def _ask(self, topic: str, body: base.Json, answer_topic: str, timeout: float) -> dict[str, Any]:
        deadline = time.monotonic() + timeout
        answers: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        ticket = object()
        self._waiting[ticket] = (answer_topic, body["id"], answers)
        try:
            while self.wait_connected(deadline - time.monotonic()) and time.monotonic() < deadline:
                self.publish(topic, body)
                try:
                    return answers.get(timeout=max(0, min(_RESEND_S, deadline - time.monotonic())))
                except queue.Empty:
                    continue
        finally:
            del self._waiting[ticket]
        if problem := self.problem:
            raise NoAnswerError(sentence("no-answer-from-broker", why=problem))
        if topic == self.topics.device_request:
            raise NoAnswerError(sentence("no-answer-from-host", table=self.topics.table))
        raise NoAnswerError(sentence("no-answer-from-rules", table=self.topics.table))

    def _receive(self, item: Incoming) -> None:
        if isinstance(item, Message) and (item.topic == self.topics.ack or item.topic.startswith(self._reply_roots)):
            if item.topic == self.topics.ack and self._passes_acks:
                super()._receive(item)
            self._match(item)
        else:
            super()._receive(item)

    def _match(self, message: Message) -> None:
        waiting = [entry for entry in self._waiting.copy().values() if entry[0] == message.topic]
        if not waiting or message.retained:
            return
        try:
            answer = message.json()
        except PayloadError:
            return
        for _, message_id, answers in waiting:
            if answer.get("id") == message_id:
                answers.put(answer)


def _with_id(body: Body) -> dict[str, Any]:
    fields = body.to_json() if isinstance(body, base.Message) else body
    return {**fields, "id": fields.get("id") or new_id()}


def _with_request_id(body: Body) -> dict[str, Any]:
    request = _with_id(body)
    if not is_request_id(request["id"]):
        raise DreidelError("A request's id is 1 to 128 of these: letters, digits and _ . : @ = -")
    return request
