"""Matches."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from os import PathLike

from sackson._native import Table, run_match
from sackson._workers import spread_over
from sackson.types import Options, Player, Standings

# A test may end after any game, and what the workers have played beyond it is wasted.
BATCH_OF_A_TEST = 4


def match(
    name: str,
    players: Sequence[Player],
    *,
    games: int | None = None,
    options: Options | None = None,
    position: str | None = None,
    opening: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    engine_time: float = 1.0,
    on_game: Callable[[Table], object] | None = None,
    until_sure: bool = False,
    margin: int = 50,
    records: str | PathLike[str] | None = None,
    executor: Executor | None = None,
    batch: int | None = None,
) -> Standings:
    """Plays computers against each other, as `sackson match --json` does.

    The players rotate through the seats, and more than that play a round robin.
    `games` is 20 by default, or the next number that treats them alike.
    `opening` is the least number of random moves that begin a game.
    `until_sure` ends the match once a sequential test can tell whether the first player
    is stronger than the second, by `margin` Elo points.
    `records` is a folder for every game, and `on_game` is given each finished table.

    The games are played here, `jobs` at once (by default one for each core, or one if
    there is an agent), or by an `executor`, `batch` to a task.
    A player that forfeits brings a warning. Ctrl-C prints the standings so far.
    """
    if until_sure and executor is not None and batch is None:
        batch = BATCH_OF_A_TEST
    so_far: list[str] = []
    try:
        with spread_over(executor, players, jobs, batch) as elsewhere:
            return run_match(
                name=name,
                players=players,
                games=games,
                options=options,
                position=position,
                opening=opening,
                seed=seed,
                jobs=jobs,
                engine_time=engine_time,
                margin=margin if until_sure else None,
                records=records,
                on_game=on_game,
                elsewhere=elsewhere,
                interrupted=so_far.append,
            )
    except KeyboardInterrupt:
        for standings in so_far:
            print(standings, file=sys.stderr)
        raise
