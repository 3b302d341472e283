import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import sackson
from pettingzoo.test import api_test, render_test, seed_test
from sackson.batch import Batch
from sackson.pettingzoo import env

# PettingZoo advises against things that its own board games do too.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def play(game, seed):
    """Plays at random, and returns what each agent is told at the end."""
    rng, ends = np.random.default_rng(seed), {}
    game.reset(seed=seed)
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, info = game.last()
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated, info)
            game.step(None)
        else:
            game.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    return ends


@pytest.mark.parametrize("name", sackson.games())
def test_every_game_passes_pettingzoos_own_tests(name):
    api_test(env(name), num_cycles=300)
    seed_test(lambda: env(name), num_cycles=100)


def test_options_and_the_view_change_the_spaces():
    three, four = env("so-long-sucker", {"players": 3}), env("so-long-sucker")
    assert three.possible_agents == ["red", "green", "blue"]
    assert ">offer yellow truce" in set(four.action_names) - set(three.action_names)


def test_view_and_board_are_added_only_where_they_are_needed():
    def rows(name):
        made = [env(name, view=view) for view in [False, True, None]]
        return [game.last()[0]["observation"].tolist() for game in made]

    plain, with_view, usual = rows("lines-of-action")
    assert usual == plain and len(plain) == 458 < len(with_view)
    plain, with_view, usual = rows("african-chess")
    assert len(plain) < len(with_view) == len(usual) - 16 * 169
    assert usual[: len(with_view)] == with_view


def test_no_ordinary_game_of_a_batch_is_cut_off():
    games, rng = Batch("focus", 50, view=False), np.random.default_rng(1)
    step, ended = games.reset(seed=1), np.zeros(50, bool)
    while not ended.all():
        step = games.step((rng.random(step.masks.shape) + step.masks).argmax(axis=1))
        assert not step.truncated.any()
        ended |= step.terminated


def test_a_batch_gives_the_last_observation_of_a_game_that_is_cut_off():
    games, single = Batch("cups", 1, max_moves=3), env("cups", max_moves=3)
    step = games.reset()
    for _ in range(3):
        assert not step.final_observations.any()
        single.step(step.masks[0].argmax())
        step = games.step(step.masks.argmax(axis=1))
    assert (step.truncated.tolist(), step.final_seats.tolist()) == ([True], [1])
    seen = single.observe("north")["observation"]
    assert step.final_observations.tolist() == [seen.tolist()]


def test_the_winner_gets_one_and_points_come_in_the_info():
    game = env("cups")
    ends = play(game, 1)
    outcome = game.game.outcome
    (winner,) = outcome["winners"]
    for agent, points in zip(game.possible_agents, outcome["points"], strict=True):
        assert ends[agent] == (
            1 if agent == winner else -1,
            True,
            False,
            {"points": points},
        )
    with pytest.raises(ValueError, match="reset it"):
        game.step(0)


def test_a_long_game_is_truncated():
    assert (
        list(play(env("marry", max_moves=2), 1).values()) == [(0, False, True, {})] * 2
    )


def test_seeds_decide_the_deal():
    game, deals = env("elections"), []
    for seed in [1, 2, 1, None]:
        game.reset(seed=seed)
        deals.append(game.game.position)
    assert deals[0] == deals[2] and len(set(deals)) == 3


def test_a_sealed_bid_does_not_show():
    def next_bidder_sees(nth):
        game = env("landgrab", view=True)
        for choice in [0, nth]:
            game.step(np.flatnonzero(game.last()[0]["action_mask"])[choice])
        return game.game.position, game.last()[0]["observation"].tolist()

    (one_position, one), (other_position, other) = (
        next_bidder_sees(0),
        next_bidder_sees(1),
    )
    assert one_position != other_position and one == other


@pytest.mark.parametrize(
    ("action", "cause"), [(1, "`cup-1`"), (99, "no action 99"), (None, "must act")]
)
def test_an_illegal_action_changes_nothing(action, cause):
    game = env("cups")
    with pytest.raises(ValueError, match=cause):
        game.step(action)
    assert (game.agent_selection, game.game) == ("south", sackson.start("cups"))


def test_it_renders_and_can_be_sent_to_another_process():
    render_test(lambda render_mode=None: env("cups", render_mode=render_mode))
    game = pickle.loads(pickle.dumps(env("cups", {"cups": 2}, render_mode="ansi")))
    assert game.render() == sackson.start("cups", {"cups": 2}).text()


@pytest.mark.parametrize("name", sackson.games())
def test_a_batch_repeats_from_its_seed_and_has_the_shapes_that_it_states(name):
    def run(games):
        rng, step, steps = np.random.default_rng(1), games.reset(seed=2), []
        for _ in range(40):
            step = games.step(
                (rng.random(step.masks.shape) + step.masks).argmax(axis=1)
            )
            steps.append([array.tolist() for array in step])
        return step, steps

    games = Batch(name, 3, max_moves=100)
    (last, first_run), (_, second_run) = run(games), run(games)
    assert first_run == second_run
    assert last.observations.shape == (3, games.observation_size)
    assert last.masks.shape == (3, len(games.action_names))
    assert last.rewards.shape == last.points.shape == (3, len(games.seats))


def test_a_batch_steps_as_the_single_environment_does():
    games, single = Batch("cups", 1), env("cups")
    step = games.reset()
    while not step.terminated[0]:
        seen = single.observe(games.seats[step.seats[0]])
        assert step.observations[0].tolist() == seen["observation"].tolist()
        assert step.masks[0].tolist() == seen["action_mask"].tolist()
        single.step(step.masks[0].argmax())
        step = games.step(step.masks.argmax(axis=1))
    assert step.rewards[0].tolist() == list(single.rewards.values())
    assert step.points[0].tolist() == single.game.outcome["points"]


def test_the_games_of_a_batch_differ_without_a_seed():
    first, second = Batch("elections", 2).reset().observations
    assert first.tolist() != second.tolist()


def test_a_batch_refuses_bad_input():
    games = Batch("cups", 2)
    with pytest.raises(ValueError, match="game 1: action 1"):
        games.step([0, 1])
    with pytest.raises(ValueError, match="2 actions, not 3"):
        games.step([0, 0, 0])
    with pytest.raises(TypeError):
        games.step([0.0, 0.5])
    with pytest.raises(ValueError, match="size cannot be 0"):
        Batch("cups", 0)


def test_the_example_learns_to_beat_random():
    example = Path(__file__).parents[1] / "examples/self_play.py"
    said = subprocess.check_output([sys.executable, example, "cups", "60"], text=True)
    assert int(re.search(r"won (\d+) of 256", said)[1]) > 200
