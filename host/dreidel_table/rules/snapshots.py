"""A game as JSON, and back."""

import functools
from typing import Any

from pydantic import TypeAdapter, ValidationError

from dreidel_table.games import GAMES, AnyGame, RefusalError
from dreidel_table.games.fields import Json
from dreidel_table.rules.records import GameRecord, Step


def dump_game(game: AnyGame) -> str:
    return _adapter(game.name).dump_json(game).decode()


def load_game(record: GameRecord, step: Step) -> AnyGame:
    if record.game not in GAMES:
        raise RefusalError(f"Game {record.id} is '{record.game}', which only a newer Dreidel Table can play. Upgrade.")
    try:
        game: AnyGame = _adapter(record.game).validate_json(step.snapshot)
    except ValidationError:
        raise RefusalError(f"What is stored of game {record.id} is damaged, and cannot be read.") from None
    return game


def game_summary(record: GameRecord, head: Step) -> Json:
    """A game that cannot be read is still listed, so that it can be deleted."""
    summary = {"game_id": record.id, "game": record.game, "title": record.game, "players": []}
    summary |= {"started_at": record.started_at, "played_at": record.played_at, "spins": head.spins}
    try:
        game = load_game(record, head)
    except RefusalError:
        return summary | {"over": False, "winner": None}
    names = [player.name for player in game.players]
    return summary | {"title": game.title, "players": names, "over": game.over, "winner": game.winner}


@functools.cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(GAMES[name])
