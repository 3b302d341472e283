//! `match`.

use crate::arguments::{self, count, seconds, value_error, warn};
use crate::long_call::Runner;
use crate::players::{has_agents, player_list, read_players};
use crate::setup::Setup;
use crate::table::Table;
use game_table::{Action, Contest, Opening};
use pyo3::prelude::*;
use pyo3::types::PyMapping;
use pythonize::pythonize;
use sackson::embedding::match_json;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Plays computers against each other, and gives the standings as `sackson match --json` does.
///
/// There is one player for each seat, or any number for a solitaire, and they rotate through the
/// seats. `games` is 20 by default, or the next number that treats them alike.
/// `opening` is the least number of random moves that begin a game. `jobs` games are played at
/// once: by default one for each core, or one if there is an agent. `on_game` is given each finished
/// table. A player that forfeits brings a warning.
#[pyfunction(name = "match")]
#[pyo3(signature = (
    name, players, *, games=None, options=None, position=None, opening=None, seed=None, jobs=None,
    engine_time=1.0, on_game=None,
))]
#[expect(clippy::too_many_arguments, reason = "Python takes them by keyword")]
pub(crate) fn play_match<'py>(
    py: Python<'py>,
    name: &str,
    players: &Bound<'py, PyAny>,
    games: Option<i128>,
    options: Option<&Bound<'py, PyMapping>>,
    position: Option<&str>,
    opening: Option<i128>,
    seed: Option<i128>,
    jobs: Option<i128>,
    engine_time: f64,
    on_game: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (game, runner) = (Setup::read(name, options, position)?.game, Runner::new());
    let (caller, on_game) = (runner.caller(), on_game.map(Arc::new));
    let players = player_list(players)?;
    let seated = read_players(&players, &caller)?;
    let mut contest = Contest::new(game.clone(), seated).map_err(value_error)?;
    contest.games = match games {
        Some(games) => count("games", games, 1..=1_000_000_000)?,
        None => contest.usual_games(),
    };
    contest.seed = arguments::seed(seed)?;
    contest.engine_time = seconds("engine_time", engine_time)?;
    if let Some(jobs) = jobs.or(has_agents(&players).then_some(1)) {
        contest.jobs = count("jobs", jobs, 1..=256)? as usize;
    }
    let usual = Opening::new(&game, position.is_some());
    contest.opening = match opening {
        Some(plies) => count("opening", plies, 0..=1000)? as usize,
        None => usual.suitable_plies(),
    };
    let mut warnings = usual.warning(contest.opening).into_iter().chain(contest.warning());
    warnings.try_for_each(|words| warn(py, &words, 0))?;

    let mut first_causes = BTreeMap::new();
    let standings = runner.run(py, |stop| {
        contest.stop = stop.clone();
        contest.check_players()?;
        Ok::<_, game_table::EngineError>(contest.run(|number, table, _| {
            for event in table.events() {
                if let Action::Forfeit(seat, cause) = event.action() {
                    first_causes
                        .entry(contest.player_at(number, *seat))
                        .or_insert_with(|| cause.clone());
                }
            }
            if let Some(on_game) = on_game.clone() {
                // As a record, since its agents can be reached only during this match.
                let record = table.record();
                caller.call(move |py| on_game.call1(py, (Table::from_own_record(&record)?,)));
            }
        }))
    })?;
    let standings = standings.map_err(value_error)?;
    for (index, cause) in first_causes {
        let (player, times) = (&contest.players()[index], standings.forfeits[index]);
        warn(py, &format!("{player} forfeited {times} of its games, such as when {cause}"), 0)?;
    }
    Ok(pythonize(py, &match_json(contest.players(), &standings, contest.seed))?)
}
