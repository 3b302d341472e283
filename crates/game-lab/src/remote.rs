//! A study whose games are played elsewhere. A *plan* goes out and *batches* come back, both as
//! text, between programs of one version. Not part of the public interface.

use crate::agenda::Agenda;
use crate::count::Count;
use crate::error::plan_error;
use crate::sample::Sample;
use crate::study::Variation;
use crate::{Journal, LabError, Report, Study};
use game_registry::AnyGame;
use game_table::extension::{check_models, model_digests};
use game_table::{Player, PlayerError};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::time::Duration;

/// All that decides a study's games.
#[derive(Serialize, Deserialize)]
struct Plan {
    game: String,
    options: Vec<(String, String)>,
    position: Option<String>,
    /// Each option that is varied, and its values.
    variations: Vec<(String, Vec<String>)>,
    players: Vec<String>,
    /// What each player's model file must hold.
    model_digests: Vec<Option<u64>>,
    games: u64,
    skill_games: u64,
    opening: usize,
    seed: u64,
    engine_time: Duration,
}

/// Games in a row, from the one with the index `first`.
#[derive(Serialize, Deserialize)]
struct Batch {
    first: u64,
    samples: Vec<Sample>,
}

/// As [`Study::run`]. `play` is given the plan and the games to play, and gives their
/// [batches](play_batch) in order.
pub fn run<E: From<LabError>, B: Iterator<Item = Result<String, E>>>(
    study: &Study,
    journal: Option<&mut Journal>,
    progress: impl FnMut(u64),
    play: impl FnOnce(&str, Range<u64>) -> Result<B, E>,
) -> Result<Report, E> {
    study.check_plan()?;
    let study = &study.as_played();
    check_models(&study.players, &model_digests(&study.players)).map_err(plan_error)?;
    let agenda = Agenda::of(study)?;
    let mut count = Count::resume(study, &agenda, journal, progress)?;
    for batch in play(&write_plan(study), count.games_left())? {
        let Batch { first, samples } = read(&batch?)?;
        let left = count.games_left();
        if first != left.start || samples.len() as u64 > left.end - first {
            return Err(plan_error("a worker sent games that were not asked of it").into());
        }
        samples.into_iter().try_for_each(|sample| count.add(sample))?;
        if study.stop.is_raised() {
            return Err(LabError::Stopped.into());
        }
    }
    if !count.games_left().is_empty() {
        return Err(plan_error("the workers left games unplayed").into());
    }
    Ok(count.report())
}

/// The study of a plan. `read_player` is given each player's index and text.
pub fn read_plan(
    plan: &str,
    mut read_player: impl FnMut(usize, &str) -> Result<Player, PlayerError>,
) -> Result<Study, LabError> {
    let plan: Plan = read(plan)?;
    let kind = game_registry::find(&plan.game)?;
    let mut study = Study::new(kind, &plan.options, plan.position.as_deref())?;
    for (name, values) in &plan.variations {
        let games = values.iter().map(|value| study.with_option(name, value));
        let games = games.collect::<Result<_, _>>()?;
        let option = kind.options().into_iter().find(|option| option.name == name);
        study.variations.extend(option.map(|option| Variation { option, games }));
    }
    let players = plan.players.iter().enumerate().map(|(index, text)| read_player(index, text));
    study.players = players.collect::<Result<_, _>>()?;
    (study.games, study.skill_games) = (plan.games, plan.skill_games);
    (study.opening, study.seed, study.engine_time) = (plan.opening, plan.seed, plan.engine_time);
    study.check_plan()?;
    let study = study.as_played();
    check_models(&study.players, &plan.model_digests).map_err(plan_error)?;
    Ok(study)
}

/// Plays these of a study's games, one after the other.
pub fn play_batch(study: &Study, games: Range<u64>) -> Result<String, LabError> {
    let (agenda, first) = (Agenda::of(study)?, games.start);
    let samples = (first..games.end.min(agenda.len())).map(|index| study.play(&agenda, index));
    Ok(write(&Batch { first, samples: samples.collect::<Result<_, _>>()? }))
}

fn write_plan(study: &Study) -> String {
    let values = |variation: &Variation| {
        let options = variation.games.iter().flat_map(AnyGame::options);
        let own = options.filter(|(name, _)| *name == variation.option.name);
        (variation.option.name.to_owned(), own.map(|(_, value)| value).collect())
    };
    let options = study.base.options().into_iter();
    write(&Plan {
        game: study.kind.info().name.to_owned(),
        options: options.map(|(name, value)| (name.to_owned(), value)).collect(),
        position: study.position.clone(),
        variations: study.variations.iter().map(values).collect(),
        players: study.players.iter().map(Player::to_string).collect(),
        model_digests: model_digests(&study.players),
        games: study.games,
        skill_games: study.skill_games,
        opening: study.opening,
        seed: study.seed,
        engine_time: study.engine_time,
    })
}

fn write(value: &impl Serialize) -> String {
    // Strings, numbers and lists of them always serialise.
    serde_json::to_string(value).unwrap_or_default()
}

fn read<'t, T: Deserialize<'t>>(text: &'t str) -> Result<T, LabError> {
    serde_json::from_str(text)
        .map_err(|cause| plan_error(format!("a message of the study is damaged: {cause}")))
}
