import json
import multiprocessing
import time
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import pytest
import sackson
from agents import Ally, KillsOneWorker, at_random, pretend_version
from distributed import Client, LocalCluster

STUDY = {"vary": "jumps", "players": ["bot:nodes=50"], "games": 12, "seed": 7}
FLAGS = ["--vary", "jumps", "--player", "bot:nodes=50", "--games", "12", "--seed", "7"]


@pytest.fixture(scope="module")
def report():
    return sackson.lab("marry", **STUDY)


@pytest.fixture(scope="module")
def client():
    loopback = {"host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        yield client


def processes():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


def test_a_report_is_the_commands(report, command, tmp_path):
    said = command(
        "lab", "marry", *FLAGS, "--json", "--out", "a.html", "--csv", "a.csv"
    )
    assert json.loads(said.stdout) == report.data
    assert (tmp_path / "a.html").read_text() == report.html
    assert (tmp_path / "a.csv").read_text() == report.csv
    assert "jumps=any" in str(report)
    assert report != sackson.lab("marry", **STUDY | {"seed": 8})


@pytest.mark.parametrize("batch", [None, 5, 1000])
def test_threads_give_the_same_report(report, batch):
    done = []
    with ThreadPoolExecutor(3) as executor:
        spread = sackson.lab(
            "marry",
            **STUDY,
            executor=executor,
            batch=batch,
            progress=lambda *it: done.append(it),
        )
    assert spread == report
    assert done == [(games, len(done)) for games in range(1, len(done) + 1)]


@pytest.mark.parametrize(
    ("name", "study"),
    [
        ("marry", STUDY),
        (
            "marry",
            {
                "options": {"jumps": "any"},
                "vary": {"draw-after": [30, 40]},
                "players": ["random"],
            },
        ),
        (
            "cups",
            {"position": sackson.start("cups").position, "players": ["mcts:nodes=20"]},
        ),
        ("solitaire-dice", {"players": ["bot:nodes=10", at_random], "games": 2}),
        (
            "so-long-sucker",
            {"vary": "players", "players": [Ally, "bot:nodes=20"], "games": 2},
        ),
    ],
)
def test_dask_gives_the_same_report(client, name, study):
    study = {"games": 6, "seed": 1} | study
    assert sackson.lab(name, **study, executor=client.get_executor()) == sackson.lab(
        name, **study
    )


def test_one_command_uses_a_cluster(client, report, command):
    before = len(client.cluster.scheduler.transition_log)
    said = command(
        "lab", "marry", *FLAGS, "--json", "--cluster", client.scheduler.address
    )
    assert json.loads(said.stdout) == report.data
    assert len(client.cluster.scheduler.transition_log) > before


def with_a_killer(folder, executor):
    study = {"games": 40, "seed": 1}
    spread = sackson.lab(
        "cups", players=[KillsOneWorker(folder), "random"], **study, executor=executor
    )
    assert (folder / "killed").exists()
    assert spread == sackson.lab("cups", players=[at_random, "random"], **study)


def test_dask_outlives_a_killed_worker(client, tmp_path):
    with_a_killer(tmp_path, client.get_executor())


def test_a_broken_pool_is_finished_here(tmp_path):
    with processes() as pool, pytest.warns(UserWarning, match="played here"):
        with_a_killer(tmp_path, pool)


def test_a_lost_scheduler_is_named(command):
    loopback = {"host": "127.0.0.1", "dashboard_address": None}
    with ThreadPoolExecutor(1) as aside:
        with LocalCluster(n_workers=0, **loopback) as cluster:
            address = cluster.scheduler_address
            running = aside.submit(
                command, "lab", "marry", *FLAGS, "--cluster", address
            )
            while not cluster.scheduler.tasks and not running.done():
                time.sleep(0.05)
        said = running.result()
    assert said.returncode == 1
    assert f"error: lost the Dask scheduler at {address}" in said.stderr
    assert "journal" in said.stderr


def test_games_that_an_executor_cancels_are_explained():
    class Cancelling(Executor):
        def submit(self, *_):
            future = Future()
            future.cancel()
            return future

    with pytest.raises(CancelledError, match="lost its scheduler"):
        sackson.lab("marry", **STUDY, executor=Cancelling())


def test_a_worker_of_another_version_is_refused(client, command):
    client.wait_for_workers(2)
    one = list(client.nthreads())[:1]
    client.run(pretend_version, "0.0.9", workers=one)
    try:
        with pytest.raises(RuntimeError, match="has sackson 0.0.9, but the study has"):
            sackson.lab("marry", **STUDY, executor=client.get_executor())
        said = command("lab", "marry", *FLAGS, "--cluster", client.scheduler.address)
        assert (said.returncode, said.stdout) == (1, "")
        assert "has sackson 0.0.9" in said.stderr
    finally:
        client.run(pretend_version, sackson.__version__, workers=one)


def test_a_program_that_a_worker_lacks_stops_the_study(client):
    with pytest.raises(ValueError, match="could not be started"):
        sackson.lab(
            "cups", players=["program:./nothing"], executor=client.get_executor()
        )


def test_forfeits_are_reported():
    report = sackson.lab(
        "so-long-sucker",
        players=[lambda turn: "x", "random"],
        games=1,
        options={"players": 2},
        seed=1,
    )
    reading = report.data["readings"][0]
    assert {it["key"]: it["value"] for it in reading["measures"]}["forfeits:1"] == 1
    assert "Player 1 forfeited 1 game." in reading["findings"][0]


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"games": 0}, ValueError, "games cannot be 0"),
        ({"games": "many"}, TypeError, "integer"),
        ({"vary": "jump"}, ValueError, "no option"),
        ({"vary": {"jumps": "all"}}, ValueError, "cannot be `all`"),
        ({"players": []}, ValueError, "1 to 16 players"),
        ({"players": "bot"}, TypeError, "takes a list"),
        ({"batch": 3}, ValueError, "needs an executor"),
    ],
)
def test_a_bad_study_is_explained(arguments, error, cause):
    with pytest.raises(error, match=cause):
        sackson.lab("marry", **arguments)
