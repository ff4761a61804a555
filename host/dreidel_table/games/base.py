"""What the table knows of any game, and the rules that all games share.

A game is a dataclass: its fields are its whole state, and are stored as JSON after every step, so a new field needs a
default. Its methods change those fields and `tell` what happened. They use no I/O or clock, and no chance but `seed`,
so the same inputs always give the same game. A method `do_gift` is the command `gift`, and the annotation of its
argument is the command's model. It may raise RefusalError at any point, since the table then throws the object away.
"""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, get_type_hints

from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face
from dreidel_table.games.characters import Characters, read_player
from dreidel_table.games.options import Option, house_rules, offered_options, read_options
from dreidel_table.games.pieces import (
    MAX_PLAYERS,
    CountedSpin,
    Happening,
    P,
    Player,
    Purse,
    Transfer,
    find,
    move,
    player_id,
)
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.commands import AddPlayer, ForPlayer, Narrate, NoFields, SetCoins
from dreidel_table.messages.options import GameOptions
from dreidel_table.messages.state import COLOURS, PICTURES, GameState, PlayerState
from dreidel_table.text import Sentence, Words, sentence, verbatim
from dreidel_table.text.typed import quoted

if TYPE_CHECKING:
    from dreidel_table.games.length import Length

_SHOWN_OF_EVERY_PLAYER = tuple(PlayerState.model_fields)


