"""Many games that step in one call, as NumPy arrays. It needs `sackson[pettingzoo]`, or NumPy.

>>> games = Batch("cups", 64)
>>> step = games.reset(seed=1)
>>> step = games.step(step.masks.argmax(axis=1))
>>> step.masks.shape
(64, 10)
"""

import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sackson import _native
from sackson.types import Options

__all__ = ["Batch", "Step"]


class _Arrays(NamedTuple):
    observations: NDArray[np.int8]
    """What the seat to act sees: games by features."""
    masks: NDArray[np.bool_]
    """Its legal actions: games by actions."""
    seats: NDArray[np.uint8]
    """The index of the seat to act."""
    rewards: NDArray[np.float32]
    """Games by seats: 0, but for a game that has just ended."""
    points: NDArray[np.int32]
    """Likewise, in a game that has points."""
    terminated: NDArray[np.bool_]
    """Whether a game has just ended."""
    truncated: NDArray[np.bool_]
    """Whether a game has just been cut off, after `max_moves` moves."""


class Step(_Arrays):
    """A row for each game. The arrays are the caller's to keep.

    A game that has ended or been cut off is begun again at once. Its first three rows are then of
    the new game, and the rest of the old one. It unpacks as seven arrays, without the `final_` two.
    """

    # These have rows only for the games that were cut off, which are seldom any.
    _final_observations: NDArray[np.int8]
    _final_seats: NDArray[np.uint8]

    @property
    def final_observations(self) -> NDArray[np.int8]:
        """Where a game was just cut off, what its `final_seats` saw; 0 for the other games."""
        rows = np.zeros_like(self.observations)
        rows[self.truncated] = self._final_observations
        return rows

    @property
    def final_seats(self) -> NDArray[np.uint8]:
        """The seat that would have acted next, or before a move of chance the last to act."""
        seats = np.zeros_like(self.seats)
        seats[self.truncated] = self._final_seats
        return seats


class Batch:
    """`size` games, with the actions and observations of `sackson.pettingzoo.env`."""

    def __init__(
        self,
        name: str,
        size: int,
        options: Options | None = None,
        *,
        max_moves: int | None = None,
        view: bool | None = None,
    ) -> None:
        start = _native.start(name, options)
        env = _native.Env(start, max_moves, view)
        self._games = _native.Batch(env, size)
        self.size = size
        self.seats = start.seats
        self.action_names = env.action_names
        self.observation_size = env.observation_size

    def __copy__(self) -> "Batch":
        """One that changes apart from this, as a copy of a `Game` does."""
        return copy.deepcopy(self)

    def reset(self, seed: int | None = None) -> Step:
        """Begins every game again. The same seed and actions give the same steps."""
        return self._step(self._games.reset(seed))

    def step(self, actions: ArrayLike) -> Step:
        """Takes an action in each game. An illegal one raises `ValueError`, and no game changes."""
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        return self._step(self._games.step(numbers.tobytes()))

    def _step(self, arrays: list[bytearray]) -> Step:
        observations, masks, seats, rewards, points, terminated, truncated = arrays[:7]
        step = Step(
            np.frombuffer(observations, np.int8).reshape(self.size, -1),
            np.frombuffer(masks, np.bool_).reshape(self.size, -1),
            np.frombuffer(seats, np.uint8),
            np.frombuffer(rewards, np.float32).reshape(self.size, -1),
            np.frombuffer(points, np.int32).reshape(self.size, -1),
            np.frombuffer(terminated, np.bool_),
            np.frombuffer(truncated, np.bool_),
        )
        final = np.frombuffer(arrays[7], np.int8)
        step._final_observations = final.reshape(-1, self.observation_size)
        step._final_seats = np.frombuffer(arrays[8], np.uint8)
        return step
