"""OpenSpiel's side of the benchmarks, mostly at Lines of Action.

Every hot loop runs in its C++. It reads one request a line, and answers each with one line:

    plies SECONDS GAME         random plies a second in that game
    simulations SECONDS        MCTSBot's simulations a second
    move SECONDS SEED MOVE...  MCTSBot's reply to those moves, or "over"
"""

import sys
import time

import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

GAME = pyspiel.load_game("lines_of_action")


def make_bot(seconds: float, seed: int) -> pyspiel.MCTSBot:
    """Set up MCTSBot as OpenSpiel's own example does, but limited by time."""
    return pyspiel.MCTSBot(
        GAME,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2.0,
        max_simulations=10**9,
        max_memory_mb=256,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )


def plies_per_second(seconds: float, name: str) -> float:
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
    plies, started = 0, time.perf_counter()
    while time.perf_counter() - started < seconds:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, plies)
        plies += state.move_number()
    return plies / (time.perf_counter() - started)


def simulations_per_second(seconds: float) -> float:
    started = time.perf_counter()
    root = make_bot(seconds, 1).mcts_search(GAME.new_initial_state())
    return int(root.explore_count) / (time.perf_counter() - started)


def reply(seconds: float, seed: int, moves: list[str]) -> str:
    state = GAME.new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
        if state.is_terminal():
            return "over"
    return str(state.action_to_string(make_bot(seconds, seed).step(state)))


def answer(request: str, seconds: str, *rest: str) -> float | str:
    if request == "plies":
        return plies_per_second(float(seconds), rest[0])
    if request == "simulations":
        return simulations_per_second(float(seconds))
    return reply(float(seconds), int(rest[0]), list(rest[1:]))


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(*line.split()), flush=True)
