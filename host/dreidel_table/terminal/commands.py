"""From a typed line to a command for the rules service. No I/O."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from dreidel_table.errors import DreidelError
from dreidel_table.faces import parse_face
from dreidel_table.messages import commands, elfs, rpg
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.fields import Input
from dreidel_table.messages.requests import GameOffer
from dreidel_table.messages.state import State
from dreidel_table.mqtt import parse_json

_INITIALS = {"n": "nun", "g": "gimel", "h": "hey", "s": "shin", "p": "pey"}
_NUMBERS = ("coins", "spins", "d4")


class Outgoing(Message):
    """A command's type, and its fields in the model of that type."""

    type: str
    body: Input

    def to_json(self) -> Json:
        return {"type": self.type} | self.body.model_dump(mode="json", exclude_unset=True)


@dataclass(frozen=True)
class _Form:
    command: str
    example: str
    does: str
    model: type[Input] = commands.NoFields
    fields: tuple[str, ...] = ()
    """Typed in this order, with commas between. The last may hold commas."""
    optional: int = 0


_PASSED = ("player", "to", "coins")
_FORMS = {
    "d4": _Form("spin", "d4 3", "Enter a four-sided die's roll", commands.EnterSpin, ("d4",)),
    "undo": _Form("undo", "undo", "Take back the last spin or command"),
    "correct": _Form("correct", "correct hey", "Correct the last spin's face", commands.NameFace, ("face",)),
    "apply": _Form("apply_spin", "apply", "Play a spin that came late", commands.ApplySpin, ("face",), optional=1),
    "drop": _Form("drop_spin", "drop", "Drop an unsure or late spin"),
    "skip": _Form(
        "skip",
        "skip",
        "Pass the turn on. In speed dreidel, say whose: skip Ben",
        commands.ForPlayerOrGm,
        ("player",),
        optional=1,
    ),
    "declare": _Form(
        "declare",
        "declare Ada, climbs well, 2, scale the wall",
        "Open an action: who, which quality, how many spins, what",
        rpg.Declare,
        ("player", "quality", "spins", "action"),
        optional=2,
    ),
    "cancel": _Form("cancel", "cancel", "Call the action off"),
    "gift": _Form("gift", "gift Ada, Ben, 2", "After a gimel, Ada gives Ben coins", rpg.PassCoins, _PASSED),
    "donate": _Form("donate", "donate Ada, Ben, 2", "Ada donates coins to Ben", rpg.PassCoins, _PASSED),
    "say": _Form("narrate", "say The wall crumbles.", "Write in the story", commands.Narrate, ("text",)),
    "add": _Form("add_player", "add Cy", "A player joins", commands.AddPlayer, ("name",)),
    "remove": _Form("remove_player", "remove Cy", "A player leaves", commands.ForPlayer, ("player",)),
    "set": _Form("set_coins", "set Ada, 7", "Set a player's coins", commands.SetCoins, ("player", "coins")),
    "pause": _Form("pause", "pause", "Spins count for nothing until 'unpause'"),
    "unpause": _Form("unpause", "unpause", "Spins count again"),
    "end": _Form("end_game", "end", "End the game"),
}
_GAMES_OWN_FORMS: dict[tuple[str | None, str], _Form] = {
    ("elfs", "declare"): _Form(
        "declare", "declare Ada, scale the wall", "In Elfs: who, and what", elfs.ElfDeclare, ("player", "action")
    ),
}

HELP = (
    ("new classic Ada, Ben, coins=5", "Start a game, with players and options. rounds=0 lifts the round limit"),
    ("qualities Ada, climbs well 3, sings 2", "Give a character qualities, each with its rating"),
    ("nun, gimel, hey, shin (or n, g, h, s)", "Enter a spin, or name an unsure one"),
    ("g Ben", "Enter one player's spin, when all spin at once"),
    ("spin", "Spin the simulated dreidel"),
    *((form.example, form.does) for form in (*_FORMS.values(), *_GAMES_OWN_FORMS.values())),
    ('{"type": "feed_pot", "coins": 2}', "Send any command of the MQTT reference"),
    ("quit", "Stop, as Ctrl-C does"),
)


