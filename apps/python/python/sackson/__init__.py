"""The games of Sid Sackson's diaries: positions, bots, tables, matches and studies.

>>> game = start("marry", options={"piles": "any"})
>>> game.play("Kp/Vp")
>>> game.to_move
['minors']
"""

from sackson import _forks
from sackson._chat import ChatAgent
from sackson._lab import Report, lab
from sackson._match import match
from sackson._native import VERSION as _VERSION
from sackson._native import Game, Table, Turn, games, info, load, rules, start

__version__: str = _VERSION

_forks.watch()

__all__ = [
    "ChatAgent",
    "Game",
    "Report",
    "Table",
    "Turn",
    "games",
    "info",
    "lab",
    "load",
    "match",
    "rules",
    "start",
]
