import pytest

from tests.host.rules.playing import Playing, playing


def test_each_face_moves_the_coins_and_passes_the_turn():
    game = playing("classic", "Ada", "Ben", "Cy")
    assert game.coins == [9, 9, 9, 3]
    for face, coins, turn in [
        ("nun", [9, 9, 9, 3], "Ben"),
        ("hey", [9, 11, 9, 1], "Cy"),
        ("shin", [9, 11, 8, 2], "Ada"),
        ("pey", [8, 11, 8, 3], "Ben"),
        ("gimel", [7, 13, 7, 3], "Cy"),
    ]:
        game.spin(face)
        assert (game.coins, game.turn) == (coins, turn)
    assert [event["text"] for event in game.events] == ["Ben spins gimel. Ben takes 3.", "Everyone antes 1."]


def test_a_player_pays_what_they_have_is_out_at_zero_and_keeps_their_seat():
    game = playing("classic", "Ada", "Ben", "Cy", coins=2, shin=2)
    game.spin("shin", "nun", "nun")
    assert (game.coins, game.turn, game.player("Ada")["out"]) == ([0, 1, 1, 4], "Ben", True)
    game.spin("gimel")
    assert (game.state["winner"], game.state["over"]) == ("Ben", True)
    assert game.spin("gimel") == "ignored"
    assert "over" in game.refused("skip")


def test_out_only_when_unable_to_pay():
    game = playing("classic", "Ada", "Ben", coins=2, out_when_unable=True)
    game.spin("shin", "nun")
    assert (game.coins, game.player("Ada")["out"], game.turn) == ([0, 1, 3], False, "Ada")
    game.spin("shin")
    assert game.state["winner"] == "Ben"
    assert game.state["house_rules"] == ["A player is out only when unable to pay."]


def test_hey_rounds_down():
    game = playing("classic", "Ada", "Ben", "Cy", hey_rounds_down=True)
    game.spin("hey", "hey", "hey")
    assert game.coins == [10, 10, 9, 1]


def test_the_stakes_rise():
    game = playing("classic", "Ada", "Ben", raise_every=2)
    game.spin("nun", "nun", "nun")
    assert (game.state["ante"], game.state["round"]) == (1, 2)
    game.spin("nun", "shin", "gimel")
    assert (game.state["ante"], game.state["shin"], game.coins) == (2, 2, [5, 11, 4])


def test_the_richest_wins_when_a_raised_ante_would_put_everyone_out():
    game = playing("classic", "Ada", "Ben", coins=3, raise_every=1)
    game.spin(*["nun"] * 8, "gimel")
    assert (game.state["winner"], game.coins) == ("Ada", [4, 2, 0])


def test_a_tie_at_a_ruinous_ante_plays_on_with_an_empty_pot():
    game = playing("classic", "Ada", "Ben", "Cy", coins=4, raise_every=1)
    game.spin(*["nun"] * 15)
    game.do("set_coins", player="Ben", coins=6)
    game.spin("gimel")
    assert (game.state["tiebreak"], game.coins) == (True, [6, 6, 3, 0])
    game.spin("gimel", "hey")
    assert not game.state["over"]
    game.spin("shin")
    assert game.state["winner"] == "Ben"


def test_the_richest_wins_when_the_rounds_run_out_and_a_tie_plays_on():
    game = playing("classic", "Ada", "Ben", rounds=1)
    game.spin("nun", "gimel")
    assert (game.state["winner"], game.coins) == ("Ben", [9, 11, 0])
    game.start("classic", "Ada", "Ben", rounds=1).spin("nun", "nun", "nun")
    assert (game.state["tiebreak"], game.state["over"], game.state["round"]) == (True, False, 1)
    game.spin("shin")
    assert game.state["winner"] == "Ada"


def test_skipping():
    game = playing("classic", "Ada", "Ben")
    assert game.refused("skip", player="Ben") == "It is Ada's turn."
    game.do("skip", player="ada")
    assert game.turn == "Ben"


@pytest.mark.parametrize(("leaver", "turn"), [("Ada", "Ben"), ("Ben", "Cy"), ("Cy", "Ben")])
def test_a_leaver_takes_their_coins_and_nobody_loses_a_turn(leaver, turn):
    game = playing("classic", "Ada", "Ben", "Cy")
    game.spin("nun")
    game.do("remove_player", player=leaver)
    assert (game.turn, game.coins) == (turn, [9, 9, 3])


def test_a_joiner_brings_the_starting_coins_and_a_recount_sets_any_count():
    game = playing("classic", "Ada", "Ben")
    game.do("add_player", name="Cy")
    game.do("set_coins", player="Ada", coins=0)
    assert (game.coins, game.turn) == ([0, 9, 10, 2], "Ben")
    game.do("set_coins", player="Ada", coins=4)
    game.do("set_coins", of="pot", coins=0)
    assert (game.coins, game.player("Ada")["out"]) == ([3, 8, 9, 3], False)
    assert "no coins in this game" in game.refused("set_coins", of="gm", coins=1)


def test_ending_early():
    game = playing("classic", "Ada", "Ben")
    game.do("end_game")
    assert (game.state["over"], game.state["winner"]) == (True, None)
    game.do("undo")
    game.spin("hey")
    game.do("end_game")
    assert game.state["winner"] == "Ada"


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (["Ada"], {}, "2 to 24 players"),
        ([str(number) for number in range(25)], {}, "2 to 24 players"),
        (["Ada", " ADA\u200b"], {}, "must differ"),
        (["Ada", "\u200b "], {}, "'name' is empty"),
        (["Ada", "B" * 41], {}, "at most 40"),
        (["Ada", 7], {}, "must be an object"),
        (["Ada", "Ben"], {"ante": 0}, "'ante' must be a whole number from 1"),
        (["Ada", "Ben"], {"ante": 10}, "less than the 10 coins"),
        (["Ada", "Ben"], {"coins": True}, "'coins' must be a whole number"),
        (["Ada", "Ben"], {"coins": 2.5}, "'coins' must be a whole number"),
        (["Ada", "Ben"], {"round": 5}, "Did you mean 'rounds'?"),
        (["Ada", "Ben"], {"hey_rounds_down": "yes"}, "true or false"),
    ],
)
def test_a_bad_set_up_is_refused(players, options, reason):
    assert reason in Playing().refused("new_game", game="classic", players=players, options=options)
