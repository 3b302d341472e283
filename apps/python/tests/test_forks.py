"""A fork, made while a program sits at a table."""

import multiprocessing
import shlex
import sys

import pytest
import sackson

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="it has no fork"),
    pytest.mark.filterwarnings("ignore:.*fork"),
]

# It says goodbye only if it sees its input end.
PROGRAM = """
import json, sys
print(json.dumps({"type": "hello"}), flush=True)
for message in map(json.loads, sys.stdin):
    if message.get("legal_moves"):
        move = {"type": "move", "ply": message["ply"], "text": message["legal_moves"][0]}
        print(json.dumps(move), flush=True)
print("goodbye", file=sys.stderr)
"""


@pytest.fixture
def table(tmp_path, capfd):
    (tmp_path / "first.py").write_text(PROGRAM)
    program = "program:" + shlex.join([sys.executable, str(tmp_path / "first.py")])
    return sackson.Table("cups", [program, "random"], seed=1)


def test_the_game_ends_while_the_fork_lives(table, capfd):
    with multiprocessing.get_context("fork").Pool(1):
        table.advance()
    assert table.outcome["reason"] != "forfeited"
    assert capfd.readouterr().err == "goodbye\n"


def test_the_fork_plays_with_a_program_of_its_own(table):
    def play():
        table.advance()
        records.put(table.record())

    forking = multiprocessing.get_context("fork")
    records, fork = forking.SimpleQueue(), forking.Process(target=play)
    fork.start()
    fork.join()
    assert fork.exitcode == 0
    table.advance()
    assert records.get() == table.record()
    assert "forfeits" not in table.record()
