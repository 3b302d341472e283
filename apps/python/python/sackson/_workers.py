"""Spreading the games of a study or a match over an executor, which does the scheduling."""

import math
import platform
import sys
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import islice

from sackson import _native
from sackson.types import Player

# A study is cut into about this many tasks: few enough to cost nothing, and enough to end together.
TASKS = 128
LARGEST_BATCH = 32
# Bounds the results that wait in memory behind a slow task.
MOST_TASKS_OUT = 1024
CONNECT_SECONDS = 10

# The plan whose players were last seen to start in this process.
_checked_plan = ""


def play_batch(
    version: str, plan: str, agents: Mapping[int, Player], first: int, end: int
) -> str:
    """A worker's task. Other releases call it, so its name and arguments must stay."""
    global _checked_plan
    if version != _native.VERSION:
        raise RuntimeError(
            f"a worker on {platform.node()} has sackson {_native.VERSION}, but the study"
            f" has {version}; install the same version everywhere"
        )
    batch = _native.play_batch(plan, agents, first, end, plan != _checked_plan)
    _checked_plan = plan
    return batch


@contextmanager
def spread_over(
    executor: Executor | None,
    players: Sequence[Player],
    jobs: int | None,
    batch: int | None,
) -> Iterator[Callable[[str, int, int], Iterator[str]] | None]:
    """What gives the batches of a plan's games, unless there is no executor."""
    if executor is not None and jobs is not None:
        raise ValueError("jobs is for a run without an executor, whose workers decide")
    if batch is not None and (executor is None or batch < 1):
        raise ValueError("batch takes a number from 1, and needs an executor")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(
            f"executor takes a concurrent.futures.Executor, not {executor!r}"
        )

    with ExitStack() as cleanup:

        def elsewhere(plan: str, first: int, end: int) -> Iterator[str]:
            assert executor is not None
            agents = {i: it for i, it in enumerate(players) if not isinstance(it, str)}
            batches = play_on(executor, plan, agents, range(first, end), batch)
            return cleanup.enter_context(closing(batches))

        yield None if executor is None else elsewhere


def play_on(
    executor: Executor,
    plan: str,
    agents: Mapping[int, Player],
    games: range,
    size: int | None = None,
) -> Generator[str, None, None]:
    """The batches of these games, in order. Closing it cancels those not yet begun."""
    size = size or max(1, min(math.ceil(len(games) / TASKS), LARGEST_BATCH))
    # Bound into the function, since Dask looks inside arguments for tasks of its own.
    play = partial(play_batch, _native.VERSION, plan, agents)

    def spans(skipped: int) -> Iterator[tuple[int, int]]:
        for first in games[::size][skipped:]:
            yield first, min(first + size, games.stop)

    done = 0
    try:
        for batch in _in_order(executor, play, spans(0)):
            yield batch
            done += 1
    except BrokenExecutor as error:
        # Dask replaces a worker that dies, but a pool of the standard library stays broken.
        warnings.warn(f"the rest of the games are played here: {error}", stacklevel=3)
        yield from (play(*span) for span in spans(done))
    except CancelledError as error:
        # Dask's executor drops the reason.
        raise CancelledError(
            "the executor cancelled the study's games: it was shut down, or lost its scheduler"
        ) from error


def _in_order(
    executor: Executor,
    play: Callable[[int, int], str],
    spans: Iterator[tuple[int, int]],
) -> Iterator[str]:
    out: deque[Future[str]] = deque()
    try:
        while True:
            for span in islice(spans, MOST_TASKS_OUT - len(out)):
                out.append(executor.submit(play, *span))
            if not out:
                return
            yield out[0].result()
            out.popleft()
    finally:
        for future in out:
            future.cancel()


def play_on_dask(address: str, plan: str, first: int, end: int) -> Iterator[str]:
    """The batches for `sackson lab --cluster ADDRESS`."""
    try:
        from distributed import Client
    except ImportError as error:
        raise ImportError(
            "--cluster needs Dask, from the extra sackson[cluster]"
        ) from error

    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise OSError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            if not client.nthreads():
                print(f"Waiting for a worker to join {address}.", file=sys.stderr)
            yield from play_on(client.get_executor(), plan, {}, range(first, end))
        except Exception as error:
            # What Dask raises depends on what it was doing at the time.
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise ConnectionError(
                f"lost the Dask scheduler at {address}; the games so far are in the"
                " journal, so the same command goes on from there"
            ) from error
