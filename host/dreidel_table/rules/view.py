"""The table's state as displays get it. Its size does not grow with the game."""

from dreidel_table.faces import LETTERS, MEANINGS, WORDS
from dreidel_table.games import RefusalError
from dreidel_table.games.fields import Json
from dreidel_table.rules.ledger import CORRECTION_REACH
from dreidel_table.rules.records import Records, Spin, Step
from dreidel_table.rules.snapshots import load_game

_SPINS_SHOWN = 12
_STORY_SHOWN = 30
_AS_STORED = ("player", "source", "kind", "dreidel", "confidence", "duration_s", "rpm", "at")

_NO_GAME: Json = {
    "game": None,
    "title": None,
    "players": [],
    "pot": 0,
    "gm_coins": 0,
    "turn": None,
    "wants_spin": False,
    "prompt": "Choose a game to begin.",
    "over": False,
    "winner": None,
    "options": {},
    "house_rules": [],
    "player_commands": [],
    "story": [],
    "can_undo": False,
    "undo_text": None,
}


def table_state(records: Records, problem: str | None = None) -> Json:
    status = records.status()
    state = {"rev": status.rev, "game_id": status.game_id, **_NO_GAME, "paused": status.paused, "problem": problem}
    head = None
    if status.game_id is not None:
        if (record := records.game(status.game_id)) is None:
            raise RefusalError(f"Game {status.game_id} is missing.")
        head = records.step(record.head)
        state |= load_game(record, head).view()
        state["story"] = records.story(head.id, _STORY_SHOWN)
        if head.undo_to is not None:
            state |= {"can_undo": True, "undo_text": head.events[0]["text"]}

    waiting = records.count_waiting(status.game_id)
    if status.paused and not state["over"]:
        state |= {"wants_spin": False, "prompt": "The game is paused."}
    elif "unsure" in waiting:
        state["prompt"] = "A spin could not be read: name its face, or drop it."
    return state | {
        "spins": [_spin_view(spin, head) for spin in records.latest_spins(status.game_id, _SPINS_SHOWN)],
        "waiting": [_spin_view(spin, head) for spin in _first_waiting(records, status.game_id)] if waiting else [],
        "waiting_count": sum(waiting.values()),
    }


def _first_waiting(records: Records, game_id: int | None) -> list[Spin]:
    """The unsure spin that holds up the game is always among them, however many late ones are older."""
    waiting = records.waiting(game_id)
    shown = waiting[:_SPINS_SHOWN]
    blocking = next((spin for spin in waiting if spin.outcome == "unsure"), None)
    return shown if blocking is None or blocking in shown else [*shown[:-1], blocking]


def _spin_view(spin: Spin, head: Step | None) -> Json:
    face = spin.face or ""
    in_reach = head is not None and spin.depth is not None and head.depth - spin.depth < CORRECTION_REACH
    return {
        "id": spin.id,
        "face": spin.face,
        "letter": LETTERS.get(face),
        "word": WORDS.get(face),
        "meaning": MEANINGS.get(face),
        "outcome": spin.outcome,
        "note": spin.note,
        "corrected": spin.corrected,
        "can_correct": spin.outcome == "counted" and in_reach,
        **{key: getattr(spin, key) for key in _AS_STORED},
    }
