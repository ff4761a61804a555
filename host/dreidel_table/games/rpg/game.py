"""The rules of the role-playing game: actions, gifts, donations and being out of the story."""

from dataclasses import dataclass, field

from dreidel_table.faces import Face, side_of
from dreidel_table.games.base import Game
from dreidel_table.games.characters import read_player
from dreidel_table.games.fields import MAX_COINS, Fields, Json, RefusalError, counted, folded, listed, quoted, sentence
from dreidel_table.games.options import Option
from dreidel_table.games.pieces import find, move, player_id, told
from dreidel_table.games.rpg.actions import Action, odds
from dreidel_table.games.rpg.characters import MAX_RATING, Character, RpgCharacters

STARTING_COINS = 9
GIFT_LIMIT = 2

_OPTIONS = (
    Option(
        "opening_ante",
        "Opening ante",
        "Each player puts this many coins in at the start, so that the first successes win something.",
        0,
        high=STARTING_COINS - 1,
        house_rule="Each player put {} into the pot at the start.",
    ),
    Option(
        "every_shin_pays",
        "Every shin pays",
        "Each shin costs a coin, whichever face is best, so that more spins are riskier.",
        False,
        house_rule="Every shin pays one coin, whichever face is best.",
    ),
    Option(
        "gm_feeds_pot",
        "The GM may feed the pot",
        "The GM's coins, which are otherwise never spent, can raise the stakes of a scene.",
        False,
        house_rule="The GM may put coins into the pot.",
    ),
)


