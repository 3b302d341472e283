"""Studies."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from html import escape

from sackson._native import run_study
from sackson._workers import spread_over
from sackson.types import Json, Options, Player

Vary = str | Iterable[str] | Mapping[str, Iterable[str | int | bool] | None]


@dataclass(frozen=True, repr=False)
class Report:
    """What a study found, in each form that `sackson lab` gives."""

    data: Json
    text: str
    html: str
    csv: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # In a frame, because the page's styles would otherwise apply to the notebook.
        size = "width: 100%; height: 40em; border: 0"
        return f'<iframe sandbox style="{size}" srcdoc="{escape(self.html)}"></iframe>'


def lab(
    name: str,
    *,
    vary: Vary = (),
    options: Options | None = None,
    position: str | None = None,
    players: Sequence[Player] | None = None,
    games: int | None = None,
    skill_games: int | None = None,
    opening: int | None = None,
    seed: int | None = None,
    engine_time: float = 1.0,
    jobs: int | None = None,
    executor: Executor | None = None,
    batch: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Playtests the readings of a game's rules, as `sackson lab` does.

    `vary` names an option or several, or maps each to the values to compare.
    `games` is 200 by default, or the next number that treats the players alike.
    `progress` is given the games done and their total.

    The games are played here, `jobs` at once, or by an `executor`, `batch` to a task.
    The report is the same either way. Each worker needs this version of sackson.
    """
    with spread_over(executor, players or (), jobs, batch) as elsewhere:
        data, text, html, csv = run_study(
            name=name,
            options=options,
            position=position,
            vary=_variations(vary),
            players=players,
            games=games,
            skill_games=skill_games,
            opening=opening,
            seed=seed,
            jobs=jobs,
            engine_time=engine_time,
            progress=progress,
            elsewhere=elsewhere,
        )
    return Report(json.loads(data), text, html, csv)


def _variations(vary: Vary) -> list[tuple[str, list[str | int | bool]]]:
    """Each option and its values. None stand for all."""
    if isinstance(vary, str):
        return [(vary, [])]
    if not isinstance(vary, Mapping):
        return [(option, []) for option in vary]
    return [
        (option, [values] if isinstance(values, str | int) else list(values or ()))
        for option, values in vary.items()
    ]
