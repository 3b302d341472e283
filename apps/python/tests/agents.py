"""Agents for the tests, in a module of their own so that workers can import them."""

import os
import random
import signal
from pathlib import Path


def at_random(turn):
    return random.Random(turn.seed).choice(turn.legal_moves())


class Ally:
    """Accepts every offer, and makes one of its own in each game."""

    out_of_turn = True

    def __init__(self):
        self.has_offered = False

    def decide(self, turn):
        deals = turn.state["deals"]
        if deals["to_answer"] is not None:
            return {"type": "answer", "offer": deals["to_answer"], "accept": True}
        if deals["possible"] and not self.has_offered:
            self.has_offered = True
            turn.say("Friends?")
            return {"type": "offer", **deals["possible"][0]}
        return at_random(turn) if turn.awaited else None


class Counter:
    """Plays by what it remembers."""

    def __init__(self):
        self.turns = 0

    def decide(self, turn):
        self.turns += 1
        moves = turn.legal_moves()
        return moves[self.turns % len(moves)]


class KillsOneWorker:
    """Plays as `at_random`, and once kills its process, unless that is the test's own."""

    name = "at_random"

    def __init__(self, folder):
        self.mark, self.test_process = Path(folder, "killed"), os.getpid()

    def decide(self, turn):
        return at_random(turn)

    def finish(self, turn):
        # Not in the first games, so that some results are in and others are lost.
        with open(self.mark.with_name("games"), "a") as games:
            games.write(".")
            is_midway = games.tell() > 10
        if is_midway and os.getpid() != self.test_process and not self.mark.exists():
            self.mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)


def pretend_version(version):
    from sackson import _native

    _native.VERSION = version
