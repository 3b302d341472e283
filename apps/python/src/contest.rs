//! `match`.

use crate::arguments::{self, count, seconds, value_error, warn};
use crate::lab::next_batch;
use crate::long_call::{Caller, Runner};
use crate::players::{has_agents, player_list, read_players};
use crate::setup::Setup;
use crate::table::Table;
use game_table::{Action, Contest, Opening, Standings};
use pyo3::prelude::*;
use pyo3::types::PyMapping;
use pythonize::pythonize;
use sackson::embedding::match_json;
use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

/// Runs a match, and gives the standings as `sackson match --json` does.
///
/// `elsewhere(plan, first, end)` gives the batches of those games, if they are not to be played here.
/// `interrupted` is given the standings as text, if an exception ends the match.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
pub(crate) fn run_match<'py>(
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
    margin: Option<i128>,
    records: Option<PathBuf>,
    on_game: Option<Py<PyAny>>,
    elsewhere: Option<Py<PyAny>>,
    interrupted: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (game, runner) = (Setup::read(name, options, position)?.game, Runner::new());
    let (caller, on_game) = (runner.caller(), on_game.map(Arc::new));
    let players = player_list(players)?;
    let seated = read_players(&players, &caller)?;
    let mut contest = Contest::new(game.clone(), seated).map_err(value_error)?;
    if let Some(margin) = margin {
        contest.until_sure(count("margin", margin, 1..=400)? as f64).map_err(value_error)?;
    }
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
    warnings.try_for_each(|words| warn(py, &words, 1))?;

    records.iter().try_for_each(std::fs::create_dir_all)?;

    let (mut first_causes, mut standings, mut saved) =
        (BTreeMap::new(), contest.standings_after([]), Ok(()));
    let ended = runner.run(py, |stop| {
        contest.stop = stop.clone();
        let report = |number, table: &game_table::Table, _: &Standings| {
            for event in table.events() {
                if let Action::Forfeit(seat, cause) = event.action() {
                    first_causes
                        .entry(contest.player_at(number, *seat))
                        .or_insert_with(|| cause.clone());
                }
            }
            if let (Some(folder), Ok(())) = (&records, &saved) {
                saved = contest.save_record(folder, number, table).inspect_err(|_| stop.raise());
            }
            if let Some(on_game) = on_game.clone() {
                // As a record, since its agents can be reached only during this match.
                let record = table.record();
                caller.call(move |py| on_game.call1(py, (Table::from_own_record(&record)?,)));
            }
        };
        match elsewhere {
            Some(elsewhere) => {
                run_elsewhere(&contest, &mut standings, (elsewhere, &caller), report)
            }
            None => Ok(contest.check_players().map(|()| standings = contest.run(report))?),
        }
    });
    if ended.is_err() && standings.games > 0 {
        interrupted.call1((contest.report(&standings).join("\n"),))?;
    }
    ended?.map_err(value_error)?;
    saved.map_err(|error| pyo3::exceptions::PyOSError::new_err(error.to_string()))?;
    for (index, cause) in first_causes {
        let (player, times) = (&contest.players()[index], standings.forfeits[index]);
        warn(py, &format!("{player} forfeited {times} of its games, such as when {cause}"), 1)?;
    }
    Ok(pythonize(py, &match_json(&contest, &standings))?)
}

fn run_elsewhere(
    contest: &Contest,
    standings: &mut Standings,
    (elsewhere, caller): (Py<PyAny>, &Caller),
    mut report: impl FnMut(u64, &game_table::Table, &Standings),
) -> Result<(), Box<dyn Error + Send + Sync>> {
    const STOPPED: &str = "the match was stopped";
    let (plan, tables) = (contest.plan(), contest.tables());
    let batches =
        Arc::new(caller.call(move |py| elsewhere.call1(py, (plan, 0, tables))).ok_or(STOPPED)?);
    while !contest.is_over(standings) && !contest.stop.is_raised() {
        let batches = Arc::clone(&batches);
        let batch = caller.call(move |py| next_batch(batches.bind(py))).ok_or(STOPPED)?;
        contest.count_batch(
            standings,
            &batch.ok_or("the workers left games unplayed")?,
            &mut report,
        )?;
    }
    Ok(())
}
