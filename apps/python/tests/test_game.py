import copy
import json
import pickle
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
import sackson

ROOT = Path(__file__).parents[3]


def test_every_game_of_the_workspace_is_there():
    folders = sorted(folder.name for folder in (ROOT / "crates/games").iterdir())
    assert sackson.games() == folders


def test_a_first_move():
    game = sackson.start("Marry", options={"jumps": "any"})
    assert (game.name, game.options["jumps"]) == ("marry", "any")
    assert game.seats == ["majors", "minors"]
    assert "Kp/Vp" in game.legal_moves()
    assert game.legal_moves("minors") == game.legal_moves(1) == []
    game.play("Kp/Vp")
    assert (game.to_move, game.outcome) == (["minors"], None)


@pytest.mark.parametrize("name", sackson.games())
def test_a_random_game_ends_and_each_position_survives_a_pickle(name):
    game, rng = sackson.start(name), random.Random(1)
    while game.outcome is None:
        twin = pickle.loads(pickle.dumps(game))
        assert twin == game
        assert twin.legal_moves() == game.legal_moves()
        game.play(game.random_move(seed=rng.getrandbits(64)))
    assert game.to_move == game.legal_moves() == []
    assert len(game.outcome["scores"]) == len(game.seats)
    assert set(game.outcome["winners"]) <= set(game.seats)


@pytest.mark.parametrize("name", sackson.games())
def test_a_position_draws_itself(name):
    game = sackson.start(name)
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert game.view()["status"] in str(game)


def test_it_says_what_the_command_says(command):
    game = sackson.start("lines-of-action")
    game.play("b1–b3!")
    shown = json.loads(command("show", "lines-of-action", "b1-b3", "--json").stdout)
    for field in ["options", "position", "to_move", "outcome"]:
        assert getattr(game, field) == shown[field]
    moves = command("moves", "lines-of-action", "b1-b3").stdout.split()
    assert sorted(game.legal_moves()) == moves
    listed = json.loads(command("list", "--json").stdout)
    assert [sackson.info(name) for name in sackson.games()] == listed
    assert sackson.rules("cups").strip() == command("rules", "cups").stdout.strip()


@pytest.mark.parametrize(
    ("move", "cause"),
    [("b1-b2", "`b1-b2` is illegal: .*2"), ("hello", "not a move"), ("", "not a move")],
)
def test_a_refused_move_names_the_rule_and_changes_nothing(move, cause):
    game = sackson.start("lines-of-action")
    with pytest.raises(ValueError, match=cause):
        game.play(move)
    assert game == sackson.start("lines-of-action")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: sackson.start("mary"), ValueError, "did you mean marry"),
        (lambda: sackson.start("marry", {"jump": "any"}), ValueError, "options are"),
        (lambda: sackson.start("marry", {"jumps": 1.5}), TypeError, "takes a str"),
        (lambda: sackson.start("marry", position="x"), ValueError, "impossible"),
        (lambda: sackson.start("marry").view("red"), ValueError, "majors and minors"),
        (lambda: sackson.start("marry").view(-1), ValueError, "no seat"),
        (lambda: sackson.start("marry").best("bto"), ValueError, "no player"),
        (lambda: sackson.start("marry").best(seat=1), ValueError, "does not wait"),
        (lambda: sackson.start("marry").best(seed=-1), ValueError, "seed cannot"),
        (
            lambda: sackson.start("marry").solve(time=float("nan")),
            ValueError,
            "seconds",
        ),
        (lambda: sackson.start("solitaire-dice").best(), ValueError, "chance"),
    ],
)
def test_bad_input_is_explained(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_options_may_be_numbers_and_flags():
    assert len(sackson.start("so-long-sucker", {"players": 3}).seats) == 3
    game = sackson.start("african-chess", {"gather-onto-enemy": False})
    assert game.options["gather-onto-enemy"] == "no"


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, sackson.Game.copy])
def test_a_copy_changes_apart(duplicate):
    game = sackson.start("marry")
    twin = duplicate(game)
    twin.play("Kp/Vp")
    assert twin != game == sackson.start("marry")


def test_chances_are_the_probabilities_of_dice():
    chances = sackson.start("solitaire-dice").chances()
    assert sum(chances.values()) == pytest.approx(1)
    assert chances["roll-11111"] == pytest.approx(1 / 6**5)
    assert chances["roll-12345"] == pytest.approx(120 / 6**5)
    assert sackson.start("marry").chances() == {}


def test_a_guess_keeps_what_the_seat_sees_and_no_more():
    game = sackson.start("elections")
    for seed in range(1000):
        if game.to_move == ["chance"]:
            game.play(game.random_move(seed=seed))
    guess = game.guess(0, seed=1)
    assert guess.view(0) == game.view(0) != game.view()
    assert guess.view(1) != game.view(1)


def test_the_bot_finds_the_win_that_the_solver_proves():
    game = sackson.start("marry")
    for seed in range(1000):
        if (solution := game.solve(depth=1, threads=1, memory=1))["result"] == "win":
            break
        game.play(game.random_move(seed=seed))
    assert (solution["result"], solution["plies"]) == ("win", 1)
    game.play(game.best("bot:nodes=2000,threads=1", seed=1)["move"])
    assert game.outcome["winners"] == [solution["seat"]]
