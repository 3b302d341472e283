//! Speeds, mostly as ratios at Lines of Action. Other work on the machine can only slow a run down,
//! so the two sides take turns and each counts its best.

use crate::peers::{OpenSpiel, cpp_plies_per_second, python_rates};
use crate::report::Figure;
use anyhow::{Context, Result};
use game_core::{Game, Rng, Seat};
use game_registry::{AnyGame, Slot};
use game_search::{Bot, Settings, Speed, Stop};
use indicatif::HumanCount;
use lines_of_action::LinesOfAction;
use std::time::{Duration, Instant};

const ROUNDS: usize = 3;
const TIME: Duration = Duration::from_secs(1);

/// One of our games against the nearest of OpenSpiel's.
pub(crate) fn plies_against(game: &str, theirs: &str) -> Result<Figure> {
    let (mut peer, game) = (OpenSpiel::start(TIME)?, game_registry::find(game)?.start());
    compare("plies", || Ok(speed_of(&game)?.plies_per_second), || peer.plies_per_second(theirs))
}

pub(crate) fn simulations_against_open_spiel() -> Result<Figure> {
    let mut peer = OpenSpiel::start(TIME)?;
    compare(
        "simulations",
        || Ok(speed_of(&start())?.simulations_per_second),
        || peer.simulations_per_second(),
    )
}

pub(crate) fn plies_against_cpp() -> Result<Figure> {
    compare("plies", || Ok(speed_of(&start())?.plies_per_second), cpp_plies_per_second)
}

/// Threads of alpha-beta search many of the same positions, so their nodes say little. What counts
/// is how much sooner they finish a search of one depth.
pub(crate) fn time_to_depth_on_two_threads() -> Result<Figure> {
    const POSITIONS: u64 = 12;
    const DEPTH: u32 = 11;
    let settings = Settings::default().without_model().with_depth(DEPTH).with_memory(16);
    let mut seconds = [0.0; 2];
    for number in 0..POSITIONS {
        let mut workspace = start().workspace();
        workspace.playout(Slot::ROOT, 2 + number as u32, &mut Rng::new(number));
        let game = workspace.position(Slot::ROOT).to_game();
        let seat = game.awaited().first().context("nobody is to move")?;
        // A search on two threads is a matter of luck, so here every round counts, not the best.
        for (round, threads) in (0..ROUNDS as u64).flat_map(|round| [(round, 1), (round, 2)]) {
            let (bot, started) = (Bot::new(settings.clone().with_threads(threads)), Instant::now());
            bot.choose(&game, seat, &mut Rng::new(round), &Stop::new());
            seconds[threads - 1] += started.elapsed().as_secs_f64();
        }
    }
    let [one, two] = seconds;
    let detail = format!("{two:.1} s against {one:.1} s to depth {DEPTH}");
    Ok(Figure::exact(one / two, detail))
}

/// A tree search has no depth to reach.
pub(crate) fn simulations_on_two_threads() -> Result<Figure> {
    let settings = "mcts".parse::<Settings>()?.with_time(TIME);
    let rate = |threads| {
        let (bot, started) = (Bot::new(settings.clone().with_threads(threads)), Instant::now());
        let choice = bot.choose(&start(), Seat::FIRST, &mut Rng::new(1), &Stop::new());
        Ok(choice.context("the bot has no move")?.nodes as f64 / started.elapsed().as_secs_f64())
    };
    compare("simulations", || rate(2), || rate(1))
}

pub(crate) fn in_python(row: &str, unit: &str) -> Result<Figure> {
    python_rates(row).map(|rates| ratio_of(rates, unit))
}

/// The longest that the player takes over its first choice in any game.
pub(crate) fn slowest_answer(player: &str) -> Result<Figure> {
    let (mut slowest, rng) = ((Duration::ZERO, ""), &mut Rng::new(1));
    for kind in game_registry::games() {
        let mut game = kind.start();
        while game.awaited().len() != 1 || game.legal_moves().len() == 1 {
            game.play(&game.random_next(rng).context("the game offers no choice")?)?;
        }
        let (seat, started) =
            (game.awaited().first().context("nobody is to move")?, Instant::now());
        Bot::new(player.parse()?).choose(&game, seat, rng, &Stop::new());
        slowest = slowest.max((started.elapsed(), game.info().name));
    }
    let detail = format!("`{player}`, slowest in {}", slowest.1);
    Ok(Figure::exact(slowest.0.as_secs_f64(), detail))
}

fn start() -> AnyGame {
    AnyGame::new(LinesOfAction::start(Default::default()))
}

fn speed_of(game: &AnyGame) -> Result<Speed> {
    Speed::measure(game, 2 * TIME, &mut Rng::new(1)).context("the game is over at its start")
}

fn compare(
    unit: &str,
    mut one: impl FnMut() -> Result<f64>,
    mut other: impl FnMut() -> Result<f64>,
) -> Result<Figure> {
    let mut best = [0.0f64; 2];
    for _ in 0..ROUNDS {
        best = [best[0].max(one()?), best[1].max(other()?)];
    }
    Ok(ratio_of(best, unit))
}

fn ratio_of(rates: [f64; 2], unit: &str) -> Figure {
    let [first, second] = rates.map(|rate| HumanCount(rate as u64));
    Figure::exact(rates[0] / rates[1], format!("{first} against {second} {unit} a second"))
}
