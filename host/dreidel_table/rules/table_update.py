"""Writes down what one message does to the table: steps, undo and corrections, and the events that announce them."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from dreidel_table.clock import Moment
from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face
from dreidel_table.games import AnyGame
from dreidel_table.games.pieces import CountedSpin, Happening
from dreidel_table.messages.base import Json
from dreidel_table.messages.events import Event, Move
from dreidel_table.rules.records import GameRecord, Records, SpinRecord, Step
from dreidel_table.rules.snapshots import dump_game, load_game
from dreidel_table.text import Sentence, sentence

CORRECTION_REACH = 100
"""In steps. It bounds the work of playing again what followed."""


class TableUpdate:
    """Lives for one message. All that lasts longer is in `records`."""

    def __init__(self, records: Records, now: Moment, message_id: str) -> None:
        self.records = records
        self.now = now
        self.message_id = message_id
        self.at = datetime.fromtimestamp(max(now.wall, 0), UTC).isoformat(timespec="seconds")
        self.status = records.status()
        self.events: list[Event] = []
        self.record = None if self.status.game_id is None else records.game(self.status.game_id)
        self.head_before = self.record.head if self.record else None
        """None if this message started the game."""
        self.head_moved = False
        self._game: AnyGame | None = None

    @property
    def current(self) -> GameRecord:
        if self.record is None:
            raise RefusalError(sentence("no-game-yet"))
        return self.record

    @property
    def head(self) -> Step:
        return self.records.step(self.current.head)

    @property
    def game(self) -> AnyGame:
        if self._game is None:
            self._game = load_game(self.current, self.head)
        return self._game

    def only_step(self) -> Step | None:
        """The step that this message added, if it did nothing else."""
        return self.head if self.head_moved and self.head.events == self.events else None

    def announce(self, kind: str, said: Sentence, **details: Any) -> None:
        """A change that is no part of the story."""
        self.status.rev += 1
        self.events += _stamped([Happening(kind, said, details=details)], self.status.rev, self.at)

    def bring_out(self, record: GameRecord) -> None:
        self.record, self._game, self.head_before = record, None, None
        self.status.game_id, self.status.paused, self.status.testing = record.id, False, False

    def start(self, game: AnyGame, command: Json) -> None:
        self.bring_out(self.records.add_game(game.name, self.at))
        self._advance(None, game, command=command)

    def play_command(self, command: Json) -> None:
        self.game.command(command)
        self._advance(self.head, self.game, command=command)

    def assign(self, spin: SpinRecord, player: str | None) -> None:
        spin.player = player
        spin.player_name = next((one.name for one in self.game.everyone() if one.id == player), None)

    def play_spin(self, spin: SpinRecord, face: Face, player: str | None) -> None:
        self.assign(spin, player)
        _play(self.game, spin, face)
        self._advance(self.head, self.game, spin=spin.id, face=face)
        self._count(spin, self.head)

    def undo(self) -> None:
        undone = self.head
        if undone.undo_to is None:
            raise RefusalError(sentence("nothing-to-undo"))
        self._move_head(self.records.step(undone.undo_to))
        if spin := self._spin_of(undone):
            spin.outcome = "undone"
            self.records.put_spin(spin)
        elif undone.undo_to != undone.parent:
            self._count_again(self.records.line(self.head.id, CORRECTION_REACH))
        self.announce("undo", sentence("undone", what=undone.events[0].sentence))

    def correct(self, spin_id: str | None, face: Face) -> None:
        old_head = self.head
        line = self.records.line(old_head.id, CORRECTION_REACH + 1)
        places = [place for place, step in enumerate(line) if place and step.spin and spin_id in (None, step.spin)]
        if not places:
            code = "no-spin-to-correct" if spin_id is None else "spin-out-of-reach"
            raise RefusalError(sentence(code, steps=CORRECTION_REACH))
        before, wrong, *followed = line[places[-1] - 1 :]
        if wrong.face == face:
            raise RefusalError(sentence("face-is-that-already", face=face))
        faces = {"face": face, "was": sentence("face-name", face=str(wrong.face))}

        branch, game = [before], load_game(self.current, before)
        for step in (replace(wrong, face=face), *followed):
            try:
                events = self._replayed(game, step)
            except RefusalError as refusal:
                misfit = {"what": step.events[0].sentence, "reason": refusal.sentence}
                raise RefusalError(sentence("correction-does-not-fit", **faces, **misfit)) from None
            step = replace(step, snapshot=dump_game(game), events=events, parent=branch[-1].id, undo_to=branch[-1].id)
            branch.append(self.records.add_step(step))
        self._count_again(branch[1:])

        said = sentence("corrected", **faces, events=[event.sentence for event in branch[1].events])
        game.events.append(
            Happening("corrected", said, branch[1].spin_event.player, (), {"face": face, "spin": wrong.spin})
        )
        self._advance(branch[-1], game, command={"type": "correct"}, undo_to=old_head.id)

    def _replayed(self, game: AnyGame, step: Step) -> list[Event]:
        """Play a step's input again, and return its new events."""
        if (spin := self._spin_of(step)) and step.face is not None:
            if not game.awaits_spin():
                raise RefusalError(sentence("replay-unwanted"))
            awaited = game.awaited()
            if (awaited or spin.player) and spin.player not in awaited:
                raise RefusalError(sentence("replay-other-player"))
            told = step.spin_event
            _play(game, spin, step.face, told.detail("drawn") if told.spun_face == step.face else None)
        elif step.command is None or step.command["type"] == "correct":
            return step.events
        else:
            game.command(step.command)
        events = _stamped(game.events, step.rev, step.at)
        game.events.clear()
        return events

    def _advance(self, parent: Step | None, game: AnyGame, undo_to: int | None = None, **cause: Any) -> None:
        self.status.rev += 1
        events = _stamped(game.events, self.status.rev, self.at)
        game.events.clear()
        if parent:
            cause |= {"parent": parent.id, "undo_to": undo_to or parent.id}
            cause |= {"depth": parent.depth + 1, "spins": parent.spins + ("spin" in cause)}
        step = Step(self.current.id, self.status.rev, self.at, dump_game(game), events, **cause)
        self._move_head(self.records.add_step(step), game)
        self.events += events

    def _move_head(self, step: Step, game: AnyGame | None = None) -> None:
        self._game, self.head_moved = game, True
        self.current.head, self.current.played_at = step.id, self.at
        self.records.put_game(self.current)

    def _spin_of(self, step: Step) -> SpinRecord | None:
        return None if step.spin is None else self.records.spin(step.spin)

    def _count(self, spin: SpinRecord, step: Step) -> None:
        spin.outcome, spin.face, spin.step, spin.depth = "counted", step.face, step.id, step.depth
        self.records.put_spin(spin)

    def _count_again(self, steps: list[Step]) -> None:
        for step in steps:
            if spin := self._spin_of(step):
                self._count(spin, step)


def _play(game: AnyGame, spin: SpinRecord, face: Face, drawn: Any = None) -> None:
    game.play(CountedSpin(face, spin.player, spin.duration_s, drawn))
    marks = {"face": face, "spin": spin.id}
    game.events[:] = [
        one._replace(details=marks | (one.details or {})) if one.type == "spin" else one for one in game.events
    ]


def _stamped(happenings: list[Happening], rev: int, at: str) -> list[Event]:
    return [
        Event(
            id=f"{rev}.{number}",
            rev=rev,
            type=one.type,
            player=one.player,
            at=at,
            moves=[
                Move(source=move.source, target=move.target, coins=move.coins, **_worded(move.said))
                for move in one.moves
            ],
            **_worded(one.said),
            **one.details or {},
        )
        for number, one in enumerate(happenings)
    ]


def _worded(said: Sentence) -> Json:
    return {"text": str(said), "code": said.code, "values": said.values}
