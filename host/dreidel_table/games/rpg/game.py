"""The rules of the role-playing game: actions, gifts, donations and being out of the story."""

from dataclasses import dataclass, field

from dreidel_table.errors import RefusalError
from dreidel_table.faces import Face, side_of
from dreidel_table.games.base import Game
from dreidel_table.games.characters import read_player
from dreidel_table.games.pieces import find, move, player_id, put_in, take, told
from dreidel_table.games.rpg.actions import Action, odds
from dreidel_table.games.rpg.characters import Character, RpgCharacters
from dreidel_table.messages.base import Json
from dreidel_table.messages.commands import ForPlayerOrGm, Narrate, NoFields, SetCharacter
from dreidel_table.messages.rpg import (
    MAX_RATING,
    STARTING_COINS,
    Declare,
    FeedPot,
    GiftWindow,
    PassCoins,
    RpgOptions,
    RpgPlayerState,
    RpgSheet,
    RpgState,
    SetQualities,
)
from dreidel_table.text import Sentence, Values, sentence
from dreidel_table.text.typed import folded, quoted, with_full_stop

GIFT_LIMIT = 2


@dataclass(kw_only=True)
class Rpg(Game[Character]):
    name = "rpg"
    title = sentence("rpg-title")
    summary = sentence("rpg-summary")
    characters = RpgCharacters()
    player_commands = ("declare", "cancel", "gift", "donate", "narrate", "set_character")
    purses = ("pot", "gm")

    options: RpgOptions
    players: list[Character] = field(default_factory=list)
    action: Action | None = None
    result: Action | None = None
    given: dict[str, int] = field(default_factory=dict)
    """The gifts since `result`, by who got them."""

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, Sentence]:
        return {}, sentence("rpg-advice")

    def new_player(self, sheet: Json) -> Character:
        made = RpgSheet.model_validate(sheet)
        return Character(player_id(made.name), made.name, STARTING_COINS, qualities=made.qualities)

    def begin(self) -> None:
        self.gm.coins = STARTING_COINS
        if ante := self.options.opening_ante:
            moves = [paid for player in self.players for paid in put_in(player, self.pot, ante)]
            self.tell("ante", sentence("everyone-antes", ante=ante), None, moves)

    def wants_spin(self) -> bool:
        return self.action is not None

    def turn(self) -> str | None:
        return self.action.player if self.action else None

    def turn_key(self) -> object:
        return self.action and self.action.open_view()

    def prompt(self) -> Sentence:
        if action := self.action:
            name, deed = self.player(action.player).name, with_full_stop(action.action or action.quality)
            return sentence(
                "rpg-prompt-spin", player=name, number=len(action.faces) + 1, spins=action.spins, action=deed
            )
        if all(player.out for player in self.players):
            return sentence("rpg-prompt-all-out")
        if not any(player.qualities for player in self.players if not player.out):
            return sentence("rpg-prompt-no-qualities")
        return sentence("rpg-prompt-declare")

    def sheets(self) -> list[Json]:
        return [RpgSheet(name=one.name, qualities=one.qualities).to_json() for one in self.players if one.qualities]

    def player_view(self, player: Character) -> RpgPlayerState:
        can_act = not (self.over or player.out)
        return RpgPlayerState(
            qualities=player.qualities,
            can_declare=can_act and self.action is None and bool(player.qualities),
            can_donate=player.coins // 2 if can_act and self.turn() != player.id else 0,
            out_reason=player.out_reason,
        )

    def own_view(self) -> RpgState:
        result, giver, window = self.result, self._giver(), None
        if giver and not (giver.out or self.over):
            others = [player for player in self.players if player is not giver]
            window = GiftWindow(player=giver.id, left={player.id: self._gifts_left(player) for player in others})
        every_shin_pays = self.options.every_shin_pays
        return RpgState(
            action=self.action.open_view() if self.action and not self.over else None,
            result=result.result_view(self.player(result.player).name) if result else None,
            gift_window=window,
            odds=[odds(spins, every_shin_pays=every_shin_pays) for spins in range(1, MAX_RATING + 1)],
        )

    def do_declare(self, command: Declare) -> None:
        player = self._in_the_story(command.player, "declare")
        if self.action:
            raise RefusalError(sentence("action-is-open", player=self.player(self.action.player).name))
        if not player.qualities:
            raise RefusalError(sentence("no-qualities-yet", player=player.name))
        quality = next((one for one in player.qualities if folded(one.text) == folded(command.quality)), None)
        if quality is None:
            choices = [f"'{one.text}'" for one in player.qualities]
            raise RefusalError(
                sentence("no-such-quality", player=player.name, typed=quoted(command.quality), choices=choices)
            )
        text, spins = quality.text, command.spins
        if spins > quality.rating:
            raise RefusalError(sentence("too-many-spins", quality=text, player=player.name, spins=quality.rating))
        self.action = Action(player.id, command.action, text, spins)
        self.result, self.given = None, {}
        declared: Values = {"player": player.name, "spins": spins, "quality": text}
        if command.action:
            self.tell("declare", sentence("action-declared", **declared, action=with_full_stop(command.action)), player)
        else:
            self.tell("declare", sentence("quality-declared", **declared), player)

    def do_cancel(self, command: ForPlayerOrGm) -> None:
        if self.action is None:
            raise RefusalError(sentence("no-action-to-cancel"))
        player = self.player(self.action.player)
        if command.player and find(self.players, command.player) is not player:
            raise RefusalError(sentence("not-your-action", player=player.name))
        if command.player and self.action.faces:
            raise RefusalError(sentence("too-late-to-cancel"))
        self._call_off(player)

    def spin(self, face: Face) -> None:
        action = self.action
        assert action is not None
        player = self.player(action.player)
        action.faces.append(face)
        self.tell(
            "spin",
            sentence("rpg-spin", player=player.name, face=face, number=len(action.faces), spins=action.spins),
            player,
        )
        if len(action.faces) == action.spins:
            self._resolve(action, player)

    def do_gift(self, command: PassCoins) -> None:
        giver = self._in_the_story(command.player, "give")
        if giver is not self._giver():
            raise RefusalError(sentence("gift-needs-gimel", player=giver.name))
        taker, coins = self._other(giver, command.to), command.coins
        if coins > (left := self._gifts_left(taker)):
            code = "gift-past-what-is-left" if left < GIFT_LIMIT else "gift-too-large"
            raise RefusalError(sentence(code, most=GIFT_LIMIT, player=taker.name, left=left))
        if coins > giver.coins:
            raise RefusalError(sentence("too-few-coins", holder=giver.name, coins=giver.coins))
        self.given[taker.id] = self.given.get(taker.id, 0) + coins
        passed: Values = {"player": giver.name, "to": taker.name, "coins": coins}
        self.tell(
            "gift", sentence("gift", **passed), giver, move(giver, taker, coins, sentence("move-gives", **passed))
        )
        self.recounted()

    def do_donate(self, command: PassCoins) -> None:
        donor = self._in_the_story(command.player, "donate")
        if self.turn() == donor.id:
            raise RefusalError(sentence("donation-during-action", player=donor.name))
        taker, coins = self._other(donor, command.to), command.coins
        if 2 * coins > donor.coins:
            raise RefusalError(
                sentence("donation-too-dear", coins=coins, cost=2 * coins, player=donor.name, has=donor.coins)
            )
        passed: Values = {"player": donor.name, "to": taker.name, "coins": coins}
        moves = move(donor, taker, coins, sentence("move-donates", **passed))
        moves += move(donor, self.gm, coins, sentence("move-pays-gm", player=donor.name, coins=coins))
        self.tell("donation", sentence("donation", **passed), donor, moves)
        self.recounted()

    def do_set_qualities(self, command: SetQualities) -> None:
        self._change_qualities(find(self.players, command.player), command.to_json())

    def do_set_character(self, command: SetCharacter) -> None:
        player = find(self.players, command.player)
        if self.turn() == player.id:
            raise RefusalError(sentence("action-is-open", player=player.name))
        self._change_qualities(player, command.character)

    def _change_qualities(self, player: Character, character: Json) -> None:
        sheet = read_player(self.characters, character | {"name": player.name})
        player.qualities = RpgSheet.model_validate(sheet).qualities
        rated = [f"{quality.text} ({quality.rating})" for quality in player.qualities]
        self.tell("qualities", sentence("qualities-set", player=player.name, qualities=rated, count=len(rated)), player)

    def do_feed_pot(self, command: FeedPot) -> None:
        if not self.options.gm_feeds_pot:
            raise RefusalError(sentence("feeding-pot-is-off"))
        if command.coins > self.gm.coins:
            raise RefusalError(sentence("too-few-coins", holder=self.called(self.gm), coins=self.gm.coins))
        moves = move(self.gm, self.pot, command.coins, sentence("move-gm-puts-in", coins=command.coins))
        self.tell("feed_pot", sentence("pot-fed", coins=command.coins), None, moves)

    def do_narrate(self, command: Narrate) -> None:
        if command.kind != "out" or command.about is None or command.player:
            super().do_narrate(command)
            return
        player = find(self.players, command.about)
        if not player.out:
            raise RefusalError(sentence("not-out-of-story", player=player.name))
        player.out_reason = command.text
        self.tell_narration(command, sentence("speaker-on-why-out", player=player.name), None)

    def do_end_game(self, command: NoFields) -> None:
        self.finish(sentence("story-ends"))

    def check_may_write(self, player: Character, kind: str) -> None:
        if self.result is None or self.result.narrator != player.id:
            raise RefusalError(sentence("narration-needs-success", player=player.name))
        if kind not in self.result.reading.may_write:
            raise RefusalError(sentence("may-not-write-that", face=self.result.best, player=player.name))

    def recounted(self) -> None:
        for player in self.players:
            if player.out != (player.coins == 0):
                player.out, player.out_reason = not player.out, None
                kind, code = ("out", "out-of-story") if player.out else ("back", "back-in-story")
                self.tell(kind, sentence(code, player=player.name), player)

    def left(self, player: Character, seat: int) -> None:
        if self.turn() == player.id:
            self._call_off(player)
        if self.result and self.result.player == player.id:
            self.result = None

    def _resolve(self, action: Action, player: Character) -> None:
        best = side_of(action.best)
        moves = take(player, self.pot, {"gimel": self.pot.coins, "hey": (self.pot.coins + 1) // 2}.get(best, 0))
        if best == "shin" or self.options.every_shin_pays:
            # Paid after the winnings are taken, or a gimel would take the coin straight back.
            moves += put_in(player, self.pot, min(player.coins, sum(side_of(face) == "shin" for face in action.faces)))
        self.action, self.result = None, action
        result = action.result_view(player.name)
        coins = sentence("pot-is-empty") if action.reading.player_narrates and not moves else told(moves)
        said = sentence(
            "action-result",
            face=action.best,
            outcome=result.outcome_sentence,
            moves=coins,
            narration=result.may_say_sentence,
        )
        self.tell("result", said, player, moves, face=action.best, outcome=result.outcome, narrator=action.narrator)
        self.recounted()

    def _call_off(self, player: Character) -> None:
        self.action = None
        self.tell("cancel", sentence("action-called-off", player=player.name), player)

    def _giver(self) -> Character | None:
        return self.player(self.result.player) if self.result and self.result.best == "gimel" else None

    def _gifts_left(self, taker: Character) -> int:
        return GIFT_LIMIT - self.given.get(taker.id, 0)

    def _in_the_story(self, typed: str, deed: str) -> Character:
        player = find(self.players, typed)
        if player.out:
            raise RefusalError(sentence("out-and-cannot", player=player.name, deed=deed))
        return player

    def _other(self, giver: Character, typed: str) -> Character:
        taker = find(self.players, typed)
        if taker is giver:
            raise RefusalError(sentence("coins-to-oneself", player=giver.name))
        return taker
