"""Types for annotations. Later releases may add keys to the dictionaries."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from sackson._native import Turn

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
    player: str
    value: float | None
    nodes: int


class Solution(TypedDict):
    """What the solver proved for `seat`. Nobody can force a win within `searched` plies."""

    result: Literal["win", "loss", "draw", "unknown"]
    seat: str
    plies: int | None
    shortest: bool
    line: list[str]
    searched: int
    nodes: int


class Offer(TypedDict):
    """An offer at a table."""

    by: str
    to: str
    terms: str
    words: str


class Promise(TypedDict):
    """A promise at a table, and what became of it."""

    by: str
    to: str
    words: str
    standing: Literal["open", "kept", "broken", "released"]


class Difference(TypedDict):
    """How far the player with this index lies above the first, on the same deals."""

    player: int
    key: Literal["score", "points"]
    value: float
    interval: list[float] | None
    beyond_noise: bool


class SequentialTest(TypedDict):
    """Whether the first player is stronger than the second: `None` if it is undecided."""

    stronger: bool | None
    margin: float
    error_rate: float
    llr: float
    bound: float


class Standings(TypedDict):
    """The result of a match. The lists are in the order in which the players were given."""

    game: str
    options: dict[str, str]
    position: str
    opening: int
    version: str
    complete: bool
    ratings: list[float]
    rating_intervals: list[tuple[float, float]]
    cross_table: list[list[float | None]]
    test: SequentialTest | None
    games: int
    draws: int
    unfinished: int
    duplicates: int
    seed: str
    players: list[str]
    wins: list[int]
    forfeits: list[int]
    resignations: list[int]
    scores: list[float]
    intervals: list[list[float]]
    points: list[float] | None
    differences: list[Difference]


Decision: TypeAlias = str | Json | None
"""A move's text, a request such as an offer, or `None` to let the game go on."""


class Agent(Protocol):
    """A player in Python. It may also have `name`, `out_of_turn` and `finish(turn)`."""

    def decide(self, turn: Turn, /) -> Decision: ...


Player: TypeAlias = str | Callable[[Turn], Decision] | Agent | type[Agent]
"""A text such as `bot:hard`, a function, an agent, or a class that gives one for each game."""
