"""A client that plays at a table and remembers all that it hears."""

from dreidel_table.mqtt import Message, TableLink, Topics
from tests.support.waiting import DEADLINE_S, wait_until


class Table:
    def __init__(self, address, name="home", also=()):
        self.topics = topics = Topics(name)
        self.messages = []
        heard = [topics.state, topics.event, topics.ack, topics.spin, topics.spinning, topics.presence(), *also]
        self.link = TableLink(address, name, heard, deliver=self._hear)

    def __enter__(self):
        assert self.link.start().wait_connected(DEADLINE_S), self.link.problem
        return self

    def __exit__(self, *_):
        self.link.close()

    def _hear(self, item):
        if isinstance(item, Message):
            self.messages.append(item)

    def heard(self, topic):
        """The JSON payloads so far on a topic, given without the table's root: heard("spin")."""
        topic = f"{self.topics.root}/{topic}"
        return [message.json() for message in list(self.messages) if message.topic == topic and message.payload]

    @property
    def state(self):
        """The latest state, or None. After `command` or `spin` returns, it includes what that changed."""
        latest = next((message for message in self.messages[::-1] if message.topic == self.topics.state), None)
        return latest.json() if latest else None

    @property
    def coins(self):
        return {player["name"]: player["coins"] for player in self.state["players"]}

    @property
    def sources(self):
        """The sources in the latest heartbeat of each daemon, by name."""
        beats = {message.topic: message for message in list(self.messages) if "/presence/host-" in message.topic}
        return {source["name"]: source for beat in beats.values() if beat.payload for source in beat.json()["sources"]}

    def wait_state(self, condition=lambda state: True):
        def matching():
            state = self.state
            return state if state is not None and condition(state) else None

        return wait_until(matching, lambda: f"another state than {self.state}")

    def wait_heard(self, topic, count=1):
        wait_until(lambda: len(self.heard(topic)) >= count, lambda: f"{count} on {topic}, not {self.heard(topic)}")
        return self.heard(topic)

    def command(self, type, **fields):
        """Send a command until it is acknowledged, and return the ack."""
        return self.link.command({"type": type, **fields}, DEADLINE_S)

    def spin(self, face, **fields):
        return self.link.spin({"face": face, **fields}, DEADLINE_S)

    def request(self, type, **fields):
        return self.link.request({"type": type, **fields}, DEADLINE_S)

    def device(self, type, **fields):
        return self.link.device({"type": type, **fields}, DEADLINE_S)

    def new_game(self, game, *names, **options):
        ack = self.command("new_game", game=game, players=[{"name": name} for name in names], options=options)
        assert ack["ok"], ack
        return ack

    def publish(self, topic, payload, retain=False):
        """Send anything, as it is, to a topic given without the table's root."""
        assert self.link.publish(f"{self.topics.root}/{topic}", payload, retain=retain)
