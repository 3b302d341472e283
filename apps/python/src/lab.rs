//! The native half of `sackson.lab`: a study here or on workers, and a worker's share of one.

use crate::arguments::{self, count, seconds, value_error, warn};
use crate::long_call::Runner;
use crate::players::{has_agents, player_list, read_player, read_players};
use crate::setup::{Setup, option_text};
use game_lab::{LabError, Report, Study, remote};
use game_table::Contest;
use pyo3::prelude::*;
use pyo3::types::PyMapping;
use std::collections::HashMap;
use std::sync::Arc;

/// Runs a study, and gives its report as JSON, text, HTML and CSV.
///
/// `elsewhere(plan, first, end)` gives the batches of those games, if they are not to be played here.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
pub(crate) fn run_study<'py>(
    py: Python<'py>,
    name: &str,
    options: Option<&Bound<'py, PyMapping>>,
    position: Option<&str>,
    vary: Vec<(String, Vec<Bound<'py, PyAny>>)>,
    players: Option<&Bound<'py, PyAny>>,
    games: Option<i128>,
    skill_games: Option<i128>,
    opening: Option<i128>,
    seed: Option<i128>,
    jobs: Option<i128>,
    engine_time: f64,
    progress: Option<Py<PyAny>>,
    elsewhere: Option<Py<PyAny>>,
) -> PyResult<(String, String, String, String)> {
    let runner = Runner::new();
    let (caller, players) = (&runner.caller(), players.map(player_list).transpose()?);
    let Setup { kind, options, .. } = Setup::read(name, options, position)?;
    let mut study = Study::new(kind, &options, position).map_err(value_error)?;
    for (name, values) in &vary {
        let values = values.iter().map(option_text).collect::<PyResult<Vec<_>>>()?;
        let values: Vec<&str> = values.iter().map(String::as_str).collect();
        study.vary(name, &values).map_err(value_error)?;
    }
    if let Some(players) = &players {
        study.players = read_players(players, caller)?;
    }
    study.games = match games {
        Some(games) => count("games", games, 1..=Study::MOST_GAMES)?,
        None => study.usual_games(),
    };
    study.skill_games = match skill_games {
        Some(games) => count("skill_games", games, 0..=Study::MOST_GAMES)?,
        None => study.games.div_ceil(2),
    };
    if let Some(plies) = opening {
        study.opening = count("opening", plies, 0..=1000)? as usize;
    }
    if let Some(jobs) = jobs.or(players.as_deref().is_some_and(has_agents).then_some(1)) {
        study.jobs = count("jobs", jobs, 1..=256)? as usize;
    }
    study.seed = arguments::seed(seed)?;
    study.engine_time = seconds("engine_time", engine_time)?;
    study.warning().map_or(Ok(()), |words| warn(py, &words, 1))?;
    let report = run(py, &runner, study, progress, elsewhere)?;
    let json = serde_json::to_string(&report).map_err(value_error)?;
    Ok((json, report.to_string(), report.html(), report.csv()))
}

fn run(
    py: Python<'_>,
    runner: &Runner,
    mut study: Study,
    progress: Option<Py<PyAny>>,
    elsewhere: Option<Py<PyAny>>,
) -> PyResult<Report> {
    let caller = &runner.caller();
    let (total, progress) = (study.total_games(), progress.map(Arc::new));
    let show = |done| {
        if let Some(progress) = progress.clone() {
            caller.call(move |py| progress.call1(py, (done, total)));
        }
    };
    let report = runner.run(py, |stop| {
        study.stop = stop.clone();
        let Some(elsewhere) = elsewhere else { return study.run(None, show) };
        remote::run(&study, None, show, |plan, games| {
            let plan = plan.to_owned();
            let batches =
                caller.call(move |py| elsewhere.call1(py, (plan, games.start, games.end)));
            let batches = Arc::new(batches.ok_or(LabError::Stopped)?);
            Ok(std::iter::from_fn(move || {
                let batches = Arc::clone(&batches);
                let next = caller.call(move |py| next_batch(batches.bind(py)));
                next.ok_or(LabError::Stopped).transpose()
            }))
        })
    })?;
    report.map_err(value_error)
}

pub(crate) fn next_batch(batches: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    batches.try_iter()?.next().map(|batch| batch?.extract()).transpose()
}

/// Plays the games of a study's or a match's plan from `first` up to `end`. `agents` has the players that are no texts,
/// by their indices. With `check`, it first sees that the players start on this machine.
#[pyfunction]
pub(crate) fn play_batch(
    py: Python<'_>,
    plan: &str,
    agents: HashMap<usize, Bound<'_, PyAny>>,
    first: u64,
    end: u64,
    check: bool,
) -> PyResult<String> {
    let runner = Runner::new();
    let seat = |(&index, agent)| Ok((index, read_player(agent, &runner.caller())?));
    let mut agents = agents.iter().map(seat).collect::<PyResult<HashMap<_, _>>>()?;
    let player = |index, text: &str| {
        agents.remove(&index).map_or_else(|| game_player::read_player(text), Ok)
    };
    if Contest::is_plan(plan) {
        let mut contest = Contest::from_plan(plan, player).map_err(value_error)?;
        let batch = runner.run(py, |stop| {
            contest.stop = stop.clone();
            if check {
                contest.check_players()?;
            }
            contest.play_batch(first..end)
        })?;
        return batch.map_err(value_error);
    }
    let mut study = remote::read_plan(plan, player).map_err(value_error)?;
    let batch = runner.run(py, |stop| {
        study.stop = stop.clone();
        if check {
            study.check()?;
        }
        remote::play_batch(&study, first..end)
    })?;
    batch.map_err(value_error)
}