def parse_command(line: str, state: State | None) -> Outgoing | Json:
    """A line of JSON goes as it is."""
    if line.startswith("{"):
        return parse_json(line.encode("utf-8"))
    word, _, rest = line.partition(" ")
    word, rest = word.lower().rstrip(","), rest.strip()
    if word == "new":
        return _new_game(rest)
    if word == "qualities":
        return _qualities(rest)
    game = state.game if state else None
    if form := _GAMES_OWN_FORMS.get((game, word), _FORMS.get(word)):
        return _fill(form, rest)
    try:
        face = parse_face(_INITIALS.get(word, word))
    except DreidelError:
        close = difflib.get_close_matches(word, [*_FORMS, *_INITIALS.values(), "new", "qualities", "spin", "quit"], n=1)
        hint = f"Did you mean '{close[0]}'? " if close else ""
        raise DreidelError(f"'{word[:30]}' is not a command. {hint}Type 'help' for the list.") from None
    if not rest and state and any(spin.outcome == "unsure" for spin in state.waiting):
        return Outgoing(type="name_face", body=commands.NameFace(face=face))
    return Outgoing(type="spin", body=commands.EnterSpin.read({"face": face, "player": rest or None}))


def with_round_limit(new_game: commands.NewGame, offers: Sequence[GameOffer]) -> commands.NewGame:
    """The rounds that the page's set-up preselects, unless others were typed. A game with no limit can take hours."""
    preselected: Json = next((offer.preselected for offer in offers if offer.game == new_game.game), {})
    limit = {"rounds": preselected["rounds"]} if "rounds" in preselected else {}
    return new_game.model_copy(update={"options": limit | new_game.options})


def _fill(form: _Form, rest: str) -> Outgoing:
    given = [item.strip() for item in rest.split(",", max(len(form.fields) - 1, 0))] if rest else []
    if len(given) == 1 and len(form.fields) > 1 and not form.optional:
        given = rest.split()
    if not len(form.fields) - form.optional <= len(given) <= len(form.fields):
        raise DreidelError(f"Write it like this: {form.example}")
    values: dict[str, str | int] = {}
    for field, text in zip(form.fields, given, strict=False):
        if field == "face":
            values[field] = _INITIALS.get(text.lower(), text)
        else:
            values[field] = _number(text, form.example) if field in _NUMBERS else text
    return Outgoing(type=form.command, body=form.model.read(values))


def _new_game(rest: str) -> Outgoing:
    example = HELP[0][0]
    game, _, listed = rest.partition(" ")
    if not game:
        raise DreidelError(f"Write it like this: {example}")
    players, options = [], {}
    for item in listed.split(",") if "," in listed else listed.split():
        name, is_option, value = (part.strip() for part in item.partition("="))
        if is_option:
            switch = {"true": True, "yes": True, "false": False, "no": False}.get(value.lower())
            options[name] = (
                switch if switch is not None else int(value) if value.isdecimal() and len(value) < 10 else value
            )
        elif name:
            players.append({"name": name})
    body = commands.NewGame.read({"game": game.lower().rstrip(","), "players": players, "options": options})
    return Outgoing(type="new_game", body=body)


def _qualities(rest: str) -> Outgoing:
    example = HELP[1][0]
    player, *listed = (item.strip() for item in rest.split(","))
    if not listed:
        raise DreidelError(f"Write it like this: {example}")
    qualities = []
    for item in listed:
        text, _, rating = item.rpartition(" ")
        qualities.append({"text": text.strip(), "rating": _number(rating, example)})
    return Outgoing(type="set_qualities", body=rpg.SetQualities.read({"player": player, "qualities": qualities}))


def _number(text: str, example: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise DreidelError(f"'{text[:30]}' is not a whole number. Write it like this: {example}") from None
