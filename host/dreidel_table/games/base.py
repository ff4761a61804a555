"""What the table knows of any game, and the rules that all games share.

A game is a dataclass: its fields are its whole state, and are stored as JSON after every step, so a new field needs a
default. Its methods change those fields and `tell` what happened. They use no I/O, clock or chance, so the same inputs
always give the same game. A method `do_gift` is the command `gift`. It may raise RefusalError at any point, since
the table then throws the object away.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self

from dreidel_table.faces import Face
from dreidel_table.games.characters import Characters, read_player
from dreidel_table.games.fields import MAX_COINS, MAX_NARRATION, Fields, Json, RefusalError, counted, listed, quoted
from dreidel_table.games.options import Option, house_rules, read_options
from dreidel_table.games.pieces import MAX_PLAYERS, Event, Move, P, Purse, find, move, player_id, told

NARRATION_KINDS = ("narration", "penalty", "bonus", "out")


@dataclass(kw_only=True)
class Game(ABC, Generic[P]):
    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    min_players: ClassVar[int] = 1
    max_players: ClassVar[int] = MAX_PLAYERS
    offered: ClassVar[Sequence[Option]] = ()
    characters: ClassVar[Characters | None] = None
    player_commands: ClassVar[Sequence[str]] = ()
    purses: ClassVar[Sequence[str]] = ()
    """Which of `pot` and `gm` this game uses."""
    ends_by_itself: ClassVar[bool] = False

    options: dict[str, Any]
    players: list[P] = field(default_factory=list)
    pot: Purse = field(default_factory=lambda: Purse("pot", "The pot"))
    gm: Purse = field(default_factory=lambda: Purse("gm", "The GM"))
    over: bool = False
    winner: str | None = None

    def __post_init__(self) -> None:
        self.events: list[Event] = []
        """What has happened since this object was made or loaded."""
        for option in self.offered:
            self.options.setdefault(option.key, option.default)

    # What each game supplies.

    @abstractmethod
    def new_player(self, sheet: Json) -> P:
        """A player with the starting coins, from a sheet that `read_player` has checked."""

    @abstractmethod
    def wants_spin(self) -> bool:
        """Whether a spin would count now, supposing that the game is not over."""

    @abstractmethod
    def spin(self, face: Face) -> None:
        """Play a wanted spin, and tell exactly one event of the type `spin`."""

    @abstractmethod
    def prompt(self) -> str:
        """One sentence on what the game is waiting for."""

    def turn(self) -> str | None:
        """The id of whoever spins or acts next."""
        return None

    def begin(self) -> None:
        """Everyone is seated."""

    def recounted(self) -> None:
        """The GM has set a count."""

    def left(self, player: P, seat: int) -> None:
        """The player is no longer in `players`."""

    def own_view(self) -> Json:
        return {}

    def player_view(self, player: P) -> Json:
        return {}

    def sheets(self) -> list[Json]:
        """The players' characters, as they should be saved for the next game."""
        return []

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, str]:
        """The options that set-up preselects, where they differ from the defaults, and why."""
        return {}, ""

    # What the table calls.

    @classmethod
    def start(cls, players: Sequence[object], options: object = None) -> Self:
        if not cls.min_players <= len(players) <= cls.max_players:
            wanted = f"{cls.min_players} to {cls.max_players}" if cls.max_players else "no"
            raise RefusalError(f"{cls.title} takes {wanted} players, not {len(players)}.")
        game = cls(options=read_options(cls.offered, options))
        for given in players:
            game._seat(given)
        names = [player.name for player in game.players]
        game.tell("game_started", f"{cls.title} begins{f', with {listed(names)}' if names else ''}.")
        game.begin()
        return game

    @classmethod
    def commands(cls) -> list[str]:
        return [method.removeprefix("do_") for method in dir(cls) if method.startswith("do_")]

    def command(self, body: Json) -> None:
        kind = body["type"]
        if not hasattr(self, f"do_{kind}"):
            raise RefusalError(f"{self.title} has no command {quoted(kind)}.")
        if self.over and kind != "narrate":
            raise RefusalError("The game is over. Start a new one, or undo to play on.")
        getattr(self, f"do_{kind}")(Fields(body))

    def awaits_spin(self) -> bool:
        return not self.over and self.wants_spin()

    def view(self) -> Json:
        ending = f"{self.winner} has won." if self.winner else "The game is over."
        return {
            "game": self.name,
            "title": self.title,
            "players": [
                {"id": one.id, "name": one.name, "coins": one.coins, "out": one.out} | self.player_view(one)
                for one in self.players
            ],
            "pot": self.pot.coins,
            "gm_coins": self.gm.coins,
            "turn": None if self.over else self.turn(),
            "wants_spin": self.awaits_spin(),
            "prompt": ending if self.over else self.prompt(),
            "over": self.over,
            "winner": self.winner,
            "options": self.options,
            "house_rules": house_rules(self.offered, self.options),
            "player_commands": list(self.player_commands),
            **self.own_view(),
        }

    # For the games to use.

    def tell(self, kind: str, text: str, who: Purse | None = None, moves: Sequence[Move] = (), /, **more: Any) -> None:
        self.events.append(Event(kind, text, who.id if who else None, moves, more))

    def finish(self, text: str, winner: P | None = None) -> None:
        self.over, self.winner = True, winner.name if winner else None
        self.tell("game_over", text, winner, winner=self.winner)

    def player(self, wanted_id: str) -> P:
        return next(player for player in self.players if player.id == wanted_id)

    def everyone(self) -> Sequence[Purse]:
        """All whose names must differ."""
        return self.players

    def check_name_is_free(self, name: str) -> None:
        if any(other.id == player_id(name) for other in self.everyone()):
            raise RefusalError(f"There is already someone called {name}. Names at a table must differ.")

    def check_may_write(self, player: P, kind: str) -> None:
        if kind != "narration":
            raise RefusalError("Only the GM can write that in the story.")

    def _seat(self, given: object) -> P:
        sheet = read_player(self.characters, given)
        self.check_name_is_free(sheet["name"])
        self.players.append(self.new_player(sheet))
        return self.players[-1]

    # The commands of every game.

    def do_add_player(self, fields: Fields) -> None:
        if len(self.players) >= self.max_players:
            raise RefusalError(
                f"{self.title} takes {self.max_players or 'no'} players{' at most' * bool(self.players)}."
            )
        player = self._seat(fields.body)
        brought, player.coins = player.coins, 0
        moves = move(None, player, brought, f"{player.name} brings {counted(brought, 'coin')}")
        self.tell("joined", f"{player.name} joins. {told(moves, '')}".strip(), player, moves)

    def do_remove_player(self, fields: Fields) -> None:
        player = find(self.players, fields)
        seat = self.players.index(player)
        moves = move(player, None, player.coins, f"{player.name} takes {counted(player.coins, 'coin')} away")
        del self.players[seat]
        self.tell("left", f"{player.name} leaves. {told(moves, '')}".strip(), player, moves)
        self.left(player, seat)

    def do_set_coins(self, fields: Fields) -> None:
        if fields.has("player") == fields.has("of"):
            raise RefusalError("Say whose coins to set, with either 'player' or 'of' (pot or gm).")
        player = find(self.players, fields) if fields.has("player") else None
        purse = player or (self.pot if fields.choice("of", ("pot", "gm")) == "pot" else self.gm)
        if player is None and purse.id not in self.purses:
            raise RefusalError(f"{purse.name} holds no coins in this game.")
        change = fields.number("coins", 0, MAX_COINS) - purse.coins
        if change > 0:
            moves = move(None, purse, change, f"{purse.name} gets {change}")
        else:
            moves = move(purse, None, -change, f"{purse.name} gives up {-change}")
        self.tell("recount", f"{purse.name} now has {counted(purse.coins, 'coin')}.", player, moves)
        self.recounted()

    def do_narrate(self, fields: Fields) -> None:
        words = fields.text("text", MAX_NARRATION, paragraphs=True)
        kind = fields.choice("kind", NARRATION_KINDS, "narration")
        player = find(self.players, fields) if fields.has("player") else None
        if player:
            self.check_may_write(player, kind)
        label = {"narration": "", "out": " (on being out)"}.get(kind, f" ({kind})")
        self.tell("narration", f"{(player or self.gm).name}{label}: {words}", player, kind=kind, words=words)

    def do_end_game(self, fields: Fields) -> None:
        self.finish("The GM ends the game.")
