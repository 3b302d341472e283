//! How fast a game runs.

use crate::mcts::LONGEST_PLAYOUT;
use crate::settings::Method;
use crate::{Bot, Settings, Stop};
use game_core::{Game, GameExt, Rng, Turn};
use std::hint::black_box;
use std::time::Duration;
use web_time::Instant;

/// A game's speed on one thread.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Speed {
    /// Uniformly random games a second. One that is not over after 2,000 plies counts as a game.
    pub playouts_per_second: f64,
    /// The plies of those games.
    pub plies_per_second: f64,
    /// Simulations of plain `mcts` a second.
    pub simulations_per_second: f64,
}

impl Speed {
    /// Measures from this position, for about half of `time` each way. `None` if the game is over.
    pub fn measure<G: Game>(game: &G, time: Duration, rng: &mut Rng) -> Option<Self> {
        game.waiting_for()?;
        let (mut playouts, mut plies, mut scratch) = (0u64, 0, Vec::new());
        let started = Instant::now();
        // The clock is read once in a batch, because the shortest games take less time than that.
        while playouts == 0 || !playouts.is_multiple_of(8) || started.elapsed() < time / 2 {
            let mut played = game.clone();
            plies += u64::from(played.playout(LONGEST_PLAYOUT, rng, &mut scratch));
            playouts += 1;
            black_box(played);
        }
        let seconds = started.elapsed().as_secs_f64();
        Some(Self {
            playouts_per_second: playouts as f64 / seconds,
            plies_per_second: plies as f64 / seconds,
            simulations_per_second: simulations_per_second(game.clone(), time / 2, rng),
        })
    }
}

fn simulations_per_second<G: Game>(mut game: G, time: Duration, rng: &mut Rng) -> f64 {
    for _ in 0..LONGEST_PLAYOUT {
        match game.waiting_for() {
            Some(Turn::Chance) => game.playout(1, rng, &mut Vec::new()),
            _ => break,
        };
    }
    let settings = Settings { method: Method::Mcts, ..Settings::default() };
    let mut bot = Bot::new(settings.with_time(time).with_threads(1));
    let started = Instant::now();
    let seat = game.waiting_for().and_then(|turn| turn.first().seat());
    let choice = seat.and_then(|seat| bot.choose(&game, seat, rng, &Stop::new()));
    choice.map_or(0.0, |choice| choice.nodes as f64 / started.elapsed().as_secs_f64())
}
