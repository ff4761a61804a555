"""Follows one table in the terminal, and sends what is typed."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dreidel_table import clock
from dreidel_table.errors import DreidelError
from dreidel_table.messages.commands import NewGame
from dreidel_table.messages.device import Missed
from dreidel_table.messages.events import Ack, Event, Reply, accepted
from dreidel_table.messages.requests import GamesReply, LengthReply
from dreidel_table.messages.state import State
from dreidel_table.mqtt import Message, NoAnswerError, PayloadError, PresenceBoard, TableLink, Topics
from dreidel_table.settings import Settings
from dreidel_table.terminal import feed
from dreidel_table.terminal.commands import HELP, Outgoing, parse_command, with_round_limit

_TICK_S = 0.05
ACK_WAIT_S = 2.0
"""A state comes before the events that explain it and their ack after, so the coins wait this long for the ack."""
_RULES_TIMEOUT_S = 5.0
_MOST_AT_ONCE = 100


class TerminalSession:
    def __init__(self, settings: Settings, typed: queue.Queue[str], *, show_sources: bool) -> None:
        """`show_sources` is for a terminal that does not already show the daemon's own log."""
        self._topics = topics = Topics(settings.table)
        filters = [topics.state, topics.event, topics.ack, topics.missed, topics.presence()]
        self._link = TableLink(settings.broker_address, settings.table, filters)
        self._console = Console(soft_wrap=True, highlight=False)
        self._typed = typed
        self._show_sources = show_sources
        self._presence = PresenceBoard()
        self._state: State | None = None
        self._status_lines: list[Text] = []
        self._status_due: float | None = None
        self._shown_sources: dict[tuple[str, str], Text] = {}
        self._rules_seen = clock.awake()
        self._rules_missed = False

    def run(self, stop: threading.Event, on_ready: Callable[[], object] = lambda: None) -> bool:
        """Returns True if the person typed `quit`. `on_ready` is called when a connection is made or fails."""
        with self._link:
            while not stop.is_set():
                # Catch up first, since a typed face means something else while a spin is unsure.
                for _ in range(_MOST_AT_ONCE):
                    item = self._link.get(_TICK_S)
                    if item is None or stop.is_set():
                        break
                    if isinstance(item, Message):
                        self._on_message(item)
                    else:
                        on_ready()
                if self._status_due is not None and clock.awake() >= self._status_due:
                    self._show_status()
                self._show_presence()
                if not self._run_typed_line():
                    return True
            self._show_status()
        return False

    def _on_message(self, message: Message) -> None:
        if message.topic not in (self._topics.state, self._topics.event, self._topics.ack, self._topics.missed):
            self._presence.hear(message, clock.awake())
            return
        with suppress(PayloadError, ValidationError):
            if message.topic == self._topics.state:
                self._on_state(State.model_validate(message.json()), retained=message.retained)
            elif message.retained:
                return
            elif message.topic == self._topics.ack:
                if self._state is not None and Ack.model_validate(message.json()).rev == self._state.rev:
                    self._show_status()
            elif message.topic == self._topics.missed:
                self._print(feed.missed_line(Missed.model_validate(message.json())))
            else:
                self._print(feed.event_line(Event.model_validate(message.json())))

    def _on_state(self, state: State, *, retained: bool) -> None:
        if self._state is None:
            self._print(*feed.recap_lines(state))
            events_follow = False
        elif state.rev == self._state.rev:
            events_follow = self._status_due is not None
        else:
            self._show_status()
            events_follow = not retained
        self._state, self._status_due = state, clock.awake() + ACK_WAIT_S
        if not events_follow:
            self._show_status()

    def _show_status(self) -> None:
        if self._status_due is not None and self._state is not None:
            self._status_due = None
            lines = feed.status_lines(self._state)
            if lines != self._status_lines:
                self._status_lines = lines
                self._print(*lines)

    def _show_presence(self) -> None:
        now = clock.awake()
        if self._presence.parts(now, "rules") or not self._link.connected:
            self._rules_seen, self._rules_missed = now, False
        elif now - self._rules_seen > _RULES_TIMEOUT_S and not self._rules_missed:
            self._rules_missed = True
            missing = (
                f"No rules service is running for table '{self._topics.table}' at {self._link.broker}. "
                "Start `dreidel play`, or give --broker the address that it printed."
            )
            self._print(Text(missing, style="red"))
        if self._show_sources:
            lines = {
                (one.host, one.name): feed.source_line(one.name, one.state, one.error)
                for one in self._presence.sources(now)
            }
            self._print(*(line for key, line in lines.items() if line != self._shown_sources.get(key)))
            for _, name in self._shown_sources.keys() - lines.keys():
                self._print(feed.source_line(name, "gone"))
            self._shown_sources = lines

    def _run_typed_line(self) -> bool:
        """Carry out one typed line, if there is one. False means quit."""
        try:
            line = self._typed.get_nowait()
        except queue.Empty:
            return True
        word = line.lower()
        if word in ("quit", "exit"):
            return False
        if word in ("help", "?"):
            self._show_help()
        elif word:
            try:
                if word == "spin":
                    self._spin()
                else:
                    self._send(line)
            except NoAnswerError as error:
                # A service that cannot store a command does not answer it. The state then says why.
                running = self._presence.parts(clock.awake(), "rules")
                self._print(Text("No answer came to that." if running else feed.plain(error), style="red"))
            except DreidelError as error:
                self._print(Text(feed.plain(error), style="red"))
        return True

    def _send(self, line: str) -> None:
        command = parse_command(line, self._state)
        if isinstance(command, Outgoing) and isinstance(command.body, NewGame):
            self._start_game(command.body)
        else:
            accepted(self._link.command(command), Ack)

    def _start_game(self, typed: NewGame) -> None:
        size = {"game": typed.game, "players": len(typed.players)}
        offers = accepted(self._link.request({"type": "games", **size}), GamesReply).games
        game = with_round_limit(typed, offers)
        accepted(self._link.command(Outgoing(type="new_game", body=game)), Ack)
        reply = self._link.request({"type": "length", **size, "options": game.options})
        if length := accepted(reply, LengthReply).text:
            self._print(Text(feed.plain(length), style="dim"))

    def _spin(self) -> None:
        for source in self._presence.sources(clock.awake()):
            if source.kind == "sim":
                accepted(self._link.device({"type": "spin", "source": source.name, "host": source.host}), Reply)
                return
        raise DreidelError("This table has no simulated dreidel (--sim). Type the face that came up, such as: gimel")

    def _show_help(self) -> None:
        table = Table.grid(padding=(0, 3))
        for example, does in HELP:
            table.add_row(Text(example, style="bold"), Text(does))
        self._console.print(table, soft_wrap=False)

    def _print(self, *lines: Text) -> None:
        for line in lines:
            self._console.print(line)
