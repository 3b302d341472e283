"""The Python package's speed at Lines of Action, beside OpenSpiel's in the same process.

    python_speed.py play|batch|workers

It prints two rates. The two sides take turns, and each counts its best.
"""

import random
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

import numpy as np
import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]
import sackson
from distributed import Client
from sackson.batch import Batch

NAME = "lines-of-action"
PEER = pyspiel.load_game("lines_of_action")
ROUNDS, SECONDS = 3, 1.0
BATCH_SIZE, STUDY_GAMES = 256, 1000

Work = Callable[[], int]
"""Does a little, and returns how many moves or games that was."""


def our_game() -> int:
    game, moves = sackson.start(NAME), 0
    while legal := game.legal_moves():
        game.play(random.choice(legal))
        moves += 1
    return moves


def peer_game() -> int:
    state, moves = PEER.new_initial_state(), 0
    while legal := state.legal_actions():
        state.apply_action(random.choice(legal))
        moves += 1
    return moves


def our_batch() -> Work:
    games, rng = Batch(NAME, BATCH_SIZE), np.random.default_rng(1)
    step = games.reset(seed=1)

    def two_picks() -> int:
        nonlocal step
        for _ in range(2):
            noise = rng.random(step.masks.shape, np.float32)
            step = games.step((noise + step.masks).argmax(axis=1))
        return BATCH_SIZE

    return two_picks


def peer_observed_game() -> int:
    """It draws from the list of actions, which is faster than from the mask."""
    state, moves = PEER.new_initial_state(), 0
    while legal := state.legal_actions():
        state.observation_tensor()
        state.legal_actions_mask()
        state.apply_action(random.choice(legal))
        moves += 1
    return moves


def study(workers: int, cleanup: ExitStack) -> Work:
    client = Client(  # type: ignore[no-untyped-call,unused-ignore]
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    executor = cleanup.enter_context(client).get_executor()

    def run() -> int:
        players = ["bot:nodes=1000"]
        sackson.lab(
            NAME,
            players=players,
            games=STUDY_GAMES,
            skill_games=0,
            seed=1,
            executor=executor,
        )
        return STUDY_GAMES

    return run


def rate(work: Work) -> float:
    done, started = 0, time.perf_counter()
    while time.perf_counter() - started < SECONDS:
        done += work()
    return done / (time.perf_counter() - started)


def main(row: str) -> None:
    random.seed(1)
    with ExitStack() as cleanup:
        sides: tuple[Work, Work]
        if row == "play":
            sides = our_game, peer_game
        elif row == "batch":
            sides = our_batch(), peer_observed_game
        else:
            sides = study(2, cleanup), study(1, cleanup)
        rounds = [[rate(side) for side in sides] for _ in range(ROUNDS)]
    print(*map(max, zip(*rounds, strict=True)))


if __name__ == "__main__":
    main(sys.argv[1])
