import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
import sackson
from agents import at_random

PLAYERS = ["random", "mcts:nodes=20", at_random]


def test_an_executor_gives_the_same_round_robin_and_records(tmp_path):
    def play(folder, **how):
        standings = sackson.match(
            "arrows", PLAYERS, games=12, seed=1, records=tmp_path / folder, **how
        )
        files = sorted((tmp_path / folder).iterdir())
        return standings, [file.read_text() for file in files]

    with ThreadPoolExecutor(2) as pool:
        standings, records = play("there", executor=pool, batch=5)
    assert (standings, records) == play("here")
    assert (len(records), len(standings["ratings"])) == (12, 3)


def test_a_test_on_an_executor_stops_where_it_would_here():
    players, how = ["bot:nodes=300", "random"], {"until_sure": True, "seed": 1}
    with ThreadPoolExecutor(2) as pool:
        standings = sackson.match("joust", players, executor=pool, **how)
    assert standings == sackson.match("joust", players, **how)
    assert standings["test"]["stronger"] is True


def test_ctrl_c_prints_the_standings_so_far(capsys):
    def interrupt(_table):
        os.kill(os.getpid(), signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        sackson.match("joust", ["random"] * 2, games=100_000, on_game=interrupt)
    assert "drawn; seed" in capsys.readouterr().err
