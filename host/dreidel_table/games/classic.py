"""Traditional dreidel, with its house rules."""

import math
from dataclasses import dataclass, field

from dreidel_table.faces import Face
from dreidel_table.games.base import Game
from dreidel_table.games.fields import Fields, Json, RefusalError, counted, listed
from dreidel_table.games.length import SHORT_GAME_SPINS, estimate
from dreidel_table.games.options import Option
from dreidel_table.games.pieces import Move, Player, find, move, player_id, told

_OPTIONS = (
    Option("coins", "Coins each", "What each player starts with.", 10, 2, 1000),
    Option("ante", "Ante", "What everyone puts in at the start, and whenever the pot is empty.", 1, 1, 999),
    Option("shin", "Shin costs", "What a shin puts in: one coin in most families, or two.", 1, 1, 100),
    Option(
        "rounds",
        "Fixed number of rounds",
        "The richest wins after this many rounds. 0 plays until one player is left.",
        0,
        high=1000,
        house_rule="The richest wins after round {}.",
    ),
    Option(
        "raise_every",
        "Rising stakes",
        "The ante and the cost of shin each rise by 1 after every so many rounds. 0 is off.",
        0,
        high=1000,
        house_rule="The stakes rise by 1 every {} rounds.",
    ),
    Option(
        "out_when_unable",
        "Out only when unable to pay",
        "A player with no coins stays in until they must pay and cannot.",
        False,
        house_rule="A player is out only when unable to pay.",
    ),
    Option(
        "hey_rounds_down",
        "Hey rounds down",
        "From an odd pot, hey takes the smaller half.",
        False,
        house_rule="Hey takes half the pot, rounded down.",
    ),
)


