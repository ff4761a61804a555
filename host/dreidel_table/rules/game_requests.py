"""The requests about games: what set-up offers, past games, their stories and the season."""

from collections.abc import Iterator
from datetime import UTC, datetime

from dreidel_table.errors import RefusalError
from dreidel_table.games import GAMES, AnyGame
from dreidel_table.games.options import read_options
from dreidel_table.messages import requests
from dreidel_table.messages.fields import MAX_NUMBER
from dreidel_table.rules import exports, season
from dreidel_table.rules.lookups import game_kind, stored_game
from dreidel_table.rules.records import GameRecord
from dreidel_table.rules.snapshots import game_summary
from dreidel_table.rules.store import Store
from dreidel_table.text import sentence, verbatim

_GAMES_A_PAGE = 50
_STEPS_A_PAGE = 200
_GAMES_IN_SEASONS = 5000
_USUAL_PLAYERS = 4
# Time zones differ by quarters of an hour, so no finer grouping can change a spin's evening.
_SPINS_BY_QUARTER = (
    "SELECT min(at), game_id, player_name, sum(face = 'gimel'), max(CASE WHEN kind IS NOT 'sim' THEN duration_s END) "
    "FROM spins WHERE outcome = 'counted' AND player_name IS NOT NULL "
    "GROUP BY strftime('%s', at) / 900, game_id, player_name"
)


def games(store: Store, request: requests.GamesRequest) -> requests.GamesReply:
    return requests.GamesReply(games=[_offer(kind, request.players) for kind in GAMES.values()])


def _offer(kind: type[AnyGame], players: int) -> requests.GameOffer:
    suggested, advice = kind.suggest(min(max(players, kind.min_players), kind.max_players))
    return requests.GameOffer(
        game=kind.name,
        title=str(kind.title),
        title_sentence=verbatim(kind.title),
        summary=str(kind.summary),
        summary_sentence=verbatim(kind.summary),
        leader=kind.leader,
        min_players=kind.min_players,
        max_players=kind.max_players,
        options=[option.offer() for option in kind.offered],
        preselected=read_options(kind.options_model, suggested).to_json(),
        advice=str(advice),
        advice_sentence=verbatim(advice),
        character=kind.characters.form() if kind.characters else None,
    )


def length(store: Store, request: requests.LengthRequest) -> requests.LengthReply:
    kind = game_kind(request.game)
    options = read_options(kind.options_model, request.options).to_json()
    players = min(_USUAL_PLAYERS, kind.max_players) if request.players is None else request.players
    if (found := kind.length(players, options)) is None:
        return requests.LengthReply()
    said = found.takes
    return requests.LengthReply(
        spins=found.spins, minutes=found.minutes, at_least=found.at_least, text=str(said), text_sentence=said
    )


def past_games(store: Store, request: requests.PastGamesRequest) -> requests.PastGamesReply:
    records, current = store.games(request.before, _GAMES_A_PAGE + 1), store.status().game_id
    found = [game_summary(one, store.step(one.head), current=one.id == current) for one in records]
    return requests.PastGamesReply(games=found[:_GAMES_A_PAGE], more=len(found) > _GAMES_A_PAGE)


def story(store: Store, request: requests.StoryRequest) -> requests.StoryReply:
    record = _wanted_game(store, request, "no-story-yet")
    steps, following = exports.steps_from(store, record, request.offset, _STEPS_A_PAGE)
    return requests.StoryReply(game_id=record.id, events=[one for step in steps for one in step.events], next=following)


def export(store: Store, request: requests.ExportRequest) -> requests.ExportReply:
    return exports.export_page(store, _wanted_game(store, request, "nothing-to-export"), request)


def _wanted_game(store: Store, request: requests.StoryRequest, code_if_none: str) -> GameRecord:
    if (current := store.status().game_id) is None:
        raise RefusalError(sentence(code_if_none))
    return stored_game(store, request.game_id or current)


def season_so_far(store: Store, request: requests.SeasonRequest) -> requests.SeasonReply:
    return season.season(_tallies(store), season.evening_of(datetime.now(UTC)), request.year)


def _tallies(store: Store) -> Iterator[season.Tally]:
    """Foes and those who left before the end have spins too, and are in no standing."""
    players = {}
    for record in reversed(store.games(MAX_NUMBER, _GAMES_IN_SEASONS)):
        game = game_summary(record, head := store.step(record.head))
        players[record.id] = game.players
        if game.spins:
            evening = season.evening_of(datetime.fromisoformat(head.at))
            yield from (season.Tally(evening, record.id, name, won=name == game.winner) for name in game.players)
    for at, game_id, name, gimels, longest in store.rows(_SPINS_BY_QUARTER):
        if name in players.get(game_id, ()):
            evening = season.evening_of(datetime.fromisoformat(at))
            yield season.Tally(evening, game_id, name, gimels=gimels, longest_spin_s=longest)
