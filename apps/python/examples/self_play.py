"""Learns a game by self-play with a policy gradient, and then plays it against `random`.

    pip install "sackson[pettingzoo]" jax optax
    python self_play.py [GAME] [UPDATES]

It is an actor-critic with one hidden layer, which plays every seat.
"""

import sys
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray
from sackson.batch import Batch, Step

GAMES, STEPS, HIDDEN = 256, 8, 128
LAMBDA, ENTROPY = 0.9, 0.01
OPTIMIZER = optax.adam(2e-3)

Weights = list[jax.Array]
Array = NDArray[Any] | jax.Array


def first_weights(games: Batch, rng: np.random.Generator) -> Weights:
    outputs = [len(games.action_names), len(games.seats)]
    hidden = rng.normal(
        0, games.observation_size**-0.5, (games.observation_size, HIDDEN)
    )
    return [jnp.asarray(hidden), *(jnp.zeros((HIDDEN, size)) for size in outputs)]


@jax.jit
def network(weights: Weights, step: Step) -> tuple[jax.Array, jax.Array]:
    """Each action's log probability, and the reward that each seat can expect."""
    hidden = jax.nn.relu(step.observations.astype(jnp.float32) @ weights[0])
    policy = jax.nn.log_softmax(jnp.where(step.masks, hidden @ weights[1], -1e9))
    # Features are counted from the seat that acts, so the values are too.
    return policy, jax.vmap(jnp.roll)(hidden @ weights[2], step.seats.astype(int))


def loss(weights: Weights, steps: Step, actions: Array, returns: Array) -> jax.Array:
    policy, values = network(weights, steps)
    rows, errors = jnp.arange(len(actions)), returns - values
    advantages = jax.lax.stop_gradient(errors[rows, steps.seats])
    entropy = -(jnp.exp(policy) * policy).sum(axis=1)
    gains = advantages * policy[rows, actions] + ENTROPY * entropy
    return jnp.mean(errors**2) - jnp.mean(gains)


def draw(logits: Array, rng: np.random.Generator) -> NDArray[np.intp]:
    return np.asarray(
        np.argmax(np.asarray(logits) + rng.gumbel(size=logits.shape), axis=1)
    )


def train(games: Batch, updates: int, rng: np.random.Generator) -> Weights:
    weights, gradient = first_weights(games, rng), jax.jit(jax.grad(loss))
    state, steps = OPTIMIZER.init(weights), [games.reset(seed=1)]
    for _ in range(updates):
        steps, actions, values = steps[-1:], [], []
        policy, _ = network(weights, steps[0])
        for _ in range(STEPS):
            actions.append(draw(policy, rng))
            steps.append(games.step(actions[-1]))
            policy, value = network(weights, steps[-1])
            values.append(np.asarray(value))
        # Lambda-returns, from the last step back. After an end, the next row is of a new game.
        returns = [values[-1]]
        for step, value in zip(steps[:0:-1], values[::-1], strict=True):
            ended = (step.terminated | step.truncated)[:, None]
            returns.append(
                np.where(ended, step.rewards, value + LAMBDA * (returns[-1] - value))
            )
        seen = Step(
            *(np.concatenate(arrays) for arrays in zip(*steps[:-1], strict=True))
        )
        slopes = gradient(
            weights, seen, np.concatenate(actions), np.concatenate(returns[:0:-1])
        )
        changes, state = OPTIMIZER.update(slopes, state)
        weights = optax.apply_updates(weights, changes)
    return weights


def against_random(
    games: Batch, weights: Weights, rng: np.random.Generator
) -> NDArray[np.float32]:
    """The agent's reward in one game at each table, with the seats in rotation."""
    step, own = games.reset(seed=2), np.arange(GAMES) % len(games.seats)
    rewards = np.full(GAMES, np.nan, np.float32)
    while np.isnan(rewards).any():
        policy, _ = network(weights, step)
        uniform = np.where(step.masks, 0, -np.inf)
        step = games.step(
            draw(np.where((step.seats == own)[:, None], policy, uniform), rng)
        )
        first_end = (step.terminated | step.truncated) & np.isnan(rewards)
        rewards[first_end] = step.rewards[first_end, own[first_end]]
    return rewards


if __name__ == "__main__":
    name = sys.argv[1] if len(sys.argv) > 1 else "cups"
    updates = int(sys.argv[2]) if len(sys.argv) > 2 else 300
    games, rng = Batch(name, GAMES), np.random.default_rng(0)
    rewards = against_random(games, train(games, updates, rng), rng)
    print(f"Against random, it won {(rewards > 0).sum()} of {GAMES} games.")
