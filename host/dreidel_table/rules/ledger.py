"""Writes down what one message does to the table: steps, undo and corrections, and the events that announce them."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from dreidel_table.clock import Moment
from dreidel_table.faces import Face
from dreidel_table.games import AnyGame, RefusalError
from dreidel_table.games.fields import Json
from dreidel_table.games.pieces import Event
from dreidel_table.rules.records import GameRecord, Records, Spin, Step
from dreidel_table.rules.snapshots import dump_game, load_game

CORRECTION_REACH = 100
"""In steps. It bounds the work of playing again what followed."""


class Ledger:
    """Lives for one message. Everything else is in `records`, so nothing in memory can disagree with what is stored."""

    def __init__(self, records: Records, now: Moment) -> None:
        self.records = records
        self.now = now
        self.at = datetime.fromtimestamp(max(now.wall, 0), UTC).isoformat(timespec="seconds")
        self.status = records.status()
        self.events: list[Json] = []
        self.record = None if self.status.game_id is None else records.game(self.status.game_id)
        self._head: Step | None = None
        self._game: AnyGame | None = None

    @property
    def current(self) -> GameRecord:
        if self.record is None:
            raise RefusalError("There is no game yet. Start one first.")
        return self.record

    @property
    def head(self) -> Step:
        if self._head is None:
            self._head = self.records.step(self.current.head)
        return self._head

    @property
    def game(self) -> AnyGame:
        if self._game is None:
            self._game = load_game(self.current, self.head)
        return self._game

    def announce(self, kind: str, text: str, **details: Any) -> None:
        """A change that is no part of the story."""
        self.status.rev += 1
        self.events += _stamped([Event(kind, text, details=details)], self.status.rev, self.at)

    def bring_out(self, record: GameRecord) -> None:
        self.record, self._head, self._game = record, None, None
        self.status.game_id, self.status.paused = record.id, False

    def start(self, game: AnyGame, command: Json) -> None:
        self.bring_out(self.records.add_game(game.name, self.at))
        self._advance(None, game, command=command)

    def play_command(self, command: Json) -> None:
        self.game.command(command)
        self._advance(self.head, self.game, command=command)

    def play_spin(self, spin: Spin, face: Face) -> None:
        game = self.game
        spin.player = game.turn()
        spin.player_name = next((one.name for one in game.everyone() if one.id == spin.player), None)
        _spin(game, spin.id, face)
        self._advance(self.head, game, spin=spin.id, face=face)
        self._count(spin, self.head)

    def undo(self) -> None:
        undone = self.head
        if undone.undo_to is None:
            raise RefusalError("There is nothing to undo: the game is at its start.")
        self._move_head(self.records.step(undone.undo_to))
        if spin := self._spin_of(undone):
            spin.outcome = "undone"
            self.records.put_spin(spin)
        elif undone.undo_to != undone.parent:
            self._count_again(self.records.line(self.head.id, CORRECTION_REACH))
        self.announce("undo", f"Undone: {undone.events[0]['text']}")

    def correct(self, spin_id: str | None, face: Face) -> None:
        old_head = self.head
        line = self.records.line(old_head.id, CORRECTION_REACH + 1)
        places = [place for place, step in enumerate(line) if place and step.spin and spin_id in (None, step.spin)]
        if not places:
            which = "No spin has been" if spin_id is None else "That spin was not"
            raise RefusalError(f"{which} counted in the last {CORRECTION_REACH} steps of this game.")
        before, wrong, *followed = line[places[-1] - 1 :]
        if wrong.face == face:
            raise RefusalError(f"That spin is {face} already.")

        branch, game = [before], load_game(self.current, before)
        for step in (replace(wrong, face=face), *followed):
            try:
                events = _replayed(game, step)
            except RefusalError as refusal:
                raise RefusalError(
                    f'With {face} in place of {wrong.face}, what followed no longer fits: "{step.events[0]["text"]}" '
                    f"{refusal} Undo back to there first."
                ) from None
            step = replace(step, snapshot=dump_game(game), events=events, parent=branch[-1].id, undo_to=branch[-1].id)
            branch.append(self.records.add_step(step))
        self._count_again(branch[1:])

        right = _spin_event(branch[1])
        text = f"A correction: that was {face}, not {wrong.face}. {' '.join(one['text'] for one in branch[1].events)}"
        game.events.append(Event("corrected", text, right["player"], (), {"face": face, "spin": wrong.spin}))
        self._advance(branch[-1], game, command={"type": "correct"}, undo_to=old_head.id)

    def _advance(self, parent: Step | None, game: AnyGame, undo_to: int | None = None, **cause: Any) -> None:
        self.status.rev += 1
        events = _stamped(game.events, self.status.rev, self.at)
        game.events.clear()
        step = Step(self.current.id, self.status.rev, self.at, dump_game(game), events, **cause)
        if parent:
            step.parent, step.undo_to = parent.id, undo_to or parent.id
            step.depth, step.spins = parent.depth + 1, parent.spins + (step.spin is not None)
        self._move_head(self.records.add_step(step), game)
        self.events += events

    def _move_head(self, step: Step, game: AnyGame | None = None) -> None:
        self._head, self._game = step, game
        self.current.head, self.current.played_at = step.id, self.at
        self.records.put_game(self.current)

    def _spin_of(self, step: Step) -> Spin | None:
        return None if step.spin is None else self.records.spin(step.spin)

    def _count(self, spin: Spin, step: Step) -> None:
        spin.outcome, spin.face, spin.depth, spin.note = "counted", step.face, step.depth, _spin_event(step)["text"]
        self.records.put_spin(spin)

    def _count_again(self, steps: list[Step]) -> None:
        for step in steps:
            if spin := self._spin_of(step):
                self._count(spin, step)


def _spin(game: AnyGame, spin_id: str, face: Face) -> None:
    game.spin(face)
    marks = {"face": face, "spin": spin_id}
    game.events[:] = [event._replace(details=marks) if event.type == "spin" else event for event in game.events]


def _spin_event(step: Step) -> Json:
    return next(event for event in step.events if event["type"] == "spin")


def _replayed(game: AnyGame, step: Step) -> list[Json]:
    """Play a step's input again, and return its new events."""
    if step.spin is not None and step.face is not None:
        if not game.awaits_spin():
            raise RefusalError("Nobody would have been waiting for that spin.")
        if game.turn() != _spin_event(step)["player"]:
            raise RefusalError("That spin would have been someone else's.")
        _spin(game, step.spin, step.face)
    elif step.command is None or step.command["type"] == "correct":
        return step.events
    else:
        game.command(step.command)
    events = _stamped(game.events, step.rev, step.at)
    game.events.clear()
    return events


def _stamped(events: list[Event], rev: int, at: str) -> list[Json]:
    return [
        {"id": f"{rev}.{number}", "rev": rev, "type": event.type, "text": event.text, "player": event.player}
        | (event.details or {})
        | {"at": at, "moves": [dict(zip(("from", "to", "coins", "text"), one, strict=True)) for one in event.moves]}
        for number, event in enumerate(events)
    ]
