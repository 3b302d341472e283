import signal
import subprocess
import sys

import sackson


def test_it_plays_a_game(command, tmp_path):
    arguments = ["play", "marry", "--seat", "minors=random", "--save", "game.txt"]
    assert command(*arguments, stdin="Kp/Vp\nresign\n").returncode == 0
    assert sackson.load(tmp_path / "game.txt").outcome["reason"] == "resigned"


def test_its_statuses_are_the_launchers(command):
    assert command("--version").stdout == f"sackson {sackson.__version__}\n"
    assert command("show", "nothing").returncode == 1
    wrong = command("show")
    assert wrong.returncode == 2
    assert "Usage: sackson show" in wrong.stderr


def test_ctrl_c_ends_it():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    arguments = [sys.executable, "-m", "sackson", "engine", "cups"]
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        run.stdin.write(b"isready\n")
        run.stdin.flush()
        assert run.stdout.readline() == b"readyok\n"
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == -signal.SIGINT
