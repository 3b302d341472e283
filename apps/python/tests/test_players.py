import json
import shlex
import sys
import threading
from pathlib import Path

import pytest
import sackson
from agents import Ally, at_random

EXAMPLE = Path(__file__).parents[1] / "examples/bargainer.py"
BARGAINER = "program:" + shlex.join([sys.executable, str(EXAMPLE)])


@pytest.mark.filterwarnings("error:.*forfeited")
@pytest.mark.parametrize("name", sackson.games())
@pytest.mark.parametrize("player", [at_random, BARGAINER], ids=["agent", "program"])
def test_a_player_of_ones_own_plays_every_game(name, player):
    others = ["random"] * (len(sackson.start(name).seats) - 1)
    standings = sackson.match(name, [player, *others], games=1, seed=1)
    assert (standings["games"], standings["unfinished"]) == (1, 0)


@pytest.mark.parametrize("player", [Ally, BARGAINER], ids=["agent", "program"])
def test_it_bargains_and_a_seed_repeats_its_games(player):
    def records():
        tables = []
        players = [player, player, "bot:nodes=50", "random"]
        sackson.match(
            "so-long-sucker", players, games=2, seed=1, jobs=1, on_game=tables.append
        )
        assert all(table.promises for table in tables)
        return [table.record() for table in tables]

    first = records()
    assert first == records()
    for record in first:
        assert " says " in record
        assert "forfeits" not in record


def test_a_match_is_the_commands(command):
    players = ["bot:nodes=100", "random"]
    said = command("match", "cups", *players, "--games", "6", "--seed", "3", "--json")
    assert sackson.match("cups", players, games=6, seed=3) == json.loads(said.stdout)


def test_an_object_is_itself_in_every_game_and_runs_on_the_callers_thread():
    class Learner:
        name = "keen"

        def __init__(self):
            self.ends, self.threads = [], set()

        def decide(self, turn):
            self.threads.add(threading.current_thread())
            move = turn.guess().best("bot:nodes=200,threads=1", seed=turn.seed)["move"]
            assert turn.ask({"type": "preview", "text": move})["move"] == move
            return move

        def finish(self, turn):
            state = turn.state
            self.ends.append(state["you"]["seat"] in state["outcome"]["winners"])

    learner = Learner()
    standings = sackson.match("cups", [learner, "random"], games=4, seed=1)
    assert standings["players"][0] == "agent:keen"
    assert (len(learner.ends), sum(learner.ends)) == (4, standings["wins"][0])
    assert learner.threads == {threading.current_thread()}


def test_a_whisper_is_refused():
    def whisperer(turn):
        answers.append(turn.ask({"type": "say", "to": 1, "text": "psst"})["type"])
        return at_random(turn)

    answers, table = [], sackson.Table("cups", [whisperer, "human"])
    table.advance()
    assert answers == ["refused"] and "psst" not in table.record()


def test_an_illegal_move_is_refused_twice_and_then_forfeits():
    refusals = []

    def stubborn(turn):
        refusals.append(turn.refusal)
        return "a1-a1"

    with pytest.warns(UserWarning, match="agent:stubborn forfeited 1 .* refused"):
        standings = sackson.match("lines-of-action", [stubborn, "random"], games=1)
    assert (standings["forfeits"], standings["wins"]) == ([1, 0], [0, 1])
    assert [refusal is None for refusal in refusals] == [True, False, False]


@pytest.mark.parametrize(
    ("player", "error", "cause"),
    [
        (lambda turn: 1 / 0, ZeroDivisionError, "zero"),
        (lambda turn: 3, TypeError, "a decision is"),
        (lambda turn: {"type": "mvoe"}, ValueError, "malformed"),
        (object(), TypeError, "a player is"),
        (int, TypeError, "a player is"),
        ("human", ValueError, "computer"),
        ("agent:mine", ValueError, "only names a player"),
        ("program:./no-such-program", ValueError, "could not be started"),
    ],
)
def test_a_fault_ends_the_match_with_its_exception(player, error, cause):
    with pytest.raises(error, match=cause):
        sackson.match("cups", [player, "random"], games=10**6)