@dataclass(kw_only=True)
class Classic(Game[Player]):
    name = "classic"
    title = "Traditional dreidel"
    summary = "Spin in turn. Nun: nothing. Gimel: take the pot. Hey: take half. Shin: put in. The last with coins wins."
    min_players = 2
    offered = _OPTIONS
    player_commands = ("skip",)
    purses = ("pot",)
    ends_by_itself = True

    players: list[Player] = field(default_factory=list)
    seat: int = 0
    """Whose turn it is."""
    round: int = 1
    raised: int = 0
    tiebreak: bool = False

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, str]:
        rounds = math.ceil(SHORT_GAME_SPINS / players)
        return {"rounds": rounds}, (
            f"Played until one player is left, the game can take hours. With {players} players and {rounds} rounds, "
            f"after which the richest wins, it takes {estimate(cls, players, {'rounds': rounds}).words}."
        )

    def new_player(self, sheet: Json) -> Player:
        return Player(player_id(sheet["name"]), sheet["name"], self.options["coins"])

    def begin(self) -> None:
        if self.options["ante"] >= self.options["coins"]:
            raise RefusalError(f"The ante must be less than the {self.options['coins']} coins that each player has.")
        self._settle()

    def wants_spin(self) -> bool:
        return True

    def turn(self) -> str:
        return self.players[self.seat].id

    def prompt(self) -> str:
        return f"It is {self.players[self.seat].name}'s turn to spin."

    def own_view(self) -> Json:
        rounds = self.options["rounds"] or None
        stakes = {"ante": self._stake("ante"), "shin": self._stake("shin")}
        return {"round": min(self.round, rounds or self.round), "rounds": rounds, **stakes, "tiebreak": self.tiebreak}

    def spin(self, face: Face) -> None:
        player, pot = self.players[self.seat], self.pot
        moves: list[Move] = []
        if face in ("gimel", "hey"):
            won = pot.coins if face == "gimel" else (pot.coins + (not self.options["hey_rounds_down"])) // 2
            moves = move(pot, player, won, f"{player.name} takes {won}")
        elif face != "nun":
            moves = self._pay(player, self._stake("shin"))
        self.tell("spin", f"{player.name} spins {face}. {told(moves)}", player, moves)
        if player.out:
            self._tell_out(player)
        self._settle(turn_is_over=True)

    def do_skip(self, fields: Fields) -> None:
        player = self.players[self.seat]
        if fields.has("player") and find(self.players, fields) is not player:
            raise RefusalError(f"It is {player.name}'s turn.")
        self.tell("skip", f"{player.name}'s turn is skipped.", player)
        self._settle(turn_is_over=True)

    def do_end_game(self, fields: Fields) -> None:
        richest = self._richest()
        if len(richest) == 1:
            self._richest_wins(richest[0])
        else:
            self.finish(f"The game ends in a tie between {listed([player.name for player in richest])}.")

    def recounted(self) -> None:
        for player in self.players:
            if player.out and player.coins:
                player.out = False
                self.tell("back", f"{player.name} is back in.", player)
            elif not (player.out or player.coins or self.options["out_when_unable"]):
                player.out = True
                self._tell_out(player)
        self._settle()

    def left(self, player: Player, seat: int) -> None:
        was_their_turn = seat == self.seat
        self.seat -= seat <= self.seat
        self._settle(turn_is_over=was_their_turn)

    def _stake(self, option: str) -> int:
        return int(self.options[option]) + self.raised

    def _is_ruined_by(self, player: Player, owed: int) -> bool:
        return player.coins < owed if self.options["out_when_unable"] else player.coins <= owed

    def _pay(self, player: Player, owed: int) -> list[Move]:
        player.out = self._is_ruined_by(player, owed)
        paid = min(owed, player.coins)
        return move(player, self.pot, paid, f"{player.name} puts in {paid}")

    def _tell_out(self, player: Player) -> None:
        self.tell("out", f"{player.name} is out.", player)

    def _richest(self) -> list[Player]:
        most = max(player.coins for player in self.players)
        return [player for player in self.players if player.coins == most and not player.out]

    def _richest_wins(self, player: Player) -> None:
        self.finish(f"{player.name} is the richest, with {counted(player.coins, 'coin')}, and wins.", player)

    def _settle(self, *, turn_is_over: bool = False) -> None:
        """See who has won, pass the turn on and fill an empty pot, until the game can go on or has ended."""
        while not self.over:
            still_in = [player for player in self.players if not player.out]
            if len(still_in) == 1:
                self.finish(f"{still_in[0].name} is the last one in, and wins.", still_in[0])
            elif self.tiebreak and len(richest := self._richest()) == 1:
                self._richest_wins(richest[0])
            elif turn_is_over or self.players[self.seat].out:
                turn_is_over = False
                self._pass_turn()
            elif self.pot.coins or not self._collect_ante(still_in):
                return

    def _pass_turn(self) -> None:
        self.seat += 1
        if self.seat < len(self.players):
            return
        self.seat, self.round = 0, self.round + 1
        every = self.options["raise_every"]
        if 0 < self.options["rounds"] < self.round:
            self._call_time("The last round is over")
        elif every and (self.round - 1) % every == 0:
            self.raised += 1
            self.tell("stakes", f"The stakes rise: the ante is {self._stake('ante')}, and shin {self._stake('shin')}.")

    def _collect_ante(self, still_in: list[Player]) -> bool:
        """False if nobody paid, because that would have put everyone out."""
        ante = self._stake("ante")
        if all(self._is_ruined_by(player, ante) for player in still_in):
            self._call_time("The ante would put everyone out")
            return False
        moves = [paid for player in still_in for paid in self._pay(player, ante)]
        in_full = len(moves) == len(still_in) and all(paid.coins == ante for paid in moves)
        self.tell("ante", f"Everyone antes {ante}." if in_full else f"The ante is {ante}. {told(moves)}", None, moves)
        for player in still_in:
            if player.out:
                self._tell_out(player)
        return True

    def _call_time(self, reason: str) -> None:
        richest = self._richest()
        if len(richest) == 1:
            self._richest_wins(richest[0])
        elif not self.tiebreak:
            self.tiebreak = True
            names = listed([player.name for player in richest])
            self.tell("tiebreak", f"{reason}, and {names} are tied. Play goes on until one player is richest.")