@dataclass(kw_only=True)
class Game(ABC, Generic[P]):
    name: ClassVar[str]
    title: ClassVar[Words]
    summary: ClassVar[Words]
    leader: ClassVar[Literal["gm", "host"]] = "gm"
    min_players: ClassVar[int] = 1
    max_players: ClassVar[int] = MAX_PLAYERS
    characters: ClassVar[Characters | None] = None
    player_commands: ClassVar[Sequence[str]] = ()
    refused_while_paused: ClassVar[Sequence[str]] = ("declare",)
    purses: ClassVar[Sequence[str]] = ()
    """Which of `pot` and `gm` this game uses."""
    simultaneous: ClassVar[bool] = False
    """All who are awaited spin at once, so one player's spin neither waits for another's nor makes it late."""

    options_model: ClassVar[type[GameOptions]]
    offered: ClassVar[Sequence[Option]]

    options: GameOptions
    """A game that has any annotates this with its own model, from which the two above follow."""
    players: list[P] = field(default_factory=list)
    pot: Purse = field(default_factory=lambda: Purse("pot", "The pot"))
    gm: Purse = field(default_factory=lambda: Purse("gm", "The GM"))
    over: bool = False
    winner: str | None = None
    seed: int = 0

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.options_model = get_type_hints(cls)["options"]
        cls.offered = offered_options(cls.options_model)

    def __post_init__(self) -> None:
        self.events: list[Happening] = []
        """What has happened since this object was made or loaded."""
        for player in self.players:
            self._mark_seat(player)

    # What each game supplies.

    @abstractmethod
    def new_player(self, sheet: Json) -> P:
        """A player with the starting coins, from a sheet that `read_player` has checked."""

    @abstractmethod
    def wants_spin(self) -> bool:
        """Whether a spin would count now, supposing that the game is not over."""

    @abstractmethod
    def prompt(self) -> Words:
        """One sentence on what the game is waiting for."""

    def spin(self, face: Face) -> None:
        """Play a wanted spin, and tell exactly one event of the type `spin`."""
        raise NotImplementedError

    def play(self, spin: CountedSpin) -> None:
        """In place of `spin`, for a game that needs to know who spun or for how long."""
        self.spin(spin.face)

    def turn(self) -> str | None:
        """The id of whoever spins or acts next."""
        return None

    def spinners(self) -> list[str]:
        """The ids of all from whom a spin is wanted, in seating order. Asked only while one is."""
        return [turn] if (turn := self.turn()) else []

    def turn_key(self) -> object:
        """Tells one wanted spin, or one round of a simultaneous game, from the next. Asked only while one is wanted."""
        return self.turn()

    def dreidel_under_test(self) -> str | None:
        return None

    def begin(self) -> None:
        """Everyone is seated."""

    def recounted(self) -> None:
        """The GM has set a count."""

    def reopened(self) -> None:
        """The game had ended, and goes on."""

    def left(self, player: P, seat: int) -> None:
        """The player is no longer in `players`."""

    def own_view(self) -> Message | Json:
        return {}

    def player_view(self, player: P) -> Message | Json:
        return {}

    def sheets(self) -> list[Json]:
        """The players' characters, as they should be saved for the next game."""
        return []

    def describe_sheet(self, sheet: Json) -> Sentence:
        assert self.characters is not None
        return verbatim(f"{self.characters.describe(sheet)}.")

    def closing(self) -> list[Sentence]:
        """How everyone stands, for the end of the story."""
        lines = [
            sentence("story-player-is-out" if one.out else "story-has-coins", holder=one.name, coins=one.coins)
            for one in self.players
        ]
        used = [purse for purse in (self.pot, self.gm) if purse.id in self.purses]
        return lines + [sentence("story-has-coins", holder=self.called(one), coins=one.coins) for one in used]

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, Words]:
        """The options that set-up preselects, where they differ from the defaults, and why."""
        return {}, ""

    @classmethod
    def length(cls, players: int, options: Json) -> "Length | None":
        """None for a game that ends when the GM says so."""
        return None

    # What the table calls.

    @classmethod
    def start(cls, players: Sequence[object], options: Json | None = None, seed: int = 0) -> Self:
        cls.check_player_count(len(players))
        game = cls(options=read_options(cls.options_model, options), seed=seed)
        for given in players:
            game._seat(given)
        names = [player.name for player in game.players]
        game.tell("game_started", sentence("game-started", title=cls.title, players=names, count=len(names)))
        game.begin()
        return game

    @classmethod
    def check_player_count(cls, count: int) -> None:
        if not cls.min_players <= count <= cls.max_players:
            low, high = cls.min_players, cls.max_players
            raise RefusalError(sentence("wrong-player-count", title=cls.title, low=low, high=high, count=count))

    @classmethod
    def commands(cls) -> list[str]:
        return [method.removeprefix("do_") for method in dir(cls) if method.startswith("do_")]

    def command(self, body: Json) -> None:
        kind = body["type"]
        if not hasattr(self, f"do_{kind}"):
            raise RefusalError(sentence("game-lacks-command", title=self.title, command=quoted(kind)))
        if self.over and kind not in ("narrate", "carry_on"):
            raise RefusalError(sentence("game-is-over"))
        method = getattr(self, f"do_{kind}")
        (argument,) = inspect.signature(method, eval_str=True).parameters.values()
        method(argument.annotation.read(body))

    def awaits_spin(self) -> bool:
        return not self.over and self.wants_spin()

    def awaited(self) -> list[str]:
        return self.spinners() if self.awaits_spin() else []

    def view(self) -> GameState:
        ending = sentence("prompt-won", player=self.winner) if self.winner else None
        prompt = (ending or sentence("prompt-over")) if self.over else verbatim(self.prompt())
        rules = house_rules(self.options)
        return GameState(
            game=self.name,
            title=str(self.title),
            title_sentence=verbatim(self.title),
            leader=self.leader,
            players=[self._player_state(player) for player in self.players],
            has_pot="pot" in self.purses,
            pot=self.pot.coins,
            gm_coins=self.gm.coins,
            turn=None if self.over else self.turn(),
            awaited=self.awaited(),
            wants_spin=self.awaits_spin(),
            prompt=str(prompt),
            prompt_sentence=prompt,
            over=self.over,
            winner=self.winner,
            options=self.options.fields(),
            house_rules=[str(rule) for rule in rules],
            house_rule_sentences=rules,
            player_commands=list(self.player_commands),
            **_fields(self.own_view()),
        )

    # For the games to use.

    def tell(
        self, kind: str, said: Words, who: Purse | None = None, moves: Sequence[Transfer] = (), /, **more: Any
    ) -> None:
        self.events.append(Happening(kind, verbatim(said), who.id if who else None, moves, more))

    def finish(self, said: Words, winner: P | None = None) -> None:
        self.over, self.winner = True, winner.name if winner else None
        self.tell("game_over", said, winner, winner=self.winner)

    def player(self, wanted_id: str) -> P:
        return next(player for player in self.players if player.id == wanted_id)

    def everyone(self) -> Sequence[Player]:
        """All whose names must differ."""
        return self.players

    def called(self, purse: Purse) -> Words:
        if purse is self.gm:
            return sentence("the-leader", leader=self.leader)
        return sentence("the-pot") if purse is self.pot else purse.name

    def check_name_is_free(self, name: str) -> None:
        if any(other.id == player_id(name) for other in self.everyone()):
            raise RefusalError(sentence("name-taken", name=name))

    def check_may_write(self, player: P, kind: str) -> None:
        if kind != "narration":
            raise RefusalError(sentence("only-leader-writes", leader=self.leader))

    def set_count(self, purse: Purse, coins: int) -> None:
        holder, change = self.called(purse), coins - purse.coins
        if change > 0:
            moves = move(None, purse, change, sentence("move-gets", holder=holder, coins=change))
        else:
            moves = move(purse, None, -change, sentence("move-gives-up", holder=holder, coins=-change))
        player = None if purse.id in ("pot", "gm") else purse
        self.tell("recount", sentence("recount", holder=holder, coins=coins), player, moves)

    def tell_narration(self, narration: Narrate, speaker: Sentence, player: P | None) -> None:
        said = sentence("narration", speaker=speaker, words=narration.text)
        self.tell("narration", said, player, kind=narration.kind, words=narration.text)

    def _seat(self, given: object) -> P:
        sheet = read_player(self.characters, given)
        self.check_name_is_free(sheet["name"])
        self.players.append(self.new_player(sheet))
        self._mark_seat(self.players[-1])
        return self.players[-1]

    def _mark_seat(self, player: P) -> None:
        """The picture follows from the name, unless it is taken, so that a child keeps it from night to night."""
        if player.picture is None:
            pictures, colours = [one.picture for one in self.players], [one.colour for one in self.players]
            first = sum(player.id.encode())
            player.picture = min(((first + step) % PICTURES for step in range(PICTURES)), key=pictures.count)
            player.colour = min(range(COLOURS), key=colours.count)

    def _player_state(self, player: P) -> PlayerState:
        shared = {name: getattr(player, name) for name in _SHOWN_OF_EVERY_PLAYER}
        return PlayerState(**shared | _fields(self.player_view(player)))

    # The commands of every game.

    def do_add_player(self, command: AddPlayer) -> None:
        if len(self.players) >= self.max_players:
            raise RefusalError(sentence("table-full", title=self.title, most=self.max_players))
        player = self._seat(command.to_json())
        coins, player.coins = player.coins, 0
        moves = move(None, player, coins, sentence("move-brings", player=player.name, coins=coins))
        self.tell("joined", sentence("joined", player=player.name, coins=coins), player, moves)

    def do_remove_player(self, command: ForPlayer) -> None:
        player = find(self.players, command.player)
        seat, coins = self.players.index(player), player.coins
        moves = move(player, None, coins, sentence("move-takes-away", player=player.name, coins=coins))
        del self.players[seat]
        self.tell("left", sentence("left", player=player.name, coins=coins), player, moves)
        self.left(player, seat)

    def do_set_coins(self, command: SetCoins) -> None:
        if (command.player is None) == (command.of is None):
            raise RefusalError(sentence("whose-coins"))
        purse: Purse = self.pot if command.of == "pot" else self.gm
        if command.player is not None:
            purse = find(self.players, command.player)
        elif purse.id not in self.purses:
            raise RefusalError(sentence("purse-unused", holder=self.called(purse)))
        self.set_count(purse, command.coins)
        self.recounted()

    def do_narrate(self, command: Narrate) -> None:
        player = find(self.players, command.player) if command.player else None
        if player:
            self.check_may_write(player, command.kind)
        self.tell_narration(command, sentence("speaker", who=self.called(player or self.gm), kind=command.kind), player)

    def do_end_game(self, command: NoFields) -> None:
        self.finish(sentence("game-ended", leader=self.leader))

    def do_carry_on(self, command: NoFields) -> None:
        if not self.over:
            raise RefusalError(sentence("game-not-over"))
        self.check_player_count(len(self.players))
        self.over, self.winner = False, None
        self.tell("carried_on", sentence("carried-on"))
        self.reopened()


def _fields(view: Message | Json) -> Json:
    return view if isinstance(view, dict) else view.fields()
