//! Tunes an evaluation: the bot plays itself, and the weights are fitted to predict how it went.

mod fit;
mod reweighted;

use crate::contest::summary;
use anyhow::{Context, Result};
use fit::{Sample, fit};
use game_core::{Game, GameExt, Rng, Seat};
use game_search::{Bot, Choice, Settings, Stop};
use rayon::prelude::*;
use reweighted::Reweighted;

const LONGEST_GAME: usize = 400;
const OPENING_PLIES: usize = 4;
/// One move in so many is random, so that the samples also show what mistakes cost.
const SLIP_ODDS: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game of two seats that has features
    game: String,
    /// How often to play and fit
    #[arg(long, default_value_t = 3)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
}

type Tuner = fn(&Args) -> Result<()>;

const fn tuner<G: Game>() -> (&'static str, Tuner) {
    (G::INFO.name, tune::<G>)
}

/// Features are typed, so a game must be listed here to be tuned.
const TUNERS: &[(&str, Tuner)] = &[
    tuner::<african_chess::AfricanChess>(),
    tuner::<cups::Cups>(),
    tuner::<focus::Focus>(),
    tuner::<lines_of_action::LinesOfAction>(),
    tuner::<marry::Marry>(),
];

pub(crate) fn run(args: &Args) -> Result<()> {
    let name = game_registry::find(&args.game)?.info().name;
    let tuner = TUNERS.iter().find(|tuner| tuner.0 == name);
    tuner.with_context(|| format!("{name} is not among the TUNERS in {}", file!()))?.1(args)
}

fn tune<G: Game>(args: &Args) -> Result<()> {
    let (mut names, mut first) = (Vec::new(), Vec::new());
    G::start(Default::default()).features(Seat::FIRST, |name, weight, _| {
        names.push(name);
        first.push(weight);
    });
    let settings = Settings::default().with_nodes(args.nodes);
    let first: &'static [i32] = first.leak();
    let mut weights = first;
    for round in 0..args.rounds {
        let play = |number| samples::<G>(weights, settings, &mut Rng::derive(round, &[number]));
        let samples: Vec<Sample> = (0..args.games).into_par_iter().flat_map_iter(play).collect();
        weights = fit(&samples, weights).leak();
        let duel = |number| duel::<G>([weights, first], settings, number);
        let figure =
            summary(&(0..args.games / 2 + 1).into_par_iter().map(duel).collect::<Vec<_>>());
        println!("Round {}, from {} positions:", round + 1, samples.len());
        names.iter().zip(weights).for_each(|(name, weight)| println!("    ({name:?}, {weight}),"));
        println!(
            "Against the game's own weights: {:.1}%, {}\n",
            100.0 * figure.value,
            figure.detail
        );
    }
    Ok(())
}

fn opening<G: Game>(rng: &mut Rng) -> G {
    let mut game = G::start(Default::default());
    game.playout(OPENING_PLIES as u32, rng, &mut Vec::new());
    game
}

/// The seat to move and its choice, with these weights for each seat. `None` when the game is over.
fn choose<G: Game>(
    game: &G,
    weights: [&'static [i32]; 2],
    settings: Settings,
    rng: &mut Rng,
) -> Option<(Seat, Choice<G::Move>)> {
    let seat = game.waiting_for()?.first().seat()?;
    let seen = Reweighted { game: game.clone(), weights: weights[seat.index()] };
    Some((seat, Bot::new(settings).choose(&seen, seat, rng, &Stop::new())?))
}

fn score<G: Game>(game: &G, seat: Seat) -> f64 {
    game.outcome().map_or(0.5, |outcome| outcome.score(seat, 2).into())
}

/// The quiet positions of one game. Each is labelled with a blend of the values that the searches
/// after it found, and at last of the result, which is less noisy than the result alone.
fn samples<G: Game>(weights: &'static [i32], settings: Settings, rng: &mut Rng) -> Vec<Sample> {
    const FORESIGHT: f64 = 0.9;
    let (mut game, mut steps) = (opening::<G>(rng), Vec::new());
    while steps.len() < LONGEST_GAME
        && let Some((seat, choice)) = choose(&game, [weights; 2], settings, rng)
    {
        let (mut amounts, mut forcing) = (Vec::new(), Vec::new());
        game.features(Seat::FIRST, |_, _, amount| amounts.push(f64::from(amount)));
        game.forcing_moves(seat, &mut forcing);
        let value = f64::from(choice.value.unwrap_or(0.5));
        let slip =
            (rng.below(SLIP_ODDS) == 0).then(|| game.random_next(rng, &mut Vec::new())).flatten();
        let sample =
            Sample { amounts, score: if seat == Seat::FIRST { value } else { 1.0 - value } };
        steps.push((sample, !forcing.contains(&choice.mv), slip.is_some()));
        game.apply(slip.unwrap_or(choice.mv));
    }
    let mut later = score(&game, Seat::FIRST);
    for (sample, _, slipped) in steps.iter_mut().rev() {
        if !*slipped {
            sample.score += FORESIGHT * (later - sample.score);
        }
        later = sample.score;
    }
    steps.into_iter().filter_map(|(sample, quiet, _)| quiet.then_some(sample)).collect()
}

/// The score of the first weights against the second. Two games in a row share an opening.
fn duel<G: Game>(mut weights: [&'static [i32]; 2], settings: Settings, number: u64) -> f64 {
    let (seat, rng) = (Seat::new(number as usize % 2), &mut Rng::new(number / 2));
    weights.rotate_left(seat.index());
    let mut game = opening::<G>(rng);
    for _ in 0..LONGEST_GAME {
        let Some((_, choice)) = choose(&game, weights, settings, rng) else { break };
        game.apply(choice.mv);
    }
    score(&game, seat)
}
