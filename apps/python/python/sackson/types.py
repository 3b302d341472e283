"""The shapes of the dictionaries that the package gives. Later releases may add keys."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypedDict

Seat: TypeAlias = str | int
"""A seat's name, or its index from 0."""

Options: TypeAlias = Mapping[str, str | int | bool]

Json: TypeAlias = dict[str, Any]
"""An object of the web interface or of the launcher's JSON, as the manual describes it."""


class _Outcome(TypedDict):
    winners: list[str]
    reason: str
    words: str
    scores: list[float]


class Outcome(_Outcome, total=False):
    """How a game ended. `scores`, from 0 to 1, and `points` are in the order of the seats."""

    points: list[int]


class Choice(TypedDict):
    """A bot's move, and the score that it expects."""

    move: str
    seat: str
    value: float | None
    nodes: int


class Solution(TypedDict):
    """What the solver proved for `seat`. Nobody can force a win within `searched` plies."""

    result: Literal["win", "loss", "draw", "unknown"]
    seat: str
    plies: int | None
    line: list[str]
    searched: int
    nodes: int
