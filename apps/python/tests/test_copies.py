"""A copy or a pickle of an object is that object, in mid-game too."""

import copy
import pickle
import shlex
import sys

import numpy as np
import pytest
import sackson
from agents import Counter, at_random
from sackson.batch import Batch
from sackson.pettingzoo import env


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


each_way = pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, pickled])
each_game = pytest.mark.parametrize("name", sackson.games())

# It logs the time that it is given, and resigns.
PROGRAM = """
import json, sys
print(json.dumps({"type": "hello"}), flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "welcome":
        print(message["time_ms"], file=sys.stderr, flush=True)
    elif message.get("phase") == "playing":
        print(json.dumps({"type": "resign"}), flush=True)
"""


@pytest.fixture
def program(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    return "program:" + shlex.join([sys.executable, str(tmp_path / "program.py")])


@each_way
@each_game
def test_a_position(name, twin_of):
    game = sackson.start(name)
    for seed in range(6):
        game.play(game.random_move(seed=seed))
    twin = twin_of(game)
    assert (twin, twin.legal_moves()) == (game, game.legal_moves())
    twin.play(twin.random_move(seed=1))
    assert twin != game


@each_way
@each_game
def test_an_environment_goes_on_with_the_same_random_numbers(name, twin_of):
    def play(game, steps):
        log = []
        for _ in range(steps):
            if not game.agents:
                game.reset()
            agent, (seen, *rest) = game.agent_selection, game.last()
            log.append((agent, seen["observation"].tobytes(), rest, game.game.position))
            over = rest[1] or rest[2]
            game.step(
                None if over else game.action_space(agent).sample(seen["action_mask"])
            )
        return log

    game = env(name, max_moves=90)
    game.reset(seed=1)
    for seed, agent in enumerate(game.agents):
        game.action_space(agent).seed(seed)
    play(game, 41)
    assert play(twin_of(game), 150) == play(game, 150)


@each_way
@each_game
def test_a_batch_and_its_steps(name, twin_of):
    def play(games, step, steps):
        rng, log = np.random.default_rng(1), []
        for _ in range(steps):
            step = games.step(
                (rng.random(step.masks.shape) + step.masks).argmax(axis=1)
            )
            twin = twin_of(step)
            log.append([it.tobytes() for it in [*twin, twin.final_observations]])
        return step, log

    games = Batch(name, 3, max_moves=90)
    step, _ = play(games, games.reset(seed=1), 41)
    assert play(twin_of(games), step, 100)[1] == play(games, step, 100)[1]


@each_way
@pytest.mark.parametrize("player", ["bot:nodes=30", at_random, Counter])
def test_a_table_goes_on_with_its_players(player, twin_of):
    table = sackson.Table("elections", [player, "random", "human", "random"], seed=1)
    table.assign(2, Counter)
    table.advance(40)
    twin, before = twin_of(twin_of(table)), table.record()
    twin.advance()
    assert table.record() == before
    table.advance()
    assert table.outcome is not None and twin.record() == table.record()


@each_way
def test_a_table_keeps_its_program_and_its_engine_time(twin_of, program, capfd):
    table = sackson.Table("cups", [program, "human"], engine_time=30)
    twin = twin_of(table)
    twin.advance()
    assert twin.outcome["reason"] == "resigned"
    table.resign("north")
    assert capfd.readouterr().err.split() == ["30000", "30000"]


@each_way
def test_a_table_keeps_its_engine(twin_of):
    engine = "ugi:" + shlex.join([sys.executable, "-m", "sackson", "engine", "cups"])
    twin = twin_of(sackson.Table("cups", [engine, "human"], engine_time=0.01))
    twin.advance()
    assert len(twin.moves) == 1


@each_way
def test_a_copy_starts_no_program_that_only_a_record_named(twin_of, program):
    record = f"Game: cups\nSouth: {program}\nNorth: human\n"
    with pytest.raises(ValueError, match="a record starts no programs"):
        twin_of(sackson.Table.from_record(record)).advance()


def test_a_table_from_a_record_takes_an_engine_time(program, tmp_path, capfd):
    sackson.Table("cups", ["human"] * 2).save(tmp_path / "game.txt")
    for table in [
        sackson.load(tmp_path / "game.txt", engine_time=30),
        sackson.Table.from_record("Game: cups\n", engine_time=20),
    ]:
        table.assign("south", program)
        table.advance()
    assert capfd.readouterr().err.split() == ["30000", "20000"]


@each_way
@pytest.mark.parametrize("name", ["marry", "elections", "so-long-sucker"])
def test_a_turn(name, twin_of):
    def told(turn):
        moves = turn.legal_moves()
        preview = turn.ask({"type": "preview", "text": moves[0]})
        facts = turn.seat, turn.awaited, turn.seed, turn.refusal, str(turn)
        return facts, turn.state, moves, turn.guess(), preview

    def agent(turn):
        assert told(twin_of(twin_of(turn))) == told(turn)
        refusals.append(turn.refusal)
        return at_random(turn) if turn.refusal else "?"

    refusals, others = [], ["random"] * (len(sackson.start(name).seats) - 1)
    sackson.Table(name, [agent, *others], seed=1).advance(50)
    assert any(refusals)


@pytest.mark.parametrize("name", ["elections", "so-long-sucker"])
def test_a_turn_and_its_pickle_hold_no_secret(name):
    def agent(turn):
        told.append(pickle.dumps(turn) + str(turn.state).encode())
        return at_random(turn)

    told = []
    rivals = ["bot:nodes=20,temper=treacherous"] * 3
    table = sackson.Table(name, [agent, *rivals], seed=918273645)
    table.advance(30)
    assert told and table.outcome is None
    for secret in [b"918273645", b"treacherous"]:
        assert not any(secret in it for it in told)


def test_a_turns_pickle_is_the_same_whatever_the_others_hold():
    def pickle_at(game):
        def agent(turn):
            pickles.append(pickle.dumps(turn))
            return at_random(turn)

        pickles = []
        sackson.Table(game, [agent] * 4, seed=1).advance(1)
        return pickles[0]

    game = sackson.start("elections")
    while game.to_move == ["chance"]:
        game.play(game.random_move(seed=1))
    other = game.guess(game.to_move[0], seed=1)
    assert other != game and pickle_at(other) == pickle_at(game)


@each_way
def test_a_report(twin_of):
    report = sackson.lab("cups", players=["random"], games=2, seed=1)
    assert twin_of(report) == report
