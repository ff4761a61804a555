"""Traditional dreidel, with its house rules."""

import math
from dataclasses import dataclass, field

from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face
from dreidel_table.games.base import Game
from dreidel_table.games.length import EXTRA_ROUNDS, SHORT_GAME_SPINS, Length, estimate
from dreidel_table.games.pieces import Player, Transfer, find, player_id, put_in, richest, take, told
from dreidel_table.messages.base import Json
from dreidel_table.messages.classic import ClassicOptions, ClassicState
from dreidel_table.messages.commands import ForPlayerOrGm, NoFields
from dreidel_table.text import Sentence, sentence


@dataclass(kw_only=True)
class Classic(Game[Player]):
    name = "classic"
    title = sentence("classic-title")
    summary = sentence("classic-summary")
    leader = "host"
    min_players = 2
    player_commands = ("skip",)
    purses = ("pot",)

    options: ClassicOptions
    players: list[Player] = field(default_factory=list)
    seat: int = 0
    """Whose turn it is."""
    round: int = 1
    raised: int = 0
    tiebreak: bool = False

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, Sentence]:
        rounds = math.ceil(SHORT_GAME_SPINS / players)
        length = cls.length(players, {"rounds": rounds}).sentence
        return {"rounds": rounds}, sentence("classic-advice", players=players, rounds=rounds, length=length)

    @classmethod
    def length(cls, players: int, options: Json) -> Length:
        return estimate(cls, players, options)

    def new_player(self, sheet: Json) -> Player:
        return Player(player_id(sheet["name"]), sheet["name"], self.options.coins)

    def begin(self) -> None:
        if self.options.ante >= self.options.coins:
            raise RefusalError(sentence("ante-too-high", coins=self.options.coins))
        self._settle()

    def wants_spin(self) -> bool:
        return True

    def turn(self) -> str:
        return self.players[self.seat].id

    def prompt(self) -> Sentence:
        return sentence("prompt-turn", player=self.players[self.seat].name)

    def own_view(self) -> ClassicState:
        rounds = self.options.rounds or None
        return ClassicState(
            round=min(self.round, rounds or self.round),
            rounds=rounds,
            ante=self._ante,
            shin=self._shin,
            tiebreak=self.tiebreak,
        )

    def spin(self, face: Face) -> None:
        player, pot = self.players[self.seat], self.pot
        moves: list[Transfer] = []
        if face in ("gimel", "hey"):
            won = pot.coins if face == "gimel" else (pot.coins + (not self.options.hey_rounds_down)) // 2
            moves = take(player, pot, won)
        elif face != "nun":
            moves = self._pay(player, self._shin)
        self.tell("spin", sentence("spin-played", player=player.name, face=face, moves=told(moves)), player, moves)
        if player.out:
            self._tell_out(player)
        self._settle(turn_is_over=True)

    def do_skip(self, command: ForPlayerOrGm) -> None:
        player = self.players[self.seat]
        if command.player and find(self.players, command.player) is not player:
            raise RefusalError(sentence("not-your-turn", player=player.name))
        self.tell("skip", sentence("turn-skipped", player=player.name), player)
        self._settle(turn_is_over=True)

    def do_end_game(self, command: NoFields) -> None:
        leaders = richest(self.players)
        if len(leaders) == 1:
            self._richest_wins(leaders[0])
        else:
            self.finish(sentence("game-tied", players=[player.name for player in leaders]))

    def recounted(self) -> None:
        for player in self.players:
            if player.out and player.coins:
                player.out = False
                self.tell("back", sentence("player-back", player=player.name), player)
            elif not (player.out or player.coins or self.options.out_when_unable):
                player.out = True
                self._tell_out(player)
        self._settle()

    def reopened(self) -> None:
        """Take away whatever ended the game: the last round, or a lack of coins."""
        self.tiebreak = False
        if 0 < self.options.rounds < self.round:
            self.options = self.options.model_copy(update={"rounds": self.round - 1 + EXTRA_ROUNDS})
        if sum(not self._is_ruined_by(player, self._ante) for player in self.players) < 2:
            self.raised = 0
            for player in self.players:
                if self._is_ruined_by(player, self._ante):
                    self.set_count(player, self.options.coins)
        self.recounted()

    def left(self, player: Player, seat: int) -> None:
        was_their_turn = seat == self.seat
        self.seat -= seat <= self.seat
        self._settle(turn_is_over=was_their_turn)

    @property
    def _ante(self) -> int:
        return self.options.ante + self.raised

    @property
    def _shin(self) -> int:
        return self.options.shin + self.raised

    def _is_ruined_by(self, player: Player, owed: int) -> bool:
        return player.coins < owed if self.options.out_when_unable else player.coins <= owed

    def _pay(self, player: Player, owed: int) -> list[Transfer]:
        player.out = self._is_ruined_by(player, owed)
        return put_in(player, self.pot, min(owed, player.coins))

    def _tell_out(self, player: Player) -> None:
        self.tell("out", sentence("player-out", player=player.name), player)

    def _richest_wins(self, player: Player) -> None:
        self.finish(sentence("richest-wins", player=player.name, coins=player.coins), player)

    def _settle(self, *, turn_is_over: bool = False) -> None:
        """See who has won, pass the turn on and fill an empty pot, until the game can go on or has ended."""
        while not self.over:
            still_in = [player for player in self.players if not player.out]
            if len(still_in) == 1:
                self.finish(sentence("last-one-wins", player=still_in[0].name), still_in[0])
            elif self.tiebreak and len(leaders := richest(self.players)) == 1:
                self._richest_wins(leaders[0])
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
        every = self.options.raise_every
        if 0 < self.options.rounds < self.round:
            self._end_unless_tied("tiebreak-after-last-round")
        elif every and (self.round - 1) % every == 0:
            self.raised += 1
            self.tell("stakes", sentence("stakes-rise", ante=self._ante, shin=self._shin))

    def _collect_ante(self, still_in: list[Player]) -> bool:
        """False if nobody paid, because that would have put everyone out."""
        ante = self._ante
        if all(self._is_ruined_by(player, ante) for player in still_in):
            self._end_unless_tied("tiebreak-at-ruinous-ante")
            return False
        moves = [paid for player in still_in for paid in self._pay(player, ante)]
        in_full = len(moves) == len(still_in) and all(paid.coins == ante for paid in moves)
        said = sentence("everyone-antes", ante=ante) if in_full else sentence("some-ante", ante=ante, moves=told(moves))
        self.tell("ante", said, None, moves)
        for player in still_in:
            if player.out:
                self._tell_out(player)
        return True

    def _end_unless_tied(self, code_for_a_tie: str) -> None:
        leaders = richest(self.players)
        if len(leaders) == 1:
            self._richest_wins(leaders[0])
        elif not self.tiebreak:
            self.tiebreak = True
            self.tell("tiebreak", sentence(code_for_a_tie, players=[player.name for player in leaders]))
