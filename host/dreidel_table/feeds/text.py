"""What each plain-text topic says for a given state. An empty text clears its topic."""

from collections.abc import Iterable

from dreidel_table import faces
from dreidel_table.feeds.latin import to_ascii
from dreidel_table.feeds.topics import FeedTopics
from dreidel_table.messages.device import SourceStatus
from dreidel_table.messages.state import PlayerState, State

LINE_LENGTH = 64
"""Four rows of the common 16-column display."""
NAME_LENGTH = 16
_NEWS = ("game_over", "conflict_over", "result", "roll", "spin")
"""One step can make several events. The headline is the first of these among them, or else the step's first."""


def texts(topics: FeedTopics, state: State, battery: int | None) -> dict[str, str]:
    face = next((spin.face for spin in reversed(state.spins) if spin.outcome in ("counted", "ignored")), None)
    names = {player.id: _name(player, seat) for seat, player in enumerate(state.players, start=1)}
    table = {
        "face": face or "",
        "letter": faces.LETTERS[face] if face else "",
        "pot": str(state.pot),
        "gm_coins": str(state.gm_coins),
        "turn": names.get(state.turn or "", ""),
        "coins": ", ".join(f"{names[player.id]} {player.coins}" for player in state.players),
        "headline": to_ascii(_headline(state), LINE_LENGTH),
        "prompt": to_ascii(state.prompt, LINE_LENGTH),
        "battery": "" if battery is None else str(battery),
    }
    found = {topics.text(name): text for name, text in table.items()}
    for player in state.players:
        found[topics.player(player.id, "name")] = names[player.id]
        found[topics.player(player.id, "coins")] = str(player.coins)
    return found


def lowest_battery(sources: Iterable[SourceStatus]) -> int | None:
    """In percent, among the sources that are online and report one."""
    levels = [source.details.battery for source in sources if source.state == "online"]
    return min((round(level) for level in levels if level is not None), default=None)


def _name(player: PlayerState, seat: int) -> str:
    return to_ascii(player.name, NAME_LENGTH) or f"Player {seat}"


def _headline(state: State) -> str:
    if state.problem:
        return state.problem
    if state.paused or not state.story or any(spin.outcome in ("unsure", "queued") for spin in state.spins):
        return state.prompt
    step = [event for event in state.story if event.rev == state.story[-1].rev]
    # Settling an unsure spin plays those behind it in the same step, so the last of a kind is the newest.
    news = (event for kind in _NEWS for event in reversed(step) if event.type == kind)
    return next(news, step[0]).text
