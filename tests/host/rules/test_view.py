"""A view that lives as long as the service shows what one that has just opened the store would."""

import json
import random

import pytest

from dreidel_table.messages.base import Message
from dreidel_table.rules import table as rules
from dreidel_table.rules.store import Store
from dreidel_table.rules.table_update import CORRECTION_REACH
from dreidel_table.rules.view import TableView, table_state
from dreidel_table.storage import StorageError
from tests.host.rules.playing import playing
from tests.host.rules.test_any_play import any_message


def checked_state(view, table):
    sent = json.loads(view.encode(view.state()))
    afresh = table_state(Store(table.store._database, table.store.path))
    assert sent == json.loads(Message.to_bytes(afresh))
    return sent


@pytest.mark.parametrize("game", ["classic", "rpg", "elfs", "speed"])
def test_through_any_play(game):
    chance, table = random.Random(game), playing(game, "Ada", "Ben")
    view = TableView(table.store)
    for _ in range(80):
        if (state := checked_state(view, table))["over"]:
            table.start(game, "Ada", "Ben")
        table.wait(1)
        table.send(*any_message(chance, state))


def test_when_games_are_resumed_and_deleted():
    table = playing("classic", "Ada", "Ben")
    view = TableView(table.store)
    steps = [("new_game", {"game": "free"}), ("resume_game", {"game_id": 1}), ("delete_game", {"game_id": 2})]
    for kind, fields in steps:
        table.spin("hey")
        checked_state(view, table)
        table.do(kind, **fields)
        checked_state(view, table)


def test_when_a_spin_passes_out_of_the_reach_of_a_correction_and_back():
    table = playing("classic", "Ada", "Ben")
    view = TableView(table.store)
    table.spin("nun")
    for _ in range(CORRECTION_REACH - 1):
        table.do("skip")
    for kind, can_correct in (("pause", True), ("skip", False), ("undo", True)):
        table.do(kind)
        assert checked_state(view, table)["spins"][0]["can_correct"] is can_correct


def test_when_a_commit_fails_and_the_id_comes_again_with_another_face():
    table = playing("classic", "Ada", "Ben")
    view = TableView(table.store)
    before = checked_state(view, table)
    with pytest.raises(StorageError), table.store.transaction():
        rules.answer(table.store, "spin", {"id": "one", "face": "gimel"}, table.now)
        assert checked_state(view, table) != before
        raise StorageError("The disk is full.")
    assert checked_state(view, table) == before
    table.spin("shin", id="one")
    assert checked_state(view, table)["spins"][0]["face"] == "shin"
