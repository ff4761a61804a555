"""What the terminal says about each message. No I/O."""

import unicodedata

from rich.text import Text

from dreidel_table.messages.device import Missed
from dreidel_table.messages.events import Event
from dreidel_table.messages.state import State

_FACE_STYLES = {"gimel": "bold green", "hey": "bold cyan", "nun": "bold", "shin": "bold red", "pey": "bold red"}
_STORY_SHOWN = 3
_HINTS = {
    "unsure": "Type the face of the unsure spin (nun, gimel, hey, shin), or 'drop'.",
    "late": "Type 'apply' to play the late spin, or 'drop'.",
}


def plain(value: object) -> str:
    """Text from the network, less the control characters with which it could take over the terminal."""
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in str(value))


def event_line(event: Event) -> Text:
    style = "yellow" if event.type.startswith("spin_") else ""
    line = Text(plain(event.text), style="bold magenta" if event.type == "game_over" else style)
    if (face := str(event.spun_face)) in _FACE_STYLES:
        line.highlight_regex(rf"(?i)\b{face}\b", _FACE_STYLES[face])
    return line


def missed_line(missed: Missed) -> Text:
    return Text(plain(missed.text), style="yellow")


def recap_lines(state: State) -> list[Text]:
    """For someone who joins in the middle of a game."""
    if state.game is None:
        return []
    return [Text(plain(state.title or state.game), style="bold"), *map(event_line, state.story[-_STORY_SHOWN:])]


def status_lines(state: State) -> list[Text]:
    """The coins, and what the table is waiting for."""
    if state.game is None:
        return [Text("No game yet. To start one here, type: new classic Ada, Ben", style="dim")]
    counts = [f"Pot {state.pot}"] if state.pot or (state.players and state.has_pot) else []
    counts += [f"GM {state.gm_coins}"] if state.gm_coins else []
    counts += [f"{player.name} {player.coins}{' (out)' if player.out else ''}" for player in state.players]

    lines = [Text(f"  {plain(' | '.join(counts))}", style="bold yellow")] if counts else []
    if state.problem:
        lines.append(Text(f"  {plain(state.problem)}", style="bold red"))
    waiting = {spin.outcome for spin in state.waiting}
    hints = [state.prompt, *(hint for outcome, hint in _HINTS.items() if outcome in waiting)]
    return lines + [Text(f"  {plain(hint)}", style="dim") for hint in hints if hint]


def source_line(name: str, state: str, error: str | None = None) -> Text:
    reason = f" {error}" if error else ""
    return Text(plain(f"{name}: {state}.{reason}"), style="red" if state == "offline" else "dim")