@dataclass(kw_only=True)
class Rpg(Game[Character]):
    name = "rpg"
    title = "The dreidel role-playing game"
    summary = "Tell a story together. Say what you try, and the dreidel decides how it goes and who narrates."
    offered = _OPTIONS
    characters = RpgCharacters()
    player_commands = ("declare", "cancel", "gift", "donate", "narrate")
    purses = ("pot", "gm")

    players: list[Character] = field(default_factory=list)
    action: Action | None = None
    result: Action | None = None
    given: dict[str, int] = field(default_factory=dict)
    """The gifts since `result`, by who got them."""

    @classmethod
    def suggest(cls, players: int) -> tuple[Json, str]:
        return {}, (
            "As the rules are written the pot starts empty, so the first successes win nothing. "
            "An opening ante of 1 gives them something to win."
        )

    def new_player(self, sheet: Json) -> Character:
        return Character(player_id(sheet["name"]), sheet["name"], STARTING_COINS, qualities=sheet["qualities"])

    def begin(self) -> None:
        self.gm.coins = STARTING_COINS
        if ante := self.options["opening_ante"]:
            moves = [paid for one in self.players for paid in move(one, self.pot, ante, f"{one.name} puts in {ante}")]
            self.tell("ante", f"Everyone antes {ante}.", None, moves)

    def wants_spin(self) -> bool:
        return self.action is not None

    def turn(self) -> str | None:
        return self.action.player if self.action else None

    def prompt(self) -> str:
        if action := self.action:
            name = self.player(action.player).name
            return (
                f"{name} spins ({len(action.faces) + 1} of {action.spins}): {sentence(action.action or action.quality)}"
            )
        if all(player.out for player in self.players):
            return "Nobody is left in the story, so the GM ends it or hands out coins."
        if not any(player.qualities for player in self.players if not player.out):
            return "The GM gives the characters their qualities."
        return "Anyone may declare an action."

    def sheets(self) -> list[Json]:
        return [{"name": player.name, "qualities": player.qualities} for player in self.players if player.qualities]

    def player_view(self, player: Character) -> Json:
        can_act = not (self.over or player.out)
        return {
            "qualities": player.qualities,
            "can_declare": can_act and self.action is None and bool(player.qualities),
            "can_donate": player.coins // 2 if can_act else 0,
            "out_reason": player.out_reason,
        }

    def own_view(self) -> Json:
        result, giver, window = self.result, self._giver(), None
        if giver and not (giver.out or self.over):
            others = [player for player in self.players if player is not giver]
            window = {"player": giver.id, "left": {player.id: self._gifts_left(player) for player in others}}
        every_shin_pays = self.options["every_shin_pays"]
        return {
            "action": self.action.open_view() if self.action and not self.over else None,
            "result": result.result_view(self.player(result.player).name) if result else None,
            "gift_window": window,
            "odds": [odds(spins, every_shin_pays=every_shin_pays) for spins in range(1, MAX_RATING + 1)],
        }

    def do_declare(self, fields: Fields) -> None:
        player = self._in_the_story(fields, "declare an action")
        if self.action:
            raise RefusalError(f"{self.player(self.action.player).name}'s action is open. Spin for it or cancel it.")
        if not player.qualities:
            raise RefusalError(f"{player.name} has no qualities yet. The GM can give them some.")
        wanted = fields.text("quality")
        quality = next((one for one in player.qualities if folded(one["text"]) == folded(wanted)), None)
        if quality is None:
            choices = listed([f"'{one['text']}'" for one in player.qualities], "or")
            raise RefusalError(f"{player.name} has no quality {quoted(wanted)}. Choose {choices}.")
        text, spins = quality["text"], fields.number("spins", 1, MAX_RATING, 1)
        if spins > quality["rating"]:
            raise RefusalError(f"'{text}' allows {player.name} at most {counted(quality['rating'], 'spin')}.")
        self.action = Action(player.id, fields.text("action", default=""), text, spins)
        self.result, self.given = None, {}
        deed = f": {sentence(self.action.action)}" if self.action.action else "."
        self.tell("declare", f"{player.name} takes {counted(spins, 'spin')} on '{text}'{deed}", player)

    def do_cancel(self, fields: Fields) -> None:
        if self.action is None:
            raise RefusalError("There is no action to cancel.")
        player = self.player(self.action.player)
        if fields.has("player") and find(self.players, fields) is not player:
            raise RefusalError(f"It is {player.name}'s action, so only they or the GM can cancel it.")
        if fields.has("player") and self.action.faces:
            raise RefusalError("The first spin is in, so only the GM can cancel the action now.")
        self._call_off(player)

    def spin(self, face: Face) -> None:
        action = self.action
        assert action is not None
        player = self.player(action.player)
        action.faces.append(face)
        count = f" ({len(action.faces)} of {action.spins})" if action.spins > 1 else ""
        self.tell("spin", f"{player.name} spins {face}{count}.", player)
        if len(action.faces) == action.spins:
            self._resolve(action, player)

    def do_gift(self, fields: Fields) -> None:
        giver = self._in_the_story(fields, "give")
        if giver is not self._giver():
            raise RefusalError(f"{giver.name} can give only after their own gimel, until the next action is declared.")
        taker, coins = self._other(giver, fields), fields.number("coins", 1, MAX_COINS)
        if coins > (left := self._gifts_left(taker)):
            rest = f"only {left} more" if left else "no more"
            already = f", so {taker.name} can get {rest}" if left < GIFT_LIMIT else ""
            raise RefusalError(f"A gimel allows gifts of up to {GIFT_LIMIT} coins to each player{already}.")
        if coins > giver.coins:
            raise RefusalError(f"{giver.name} has only {counted(giver.coins, 'coin')}.")
        self.given[taker.id] = self.given.get(taker.id, 0) + coins
        moves = move(giver, taker, coins, f"{giver.name} gives {taker.name} {coins}")
        self.tell("gift", told(moves), giver, moves)
        self.recounted()

    def do_donate(self, fields: Fields) -> None:
        donor = self._in_the_story(fields, "donate")
        taker, coins = self._other(donor, fields), fields.number("coins", 1, MAX_COINS)
        if 2 * coins > donor.coins:
            raise RefusalError(f"Donating {coins} costs {2 * coins} with the GM's fee; {donor.name} has {donor.coins}.")
        moves = move(donor, taker, coins, f"{donor.name} donates {coins} to {taker.name}")
        moves += move(donor, self.gm, coins, f"{donor.name} pays the GM {coins}")
        self.tell("donation", told(moves), donor, moves)
        self.recounted()

    def do_set_qualities(self, fields: Fields) -> None:
        player = find(self.players, fields)
        sheet = read_player(self.characters, {"name": player.name, "qualities": fields.value("qualities")})
        player.qualities = sheet["qualities"]
        rated = [f"{quality['text']} ({quality['rating']})" for quality in player.qualities]
        self.tell("qualities", f"{player.name}'s qualities are now: {'; '.join(rated) or 'none'}.", player)

    def do_feed_pot(self, fields: Fields) -> None:
        if not self.options["gm_feeds_pot"]:
            raise RefusalError("The GM can feed the pot only under that house rule, which is off in this game.")
        coins = fields.number("coins", 1, MAX_COINS)
        if coins > self.gm.coins:
            raise RefusalError(f"The GM has only {counted(self.gm.coins, 'coin')}.")
        moves = move(self.gm, self.pot, coins, f"The GM puts in {coins}")
        self.tell("feed_pot", told(moves), None, moves)

    def do_narrate(self, fields: Fields) -> None:
        super().do_narrate(fields)
        written = self.events[-1].details or {}
        if written["kind"] == "out" and fields.has("about"):
            player = find(self.players, fields, "about")
            if not player.out:
                raise RefusalError(f"{player.name} is not out of the story.")
            player.out_reason = written["words"]
            self.events[-1] = self.events[-1]._replace(text=f"The GM (on why {player.name} is out): {written['words']}")

    def do_end_game(self, fields: Fields) -> None:
        self.finish("The story ends.")

    def check_may_write(self, player: Character, kind: str) -> None:
        if self.result is None or self.result.narrator != player.id:
            raise RefusalError(f"{player.name} can narrate only after their own hey or gimel.")
        if kind not in self.result.reading.may_write:
            raise RefusalError(f"After {self.result.best}, {player.name} cannot write that in the story.")

    def recounted(self) -> None:
        for player in self.players:
            if player.out != (player.coins == 0):
                player.out, player.out_reason = not player.out, None
                kind, where = ("out", "out of") if player.out else ("back", "back in")
                self.tell(kind, f"{player.name} is {where} the story.", player)

    def left(self, player: Character, seat: int) -> None:
        if self.turn() == player.id:
            self._call_off(player)
        if self.result and self.result.player == player.id:
            self.result = None

    def _resolve(self, action: Action, player: Character) -> None:
        best = side_of(action.best)
        won = {"gimel": self.pot.coins, "hey": (self.pot.coins + 1) // 2}.get(best, 0)
        moves = move(self.pot, player, won, f"{player.name} takes {won}")
        if best == "shin" or self.options["every_shin_pays"]:
            # Paid after the winnings are taken, or a gimel would take the coin straight back.
            paid = min(player.coins, sum(side_of(face) == "shin" for face in action.faces))
            moves += move(player, self.pot, paid, f"{player.name} puts in {paid}")
        self.action, self.result = None, action
        reading = action.reading
        coins = told(moves, "The pot is empty." if reading.player_narrates else "No coins move.")
        text = f"{action.best.title()}: a {reading.outcome}. {coins} {reading.may_say.format(player.name)}"
        self.tell("result", text, player, moves, face=action.best, outcome=reading.outcome, narrator=action.narrator)
        self.recounted()

    def _call_off(self, player: Character) -> None:
        self.action = None
        self.tell("cancel", f"{player.name}'s action is called off.", player)

    def _giver(self) -> Character | None:
        return self.player(self.result.player) if self.result and self.result.best == "gimel" else None

    def _gifts_left(self, taker: Character) -> int:
        return GIFT_LIMIT - self.given.get(taker.id, 0)

    def _in_the_story(self, fields: Fields, deed: str) -> Character:
        player = find(self.players, fields)
        if player.out:
            raise RefusalError(f"{player.name} is out of the story and cannot {deed}.")
        return player

    def _other(self, giver: Character, fields: Fields) -> Character:
        taker = find(self.players, fields, "to")
        if taker is giver:
            raise RefusalError(f"{giver.name} can pass coins only to another player.")
        return taker
