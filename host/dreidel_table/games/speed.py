"""Speed dreidel: everyone spins at once, and the coins move when the last has landed."""

from dataclasses import dataclass, field, replace

from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face, side_of
from dreidel_table.games.base import Game
from dreidel_table.games.length import EXTRA_ROUNDS, Length, estimate
from dreidel_table.games.pieces import CountedSpin, Player, find, player_id, put_in, richest, take, told
from dreidel_table.messages.base import Json
from dreidel_table.messages.commands import ForPlayerOrGm, NoFields
from dreidel_table.messages.speed import RoundSpin, SpeedOptions, SpeedPlayerState, SpeedState
from dreidel_table.text import Sentence, sentence

SECONDS_A_ROUND = 30
"""An assumption: the longest of the spins, and the time to move everyone's coins."""


@dataclass
class SpeedPlayer(Player):
    in_round: bool = False
    """False for someone who came in after this round's ante."""
    crowns: int = 0


@dataclass(kw_only=True)
class Speed(Game[SpeedPlayer]):
    name = "speed"
    title = sentence("speed-title")
    summary = sentence("speed-summary")
    leader = "host"
    min_players = 2
    player_commands = ("skip",)
    refused_while_paused = ("skip",)
    purses = ("pot",)
    simultaneous = True

    options: SpeedOptions
    players: list[SpeedPlayer] = field(default_factory=list)
    round: int = 0
    spins: dict[str, RoundSpin] = field(default_factory=dict)
    last_round: list[RoundSpin] = field(default_factory=list)

    @classmethod
    def length(cls, players: int, options: Json) -> Length:
        return replace(estimate(cls, players, options), seconds_a_spin=SECONDS_A_ROUND / players)

    def new_player(self, sheet: Json) -> SpeedPlayer:
        return SpeedPlayer(player_id(sheet["name"]), sheet["name"], self.options.coins)

    def begin(self) -> None:
        self._open_round()

    def wants_spin(self) -> bool:
        return True

    def spinners(self) -> list[str]:
        return [player.id for player in self.players if player.in_round and player.id not in self.spins]

    def turn(self) -> str | None:
        """Who gets a spin that names nobody."""
        return next(iter(self.spinners()), None)

    def turn_key(self) -> object:
        return self.round

    def prompt(self) -> Sentence:
        if not self.spins:
            return sentence("speed-prompt-all")
        return sentence("speed-prompt-waiting", players=[self.player(one).name for one in self.spinners()])

    def own_view(self) -> SpeedState:
        rounds = self.options.rounds
        return SpeedState(
            round=min(self.round, rounds or self.round),
            rounds=rounds or None,
            tiebreak=0 < rounds < self.round,
            round_spins=list(self.spins.values()),
            last_round=self.last_round,
        )

    def player_view(self, player: SpeedPlayer) -> SpeedPlayerState:
        return SpeedPlayerState(crowns=player.crowns)

    def spin(self, face: Face) -> None:
        self.play(CountedSpin(face))

    def play(self, spin: CountedSpin) -> None:
        player = self.player(spin.player or self.spinners()[0])
        self.tell("spin", sentence("speed-spin", player=player.name, face=spin.face), player)
        self._record(player, spin.face, spin.duration_s)

    def do_skip(self, command: ForPlayerOrGm) -> None:
        """Someone who is away moves no coins, as after a nun."""
        player = find(self.players, command.player or self.spinners()[0])
        if player.id not in self.spinners():
            raise RefusalError(sentence("speed-not-awaited", player=player.name))
        self.tell("skip", sentence("speed-skipped", player=player.name), player)
        self._record(player, None, None)

    def do_end_game(self, command: NoFields) -> None:
        if not self._richest_wins():
            self.finish(sentence("game-tied", players=[player.name for player in richest(self.players)]))

    def recounted(self) -> None:
        for player in self.players:
            if player.out and player.coins:
                player.out = False
                self.tell("back", sentence("player-back", player=player.name), player)

    def reopened(self) -> None:
        """Take away whatever ended the game: the last round, or a lack of coins."""
        if self.spinners() and len(self._still_in()) > 1:
            return
        if 0 < self.options.rounds <= self.round:
            self.options = self.options.model_copy(update={"rounds": self.round + EXTRA_ROUNDS})
        if len(self._still_in()) < 2:
            for player in self.players:
                if player.out:
                    self.set_count(player, self.options.coins)
            self.recounted()
        self._open_round()

    def left(self, player: SpeedPlayer, seat: int) -> None:
        self.spins.pop(player.id, None)
        if not self._last_one_wins() and not self.spinners():
            self._close_round()

    def _still_in(self) -> list[SpeedPlayer]:
        return [player for player in self.players if not player.out]

    def _record(self, player: SpeedPlayer, face: Face | None, duration_s: float | None) -> None:
        self.spins[player.id] = RoundSpin(player=player.id, name=player.name, face=face, duration_s=duration_s)
        if not self.spinners():
            self._close_round()

    def _open_round(self) -> None:
        self.round, self.spins = self.round + 1, {}
        for player in self.players:
            player.in_round = not player.out
        moves = [paid for player in self._still_in() for paid in put_in(player, self.pot, min(1, player.coins))]
        if len(moves) == len(self._still_in()):
            self.tell("ante", sentence("speed-round", round=self.round), None, moves)
        else:
            self.tell("ante", sentence("speed-round-some-ante", round=self.round, moves=told(moves)), None, moves)

    def _close_round(self) -> None:
        spun = [player for player in self.players if player.id in self.spins]
        before = {player.id: player.coins for player in spun}
        self._move_coins()
        crowned = self._crown_longest(spun)
        self.last_round = [
            self.spins[one.id].model_copy(update={"won": one.coins - before[one.id], "longest": one in crowned})
            for one in spun
        ]
        self.spins = {}
        for player in self.players:
            player.in_round = False
        self._put_out_the_ruined()
        if self._last_one_wins():
            return
        if 0 < self.options.rounds <= self.round:
            if self._richest_wins():
                return
            self.tell("tiebreak", sentence("speed-tie", players=[one.name for one in richest(self.players)]))
        self._open_round()

    def _move_coins(self) -> None:
        faces = {spin.player: side_of(spin.face) for spin in self.spins.values() if spin.face}
        shins, heys, gimels = (
            [player for player in self.players if faces.get(player.id) == face] for face in ("shin", "hey", "gimel")
        )
        moves = [paid for player in shins for paid in put_in(player, self.pot, min(1, player.coins))]
        heys_are_paid = len(heys) <= self.pot.coins
        moves += [taken for player in heys if heys_are_paid for taken in take(player, self.pot, 1)]
        share = self.pot.coins // len(gimels) if gimels else 0
        moves += [taken for player in gimels for taken in take(player, self.pot, share)]
        code = "speed-result" if heys_are_paid else "speed-result-heys-unpaid"
        self.tell("result", sentence(code, round=self.round, moves=told(moves)), None, moves)

    def _crown_longest(self, spun: list[SpeedPlayer]) -> list[SpeedPlayer]:
        longest = max((spin.duration_s or 0 for spin in self.spins.values()), default=0)
        crowned = [player for player in spun if longest and self.spins[player.id].duration_s == longest]
        for player in crowned:
            player.crowns += 1
            said = sentence("speed-longest", player=player.name, seconds=round(longest, 1))
            self.tell("longest_spin", said, player, duration_s=longest)
        return crowned

    def _put_out_the_ruined(self) -> None:
        """If that would be everyone, it is a tie, and they play on for the pot."""
        ruined = [player for player in self._still_in() if not player.coins]
        if len(ruined) == len(self._still_in()):
            self.tell("tiebreak", sentence("speed-tie", players=[player.name for player in ruined]))
            return
        for player in ruined:
            player.out = True
            self.tell("out", sentence("player-out", player=player.name), player)

    def _last_one_wins(self) -> bool:
        if len(still_in := self._still_in()) == 1:
            self.finish(sentence("last-one-wins", player=still_in[0].name), still_in[0])
        return self.over

    def _richest_wins(self) -> bool:
        if len(leaders := richest(self.players)) == 1:
            self.finish(sentence("richest-wins", player=leaders[0].name, coins=leaders[0].coins), leaders[0])
        return self.over
