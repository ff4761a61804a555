"""The table's own commands. Any other goes on to the game."""

import difflib
from collections.abc import Callable
from typing import Any

from dreidel_table.games import GAMES, AnyGame, RefusalError
from dreidel_table.games.characters import Characters, read_player
from dreidel_table.games.fields import MAX_LINE, MAX_NAME, Fields, Json, quoted
from dreidel_table.rules import spins
from dreidel_table.rules.ledger import Ledger
from dreidel_table.rules.records import GameRecord, Records

MAX_CHARACTERS = 500
MAX_NUMBER = 2**53


def take_command(ledger: Ledger, body: Json) -> None:
    fields = Fields(body)
    kind = fields.text("type", MAX_NAME)
    if fields.has("if_rev") and fields.number("if_rev", 0, MAX_NUMBER) != ledger.status.rev:
        raise RefusalError("The table has moved on since you last saw it. Look again before you repeat that.")
    if kind in COMMANDS:
        COMMANDS[kind](ledger, fields)
        return
    known = [*COMMANDS, *(command for game in GAMES.values() for command in game.commands())]
    if kind not in known:
        close = difflib.get_close_matches(kind.lower(), known, n=1)
        raise RefusalError(f"{quoted(kind)} is not a command." + (f" Did you mean '{close[0]}'?" if close else ""))
    command = {key: value for key, value in body.items() if key not in ("id", "if_rev")} | {"type": kind}
    if kind == "add_player":
        command = _with_saved_character(ledger.records, type(ledger.game), command)
    sheets = ledger.game.sheets()
    with spins.noticing_new_turns(ledger):
        ledger.play_command(command)
    _save_changed_characters(ledger, sheets)


def game_kind(fields: Fields) -> type[AnyGame]:
    return GAMES[fields.choice("game", GAMES)]


def characters_of(kind: type[AnyGame]) -> Characters:
    if kind.characters is None:
        raise RefusalError(f"{kind.title} has no characters.")
    return kind.characters


def stored_game(records: Records, fields: Fields) -> GameRecord:
    game_id = fields.number("game_id", 1, MAX_NUMBER)
    if (record := records.game(game_id)) is None:
        raise RefusalError(f"There is no game {game_id} at this table.")
    return record


def _new_game(ledger: Ledger, fields: Fields) -> None:
    kind = game_kind(fields)
    players = [_with_saved_character(ledger.records, kind, given) for given in fields.items("players", MAX_LINE, [])]
    game = kind.start(players, fields.body.get("options"))
    spins.touch(ledger)
    ledger.start(game, {"type": "new_game"})
    _save_changed_characters(ledger, [])


def _resume_game(ledger: Ledger, fields: Fields) -> None:
    record = stored_game(ledger.records, fields)
    if record.id == ledger.status.game_id:
        raise RefusalError(f"Game {record.id} is the one on the table already.")
    spins.touch(ledger)
    ledger.bring_out(record)
    ledger.announce("game_resumed", f"Game {record.id} is back on the table: {ledger.game.title}.")


def _delete_game(ledger: Ledger, fields: Fields) -> None:
    record = stored_game(ledger.records, fields)
    if record.id == ledger.status.game_id:
        raise RefusalError(f"Game {record.id} is on the table. Start or resume another before you delete it.")
    ledger.records.delete_game(record.id)
    ledger.announce("game_deleted", f"Game {record.id} is deleted.")


def _undo(ledger: Ledger, fields: Fields) -> None:
    sheets = ledger.game.sheets()
    with spins.noticing_new_turns(ledger):
        ledger.undo()
    _save_changed_characters(ledger, sheets)


def _set_pause(ledger: Ledger, fields: Fields) -> None:
    pausing = fields.text("type") == "pause"
    if ledger.game.over and pausing:
        raise RefusalError("The game is over, so there is nothing to pause.")
    if ledger.status.paused == pausing:
        raise RefusalError("The game is paused already." if pausing else "The game is not paused.")
    ledger.status.paused, ledger.status.touched = pausing, ledger.now
    if pausing:
        ledger.announce("paused", "The game is paused. Spins count for nothing.")
    else:
        ledger.announce("unpaused", "The game goes on.")


def _save_character(ledger: Ledger, fields: Fields) -> None:
    kind = game_kind(fields)
    sheet = read_player(characters_of(kind), fields.value("character"))
    if not _save(ledger.records, kind.name, sheet):
        raise RefusalError(f"A table keeps {MAX_CHARACTERS} characters for each game at most. Delete some first.")
    ledger.announce("characters", f"The character {sheet['name']} is saved.")


def _delete_character(ledger: Ledger, fields: Fields) -> None:
    kind, name = game_kind(fields), fields.text("name", MAX_NAME)
    if ledger.records.character(kind.name, name) is None:
        raise RefusalError(f"No character called {name} is saved for that game.")
    ledger.records.delete_character(kind.name, name)
    ledger.announce("characters", f"The character {name} is forgotten.")


def _with_saved_character(records: Records, kind: type[AnyGame], given: Any) -> Any:
    """A player who comes with a name alone gets the character that was saved under it."""
    player = {"name": given} if isinstance(given, str) else given
    if kind.characters is None or not isinstance(player, dict):
        return given
    fields = Fields(player)
    if any(fields.has(key) for key in kind.characters.keys):
        return given
    return player | (records.character(kind.name, fields.text("name", MAX_NAME)) or {}) | {"name": player["name"]}


def _save_changed_characters(ledger: Ledger, before: list[Json]) -> None:
    for sheet in ledger.game.sheets():
        if sheet not in before:
            _save(ledger.records, ledger.game.name, sheet)


def _save(records: Records, game: str, sheet: Json) -> bool:
    has_room = records.character(game, sheet["name"]) is not None or len(records.characters(game)) < MAX_CHARACTERS
    if has_room:
        records.put_character(game, sheet)
    return has_room


COMMANDS: dict[str, Callable[[Ledger, Fields], None]] = {
    "new_game": _new_game,
    "resume_game": _resume_game,
    "delete_game": _delete_game,
    "undo": _undo,
    "pause": _set_pause,
    "unpause": _set_pause,
    "spin": spins.enter_spin,
    "name_face": spins.name_face,
    "apply_spin": spins.apply_spin,
    "drop_spin": spins.drop_spin,
    "correct": spins.correct,
    "save_character": _save_character,
    "delete_character": _delete_character,
}
