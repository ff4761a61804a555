"""What a player's page may send and see. Pure. Which commands are a player's is for the rules service to say."""

from collections.abc import Mapping, Sequence
from typing import Any

from dreidel_table.errors import DreidelError

Body = dict[str, Any]

GM_ONLY = "Only the GM can do that."


def player_command(body: Body, seat: str | None, state: Mapping[str, Any]) -> Body:
    """The command as it may be sent for the character in `seat`. Raises DreidelError."""
    allowed = state.get("player_commands")
    if not isinstance(allowed, list) or body.get("type") not in allowed:
        raise DreidelError(GM_ONLY)
    if not any(player.get("id") == seat for player in _records(state.get("players"))) or seat is None:
        raise DreidelError("Pick your character first.")
    if body.get("player", seat) != seat:
        raise DreidelError("You can only act for your own character.")
    return {**body, "player": seat}


def player_device_request(body: Body, seat: str | None, state: Mapping[str, Any], sources: Sequence[Body]) -> Body:
    """The one thing that a player may ask of a device: to spin the simulated dreidel, when the spin is theirs."""
    simulator = next((source for source in sources if source.get("kind") == "sim"), None)
    if body.get("type") != "spin" or simulator is None:
        raise DreidelError(GM_ONLY)
    if seat is None or state.get("turn") != seat or not state.get("wants_spin"):
        raise DreidelError("It is not your spin.")
    return {"type": "spin", "source": simulator["name"], "host": simulator["host"]}


def player_state(state: Body) -> Body:
    """A camera's name can be the address of its stream, which would show a player the room."""
    hidden = {"source": None, "dreidel": None}
    return state | {key: [spin | hidden for spin in _records(state.get(key))] for key in ("spins", "waiting")}


def player_sources(sources: Sequence[Body]) -> list[Body]:
    """Only whether each device is alive, for the same reason."""
    return [{"kind": source.get("kind"), "state": source.get("state")} for source in sources]


def _records(value: object) -> list[Body]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
