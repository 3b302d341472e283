"""Matches and studies credit each result to the player that earned it."""

import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
import sackson

SHIPPED = Path(__file__).parents[3] / "crates/games/cups/bot.model"


def test_an_agent_that_resigns_has_lost():
    players = [lambda turn: {"type": "resign"}, "random", "random"]
    standings = sackson.match("landgrab", players, games=3, seed=1)
    assert (standings["scores"][0], standings["resignations"]) == (0, [3, 0, 0])


def test_uneven_seats_are_warned_of_and_never_the_default():
    assert sackson.match("landgrab", ["random"] * 3)["games"] == 24
    with pytest.warns(UserWarning, match="not shared evenly"):
        sackson.match("cups", ["random"] * 2, games=3)
    with pytest.warns(UserWarning, match="not shared evenly"):
        sackson.lab("cups", players=["random"] * 3, games=4)


def test_a_bot_without_its_model_is_named_so():
    players, named = ["bot:nodes=9", "random"], ["bot:nodes=9,model=none", "random"]
    standings = sackson.match("landgrab", players, options={"players": 2}, games=2)
    report = sackson.lab("cups", vary={"cups": [3]}, players=players, games=2)
    assert standings["players"] == report.data["players"] == named


def test_a_model_that_was_replaced_is_read_again_here_and_in_workers(command, tmp_path):
    model = tmp_path / "m.model"
    command("train", "cups", "--time", "1ms", "--threads", "1", "--out", str(model))

    def results(bot, pool):
        players = [bot, "bot:nodes=50,model=none"]
        report = sackson.lab("cups", players=players, games=8, seed=1, executor=pool)
        return sackson.match("cups", players, games=8, seed=1)["points"], report.csv

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        before = results(f"bot:nodes=50,model={model}", pool)
        shutil.copy(SHIPPED, model)
        after = results(f"bot:nodes=50,model={model}", pool)
        assert after == results("bot:nodes=50", pool)
    assert before[0] != after[0] and before[1] != after[1]
