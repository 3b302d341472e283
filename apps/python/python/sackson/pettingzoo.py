"""Any game as a PettingZoo AEC environment. It needs the extra `sackson[pettingzoo]`.

>>> cups = env("cups")
>>> cups.reset(seed=1)
>>> cups.step(cups.action_names.index("stock-2"))
>>> cups.agent_selection
'north'
"""

import copy
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from sackson import _native
from sackson.types import Options

__all__ = ["Env", "Observation", "env"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]
"""`observation` holds the features, and `action_mask` a 1 for each legal action."""

_RENDER_MODES = ["ansi", "human"]


class Env(AECEnv):  # type: ignore[misc]
    """A game whose agents are its seats. Chance moves by itself.

    A game is cut off after `max_moves` moves, 100,000 by default. By default an observation has
    all that an agent needs. With `view=False` it has only the game's features of the position, and
    with `view=True` those and the seat's view. An illegal action raises `ValueError` and changes nothing.
    """

    def __init__(
        self,
        name: str,
        options: Options | None = None,
        *,
        max_moves: int | None = None,
        view: bool | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in [None, *_RENDER_MODES]:
            raise ValueError(
                f"render_mode cannot be {render_mode!r}; it takes {_RENDER_MODES}"
            )
        start = _native.start(name, options)
        self._env = _native.Env(start, max_moves, view)
        self.render_mode = render_mode
        self.metadata = {
            "name": start.name,
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = start.seats
        self.action_names = self._env.action_names
        actions, features = len(self.action_names), self._env.observation_size
        # Each agent has spaces of its own, since a space holds random numbers.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in start.seats
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(observation=_bits(features), action_mask=_bits(actions))
            for agent in start.seats
        }
        self.reset()

    def __copy__(self) -> "Env":
        """One that changes apart from this, as a copy of a `Game` does."""
        return copy.deepcopy(self)

    @property
    def game(self) -> _native.Game:
        """A copy of the position, hidden parts included."""
        return self._env.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Begins a new game. `options` is not used: the game's own would change the spaces."""
        self._env.reset(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> Observation:
        features, mask = self._env.observe(agent)
        return {
            "observation": np.frombuffer(features, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("the game is over: reset it")
        if self._env.seat is None:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(
                f"{self.agent_selection} must act, so the action cannot be None"
            )
        else:
            self._env.step(action)
            self._select_agent()

    def render(self) -> str | None:
        """The table as a spectator sees it: returned in the mode `ansi`, or printed in `human`."""
        if self.render_mode == "human":
            print(self.game.text())
        return self.game.text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _select_agent(self) -> None:
        seat = self._env.seat
        self.agent_selection = self.possible_agents[seat or 0]
        if seat is None:
            self._end()
        if self.render_mode == "human":
            self.render()

    def _end(self) -> None:
        outcome = self.game.outcome
        self.rewards = dict(zip(self.agents, self._env.rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.truncations = dict.fromkeys(self.agents, outcome is None)
        if outcome is not None and "points" in outcome:
            for agent, points in zip(self.agents, outcome["points"], strict=True):
                self.infos[agent] = {"points": points}


env = Env
"""The name by which PettingZoo's users make an environment."""


def _bits(count: int) -> spaces.Box:
    return spaces.Box(0, 1, (count,), np.int8)
