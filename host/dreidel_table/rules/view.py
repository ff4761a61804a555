"""The table's state as displays get it. Its size does not grow with the game.

Most of it is the latest events and spins, of which a message changes one or two. The rest are neither built nor encoded
again.
"""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from dreidel_table.errors import RefusalError
from dreidel_table.faces import LETTERS, MEANINGS, WORDS
from dreidel_table.games import GAMES, AnyGame
from dreidel_table.messages.base import Json
from dreidel_table.messages.device import Sharing, SharingPlayer
from dreidel_table.messages.events import Event
from dreidel_table.messages.state import SpinState, State
from dreidel_table.rules.records import Records, SpinRecord, Status, Step
from dreidel_table.rules.snapshots import load_game
from dreidel_table.rules.table_update import CORRECTION_REACH
from dreidel_table.text import Sentence, sentence

T = TypeVar("T")
R = TypeVar("R")

_SPINS_SHOWN = 12
_STORY_SHOWN = 30


class TableView:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._spin_states = _ListMapper(self._spin_state)
        self._encoded_story = _ListMapper(Event.to_bytes)
        self._encoded_spins = _ListMapper(SpinState.to_bytes)

    def state(self, problem: Sentence | None = None) -> State:
        status = self._records.status()
        waiting = self._records.waiting(status.game_id)
        spins = self._records.latest_spins(status.game_id, _SPINS_SHOWN)
        spin_states = self._spin_states.map(spins)
        if status.game_id is None:
            fields = _prompt("prompt-choose-game")
        elif (record := self._records.game(status.game_id)) is None:
            raise RefusalError(sentence("game-missing", number=status.game_id))
        else:
            head = self._records.step(record.head)
            fields = _game_fields(load_game(record, head), status, waiting) | self._story_fields(head)
            for place, spin in enumerate(spins):
                if spin.depth is not None and head.depth - spin.depth >= CORRECTION_REACH:
                    spin_states[place] = spin_states[place].model_copy(update={"can_correct": False})
        return State(
            **fields,
            rev=status.rev,
            game_id=status.game_id,
            paused=status.paused,
            testing=status.testing,
            pey=status.pey,
            own_taps=status.own_taps,
            problem=str(problem) if problem else None,
            problem_sentence=problem,
            spins=spin_states,
            waiting=[self._spin_state(spin) for spin in _first_waiting(waiting)],
            waiting_count=len(waiting),
        )

    def encode(self, state: State) -> bytes:
        story = b",".join(self._encoded_story.map(state.story))
        spins = b",".join(self._encoded_spins.map(state.spins))
        rest = state.to_bytes(exclude={"story", "spins"})
        return b'%b,"story":[%b],"spins":[%b]}' % (rest.removesuffix(b"}"), story, spins)

    def _story_fields(self, head: Step) -> Json:
        events = self._records.story(head.id, _STORY_SHOWN + 1)
        story: Json = {"story": events[-_STORY_SHOWN:], "story_is_cut": len(events) > _STORY_SHOWN}
        if head.undo_to is not None:
            story |= {"can_undo": True, "undo_text": head.events[0].text, "undo_sentence": head.events[0].sentence}
        return story

    def _spin_state(self, spin: SpinRecord) -> SpinState:
        """As it is while a correction can reach it."""
        face = spin.face or ""
        event = None if spin.step is None else self._records.step(spin.step).spin_event
        return SpinState.model_validate(
            vars(spin)
            | {
                "letter": LETTERS.get(face),
                "word": WORDS.get(face),
                "meaning": MEANINGS.get(face),
                "note": event.text if event else str(spin.note or ""),
                "note_sentence": event.sentence if event else spin.note,
                "corrected": spin.corrected,
                "can_correct": spin.outcome == "counted" and spin.depth is not None,
            }
        )


def table_state(records: Records) -> State:
    return TableView(records).state()


def sharing(state: State) -> Sharing:
    """Where all spin at once, a camera tells them apart by place. Whoever is out keeps a part, so that none moves."""
    if state.over or state.game not in GAMES or not GAMES[state.game].simultaneous:
        return Sharing()
    return Sharing(players=tuple(SharingPlayer(id=player.id, name=player.name) for player in state.players))


class _ListMapper(Generic[T, R]):
    """Maps one list after another, and reuses the result for each object that was in the last list too."""

    def __init__(self, function: Callable[[T], R]) -> None:
        self._function = function
        # Each item is kept beside its result, so that no other object can take its id.
        self._known: dict[int, tuple[T, R]] = {}

    def map(self, items: Iterable[T]) -> list[R]:
        known, self._known, results = self._known, {}, []
        for item in items:
            pair = self._known[id(item)] = known.get(id(item)) or (item, self._function(item))
            results.append(pair[1])
        return results


def _game_fields(game: AnyGame, status: Status, waiting: list[SpinRecord]) -> Json:
    state = game.view().fields()
    if status.own_taps is not False:
        state["player_commands"].append("spin")
    if status.paused and not game.over:
        state |= {"wants_spin": False, "awaited": []}
        state |= _prompt("prompt-testing" if status.testing else "prompt-paused")
    elif kept := {spin.player for spin in waiting if spin.outcome == "unsure"}:
        state["awaited"] = [player for player in state["awaited"] if player not in kept]
        if not (game.simultaneous and state["awaited"]):
            state |= _prompt("prompt-unsure")
    return state


def _prompt(code: str) -> Json:
    return {"prompt": str(said := sentence(code)), "prompt_sentence": said}


def _first_waiting(waiting: list[SpinRecord]) -> list[SpinRecord]:
    """The unsure spin that holds up the game is always among them, however many late ones are older."""
    shown = waiting[:_SPINS_SHOWN]
    blocking = next((spin for spin in waiting if spin.outcome == "unsure"), None)
    return shown if blocking is None or blocking in shown else [*shown[:-1], blocking]
